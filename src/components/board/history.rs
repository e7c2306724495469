//! A puzzle and the moves made on it, with undo and redo.

use crate::cube::{Cube, Metric};
use crate::puzzle::{Moves, Puzzle, PuzzleState, Turn};
use crate::timing::TimedMove;

/// Counts of the applied moves. Each move updates them, so that a long history costs nothing to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveCounts {
    /// In the slice turn metric, with `R R` counted as one move.
    pub moves: usize,
    pub quarter_turns: usize,
}

#[derive(Clone, Debug)]
pub struct History {
    pub start: PuzzleState,
    /// The moves that led from solved to `start`, if they are known.
    scramble: Option<Moves>,
    state: PuzzleState,
    moves: Vec<TimedMove>,
    /// How many of the moves are applied to the puzzle. The rest can be redone.
    position: usize,
    counts: MoveCounts,
    /// Each applied move, merged with the moves that it continues. For `R R U`, this is `R R2 U`.
    merged: Vec<Turn>,
}

impl History {
    pub fn new(start: impl Into<PuzzleState>) -> History {
        let start = start.into();
        let scramble = start.is_solved().then(Moves::default);
        History {
            state: start.clone(),
            start,
            scramble,
            moves: Vec::new(),
            position: 0,
            counts: MoveCounts::default(),
            merged: Vec::new(),
        }
    }

    pub fn scrambled(puzzle: Puzzle, scramble: &Moves) -> History {
        let start = PuzzleState::solved(puzzle).after(scramble);
        History { scramble: Some(scramble.clone()), ..History::new(start) }
    }

    /// An empty history that starts from the current state.
    pub fn without_moves(&self) -> History {
        History { scramble: self.moves_from_solved(), ..History::new(self.state.clone()) }
    }

    pub fn state(&self) -> &PuzzleState {
        &self.state
    }

    pub fn puzzle(&self) -> Puzzle {
        self.state.puzzle()
    }

    /// Panics unless the puzzle is a cube. Lessons and the coach are never given another puzzle.
    pub fn cube(&self) -> &Cube {
        self.state.as_cube().expect("only cubes are taught")
    }

    /// Panics as [`History::cube`] does.
    pub fn start_cube(&self) -> &Cube {
        self.start.as_cube().expect("only cubes are taught")
    }

    /// The applied moves, without their times.
    pub fn applied_turns(&self) -> Moves {
        self.applied_moves().iter().map(|timed| timed.turn).collect()
    }

    /// The moves that lead from solved to the current state, if they are known.
    pub fn moves_from_solved(&self) -> Option<Moves> {
        Some(self.scramble.as_ref()?.followed_by(&self.applied_turns()))
    }

    pub fn move_count_from_solved(&self) -> Option<usize> {
        Some(self.scramble.as_ref()?.len() + self.position)
    }

    /// Every move, including those that have been undone.
    pub fn all_moves(&self) -> &[TimedMove] {
        &self.moves
    }

    pub fn applied_moves(&self) -> &[TimedMove] {
        &self.moves[..self.position]
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn can_undo(&self) -> bool {
        self.position > 0
    }

    pub fn can_redo(&self) -> bool {
        self.position < self.moves.len()
    }

    pub fn counts(&self) -> MoveCounts {
        self.counts
    }

    /// The applied moves in the half turn metric, in which a slice counts as two moves and `R R` as one.
    pub fn face_turns(&self) -> usize {
        self.applied_turns().merge_repeats().length(Metric::Half, self.puzzle())
    }

    /// Makes new moves, in place of any that could be redone.
    pub fn extend(&mut self, moves: impl IntoIterator<Item = TimedMove>) {
        self.moves.truncate(self.position);
        self.moves.extend(moves);
        while self.redo().is_some() {}
    }

    /// Undoes or redoes until `position` moves are applied, or all of them. Returns the turns that the puzzle made.
    pub fn seek(&mut self, position: usize) -> Vec<Turn> {
        let step = if position < self.position { History::undo } else { History::redo };
        (0..position.abs_diff(self.position)).map_while(|_| step(self)).collect()
    }

    /// Returns the inverse of the undone move.
    fn undo(&mut self) -> Option<Turn> {
        self.position = self.position.checked_sub(1)?;
        let turn = self.moves[self.position].turn;
        self.merged.pop();
        self.update_counts(turn, usize::saturating_sub);
        self.state.apply(turn.inverse());
        Some(turn.inverse())
    }

    fn redo(&mut self) -> Option<Turn> {
        let turn = self.moves.get(self.position)?.turn;
        self.position += 1;
        self.update_counts(turn, usize::saturating_add);
        self.merged.push(self.merge_with_last(turn).unwrap_or(turn));
        self.state.apply(turn);
        Some(turn)
    }

    fn merge_with_last(&self, turn: Turn) -> Option<Turn> {
        self.merged.last()?.merge_continuing(turn)
    }

    fn update_counts(&mut self, turn: Turn, add_or_subtract: fn(usize, usize) -> usize) {
        let update = |count, metric| add_or_subtract(count, turn.cost(metric, self.state.puzzle()));
        if self.merge_with_last(turn).is_none() {
            self.counts.moves = update(self.counts.moves, Metric::Slice);
        }
        self.counts.quarter_turns = update(self.counts.quarter_turns, Metric::Quarter);
    }
}
