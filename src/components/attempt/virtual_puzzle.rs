//! The virtual puzzle as a time source: the first turn starts the clock, and the solved state stops it.
//!
//! An attempt that has started ends as exactly one stored solve, or as the one unfinished attempt that is saved. A
//! challenge is only a game: it is stored if it is solved, and leaving it costs nothing.

use std::time::Instant;

use super::{Attempt, AttemptState, Scramble, ScrambleOrigin};
use crate::components::board::{History, MoveSource};
use crate::context::{Context, Tone};
use crate::event::{Event, Goal, Scoring};
use crate::method::Colour;
use crate::method::splits::Reconstruction;
use crate::puzzle::{Moves, PuzzleState};
use crate::text::t;
use crate::timing::{
    AttemptClock, Id, Penalty, PracticeReason, Record, ScrambleTypeId, SolutionLength, Solve,
    SolveResult, TimeSource, TimedMoves, UnfinishedAttempt, fmc,
};

impl Attempt {
    /// An attempt in free play, with its solved puzzle.
    pub fn free_play(event: Event) -> (Attempt, History) {
        let history = History::new(PuzzleState::solved(event.puzzle()));
        (Attempt::new(event, TimeSource::Virtual), history)
    }

    /// An attempt that waits for the first turn, with its scrambled puzzle. A blindfolded attempt is timed at once.
    pub fn scrambled(
        event: Event,
        moves: Moves,
        origin: ScrambleOrigin,
        ctx: &Context,
    ) -> (Attempt, History) {
        let held = ctx.starting_rotation(event.scramble_type).followed_by(&moves);
        let history = History::scrambled(event.puzzle(), &held);
        let mut attempt = Attempt::new(event, TimeSource::Virtual);
        attempt.reset(Some(Scramble::new(vec![moves], origin)), ctx.now);
        // A scramble that the user chose may have reached the goal already.
        let goal = Some((event.scramble_type.goal, ctx.white_face()));
        attempt.early_goal =
            goal.filter(|&goal| goal.0 != Goal::Solved && !is_reached(goal, &history));
        attempt.set_event(event);
        (attempt, history)
    }

    /// Resumes a saved attempt. `None` if its puzzle is unknown or its moves cannot be parsed.
    pub fn resume(saved: &UnfinishedAttempt, ctx: &Context) -> Option<(Attempt, History)> {
        let event = saved.scramble_type.event()?;
        let event = if saved.blindfolded { event.with_blindfold(true) } else { event };
        let scramble = event.puzzle().parse(&saved.scramble).ok()?;
        let (mut attempt, mut history) =
            Attempt::scrambled(event, scramble, ScrambleOrigin::Generated, ctx);
        history.extend(saved.moves.parse(event.puzzle())?);
        attempt.start_from(saved.ms, ctx.now);
        if saved.blindfolded && history.counts().moves == 0 {
            attempt.state = AttemptState::Memorising;
        }
        attempt.clock.penalty = saved.penalty;
        attempt.practice = Some(PracticeReason::Resumed);
        attempt.resumes = Some(saved.clone());
        Some((attempt, history))
    }

    pub fn can_give_up(&self) -> bool {
        self.is_running() || self.state == AttemptState::Ready
    }

    /// Whether leaving now would cost a DNF.
    pub fn is_at_stake(&self) -> bool {
        self.is_running() && self.challenge().is_none()
    }

    pub fn hides_stickers(&self) -> bool {
        self.event.is_blindfolded && self.state == AttemptState::Running
    }

    /// If the new event is blindfolded, memorising counts from when the scramble was shown.
    pub fn set_event(&mut self, event: Event) {
        (self.event, self.scoring) = (event, event.scoring());
        let is_memorising = event.is_blindfolded && self.state == AttemptState::Ready;
        if let Some(shown_at) = self.shown_at.filter(|_| is_memorising) {
            self.clock = AttemptClock::default();
            self.clock.start(shown_at);
            self.state = AttemptState::Memorising;
        }
    }

    pub fn on_turn(&mut self, source: MoveSource, now: Instant) {
        if self.state == AttemptState::Ready {
            self.time_to_first_turn = self.shown_at.map(|at| now.saturating_duration_since(at));
        }
        let is_free_play = !self.can_give_up();
        self.start(now);
        if is_free_play {
            self.state = AttemptState::Free;
        }
        if source == MoveSource::Typed && self.scoring == Scoring::Time {
            self.practice.get_or_insert(PracticeReason::Typed);
        }
    }

