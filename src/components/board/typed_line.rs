//! The live prompt: the puzzle makes the moves of a line while it is typed.
//!
//! The line's moves are the last ones in the history, so a hint, the coach and the clock all follow the picture. An
//! edit replaces them, and Enter only ends the line. With letter or speed keys a line can only come from a paste, which
//! may be an accident, so there it waits for Enter.

use std::time::{Duration, Instant};

use super::history::MoveCounts;
use super::{Board, BoardChange, BoardCommand, MoveSource, Tempo};
use crate::components::text_input::TextEdit;
use crate::context::input::{Action, Bindings, Scope};
use crate::context::{Context, Effect, Rejection};
use crate::puzzle::{Puzzle, PuzzleState, Turn};
use crate::settings::{Key, KeyMode};
use crate::text::{Phrase, t};
use crate::timing::TimedMove;

/// A fast solver often presses a few more keys after the last turn. For this long, they do nothing.
pub const IGNORE_KEYS_AFTER_SOLVE: Duration = Duration::from_millis(700);
/// Someone who ends every line with Enter also presses it after the move that solved the puzzle.
const IGNORE_ENTER_FOR: Duration = Duration::from_secs(2);

/// The history as it was before the line at the prompt.
#[derive(Debug)]
pub struct LineStart {
    pub position: usize,
    pub counts: MoveCounts,
    state: PuzzleState,
}

/// The actions whose keys work beside a puzzle.
pub(super) const BOARD_SCOPES: [Scope; 3] = [Scope::Everywhere, Scope::Cube, Scope::Picture];

impl Board {
    pub fn has_line(&self) -> bool {
        !self.prompt.editor().is_empty()
    }

    /// Every move of the history, including those that have been undone, except the moves at the prompt.
    pub fn committed_moves(&self) -> &[TimedMove] {
        let moves = self.history.all_moves();
        let start = self.line_start.as_ref().map(|start| start.position);
        &moves[..start.filter(|start| *start < self.history.position()).unwrap_or(moves.len())]
    }

    /// Ends the line. The moves that the puzzle has made stay in the history.
    pub fn commit_line(&mut self) {
        self.prompt.clear();
        self.line_start = None;
        self.line_solved_at = None;
    }

    /// Ends a line that has reached its goal, without waiting for Enter. The keys that were to follow are ignored.
    pub fn commit_solving_line(&mut self, now: Instant) {
        if self.has_line() {
            self.commit_line();
            self.line_solved_at = Some(now);
        }
    }

    /// Whether the line ends in a turn that one more key could make into `wanted`, as `'` makes `R` into `R'`.
    pub fn is_partway_to(&self, wanted: Turn) -> bool {
        let lacks_suffix = self.prompt.editor().text().ends_with(char::is_alphabetic);
        let last = self.prompt.parsed.moves.last().filter(|_| lacks_suffix);
        last.is_some_and(|&last| last != wanted && last.step() == wanted.step())
    }

    /// Whether the cube's state may end an attempt. A paste waits for Enter, and the moves in an unfinished bracket may
    /// pass through the solved state on their way elsewhere.
    pub fn can_finish(&self) -> bool {
        self.prompt.parsed.error.is_none() && !self.prompt.has_paste()
    }

    /// Whether the key only ends a line, or follows one that has just ended. It must not clear the reply to the last move.
    pub fn is_end_of_line(&self, key: Key, now: Instant) -> bool {
        key == Key::Enter && (self.has_line() || self.line_solved_at.is_some())
            || self.ignores(key, now)
    }

    fn ignores(&self, key: Key, now: Instant) -> bool {
        let is_text = matches!(key, Key::Char(c) if c.is_alphanumeric() || "' )]".contains(c));
        is_text && self.line_solved_at.is_some_and(|solved| now < solved + IGNORE_KEYS_AFTER_SOLVE)
    }

    pub(super) fn ignores_enter_until(&self) -> Option<Instant> {
        self.line_solved_at.map(|solved| solved + IGNORE_ENTER_FOR)
    }

