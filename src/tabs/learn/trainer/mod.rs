//! Drilling cases, on the virtual cube or on a real one.

mod bindings;

use std::time::{Duration, Instant};

use super::dealer::Dealer;
use super::sets::{self, Set, is_ticked, name};
use crate::components::attempt::StopwatchCommand;
use crate::components::attempt::{Attempt, Stage};
use crate::components::board::{Board, BoardCommand, Change, History};
use crate::components::coach::{self, Coach, CoachCommand, Course, Help};
use crate::components::scroll::Window;
use crate::context::input::Row;
use crate::context::{AppCommand, Asker, Failed, Shell, Tone};
use crate::cube::random::Dice;
use crate::cube::{Cube, Sequence};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::drills::{Drill, Exercise};
use crate::method::{Method, Phase, Progress};
use crate::puzzle::Moves;
use crate::settings::Switch;
use crate::tabs::KeyUse;
use crate::text::t;
use crate::timing::{AttemptClock, Book, Millis, PhaseCount, Record, Rep, Source};

/// After this long, the user was away and not looking at the case.
const LONGEST_LOOK: Duration = Duration::from_secs(30);

const CROSS: Course = Course { method: Method::Cfop, until: Some(Phase::Cross), help: Help::Show };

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
    pub last: Option<(Drill, Rep)>,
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
    pub fn new(set: Set, drills: Vec<Drill>, dice: &mut Dice, shell: &mut Shell) -> Trainer {
        let book = &shell.records.book;
        let drill = sets::draw(&in_play(set, &drills, book), None, dice, book);
        let mut dealer = Dealer::new();
        dealer.order(Exercise::Drill(drill), dice, shell);
        let size = Exercise::Drill(drill).size();
        let mut attempt = Attempt::new(Event::speed(size), Source::Virtual);
        attempt.reset(None, shell.now);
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
        self.attempt.source != Source::Virtual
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
            Source::Virtual => KeyUse::Board(&self.board),
            Source::Keys | Source::Typed => KeyUse::Stopwatch(&self.attempt),
        }
    }

    pub fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        let tick = self.attempt.clock.next_change(shell.now);
        self.board
            .next_frame(shell)
            .into_iter()
            .chain(tick)
            .min()
            .filter(|_| self.browsing.is_none())
    }

    /// Fails if the scramble could not be made.
    pub fn follow_up(&mut self, shell: &mut Shell) -> Result<(), Failed> {
        if self.dealer.deal(&mut self.board, shell)? && !self.is_real() {
            self.attempt.clock = AttemptClock::default();
            self.attempt.shown_at = self.browsing.is_none().then_some(shell.now);
        }
        coach::follow_or_leave(&mut self.coach, self.board.history(), shell);
        Ok(())
    }
}

impl Trainer {
    pub fn run(&mut self, command: TrainerCommand, dice: &mut Dice, shell: &mut Shell) {
        match command {
            TrainerCommand::Board(command) => self.run_on_board(command, dice, shell),
            TrainerCommand::Stopwatch(command) => {
                if self.attempt.run_stopwatch(command, self.phases(), shell) {
                    self.record(shell);
                    self.next_case(dice, shell);
                }
            }
            TrainerCommand::Skip => {
                self.abandon(shell);
                self.next_case(dice, shell);
            }
            TrainerCommand::Reveal => {
                self.attempt.mark_helped();
                // The answer is for the case as it was set.
                self.board.run(BoardCommand::UndoAll, Duration::ZERO, shell);
                self.coach = self.case().is_none().then(|| Coach::new(CROSS, Asker::LearnCoach));
            }
            TrainerCommand::Coaching(command) => {
                if let Some(command) = self.coach.as_mut().and_then(|coach| coach.run(command)) {
                    self.run(TrainerCommand::Board(command), dice, shell);
                }
            }
            TrainerCommand::Replan => self.coach = Some(Coach::new(CROSS, Asker::LearnCoach)),
            TrainerCommand::RealCube(switch) => {
                self.abandon(shell);
                let source = if switch.is_on() { Source::Keys } else { Source::Virtual };
                self.attempt = Attempt::new(self.attempt.event, source);
                self.next_case(dice, shell);
            }
            TrainerCommand::Phases(phases) => {
                self.real_phases = phases;
                shell.say(Tone::Plain, t!(shell.text, TimesAreKeyed, phases = phases.get()));
            }
            TrainerCommand::Browse(row) => {
                self.browsing = Some(row);
                self.look_away();
            }
            TrainerCommand::Tick(drills, switch) => {
                let changed = drills
                    .into_iter()
                    .filter(|&drill| is_ticked(drill, &shell.records.book) != switch.is_on());
                let records = changed
                    .map(|drill| Record::Ticked { case: name(drill), ticked: switch.is_on() })
                    .collect();
                shell.records.add_all(records);
            }
            TrainerCommand::CloseList => {
                self.browsing = None;
                if !in_play(self.set, &self.drills, &shell.records.book).contains(&self.drill) {
                    self.run(TrainerCommand::Skip, dice, shell);
                }
            }
            TrainerCommand::Train(drill) => {
                self.abandon(shell);
                self.train(drill, dice, shell);
            }
            TrainerCommand::Algorithm(case, own) => {
                let moves = own.unwrap_or_default().to_string();
                shell.records.add(Record::Algorithm { case: case.to_string(), moves });
                let all = shell.records.own_algorithms();
                shell.say(Tone::Good, format!("{case}: {}", case.algorithm(&all)));
            }
            TrainerCommand::App(command) => shell.pass_on(command),
        }
    }

