//! A time attack: every case of a set once, in random order, on one running clock.
//!
//! On the virtual cube, each case appears as the one before is solved. A real cube is not scrambled between cases: the
//! user performs each algorithm in turn, and presses a key after it. A smart cube turns the virtual one, so it needs no key.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::scrambler::ignore_turns;
use super::training_sets::{TrainingSet, goal_of};
use crate::components::attempt::{Attempt, AttemptState, Readiness, StopwatchCommand};
use crate::components::board::{Board, BoardCommand, History};
use crate::components::smart_cube::{Mirror, drill_hold};
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{Context, Tone};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Move, Size};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::cube3;
use crate::method::drills;
use crate::settings::Switch;
use crate::tabs::KeyUse;
use crate::text::{Phrase, t};
use crate::timing::{Millis, PhaseCount, Record, TimeSource, TrainerAttempt, UnixTime};

#[derive(Debug)]
pub struct TimeAttack {
    pub set: TrainingSet,
    /// In the order in which they come. There are at least two.
    pub cases: Vec<Case>,
    /// The time of each case that is done.
    pub splits: Vec<Millis>,
    pub attempt: Attempt,
    pub board: Board,
    mirror: Mirror,
    /// The fastest earlier attack on these cases, on this kind of cube.
    pub best: Option<TrainerAttempt>,
    /// The date and the time of each of those earlier attacks, newest first.
    pub earlier: Vec<(UnixTime, Millis)>,
}

#[derive(Clone, Debug)]
pub enum AttackCommand {
    Board(BoardCommand),
    Stopwatch(StopwatchCommand),
    /// Starts the clock on the virtual cube, and shows the first case.
    Start,
    /// Gets ready for a new attack. One that is under way is dropped.
    Reset(TimeSource),
}

impl TimeAttack {
    pub fn new(
        set: TrainingSet,
        mut cases: Vec<Case>,
        source: TimeSource,
        rng: &mut SeededRng,
        ctx: &Context,
    ) -> TimeAttack {
        let source = match source {
            _ if ctx.has_smart_cube() && cases[0].set.size == Size::THREE => TimeSource::SmartCube,
            TimeSource::SmartCube => TimeSource::Virtual,
            chosen => chosen,
        };
        let names: Vec<String> = cases.iter().map(Case::to_string).sorted().collect();
        let earlier = ctx.records.database.trainer_attempts(stored_name(source)).iter();
        let alike =
            earlier.filter(|attack| attack.splits.iter().map(|(case, _)| case).sorted().eq(&names));
        let best = alike.clone().min_by_key(|attack| attack.ms).cloned();
        let earlier =
            alike.filter_map(|attack| Some((attack.date?, attack.ms))).sorted().rev().collect();
        rng.shuffle(&mut cases);
        let size = cases[0].set.size;
        let mut attempt = Attempt::new(Event::speed(size), source);
        attempt.reset(None, ctx.now);
        let board =
            Board::new(History::new(Cube::solved(size).after(&cube3::turn_down(ctx.white_face()))));
        TimeAttack {
            set,
            cases,
            splits: Vec::new(),
            attempt,
            board,
            mirror: Mirror::default(),
            best,
            earlier,
        }
    }

    pub fn is_real(&self) -> bool {
        self.attempt.source == TimeSource::Keys
    }

    pub fn is_finished(&self) -> bool {
        self.splits.len() == self.cases.len()
    }

    /// The case to solve now. It is not shown before the clock runs.
    pub fn case(&self, ctx: &Context) -> Option<Case> {
        self.cases
            .get(self.splits.len())
            .copied()
            .filter(|_| self.attempt.is_running() && !self.attempt.looks_armed(ctx))
    }

    /// The case's time in the best attack.
    pub fn best_split(&self, case: Case) -> Option<Millis> {
        let name = case.to_string();
        self.best.as_ref()?.splits.iter().find(|(other, _)| *other == name).map(|(_, ms)| *ms)
    }

    pub fn key_use(&self) -> KeyUse<'_> {
        match self.is_real() {
            _ if self.is_finished() => KeyUse::Commands,
            true => KeyUse::Stopwatch(&self.attempt),
            false => KeyUse::Board(&self.board),
        }
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        self.board.next_frame(ctx).into_iter().chain(self.attempt.next_change(ctx)).min()
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, AttackCommand> {
        let mut bindings = ctx.bindings();
        let reset = AttackCommand::Reset(self.attempt.source);
        if self.attempt.is_running() && !self.attempt.is_armed() {
            bindings.action(Action::Cancel, reset.clone()).label(Phrase::FooterGiveUp);
        }
        if self.is_finished() {
            bindings.action(Action::Primary, reset.clone()).label(Phrase::FooterNewAttack);
        } else if self.is_real() {
            let mut stopwatch =
                self.attempt.stopwatch_bindings(Readiness::Start, PhaseCount::ONE, ctx);
            if self.splits.len() + 1 < self.cases.len() {
                stopwatch = stopwatch.relabelled(Phrase::FooterStop, Phrase::FooterNextCase);
            }
            bindings.include(stopwatch, AttackCommand::Stopwatch);
        } else if self.attempt.is_running() {
            return self.board.bindings_with(bindings, AttackCommand::Board, ctx);
        } else {
            bindings.action(Action::Primary, AttackCommand::Start).label(Phrase::FooterStart);
        }
        if self.is_smart() {
            bindings.action(Action::TimeAttack, reset);
        } else if !self.attempt.is_stopwatch_busy() {
            bindings.action(Action::TimeAttack, reset);
            let source = |switch: Switch| {
                if switch.is_on() { TimeSource::Keys } else { TimeSource::Virtual }
            };
            bindings
                .choice(Action::Stopwatch, self.is_real().into(), move |switch| {
                    AttackCommand::Reset(source(switch))
                })
                .label(if self.is_real() { Phrase::FooterVirtual } else { Phrase::FooterReal })
                .about(Phrase::BindingRealCube)
                .rank(FooterRank::Common);
        }
        if !self.is_real() {
            ignore_turns(&mut bindings);
        }
        bindings
    }

