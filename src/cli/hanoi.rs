//! `twistack hanoi moves`.

use std::io::Write;

use anyhow::Result;

use super::arguments::HanoiCommand;
use super::console::{BadInput, Console};
use super::source::Reader;
use crate::hanoi::{DiskCount, Rules, Solution, Step, listing};
use crate::text::{Text, t};

/// Above this the online judges want only the count.
const MOST_LISTED: DiskCount = DiskCount(20);

pub fn run(command: HanoiCommand, console: &mut Console) -> Result<()> {
    match command {
        HanoiCommand::Moves { disks, all } => {
            let written = match disks {
                Some(disks) => disks,
                None => Reader::stdin().line(&console.text)?.unwrap_or_default(),
            };
            let solution = Solution::new(disk_count(&written, &console.text)?, Rules::CLASSIC);
            writeln!(console.out, "{}", solution.count())?;
            if all || solution.disks() <= MOST_LISTED {
                listing::write_steps(&solution, &[Step::Call(solution.root())], &mut console.out)?;
            }
        }
    }
    Ok(())
}

fn disk_count(written: &str, text: &Text) -> Result<DiskCount, BadInput> {
    let count = written.trim().parse().ok().and_then(|disks| DiskCount::new(disks).ok());
    count.ok_or_else(|| BadInput(t!(text, "bad-disk-count", found = written.trim())))
}
