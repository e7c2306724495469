//! What the solver has said about the cube, and how much of it the user wants to see.
//!
//! A solution is kept for as long as the user follows it. That is why hints always lead to solved: asked afresh,
//! the solver might answer each time with a different solution that is no shorter.

use crate::app::jobs::Job;
use crate::cube::{Amount, Cube, Move, Sequence, Size};
use crate::solver::Solution;

/// From this close the solver proves its answer shortest, so asking again is worth it.
const PROVABLE: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Nothing,
    /// The next move, until the cube is no longer this one.
    Hint(Cube),
    Solution,
}

#[derive(Clone, Debug)]
pub struct Guide {
    pub moves: Sequence,
    /// The cube before each move, and after the last.
    states: Vec<Cube>,
    /// How many of the moves are made.
    pub done: usize,
    pub is_shortest: bool,
}

impl Guide {
    pub fn new(cube: &Cube, moves: Sequence, is_shortest: bool) -> Guide {
        let later = moves.iter().scan(cube.clone(), |cube, &turn| {
            cube.apply(turn);
            Some(cube.clone())
        });
        Guide {
            states: std::iter::once(cube.clone()).chain(later).collect(),
            moves,
            done: 0,
            is_shortest,
        }
    }

    pub fn rest(&self) -> &[Move] {
        &self.moves[self.done..]
    }

    /// Finds the cube along the way. Half of a half turn counts as on the way.
    pub fn follow(mut self, cube: &Cube) -> Option<Guide> {
        let nearest = (0..self.states.len())
            .filter(|&at| self.states[at] == *cube)
            .min_by_key(|at| at.abs_diff(self.done));
        if let Some(done) = nearest {
            return Some(Guide { done, ..self });
        }
        let next = *self.rest().first()?;
        let remainders = Amount::ALL.map(|amount| Move { amount, ..next });
        let remainder = remainders
            .into_iter()
            .find(|&turn| cube.clone().after(&[turn]) == self.states[self.done + 1])?;
        let mut moves = self.moves.to_vec();
        moves[self.done] = remainder;
        self.states[self.done] = cube.clone();
        Some(Guide { moves: moves.into(), is_shortest: false, ..self })
    }
}

#[derive(Debug, Default)]
pub struct Assistant {
    pub showing: Showing,
    pub shows_distance: bool,
    pub guide: Option<Guide>,
    asked: Option<Cube>,
}

pub fn has_solver(size: Size) -> bool {
    size <= Size::THREE
}

impl Assistant {
    pub fn is_in_use(&self, size: Size) -> bool {
        has_solver(size) && (self.shows_distance || self.showing != Showing::Nothing)
    }

    /// Keeps up with the cube, and returns the job that is needed for it, if any.
    pub fn job(&mut self, cube: &Cube) -> Option<Job> {
        if matches!(&self.showing, Showing::Hint(hinted) if hinted != cube) {
            self.showing = Showing::Nothing;
        }
        self.guide = self.guide.take().and_then(|guide| guide.follow(cube));
        let is_needed = match &self.guide {
            Some(guide) => {
                !guide.is_shortest
                    && guide.rest().len() <= PROVABLE
                    && self.showing != Showing::Solution
            }
            None => true,
        };
        (is_needed && self.is_in_use(cube.size())).then(|| self.ask(cube)).flatten()
    }

    pub fn ask(&mut self, cube: &Cube) -> Option<Job> {
        (self.asked.replace(cube.clone()).as_ref() != Some(cube)).then(|| Job::Solve(cube.clone()))
    }

    pub fn receive(&mut self, solved: &Cube, solution: &Solution, current: &Cube) {
        self.asked.take_if(|asked| asked == solved);
        if solved == current {
            self.guide =
                Some(Guide::new(current, solution.moves().clone(), solution.is_shortest()));
        }
    }
}