    /// Stops the clock if the puzzle is solved, or has reached a training type's goal. Returns whether that completed an attempt, which is then stored.
    pub fn finish_if_solved(&mut self, history: &History, ctx: &mut Context) -> bool {
        let is_done = || {
            history.state().is_solved()
                || self.is_running()
                    && self.early_goal.is_some_and(|goal| is_reached(goal, history))
        };
        if !self.clock.timer.is_running() || !is_done() {
            return false;
        }
        if !self.is_running() {
            self.clock.timer.stop(ctx.now);
            ctx.notify(Tone::Good, t!(ctx.text, CubeIsSolved));
            return false;
        }
        self.finish(ctx.now);
        if let Some(challenge) = self.challenge() {
            challenge.store(
                self.elapsed(ctx.now),
                history.face_turns(),
                self.was_helped,
                &mut ctx.records,
            );
            return true;
        }
        let mut solve = self.solve_with_moves(history, ctx);
        if self.scoring == Scoring::Moves {
            solve.result = fewest_moves_result(history);
        }
        let held = ctx.solve_as_held(&solve, Some(self.event.scramble_type));
        self.reconstruction = Reconstruction::from_solve(&held, self.event.puzzle()).map(Box::new);
        self.store_and_announce(solve, ctx);
        self.clear_unfinished(ctx);
        true
    }

    /// Stores a running attempt as a DNF. Returns the DNF's id if undo may still delete it.
    ///
    /// A sighted attempt's clock then keeps running. A blindfolded DNF is final, as the stickers may have been seen.
    pub fn give_up(&mut self, history: &History, ctx: &mut Context) -> Option<Id> {
        if !self.is_at_stake() {
            return None;
        }
        let mut solve = self.solve_with_moves(history, ctx);
        solve.result = match self.scoring {
            Scoring::Moves => SolveResult::Dnf,
            Scoring::Time | Scoring::Points => solve.result.with_penalty(Penalty::Dnf),
        };
        let dnf = self.store(solve, ctx);
        self.is_same_try = true;
        self.clear_unfinished(ctx);
        if self.event.is_blindfolded {
            self.fail(ctx.now);
        }
        self.is_running().then_some(dnf)
    }

    /// Saves a running attempt for the next run. Only one can be saved, so an earlier one ends as a DNF.
    pub fn save_unfinished(&mut self, history: &History, ctx: &mut Context) {
        let saved = ctx.records.database.unfinished.as_ref();
        let other = saved.filter(|saved| self.resumes.as_ref() != Some(saved));
        if let Some((mut other, history)) = other.and_then(|other| Self::resume(other, ctx)) {
            other.give_up(&history, ctx);
        }
        let solve = self.solve_with_moves(history, ctx);
        let unfinished = UnfinishedAttempt {
            scramble_type: ScrambleTypeId::from_event(self.event),
            ms: solve.result.ms().unwrap_or(0),
            penalty: solve.result.penalty(),
            scramble: solve.scramble,
            moves: solve.moves,
            blindfolded: self.event.is_blindfolded,
        };
        self.resumes = Some(unfinished.clone());
        ctx.records.add(Record::Unfinished(Some(unfinished)));
    }

    /// Clears the saved attempt that this one resumed. Call this once the result is stored.
    fn clear_unfinished(&mut self, ctx: &mut Context) {
        let resumed = self.resumes.take();
        if resumed.is_some() && resumed == ctx.records.database.unfinished {
            ctx.records.add(Record::Unfinished(None));
        }
    }

    fn solve_with_moves(&self, history: &History, ctx: &Context) -> Solve {
        Solve { moves: TimedMoves::new(history.applied_moves()), ..self.timed_solve(ctx) }
    }
}

fn is_reached((goal, base): (Goal, Colour), history: &History) -> bool {
    history.state().as_cube().is_some_and(|cube| goal.is_reached_on(base, cube))
}

fn fewest_moves_result(history: &History) -> SolveResult {
    let solution = history.applied_turns().merge_repeats();
    let count = history.face_turns();
    let is_dnf = count > fmc::MAX_MOVES;
    SolveResult::Moves {
        count: count as SolutionLength,
        solution: solution.to_string().into(),
        is_dnf,
    }
}