    pub fn run(&mut self, command: AttackCommand, rng: &mut SeededRng, ctx: &mut Context) {
        match command {
            AttackCommand::Reset(source) => {
                *self = TimeAttack::new(self.set, self.cases.clone(), source, rng, ctx)
            }
            AttackCommand::Start => {
                self.attempt.start(ctx.now);
                self.show_case(rng, ctx);
            }
            AttackCommand::Stopwatch(command) => {
                if self.attempt.run_stopwatch(command, PhaseCount::ONE, ctx)
                    && self.attempt.state() == AttemptState::Solved
                {
                    self.end_case(rng, ctx);
                }
            }
            AttackCommand::Board(command) => {
                self.board.run(command, Duration::ZERO, ctx);
                let is_done = |case| {
                    goal_of(case, self.set).is_reached_on(ctx.white_face(), self.board.cube())
                };
                if self.board.can_finish() && self.case(ctx).is_some_and(is_done) {
                    self.board.commit_solving_line(ctx.now);
                    self.attempt.finish(ctx.now);
                    self.end_case(rng, ctx);
                }
            }
        }
    }

    fn show_case(&mut self, rng: &mut SeededRng, ctx: &Context) {
        if let Some(case) = self.case(ctx).filter(|_| !self.is_real()) {
            let cube = drills::case_cube(case, ctx.white_face(), rng);
            self.board.replace(History::new(if self.is_smart() {
                drill_hold(ctx).recolour(&cube)
            } else {
                cube
            }));
        }
    }

    pub fn is_smart(&self) -> bool {
        self.attempt.source == TimeSource::SmartCube
    }

    /// A smart cube's turns solve the case on screen. Before the attack, one switches it to that cube.
    pub fn on_turn(&mut self, turn: Move, rng: &mut SeededRng, ctx: &mut Context) {
        if self.is_smart() && self.attempt.is_running() {
            let command = self.mirror.command(turn, self.board.cube(), &[]);
            self.run(AttackCommand::Board(command), rng, ctx);
        } else if !self.is_smart() && self.attempt.state() == AttemptState::Ready {
            self.run(AttackCommand::Reset(self.attempt.source), rng, ctx);
        }
    }

    pub fn on_turns_lost(&mut self, rng: &mut SeededRng, ctx: &mut Context) {
        if self.is_smart() && !self.is_finished() {
            if self.attempt.is_running() {
                ctx.notify(Tone::Warning, t!(ctx.text, SmartDrillRestarted));
            }
            self.run(AttackCommand::Reset(self.attempt.source), rng, ctx);
        }
    }

    /// Call this when the clock has been stopped for a case. It runs on if there is another.
    fn end_case(&mut self, rng: &mut SeededRng, ctx: &mut Context) {
        let total = self.attempt.elapsed(ctx.now).as_millis() as Millis;
        self.splits.push(total - self.splits.iter().sum::<Millis>());
        if !self.is_finished() {
            self.attempt.start_from(total, ctx.now);
            return self.show_case(rng, ctx);
        }
        // The hand that stopped the clock may still be turning, or pressing keys.
        ctx.debounce.start(ctx.now);
        let attack = TrainerAttempt {
            ms: total,
            date: Some(ctx.records.date),
            splits: self
                .cases
                .iter()
                .map(Case::to_string)
                .zip(self.splits.iter().copied())
                .collect(),
            ..TrainerAttempt::new(ctx.records.new_id(), stored_name(self.attempt.source).into())
        };
        ctx.records.add(Record::TrainerAttempt(attack));
        if self.best.as_ref().is_some_and(|best| total < best.ms) {
            ctx.notify(Tone::Good, t!(ctx.text, AttackNewBest));
        }
    }
}

/// An attack is stored like a case in the trainer. Each kind of cube has its own.
fn stored_name(source: TimeSource) -> &'static str {
    match source {
        TimeSource::Virtual => "attack virtual",
        TimeSource::SmartCube => "attack smart",
        TimeSource::Keys | TimeSource::Typed | TimeSource::Mat => "attack real",
    }
}