    /// Leaving a case that was begun, or whose answer was seen, is a failure.
    pub fn abandon(&mut self, shell: &mut Shell) {
        let is_begun = !self.dealer.is_waiting() && !self.board.history().played().is_empty();
        if is_begun || self.attempt.was_helped {
            self.record(shell);
        }
    }

    fn run_on_board(&mut self, command: BoardCommand, dice: &mut Dice, shell: &mut Shell) {
        let change = self.board.run(command, Duration::ZERO, shell);
        if let (Change::Turned(manner), Source::Virtual) = (change, self.attempt.source) {
            self.attempt.note_turn(manner, shell.now);
        }
        if !self.dealer.is_waiting() && self.is_done(shell) {
            self.attempt.finish(shell.now);
            self.record(shell);
            self.next_case(dice, shell);
        }
    }

    fn is_done(&self, shell: &Shell) -> bool {
        let cube = self.board.cube();
        match self.drill {
            Drill::Cross => Progress::of(cube).cross_edges(shell.white()) == 4,
            Drill::Case(case) => case.set.goal.is_reached_on(shell.white(), cube),
        }
    }

    fn record(&mut self, shell: &mut Shell) {
        let attempt = &self.attempt;
        let recognition =
            attempt.recognition().filter(|look| self.is_real() || *look <= LONGEST_LOOK);
        // A real cube's clock runs during recognition too, while the virtual cube's starts with the first turn.
        let timed_recognition = recognition.filter(|_| self.is_real()).unwrap_or_default();
        let turning = attempt.elapsed(shell.now).saturating_sub(timed_recognition);
        let rep = Rep {
            id: shell.records.new_id(),
            case: name(self.drill),
            ms: turning.as_millis() as Millis,
            recognition: recognition.map(|look| look.as_millis() as Millis),
            failed: attempt.stage() != Stage::Solved || attempt.was_helped,
        };
        shell.records.add(Record::Rep(rep.clone()));
        self.last = Some((self.drill, rep));
    }

    fn next_case(&mut self, dice: &mut Dice, shell: &mut Shell) {
        let last = self.last.as_ref().map(|(drill, _)| *drill);
        let book = &shell.records.book;
        self.train(
            sets::draw(&in_play(self.set, &self.drills, book), last, dice, book),
            dice,
            shell,
        );
    }

    fn train(&mut self, drill: Drill, dice: &mut Dice, shell: &mut Shell) {
        self.drill = drill;
        self.attempt.reset(None, shell.now);
        self.coach = None;
        self.browsing = None;
        self.dealer.order(Exercise::Drill(drill), dice, shell);
    }
}

/// Those that are ticked, or all if none is. What a review has picked is drilled whole.
fn in_play(set: Set, drills: &[Drill], book: &Book) -> Vec<Drill> {
    let ticked: Vec<Drill> =
        drills.iter().copied().filter(|&drill| is_ticked(drill, book)).collect();
    if ticked.is_empty() || set == Set::Reviewed { drills.to_vec() } else { ticked }
}
