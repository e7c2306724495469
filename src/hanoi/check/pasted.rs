//! Checks pasted output, which arrives all at once and may not say how many disks it is for.

use super::checker::{Checker, InputError, InputKind};
use super::findings::{Findings, Goal};
use super::line_parser::{Label, LineKind, LineParser};
use crate::hanoi::{DiskCount, MoveCount, Rules, Solution};

const MAX_DISKS: u16 = 100;

pub fn check_text(text: &str, goal: Goal) -> Result<Findings, InputError> {
    let mut checker = Checker::new(goal, InputKind::Paste);
    checker.feed(text.as_bytes())?;
    checker.finish()
}

/// Guesses the number of disks. The best clue is what was typed at the prompt, then the largest disk that is named or
/// the number of moves listed, and last the printed count.
pub fn guess_disks(text: &str, rules: Rules) -> Option<DiskCount> {
    let mut parser = LineParser::default();
    let mut moves = 0;
    let mut largest = None;
    let mut typed = None;
    let mut counts: Vec<MoveCount> = Vec::new();
    for line in text.lines() {
        match parser.parse(line) {
            LineKind::Moves => {
                moves += parser.moves.len();
                for parsed in &parser.moves {
                    if let Some(Label::Disk(disk)) = parsed.label {
                        largest = largest.max(u16::try_from(disk).ok());
                    }
                }
            }
            LineKind::Answer(span) => typed = typed.or(line[span].parse::<u16>().ok()),
            LineKind::Count(span) => counts.extend(line[span].parse()),
            LineKind::Other => {}
        }
    }
    let disks_for = |count: &MoveCount| {
        (1..=MAX_DISKS).find(|disks| Solution::new(DiskCount(*disks), rules).count() == count)
    };
    let listed = MoveCount::from(moves);
    // A number that equals the number of moves is the count, even if it follows a prompt or comes first.
    let typed = typed.filter(|typed| MoveCount::from(*typed) != listed);
    // A terminal shows what was typed, so with two counts the first may be the number of disks.
    let first_of_two =
        counts.first().filter(|_| counts.len() > 1).and_then(|first| u16::try_from(first).ok());
    let counted = || counts.last().and_then(disks_for);
    let likely = typed
        .or(first_of_two.filter(|first| MoveCount::from(*first) != listed))
        .or_else(|| largest.max(disks_for(&listed)).or_else(counted));
    likely.filter(|disks| (1..=MAX_DISKS).contains(disks)).map(DiskCount)
}
