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
use super::text_input::Edit;
use crate::context::input::Action;
use crate::context::input::{Argument, Gesture, Hold, Offers, Scope, Target};
use crate::context::{Effect, Outcome, Refusal, Shell, Tone};
use crate::cube::Cube;
use crate::cube::notation::TypedLine;
use crate::picture::Turning;
use crate::puzzle::{self, Moves, Notation, Obstacle, Puzzle, State, Turn};
use crate::settings::{Choice, Key, KeyMode};
use crate::text::Phrase;
use crate::timing::Played;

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
    Edit(Edit),
    ClearPrompt,
    Notation(Notation),
    Submit(Rc<TypedLine<Moves>>),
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
    Hold(Turning),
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

    pub fn state(&self) -> &State {
        self.history.state()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.history.puzzle()
    }

    /// As [`History::cube`].
    pub fn cube(&self) -> &Cube {
        self.history.cube()
    }

    pub fn key_mode(&self, shell: &Shell) -> KeyMode {
        turn_keys::mode_for(self.puzzle(), &shell.settings)
    }

    /// Whether the prompt has the cursor.
    pub fn is_typing(&self, shell: &Shell) -> bool {
        self.key_mode(shell) == KeyMode::Typed || !self.prompt.editor().is_empty()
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

    pub fn advance(&mut self, shell: &Shell) {
        self.playback.advance(shell);
        self.turn_keys.advance(shell.now);
    }

    pub fn come_to_rest(&mut self) {
        self.playback = Playback::still(self.state());
    }

    pub fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        self.playback.next_frame(shell).into_iter().chain(self.turn_keys.next_change()).min()
    }

    /// The board's offers round its owner's: a line being typed comes before them, and turning after.
    pub fn offers_around<'a, C: Clone + 'a>(
        &'a self,
        own: Offers<'a, C>,
        wrap: fn(BoardCommand) -> C,
        shell: &'a Shell,
    ) -> Offers<'a, C> {
        let mut offers = shell.offers();
        offers.include(self.prompt_offers(shell), wrap);
        offers.append(own);
        offers.include(self.watching_offers(shell), wrap);
        offers.include(self.turning_offers(shell), wrap);
        offers
    }

    fn prompt_offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, BoardCommand> {
        let editor = self.prompt.editor();
        let mut offers = shell.offers();
        if editor.is_empty() {
            offers.include(editor.paste_offer(shell), BoardCommand::Edit);
            return offers;
        }
        let submit = move || match self.prompt.reading(self.state(), shell.notation) {
            Ok(reading) => Ok(BoardCommand::Submit(Rc::clone(&reading.line))),
            Err(error) => Err(shell.bad_notation(error, self.puzzle())),
        };
        offers.checked_key(Key::Enter, submit).label(Phrase::HintApply);
        offers.key(Key::Esc, BoardCommand::ClearPrompt).label(Phrase::HintClear);
        offers.include(editor.offers(shell), BoardCommand::Edit);
        offers
    }

    /// Stepping through the history, and looking at the cube.
    pub fn watching_offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, BoardCommand> {
        let mut offers = shell.offers();
        if self.history.can_undo() {
            offers.action(Action::Undo, BoardCommand::Undo).label(Phrase::HintUndo);
        } else {
            offers.refusing(&[Action::Undo], || shell.refusal(Phrase::NothingToUndo));
        }
        if self.history.can_redo() {
            offers.action(Action::Redo, BoardCommand::Redo).label(Phrase::HintRedo);
        } else {
            offers.refusing(&[Action::Redo], || shell.refusal(Phrase::NothingToRedo));
        }
        offers.action(Action::Start, BoardCommand::UndoAll);
        offers.action(Action::End, BoardCommand::RedoAll);
        offers.action(Action::ScrollUp, BoardCommand::Scroll(Shift::PageUp));
        offers.action(Action::ScrollDown, BoardCommand::Scroll(Shift::PageDown));
        offers.wheel(BoardCommand::Scroll(Shift::LineUp), BoardCommand::Scroll(Shift::LineDown));
        offers.click(|target| {
            let &Target::Played(made) = target else { return None };
            Some(Ok(BoardCommand::GoTo(made)))
        });
        offers.include(display::offers(shell), BoardCommand::View);
        offers
    }

    fn turning_offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, BoardCommand> {
        let mut offers = shell.offers();
        offers.include(display::key_mode_offers(shell), BoardCommand::View);
        offers.reading(Action::Notation, |argument| self.read_notation(argument, shell));
        offers.any_key(|key| Some(self.checked(self.read_free_key(key, shell)?, shell)));
        offers.gesture(|gesture| Some(self.checked(self.read_drag(gesture)?, shell)));
        offers
    }

    /// Without a name it is the next notation that this puzzle has.
    fn read_notation(&self, argument: &Argument, shell: &Shell) -> Outcome<BoardCommand> {
        let puzzle = self.puzzle();
        let mut notation = shell.choose(argument, shell.notation_for(puzzle))?;
        while argument.is_empty() && !notation.fits(puzzle) {
            notation = notation.next();
        }
        if !notation.fits(puzzle) {
            return Err(Refusal::Because(shell.text.not_for_puzzle(notation, puzzle)));
        }
        Ok(BoardCommand::Notation(notation))
    }

    /// Refuses a turn that something is in the way of.
    fn checked(&self, command: BoardCommand, shell: &Shell) -> Outcome<BoardCommand> {
        let BoardCommand::Stroke(stroke) = command else { return Ok(command) };
        match stroke.turn().and_then(|turn| self.state().obstacle(turn)) {
            None => Ok(command),
            Some(Obstacle::NotOfThisPuzzle) => Err(Refusal::Idle),
            Some(Obstacle::Corner(layer)) => {
                Err(shell.bad_notation(&puzzle::blocked(layer).at(0..0), self.puzzle()))
            }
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
            Gesture::Click(&Hold { target: Target::Turn(turn), .. }) => {
                Some(BoardCommand::Stroke(Stroke::turning(turn)))
            }
            Gesture::Click(&Hold { target: Target::Pin(pin), .. }) => {
                Some(BoardCommand::Stroke(Stroke::pushing(pin)))
            }
            Gesture::Click(_) | Gesture::Wheel(..) => None,
        }
    }

    /// With the prompt empty, a key that is no action's turns the cube or starts a line.
    fn read_free_key(&self, key: Key, shell: &Shell) -> Option<BoardCommand> {
        if shell.keymap.binds_within(&[Scope::Everywhere, Scope::Cube, Scope::Picture], key) {
            return None;
        }
        if let Key::Char(character) = key
            && let Some(stroke) = self.turn_keys.read(character, self.puzzle(), &shell.settings)
        {
            return Some(BoardCommand::Stroke(stroke));
        }
        let starts_a_line = match self.key_mode(shell) {
            KeyMode::Typed => matches!(key, Key::Char(_) | Key::Up | Key::Down),
            // So that Q and Enter quit in every mode that has the letter free.
            KeyMode::Letters | KeyMode::Speed => matches!(key, Key::Char('q' | 'Q')),
        };
        Edit::of(key).filter(|_| starts_a_line).map(BoardCommand::Edit)
    }

    /// `at` is the reading of the owner's timer, which new moves are stamped with.
    pub fn run(&mut self, command: BoardCommand, at: Duration, shell: &mut Shell) -> Change {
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
                    shell.request(Effect::Quit);
                }
                return self.make(&line.moves, Manner::Typed, Tempo::Keys, at, shell);
            }
            BoardCommand::Stroke(stroke) => {
                let turn = self.turn_keys.strike(stroke, self.puzzle(), shell.now);
                return self.make(turn.as_slice(), Manner::KeyByKey, Tempo::Keys, at, shell);
            }
            BoardCommand::Play(moves, tempo) => {
                return self.make(&moves, Manner::Played, tempo, at, shell);
            }
            BoardCommand::Undo => return self.step(History::undo, 1, shell),
            BoardCommand::Redo => return self.step(History::redo, 1, shell),
            BoardCommand::UndoAll => return self.step(History::undo, usize::MAX, shell),
            BoardCommand::RedoAll => return self.step(History::redo, usize::MAX, shell),
            BoardCommand::GoTo(made) => {
                let (step, count) = self.history.way_to(made);
                return self.step(step, count, shell);
            }
            BoardCommand::Hold(turning) => self.playback.hold(turning, self.history.state()),
            BoardCommand::Notation(notation) => {
                shell.notation = notation;
                shell.say(Tone::Plain, shell.text.about_notation(notation));
            }
            BoardCommand::ResetDepths => self.turn_keys = TurnKeys::default(),
            BoardCommand::Scroll(shift) => self.scroll.shift(shift),
            BoardCommand::View(command) => command.run(shell),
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
        shell: &Shell,
    ) -> Change {
        if moves.is_empty() {
            return Change::Nothing;
        }
        for &turn in moves {
            self.history.push(Played { turn, at });
        }
        self.show(moves, tempo, shell);
        let only_rotates = moves.iter().all(|turn| turn.is_rotation(self.puzzle()));
        if only_rotates { Change::Rotated } else { Change::Turned(manner) }
    }

    fn step(&mut self, step: HistoryStep, most: usize, shell: &Shell) -> Change {
        let moves: Vec<Turn> = std::iter::from_fn(|| step(&mut self.history)).take(most).collect();
        self.show(&moves, Tempo::Keys, shell);
        Change::Stepped
    }

    fn show(&mut self, moves: &[Turn], tempo: Tempo, shell: &Shell) {
        self.playback.play(moves, self.history.state(), tempo, shell);
        self.prompt.forget_reading();
        self.scroll.reset();
    }
}
