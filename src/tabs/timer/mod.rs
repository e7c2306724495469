//! The Timer tab: a session, its scrambles, and a stopwatch for a real puzzle.

mod commands;
mod device_timing;
mod fewest_moves;
mod multi_blind;
mod pasted_scrambles;
mod round;
mod round_options;
mod scramble_commands;
mod scrambles;
mod smart_solve;
mod store_attempt;
mod typed_entry;
pub mod view;
mod worksheet;

use std::time::{Duration, Instant};

use self::fewest_moves::FmcAttempt;
use self::round::OpenRound;
use self::scrambles::ScrambleList;
use self::smart_solve::SmartSolve;
use self::worksheet::WorksheetEditor;
use super::{KeyUse, ScreenGuide, TabLifecycle};
use crate::components::attempt::{Attempt, Scramble};
use crate::components::text_input::TextInput;
use crate::context::input::{Action, RowIndex};
use crate::context::{Context, FRAME, ScrambleRequest};
use crate::device::DeviceEvent;
use crate::event::{Event, Scoring};
use crate::puzzle::{Moves, Puzzle};
use crate::text::Phrase;
use crate::timing::{CubeCount, Id, PuzzleMode, Session, SessionInfo, TimeSource, TimingMode};
use crate::widgets::confetti;

pub use commands::TimerCommand;

#[derive(Debug)]
pub struct TimerTab {
    pub attempt: Attempt,
    scrambles: ScrambleList,
    pub awaiting: Awaiting,
    /// The line where a result is typed.
    input: TextInput,
    /// What is written during a fewest-moves attempt.
    worksheet: WorksheetEditor,
    round: Option<OpenRound>,
    smart: SmartSolve,
    /// The solve that edits apply to, counted back from the newest. Without one, they apply to the newest.
    selected_row: Option<RowIndex>,
    /// The last solve that this tab stored.
    pub last_stored: Option<Id>,
    /// When a personal best was set. It is cleared once the confetti has fallen.
    confetti_since: Option<Instant>,
}

/// What the user has to type before the next attempt can start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Awaiting {
    Nothing,
    /// The solution of a running fewest-moves attempt.
    Solution(FmcAttempt),
    /// How many cubes were solved in a multi-blind attempt. Holds its stored solve and the number of cubes attempted.
    CubesSolved(Id, CubeCount),
}

impl TimerTab {
    pub fn new(event: Event) -> TimerTab {
        TimerTab {
            attempt: Attempt::new(event, TimeSource::Keys),
            scrambles: ScrambleList::new(),
            awaiting: Awaiting::Nothing,
            input: TextInput::default(),
            worksheet: WorksheetEditor::new("", None),
            round: None,
            smart: SmartSolve::default(),
            selected_row: None,
            last_stored: None,
            confetti_since: None,
        }
    }

    fn event(&self) -> Event {
        self.attempt.event
    }

    /// Memos are traced only on the 3x3.
    fn has_memo(&self) -> bool {
        self.event().is_blindfolded && self.event().puzzle() == Puzzle::THREE
    }

    fn session_info(&self, ctx: &Context) -> SessionInfo {
        ctx.active_session(self.attempt.discipline())
    }

