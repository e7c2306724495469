//! Judges what a student's Hanoi program printed, and works out what is wrong with the program.
//!
//! `checker` cuts the output into lines, `line` reads each, `judge` plays the moves, and `mistakes` looks for a
//! function that prints them.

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

pub use checker::{Checker, LONGEST_LINE, Origin, Unreadable};
pub use count::CountFlaw;
pub use findings::{
    Breach, Detour, Explanation, Findings, Fit, Goal, LabelPattern, Quote, Reading, Stop, Verdict,
    Violation,
};
pub use function_model::{Draft, Fault};
pub use pasted::{check_text, likely_disks};
pub use printed_moves::MoveNumber;
