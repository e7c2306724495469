//! The Cube tab.

pub mod assistant;
mod buffer;
mod coach;
mod commands;
mod guide;
pub mod history;
mod input;
mod playback;
mod real_cube;
mod recording;
pub mod round;
mod scrambler;
mod solving;
pub mod speed_keys;
mod stopwatch;
mod timeline;
mod turn_keys;

use std::time::{Duration, Instant};

pub use coach::Coach;
pub use playback::{Playback, Tempo};
pub use stopwatch::Stopwatch;

use self::assistant::{Assistant, Showing};
use self::buffer::CommandBuffer;
use self::round::{Finish, Round, Stage};
use self::scrambler::Scrambler;
use self::timeline::{Stepped, Timeline};
use self::turn_keys::TurnKeys;
use super::actions::Scope;
use super::shell::{ArgumentText, Outcome};
use super::{Behaviour, Effect, Hint, Scroll, Shell, Tone};
use crate::cube::random::Seed;
use crate::cube::{Cube, Move, Sequence, Size};
use crate::method::Method;
use crate::settings::{Action, Key, KeyMode};
use crate::text::{Phrase, t};
use crate::timing::{AttemptClock, Practice, Record};

/// Fingers run on after the last turn of a solve. For this long they turn nothing.
const OVERRUN: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub struct CubeTab {
    pub timeline: Timeline,
    pub buffer: CommandBuffer,
    pub playback: Playback,
    pub turn_keys: TurnKeys,
    pub history_scroll: Scroll,
    /// When the attempt on screen was solved, until the user moves on.
    solved_at: Option<Instant>,
    scrambler: Scrambler,
    pub assistant: Assistant,
    pub coach: Option<Coach>,
    /// What the coach teaches when no method is named.
    method: Method,
    /// While a real cube is being timed.
    pub stopwatch: Option<Stopwatch>,
    pub is_blindfold: bool,
    pub shows_keyboard: bool,
    /// The inspection call that has been sounded.
    called: Option<u64>,
}

impl CubeTab {
    pub fn new(size: Size, scramble: Option<Sequence>, seed: Seed) -> CubeTab {
        let round = match scramble {
            Some(scramble) => Round::scrambled(size, scramble, Some(Practice::Scramble)),
            None => Round::free(Cube::solved(size)),
        };
        CubeTab {
            playback: Playback::still(round.cube()),
            timeline: Timeline::new(round),
            buffer: CommandBuffer::default(),
            turn_keys: TurnKeys::default(),
            history_scroll: Scroll::default(),
            solved_at: None,
            scrambler: Scrambler::new(seed),
            assistant: Assistant::default(),
            coach: None,
            method: Method::default(),
            stopwatch: None,
            is_blindfold: false,
            shows_keyboard: true,
            called: None,
        }
    }

    pub fn round(&self) -> &Round {
        self.timeline.round()
    }

    /// The congratulations wait for the picture to reach the solved cube.
    pub fn is_celebrating(&self) -> bool {
        self.solved_at.is_some() && self.playback.behind() == 0
    }

    pub fn is_typing(&self, shell: &Shell) -> bool {
        self.stopwatch.is_none()
            && (shell.settings.keys == KeyMode::Typed || !self.buffer.editor().is_empty())
    }

    pub fn clock(&self) -> AttemptClock {
        self.stopwatch.as_ref().map_or(self.round().clock, |stopwatch| stopwatch.clock)
    }

    pub fn is_attempting(&self) -> bool {
        self.round().is_running() || self.stopwatch.as_ref().is_some_and(Stopwatch::is_busy)
    }

    pub fn are_stickers_hidden(&self) -> bool {
        self.kind().event.is_blindfolded() && self.round().is_running()
    }

    pub(super) fn advance(&mut self, shell: &mut Shell) {
        self.playback.advance(shell.now);
        self.turn_keys.lit.take_if(|(_, until)| *until <= shell.now);
        let call = self.clock().inspection.and_then(|inspection| inspection.call(shell.now));
        if std::mem::replace(&mut self.called, call) < call {
            shell.request(Effect::Bell);
        }
    }

    /// A cube to work on, outside any attempt, with nothing to undo.
    pub(super) fn set_up(&mut self, cube: Cube, scramble: Option<Sequence>, shell: &mut Shell) {
        self.timeline = Timeline::new(Round { scramble, ..Round::free(cube) });
        self.show_other_round();
        self.advance(shell);
    }

    /// Empties the history, and leaves the cube and its picture as they are.
    pub(super) fn forget_moves(&mut self) {
        self.timeline = Timeline::new(Round::free(self.round().cube().clone()));
    }

    fn apply(&mut self, moves: &[Move], shell: &mut Shell) {
        self.apply_at(Tempo::Keys, moves, shell);
    }

    /// Every way to turn the cube ends here.
    pub(super) fn apply_at(&mut self, tempo: Tempo, moves: &[Move], shell: &mut Shell) {
        if moves.is_empty() {
            return;
        }
        let round = self.timeline.branch();
        moves.iter().for_each(|&turn| round.turn(turn, shell.now));
        self.show(tempo, moves, shell);
    }

