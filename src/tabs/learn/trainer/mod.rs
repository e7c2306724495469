//! Drilling cases, on the virtual cube or on a real one.

mod commands;

use std::time::{Duration, Instant};

use super::scrambler::Dealer;
use super::training_sets::{self, Set, is_ticked, name};
use crate::components::attempt::StopwatchCommand;
use crate::components::attempt::{Attempt, AttemptStage};
use crate::components::board::{Board, BoardCommand, Change, History};
use crate::components::coach::{self, Coach, CoachCommand, Course, Help};
use crate::components::scroll::Window;
use crate::context::input::Row;
use crate::context::{AppCommand, Context, JobError, Tone, WorkerId};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Sequence};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::drills::{Drill, Exercise};
use crate::method::{Method, MethodStage, SolvedPieces};
use crate::puzzle::Moves;
use crate::settings::Switch;
use crate::tabs::KeyUse;
use crate::text::t;
use crate::timing::{
    AttemptClock, Millis, PhaseCount, Record, SolveDatabase, TimeSource, TrainerAttempt,
};

/// After this long, the user was away and not looking at the case.
const LONGEST_LOOK: Duration = Duration::from_secs(30);

const CROSS: Course =
    Course { method: Method::Cfop, until: Some(MethodStage::Cross), help: Help::Show };

#[derive(Debug)]
pub struct Trainer {
    pub set: Set,
    pub drills: Vec<Drill>,
    pub drill: Drill,
    pub board: Board,
    /// On a real cube, the board shows the case only once the clock runs. A try that was helped is a failure.
    pub attempt: Attempt,
    /// It shows the answer for the cross, which has no algorithm.
    pub coach: Option<Coach>,
    pub last: Option<(Drill, TrainerAttempt)>,
    /// While the list of cases is open, the row selected in it.
    pub browsing: Option<Row>,
    pub window: Window,
    dealer: Dealer,
    /// For a case on a real cube: two, where a key marks the end of recognition.
    real_phases: PhaseCount,
}

#[derive(Clone, Debug)]
pub enum TrainerCommand {
    Board(BoardCommand),
    Stopwatch(StopwatchCommand),
    Skip,
    Reveal,
    Coaching(CoachCommand),
    /// The coach goes on from a wrong move.
    Replan,
    RealCube(Switch),
    Phases(PhaseCount),
    Browse(Row),
    Tick(Vec<Drill>, Switch),
    CloseList,
    Train(Drill),
    /// `None` goes back to the standard one.
    Algorithm(Case, Option<Sequence>),
    App(AppCommand),
}

impl Trainer {
    /// There must be some drills.
    pub fn new(set: Set, drills: Vec<Drill>, rng: &mut SeededRng, ctx: &mut Context) -> Trainer {
        let book = &ctx.records.database;
        let drill = training_sets::draw(&in_play(set, &drills, book), None, rng, book);
        let mut dealer = Dealer::new();
        dealer.order(Exercise::Drill(drill), rng, ctx);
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
            browsing: None,
            window: Window::default(),
            dealer,
            real_phases: PhaseCount::TWO,
        }
    }

    pub fn scramble(&self) -> Option<&Moves> {
        self.dealer.scramble.as_ref()
    }

    pub fn is_real(&self) -> bool {
        self.attempt.source != TimeSource::Virtual
    }

    /// The case that the diagram shows.
    pub fn case(&self) -> Option<Case> {
        match self.browsing.map_or(self.drill, |row| self.drills[row]) {
            Drill::Case(case) => Some(case),
            Drill::Cross => None,
        }
    }

    pub fn phases(&self) -> PhaseCount {
        if self.drill == Drill::Cross { PhaseCount::ONE } else { self.real_phases }
    }

    /// A real cube is scrambled without seeing the case, or there would be nothing to recognise.
    pub fn hides_case(&self) -> bool {
        self.is_real()
            && self.drill != Drill::Cross
            && !self.attempt.is_running()
            && !self.attempt.was_helped
    }

    pub fn look_away(&mut self) {
        self.attempt.shown_at = None;
    }

    pub fn key_use(&self) -> KeyUse<'_> {
        match self.attempt.source {
            _ if self.browsing.is_some() => KeyUse::Commands,
            TimeSource::Virtual => KeyUse::Board(&self.board),
            TimeSource::Keys | TimeSource::Typed => KeyUse::Stopwatch(&self.attempt),
        }
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let tick = self.attempt.clock.next_change(ctx.now);
        self.board.next_frame(ctx).into_iter().chain(tick).min().filter(|_| self.browsing.is_none())
    }

    /// Fails if the scramble could not be made.
    pub fn follow_up(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        if self.dealer.deal(&mut self.board, ctx)? && !self.is_real() {
            self.attempt.clock = AttemptClock::default();
            self.attempt.shown_at = self.browsing.is_none().then_some(ctx.now);
        }
        coach::follow_or_leave(&mut self.coach, self.board.history(), ctx);
        Ok(())
    }
}

