//! Drilling cases, on the virtual cube or on a real one.

use std::time::{Duration, Instant};

use super::dealer::{Dealer, ignore_turns};
use super::sets::{Set, name};
use crate::app::app_command::AppCommand;
use crate::app::behaviour::Keyboard;
use crate::app::board::{Board, BoardCommand, Change};
use crate::app::coach::{self, Coach, Course};
use crate::app::jobs::{Asker, Failed};
use crate::app::list::{self, Row};
use crate::app::offers::{Argument, Offers, Rank};
use crate::app::reply::{Outcome, Refusal, Tone};
use crate::app::setup;
use crate::app::shell::Shell;
use crate::app::stopwatch::{Readiness, Stopwatch, StopwatchCommand};
use crate::cube::random::Dice;
use crate::cube::{Cube, Sequence, Size};
use crate::method::cases::{Case, Layer};
use crate::method::drills::Drill;
use crate::method::{Method, Phase, Progress, look};
use crate::settings::{Action, Switch};
use crate::text::{Phrase, t};
use crate::timing::{Millis, Penalty, Record, Rep, Timer};

const CROSS: Course = Course { method: Method::Cfop, until: Some(Phase::Cross) };

#[derive(Debug)]
pub struct Trainer {
    pub set: Set,
    pub drill: Drill,
    pub board: Board,
    pub hands: Hands,
    /// The user has looked at the answer, so this try is a failure.
    pub is_revealed: bool,
    /// It shows the answer for the cross, which has no algorithm.
    pub coach: Option<Coach>,
    pub last: Option<(Drill, Rep)>,
    /// While the list of cases is open, the row selected in it.
    pub browsing: Option<Row>,
    dealer: Dealer,
}

/// Which cube the user is turning.
#[derive(Debug)]
pub enum Hands {
    /// Timed from the first turn.
    Virtual(Timer),
    /// The board only shows the case.
    Real(Stopwatch),
}

#[derive(Clone, Debug)]
pub enum TrainerCommand {
    Board(BoardCommand),
    Stopwatch(StopwatchCommand),
    Skip,
    Reveal,
    /// The coach goes on from a wrong move.
    Replan,
    RealCube(Switch),
    Browse(Row),
    CloseList,
    Train(Drill),
    /// `None` goes back to the standard one.
    Algorithm(Case, Option<Sequence>),
    App(AppCommand),
}

type TrainerOffers<'a> = Offers<'a, TrainerCommand>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Solved,
    Failed,
}

impl Trainer {
    pub fn new(set: Set, dice: &mut Dice, shell: &mut Shell) -> Trainer {
        let drill = set.draw(None, dice, &shell.records.book);
        let mut dealer = Dealer::new();
        dealer.order(drill, dice, shell);
        Trainer {
            set,
            drill,
            board: Board::new(Cube::solved(Size::THREE)),
            hands: Hands::Virtual(Timer::Idle),
            is_revealed: false,
            coach: None,
            last: None,
            browsing: None,
            dealer,
        }
    }

    pub fn scramble(&self) -> Option<&Sequence> {
        self.dealer.scramble.as_ref()
    }

    pub fn timer(&self) -> Timer {
        match &self.hands {
            Hands::Virtual(timer) => *timer,
            Hands::Real(stopwatch) => stopwatch.clock.timer,
        }
    }

    /// The case that the diagram shows.
    pub fn case(&self) -> Option<Case> {
        match self.browsing.map_or(self.drill, |row| self.set.drills()[row]) {
            Drill::Case(case) => Some(case),
            Drill::Stage(_) => None,
        }
    }

    pub fn keyboard(&self) -> Keyboard<'_> {
        match &self.hands {
            _ if self.browsing.is_some() => Keyboard::Commands,
            Hands::Virtual(_) => Keyboard::Board(&self.board),
            Hands::Real(stopwatch) => Keyboard::Stopwatch(stopwatch),
        }
    }

    pub fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        let tick = self.timer().next_change(shell.now);
        self.board
            .next_frame(shell)
            .into_iter()
            .chain(tick)
            .min()
            .filter(|_| self.browsing.is_none())
    }

    pub fn release(&mut self, now: Instant) {
        if let Hands::Real(stopwatch) = &mut self.hands {
            stopwatch.release(now);
        }
    }

    /// Fails if the scramble could not be made.
    pub fn follow_up(&mut self, shell: &mut Shell) -> Result<(), Failed> {
        if self.dealer.deal(&mut self.board, shell)?
            && let Hands::Virtual(timer) = &mut self.hands
        {
            *timer = Timer::Idle;
        }
        coach::follow_or_leave(&mut self.coach, self.board.history(), shell);
        Ok(())
    }
}

