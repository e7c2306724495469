//! The Timer tab: a session, its scrambles, and a stopwatch for the real puzzle.

mod commands;
mod fewest_moves;
mod pasted_scrambles;
mod scramble_commands;
mod scrambles;
mod store_attempt;
mod typed_entry;
pub mod view;

use std::time::{Duration, Instant};

use self::fewest_moves::Hour;
use self::scrambles::Scrambles;
use super::{KeyUse, TabCommands, TabLifecycle};
use crate::components::attempt::{Attempt, Scramble};
use crate::components::text_input::TextInput;
use crate::context::input::Bindings;
use crate::context::{Context, FRAME};
use crate::cube::Sequence;
use crate::event::{Event, Scoring};
use crate::puzzle::Moves;
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{
    CubeCount, Id, MultiBlindScore, Session, SessionInfo, TimeSource, Timing, TimingMode,
};

pub use commands::TimerCommand;

pub const CELEBRATION: Duration = Duration::from_millis(1800);

#[derive(Debug)]
pub struct TimerTab {
    pub attempt: Attempt,
    pub scrambles: Scrambles,
    pub task: Task,
    /// For whatever is typed here.
    pub editor: TextInput,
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
            attempt: Attempt::new(event, TimeSource::Keys),
            scrambles: Scrambles::new(),
            task: Task::Nothing,
            editor: TextInput::default(),
            latest: None,
            celebration: None,
        }
    }

    pub fn event(&self) -> Event {
        self.attempt.event
    }

    pub fn info(&self, ctx: &Context) -> SessionInfo {
        ctx.active_session(self.attempt.discipline())
    }

    /// `None` until it has a solve or a setting.
    pub fn session<'a>(&self, ctx: &'a Context) -> Option<&'a Session> {
        ctx.records.database.session(self.info(ctx).id)
    }

    pub fn way(&self, ctx: &Context) -> TimingMode {
        self.session(ctx).and_then(|session| session.timing_mode).unwrap_or_default()
    }

    pub fn has_scrambles(&self, ctx: &Context) -> bool {
        self.info(ctx).scramble_type.has_scrambles()
    }

    /// Those of the cube on screen. Until the tab is used it shows the deck's next scramble without taking it, so that
    /// passing through does not change a seed's order on the Cube tab.
    pub fn moves<'a>(&'a self, ctx: &'a Context) -> Option<&'a Moves> {
        match self.scrambles.current() {
            Some(Scramble { cubes, .. }) => cubes.get(self.scrambles.cube_shown),
            None if self.event().scoring() == Scoring::Points || !self.has_scrambles(ctx) => None,
            None => ctx.scramble_queue.peek(self.event()),
        }
    }

    /// The scramble that a fewest-moves solution is for.
    pub fn to_solve(&self, ctx: &Context) -> Option<Sequence> {
        self.moves(ctx).map(Moves::to_sequence)
    }

    /// A fewest-moves scramble is not seen before its hour starts. Typed results are timed elsewhere.
    pub fn hides_scramble(&self, ctx: &Context) -> bool {
        self.info(ctx).scramble_type.scoring() == Scoring::Moves
            && self.task == Task::Nothing
            && self.way(ctx).source != TimeSource::Typed
    }

    /// Whether a result is being asked for, and the line is one once this text is added to it.
    pub fn is_typed_result(&self, text: &str, ctx: &Context) -> bool {
        let line = format!("{}{text}", self.editor.text());
        match self.task {
            Task::Nothing if self.way(ctx).source == TimeSource::Typed => {
                typed::parse_result(&line, ShortNumber::Hundredths)
                    .or(typed::parse_multi_blind(&line))
                    .is_some()
                    || typed::parse_penalty(&line).is_some()
            }
            Task::Cubes(..) => {
                line.trim().parse::<CubeCount>().is_ok() || MultiBlindScore::parse(&line).is_some()
            }
            Task::Nothing | Task::Solution(_) => false,
        }
    }

    fn is_ready(&self, ctx: &Context) -> bool {
        self.moves(ctx).is_some() || !self.has_scrambles(ctx)
    }

    pub fn is_under_way(&self) -> bool {
        self.attempt.is_stopwatch_busy() || self.attempt.is_running()
    }

    fn claim_scramble(&mut self, ctx: &mut Context) {
        if self.has_scrambles(ctx) {
            self.scrambles.claim(self.event(), ctx);
        }
    }
}

impl TabCommands for TimerTab {
    type Command = TimerCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, TimerCommand> {
        commands::bindings(self, ctx)
    }

    fn run(&mut self, command: TimerCommand, ctx: &mut Context) {
        self.claim_scramble(ctx);
        if !self.is_under_way() {
            self.prepare_attempt(ctx);
        }
        self.carry_out(command, ctx);
    }
}

impl TabLifecycle for TimerTab {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Stopwatch(&self.attempt)
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.attempt.ring_inspection_calls(ctx);
        self.celebration.take_if(|since| ctx.now >= *since + CELEBRATION);
        self.enforce_limit(ctx);
    }

    fn after_input(&mut self, ctx: &mut Context) {
        if ctx.last_discipline.timing == Timing::Stopwatch
            || self.event().scoring() == Scoring::Points
        {
            self.claim_scramble(ctx);
        }
    }

    fn on_key_release(&mut self, ctx: &Context) {
        self.attempt.release(ctx);
    }

    fn on_show(&mut self, ctx: &mut Context) {
        ctx.scramble_queue.clear_error();
    }

    fn is_attempting(&self) -> bool {
        matches!(self.task, Task::Solution(_))
    }

    /// A timed solve of a real cube cannot be resumed, so it is a DNF.
    fn on_quit(&mut self, ctx: &mut Context) {
        self.keep_hour(ctx);
        self.abandon(ctx);
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        // The 60 minutes of a fewest-moves attempt are shown in whole seconds.
        let tick = if let Task::Solution(_) = self.task {
            let into_second = self.attempt.elapsed(ctx.now).subsec_nanos();
            Some(ctx.now + Duration::from_secs(1) - Duration::from_nanos(into_second.into()))
        } else {
            self.attempt.clock.next_change(ctx.now)
        };
        let confetti = self.celebration.map(|_| ctx.now + 3 * FRAME);
        tick.into_iter().chain(confetti).min()
    }
}
