//! All that a check finds out, as plain data.

use strum::{VariantArray, VariantNames};

use super::count::CountFlaw;
use super::function_model::{Draft, Fault};
use super::line_parser::Label;
use super::printed_moves::{MoveNumber, Way};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::Role;
use crate::hanoi::{Disk, DiskCount, Illegal, Move, Peg, Position, Rules, Solution};

/// From 1, or a number of lines.
pub type LineNumber = u64;

/// Of a line, in characters.
const LONGEST_QUOTE: usize = 60;

/// What the program was meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub disks: DiskCount,
    pub rules: Rules,
    pub peg: Peg,
}

/// The first that holds counts.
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
    /// After the last legal move.
    pub end: Position,
    pub breach: Option<Breach>,
    pub detour: Option<Detour>,
    pub miscount: Option<(Quote, CountFlaw)>,
    pub mislabel: Option<Mislabel>,
    pub diagnosis: Diagnosis,
}

/// A line of the input, which may hold anything.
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
    /// The number of disks, as it was typed in.
    pub echo: Option<Quote>,
    /// How many lines said nothing, and the first of them.
    pub skipped: Option<(LineNumber, Quote)>,
    /// Why the input was not read to its end, and after which line.
    pub stop: Option<(Stop, LineNumber)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The same position again and again.
    Circles,
    /// A move was illegal, and the rest cannot change that.
    Decided,
    /// Ever more lines, and no move among them.
    Chatter,
}

/// The legal moves, as far as they are kept: some of the solution's, and then the program's own.
#[derive(Clone, Debug, Default)]
pub struct Played {
    pub shared: MoveNumber,
    pub own: Vec<Move>,
    /// With those that were not kept.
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
    /// `None` if the tower was home.
    pub instead: Option<Move>,
}

/// The first disk number that is not that of the disk that moves.
#[derive(Clone, Debug)]
pub struct Mislabel {
    pub quote: Quote,
    pub written: u32,
    pub disk: Disk,
    pub pattern: Option<LabelPattern>,
}

/// What is printed in place of the disk's number, every time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelPattern {
    OneLess,
    OneMore,
    LargestFirst,
    Always(u32),
    /// No disk's number at all, and no mistake.
    MoveNumber,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The likeliest first. Any other is as simple.
    pub explanations: Vec<Explanation>,
    /// For an illegal list, the pegs of the first call, the move and the second call of a function that prints it.
    pub three_lines: Option<[[Role; 2]; 3]>,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub right: Draft,
    /// Empty if the function is right for three classic pegs, and the rules are others.
    pub faults: Vec<Fault>,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// As far as the program was read, or ran.
    Start,
}

impl Quote {
    pub fn new(line: LineNumber, whole: &str) -> Quote {
        let mut characters = whole.trim().chars();
        let mut text: String = characters.by_ref().take(LONGEST_QUOTE).collect();
        text.extend(characters.next().map(|_| '…'));
        Quote { line, text }
    }
}

impl Played {
    /// How many can be shown.
    pub fn kept(&self) -> MoveNumber {
        self.shared + self.own.len() as MoveNumber
    }
}
