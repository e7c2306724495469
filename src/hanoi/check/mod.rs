//! Judges what a student's Hanoi program printed, and works out what is wrong with the program.
//!
//! `checker` cuts the output into lines, `line` reads each, `judge` plays the moves, and `mistakes` looks for a
//! function that prints them.

mod checker;
mod circles;
mod count;
mod course;
mod draft;
mod findings;
mod judge;
mod labels;
mod line;
mod mistakes;
mod naming;
mod pasted;
mod printed;
mod spellings;
mod tokens;
mod words;

pub use checker::{Checker, LONGEST_LINE, Origin, Unreadable};
pub use count::CountFlaw;
pub use draft::{Draft, Fault};
pub use findings::{
    Breach, Detour, Findings, Goal, MoveNumber, Quote, Reading, Stop, Verdict, Violation,
};
pub use labels::LabelPattern;
pub use mistakes::{Explanation, Fit};
pub use pasted::{check_text, likely_disks};