    /// Follows up moves that were made, undone or redone.
    fn show(&mut self, tempo: Tempo, moves: &[Move], shell: &mut Shell) {
        self.playback.play(moves, self.timeline.round().cube(), tempo, shell);
        self.history_scroll.reset();
        self.solved_at = None;
        self.scrambler.is_awaited = false;
        if self.round().cube().is_solved() {
            self.assistant.showing = Showing::Nothing;
        }
        match self.timeline.round_mut().settle(shell.now) {
            Some(Finish::OfAttempt) => {
                (self.solved_at, self.coach) = (Some(shell.now), None);
                self.store(self.round().clock, shell);
            }
            Some(Finish::InFreePlay) => shell.say(Tone::Good, t!(shell.text, SolvedQuietly)),
            None => {}
        }
    }

    /// `q` is a turn in the speed layout.
    pub fn quit_hint(&self, shell: &Shell) -> Hint {
        shell.hint(
            &[if shell.settings.keys == KeyMode::Speed { Action::Quit } else { Action::Leave }],
            Phrase::HintQuit,
        )
    }

    fn begin_attempt(&mut self, mut round: Round, shell: &mut Shell) {
        if shell.settings.inspection.is_on()
            && self.kind().event.has_inspection()
            && self.stopwatch.is_none()
        {
            round.clock = AttemptClock::inspecting(shell.now);
        }
        self.begin(round, shell);
    }

    fn begin(&mut self, round: Round, shell: &mut Shell) {
        self.abandon(shell);
        self.timeline.begin(round);
        self.show_other_round();
    }

    fn show_other_round(&mut self) {
        self.playback = Playback::still(self.round().cube());
        self.buffer.forget_reading();
        self.turn_keys = TurnKeys::default();
        self.coach = None;
        self.assistant.showing = Showing::Nothing;
        self.scrambler.is_awaited = false;
        self.history_scroll.reset();
        self.solved_at = None;
    }

    fn step(
        &mut self,
        step: fn(&mut Timeline) -> Option<Stepped>,
        shell: &mut Shell,
    ) -> Option<Stepped> {
        let given_up = |tab: &CubeTab| tab.round().given_up_as.filter(|_| tab.round().is_running());
        let left = given_up(self);
        let stepped = step(&mut self.timeline)?;
        match stepped {
            Stepped::Move(turn) => self.show(Tempo::Keys, &[turn], shell),
            Stepped::Round => {
                // A give-up stands except while its attempt is on screen again.
                for (id, deleted) in [(left, false), (given_up(self), true)] {
                    id.into_iter().for_each(|id| shell.record(Record::Deleted { id, deleted }));
                }
                self.show_other_round();
            }
        }
        Some(stepped)
    }
}

impl Behaviour for CubeTab {
    fn scopes(&self) -> &'static [Scope] {
        if self.is_celebrating() || self.stopwatch.is_some() {
            &[Scope::Cube, Scope::Picture, Scope::Browsing]
        } else {
            &[Scope::Cube, Scope::Picture]
        }
    }

    fn key(&mut self, key: Key, shell: &mut Shell) -> Outcome<bool> {
        self.input(key, shell)
    }

    fn run(&mut self, action: Action, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        self.command(action, argument, shell)
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        [
            self.playback.next_frame(shell),
            self.clock().next_change(shell.now),
            self.turn_keys.lit.map(|(_, until)| until),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        if self.stopwatch.is_some() {
            return self.stopwatch_hints(shell);
        }
        if !self.buffer.editor().is_empty() {
            let keys = [
                ("Enter", Phrase::HintApply),
                ("Esc", Phrase::HintClear),
                ("↑↓", Phrase::HintRecall),
            ];
            return keys.map(|(key, label)| shell.fixed_hint(key, label)).into();
        }
        if let Some(hints) = self.coach_hints(shell) {
            return hints;
        }
        let undo = shell.hint(&[Action::Undo, Action::Redo], Phrase::HintUndoRedo);
        let keys = shell.hint(&[Action::Keys], Phrase::HintKeys);
        let command = shell.hint(&[Action::Command], Phrase::HintCommand);
        let main = match self.round().stage {
            _ if self.is_celebrating() => {
                let again = shell.hint(&[Action::Scramble], Phrase::HintAgain);
                return vec![again, self.quit_hint(shell), undo, command];
            }
            _ if self.assistant.showing == Showing::Solution => {
                let step = shell.hint(&[Action::Undo, Action::Redo], Phrase::HintStep);
                return vec![
                    step,
                    shell.hint(&[Action::Scramble], Phrase::HintPlay),
                    shell.hint(&[Action::Cancel], Phrase::HintClose),
                    command,
                ];
            }
            Stage::Running => shell.hint(&[Action::Cancel], Phrase::HintGiveUp),
            _ if self.is_scramble_key_for_depths(shell) => {
                shell.hint(&[Action::Cancel], Phrase::HintGiveUp)
            }
            _ => shell.hint(&[Action::Scramble], Phrase::HintScramble),
        };
        let mut hints = vec![
            main,
            undo,
            shell.hint(&[Action::View], Phrase::HintView),
            keys,
            shell.hint(&[Action::Quit], Phrase::HintQuit),
            command,
        ];
        hints.extend([
            shell.hint(&[Action::CameraFlip], Phrase::HintFlip),
            shell.hint(&[Action::Stopwatch], Phrase::HintStopwatch),
        ]);
        if assistant::has_solver(self.round().size()) && !self.round().cube().is_solved() {
            hints.insert(2, shell.hint(&[Action::Hint], Phrase::HintHint));
            if self.round().size() == Size::THREE {
                hints.insert(3, shell.hint(&[Action::Coach], Phrase::HintCoach));
            }
        }
        hints
    }
}
