//! The trainer's commands: which keys give each one, and what it does.

use std::time::Duration;

use super::algorithm_search::AlgorithmSearch;
use super::teaching::Phase;
use super::{Trainer, active_drills};
use crate::components::attempt::{Attempt, Readiness, StopwatchCommand};
use crate::components::board::{BoardChange, BoardCommand, Tempo};
use crate::components::coach::{Coach, CoachCommand, CoachOptions, CubeKind, HelpLevel};
use crate::components::{display, list, setup};
use crate::context::input::{Action, Argument, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::context::{AppCommand, Context, ParseResult, Rejection, Tone, WorkerId};
use crate::cube::Sequence;
use crate::cube::random::SeededRng;
use crate::method::cases::Case;
use crate::method::drills::Drill;
use crate::method::find::LayerSet;
use crate::method::{Method, MethodStage};
use crate::settings::{Key, Switch};
use crate::tabs::learn::scrambler::ignore_turns;
use crate::tabs::learn::training_sets::{TrainingSet, drill_name, is_ticked};
use crate::text::{Phrase, t};
use crate::timing::{PhaseCount, Record, TimeSource};

const CROSS: CoachOptions = CoachOptions {
    method: Method::Cfop,
    last_stage: Some(MethodStage::Cross),
    help: HelpLevel::Show,
    was_helped: false,
    cube_kind: CubeKind::Virtual,
};

#[derive(Clone, Debug)]
pub enum TrainerCommand {
    Board(BoardCommand),
    Stopwatch(StopwatchCommand),
    Skip,
    /// Goes on from the result of a case that has been shown.
    Next,
    /// Shows the answer, which makes a test a failure.
    Reveal,
    Coach(CoachCommand),
    /// Has the coach plan a new cross from the position after a wrong move.
    Replan,
    RealCube(Switch),
    Phases(PhaseCount),
    /// Opens the case list, or selects a row in it.
    SelectRow(RowIndex),
    Tick(Vec<Drill>, Switch),
    CloseList,
    Train(Drill),
    /// Sets the user's own algorithm for a case. `None` restores the standard one.
    Algorithm(Case, Option<Sequence>),
    /// Searches for algorithms in these layers, or else in the usual ones.
    Find(Case, Option<LayerSet>),
    SelectFound(RowIndex),
    CloseSearch,
    App(AppCommand),
}

type TrainerBindings<'a> = Bindings<'a, TrainerCommand>;

impl Trainer {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> TrainerBindings<'a> {
        if let Some(search) = &self.search {
            return self.search_bindings(search, ctx);
        } else if let Some(row) = self.list_row {
            return self.list_bindings(row, ctx);
        }
        let is_ready = !self.scrambler.is_waiting();
        let mut bindings = ctx.bindings();
        if self.phase == Phase::Result {
            let next = bindings.action(Action::Primary, TrainerCommand::Next);
            next.label(Phrase::FooterContinueLesson).about(Phrase::BindingNextPart);
            bindings.action(Action::Redo, TrainerCommand::Next).about(Phrase::BindingNextPart);
            bindings.key(Key::Enter, TrainerCommand::Next);
            bindings.include(display::bindings(ctx), |command| {
                TrainerCommand::Board(BoardCommand::Display(command))
            });
            return bindings;
        }
        if !self.is_real() {
            self.bind_case(&mut bindings, ctx);
            if is_ready {
                return self.board.bindings_with(bindings, TrainerCommand::Board, ctx);
            }
            ignore_turns(&mut bindings);
            return bindings;
        }
        let readiness = if is_ready { Readiness::Start } else { Readiness::NoScramble };
        let stopwatch = self.attempt.stopwatch_bindings(readiness, self.phases(), ctx);
        bindings.include(stopwatch, TrainerCommand::Stopwatch);
        if !self.attempt.is_stopwatch_busy() {
            self.bind_case(&mut bindings, ctx);
            let parse_phases = |count: &Argument| match count {
                "1" => Ok(TrainerCommand::Phases(PhaseCount::ONE)),
                "2" => Ok(TrainerCommand::Phases(PhaseCount::TWO)),
                _ => Err(ctx.rejection(Phrase::TrainerBadPhases)),
            };
            bindings.with_argument(Action::Phases, parse_phases).about(Phrase::TrainerBadPhases);
            bindings.include(self.board.read_only_bindings(ctx), TrainerCommand::Board);
            let keys = display::key_mode_bindings(ctx).unlabelled();
            bindings.include(keys, |command| TrainerCommand::Board(BoardCommand::Display(command)));
        }
        bindings
    }

    fn bind_case<'a>(&'a self, bindings: &mut TrainerBindings<'a>, ctx: &'a Context) {
        let is_ready = !self.scrambler.is_waiting();
        if self.phase == Phase::Recognise {
            let teach = bindings.action(Action::Primary, TrainerCommand::Reveal);
            teach.label(Phrase::FooterTeach).about(Phrase::BindingAnswer).only_if(is_ready);
        }
        let next_move =
            self.answer.as_ref().filter(|_| self.shows_answer()).and_then(|a| a.next_move());
        if let Some(turn) = next_move.filter(|_| !self.is_real()) {
            let play = TrainerCommand::Board(BoardCommand::Play(
                [turn].into_iter().collect(),
                Tempo::Lesson,
            ));
            bindings
                .action(Action::Redo, play.clone())
                .label(Phrase::FooterPlayMove)
                .about(Phrase::BindingPlayMove);
            if self.phase == Phase::Moves {
                bindings.action(Action::Primary, play).about(Phrase::BindingPlayMove);
            }
        }
        // In the courses Space means "go on", so it must not throw away a lesson here.
        let skip = bindings.action(Action::Primary, TrainerCommand::Skip);
        skip.label(Phrase::FooterSkip)
            .about(Phrase::BindingSkipCase)
            .only_if(is_ready && self.phase == Phase::Test);
        let skip = bindings.action(Action::Scramble, TrainerCommand::Skip);
        skip.about(Phrase::BindingSkipCase).only_if(is_ready);
        if let Some(coach) = &self.coach {
            bindings.include(coach.bindings(ctx), TrainerCommand::Coach);
            if coach.is_off_track() {
                bindings
                    .action(Action::Coach, TrainerCommand::Replan)
                    .label(Phrase::FooterContinue);
            }
        }
        // Asking for the answer again undoes the moves made since, so it needs some moves to have an effect.
        let has_effect = is_ready && (!self.shows_answer() || self.board.history().can_undo());
        for action in [Action::Hint, Action::Solve, Action::Coach] {
            let reveal = bindings.with_argument(action, |_| Ok(TrainerCommand::Reveal));
            reveal.about(Phrase::BindingAnswer).only_if(has_effect);
            if action == Action::Hint && (self.phase != Phase::Recognise || self.is_real()) {
                reveal.label(Phrase::FooterShowAnswer);
            }
        }
        let row = self.drills.iter().position(|&drill| drill == self.drill).unwrap_or(0);
        bindings
            .action(Action::Cases, TrainerCommand::SelectRow(row))
            .label(Phrase::FooterCases)
            .rank(FooterRank::Common);
        bindings
            .choice(Action::Stopwatch, self.is_real().into(), TrainerCommand::RealCube)
            .label(if self.is_real() { Phrase::FooterVirtual } else { Phrase::FooterReal })
            .about(Phrase::BindingRealCube)
            .rank(FooterRank::Common);
        bindings.with_argument(Action::Algorithm, |argument| self.parse_algorithm(argument, ctx));
        bindings.with_argument(Action::Find, |layers| self.parse_find(layers, ctx));
        let scramble = || self.scramble().map(ToString::to_string);
        bindings.include(setup::scramble_text_bindings(scramble, ctx), TrainerCommand::App);
    }

    fn list_bindings<'a>(&'a self, row: RowIndex, ctx: &'a Context) -> TrainerBindings<'a> {
        let drills = &self.drills;
        let mut bindings = ctx.bindings();
        if self.set != TrainingSet::FromReview && drills.len() > 1 {
            let toggled = Switch::from(!is_ticked(drills[row], ctx));
            let toggle = TrainerCommand::Tick(vec![drills[row]], toggled);
            let primary = bindings.action(Action::Primary, toggle.clone());
            primary.label(Phrase::FooterTick).about(Phrase::ActionTick);
            bindings.action(Action::Tick, toggle);
            let (all, label) = if drills.iter().any(|&drill| is_ticked(drill, ctx)) {
                (Switch::Off, Phrase::FooterTickNone)
            } else {
                (Switch::On, Phrase::FooterTickAll)
            };
            let tick_all = TrainerCommand::Tick(drills.clone(), all);
            bindings.action(Action::TickAll, tick_all).label(label).rank(FooterRank::Common);
        }
        bindings.click_on(ClickTarget::Row(row), TrainerCommand::Train(drills[row]));
        let select = list::bindings(row, drills.len(), FooterRank::Main, ctx);
        bindings.include(select, TrainerCommand::SelectRow);
        bindings.action(Action::Open, TrainerCommand::Train(drills[row])).label(Phrase::FooterOpen);
        bindings
            .with_argument(Action::Find, |layers| self.parse_find(layers, ctx))
            .label(Phrase::FooterFind);
        bindings
            .with_argument(Action::Algorithm, |argument| self.parse_algorithm(argument, ctx))
            .label(Phrase::FooterOwnAlgorithm)
            .rank(FooterRank::Common);
        bindings.action(Action::Cancel, TrainerCommand::CloseList).label(Phrase::FooterBack);
        bindings.action(Action::Cases, TrainerCommand::CloseList);
        bindings
    }

    fn search_bindings<'a>(
        &'a self,
        search: &'a AlgorithmSearch,
        ctx: &'a Context,
    ) -> TrainerBindings<'a> {
        let mut bindings = ctx.bindings();
        let choose = TrainerCommand::Algorithm(
            search.case,
            Some(search.rows[search.selected].moves.clone()),
        );
        bindings.click_on(ClickTarget::Row(search.selected), choose.clone());
        let select = list::bindings(search.selected, search.rows.len(), FooterRank::Main, ctx);
        bindings.include(select, TrainerCommand::SelectFound);
        bindings
            .action(Action::Open, choose)
            .label(Phrase::FooterUseAlgorithm)
            .about(Phrase::BindingUseAlgorithm);
        bindings.with_argument(Action::Find, |layers| self.parse_find(layers, ctx));
        bindings.with_argument(Action::Algorithm, |argument| self.parse_algorithm(argument, ctx));
        bindings.action(Action::Cancel, TrainerCommand::CloseSearch).label(Phrase::FooterBack);
        bindings
    }

    fn parse_find(&self, layers: &Argument, ctx: &Context) -> ParseResult<TrainerCommand> {
        let case = self.case().ok_or_else(|| ctx.rejection(Phrase::OnlyInTrainer))?;
        let parse = || ctx.text.parse_layers(layers, case.set.size).map_err(Rejection::Reason);
        Ok(TrainerCommand::Find(case, (!layers.is_empty()).then(parse).transpose()?))
    }

    fn parse_algorithm(&self, argument: &Argument, ctx: &Context) -> ParseResult<TrainerCommand> {
        let case = self.case().ok_or_else(|| ctx.rejection(Phrase::OnlyInTrainer))?;
        if argument.is_empty() {
            return Ok(TrainerCommand::Algorithm(case, None));
        }
        let given = Sequence::parse(argument, case.set.size)
            .map_err(|error| ctx.notation_rejection(&error, case.set.size.into()))?;
        let checked = case.check_algorithm(&given).ok_or_else(|| {
            Rejection::Reason(t!(ctx.text, AlgorithmRejected, case = case.to_string()))
        })?;
        Ok(TrainerCommand::Algorithm(case, Some(checked)))
    }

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
            TrainerCommand::Next => self.next_case(rng, ctx),
            TrainerCommand::Reveal => {
                match self.phase {
                    Phase::Test => self.attempt.mark_helped(),
                    Phase::Recognise | Phase::Moves | Phase::Result | Phase::Names => {
                        self.phase = Phase::Moves
                    }
                }
                // The answer starts from the scrambled position, so the user's moves are undone.
                self.board.run(BoardCommand::GoTo(0), Duration::ZERO, ctx);
                self.coach = self.case().is_none().then(|| Coach::new(CROSS, WorkerId::LearnCoach));
            }
            TrainerCommand::Coach(command) => {
                if let Some(command) = self.coach.as_mut().and_then(|coach| coach.run(command, ctx))
                {
                    self.run_on_board(command, rng, ctx);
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
            TrainerCommand::SelectRow(row) => {
                self.list_row = Some(row);
                self.cancel_recognition();
            }
            TrainerCommand::Tick(drills, switch) => {
                let ticked = switch.is_on();
                let changed = drills.into_iter().filter(|&drill| is_ticked(drill, ctx) != ticked);
                let to_record = |drill| Record::Ticked { case: drill_name(drill), ticked };
                let records = changed.map(to_record).collect();
                ctx.records.add_all(records);
            }
            TrainerCommand::CloseList => {
                self.list_row = None;
                if !active_drills(self.set, &self.drills, ctx).contains(&self.drill) {
                    self.run(TrainerCommand::Skip, rng, ctx);
                }
            }
            TrainerCommand::Train(drill) => {
                self.abandon(ctx);
                self.train(drill, rng, ctx);
            }
            TrainerCommand::Algorithm(case, moves) => {
                let moves = moves.unwrap_or_default().to_string();
                ctx.records.add(Record::Algorithm { case: case.to_string(), moves });
                self.close_search(ctx);
                self.find_answer(ctx);
                let custom = ctx.records.custom_algorithms();
                ctx.notify(Tone::Good, format!("{case}: {}", case.algorithm(&custom)));
            }
            TrainerCommand::Find(case, layers) => {
                if self.list_row.is_none() {
                    // The search names the case on screen and shows its answer, so a test of it no longer counts.
                    if self.phase == Phase::Test {
                        self.attempt.mark_helped();
                    }
                    self.cancel_recognition();
                }
                self.search = Some(AlgorithmSearch::start(case, layers, ctx));
            }
            TrainerCommand::SelectFound(row) => {
                self.search.iter_mut().for_each(|search| search.selected = row)
            }
            TrainerCommand::CloseSearch => self.close_search(ctx),
            TrainerCommand::App(command) => ctx.send_to_app(command),
        }
    }

    fn run_on_board(&mut self, command: BoardCommand, rng: &mut SeededRng, ctx: &mut Context) {
        let is_mirrored = matches!(command, BoardCommand::Mirror(_));
        let change = self.board.run(command, Duration::ZERO, ctx);
        // Once the keys have turned the cube too, the clock's own time is the right one.
        self.smart.take_if(|_| !is_mirrored && change != BoardChange::Nothing);
        if let (BoardChange::Turned(source), TimeSource::Virtual) = (change, self.attempt.source) {
            self.attempt.on_turn(source, ctx.now);
        }
        let is_solving = !self.scrambler.is_waiting() && self.phase != Phase::Result;
        if is_solving && self.board.can_finish() && self.is_done(ctx) {
            self.board.commit_solving_line(ctx.now);
            self.attempt.finish(ctx.now);
            if self.use_smart_time() {
                self.record(ctx);
            } else {
                ctx.notify(Tone::Warning, t!(ctx.text, SmartDrillUntimed));
            }
            match self.phase {
                Phase::Moves => self.phase = Phase::Result,
                _ => self.next_case(rng, ctx),
            }
        }
    }
}