    pub(super) fn prompt_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, BoardCommand> {
        let editor = self.prompt.editor();
        let mut bindings = ctx.bindings();
        if self.line_solved_at.is_some() {
            bindings.key(Key::Enter, BoardCommand::CommitLine);
            bindings.any_key(|key| self.ignores(key, ctx.now).then_some(Err(Rejection::NoEffect)));
        }
        if editor.is_empty() {
            if self.history.can_undo() && self.key_mode(ctx) == KeyMode::Typed {
                bindings.try_key(Key::Backspace, || {
                    let undo = ctx.keymap.label(Action::Undo);
                    Err(Rejection::Reason(t!(ctx.text, LineIsEmpty, undo)))
                });
            }
            // An FTO's algorithm may start with a hold, such as `{U,R}`. Elsewhere that key scrolls.
            if self.puzzle() == Puzzle::FTO
                && let Some(edit) = TextEdit::from_key(Key::Char('{'))
            {
                bindings.key(Key::Char('{'), BoardCommand::Edit(edit));
            }
            bindings.include(editor.paste_bindings(ctx), BoardCommand::Edit);
            return bindings;
        }
        let commit = move || match &self.prompt.parsed.error {
            None => Ok(BoardCommand::CommitLine),
            Some(error) => Err(ctx.notation_rejection(error, self.puzzle())),
        };
        if let Some(action) = self.prompt.named_action() {
            bindings.key(Key::Enter, BoardCommand::RunNamed(action)).label(Phrase::FooterRun);
        }
        bindings.try_key(Key::Enter, commit).label(Phrase::FooterKeepMoves);
        if let Some(delete) = TextEdit::from_key(Key::Backspace) {
            let label = (!editor.before_cursor().is_empty()).then_some(Phrase::FooterTurnBack);
            bindings.key(Key::Backspace, BoardCommand::Edit(delete)).label = label;
        }
        bindings.key(Key::Esc, BoardCommand::ClearLine).label(Phrase::FooterClear);
        let is_action_key = move |key| match key {
            Key::Char(c) if ctx.keymap.binds_within(&BOARD_SCOPES, key) => {
                !self.prompt.takes(c, self.puzzle(), ctx.notation_for(self.puzzle()))
            }
            // At the end of the line the cursor has nowhere to go, so the key can play a hinted move.
            Key::Right => {
                editor.before_cursor() == editor.text() && ctx.keymap.binds(Action::Redo, key)
            }
            _ => false,
        };
        bindings
            .include(editor.bindings_except(is_action_key, ctx).unlabelled(), BoardCommand::Edit);
        bindings
    }

    pub(super) fn edit_line(&mut self, edit: TextEdit, at: Duration, ctx: &Context) -> BoardChange {
        let history = &self.history;
        let notation = ctx.notation_for(history.puzzle());
        let start = self.line_start.get_or_insert_with(|| LineStart {
            position: history.position(),
            counts: history.counts(),
            state: history.state().clone(),
        });
        self.line_solved_at = None;
        self.prompt.edit(edit, &start.state, notation);
        let is_live = self.key_mode(ctx) == KeyMode::Typed;
        let change = if is_live { self.follow_line(at, ctx) } else { BoardChange::PromptEdited };
        self.line_start.take_if(|_| self.prompt.editor().is_empty());
        change
    }

    /// Handles Enter.
    pub(super) fn enter_line(&mut self, at: Duration, ctx: &mut Context) -> BoardChange {
        if self.prompt.parsed.quits {
            ctx.request(Effect::Quit);
        }
        let change = self.follow_line(at, ctx);
        self.commit_line();
        if change == BoardChange::PromptEdited { BoardChange::LineCommitted } else { change }
    }

    /// Empties the line, and turns its moves back.
    pub(super) fn clear_line(&mut self, ctx: &Context) -> BoardChange {
        self.prompt.clear();
        let change = self.follow_line(Duration::ZERO, ctx);
        self.commit_line();
        change
    }

    /// Makes the history end in the line's moves. Those that have not changed keep their times.
    fn follow_line(&mut self, at: Duration, ctx: &Context) -> BoardChange {
        let Some(start) = &self.line_start else { return BoardChange::PromptEdited };
        let (made, wanted) =
            (&self.history.applied_moves()[start.position..], &self.prompt.parsed.moves);
        let kept =
            made.iter().zip(wanted.iter()).take_while(|(made, turn)| made.turn == **turn).count();
        let new = wanted[kept..].to_vec();
        if kept == made.len() && new.is_empty() {
            return BoardChange::PromptEdited;
        }
        let undone = self.history.seek(start.position + kept);
        self.history.extend(new.iter().map(|&turn| TimedMove { turn, at }));
        match (&undone[..], &new[..]) {
            (&[back], &[amended]) if back.step() == amended.step() => {
                self.playback.amend(back.inverse(), amended, self.history.state(), ctx)
            }
            // `R` has become `Rw`, which starts afresh.
            ([_], [_]) => self.animate(&new, Tempo::Keys, ctx),
            _ => self.animate(&[undone, new.clone()].concat(), Tempo::Keys, ctx),
        }
        if new.is_empty() { BoardChange::Stepped } else { self.change_for(&new, MoveSource::Typed) }
    }
}
