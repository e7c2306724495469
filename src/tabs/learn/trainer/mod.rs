//! The case trainer: it sets up one case after another and times each, on the virtual cube or on a real one.

mod commands;

use std::time::{Duration, Instant};

use super::scrambler::Scrambler;
use super::training_sets::{self, TrainingSet, drill_name, is_ticked};
use crate::components::attempt::{Attempt, AttemptState};
use crate::components::board::{Board, History};
use crate::components::coach::{self, Coach};
use crate::components::scroll::ListScroll;
use crate::context::input::RowIndex;
use crate::context::{Context, JobError};
use crate::cube::Cube;
use crate::cube::random::SeededRng;
use crate::event::Event;
use crate::method::SolvedPieces;
use crate::method::cases::Case;
use crate::method::drills::{Drill, Exercise};
use crate::puzzle::Moves;
use crate::tabs::KeyUse;
use crate::timing::{AttemptClock, Millis, PhaseCount, Record, TimeSource, TrainerAttempt};

pub use commands::TrainerCommand;

/// On the virtual cube, a longer recognition time means that the user was away, so it is not stored.
const MAX_RECOGNITION: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Trainer {
    pub set: TrainingSet,
    pub drills: Vec<Drill>,
    pub drill: Drill,
    pub board: Board,
    /// The attempt at `drill`. If it had help, it is stored as a failure.
    pub attempt: Attempt,
    /// The coach shows the answer for the cross, which has no algorithm.
    pub coach: Option<Coach>,
    pub last: Option<(Drill, TrainerAttempt)>,
    /// The selected row of the case list. `None` while the list is closed.
    pub list_row: Option<RowIndex>,
    pub list_scroll: ListScroll,
    scrambler: Scrambler,
    /// The phases of a case on a real cube. With two, a key press marks the end of recognition.
    real_phases: PhaseCount,
}

impl Trainer {
    /// `drills` must not be empty.
    pub fn new(
        set: TrainingSet,
        drills: Vec<Drill>,
        rng: &mut SeededRng,
        ctx: &mut Context,
    ) -> Trainer {
        let drill = training_sets::pick_drill(&active_drills(set, &drills, ctx), None, rng, ctx);
        let mut scrambler = Scrambler::new();
        scrambler.request(Exercise::Drill(drill), rng, ctx);
        let size = Exercise::Drill(drill).size();
        let mut attempt = Attempt::new(Event::speed(size), TimeSource::Virtual);
        attempt.reset(None, ctx.now);
        Trainer {
            set,
            drills,
            drill,
            board: Board::new(History::new(Cube::solved(size))),
            attempt,
            coach: None,
            last: None,
            list_row: None,
            list_scroll: ListScroll::default(),
            scrambler,
            real_phases: PhaseCount::TWO,
        }
    }

    pub fn scramble(&self) -> Option<&Moves> {
        self.scrambler.scramble.as_ref()
    }

    pub fn is_real(&self) -> bool {
        self.attempt.source != TimeSource::Virtual
    }

    /// The case that is selected in the list, or else the one being trained. `None` for the cross.
    pub fn case(&self) -> Option<Case> {
        match self.list_row.map_or(self.drill, |row| self.drills[row]) {
            Drill::Case(case) => Some(case),
            Drill::Cross => None,
        }
    }

    pub fn phases(&self) -> PhaseCount {
        if self.drill == Drill::Cross { PhaseCount::ONE } else { self.real_phases }
    }

    /// On a real cube the case is hidden until the timer starts, or there would be nothing to recognise.
    pub fn hides_case(&self) -> bool {
        let is_revealed = self.attempt.is_running() || self.attempt.was_helped;
        self.is_real() && self.drill != Drill::Cross && !is_revealed
    }

    /// Gives up timing recognition, because the case is no longer on screen.
    pub fn cancel_recognition(&mut self) {
        self.attempt.shown_at = None;
    }

    pub fn key_use(&self) -> KeyUse<'_> {
        match self.attempt.source {
            _ if self.list_row.is_some() => KeyUse::Commands,
            TimeSource::Virtual => KeyUse::Board(&self.board),
            TimeSource::Keys | TimeSource::Typed => KeyUse::Stopwatch(&self.attempt),
        }
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let tick = self.attempt.clock.next_change(ctx.now);
        self.board.next_frame(ctx).into_iter().chain(tick).min().filter(|_| self.list_row.is_none())
    }

    /// Collects the scramble and updates the coach. Fails if the scramble could not be made.
    pub fn after_input(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        if self.scrambler.apply_if_ready(&mut self.board, ctx)? && !self.is_real() {
            self.attempt.clock = AttemptClock::default();
            self.attempt.shown_at = self.list_row.is_none().then_some(ctx.now);
        }
        coach::follow_or_close(&mut self.coach, self.board.history(), ctx);
        Ok(())
    }

    /// Stores a failure if the user has begun the case or has seen its answer.
    pub fn abandon(&mut self, ctx: &mut Context) {
        let is_begun = !self.scrambler.is_waiting() && !self.board.history().all_moves().is_empty();
        if is_begun || self.attempt.was_helped {
            self.record(ctx);
        }
    }

    fn is_done(&self, ctx: &Context) -> bool {
        let cube = self.board.cube();
        match self.drill {
            Drill::Cross => SolvedPieces::new(cube).cross_edges(ctx.white_face()) == 4,
            Drill::Case(case) => case.set.goal.is_reached_on(ctx.white_face(), cube),
        }
    }

    fn record(&mut self, ctx: &mut Context) {
        let attempt = &self.attempt;
        let recognition =
            attempt.recognition_time().filter(|&time| self.is_real() || time <= MAX_RECOGNITION);
        // A real cube's clock runs during recognition too, while the virtual cube's starts with the first turn.
        let timed_recognition = recognition.filter(|_| self.is_real()).unwrap_or_default();
        let execution = attempt.elapsed(ctx.now).saturating_sub(timed_recognition);
        let stored = TrainerAttempt {
            moves: None,
            id: ctx.records.new_id(),
            case: drill_name(self.drill),
            ms: execution.as_millis() as Millis,
            recognition: recognition.map(|time| time.as_millis() as Millis),
            failed: attempt.state() != AttemptState::Solved || attempt.was_helped,
        };
        ctx.records.add(Record::TrainerAttempt(stored.clone()));
        self.last = Some((self.drill, stored));
    }

    fn next_case(&mut self, rng: &mut SeededRng, ctx: &mut Context) {
        let last = self.last.as_ref().map(|(drill, _)| *drill);
        let candidates = active_drills(self.set, &self.drills, ctx);
        self.train(training_sets::pick_drill(&candidates, last, rng, ctx), rng, ctx);
    }

    fn train(&mut self, drill: Drill, rng: &mut SeededRng, ctx: &mut Context) {
        self.drill = drill;
        self.attempt.reset(None, ctx.now);
        self.coach = None;
        self.list_row = None;
        self.scrambler.request(Exercise::Drill(drill), rng, ctx);
    }
}

/// The ticked drills, or all of them if none is ticked. Ticks do not apply to the cases that a review picked.
fn active_drills(set: TrainingSet, drills: &[Drill], ctx: &Context) -> Vec<Drill> {
    let ticked: Vec<_> = drills.iter().copied().filter(|&drill| is_ticked(drill, ctx)).collect();
    if ticked.is_empty() || set == TrainingSet::FromReview { drills.to_vec() } else { ticked }
}
