//! A puzzle that the keys turn: its history, its picture and its prompt. It knows nothing of attempts or lessons.

mod dragging;
mod history;
mod playback;
mod prompt;
mod speed_keys;
mod turn_keys;
pub mod view;

use std::rc::Rc;
use std::time::{Duration, Instant};

pub use history::{History, HistoryStep};
pub use playback::{Playback, Tempo};
pub use turn_keys::Stroke;

use self::prompt::Prompt;
use self::turn_keys::TurnKeys;
use super::display::{self, ViewCommand};
use super::scroll::{Scroll, Shift};
use super::text_input::TextEdit;
use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, ClickTarget, Gesture, MousePress, Scope};
use crate::context::{Context, Effect, ParseResult, Rejection, Tone};
use crate::cube::Cube;
use crate::cube::notation::ParsedLine;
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
    pub turn_keys: TurnKeys,
    pub scroll: Scroll,
}

#[derive(Clone, Debug)]
pub enum BoardCommand {
    Edit(TextEdit),
    ClearPrompt,
    Notation(Notation),
    Submit(Rc<ParsedLine<Moves>>),
    Stroke(Stroke),
    /// Moves made for the user.
    Play(Moves, Tempo),
    Undo,
    Redo,
    UndoAll,
    RedoAll,
    /// Undoes or redoes until this many moves are made.
    GoTo(usize),
    /// Only the picture changes.
    Hold(PartialTurn),
    ResetDepths,
    Scroll(Shift),
    View(ViewCommand),
}

/// What a command did, for the board's owner to follow up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Nothing,
    Prompt,
    /// Moves were undone or redone.
    Stepped,
    /// New moves, all of them rotations.
    Rotated,
    Turned(Manner),
}

/// How turns were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    KeyByKey,
    Typed,
    Played,
}

