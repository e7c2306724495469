//! A single move of any puzzle.

use super::{Puzzle, Steps, clock, polyhedral, square1};
use crate::cube::{Amount, Metric, Move};

/// A move or a rotation of any puzzle. It prints in that puzzle's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Turn {
    #[strum(transparent)]
    Cube(Move),
    #[strum(transparent)]
    Polyhedral(polyhedral::Turn),
    #[strum(transparent)]
    Square1(square1::Turn),
    #[strum(transparent)]
    Clock(clock::Turn),
}

impl Turn {
    pub fn inverse(self) -> Turn {
        self.times(-1).unwrap_or(self)
    }

    /// Returns this turn made `times` times over, or `None` if that changes nothing.
    pub fn times(self, times: Steps) -> Option<Turn> {
        match self {
            Turn::Cube(turn) => turn.times(times).map(Turn::Cube),
            Turn::Polyhedral(turn) => turn.times(times).map(Turn::Polyhedral),
            Turn::Square1(turn) => turn.times(times).map(Turn::Square1),
            Turn::Clock(turn) => turn.times(times).map(Turn::Clock),
        }
    }

    /// Splits the turn into the smallest clockwise step of its layers and a count: `R'` is `R` and -1.
    pub fn to_steps(self) -> (Turn, Steps) {
        match self {
            Turn::Cube(turn) => {
                (Turn::Cube(Move { amount: Amount::Clockwise, ..turn }), turn.amount.quarters())
            }
            Turn::Polyhedral(turn) => (Turn::Polyhedral(turn.step()), turn.steps()),
            Turn::Square1(turn) => {
                let (step, count) = turn.to_steps();
                (Turn::Square1(step), count)
            }
            Turn::Clock(turn) => {
                let (step, count) = turn.to_steps();
                (Turn::Clock(step), count)
            }
        }
    }

    pub fn step(self) -> Turn {
        self.to_steps().0
    }

    /// Returns the number of steps in a full turn of these layers.
    pub fn order(self) -> Steps {
        let step = self.step();
        (1..).find(|&count| step.times(count).is_none()).unwrap_or(1)
    }

    /// Returns the turns that may be left to do when this one is made in several goes, such as the `R` left of `R2`.
    pub fn remainders(self) -> Vec<Turn> {
        let (step, count) = self.to_steps();
        match self {
            Turn::Square1(square1::Turn::Layers(_)) => {
                square1::Turn::all_layer_turns().map(Turn::Square1).collect()
            }
            _ if count.abs() < 2 => Vec::new(),
            _ => (1..self.order()).filter_map(|count| step.times(count)).collect(),
        }
    }

    /// Merges this turn with the next. Returns `Ok(None)` if they cancel, and `Err` if they turn different layers.
    pub fn merge(self, next: Turn) -> Result<Option<Turn>, DifferentLayersError> {
        use square1::Turn::Layers;
        if let (Turn::Square1(Layers(first)), Turn::Square1(Layers(second))) = (self, next) {
            let sums = [0, 1].map(|layer| Steps::from(first[layer] + second[layer]));
            return Ok(square1::Turn::from_amounts(sums).map(Turn::Square1));
        }
        let (step, count) = self.to_steps();
        let (next_step, next_count) = next.to_steps();
        (step == next_step).then(|| step.times(count + next_count)).ok_or(DifferentLayersError)
    }

    /// Merges the next turn if it carries on the same motion: `R R` is `R2`, but `R R'` stays two moves.
    pub fn merge_continuing(self, next: Turn) -> Option<Turn> {
        let merged = self.merge(next).ok()??;
        let [first, second, both] = [self, next, merged].map(|turn| turn.to_steps().1.abs());
        (matches!(merged, Turn::Square1(_)) || both == first + second).then_some(merged)
    }

    /// Tests whether the turn only changes the puzzle's orientation.
    pub fn is_rotation(self, puzzle: Puzzle) -> bool {
        match self {
            Turn::Cube(turn) => puzzle.size().is_some_and(|size| turn.is_rotation(size)),
            Turn::Polyhedral(turn) => turn.is_rotation(),
            Turn::Square1(turn) => matches!(turn, square1::Turn::Rotation(_)),
            Turn::Clock(turn) => !matches!(turn, clock::Turn::Wheel { .. }),
        }
    }

    /// Returns what the turn counts for. On puzzles other than cubes every move counts 1, and rotations only in ETM.
    pub fn cost(self, metric: Metric, puzzle: Puzzle) -> usize {
        match self.as_cube_move().zip(puzzle.size()) {
            Some((turn, size)) => metric.cost(turn, size),
            None => usize::from(metric == Metric::Execution || !self.is_rotation(puzzle)),
        }
    }

    /// Tests whether the puzzle has the layers that this turn moves.
    pub fn fits(self, puzzle: Puzzle) -> bool {
        match self {
            Turn::Cube(turn) => puzzle.size().is_some_and(|size| turn.fits(size)),
            Turn::Polyhedral(turn) => puzzle == Puzzle::Polyhedral(turn.puzzle()),
            Turn::Square1(_) => puzzle == Puzzle::Square1,
            Turn::Clock(_) => puzzle == Puzzle::Clock,
        }
    }

    pub fn as_cube_move(self) -> Option<Move> {
        if let Turn::Cube(turn) = self { Some(turn) } else { None }
    }
}

/// Error when two turns cannot be merged because they move different layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DifferentLayersError;

impl From<Move> for Turn {
    fn from(turn: Move) -> Turn {
        Turn::Cube(turn)
    }
}

impl From<polyhedral::Turn> for Turn {
    fn from(turn: polyhedral::Turn) -> Turn {
        Turn::Polyhedral(turn)
    }
}

impl From<square1::Turn> for Turn {
    fn from(turn: square1::Turn) -> Turn {
        Turn::Square1(turn)
    }
}

impl From<clock::Turn> for Turn {
    fn from(turn: clock::Turn) -> Turn {
        Turn::Clock(turn)
    }
}
