//! The board: a puzzle that the keys and the mouse turn, with its history, its animation and the `CUBE>` prompt.
//!
//! A board knows nothing of attempts or lessons. Its owner learns what each command did from a [`BoardChange`].

mod dragging;
mod history;
mod playback;
mod prompt;
mod speed_keys;
mod turn_keys;
mod typed_line;
pub mod view;

use std::time::{Duration, Instant};

pub use history::History;
pub use playback::{Playback, Tempo};
pub use turn_keys::KeyStroke;
pub use typed_line::IGNORE_KEYS_AFTER_SOLVE;

use self::prompt::Prompt;
use self::turn_keys::{KeyEffect, TurnKeys};
use self::typed_line::{BOARD_SCOPES, LineStart};
use super::display::{self, DisplayCommand};
use super::scroll::{Scroll, ScrollStep};
use super::text_input::TextEdit;
use crate::context::input::{Action, Argument, Bindings, ClickTarget, Gesture};
use crate::context::{AppCommand, Context, ParseResult, Rejection, Tone};
use crate::cube::Cube;
use crate::picture::PartialTurn;
use crate::puzzle::{self, Moves, Notation, Obstacle, Puzzle, PuzzleState, Turn};
use crate::settings::{Choice, Key, KeyMode};
use crate::text::Phrase;
use crate::timing::TimedMove;

#[derive(Debug)]
pub struct Board {
    history: History,
    pub playback: Playback,
    pub prompt: Prompt,
    /// `None` while the prompt is empty.
    line_start: Option<LineStart>,
    /// When a line ended by itself, by reaching its goal.
    line_solved_at: Option<Instant>,
    pub turn_keys: TurnKeys,
    pub scroll: Scroll,
}

#[derive(Clone, Debug)]
pub enum BoardCommand {
    Edit(TextEdit),
    ClearLine,
    /// Clears a line that is the name of this action, and runs the action.
    RunNamed(Action),
    CommitLine,
    Notation(Notation),
    KeyStroke(KeyStroke),
    /// Makes moves on the user's behalf.
    Play(Moves, Tempo),
    /// Makes the moves that the user has just made on a smart cube.
    Mirror(Moves),
    /// Undoes or redoes until this many moves are applied.
    GoTo(usize),
    /// Shows a layer that is being dragged. The puzzle does not change.
    Drag(PartialTurn),
    ResetDepths,
    Scroll(ScrollStep),
    Display(DisplayCommand),
}

/// What a command did, for the board's owner to follow up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChange {
    Nothing,
    /// The text at the prompt was edited, and its moves are the same.
    PromptEdited,
    LineCommitted,
    /// Moves were undone or redone, or deleted from the line.
    Stepped,
    /// New moves were made, all of them rotations.
    Rotated,
    Turned(MoveSource),
}

/// Where new moves came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSource {
    KeyByKey,
    Typed,
    Played,
}

