//! A solve on a smart cube, from its scramble to its stored moves. If its time is in any doubt it is not stored, and the
//! user is told why.

use std::time::{Duration, Instant};

use super::TimerTab;
use crate::components::smart_cube::{
    GuideStatus, ScrambleGuide, TimedTurns, TimingError, TurnRecorder,
};
use crate::context::{Context, Tone};
use crate::cube::{Cube, Move, Sequence, Size};
use crate::device::{CubeEvent, CubeTurn, DeviceEvent, Loss};
use crate::method::hold::Hold;
use crate::method::sensed_turns;
use crate::method::splits::Reconstruction;
use crate::puzzle::Puzzle;
use crate::text::{Phrase, t};
use crate::timing::{
    AttemptClock, Id, Inspection, Record, Solve, TimeSource, TimedMoves, Timer, TimingMode,
};

/// A cube that is cut off for longer than this could have been solved and scrambled again meanwhile.
const MAX_OUTAGE: Duration = Duration::from_secs(10);
/// The scramble's last turn, made again within this time, was one motion that went too far. It starts no solve.
const OVERSHOOT_TIME: Duration = Duration::from_millis(600);

#[derive(Debug, Default)]
pub struct SmartSolve {
    /// `None` unless a smart cube times the session.
    pub guide: Option<ScrambleGuide>,
    pub recorder: TurnRecorder,
    /// The latest turn of the scramble and when it came, unless it completed a half turn.
    last_scramble_turn: Option<(Move, Instant)>,
    /// The cube was scrambled when it lost turns or was cut off.
    pub may_have_started: bool,
    /// The inspection before the solve that is under way.
    inspection: Option<Inspection>,
    /// The cube has made turns that will only come with its next one.
    is_delayed: bool,
    /// When the cube was cut off, during a solve.
    cut_off_at: Option<Instant>,
    /// The last solve, if its moves are known.
    pub last: Option<(Id, Box<Reconstruction>)>,
}

impl SmartSolve {
    pub fn begin(&mut self, inspection: Option<Inspection>) {
        *self = SmartSolve { guide: self.guide.take(), inspection, ..SmartSolve::default() };
    }

    pub fn has_lost_turns(&self) -> bool {
        self.is_delayed || self.recorder.has_gap()
    }
}

impl TimerTab {
    pub(super) fn is_scrambled(&self) -> bool {
        self.smart.guide.as_ref().is_some_and(|guide| guide.status() == GuideStatus::Done)
    }

    pub(super) fn handle_cube_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        let is_running = self.attempt.is_running();
        match event {
            DeviceEvent::Cube(CubeEvent::Turn(sensed)) => self.handle_turn(*sensed, ctx),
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
            DeviceEvent::Cube(CubeEvent::State(_))
                if std::mem::take(&mut self.smart.may_have_started) =>
            {
                self.follow_scramble(None, ctx);
                if !self.is_scrambled() {
                    ctx.notify(Tone::Warning, t!(ctx.text, SmartFirstTurnLost));
                    self.scrambles.go_to(self.scrambles.index() + 1);
                }
            }
            DeviceEvent::Cube(CubeEvent::Lost(loss)) if is_running => {
                self.smart.recorder.lose(loss)
            }
            DeviceEvent::Cube(CubeEvent::Delayed) => self.smart.is_delayed = true,
            DeviceEvent::Disconnected if is_running => {
                self.smart.recorder.lose(&Loss::latest(None));
                self.smart.cut_off_at = Some(ctx.now);
            }
            _ => {}
        }
    }

    fn handle_turn(&mut self, sensed: CubeTurn, ctx: &mut Context) {
        if !self.attempt.is_running() {
            let recent = self
                .smart
                .last_scramble_turn
                .take()
                .filter(|(_, at)| ctx.now < *at + OVERSHOOT_TIME);
            let is_repeated = recent.is_some_and(|(turn, _)| turn == sensed.turn);
            if !self.is_scrambled() || is_repeated || self.event().is_blindfolded {
                self.smart.last_scramble_turn = (!is_repeated).then_some((sensed.turn, ctx.now));
                return self.handle_scramble_turn(sensed.turn, ctx);
            }
            self.start_by_device(sensed.arrival.unwrap_or(ctx.now), ctx);
        }
        self.smart.is_delayed = false;
        self.smart.recorder.push(sensed);
        if ctx.smart_cube().is_some_and(|real| self.goal(ctx)(&real)) {
            self.finish_smart_solve(ctx);
        }
    }

    fn handle_scramble_turn(&mut self, turn: Move, ctx: &mut Context) {
        self.attempt.clock.inspection = None;
        self.take_scramble(ctx);
        self.follow_scramble(Some(turn), ctx);
        if self.is_scrambled() && !self.event().is_blindfolded && self.attempt.has_inspection(ctx) {
            self.prepare_attempt(ctx);
            self.attempt.clock = AttemptClock::inspecting(ctx.now);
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

    fn finish_smart_solve(&mut self, ctx: &mut Context) {
        let timed = match self.smart.recorder.timed() {
            Ok(timed) => timed,
            Err(TimingError::FirstTurn) => return self.discard(Phrase::SmartFirstTurnLost, ctx),
            Err(TimingError::LastTurn) => return self.discard(Phrase::SmartLastTurnLost, ctx),
            Err(TimingError::UnplacedLoss) => return self.discard(Phrase::SmartUnplacedLoss, ctx),
        };
        self.attempt.finish(ctx.now);
        self.attempt.clock.timer = Timer::Stopped(timed.time);
        // The first turn's packet may have come late, and only now is it known when the turn was made.
        if let Some(inspection) = self.smart.inspection {
            self.attempt.clock.penalty = inspection.penalty(timed.start);
        }
        ctx.notice = None;
        self.store_device_solve(Some(timed), ctx);
        if self.smart.recorder.has_gap() {
            ctx.notify(Tone::Warning, t!(ctx.text, SmartStoredWithoutMoves));
        }
    }

    pub(super) fn store_device_solve(&mut self, timed: Option<TimedTurns>, ctx: &mut Context) {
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

    pub(super) fn enforce_outage_limit(&mut self, ctx: &mut Context) {
        if self.attempt.is_running()
            && self.smart.cut_off_at.is_some_and(|at| ctx.now >= at + MAX_OUTAGE)
        {
            self.discard(Phrase::DeviceSolveCutOff, ctx);
        }
    }
}
