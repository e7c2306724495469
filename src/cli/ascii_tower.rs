//! A position drawn in plain characters.

use crate::hanoi::code::PegNames;
use crate::hanoi::{DiskCount, Position, Rules};

/// Upright while that is readable; beyond, each peg is a line of disk numbers from the bottom up.
pub fn lines(position: &Position, rules: Rules, names: &PegNames) -> Vec<String> {
    let piles: Vec<Vec<usize>> = rules
        .pegs()
        .map(|peg| position.disks_on(peg).map(|disk| disk.number().into()).collect())
        .collect();
    if position.disks() > DiskCount::MOST_LISTED {
        let listed =
            |pile: &Vec<usize>| pile.iter().map(|disk| format!(" {disk}")).collect::<String>();
        return rules
            .pegs()
            .zip(&piles)
            .map(|(peg, pile)| format!("{} |{}", names.of(peg), listed(pile)))
            .collect();
    }
    let height = usize::from(position.disks().get());
    let longest_name = rules.pegs().map(|peg| names.of(peg).len()).max().unwrap_or_default();
    let width = (2 * height + 3).max((longest_name + 1) | 1);
    let row = |cells: Vec<String>| {
        cells.iter().map(|cell| format!("{cell:^width$}")).collect::<String>().trim_end().into()
    };
    let level = |level: usize| {
        piles
            .iter()
            .map(|pile| pile.get(level).map_or("|".into(), |disk| "=".repeat(2 * disk + 1)))
            .collect()
    };
    let mut lines: Vec<String> = (0..=height).rev().map(level).map(row).collect();
    lines.extend([
        "-".repeat(width * piles.len()),
        row(rules.pegs().map(|peg| names.of(peg).into()).collect()),
    ]);
    lines
}
