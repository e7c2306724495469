//! Iterates over the solution's moves nearly as fast as over a slice, by caching the moves of small calls.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::hanoi::recursion::Call;
use crate::hanoi::{Disk, Move, MoveCount, Solution, Step};

/// The largest call whose moves are cached.
const LISTED_MOVES: u16 = 1024;
const MOST_LISTS: usize = 256;

pub struct Course {
    solution: Solution,
    /// The steps that follow `list`, as a stack.
    pending: Vec<Step>,
    list: Rc<[Move]>,
    place: usize,
    lists: FxHashMap<Call, Rc<[Move]>>,
}

impl Course {
    pub fn new(solution: &Solution) -> Course {
        let mut moves = Course {
            solution: solution.clone(),
            pending: vec![Step::Call(solution.root())],
            list: Rc::new([]),
            place: 0,
            lists: FxHashMap::default(),
        };
        moves.pass(0);
        moves
    }

    /// The next few moves. The slice is empty only at the end of the solution.
    pub fn ahead(&self) -> &[Move] {
        &self.list[self.place..]
    }

    /// Skips this many moves, which must all be in `peek()`.
    pub fn pass(&mut self, count: usize) {
        self.place += count;
        while self.ahead().is_empty() {
            let is_large = |call| *self.solution.moves_in(call) > MoveCount::from(LISTED_MOVES);
            self.list = match self.solution.pop_step(&mut self.pending, is_large) {
                None => return,
                Some(Step::Move(mv)) => Rc::new([mv]),
                Some(Step::Call(call)) => self.list_of(call),
            };
            self.place = 0;
        }
    }

    fn list_of(&mut self, call: Call) -> Rc<[Move]> {
        if self.lists.len() > MOST_LISTS {
            self.lists.clear();
        }
        let moves = self.solution.moves_of_larger(Step::Call(call), Disk(0)).map(|(_, mv)| mv);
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
