//! Solves that a smart cube or a mat times. A solve whose time is in any doubt is not stored, and the user is told why.

use std::time::{Duration, Instant};

use super::{Awaiting, TimerTab};
use crate::components::smart_cube::{
    GuideStatus, ScrambleGuide, TimedTurns, TimingError, TurnRecorder,
};
use crate::context::input::{Action, Bindings, InvokedBy};
use crate::context::{Context, DeviceStatus, Tone};
use crate::cube::{Cube, Move, Sequence, Size};
use crate::device::{CubeEvent, CubeTurn, DeviceEvent, DeviceKind, Loss, MatEvent};
use crate::event::Scoring;
use crate::method::hold::Hold;
use crate::method::sensed_turns;
use crate::method::splits::Reconstruction;
use crate::puzzle::Puzzle;
use crate::settings::Key;
use crate::text::{Phrase, t};
use crate::timing::{AttemptClock, Id, Record, Solve, TimeSource, TimedMoves, Timer, TimingMode};

/// A cube that is cut off for longer than this could have been solved and scrambled again meanwhile.
const MAX_OUTAGE: Duration = Duration::from_secs(10);

#[derive(Debug, Default)]
pub struct SmartSolve {
    /// `None` unless a smart cube times the session.
    pub guide: Option<ScrambleGuide>,
    recorder: TurnRecorder,
    /// When the cube was cut off, during a solve.
    cut_off_at: Option<Instant>,
    /// The last solve, if its moves are known.
    pub last: Option<(Id, Box<Reconstruction>)>,
}

#[derive(Clone, Copy, Debug)]
pub enum DeviceCommand {
    Inspect,
    /// Starts a blindfolded solve, whose clock runs before the first turn.
    Start,
    Fail,
    /// Ends the inspection, or a solve that the device has lost track of, and stores nothing.
    Cancel,
}

impl TimerTab {
    /// The device that times the attempt under way, or else the one that will time the next.
    pub(super) fn device_source(&self, ctx: &Context) -> Option<TimeSource> {
        let suits_cube = || {
            self.event().puzzle() == Puzzle::THREE
                && self.scoring(ctx) == Scoring::Time
                && self.has_scrambles(ctx)
        };
        match ctx.device.status {
            _ if self.is_under_way() => {
                Some(self.attempt.source).filter(|source| source.is_device())
            }
            DeviceStatus::Connected(DeviceKind::Cube) if suits_cube() => {
                Some(TimeSource::SmartCube)
            }
            DeviceStatus::Connected(DeviceKind::Mat) if self.scoring(ctx) != Scoring::Moves => {
                Some(TimeSource::Mat)
            }
            _ => None,
        }
    }

    pub(super) fn is_scrambled(&self) -> bool {
        self.smart.guide.as_ref().is_some_and(|guide| guide.status() == GuideStatus::Done)
    }

    /// Whether the device has lost touch with the solve, so that ending it is not the user's fault.
    fn has_lost_track(&self, ctx: &Context) -> bool {
        !matches!(ctx.device.status, DeviceStatus::Connected(_))
            || self.attempt.source == TimeSource::SmartCube && self.smart.recorder.has_gap()
    }

