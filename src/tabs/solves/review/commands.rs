//! The commands of a solve's review, with their bindings and handlers.

use super::{ReplaySource, ReviewEntry, SolveReviewScreen};
use crate::components::replay::ReplayCommand;
use crate::components::setup;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, Gesture, MousePress};
use crate::context::{AppCommand, Context, Rejection, ReviewStart};
use crate::event::Event;
use crate::hanoi::Direction;
use crate::puzzle::Moves;
use crate::text::Phrase;

const PAGE_ROWS: isize = 8;

#[derive(Clone, Debug)]
pub enum SolveReviewCommand {
    Select(ReviewEntry),
    /// Moves the selection to the top of the list or to the crosses, as soon as that part is analysed.
    GoTo(ReviewStart),
    PlayBetter,
    Replay(ReplayCommand),
    App(AppCommand),
}

impl SolveReviewScreen {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, SolveReviewCommand> {
        use SolveReviewCommand::{App, GoTo, PlayBetter, Replay};
        let transcript = &self.transcript;
        let mut bindings = ctx.bindings();
        self.bind_selection(&mut bindings);
        bindings.include(self.replay.bindings(ctx), Replay);

        let is_on_cross = self.selected.is_some_and(ReviewEntry::is_cross);
        let has_better = self.selected.and_then(|entry| self.better_moves(entry)).is_some();
        bindings
            .action(Action::Best, PlayBetter)
            .label(Phrase::FooterBetterSolution)
            .about(Phrase::BindingPlayBetter)
            .only_if(has_better && !is_on_cross);
        let train = move || {
            let case = self.selected.and_then(|entry| self.case(entry));
            Ok(App(AppCommand::Drill(vec![case.ok_or_else(|| ctx.rejection(Phrase::NoCaseHere))?])))
        };
        bindings.try_action(Action::Train, train).label(Phrase::FooterTrain);
        let puzzle = transcript.reconstruction.start.puzzle();
        let checked = move |scramble: Option<Moves>| {
            let scramble = scramble.ok_or_else(|| ctx.rejection(Phrase::CannotRetry))?;
            setup::checked_scramble(scramble, puzzle, ctx)
        };
        let practise = move || Ok(App(AppCommand::Practise(puzzle, checked(self.setup_moves())?)));
        bindings.try_action(Action::Practise, practise).label(Phrase::FooterPractise);

        for (action, start, label, is_there) in [
            (Action::Crosses, ReviewStart::Crosses, Phrase::FooterCrosses, is_on_cross),
            (Action::Review, ReviewStart::Start, Phrase::FooterReviewSolve, !is_on_cross),
        ] {
            bindings
                .action(action, GoTo(start))
                .label(label)
                .rank(FooterRank::Common)
                .only_if(self.has_3x3_moves() && !is_there);
        }
        let race = move || match transcript.stored_solve() {
            Some(solve) if !transcript.reconstruction.moves.is_empty() => {
                Ok(App(AppCommand::Race(solve.id)))
            }
            _ => Err(ctx.rejection(Phrase::NoMovesRecorded)),
        };
        bindings.try_action(Action::Race, race).label(Phrase::FooterRace).rank(FooterRank::Common);
        let retry = move || {
            let scramble = checked(transcript.scramble.clone())?;
            Ok(App(AppCommand::Retry(Event::speed(puzzle), scramble)))
        };
        bindings
            .try_action(Action::Retry, retry)
            .label(Phrase::FooterRetry)
            .rank(FooterRank::Common);
        let copy = || Ok(App(AppCommand::Copy(ctx.text.transcript(transcript))));
        bindings.try_action(Action::Copy, copy);
        bindings
    }

    /// Unlike `list::bindings`, this leaves Home, End and the wheel outside the list to the replay.
    fn bind_selection<'a>(&'a self, bindings: &mut Bindings<'a, SolveReviewCommand>) {
        use SolveReviewCommand::Select;
        let mut rows = self.entries();
        rows.retain(|entry| !entry.is_heading());
        let Some(current) = rows.iter().position(|&entry| Some(entry) == self.selected) else {
            return bindings.reject(&[Action::Up, Action::Down], || Rejection::NoEffect);
        };
        let [above, below, page_up, page_down] = [-1, 1, -PAGE_ROWS, PAGE_ROWS]
            .map(|offset| rows[current.saturating_add_signed(offset).min(rows.len() - 1)]);
        for (action, entry) in [(Action::Up, above), (Action::Down, below)] {
            bindings
                .action(action, Select(entry))
                .label(Phrase::FooterChoose)
                .rank(FooterRank::Common)
                .only_if(entry != rows[current]);
        }
        bindings.action(Action::ScrollUp, Select(page_up));
        bindings.action(Action::ScrollDown, Select(page_down));
        bindings.gesture(move |gesture| {
            let entry = match gesture {
                Gesture::Click(&MousePress { target: ClickTarget::Row(row), .. }) => {
                    *rows.get(row)?
                }
                Gesture::Wheel(Direction::Back, Some(ClickTarget::Row(_))) => above,
                Gesture::Wheel(Direction::Forward, Some(ClickTarget::Row(_))) => below,
                _ => return None,
            };
            Some(Ok(Select(entry)))
        });
    }

    pub fn run(&mut self, command: SolveReviewCommand, ctx: &mut Context) {
        match command {
            SolveReviewCommand::Select(entry) => self.select(entry, ctx),
            SolveReviewCommand::GoTo(start) => {
                self.start = start;
                self.selected = None;
            }
            SolveReviewCommand::PlayBetter => {
                self.load_better_moves();
                self.replay.run(ReplayCommand::Play, ctx);
            }
            SolveReviewCommand::Replay(command) => {
                self.replay.run(command, ctx);
                self.select_current_step();
                self.replay.pause_position = self.next_stop();
            }
            SolveReviewCommand::App(command) => ctx.send_to_app(command),
        }
    }

    /// The moves that lead from a solved cube to the one on screen.
    fn setup_moves(&self) -> Option<Moves> {
        let branch = match self.replay_source {
            ReplaySource::Solve => 0,
            ReplaySource::Better(branch) => branch,
        };
        let before = self.transcript.reconstruction.turns(0..branch);
        let scramble = self.transcript.scramble.as_ref()?;
        Some(scramble.followed_by(&before).followed_by(&self.replay.history.applied_turns()))
    }

    /// In a pasted reconstruction, selects the step with the last move made, or with the next move while it plays.
    fn select_current_step(&mut self) {
        let Some(ReviewEntry::Step(selected)) = self.selected else { return };
        let steps = self.transcript.lines();
        let position = self.replay.history.position();
        let is_playing = self.replay.timer.is_running();
        if is_playing || steps[selected].moves.start != position {
            let current = if is_playing { position } else { position.saturating_sub(1) };
            let step = steps.iter().position(|step| step.moves.contains(&current));
            self.selected = Some(ReviewEntry::Step(step.unwrap_or(selected)));
        }
    }

    /// Where the replay pauses. A pasted reconstruction plays one step at a time, and anything else plays to its end.
    fn next_stop(&self) -> usize {
        let Some(ReviewEntry::Step(selected)) = self.selected else {
            return self.replay.solve.moves.len();
        };
        let mut ends = self.transcript.lines()[selected..].iter().map(|step| step.moves.end);
        ends.find(|&end| end > self.replay.history.position()).unwrap_or(0)
    }
}
