//! The result of a check, as plain data.

use strum::{VariantArray, VariantNames};

use super::count::CountFlaw;
use super::function_model::{Draft, Fault};
use super::line_parser::Label;
use super::printed_moves::{MoveNumber, Way};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::Role;
use crate::hanoi::{Disk, DiskCount, Illegal, Move, Peg, Position, Rules, Solution};

/// A line number counting from 1, or a number of lines.
pub type LineNumber = u64;

const LONGEST_QUOTE: usize = 60;

/// What the program was meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub disks: DiskCount,
    pub rules: Rules,
    pub peg: Peg,
}

/// The verdict is the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Illegal,
    WrongPeg,
    Unfinished,
    Longer,
    WrongCount,
    Shortest,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub solution: Solution,
    pub verdict: Verdict,
    pub reading: Reading,
    pub played: Played,
    /// The position after the last legal move.
    pub end: Position,
    pub breach: Option<Breach>,
    pub detour: Option<Detour>,
    pub miscount: Option<(Quote, CountFlaw)>,
    pub mislabel: Option<Mislabel>,
    pub diagnosis: Diagnosis,
}

/// A line of the input, shortened. It may hold any characters, so it must be sanitised for display.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: LineNumber,
    pub text: String,
}

/// How the input was understood.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub moves: MoveNumber,
    pub first_move: Option<Quote>,
    pub first_label: Option<Label>,
    pub names: PegNames,
    pub count: Option<Quote>,
    /// The line that shows the number of disks as the user typed it.
    pub echo: Option<Quote>,
    /// How many non-blank lines held neither a move nor a count, and the first of them.
    pub skipped: Option<(LineNumber, Quote)>,
    /// Why the input was not read to its end, and after which line.
    pub stop: Option<(Stop, LineNumber)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The legal moves keep returning to the same position.
    Circles,
    /// A move was illegal, so more input cannot change the verdict.
    Decided,
    /// Too many lines in a row held no move.
    Chatter,
}

/// The program's legal moves: the solution's first `matching` moves, followed by `rest`, whose length is capped.
#[derive(Clone, Debug, Default)]
pub struct Played {
    pub shared: MoveNumber,
    pub own: Vec<Move>,
    /// The number of legal moves, including those that did not fit in `rest`.
    pub total: MoveNumber,
}

/// The first illegal move.
#[derive(Clone, Debug)]
pub struct Breach {
    pub number: MoveNumber,
    pub quote: Quote,
    pub violation: Violation,
}

#[derive(Clone, Debug)]
pub enum Violation {
    NoSuchPeg(String),
    SamePeg(Peg),
    Rule(Illegal, Way),
}

/// The first move that lies on no shortest solution.
#[derive(Clone, Debug)]
pub struct Detour {
    pub number: MoveNumber,
    pub quote: Quote,
    pub before: Position,
    /// A move that would have been right. It is `None` if the tower was already solved.
    pub instead: Option<Move>,
}

/// The first line whose disk number differs from the disk that really moves.
#[derive(Clone, Debug)]
pub struct Mislabel {
    pub quote: Quote,
    pub written: u32,
    pub disk: Disk,
    pub pattern: Option<LabelPattern>,
}

/// What a program consistently prints instead of the disk's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelPattern {
    OneLess,
    OneMore,
    LargestFirst,
    Always(u32),
    /// The number counts the moves and does not name a disk, so it is not an error.
    MoveNumber,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The likeliest explanation comes first. All have the same number of bugs.
    pub explanations: Vec<Explanation>,
    /// For an illegal list that a three-line function prints: the from and to of its first call, move and second call.
    pub three_lines: Option<[[Role; 2]; 3]>,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub right: Draft,
    /// This is empty if the program correctly solves the classic puzzle, but was checked under other rules.
    pub faults: Vec<Fault>,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// The function matches as far as the output was read, or as far as the program ran before it crashed.
    Start,
}

impl Quote {
    pub fn new(line: LineNumber, full_text: &str) -> Quote {
        let mut chars = full_text.trim().chars();
        let mut text: String = chars.by_ref().take(LONGEST_QUOTE).collect();
        text.extend(chars.next().map(|_| '…'));
        Quote { line, text }
    }
}

impl Played {
    /// How many of the moves can be replayed.
    pub fn kept(&self) -> MoveNumber {
        self.shared + self.own.len() as MoveNumber
    }
}
