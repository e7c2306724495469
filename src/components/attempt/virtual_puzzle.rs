//! The virtual puzzle as a time source: the first turn starts the clock, and the solved state stops it.
//!
//! An attempt that has started ends as exactly one stored solve, or as the one unfinished solve to resume.

use std::time::Instant;

use super::{Attempt, Origin, Scramble, Stage};
use crate::components::board::{History, Manner};
use crate::context::{Shell, Tone};
use crate::cube::Metric;
use crate::event::{Event, Scoring};
use crate::method::splits::Reconstruction;
use crate::puzzle::Moves;
use crate::text::t;
use crate::timing::{
    AttemptClock, Id, MoveCount, Penalty, Practice, Record, ScrambleType, Solve, SolveResult,
    Source, TimedMoves, Unfinished, fewest,
};

impl Attempt {
    /// An attempt that waits for the first turn, with its scrambled puzzle. A blindfolded one is being timed already.
    pub fn scrambled(
        event: Event,
        moves: Moves,
        origin: Origin,
        now: Instant,
    ) -> (Attempt, History) {
        let history = History::scrambled(event.puzzle(), &moves);
        let mut attempt = Attempt::new(event, Source::Virtual);
        attempt.reset(Some(Scramble::of(vec![moves], origin)), now);
        attempt.set_event(event);
        (attempt, history)
    }

    /// Goes on with an unfinished solve. `None` if its record is of a puzzle that we do not have.
    pub fn resume(saved: &Unfinished, now: Instant) -> Option<(Attempt, History)> {
        let event = saved.puzzle.event()?;
        let event = if saved.blindfolded { event.with_blindfold(true) } else { event };
        let scramble = event.puzzle().parse(&saved.scramble).ok()?;
        let (mut attempt, mut history) = Attempt::scrambled(event, scramble, Origin::Dealt, now);
        for played in saved.moves.parse(event.puzzle())? {
            history.push(played);
        }
        attempt.start_from(saved.ms, now);
        if saved.blindfolded && history.tally().moves == 0 {
            attempt.stage = Stage::Memorising;
        }
        attempt.clock.penalty = saved.penalty;
        attempt.practice = Some(Practice::Resumed);
        attempt.resumes = Some(saved.clone());
        Some((attempt, history))
    }

    pub fn can_give_up(&self) -> bool {
        self.is_running() || self.stage == Stage::Ready
    }

    pub fn hides_stickers(&self) -> bool {
        self.event.is_blindfolded && self.stage == Stage::Running
    }

    /// If the new event is blindfolded, memorising counts from when the scramble was shown.
    pub fn set_event(&mut self, event: Event) {
        (self.event, self.scoring) = (event, event.scoring());
        if let Some(shown_at) =
            self.shown_at.filter(|_| event.is_blindfolded && self.stage == Stage::Ready)
        {
            self.clock = AttemptClock::default();
            self.clock.start(shown_at);
            self.stage = Stage::Memorising;
        }
    }

    pub fn note_turn(&mut self, manner: Manner, now: Instant) {
        if self.stage == Stage::Ready {
            self.time_to_first_turn =
                self.shown_at.map(|shown_at| now.saturating_duration_since(shown_at));
        }
        let is_free_play = !self.can_give_up();
        self.start(now);
        if is_free_play {
            self.stage = Stage::Free;
        }
        if manner == Manner::Typed && self.scoring == Scoring::Time {
            self.practice.get_or_insert(Practice::Typed);
        }
    }

    /// Stops the clock if the puzzle is solved. Returns whether that completed an attempt, which is then stored.
    pub fn finish_if_solved(&mut self, history: &History, shell: &mut Shell) -> bool {
        if !self.clock.timer.is_running() || !history.state().is_solved() {
            return false;
        }
        if !self.is_running() {
            self.clock.timer.stop(shell.now);
            shell.say(Tone::Good, t!(shell.text, SolvedQuietly));
            return false;
        }
        self.finish(shell.now);
        let mut solve = self.solve_with_moves(history, shell);
        if self.scoring == Scoring::Moves {
            solve.result = fewest_moves_result(history);
        }
        self.reconstruction = Reconstruction::of(&solve, self.event.puzzle()).map(Box::new);
        self.store_and_announce(solve, shell);
        self.clear_unfinished(shell);
        true
    }

    /// Stores a running attempt as a DNF. Returns the DNF if undo may still take it back.
    ///
    /// A sighted attempt's clock keeps running for that. A blindfolded DNF stands, since the stickers may have been seen.
    pub fn give_up(&mut self, history: &History, shell: &mut Shell) -> Option<Id> {
        if !self.is_running() {
            return None;
        }
        let mut solve = self.solve_with_moves(history, shell);
        solve.result = match self.scoring {
            Scoring::Moves => SolveResult::Dnf,
            Scoring::Time | Scoring::Points => solve.result.with_penalty(Penalty::Dnf),
        };
        let dnf = self.store(solve, shell);
        self.is_same_try = true;
        self.clear_unfinished(shell);
        if self.event.is_blindfolded {
            self.fail(shell.now);
        }
        self.is_running().then_some(dnf)
    }

    /// Saves a running attempt for the next run. Only one can be saved, so an earlier one ends as a DNF.
    pub fn save_unfinished(&mut self, history: &History, shell: &mut Shell) {
        let saved = shell.records.book.unfinished.as_ref();
        let other = saved.filter(|saved| self.resumes.as_ref() != Some(saved));
        if let Some((mut other, history)) =
            other.and_then(|other| Attempt::resume(other, shell.now))
        {
            other.give_up(&history, shell);
        }
        let solve = self.solve_with_moves(history, shell);
        let unfinished = Unfinished {
            puzzle: ScrambleType::of(self.event),
            ms: solve.result.ms().unwrap_or(0),
            penalty: solve.result.penalty(),
            scramble: solve.scramble,
            moves: solve.moves,
            blindfolded: self.event.is_blindfolded,
        };
        self.resumes = Some(unfinished.clone());
        shell.records.add(Record::Unfinished(Some(unfinished)));
    }

    /// Once the result is stored, the unfinished solve that this attempt resumed is no longer needed.
    fn clear_unfinished(&mut self, shell: &mut Shell) {
        let resumed = self.resumes.take();
        if resumed.is_some() && resumed == shell.records.book.unfinished {
            shell.records.add(Record::Unfinished(None));
        }
    }

    fn solve_with_moves(&self, history: &History, shell: &Shell) -> Solve {
        Solve { moves: TimedMoves::new(history.made()), ..self.timed_solve(shell) }
    }
}

fn fewest_moves_result(history: &History) -> SolveResult {
    let solution = history.turns().tidied();
    let count = solution.length(Metric::Half, history.puzzle());
    let is_dnf = count > fewest::MOST_MOVES;
    SolveResult::Moves { count: count as MoveCount, solution: solution.to_string().into(), is_dnf }
}