/// Reading.
impl Trainer {
    pub fn offers<'a>(&'a self, shell: &'a Shell) -> TrainerOffers<'a> {
        if let Some(row) = self.browsing {
            return self.list_offers(row, shell);
        }
        let is_ready = !self.dealer.is_waiting();
        let mut offers = shell.offers();
        match &self.hands {
            Hands::Virtual(_) => {
                self.offer_case(&mut offers, shell);
                if is_ready {
                    return self.board.offers_around(offers, TrainerCommand::Board, shell);
                }
                ignore_turns(&mut offers);
            }
            Hands::Real(stopwatch) => {
                let readiness = if is_ready { Readiness::Start } else { Readiness::NoScramble };
                offers.include(stopwatch.offers(readiness, shell), TrainerCommand::Stopwatch);
                if !stopwatch.is_busy() {
                    self.offer_case(&mut offers, shell);
                    offers.include(self.board.watching_offers(shell), TrainerCommand::Board);
                }
            }
        }
        offers
    }

    fn offer_case<'a>(&'a self, offers: &mut TrainerOffers<'a>, shell: &'a Shell) {
        let is_ready = !self.dealer.is_waiting();
        offers
            .action(Action::Scramble, TrainerCommand::Skip)
            .label(Phrase::HintSkip)
            .about(Phrase::HereSkipCase)
            .only_if(is_ready);
        if let Some(coach) = &self.coach {
            offers.include(coach.offers(shell), TrainerCommand::Board);
            if coach.is_lost() {
                offers.action(Action::Coach, TrainerCommand::Replan).label(Phrase::HintGoOn);
            }
        }
        // Asked again, it puts the case back as it was set.
        let has_effect = is_ready && (!self.is_revealed || self.board.history().can_undo());
        for action in [Action::Hint, Action::Solve, Action::Coach] {
            let reveal = offers.reading(action, |_| Ok(TrainerCommand::Reveal));
            reveal.about(Phrase::HereAnswer).only_if(has_effect);
            if action == Action::Hint {
                reveal.label(Phrase::HintAnswer);
            }
        }
        offers
            .action(Action::Cases, TrainerCommand::Browse(0))
            .label(Phrase::HintCases)
            .rank(Rank::Common);
        let (real_cube, other) = match self.hands {
            Hands::Virtual(_) => (Switch::Off, Phrase::HintReal),
            Hands::Real(_) => (Switch::On, Phrase::HintVirtual),
        };
        let hands =
            move |argument: &_| shell.choose(argument, real_cube).map(TrainerCommand::RealCube);
        offers
            .reading(Action::Stopwatch, hands)
            .label(other)
            .about(Phrase::HereRealCube)
            .rank(Rank::Common);
        offers.reading(Action::Algorithm, |argument| self.read_algorithm(argument, shell));
        offers.include(setup::page_offer(self.scramble(), shell), TrainerCommand::App);
    }

    fn list_offers<'a>(&'a self, row: Row, shell: &'a Shell) -> TrainerOffers<'a> {
        let drills = self.set.drills();
        let mut offers = shell.offers();
        offers.include(list::offers(row, drills.len(), Rank::Main, shell), TrainerCommand::Browse);
        offers.action(Action::Open, TrainerCommand::Train(drills[row])).label(Phrase::HintOpen);
        offers
            .reading(Action::Algorithm, |argument| self.read_algorithm(argument, shell))
            .label(Phrase::HintOwn);
        offers.action(Action::Cancel, TrainerCommand::CloseList).label(Phrase::HintBack);
        offers.action(Action::Cases, TrainerCommand::CloseList);
        offers
    }

    fn read_algorithm(&self, written: &Argument, shell: &Shell) -> Outcome<TrainerCommand> {
        let case = self.case().ok_or_else(|| shell.refusal(Phrase::OnlyInTrainer))?;
        if written.is_empty() {
            return Ok(TrainerCommand::Algorithm(case, None));
        }
        let given =
            Sequence::parse(written, Size::THREE).map_err(|error| shell.bad_notation(&error))?;
        match case.checked(&given) {
            Some(checked) => Ok(TrainerCommand::Algorithm(case, Some(checked))),
            None => {
                Err(Refusal::Because(t!(shell.text, AlgorithmRefused, case = case.to_string())))
            }
        }
    }
}