impl Board {
    pub fn new(history: History) -> Board {
        Board {
            playback: Playback::still(history.state()),
            history,
            prompt: Prompt::default(),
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

    /// As [`History::cube`].
    pub fn cube(&self) -> &Cube {
        self.history.cube()
    }

    pub fn key_mode(&self, ctx: &Context) -> KeyMode {
        turn_keys::mode_for(self.puzzle(), &ctx.settings)
    }

    /// Whether the prompt has the cursor.
    pub fn is_typing(&self, ctx: &Context) -> bool {
        self.key_mode(ctx) == KeyMode::Typed || !self.prompt.editor().is_empty()
    }

    /// Puts another cube on the board, and returns the one that was there. The prompt stays.
    pub fn replace(&mut self, history: History) -> History {
        self.playback = Playback::still(history.state());
        self.prompt.forget_reading();
        self.turn_keys = TurnKeys::default();
        self.scroll.reset();
        std::mem::replace(&mut self.history, history)
    }

    /// Empties the history, and leaves the cube and its picture as they are.
    pub fn forget_moves(&mut self) {
        self.history = self.history.continued();
    }

    pub fn advance(&mut self, ctx: &Context) {
        self.playback.advance(ctx);
        self.turn_keys.advance(ctx.now);
    }

    pub fn come_to_rest(&mut self) {
        self.playback = Playback::still(self.state());
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        self.playback.next_frame(ctx).into_iter().chain(self.turn_keys.next_change()).min()
    }

    /// The board's offers round its owner's: a line being typed comes before them, and turning after.
    pub fn offers_around<'a, C: Clone + 'a>(
        &'a self,
        own: Bindings<'a, C>,
        wrap: fn(BoardCommand) -> C,
        ctx: &'a Context,
    ) -> Bindings<'a, C> {
        let mut bindings = ctx.bindings();
        bindings.include(self.prompt_bindings(ctx), wrap);
        bindings.append(own);
        bindings.include(self.watching_bindings(ctx), wrap);
        bindings.include(self.turning_bindings(ctx), wrap);
        bindings
    }

    fn prompt_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, BoardCommand> {
        let editor = self.prompt.editor();
        let mut bindings = ctx.bindings();
        if editor.is_empty() {
            bindings.include(editor.paste_bindings(ctx), BoardCommand::Edit);
            return bindings;
        }
        let submit = move || match self.prompt.reading(self.state(), ctx.notation) {
            Ok(reading) => Ok(BoardCommand::Submit(Rc::clone(&reading.line))),
            Err(error) => Err(ctx.notation_rejection(error, self.puzzle())),
        };
        bindings.try_key(Key::Enter, submit).label(Phrase::HintApply);
        bindings.key(Key::Esc, BoardCommand::ClearPrompt).label(Phrase::HintClear);
        bindings.include(editor.bindings(ctx), BoardCommand::Edit);
        bindings
    }

    /// Stepping through the history, and looking at the cube.
    pub fn watching_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, BoardCommand> {
        let mut bindings = ctx.bindings();
        if self.history.can_undo() {
            bindings.action(Action::Undo, BoardCommand::Undo).label(Phrase::HintUndo);
        } else {
            bindings.reject(&[Action::Undo], || ctx.rejection(Phrase::NothingToUndo));
        }
        if self.history.can_redo() {
            bindings.action(Action::Redo, BoardCommand::Redo).label(Phrase::HintRedo);
        } else {
            bindings.reject(&[Action::Redo], || ctx.rejection(Phrase::NothingToRedo));
        }
        bindings.action(Action::Start, BoardCommand::UndoAll);
        bindings.action(Action::End, BoardCommand::RedoAll);
        bindings.action(Action::ScrollUp, BoardCommand::Scroll(Shift::PageUp));
        bindings.action(Action::ScrollDown, BoardCommand::Scroll(Shift::PageDown));
        bindings.wheel(BoardCommand::Scroll(Shift::LineUp), BoardCommand::Scroll(Shift::LineDown));
        bindings.click(|target| {
            let &ClickTarget::Played(made) = target else { return None };
            Some(Ok(BoardCommand::GoTo(made)))
        });
        bindings.include(display::bindings(ctx), BoardCommand::View);
        bindings
    }

    fn turning_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, BoardCommand> {
        let mut bindings = ctx.bindings();
        bindings.include(display::key_mode_bindings(ctx), BoardCommand::View);
        bindings.with_argument(Action::Notation, |argument| self.read_notation(argument, ctx));
        bindings.any_key(|key| Some(self.checked(self.read_free_key(key, ctx)?, ctx)));
        bindings.gesture(|gesture| Some(self.checked(self.read_drag(gesture)?, ctx)));
        bindings
    }

    /// Without a name it is the next notation that this puzzle has.
    fn read_notation(&self, argument: &Argument, ctx: &Context) -> ParseResult<BoardCommand> {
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

    /// Refuses a turn that something is in the way of.
    fn checked(&self, command: BoardCommand, ctx: &Context) -> ParseResult<BoardCommand> {
        let BoardCommand::Stroke(stroke) = command else { return Ok(command) };
        match stroke.turn().and_then(|turn| self.state().obstacle(turn)) {
            None => Ok(command),
            Some(Obstacle::WrongPuzzle) => Err(Rejection::NoEffect),
            Some(Obstacle::BlockingCorner(layer)) => Err(
                ctx.notation_rejection(&puzzle::blocked_slash_error(layer).at(0..0), self.puzzle())
            ),
        }
    }

    /// A layer that is let go early gives no command, and the picture lets it fall back.
    fn read_drag(&self, gesture: Gesture) -> Option<BoardCommand> {
        let pulled = |hold| dragging::pulled(hold, self.playback.held(), self.puzzle());
        match gesture {
            Gesture::Drag(hold, _) => pulled(hold).map(BoardCommand::Hold),
            Gesture::Drop(hold, _) => {
                Some(BoardCommand::Stroke(Stroke::turning(dragging::snapped(pulled(hold)?)?)))
            }
            Gesture::Click(&MousePress { target: ClickTarget::Turn(turn), .. }) => {
                Some(BoardCommand::Stroke(Stroke::turning(turn)))
            }
            Gesture::Click(&MousePress { target: ClickTarget::Pin(pin), .. }) => {
                Some(BoardCommand::Stroke(Stroke::pushing(pin)))
            }
            Gesture::Click(_) | Gesture::Wheel(..) => None,
        }
    }

    /// With the prompt empty, a key that is no action's turns the cube or starts a line.
    fn read_free_key(&self, key: Key, ctx: &Context) -> Option<BoardCommand> {
        if ctx.keymap.binds_within(&[Scope::Everywhere, Scope::Cube, Scope::Picture], key) {
            return None;
        }
        if let Key::Char(character) = key
            && let Some(stroke) = self.turn_keys.read(character, self.puzzle(), &ctx.settings)
        {
            return Some(BoardCommand::Stroke(stroke));
        }
        let starts_a_line = match self.key_mode(ctx) {
            KeyMode::Typed => matches!(key, Key::Char(_) | Key::Up | Key::Down),
            // So that Q and Enter quit in every mode that has the letter free.
            KeyMode::Letters | KeyMode::Speed => matches!(key, Key::Char('q' | 'Q')),
        };
        TextEdit::from_key(key).filter(|_| starts_a_line).map(BoardCommand::Edit)
    }

    /// `at` is the reading of the owner's timer, which new moves are stamped with.
    pub fn run(&mut self, command: BoardCommand, at: Duration, ctx: &mut Context) -> Change {
        match command {
            BoardCommand::Edit(edit) => {
                self.prompt.editor_mut().run(edit);
                return Change::Prompt;
            }
            BoardCommand::ClearPrompt => {
                self.prompt.editor_mut().commit();
                return Change::Prompt;
            }
            BoardCommand::Submit(line) => {
                self.prompt.editor_mut().commit();
                if line.quits {
                    ctx.request(Effect::Quit);
                }
                return self.make(&line.moves, Manner::Typed, Tempo::Keys, at, ctx);
            }
            BoardCommand::Stroke(stroke) => {
                let turn = self.turn_keys.strike(stroke, self.puzzle(), ctx.now);
                return self.make(turn.as_slice(), Manner::KeyByKey, Tempo::Keys, at, ctx);
            }
            BoardCommand::Play(moves, tempo) => {
                return self.make(&moves, Manner::Played, tempo, at, ctx);
            }
            BoardCommand::Undo => return self.step(History::undo, 1, ctx),
            BoardCommand::Redo => return self.step(History::redo, 1, ctx),
            BoardCommand::UndoAll => return self.step(History::undo, usize::MAX, ctx),
            BoardCommand::RedoAll => return self.step(History::redo, usize::MAX, ctx),
            BoardCommand::GoTo(made) => {
                let (step, count) = self.history.way_to(made);
                return self.step(step, count, ctx);
            }
            BoardCommand::Hold(turning) => self.playback.hold(turning, self.history.state()),
            BoardCommand::Notation(notation) => {
                ctx.notation = notation;
                ctx.notify(Tone::Plain, ctx.text.about_notation(notation));
            }
            BoardCommand::ResetDepths => self.turn_keys = TurnKeys::default(),
            BoardCommand::Scroll(shift) => self.scroll.shift(shift),
            BoardCommand::View(command) => command.run(ctx),
        }
        Change::Nothing
    }

    /// Every new move goes through here.
    fn make(
        &mut self,
        moves: &[Turn],
        manner: Manner,
        tempo: Tempo,
        at: Duration,
        ctx: &Context,
    ) -> Change {
        if moves.is_empty() {
            return Change::Nothing;
        }
        for &turn in moves {
            self.history.push(TimedMove { turn, at });
        }
        self.show(moves, tempo, ctx);
        let only_rotates = moves.iter().all(|turn| turn.is_rotation(self.puzzle()));
        if only_rotates { Change::Rotated } else { Change::Turned(manner) }
    }

    fn step(&mut self, step: HistoryStep, most: usize, ctx: &Context) -> Change {
        let moves: Vec<Turn> = std::iter::from_fn(|| step(&mut self.history)).take(most).collect();
        self.show(&moves, Tempo::Keys, ctx);
        Change::Stepped
    }

    fn show(&mut self, moves: &[Turn], tempo: Tempo, ctx: &Context) {
        self.playback.play(moves, self.history.state(), tempo, ctx);
        self.prompt.forget_reading();
        self.scroll.reset();
    }
}
