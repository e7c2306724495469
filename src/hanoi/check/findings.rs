//! The result of a check, as plain data.

use strum::{VariantArray, VariantNames};

use super::count::CountError;
use super::function_model::{Bug, FunctionModel};
use super::line_parser::Label;
use super::printed_moves::{MoveNumber, PegPair};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::PegRole;
use crate::hanoi::{Disk, DiskCount, Illegal, Move, Peg, Position, Rules, Solution};

/// A line number counting from 1, or a number of lines.
pub type LineNumber = u64;

const MAX_QUOTE_CHARS: usize = 60;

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
    pub input: InputSummary,
    pub played: PlayedMoves,
    /// The position after the last legal move.
    pub end: Position,
    pub illegal: Option<IllegalMove>,
    pub detour: Option<Detour>,
    pub miscount: Option<(Quote, CountError)>,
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
pub struct InputSummary {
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
    pub stop: Option<(StopReason, LineNumber)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// The legal moves keep returning to the same position.
    Cycle,
    /// A move was illegal, so more input cannot change the verdict.
    IllegalMove,
    /// Too many lines in a row held no move.
    NoMoves,
}

/// The program's legal moves: the solution's first `matching` moves, followed by `rest`, whose length is capped.
#[derive(Clone, Debug, Default)]
pub struct PlayedMoves {
    pub matching: MoveNumber,
    pub rest: Vec<Move>,
    /// The number of legal moves, including those that did not fit in `rest`.
    pub total: MoveNumber,
}

/// The first illegal move.
#[derive(Clone, Debug)]
pub struct IllegalMove {
    pub number: MoveNumber,
    pub quote: Quote,
    pub violation: Violation,
}

#[derive(Clone, Debug)]
pub enum Violation {
    NoSuchPeg(String),
    SamePeg(Peg),
    Rule(Illegal, PegPair),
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
    pub recursion: Option<[[PegRole; 2]; 3]>,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub correct: FunctionModel,
    /// This is empty if the program correctly solves the classic puzzle, but was checked under other rules.
    pub bugs: Vec<Bug>,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// The function matches as far as the output was read, or as far as the program ran before it crashed.
    Prefix,
}

impl Quote {
    pub fn new(line: LineNumber, full_text: &str) -> Quote {
        let mut chars = full_text.trim().chars();
        let mut text: String = chars.by_ref().take(MAX_QUOTE_CHARS).collect();
        text.extend(chars.next().map(|_| '…'));
        Quote { line, text }
    }
}

impl PlayedMoves {
    /// How many of the moves can be replayed.
    pub fn stored_len(&self) -> MoveNumber {
        self.matching + self.rest.len() as MoveNumber
    }
}
