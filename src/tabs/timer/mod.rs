//! The Timer tab: a session, its scrambles, and a stopwatch for the real puzzle.

mod commands;
mod ending;
mod entry;
mod fewest_moves;
mod pasted;
mod scramble_commands;
mod scrambles;
pub mod view;

use std::time::{Duration, Instant};

use self::fewest_moves::Hour;
use self::scrambles::Scrambles;
use super::{Behaviour, Commands, KeyUse};
use crate::components::attempt::{Attempt, Scramble};
use crate::components::text_input::Editor;
use crate::context::input::Offers;
use crate::context::{FRAME, Shell};
use crate::cube::Sequence;
use crate::event::{Event, Scoring};
use crate::puzzle::Moves;
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{CubeCount, Cubes, Id, Session, SessionInfo, Source, Timing, Way};

pub use commands::TimerCommand;

pub const CELEBRATION: Duration = Duration::from_millis(1800);

#[derive(Debug)]
pub struct TimerTab {
    pub attempt: Attempt,
    pub scrambles: Scrambles,
    pub task: Task,
    /// For whatever is typed here.
    pub editor: Editor,
    /// The last solve that was made here.
    pub latest: Option<Id>,
    /// When a best was beaten, while that is being celebrated.
    pub celebration: Option<Instant>,
}

/// What the tab waits for, apart from the stopwatch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Nothing,
    /// A fewest-moves solution.
    Solution(Hour),
    /// How many cubes of this multi-blind attempt are solved. Its time is stored already.
    Cubes(Id, CubeCount),
}

impl TimerTab {
    pub fn new(event: Event) -> TimerTab {
        TimerTab {
            attempt: Attempt::new(event, Source::Keys),
            scrambles: Scrambles::new(),
            task: Task::Nothing,
            editor: Editor::default(),
            latest: None,
            celebration: None,
        }
    }

    pub fn event(&self) -> Event {
        self.attempt.event
    }

    pub fn info(&self, shell: &Shell) -> SessionInfo {
        shell.session_for(self.attempt.discipline())
    }

    /// `None` until it has a solve or a setting.
    pub fn session<'a>(&self, shell: &'a Shell) -> Option<&'a Session> {
        shell.records.book.session(self.info(shell).id)
    }

    pub fn way(&self, shell: &Shell) -> Way {
        self.session(shell).and_then(|session| session.way).unwrap_or_default()
    }

    pub fn has_scrambles(&self, shell: &Shell) -> bool {
        self.info(shell).puzzle.has_scrambles()
    }

    /// Those of the cube on screen. Until the tab is used it shows the deck's next scramble without taking it, so that
    /// passing through does not change a seed's order on the Cube tab.
    pub fn moves<'a>(&'a self, shell: &'a Shell) -> Option<&'a Moves> {
        match self.scrambles.current() {
            Some(Scramble { cubes, .. }) => cubes.get(self.scrambles.cube_shown),
            None if self.event().scoring() == Scoring::Points || !self.has_scrambles(shell) => None,
            None => shell.deck.peek(self.event()),
        }
    }

    /// The scramble that a fewest-moves solution is for.
    pub fn to_solve(&self, shell: &Shell) -> Option<Sequence> {
        self.moves(shell).map(Moves::of_cube)
    }

    /// A fewest-moves scramble is not seen before its hour starts. Typed results are timed elsewhere.
    pub fn hides_scramble(&self, shell: &Shell) -> bool {
        self.info(shell).puzzle.scoring() == Scoring::Moves
            && self.task == Task::Nothing
            && self.way(shell).source != Source::Typed
    }

    /// Whether a result is being asked for, and the line is one once this text is added to it.
    pub fn is_typed_result(&self, text: &str, shell: &Shell) -> bool {
        let line = format!("{}{text}", self.editor.text());
        match self.task {
            Task::Nothing if self.way(shell).source == Source::Typed => {
                typed::result(&line, ShortNumber::Hundredths)
                    .or(typed::multi_blind(&line))
                    .is_some()
                    || typed::penalty(&line).is_some()
            }
            Task::Cubes(..) => {
                line.trim().parse::<CubeCount>().is_ok() || Cubes::parse(&line).is_some()
            }
            Task::Nothing | Task::Solution(_) => false,
        }
    }

    fn is_ready(&self, shell: &Shell) -> bool {
        self.moves(shell).is_some() || !self.has_scrambles(shell)
    }

    pub fn is_under_way(&self) -> bool {
        self.attempt.is_stopwatch_busy() || self.attempt.is_running()
    }

    fn claim_scramble(&mut self, shell: &mut Shell) {
        if self.has_scrambles(shell) {
            self.scrambles.claim(self.event(), shell);
        }
    }
}

impl Commands for TimerTab {
    type Command = TimerCommand;

    fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, TimerCommand> {
        commands::offers(self, shell)
    }

    fn run(&mut self, command: TimerCommand, shell: &mut Shell) {
        self.claim_scramble(shell);
        if !self.is_under_way() {
            self.prepare_attempt(shell);
        }
        self.carry_out(command, shell);
    }
}

impl Behaviour for TimerTab {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Stopwatch(&self.attempt)
    }

    fn advance(&mut self, shell: &mut Shell) {
        self.attempt.ring_inspection_calls(shell);
        self.celebration.take_if(|since| shell.now >= *since + CELEBRATION);
        self.enforce_limit(shell);
    }

    fn follow_up(&mut self, shell: &mut Shell) {
        if shell.discipline.timing == Timing::Stopwatch || self.event().scoring() == Scoring::Points
        {
            self.claim_scramble(shell);
        }
    }

    fn release(&mut self, shell: &Shell) {
        self.attempt.release(shell);
    }

    fn show(&mut self, shell: &mut Shell) {
        shell.deck.try_again();
    }

    fn is_attempting(&self) -> bool {
        matches!(self.task, Task::Solution(_))
    }

    /// A timed solve of a real cube cannot be resumed, so it is a DNF.
    fn quit(&mut self, shell: &mut Shell) {
        self.keep_hour(shell);
        self.abandon(shell);
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        // The 60 minutes of a fewest-moves attempt are shown in whole seconds.
        let tick = if let Task::Solution(_) = self.task {
            let into_second = self.attempt.elapsed(shell.now).subsec_nanos();
            Some(shell.now + Duration::from_secs(1) - Duration::from_nanos(into_second.into()))
        } else {
            self.attempt.clock.next_change(shell.now)
        };
        let confetti = self.celebration.map(|_| shell.now + 3 * FRAME);
        tick.into_iter().chain(confetti).min()
    }
}
