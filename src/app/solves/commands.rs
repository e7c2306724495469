//! The Solves tab's actions.

use super::{Replay, SolvesTab};
use crate::app::cube::history::History;
use crate::app::shell::{ArgumentText, Outcome, Refusal};
use crate::app::{App, Effect, Overlay, Page, Scroll, Shell, Tab, Tone};
use crate::cube::{Sequence, Size};
use crate::method::splits::Reconstruction;
use crate::settings::Action;
use crate::text::{Phrase, printable, t};
use crate::timing::{Penalty, Record, ScrambleType, SessionInfo, Solve};

const PAGE: usize = 15;

impl SolvesTab {
    pub(super) fn command(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        if let Some(replay) = &mut self.replay {
            match action {
                Action::Replay => replay.toggle(shell),
                Action::Undo => replay.step(History::undo, 1, shell),
                Action::Redo => replay.step(History::redo, 1, shell),
                Action::Start => replay.step(History::undo, usize::MAX, shell),
                Action::End => replay.step(History::redo, usize::MAX, shell),
                Action::Cancel => self.replay = None,
                _ => return shell.refuse(Phrase::CloseReplayFirst),
            }
            return Ok(());
        }
        let cursor = self.shown(shell).map_or(0, |session| self.cursor(session));
        match action {
            Action::Up => self.cursor = cursor.saturating_sub(1),
            Action::Down => self.cursor = cursor + 1,
            Action::ScrollUp => self.cursor = cursor.saturating_sub(PAGE),
            Action::ScrollDown => self.cursor = cursor + PAGE,
            Action::Start => self.cursor = 0,
            Action::End => self.cursor = usize::MAX,
            Action::Chart => self.chart = shell.choose(argument, self.chart)?,
            Action::NextSession | Action::PreviousSession => {
                self.switch_session(action == Action::NextSession, shell)
            }
            Action::Undo | Action::Redo => self.retrace(action == Action::Redo, shell)?,
            Action::Replay => {
                let Some(solve) = self.reconstruction(shell) else {
                    return shell.refuse(Phrase::NoMovesKept);
                };
                self.replay.insert(Replay::new(solve)).toggle(shell);
            }
            Action::Rename => {
                let Some(old) = self.shown(shell).map(|session| session.info.clone()) else {
                    return shell.refuse(Phrase::NoSolve);
                };
                if argument.is_empty()
                    || shell.records.book.sessions.iter().any(|other| other.info.name == argument)
                {
                    return shell.refuse(Phrase::NameTaken);
                }
                self.edit(
                    Record::Session(SessionInfo { name: argument.into(), ..old.clone() }),
                    Record::Session(old),
                    shell,
                );
            }
            Action::PlusTwo | Action::Dnf | Action::Comment | Action::Delete => {
                self.edit_solve(action, argument, shell)?
            }
            _ => {}
        }
        Ok(())
    }

    fn size(&self, shell: &Shell) -> Option<Size> {
        self.shown(shell)?.info.puzzle.size()
    }

    pub fn reconstruction(&self, shell: &Shell) -> Option<Reconstruction> {
        Reconstruction::of(self.selected(shell)?, self.size(shell)?)
    }

    fn switch_session(&mut self, is_next: bool, shell: &Shell) {
        let (sessions, shown) =
            (&shell.records.book.sessions, self.shown(shell).map(|session| session.info.id));
        if let Some(place) = sessions.iter().position(|session| Some(session.info.id) == shown) {
            self.show(
                sessions[(place + if is_next { 1 } else { sessions.len() - 1 }) % sessions.len()]
                    .info
                    .id,
            );
        }
    }