    /// The active session. It is not stored until it has a solve or a setting, and is `None` before that.
    fn session<'a>(&self, ctx: &'a Context) -> Option<&'a Session> {
        ctx.records.database.session(self.session_info(ctx).id)
    }

    /// The selected row, which moves up if the solves below it have been deleted.
    fn selection(&self, ctx: &Context) -> Option<RowIndex> {
        Some(self.selected_row?.min(self.session(ctx)?.solve_count().checked_sub(1)?))
    }

    fn scoring(&self, ctx: &Context) -> Scoring {
        self.session_info(ctx).scramble_type.scoring()
    }

    fn timing_mode(&self, ctx: &Context) -> TimingMode {
        self.session(ctx).and_then(|session| session.timing_mode).unwrap_or_default()
    }

    fn has_typed_times(&self, ctx: &Context) -> bool {
        self.timing_mode(ctx).source == TimeSource::Typed && self.device_source(ctx).is_none()
    }

    /// Whether we can generate scrambles for the session. An imported session may have a type that we lack.
    fn has_scrambles(&self, ctx: &Context) -> bool {
        self.session_info(ctx).scramble_type.has_scrambles()
    }

    fn scramble_request(&self, ctx: &Context) -> ScrambleRequest {
        ctx.scramble_request(self.attempt.discipline())
    }

    fn has_scramble_failed(&self, ctx: &Context) -> bool {
        ctx.scramble_queue.has_failed(&self.scramble_request(ctx))
    }

    /// The scramble on screen. Until the tab is used, it shows the queue's next scramble without taking it, so that
    /// passing through this tab does not change the scrambles that a seed gives on the Cube tab.
    pub fn scramble_moves<'a>(&'a self, ctx: &'a Context) -> Option<&'a Moves> {
        match self.scrambles.current() {
            Some(Scramble { cubes, .. }) => cubes.get(self.scrambles.cube_shown),
            None if self.event().scoring() == Scoring::Points || !self.has_scrambles(ctx) => None,
            None => ctx.scramble_queue.peek(&self.scramble_request(ctx)),
        }
    }

    /// A session without scrambles is always ready.
    fn is_scramble_ready(&self, ctx: &Context) -> bool {
        self.scramble_moves(ctx).is_some() || !self.has_scrambles(ctx)
    }

    pub fn is_under_way(&self) -> bool {
        self.attempt.is_stopwatch_busy() || self.attempt.is_running()
    }

    fn take_scramble(&mut self, ctx: &mut Context) {
        if self.has_scrambles(ctx) {
            let request = self.scramble_request(ctx);
            if !self.is_under_way() {
                self.scrambles.follow_cases(&request.cases, ctx);
            }
            self.scrambles.fill_from_queue(&request, ctx);
        }
    }
}

impl TabLifecycle for TimerTab {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Stopwatch(&self.attempt)
    }

    fn is_typing_text(&self, _: &Context) -> bool {
        self.is_fmc_running() && self.worksheet.is_in_comment()
    }

    fn screen_guide(&self) -> Option<ScreenGuide> {
        use Action::{
            Buffers, Cubes, Delete, Dnf, Event, MemoHold, MemoLetters, Phases, Primary, Redo,
            Review, Sessions, Submit, Time, Trace, Undo,
        };
        let (text, most_used): (_, &[Action]) = match self.event().scoring() {
            _ if self.is_fmc_running() => (Phrase::FmcWorksheetGuide, &[Submit, Dnf, Undo, Redo]),
            Scoring::Moves => (Phrase::GuideFmc, &[Primary, Review, Time, Delete, Sessions, Event]),
            Scoring::Time | Scoring::Points if !self.has_memo() => return None,
            Scoring::Time => (
                Phrase::GuideBlindfold,
                &[Primary, Dnf, Review, Phases, Trace, Buffers, MemoHold, MemoLetters, Event],
            ),
            Scoring::Points => (
                Phrase::GuideMultiBlind,
                &[Primary, Cubes, Review, Trace, Buffers, MemoHold, MemoLetters, Event],
            ),
        };
        Some(ScreenGuide { text, most_used })
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.attempt.ring_inspection_calls(ctx);
        self.confetti_since.take_if(|since| ctx.now >= *since + confetti::DURATION);
        self.enforce_time_limit(ctx);
        self.enforce_outage_limit(ctx);
    }

    fn after_input(&mut self, ctx: &mut Context) {
        if ctx.last_discipline.mode == PuzzleMode::Real || self.event().scoring() == Scoring::Points
        {
            self.take_scramble(ctx);
        }
        self.follow_scramble(None, ctx);
    }

    fn on_device_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        self.handle_device_event(event, ctx);
    }

    fn on_key_release(&mut self, ctx: &mut Context) {
        self.attempt.on_key_release(ctx);
    }

    fn on_show(&mut self, ctx: &mut Context) {
        ctx.scramble_queue.clear_error();
    }

    fn is_attempting(&self) -> bool {
        self.is_fmc_running()
    }

    /// A fewest-moves attempt is saved. A timed solve of a real cube cannot be resumed, so it becomes a DNF.
    fn on_quit(&mut self, ctx: &mut Context) {
        self.save_fmc_draft(ctx);
        self.give_up(ctx);
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        // The 60 minutes of a fewest-moves attempt are shown in whole seconds.
        let tick = if self.is_fmc_running() {
            let into_second = self.attempt.elapsed(ctx.now).subsec_nanos();
            Some(ctx.now + Duration::from_secs(1) - Duration::from_nanos(into_second.into()))
        } else {
            self.attempt.next_change(ctx)
        };
        let confetti = self.confetti_since.map(|_| ctx.now + 3 * FRAME);
        tick.into_iter().chain(confetti).min()
    }
}