impl Board {
    pub fn new(history: History) -> Board {
        Board {
            playback: Playback::at_rest(history.state()),
            history,
            prompt: Prompt::default(),
            line_start: None,
            line_solved_at: None,
            turn_keys: TurnKeys::default(),
            scroll: Scroll::default(),
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn state(&self) -> &PuzzleState {
        self.history.state()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.history.puzzle()
    }

    /// Panics as [`History::cube`] does.
    pub fn cube(&self) -> &Cube {
        self.history.cube()
    }

    pub fn key_mode(&self, ctx: &Context) -> KeyMode {
        turn_keys::key_mode_for(self.puzzle(), &ctx.settings)
    }

    /// Whether the prompt has the cursor.
    pub fn is_typing(&self, ctx: &Context) -> bool {
        self.key_mode(ctx) == KeyMode::Typed || self.has_line()
    }

    /// Puts another puzzle on the board, and returns the previous one.
    pub fn replace(&mut self, history: History) -> History {
        self.playback = Playback::at_rest(history.state());
        self.prompt.clear();
        self.line_start = None;
        self.turn_keys = TurnKeys::default();
        self.scroll.reset();
        std::mem::replace(&mut self.history, history)
    }

    /// Empties the history, and leaves the puzzle and its animation as they are.
    pub fn clear_history(&mut self) {
        self.commit_line();
        self.history = self.history.without_moves();
    }

    pub fn advance(&mut self, ctx: &Context) {
        self.playback.advance(ctx);
        self.turn_keys.advance(ctx.now);
        if self.ignores_enter_until().is_some_and(|until| until <= ctx.now) {
            self.line_solved_at = None;
        }
    }

    pub fn skip_animation(&mut self) {
        self.playback = Playback::at_rest(self.state());
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let changes = [self.turn_keys.next_change(), self.ignores_enter_until()];
        changes.into_iter().flatten().chain(self.playback.next_frame(ctx)).min()
    }

    /// Combines the board's bindings with its owner's. A line being typed comes first, and undo and turning last.
    pub fn bindings_with<'a, C: Clone + 'a>(
        &'a self,
        owner: Bindings<'a, C>,
        wrap: fn(BoardCommand) -> C,
        ctx: &'a Context,
    ) -> Bindings<'a, C> {
        let mut bindings = ctx.bindings();
        bindings.include(self.prompt_bindings(ctx), wrap);
        bindings.append(owner);
        // In a line, Backspace takes a move back, and the footer names one key for that.
        let read_only = self.read_only_bindings(ctx);
        bindings.include(if self.has_line() { read_only.unlabelled() } else { read_only }, wrap);
        bindings.include(self.turning_bindings(ctx), wrap);
        bindings
    }

    /// The bindings that make no new move: undo, redo, scrolling and the view.
    pub fn read_only_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, BoardCommand> {
        let mut bindings = ctx.bindings();
        let position = self.history.position();
        if self.history.can_undo() {
            bindings
                .action(Action::Undo, BoardCommand::GoTo(position - 1))
                .label(Phrase::FooterUndo);
        } else {
            bindings.reject(&[Action::Undo], || ctx.rejection(Phrase::NothingToUndo));
        }
        if self.history.can_redo() {
            bindings
                .action(Action::Redo, BoardCommand::GoTo(position + 1))
                .label(Phrase::FooterRedo);
        } else {
            bindings.reject(&[Action::Redo], || ctx.rejection(Phrase::NothingToRedo));
        }
        bindings.action(Action::Start, BoardCommand::GoTo(0));
        bindings.action(Action::End, BoardCommand::GoTo(usize::MAX));
        bindings.action(Action::ScrollUp, BoardCommand::Scroll(ScrollStep::PageUp));
        bindings.action(Action::ScrollDown, BoardCommand::Scroll(ScrollStep::PageDown));
        bindings.wheel(
            BoardCommand::Scroll(ScrollStep::LineUp),
            BoardCommand::Scroll(ScrollStep::LineDown),
        );
        bindings.click(|target| {
            let &ClickTarget::HistoryPosition(position) = target else { return None };
            Some(Ok(BoardCommand::GoTo(position)))
        });
        bindings.include(display::bindings(ctx), BoardCommand::Display);
        bindings
    }

    fn turning_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, BoardCommand> {
        let mut bindings = ctx.bindings();
        bindings.include(display::key_mode_bindings(ctx), BoardCommand::Display);
        bindings.with_argument(Action::Notation, |argument| self.parse_notation(argument, ctx));
        bindings.any_key(|key| Some(self.check_turn(self.parse_unbound_key(key, ctx)?, ctx)));
        bindings.gesture(|gesture| Some(self.check_turn(self.parse_gesture(gesture)?, ctx)));
        bindings
    }

    /// Without an argument, `:notation` goes to the next notation that suits the puzzle.
    fn parse_notation(&self, argument: &Argument, ctx: &Context) -> ParseResult<BoardCommand> {
        let puzzle = self.puzzle();
        let mut notation = ctx.parse_or_cycle(argument, ctx.notation_for(puzzle))?;
        while argument.is_empty() && !notation.fits(puzzle) {
            notation = notation.next();
        }
        if !notation.fits(puzzle) {
            return Err(Rejection::Reason(ctx.text.notation_mismatch(notation, puzzle)));
        }
        Ok(BoardCommand::Notation(notation))
    }

    /// Rejects a turn that the puzzle cannot make, such as a Square-1 slash through a corner.
    fn check_turn(&self, command: BoardCommand, ctx: &Context) -> ParseResult<BoardCommand> {
        let BoardCommand::KeyStroke(stroke) = command else { return Ok(command) };
        match stroke.turn().and_then(|turn| self.state().obstacle(turn)) {
            None => Ok(command),
            Some(Obstacle::WrongPuzzle) => Err(Rejection::NoEffect),
            Some(Obstacle::BlockingCorner(layer)) => {
                let error = puzzle::blocked_slash_error(layer).at(0..0);
                Err(ctx.notation_rejection(&error, self.puzzle()))
            }
        }
    }

    /// A layer that is released early gives no command, and the animation lets it fall back.
    fn parse_gesture(&self, gesture: Gesture) -> Option<BoardCommand> {
        let dragged =
            |press| dragging::dragged_layer(press, self.playback.dragged(), self.puzzle());
        let effect = match gesture {
            Gesture::Drag(press, _) => return dragged(press).map(BoardCommand::Drag),
            Gesture::Drop(press, _) => KeyEffect::Turn(dragging::snap(dragged(press)?)?),
            Gesture::Click(press) => match press.target {
                ClickTarget::Turn(turn) => KeyEffect::Turn(turn),
                ClickTarget::Pin(pin) => KeyEffect::Pin(pin),
                _ => return None,
            },
            Gesture::Wheel(..) => return None,
        };
        Some(BoardCommand::KeyStroke(KeyStroke::new(effect)))
    }

    /// While the prompt is empty, a key that is bound to no action turns the puzzle or starts a line.
    fn parse_unbound_key(&self, key: Key, ctx: &Context) -> Option<BoardCommand> {
        if ctx.keymap.binds_within(&BOARD_SCOPES, key) {
            return None;
        }
        if let Key::Char(c) = key
            && let Some(stroke) = self.turn_keys.parse(c, self.puzzle(), &ctx.settings)
        {
            return Some(BoardCommand::KeyStroke(stroke));
        }
        let starts_a_line = match self.key_mode(ctx) {
            KeyMode::Typed => matches!(key, Key::Char(_) | Key::Up | Key::Down),
            // Q and then Enter quits in every mode in which Q is not a move.
            KeyMode::Letters | KeyMode::Speed => matches!(key, Key::Char('q' | 'Q')),
        };
        TextEdit::from_key(key).filter(|_| starts_a_line).map(BoardCommand::Edit)
    }

    /// New moves are stamped with `at`, the time on the owner's timer.
    pub fn run(&mut self, command: BoardCommand, at: Duration, ctx: &mut Context) -> BoardChange {
        match command {
            BoardCommand::Edit(edit) => return self.edit_line(edit, at, ctx),
            BoardCommand::ClearLine => return self.clear_line(ctx),
            BoardCommand::RunNamed(action) => {
                ctx.send_to_app(AppCommand::Run(action));
                return self.clear_line(ctx);
            }
            BoardCommand::CommitLine => return self.enter_line(at, ctx),
            BoardCommand::KeyStroke(stroke) => {
                let turn = self.turn_keys.apply(stroke, self.puzzle(), ctx.now);
                return self.push(turn.as_slice(), MoveSource::KeyByKey, Tempo::Keys, at, ctx);
            }
            BoardCommand::Play(moves, tempo) => {
                return self.push(&moves, MoveSource::Played, tempo, at, ctx);
            }
            BoardCommand::Mirror(moves) => {
                let change = self.push(&moves, MoveSource::KeyByKey, Tempo::Keys, at, ctx);
                // The picture must keep up with the hands, so only the last of several moves is animated.
                self.animate(&moves[moves.len().saturating_sub(1)..], Tempo::Keys, ctx);
                return change;
            }
            BoardCommand::GoTo(position) => {
                self.commit_line();
                let moves = self.history.seek(position);
                self.animate(&moves, Tempo::Keys, ctx);
                return BoardChange::Stepped;
            }
            BoardCommand::Drag(layer) => self.playback.drag(layer, self.history.state()),
            BoardCommand::Notation(notation) => {
                self.commit_line();
                ctx.notation = notation;
                ctx.notify(Tone::Plain, ctx.text.about_notation(notation));
            }
            BoardCommand::ResetDepths => self.turn_keys = TurnKeys::default(),
            BoardCommand::Scroll(step) => self.scroll.step(step),
            BoardCommand::Display(command) => command.run(ctx),
        }
        BoardChange::Nothing
    }

    /// Makes moves that do not come from the prompt. They follow those of any line that is being typed.
    fn push(
        &mut self,
        moves: &[Turn],
        source: MoveSource,
        tempo: Tempo,
        at: Duration,
        ctx: &Context,
    ) -> BoardChange {
        if moves.is_empty() {
            return BoardChange::Nothing;
        }
        self.commit_line();
        self.history.extend(moves.iter().map(|&turn| TimedMove { turn, at }));
        self.animate(moves, tempo, ctx);
        self.change_for(moves, source)
    }

    fn change_for(&self, moves: &[Turn], source: MoveSource) -> BoardChange {
        let only_rotates = moves.iter().all(|turn| turn.is_rotation(self.puzzle()));
        if only_rotates { BoardChange::Rotated } else { BoardChange::Turned(source) }
    }

    fn animate(&mut self, moves: &[Turn], tempo: Tempo, ctx: &Context) {
        self.playback.play(moves, self.history.state(), tempo, ctx);
        self.scroll.reset();
    }
}