    fn edit_solve(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        let Some(Solve { id, penalty, comment, .. }) = self.selected(shell).cloned() else {
            return shell.refuse(Phrase::NoSolve);
        };
        let toggled = |wanted| {
            [if penalty == wanted { Penalty::None } else { wanted }, penalty]
                .map(|penalty| Record::Penalty { id, penalty })
        };
        let [change, inverse] = match action {
            Action::PlusTwo => toggled(Penalty::PLUS_TWO),
            Action::Dnf => toggled(Penalty::Dnf),
            Action::Comment => {
                [argument.into(), comment].map(|comment| Record::Comment { id, comment })
            }
            _ => {
                shell.say(
                    Tone::Plain,
                    t!(shell.text, SolveDeleted, undo = shell.keymap.label(Action::Undo)),
                );
                [true, false].map(|deleted| Record::Deleted { id, deleted })
            }
        };
        self.edit(change, inverse, shell);
        Ok(())
    }

    fn edit(&mut self, change: Record, inverse: Record, shell: &mut Shell) {
        shell.record(change.clone());
        self.edits.truncate(self.edits_made);
        self.edits.push((change, inverse));
        self.edits_made += 1;
    }

    fn retrace(&mut self, is_forward: bool, shell: &mut Shell) -> Outcome {
        let place = if is_forward { Some(self.edits_made) } else { self.edits_made.checked_sub(1) };
        let Some((place, (change, inverse))) =
            place.and_then(|place| Some((place, self.edits.get(place)?)))
        else {
            return shell.refuse(if is_forward {
                Phrase::NothingToRedo
            } else {
                Phrase::NothingToUndo
            });
        };
        shell.record(if is_forward { change } else { inverse }.clone());
        self.edits_made = place + usize::from(is_forward);
        shell.say(
            Tone::Plain,
            shell.text.phrase(if is_forward { Phrase::EditRedone } else { Phrase::EditUndone }),
        );
        Ok(())
    }
}

/// The actions that reach from this tab into the Cube tab, or cover the screen.
impl App {
    pub(in crate::app) fn retry(&mut self) -> Outcome {
        let size = self.solves.size(&self.shell);
        let scramble = self
            .solves
            .selected(&self.shell)
            .zip(size)
            .and_then(|(solve, size)| Sequence::parse(&solve.scramble, size).ok());
        let Some((size, scramble)) = size.zip(scramble) else {
            return self.shell.refuse(Phrase::CannotRetry);
        };
        self.cube.given_scramble(size, scramble, &mut self.shell)?;
        self.open(Tab::Cube);
        Ok(())
    }

    /// Also shows the text, since not every terminal lets a program set the clipboard.
    pub(in crate::app) fn copy(&mut self) -> Outcome {
        let Some(solve) = self.solves.selected(&self.shell) else {
            return self.shell.refuse(Phrase::NoSolve);
        };
        let body =
            self.shell.text.reconstruction(solve, self.solves.reconstruction(&self.shell).as_ref());
        self.shell.request(Effect::Copy(body.clone()));
        self.overlay = Some(Overlay::Page(
            Page::Text { title: t!(self.shell.text, Copied), body },
            Scroll::default(),
        ));
        Ok(())
    }

    /// New solves go to the session with this name, or without one to the session on screen.
    pub(in crate::app) fn use_session(&mut self, name: &ArgumentText) -> Outcome {
        let (shell, size) = (&mut self.shell, self.cube.round().size());
        let book = &shell.records.book;
        let fitting = book
            .sessions
            .iter()
            .find(|session| session.info.name == name && session.info.puzzle.size() == Some(size));
        let info = match fitting.or(self.solves.shown(shell).filter(|_| name.is_empty())) {
            Some(session) => session.info.clone(),
            None if name.is_empty() => return shell.refuse(Phrase::NameTaken),
            None => SessionInfo {
                id: shell.records.new_id(),
                name: name.into(),
                puzzle: ScrambleType::cube(size),
            },
        };
        if info.puzzle.size() != Some(size) {
            return Err(Refusal(t!(shell.text, SessionOtherPuzzle, size = size.to_string())));
        }
        shell.ensure_session(&info);
        shell.record(Record::Use { kind: self.cube.kind().into(), session: info.id });
        shell.say(
            Tone::Good,
            t!(
                shell.text,
                SessionInUse,
                kind = self.cube.kind().to_string(),
                name = printable(&info.name)
            ),
        );
        self.solves.show(info.id);
        Ok(())
    }
}
