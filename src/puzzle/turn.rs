use std::fmt;

use super::{Puzzle, Steps, carved, clock, square1};
use crate::cube::{Amount, Metric, Move};

/// One move of some puzzle, or a rotation of all of it. It prints in that puzzle's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Cube(Move),
    Carved(carved::Turn),
    Square1(square1::Turn),
    Clock(clock::Turn),
}

impl Turn {
    pub fn inverse(self) -> Turn {
        self.times(-1).unwrap_or(self)
    }

    /// `None` if that comes to nothing.
    pub fn times(self, times: Steps) -> Option<Turn> {
        match self {
            Turn::Cube(turn) => Amount::from_quarters(times * turn.amount.quarters())
                .map(|amount| Turn::Cube(Move { amount, ..turn })),
            Turn::Carved(turn) => turn.times(times).map(Turn::Carved),
            Turn::Square1(turn) => turn.times(times).map(Turn::Square1),
            Turn::Clock(turn) => turn.times(times).map(Turn::Clock),
        }
    }

    /// The smallest clockwise turn of the same layers, and how many of those this is.
    pub fn in_steps(self) -> (Turn, Steps) {
        match self {
            Turn::Cube(turn) => {
                (Turn::Cube(Move { amount: Amount::Clockwise, ..turn }), turn.amount.quarters())
            }
            Turn::Carved(turn) => (Turn::Carved(turn.step()), turn.steps()),
            Turn::Square1(turn) => {
                let (step, count) = turn.in_steps();
                (Turn::Square1(step), count)
            }
            Turn::Clock(turn) => {
                let (step, count) = turn.in_steps();
                (Turn::Clock(step), count)
            }
        }
    }

    pub fn step(self) -> Turn {
        self.in_steps().0
    }

    /// How many steps of these layers lead back to the start.
    pub fn order(self) -> Steps {
        let step = self.step();
        (1..).find(|&count| step.times(count).is_none()).unwrap_or(1)
    }

    /// What can be left of this move when it is made in several goes.
    pub fn remainders(self) -> Vec<Turn> {
        let (step, count) = self.in_steps();
        match self {
            Turn::Square1(square1::Turn::Layers(_)) => {
                square1::Turn::all_of_layers().map(Turn::Square1).collect()
            }
            _ if count.abs() < 2 => Vec::new(),
            Turn::Cube(_) | Turn::Carved(_) | Turn::Square1(_) | Turn::Clock(_) => {
                (1..self.order()).filter_map(|count| step.times(count)).collect()
            }
        }
    }

    /// This and the next as one move, which may be none. `Err` if they turn different layers.
    pub fn joined(self, next: Turn) -> Result<Option<Turn>, Apart> {
        if let (
            Turn::Square1(square1::Turn::Layers(first)),
            Turn::Square1(square1::Turn::Layers(second)),
        ) = (self, next)
        {
            let sums = [0, 1].map(|layer| Steps::from(first[layer] + second[layer]));
            return Ok(square1::Turn::of_layers(sums).map(Turn::Square1));
        }
        let (step, count) = self.in_steps();
        let (next_step, next_count) = next.in_steps();
        if step == next_step { Ok(step.times(count + next_count)) } else { Err(Apart) }
    }

    /// The one move that a hand makes in these two goes, as `R2` of `R R`. Turning back is a move of its own.
    pub fn continued_by(self, next: Turn) -> Option<Turn> {
        let joined = self.joined(next).ok()??;
        let [first, second, both] = [self, next, joined].map(|turn| turn.in_steps().1.abs());
        (matches!(joined, Turn::Square1(_)) || both == first + second).then_some(joined)
    }

    /// Whether it only changes how the puzzle is held.
    pub fn is_rotation(self, puzzle: Puzzle) -> bool {
        match self {
            Turn::Cube(turn) => puzzle.size().is_some_and(|size| turn.is_rotation(size)),
            Turn::Carved(turn) => turn.is_rotation(),
            Turn::Square1(turn) => matches!(turn, square1::Turn::Whole(_)),
            Turn::Clock(turn) => !matches!(turn, clock::Turn::Wheel { .. }),
        }
    }

    /// The metrics differ only on a cube.
    pub fn cost(self, metric: Metric, puzzle: Puzzle) -> usize {
        match self.of_cube().zip(puzzle.size()) {
            Some((turn, size)) => metric.cost(turn, size),
            None => usize::from(metric == Metric::Execution || !self.is_rotation(puzzle)),
        }
    }

    /// Whether this puzzle has the layers that it names.
    pub fn fits(self, puzzle: Puzzle) -> bool {
        match self {
            Turn::Cube(turn) => puzzle.size().is_some_and(|size| turn.fits(size)),
            Turn::Carved(turn) => puzzle == Puzzle::Carved(turn.puzzle()),
            Turn::Square1(_) => puzzle == Puzzle::Square1,
            Turn::Clock(_) => puzzle == Puzzle::Clock,
        }
    }

    pub fn of_cube(self) -> Option<Move> {
        match self {
            Turn::Cube(turn) => Some(turn),
            Turn::Carved(_) | Turn::Square1(_) | Turn::Clock(_) => None,
        }
    }
}

/// Two moves are not of the same layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Apart;

impl From<Move> for Turn {
    fn from(turn: Move) -> Turn {
        Turn::Cube(turn)
    }
}

impl From<carved::Turn> for Turn {
    fn from(turn: carved::Turn) -> Turn {
        Turn::Carved(turn)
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

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Turn::Cube(turn) => turn.fmt(f),
            Turn::Carved(turn) => turn.fmt(f),
            Turn::Square1(turn) => turn.fmt(f),
            Turn::Clock(turn) => turn.fmt(f),
        }
    }
}
