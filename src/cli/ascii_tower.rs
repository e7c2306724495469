//! Draws a Tower of Hanoi position in plain text.

use itertools::Itertools;

use crate::hanoi::code::PegNames;
use crate::hanoi::{DiskCount, Position, Rules};

/// Returns the lines of the drawing. Above 20 disks, each peg is one line of disk numbers from the bottom up.
pub fn draw(position: &Position, rules: Rules, names: &PegNames) -> Vec<String> {
    let disks_on = |peg| position.disks_on(peg).map(|disk| usize::from(disk.number()));
    if position.disks() > DiskCount::MAX_LISTED {
        let list = |peg| disks_on(peg).map(|disk| format!(" {disk}")).join("");
        return rules.pegs().map(|peg| format!("{} |{}", names.get(peg), list(peg))).collect();
    }
    let height = usize::from(position.disks().get());
    let longest_name = rules.pegs().map(|peg| names.get(peg).len()).max().unwrap_or_default();
    let width = (2 * height + 3).max((longest_name + 1) | 1);
    let cell = |peg, level| disks_on(peg).nth(level).map_or("|".into(), |n| "=".repeat(2 * n + 1));
    let row = |level| rules.pegs().map(|peg| format!("{:^width$}", cell(peg, level))).join("");
    let base = "-".repeat(width * rules.pegs().count());
    let labels = rules.pegs().map(|peg| format!("{:^width$}", names.get(peg))).join("");
    let lines = (0..=height).rev().map(row).chain([base, labels]);
    lines.map(|line| line.trim_end().into()).collect()
}
