//! A puzzle and the moves made on it, with a place to undo from.

use crate::cube::{Cube, Metric};
use crate::hanoi::Direction;
use crate::puzzle::{Moves, Puzzle, PuzzleState, Turn};
use crate::timing::TimedMove;

/// Kept up as moves come and go, so that a long history costs nothing to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub moves: usize,
    pub quarter_turns: usize,
}

#[derive(Clone, Debug)]
pub struct History {
    pub start: PuzzleState,
    /// The moves that led from solved to `start`, if they are known.
    lead_in: Option<Moves>,
    state: PuzzleState,
    played: Vec<TimedMove>,
    /// How many of the moves are on the cube. The rest can be redone.
    position: usize,
    tally: Tally,
    /// For each move on the puzzle, the move that it is the end of: `R2` for the second of `R R`.
    runs: Vec<Turn>,
}

/// `History::undo` or `History::redo`.
pub type HistoryStep = fn(&mut History) -> Option<Turn>;

impl History {
    pub fn new(start: impl Into<PuzzleState>) -> History {
        let start = start.into();
        let lead_in = start.is_solved().then(Moves::default);
        History {
            state: start.clone(),
            start,
            lead_in,
            played: Vec::new(),
            position: 0,
            tally: Tally::default(),
            runs: Vec::new(),
        }
    }

    pub fn scrambled(puzzle: Puzzle, scramble: &Moves) -> History {
        History {
            lead_in: Some(scramble.clone()),
            ..History::new(PuzzleState::solved(puzzle).after(scramble))
        }
    }

    /// One that starts where this one stands.
    pub fn continued(&self) -> History {
        History { lead_in: self.way_here(), ..History::new(self.state.clone()) }
    }

    pub fn state(&self) -> &PuzzleState {
        &self.state
    }

    pub fn puzzle(&self) -> Puzzle {
        self.state.puzzle()
    }

    /// Only for lessons and the coach, which are never given another puzzle.
    pub fn cube(&self) -> &Cube {
        taught(&self.state)
    }

    /// As [`History::cube`].
    pub fn start_cube(&self) -> &Cube {
        taught(&self.start)
    }

    /// The moves that are on the puzzle, without their times.
    pub fn turns(&self) -> Moves {
        self.made().iter().map(|played| played.turn).collect()
    }

    /// All the moves since it was solved, if they are known.
    pub fn way_here(&self) -> Option<Moves> {
        Some(self.lead_in.as_ref()?.followed_by(&self.turns()))
    }

    pub fn length_of_way_here(&self) -> Option<usize> {
        Some(self.lead_in.as_ref()?.len() + self.position)
    }

    /// Every move, the undone ones too.
    pub fn played(&self) -> &[TimedMove] {
        &self.played
    }

    /// The moves that are on the cube.
    pub fn made(&self) -> &[TimedMove] {
        &self.played[..self.position]
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn can_undo(&self) -> bool {
        self.position > 0
    }

    pub fn can_redo(&self) -> bool {
        self.position < self.played.len()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn push(&mut self, played: TimedMove) {
        self.played.truncate(self.position);
        self.played.push(played);
        self.redo();
    }

    /// The steps that lead to where this many moves are made, and their number.
    pub fn way_to(&self, made: usize) -> (HistoryStep, usize) {
        let step = if made < self.position { History::undo } else { History::redo };
        (step, made.abs_diff(self.position))
    }

    /// Returns the move that took the last one back.
    pub fn undo(&mut self) -> Option<Turn> {
        self.position = self.position.checked_sub(1)?;
        self.runs.pop();
        Some(self.apply(self.played[self.position].turn, Direction::Back))
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let turn = self.played.get(self.position)?.turn;
        self.position += 1;
        let made = self.apply(turn, Direction::Forward);
        self.runs.push(self.run_with(turn).unwrap_or(turn));
        Some(made)
    }

    fn run_with(&self, next: Turn) -> Option<Turn> {
        self.runs.last()?.merge_continuing(next)
    }

    /// Makes a move or takes it back, and returns what that does to the puzzle.
    fn apply(&mut self, turn: Turn, direction: Direction) -> Turn {
        let puzzle = self.puzzle();
        let (made, count): (Turn, fn(usize, usize) -> usize) = match direction {
            Direction::Forward => (turn, usize::saturating_add),
            Direction::Back => (turn.inverse(), usize::saturating_sub),
        };
        self.state.apply(made);
        if self.run_with(turn).is_none() {
            self.tally.moves = count(self.tally.moves, turn.cost(Metric::Slice, puzzle));
        }
        self.tally.quarter_turns =
            count(self.tally.quarter_turns, turn.cost(Metric::Quarter, puzzle));
        made
    }
}

fn taught(state: &PuzzleState) -> &Cube {
    state.as_cube().expect("only cubes are taught")
}