impl Trainer {
    pub fn run(&mut self, command: TrainerCommand, rng: &mut SeededRng, ctx: &mut Context) {
        match command {
            TrainerCommand::Board(command) => self.run_on_board(command, rng, ctx),
            TrainerCommand::Stopwatch(command) => {
                if self.attempt.run_stopwatch(command, self.phases(), ctx) {
                    self.record(ctx);
                    self.next_case(rng, ctx);
                }
            }
            TrainerCommand::Skip => {
                self.abandon(ctx);
                self.next_case(rng, ctx);
            }
            TrainerCommand::Reveal => {
                self.attempt.mark_helped();
                // The answer is for the case as it was set.
                self.board.run(BoardCommand::UndoAll, Duration::ZERO, ctx);
                self.coach = self.case().is_none().then(|| Coach::new(CROSS, WorkerId::LearnCoach));
            }
            TrainerCommand::Coaching(command) => {
                if let Some(command) = self.coach.as_mut().and_then(|coach| coach.run(command)) {
                    self.run(TrainerCommand::Board(command), rng, ctx);
                }
            }
            TrainerCommand::Replan => self.coach = Some(Coach::new(CROSS, WorkerId::LearnCoach)),
            TrainerCommand::RealCube(switch) => {
                self.abandon(ctx);
                let source = if switch.is_on() { TimeSource::Keys } else { TimeSource::Virtual };
                self.attempt = Attempt::new(self.attempt.event, source);
                self.next_case(rng, ctx);
            }
            TrainerCommand::Phases(phases) => {
                self.real_phases = phases;
                ctx.notify(Tone::Plain, t!(ctx.text, TimedByKeys, phases = phases.get()));
            }
            TrainerCommand::Browse(row) => {
                self.browsing = Some(row);
                self.look_away();
            }
            TrainerCommand::Tick(drills, switch) => {
                let changed = drills
                    .into_iter()
                    .filter(|&drill| is_ticked(drill, &ctx.records.database) != switch.is_on());
                let records = changed
                    .map(|drill| Record::Ticked { case: name(drill), ticked: switch.is_on() })
                    .collect();
                ctx.records.add_all(records);
            }
            TrainerCommand::CloseList => {
                self.browsing = None;
                if !in_play(self.set, &self.drills, &ctx.records.database).contains(&self.drill) {
                    self.run(TrainerCommand::Skip, rng, ctx);
                }
            }
            TrainerCommand::Train(drill) => {
                self.abandon(ctx);
                self.train(drill, rng, ctx);
            }
            TrainerCommand::Algorithm(case, own) => {
                let moves = own.unwrap_or_default().to_string();
                ctx.records.add(Record::Algorithm { case: case.to_string(), moves });
                let all = ctx.records.own_algorithms();
                ctx.notify(Tone::Good, format!("{case}: {}", case.algorithm(&all)));
            }
            TrainerCommand::App(command) => ctx.send_to_app(command),
        }
    }

    /// Leaving a case that was begun, or whose answer was seen, is a failure.
    pub fn abandon(&mut self, ctx: &mut Context) {
        let is_begun = !self.dealer.is_waiting() && !self.board.history().played().is_empty();
        if is_begun || self.attempt.was_helped {
            self.record(ctx);
        }
    }

    fn run_on_board(&mut self, command: BoardCommand, rng: &mut SeededRng, ctx: &mut Context) {
        let change = self.board.run(command, Duration::ZERO, ctx);
        if let (Change::Turned(manner), TimeSource::Virtual) = (change, self.attempt.source) {
            self.attempt.note_turn(manner, ctx.now);
        }
        if !self.dealer.is_waiting() && self.is_done(ctx) {
            self.attempt.finish(ctx.now);
            self.record(ctx);
            self.next_case(rng, ctx);
        }
    }

    fn is_done(&self, ctx: &Context) -> bool {
        let cube = self.board.cube();
        match self.drill {
            Drill::Cross => SolvedPieces::new(cube).cross_edges(ctx.white()) == 4,
            Drill::Case(case) => case.set.goal.is_reached_on(ctx.white(), cube),
        }
    }

    fn record(&mut self, ctx: &mut Context) {
        let attempt = &self.attempt;
        let recognition =
            attempt.recognition().filter(|look| self.is_real() || *look <= LONGEST_LOOK);
        // A real cube's clock runs during recognition too, while the virtual cube's starts with the first turn.
        let timed_recognition = recognition.filter(|_| self.is_real()).unwrap_or_default();
        let turning = attempt.elapsed(ctx.now).saturating_sub(timed_recognition);
        let rep = TrainerAttempt {
            id: ctx.records.new_id(),
            case: name(self.drill),
            ms: turning.as_millis() as Millis,
            recognition: recognition.map(|look| look.as_millis() as Millis),
            failed: attempt.stage() != AttemptStage::Solved || attempt.was_helped,
        };
        ctx.records.add(Record::TrainerAttempt(rep.clone()));
        self.last = Some((self.drill, rep));
    }

    fn next_case(&mut self, rng: &mut SeededRng, ctx: &mut Context) {
        let last = self.last.as_ref().map(|(drill, _)| *drill);
        let book = &ctx.records.database;
        self.train(
            training_sets::draw(&in_play(self.set, &self.drills, book), last, rng, book),
            rng,
            ctx,
        );
    }

    fn train(&mut self, drill: Drill, rng: &mut SeededRng, ctx: &mut Context) {
        self.drill = drill;
        self.attempt.reset(None, ctx.now);
        self.coach = None;
        self.browsing = None;
        self.dealer.order(Exercise::Drill(drill), rng, ctx);
    }
}

/// Those that are ticked, or all if none is. What a review has picked is drilled whole.
fn in_play(set: Set, drills: &[Drill], book: &SolveDatabase) -> Vec<Drill> {
    let ticked: Vec<Drill> =
        drills.iter().copied().filter(|&drill| is_ticked(drill, book)).collect();
    if ticked.is_empty() || set == Set::Reviewed { drills.to_vec() } else { ticked }
}
