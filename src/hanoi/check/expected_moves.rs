//! The solution's moves in order, nearly as fast as reading them from a list.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::hanoi::recursion::Call;
use crate::hanoi::{Disk, Move, MoveCount, Solution, Step};

/// A call of at most this many moves is listed once, and the list used again.
const LISTED_MOVES: u16 = 1024;
const MOST_LISTS: usize = 256;

pub struct Course {
    solution: Solution,
    /// What follows `list`, the next step last.
    pending: Vec<Step>,
    list: Rc<[Move]>,
    place: usize,
    lists: FxHashMap<Call, Rc<[Move]>>,
}

impl Course {
    pub fn new(solution: &Solution) -> Course {
        let mut course = Course {
            solution: solution.clone(),
            pending: vec![Step::Call(solution.root())],
            list: Rc::new([]),
            place: 0,
            lists: FxHashMap::default(),
        };
        course.pass(0);
        course
    }

    /// Some of the next moves. Empty only at the end.
    pub fn ahead(&self) -> &[Move] {
        &self.list[self.place..]
    }

    /// Goes past some of `ahead`.
    pub fn pass(&mut self, moves: usize) {
        self.place += moves;
        while self.ahead().is_empty() {
            let is_large = |call| *self.solution.moves_in(call) > MoveCount::from(LISTED_MOVES);
            self.list = match self.solution.pop_step(&mut self.pending, is_large) {
                None => return,
                Some(Step::Move(single)) => Rc::new([single]),
                Some(Step::Call(call)) => self.list_of(call),
            };
            self.place = 0;
        }
    }

    fn list_of(&mut self, call: Call) -> Rc<[Move]> {
        if self.lists.len() > MOST_LISTS {
            self.lists.clear();
        }
        let moves = self.solution.moves_of_larger(Step::Call(call), Disk(0)).map(|(_, made)| made);
        self.lists.entry(call).or_insert_with(|| moves.collect()).clone()
    }
}

impl Iterator for Course {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let next = *self.ahead().first()?;
        self.pass(1);
        Some(next)
    }
}
