//! Plays a program's moves, and notes where they first leave the shortest way and where they break a rule.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::expected_moves::Course;
use super::findings::{Breach, Detour, Played, Quote, Violation};
use super::printed_moves::{MOST_KEPT, MoveNumber, Printed, Way};
use crate::hanoi::position::check_move;
use crate::hanoi::{Disk, Distances, Move, Peg, Position, Rules, Solution};

/// No program that means to finish wastes so many.
const FEWEST_MOVES: MoveNumber = 250_000;
const FEWEST_RETURNS: u64 = 3;

pub struct Judge {
    pub solution: Solution,
    pub printed: Printed,
    pub played: Played,
    pub breach: Option<Breach>,
    pub detour: Option<Detour>,
    pub circles: Circles,
    course: Course,
    /// `None` while the moves are the solution's own, which need no checking.
    board: Option<Board>,
    /// On more than three pegs, where many ways are as short.
    distances: Option<Distances>,
}

struct Board {
    position: Position,
    /// Each from the bottom up.
    piles: Vec<Vec<Disk>>,
}

impl Judge {
    pub fn new(solution: Solution) -> Judge {
        Judge {
            course: Course::new(&solution),
            solution,
            printed: Printed::default(),
            played: Played::default(),
            breach: None,
            detour: None,
            circles: Circles::default(),
            board: None,
            distances: None,
        }
    }

    /// Some of the solution's next moves, if all so far have been its own.
    pub fn expected(&self) -> &[Move] {
        if self.board.is_some() { &[] } else { self.course.ahead() }
    }

    /// So many of `expected` have been made.
    pub fn pass(&mut self, moves: usize) {
        self.course.pass(moves);
        self.printed.share(moves as MoveNumber);
        self.played.shared += moves as MoveNumber;
        self.played.total += moves as MoveNumber;
    }

    pub fn position(&self) -> Position {
        match &self.board {
            Some(board) => board.position.clone(),
            None => self.solution.seek(&self.played.shared.into()).position().clone(),
        }
    }

    /// Returns the move, if it and all before it are legal. An `Err` is a name that no peg has.
    pub fn take(&mut self, way: Result<Way, String>, quote: impl Fn() -> Quote) -> Option<Move> {
        let expected = self.expected().first().copied();
        if expected.is_some_and(|next| way == Ok([next.from, next.to])) {
            self.pass(1);
            return expected;
        }
        // A name that no peg has still counts as a move.
        self.printed.push(way.clone().unwrap_or([Peg::FIRST; 2]));
        if self.breach.is_some() {
            return None;
        }
        let rules = self.solution.rules();
        let is_first_own = self.board.is_none();
        let mut board = self.board.take().unwrap_or_else(|| Board::new(self.position(), rules));
        let checked = way.map_err(Violation::NoSuchPeg).and_then(|way| board.check(way, rules));
        let made = checked.as_ref().ok().copied();
        if is_first_own || self.distances.is_some() {
            self.look_for_detour(&board.position, made, expected, &quote);
        }
        let number = self.played.total + 1;
        match checked {
            Ok(made) => self.play(made, &mut board),
            Err(violation) => self.breach = Some(Breach { number, quote: quote(), violation }),
        }
        self.board = Some(board);
        made
    }

    fn play(&mut self, made: Move, board: &mut Board) {
        board.piles[made.from.index()].pop();
        board.piles[made.to.index()].push(made.disk);
        board.position.put(made.disk, made.to);
        self.circles.note(made);
        self.played.total += 1;
        if self.played.own.len() < MOST_KEPT {
            self.played.own.push(made);
        }
    }

    /// `made` is `None` if it was illegal. On three pegs there is only one shortest way.
    fn look_for_detour(
        &mut self,
        before: &Position,
        made: Option<Move>,
        expected: Option<Move>,
        quote: impl Fn() -> Quote,
    ) {
        let rules = self.solution.rules();
        let goal = Position::tower(before.disks(), self.solution.goal());
        if let Some(made) = made.filter(|_| !rules.has_three_pegs() && *before != goal) {
            self.distances =
                self.distances.take().or_else(|| Distances::search(&goal, rules, || true));
            let Some(table) = &self.distances else { return };
            if table.of(&before.moved(made)) < table.of(before) {
                return;
            }
        }
        let instead = expected.or(self.distances.take().and_then(|table| table.best_move(before)));
        let number = self.played.total + 1;
        self.detour = Some(Detour { number, quote: quote(), before: before.clone(), instead });
    }
}

impl Board {
    fn new(position: Position, rules: Rules) -> Board {
        let piles = rules.pegs().map(|peg| position.disks_on(peg).collect()).collect();
        Board { position, piles }
    }

    /// As `Position::check`, without searching for the top disks.
    fn check(&self, [from, to]: Way, rules: Rules) -> Result<Move, Violation> {
        if from == to {
            return Err(Violation::SamePeg(from));
        }
        check_move(from, to, rules, |peg| self.piles[peg.index()].last().copied())
            .map_err(|illegal| Violation::Rule(illegal, [from, to]))
    }
}

#[derive(Default)]
pub struct Circles {
    here: u64,
    /// Where it was after 1, 2, 4, 8… moves, so that a circle of any length is met in time.
    landmark: u64,
    returns: u64,
    moves: MoveNumber,
}

impl Circles {
    pub fn note(&mut self, made: Move) {
        let weight = FxBuildHasher.hash_one(made.disk).wrapping_pow(3);
        let shift = u64::from(made.to.number()).wrapping_sub(made.from.number().into());
        self.here = self.here.wrapping_add(weight.wrapping_mul(shift));
        self.moves += 1;
        self.returns += u64::from(self.here == self.landmark);
        if self.moves.is_power_of_two() {
            self.landmark = self.here;
        }
    }

    pub fn are_endless(&self) -> bool {
        self.moves >= FEWEST_MOVES && self.returns >= FEWEST_RETURNS
    }
}
