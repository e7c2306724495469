//! Checks the output of a student's Hanoi program, and works out which bugs in the program would explain it.
//!
//! `checker` splits the output into lines, `line_parser` finds the moves in each, and `validator` plays them. If they
//! are wrong, `diagnosis` searches for a buggy function that prints the same moves. The result is a `Findings`.

mod checker;
mod count;
mod diagnosis;
mod disk_labels;
mod expected_moves;
mod findings;
mod function_model;
mod line_cache;
mod line_parser;
mod pasted;
mod peg_mapping;
mod printed_moves;
mod tokens;
mod validator;
mod vocabulary;

pub use checker::{Checker, InputError, InputKind, MAX_LINE_BYTES};
pub use count::CountError;
pub use findings::{
    Detour, Explanation, Findings, Fit, Goal, IllegalMove, InputSummary, LabelPattern, Quote,
    StopReason, Verdict, Violation,
};
pub use function_model::{Bug, FunctionModel};
pub use pasted::{check_text, guess_disks};
pub use printed_moves::MoveNumber;