    pub(super) fn device_bindings<'a>(
        &self,
        source: TimeSource,
        ctx: &'a Context,
    ) -> Bindings<'a, DeviceCommand> {
        let mut bindings = ctx.bindings();
        let (is_mat, is_running) = (source == TimeSource::Mat, self.attempt.is_running());
        let is_inspecting = self.attempt.clock.inspection.is_some();
        if is_running && !self.has_lost_track(ctx) {
            bindings.key(Key::Esc, DeviceCommand::Fail).label(Phrase::FooterDnf);
        } else if is_running || is_inspecting {
            bindings.key(Key::Esc, DeviceCommand::Cancel).label(Phrase::FooterCancel);
        }
        let (command, label) = match is_mat {
            true if is_running => (Err(Phrase::MatStopsClock), None),
            false if is_running => (Err(Phrase::SmartStopsClock), None),
            true if self.attempt.has_inspection(ctx) && !is_inspecting => {
                (Ok(DeviceCommand::Inspect), Some(Phrase::FooterInspect))
            }
            true => (Err(Phrase::MatStartsClock), None),
            false if !self.event().is_blindfolded => (Err(Phrase::SmartStartsClock), None),
            false if self.is_scrambled() => (Ok(DeviceCommand::Start), Some(Phrase::FooterStart)),
            false => (Err(Phrase::SmartScrambleFirst), None),
        };
        let primary =
            bindings.try_action(Action::Primary, move || command.map_err(|why| ctx.rejection(why)));
        primary.invoked_by(InvokedBy::Keys).about(Phrase::BindingStopwatch).label = label;
        bindings
    }

    pub(super) fn run_device(&mut self, command: DeviceCommand, ctx: &mut Context) {
        match command {
            DeviceCommand::Inspect => self.attempt.clock = AttemptClock::inspecting(ctx.now),
            DeviceCommand::Start => {
                self.start_by_device(ctx.now, ctx);
                self.smart.recorder = TurnRecorder::started_by_key(ctx.now);
            }
            DeviceCommand::Fail => {
                self.attempt.fail(ctx.now);
                self.store_device_solve(self.smart.recorder.timed().ok(), ctx);
            }
            DeviceCommand::Cancel => self.discard(Phrase::DeviceSolveCancelled, ctx),
        }
    }

    /// Ends a device's solve because the user has moved on. It is a DNF only if the device was still following it.
    pub(super) fn give_up_device_solve(&mut self, ctx: &mut Context) {
        let is_lost = self.has_lost_track(ctx);
        self.run_device(if is_lost { DeviceCommand::Cancel } else { DeviceCommand::Fail }, ctx);
    }

    pub(super) fn handle_device_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        let Some(source) = self.device_source(ctx) else {
            if matches!(
                event,
                DeviceEvent::Connected(DeviceKind::Cube, _) | DeviceEvent::Cube(CubeEvent::Turn(_))
            ) && !self.is_under_way()
            {
                ctx.notify(Tone::Plain, t!(ctx.text, SmartOnly3x3));
            }
            return;
        };
        let is_running = self.attempt.is_running();
        match event {
            DeviceEvent::Cube(CubeEvent::Turn(turn)) => self.handle_turn(*turn, ctx),
            DeviceEvent::Cube(CubeEvent::State(_)) if is_running => {
                self.smart.cut_off_at = None;
                let is_goal = self.goal(ctx);
                if ctx
                    .smart_cube()
                    .is_some_and(|real| self.smart.recorder.rewind_to_goal(real, is_goal))
                {
                    self.finish_smart_solve(ctx);
                }
            }
            DeviceEvent::Cube(CubeEvent::Lost(loss)) if is_running => {
                self.smart.recorder.lose(loss)
            }
            DeviceEvent::Disconnected if is_running && source == TimeSource::SmartCube => {
                self.smart.recorder.lose(&Loss::latest(None));
                self.smart.cut_off_at = Some(ctx.now);
            }
            DeviceEvent::Ended(_) if is_running => self.discard(Phrase::DeviceSolveCutOff, ctx),
            // The inspection cannot go on, because the first turn would be missed.
            DeviceEvent::Cube(CubeEvent::Lost(_))
            | DeviceEvent::Disconnected
            | DeviceEvent::Ended(_)
                if !is_running =>
            {
                self.attempt.clock.inspection = None;
            }
            &DeviceEvent::Mat(MatEvent::Started(time)) if self.awaiting == Awaiting::Nothing => {
                self.start_by_device(ctx.now.checked_sub(time).unwrap_or(ctx.now), ctx);
            }
            DeviceEvent::Mat(MatEvent::Started(_)) => {
                ctx.notify(Tone::Bad, t!(ctx.text, EnterSolvedCubesFirst))
            }
            &DeviceEvent::Mat(MatEvent::Stopped(time)) if is_running => {
                self.attempt.finish(ctx.now);
                self.attempt.clock.timer = Timer::Stopped(time);
                self.store_timed(ctx);
            }
            DeviceEvent::Mat(MatEvent::Reset) if is_running => {
                self.discard(Phrase::MatWasReset, ctx)
            }
            _ => {}
        }
    }

    fn handle_turn(&mut self, turn: CubeTurn, ctx: &mut Context) {
        if !self.attempt.is_running() {
            if !self.is_scrambled() || self.event().is_blindfolded {
                self.take_scramble(ctx);
                self.follow_scramble(Some(turn.turn), ctx);
                if self.is_scrambled()
                    && !self.event().is_blindfolded
                    && self.attempt.has_inspection(ctx)
                {
                    self.prepare_attempt(ctx);
                    self.attempt.clock = AttemptClock::inspecting(ctx.now);
                }
                return;
            }
            self.start_by_device(turn.arrival.unwrap_or(ctx.now), ctx);
        }
        self.smart.recorder.push(turn);
        if ctx.smart_cube().is_some_and(|real| self.goal(ctx)(&real)) {
            self.finish_smart_solve(ctx);
        }
    }

    /// Keeps the guide in step with the scramble on screen and with the cube.
    pub(super) fn follow_scramble(&mut self, turn: Option<Move>, ctx: &mut Context) {
        let is_smart = self.device_source(ctx) == Some(TimeSource::SmartCube);
        let Some((scramble, hold)) = is_smart.then(|| self.held_scramble(ctx)).flatten() else {
            return self.smart.guide = None;
        };
        self.smart.guide.take_if(|guide| !guide.is_for(&scramble, hold));
        let guide =
            self.smart.guide.get_or_insert_with(|| ScrambleGuide::for_scramble(scramble, hold));
        if !self.attempt.is_running() {
            guide.follow(ctx.smart_cube(), turn, ctx);
        }
    }

    fn held_scramble(&self, ctx: &Context) -> Option<(Sequence, Hold)> {
        let rotation = ctx.starting_rotation(self.event().scramble_type).to_sequence();
        Some((self.scramble_moves(ctx)?.to_sequence(), Hold::STANDARD.after_all(&rotation)))
    }

    fn goal(&self, ctx: &Context) -> impl Fn(&Cube) -> bool + use<> {
        let (goal, white) = (self.event().scramble_type.goal, ctx.white_face());
        // A scramble that the user chose may have reached a training type's goal already.
        let is_early =
            self.scrambled_cube(ctx).is_some_and(|cube| !goal.is_reached_on(white, &cube));
        move |cube| cube.is_solved() || is_early && goal.is_reached_on(white, cube)
    }

    /// The cube at the end of the scramble, as it is then held.
    fn scrambled_cube(&self, ctx: &Context) -> Option<Cube> {
        let (scramble, hold) = self.held_scramble(ctx)?;
        Some(hold.rotate(&Cube::solved(Size::THREE)).after(&scramble))
    }

    fn start_by_device(&mut self, at: Instant, ctx: &mut Context) {
        self.take_scramble(ctx);
        if !self.is_under_way() {
            self.prepare_attempt(ctx);
        }
        self.attempt.start(at);
        self.smart = SmartSolve { guide: self.smart.guide.take(), ..SmartSolve::default() };
        (self.selected_row, self.confetti_since, ctx.notice) = (None, None, None);
    }

    fn finish_smart_solve(&mut self, ctx: &mut Context) {
        let timed = match self.smart.recorder.timed() {
            Ok(timed) => timed,
            Err(TimingError::FirstTurn) => return self.discard(Phrase::SmartFirstTurnLost, ctx),
            Err(TimingError::LastTurn) => return self.discard(Phrase::SmartLastTurnLost, ctx),
        };
        self.attempt.finish(ctx.now);
        self.attempt.clock.timer = Timer::Stopped(timed.time);
        ctx.notice = None;
        self.store_device_solve(Some(timed), ctx);
        if self.smart.recorder.has_gap() {
            ctx.notify(Tone::Warning, t!(ctx.text, SmartStoredWithoutMoves));
        }
    }

    fn store_device_solve(&mut self, timed: Option<TimedTurns>, ctx: &mut Context) {
        let turns = timed.and_then(|timed| timed.turns).zip(self.scrambled_cube(ctx));
        let moves =
            turns.map(|(turns, start)| TimedMoves::new(&sensed_turns::interpret(&start, &turns)));
        let solve = Solve { moves: moves.unwrap_or_default(), ..self.attempt.timed_solve(ctx) };
        let held = ctx.solve_as_held(&solve, Some(self.event().scramble_type));
        let reconstruction = Reconstruction::from_solve(&held, Puzzle::THREE);
        self.smart.guide = None;
        // Without a timing mode, a session whose solves have moves is taken for one of the virtual cube.
        if self.session(ctx).is_none_or(|session| session.timing_mode.is_none()) {
            let info = self.session_info(ctx);
            ctx.records.ensure_session(&info);
            ctx.records.add(Record::TimingMode { id: info.id, mode: TimingMode::default() });
        }
        let id = self.store(solve, ctx);
        self.smart.last = reconstruction.map(|solve| (id, Box::new(solve)));
        self.ask_for_cubes_solved(id, ctx);
    }

    /// A mat is often started by mistake, so its scramble stays. A smart cube has been turned, and gets the next.
    fn discard(&mut self, reason: Phrase, ctx: &mut Context) {
        if self.attempt.is_running() {
            ctx.notify(Tone::Warning, ctx.text.phrase(reason));
            if self.attempt.source == TimeSource::SmartCube {
                self.scrambles.go_to(self.scrambles.index() + 1);
            }
        }
        self.attempt.clock = AttemptClock::default();
        self.attempt.reset(None, ctx.now);
        self.smart = SmartSolve::default();
    }

    pub(super) fn enforce_outage_limit(&mut self, ctx: &mut Context) {
        if self.attempt.is_running()
            && self.smart.cut_off_at.is_some_and(|at| ctx.now >= at + MAX_OUTAGE)
        {
            self.discard(Phrase::DeviceSolveCutOff, ctx);
        }
    }
}
