//! Iterates over the solution's moves nearly as fast as over a slice, by caching the moves of small calls.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::hanoi::recursion::Call;
use crate::hanoi::{Disk, Move, MoveCount, Solution, Step};

/// The largest call whose moves are cached.
const MAX_CACHED_MOVES: u16 = 1024;
const MAX_CACHED_CALLS: usize = 256;

pub struct ExpectedMoves {
    solution: Solution,
    /// The steps that follow `list`, as a stack.
    pending: Vec<Step>,
    list: Rc<[Move]>,
    index: usize,
    cache: FxHashMap<Call, Rc<[Move]>>,
}

impl ExpectedMoves {
    pub fn new(solution: &Solution) -> ExpectedMoves {
        let mut moves = ExpectedMoves {
            solution: solution.clone(),
            pending: vec![Step::Call(solution.root())],
            list: Rc::new([]),
            index: 0,
            cache: FxHashMap::default(),
        };
        moves.advance(0);
        moves
    }

    /// The next few moves. The slice is empty only at the end of the solution.
    pub fn peek(&self) -> &[Move] {
        &self.list[self.index..]
    }

    /// Skips this many moves, which must all be in `peek()`.
    pub fn advance(&mut self, count: usize) {
        self.index += count;
        while self.peek().is_empty() {
            let is_large =
                |call| *self.solution.call_length(call) > MoveCount::from(MAX_CACHED_MOVES);
            self.list = match self.solution.pop_step(&mut self.pending, is_large) {
                None => return,
                Some(Step::Move(mv)) => Rc::new([mv]),
                Some(Step::Call(call)) => self.cached_moves(call),
            };
            self.index = 0;
        }
    }

    fn cached_moves(&mut self, call: Call) -> Rc<[Move]> {
        if self.cache.len() > MAX_CACHED_CALLS {
            self.cache.clear();
        }
        let moves = self.solution.moves_larger_than(Step::Call(call), Disk(0)).map(|(_, mv)| mv);
        self.cache.entry(call).or_insert_with(|| moves.collect()).clone()
    }
}

impl Iterator for ExpectedMoves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let next = *self.peek().first()?;
        self.advance(1);
        Some(next)
    }
}
