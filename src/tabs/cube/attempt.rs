//! One go at the cube on the board, from its scramble to its stored result.
//!
//! An attempt that has started ends as exactly one stored result, or as the one solve to resume. It can leave the
//! board only as a [`Shelved`], and making one of those stores its DNF.

use std::time::{Duration, Instant};

use crate::components::board::{History, Manner};
use crate::components::{results, setup};
use crate::context::{Shell, Tone};
use crate::cube::Metric;
use crate::event::{Event, Scoring};
use crate::method::splits::Reconstruction;
use crate::puzzle::Moves;
use crate::text::t;
use crate::timing::{
    AttemptClock, DeletionCause, Discipline, Id, MoveCount, Penalty, Practice, Record,
    ScrambleType, Solve, SolveResult, TimedMoves, Timer, Timing, Unfinished, fewest,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// No attempt: the timer runs from the first turn to a solved cube, and nothing is stored.
    Free,
    Ready,
    /// Blindfolded, before the first turn. The timer is running.
    Memorising,
    Running,
    /// With the DNF that is stored for it, until it is taken up again.
    GivenUp(Id),
    /// Given up blindfolded. That stands, since the stickers may have been seen.
    Forfeited,
    Solved,
}

#[derive(Debug)]
pub struct Attempt {
    pub event: Event,
    /// It stays on show in the free play that follows.
    pub scramble: Option<Moves>,
    stage: Stage,
    pub clock: AttemptClock,
    /// When the scrambled cube came on screen.
    pub shown_at: Instant,
    pub was_helped: bool,
    /// Why else it will not count.
    pub practice: Option<Practice>,
    /// How many moves the solver takes for the scramble, once it has been asked.
    pub solver_length: Option<usize>,
    /// Once it is solved.
    pub reconstruction: Option<Box<Reconstruction>>,
    pub stored: Option<Id>,
    /// A DNF of its own is in the book, which makes it no repeat of the scramble.
    was_given_up: bool,
    /// The kept solve that it goes on with. That stays on record until this ends, so a crash cannot lose it.
    resumes: Option<Unfinished>,
}

/// An attempt with the cube that it is about.
#[derive(Debug)]
pub struct Round {
    pub attempt: Attempt,
    pub history: History,
}

/// A round off the board. It is never running.
#[derive(Debug)]
pub struct Shelved(Round);

impl Round {
    pub fn free(history: History, event: Event, now: Instant) -> Round {
        let attempt = Attempt {
            event,
            scramble: None,
            stage: Stage::Free,
            clock: AttemptClock::default(),
            shown_at: now,
            was_helped: false,
            practice: None,
            solver_length: None,
            reconstruction: None,
            stored: None,
            was_given_up: false,
            resumes: None,
        };
        Round { attempt, history }
    }

    /// Waiting for the first turn, or blindfolded, being timed already.
    pub fn scrambled(
        event: Event,
        scramble: Moves,
        practice: Option<Practice>,
        now: Instant,
    ) -> Round {
        let mut round = Round::free(History::scrambled(event.puzzle(), &scramble), event, now);
        round.attempt.scramble = Some(scramble);
        round.attempt.practice = practice;
        round.attempt.stage = Stage::Ready;
        round.attempt.set_event(event);
        round
    }

    pub fn with_inspection_if_due(mut self, shell: &Shell) -> Round {
        if setup::inspects(self.attempt.event, shell) {
            self.attempt.clock = AttemptClock::inspecting(shell.now);
        }
        self
    }

    /// `None` if the record is not of a puzzle that this version can turn.
    pub fn resumed(kept: &Unfinished, now: Instant) -> Option<Round> {
        let mut event = kept.puzzle.event()?;
        if kept.blindfolded {
            event = event.with_blindfold(true);
        }
        let scramble = event.puzzle().parse(&kept.scramble).ok()?;
        let Round { mut attempt, mut history } =
            Round::scrambled(event, scramble, Some(Practice::Resumed), now);
        for played in kept.moves.parse(event.puzzle())? {
            history.push(played);
        }
        if !kept.blindfolded || history.tally().moves > 0 {
            attempt.stage = Stage::Running;
        }
        attempt.clock.timer = Timer::Stopped(Duration::from_millis(kept.ms));
        attempt.clock.timer.resume(now);
        attempt.clock.penalty = kept.penalty;
        attempt.resumes = Some(kept.clone());
        Some(Round { attempt, history })
    }

    /// Leaving a running attempt is a DNF.
    pub fn shelve(mut self, shell: &mut Shell) -> Shelved {
        let attempt = &mut self.attempt;
        if attempt.is_running() {
            let mut solve = attempt.result(&self.history, shell);
            solve.result = match solve.result {
                SolveResult::Moves { .. } => SolveResult::Dnf,
                timed => timed.with_penalty(Penalty::Dnf),
            };
            attempt.stage = Stage::GivenUp(results::store(solve, attempt.discipline(), shell));
            attempt.was_given_up = true;
            attempt.release_kept(shell);
            if attempt.event.is_blindfolded {
                attempt.stage = Stage::Forfeited;
                attempt.clock.timer.stop(shell.now);
                attempt.clock.penalty = Penalty::Dnf;
            }
        }
        Shelved(self)
    }
}

