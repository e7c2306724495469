//! Output that is all there at once, and may not say how many disks it is for.

use super::checker::{Checker, Origin, Unreadable};
use super::findings::{Findings, Goal};
use super::line_parser::{Label, LineReader, Said};
use crate::hanoi::{DiskCount, MoveCount, Rules, Solution};

const TALLEST: u16 = 100;

pub fn check_text(text: &str, goal: Goal) -> Result<Findings, Unreadable> {
    let mut checker = Checker::new(goal, Origin::Paste);
    checker.feed(text.as_bytes())?;
    checker.finish()
}

/// By what was typed at the prompt, or else the largest disk named, the count, or the number of moves.
pub fn likely_disks(text: &str, rules: Rules) -> Option<DiskCount> {
    let mut reader = LineReader::default();
    let mut moves = 0;
    let mut largest = None;
    let mut typed = None;
    let mut counts: Vec<MoveCount> = Vec::new();
    for line in text.lines() {
        match reader.read(line) {
            Said::Moves => {
                moves += reader.moves.len();
                for written in &reader.moves {
                    if let Some(Label::Disk(disk)) = written.label {
                        largest = largest.max(u16::try_from(disk).ok());
                    }
                }
            }
            Said::Answer(span) => typed = typed.or(line[span].parse::<u16>().ok()),
            Said::Count(span) => counts.extend(line[span].parse()),
            Said::Nothing => {}
        }
    }
    let taking = |count: &MoveCount| {
        (1..=TALLEST).find(|disks| Solution::new(DiskCount(*disks), rules).count() == count)
    };
    let listed = MoveCount::from(moves);
    // A number that equals the number of moves is the count, wherever it stands.
    let typed = typed.filter(|typed| MoveCount::from(*typed) != listed);
    let first_of_two =
        counts.first().filter(|_| counts.len() > 1).and_then(|it| u16::try_from(it).ok());
    let counted = || counts.last().and_then(taking);
    let likely = typed
        .or(first_of_two.filter(|it| MoveCount::from(*it) != listed))
        .or_else(|| largest.max(taking(&listed)).or_else(counted));
    likely.filter(|disks| (1..=TALLEST).contains(disks)).map(DiskCount)
}