/// Running.
impl Trainer {
    pub fn run(&mut self, command: TrainerCommand, dice: &mut Dice, shell: &mut Shell) {
        match command {
            TrainerCommand::Board(command) => self.run_on_board(command, dice, shell),
            TrainerCommand::Stopwatch(command) => {
                let Hands::Real(stopwatch) = &mut self.hands else { return };
                if let Some(clock) = stopwatch.run(command, shell) {
                    let has_failed = clock.penalty == Penalty::Dnf;
                    self.record(if has_failed { Verdict::Failed } else { Verdict::Solved }, shell);
                    self.next_case(dice, shell);
                }
            }
            TrainerCommand::Skip => {
                if self.is_revealed || !self.board.history().played().is_empty() {
                    self.record(Verdict::Failed, shell);
                }
                self.next_case(dice, shell);
            }
            TrainerCommand::Reveal => {
                self.is_revealed = true;
                // The answer is for the case as it was set.
                self.board.run(BoardCommand::UndoAll, Duration::ZERO, shell);
                self.coach = self.case().is_none().then(|| Coach::new(CROSS, Asker::LearnCoach));
            }
            TrainerCommand::Replan => self.coach = Some(Coach::new(CROSS, Asker::LearnCoach)),
            TrainerCommand::RealCube(switch) => {
                self.hands = match switch {
                    Switch::On => Hands::Real(Stopwatch::default()),
                    Switch::Off => Hands::Virtual(Timer::Idle),
                };
                self.next_case(dice, shell);
            }
            TrainerCommand::Browse(row) => self.browsing = Some(row),
            TrainerCommand::CloseList => self.browsing = None,
            TrainerCommand::Train(drill) => self.train(drill, dice, shell),
            TrainerCommand::Algorithm(case, own) => {
                let moves = own.unwrap_or_default().to_string();
                shell.records.add(Record::Algorithm { case: case.to_string(), moves });
                let all = shell.records.own_algorithms();
                shell.say(Tone::Good, format!("{case}: {}", case.algorithm(&all)));
            }
            TrainerCommand::App(command) => shell.pass_on(command),
        }
    }

    fn run_on_board(&mut self, command: BoardCommand, dice: &mut Dice, shell: &mut Shell) {
        let change = self.board.run(command, Duration::ZERO, shell);
        if let (Change::Turned(_), Hands::Virtual(timer)) = (change, &mut self.hands) {
            timer.resume(shell.now);
        }
        if !self.dealer.is_waiting() && self.is_done(shell) {
            self.record(Verdict::Solved, shell);
            self.next_case(dice, shell);
        }
    }

    fn is_done(&self, shell: &Shell) -> bool {
        let cube = self.board.cube();
        match self.drill {
            Drill::Stage(_) => Progress::of(cube).cross_edges(shell.white()) == 4,
            Drill::Case(case) => match case.layer {
                Layer::Pll => cube.is_solved(),
                Layer::Oll => {
                    case.layer.is_done(&cube.clone().after(&look::tilt(cube, shell.white())))
                }
            },
        }
    }

    fn record(&mut self, verdict: Verdict, shell: &mut Shell) {
        let rep = Rep {
            id: shell.records.new_id(),
            case: name(self.drill),
            ms: self.timer().elapsed(shell.now).as_millis() as Millis,
            failed: verdict == Verdict::Failed || self.is_revealed,
        };
        shell.records.add(Record::Rep(rep.clone()));
        self.last = Some((self.drill, rep));
    }

    fn next_case(&mut self, dice: &mut Dice, shell: &mut Shell) {
        let last = self.last.as_ref().map(|(drill, _)| *drill);
        self.train(self.set.draw(last, dice, &shell.records.book), dice, shell);
    }

    fn train(&mut self, drill: Drill, dice: &mut Dice, shell: &mut Shell) {
        self.drill = drill;
        self.is_revealed = false;
        self.coach = None;
        self.browsing = None;
        if let Hands::Virtual(timer) = &mut self.hands {
            timer.stop(shell.now);
        }
        self.dealer.order(drill, dice, shell);
    }
}
