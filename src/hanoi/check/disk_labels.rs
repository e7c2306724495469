//! Compares the disk numbers that a program prints with the disks that really move.

use super::findings::{LabelPattern, Mislabel, Quote};
use super::line_parser::Label;
use super::printed_moves::MoveNumber;
use crate::hanoi::{Disk, DiskCount};

pub struct LabelChecker {
    disks: DiskCount,
    /// The patterns that fit every label so far. It is `None` before the first label.
    patterns: Option<Vec<LabelPattern>>,
    first_wrong: Option<Mislabel>,
}

impl LabelChecker {
    pub fn new(disks: DiskCount) -> LabelChecker {
        LabelChecker { disks, patterns: None, first_wrong: None }
    }

    pub fn record(
        &mut self,
        label: Label,
        disk: Disk,
        number: MoveNumber,
        quote: impl Fn() -> Quote,
    ) {
        use LabelPattern::{Always, LargestFirst, MoveNumber, OneLess, OneMore};
        let (Label::Disk(written) | Label::Bare(written)) = label;
        let patterns = self.patterns.get_or_insert_with(|| {
            vec![MoveNumber, OneLess, OneMore, LargestFirst, Always(written)]
        });
        let actual = u32::from(disk.number());
        patterns.retain(|pattern| match pattern {
            OneLess => written == actual - 1,
            OneMore => written == actual + 1,
            LargestFirst => written == u32::from(self.disks.get()) + 1 - actual,
            Always(same) => written == *same,
            MoveNumber => {
                matches!(label, Label::Bare(_)) && number.wrapping_sub(written.into()) <= 1
            }
        });
        if written != actual && self.first_wrong.is_none() {
            self.first_wrong = Some(Mislabel { quote: quote(), written, disk, pattern: None });
        }
    }

    pub fn finish(self) -> Option<Mislabel> {
        let pattern = self.patterns?.first().copied();
        let wrong = self.first_wrong.filter(|_| pattern != Some(LabelPattern::MoveNumber))?;
        Some(Mislabel { pattern, ..wrong })
    }
}