impl Shelved {
    pub fn round(&self) -> &Round {
        &self.0
    }

    /// Whether it was given up, and that can be taken back.
    pub fn can_go_on(&self) -> bool {
        matches!(self.0.attempt.stage, Stage::GivenUp(_))
    }

    /// An attempt that goes on has its DNF taken back. Its timer has run all the while.
    pub fn take_up(mut self, shell: &mut Shell) -> Round {
        if let Stage::GivenUp(id) = self.0.attempt.stage {
            shell.records.add(Record::deletion(id, DeletionCause::Resumed));
            self.0.attempt.stage = Stage::Running;
        }
        self.0
    }

    pub fn mark_helped(&mut self) {
        self.0.attempt.mark_helped();
    }
}

impl Attempt {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn discipline(&self) -> Discipline {
        Discipline { event: self.event, timing: Timing::Virtual }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Memorising | Stage::Running)
    }

    /// Whether there is something to give up.
    pub fn is_open(&self) -> bool {
        self.is_running() || self.stage == Stage::Ready
    }

    pub fn hides_stickers(&self) -> bool {
        self.event.is_blindfolded && self.stage == Stage::Running
    }

    pub fn mark_helped(&mut self) {
        self.was_helped |= self.stage != Stage::Solved;
    }

    /// Memorising has been going on for as long as the scramble has been on show.
    pub fn set_event(&mut self, event: Event) {
        self.event = event;
        if self.event.is_blindfolded && self.stage == Stage::Ready {
            self.stage = Stage::Memorising;
            self.clock = AttemptClock::default();
            self.clock.start(self.shown_at);
        }
    }

    pub fn note_turn(&mut self, manner: Manner, now: Instant) {
        self.clock.start(now);
        self.stage = match self.stage {
            Stage::Ready | Stage::Memorising | Stage::Running => Stage::Running,
            Stage::Free | Stage::GivenUp(_) | Stage::Forfeited | Stage::Solved => Stage::Free,
        };
        if manner == Manner::Typed && self.event.scoring() == Scoring::Time {
            self.practice.get_or_insert(Practice::Typed);
        }
    }

    /// Stops the timer if the cube is solved. Returns whether that completed an attempt.
    pub fn settle(&mut self, history: &History, shell: &mut Shell) -> bool {
        if !self.clock.timer.is_running() || !history.state().is_solved() {
            return false;
        }
        self.clock.timer.stop(shell.now);
        if !self.is_running() {
            shell.say(Tone::Good, t!(shell.text, SolvedQuietly));
            return false;
        }
        self.stage = Stage::Solved;
        let solve = self.result(history, shell);
        self.reconstruction = Reconstruction::of(&solve, self.event.puzzle()).map(Box::new);
        self.stored = Some(results::store_and_tell(solve, self.discipline(), shell));
        self.release_kept(shell);
        true
    }

    /// Keeps a running attempt for the next run. There is room for one, so another that is kept ends as a DNF.
    pub fn keep(&mut self, history: &History, shell: &mut Shell) {
        let kept = shell.records.book.unfinished.as_ref();
        let other = kept.filter(|kept| self.resumes.as_ref() != Some(kept));
        if let Some(other) = other.and_then(|other| Round::resumed(other, shell.now)) {
            other.shelve(shell);
        }
        let solve = self.solve(history, shell);
        let kept = Unfinished {
            puzzle: ScrambleType::of(self.event),
            ms: solve.result.ms().unwrap_or(0),
            penalty: solve.result.penalty(),
            scramble: solve.scramble,
            moves: solve.moves,
            blindfolded: self.event.is_blindfolded,
        };
        self.resumes = Some(kept.clone());
        shell.records.add(Record::Unfinished(Some(kept)));
    }

    /// Once its result is stored, the kept solve that this went on with is no longer needed.
    fn release_kept(&mut self, shell: &mut Shell) {
        let resumed = self.resumes.take();
        if resumed.is_some() && resumed == shell.records.book.unfinished {
            shell.records.add(Record::Unfinished(None));
        }
    }

    /// The solve to store, with the reason why it does not count, if there is one.
    fn result(&mut self, history: &History, shell: &Shell) -> Solve {
        let solve = self.solve(history, shell);
        if !self.was_given_up {
            self.practice = self.practice.or(results::as_repeat(&solve, shell));
        }
        let practice = if self.was_helped { Some(Practice::Helped) } else { self.practice };
        let result = match self.event.scoring() {
            Scoring::Time | Scoring::Points => solve.result,
            Scoring::Moves => {
                let solution = history.turns().tidied();
                let count = solution.length(Metric::Half, history.puzzle());
                let is_dnf = count > fewest::MOST_MOVES;
                SolveResult::Moves {
                    count: count as MoveCount,
                    solution: solution.to_string().into(),
                    is_dnf,
                }
            }
        };
        Solve { practice, result, ..solve }
    }

    fn solve(&self, history: &History, shell: &Shell) -> Solve {
        let scramble = self.scramble.as_ref().map(Moves::to_string).unwrap_or_default();
        let moves = TimedMoves::new(history.made());
        Solve { moves, ..results::solve(self.clock, scramble, shell) }
    }
}
