//! Describes the progress of an optimal search, and the errors of its table.

use std::time::Duration;

use super::{Text, printable, t};
use crate::solver::cache::{Cache, Trouble};
use crate::solver::{ByteCount, Length, TableError};

/// Formats a size in decimal units: `250 MB`, `2 GB`, `1.3 GB`.
pub fn byte_size(bytes: ByteCount) -> String {
    match bytes / 1_000_000 {
        megabytes @ ..1000 => format!("{megabytes} MB"),
        megabytes => format!("{} GB", (megabytes / 100) as f64 / 10.0),
    }
}

impl Text {
    pub fn table_trouble(&self, error: &Trouble, cache: &Cache) -> String {
        let file = printable(&cache.file().display().to_string());
        match *error {
            Trouble::Table(TableError::Io(ref error)) => {
                t!(self, TableIo, file, reason = error.to_string())
            }
            Trouble::Table(TableError::NotATable) => t!(self, TableIsOther, file),
            Trouble::Table(TableError::OtherVersion { found }) => {
                t!(self, TableVersion, file, found)
            }
            Trouble::Table(TableError::Cut) => t!(self, TableCut, file),
            Trouble::Table(TableError::Damaged) => t!(self, TableDamaged, file),
            Trouble::Table(TableError::NoMemory { bytes }) => {
                t!(self, TableRefusedMemory, needed = byte_size(bytes))
            }
            Trouble::Table(TableError::Cancelled) => t!(self, TableInterrupted),
            Trouble::LittleMemory { needed, free } => {
                t!(self, TableLittleMemory, needed = byte_size(needed), free = byte_size(free))
            }
            Trouble::LittleDisk { needed, free } => {
                t!(self, TableLittleDisk, file, needed = byte_size(needed), free = byte_size(free))
            }
            Trouble::Busy => t!(self, TableBusy),
        }
    }

    /// Estimates the time left at depth `length`, and for the whole proof if that is longer.
    pub fn proof_estimate(&self, length: Length, remaining: Duration, at_most: Duration) -> String {
        let [time, all] =
            [remaining, at_most].map(|time| self.time_span(time.as_secs_f64().max(1.0)));
        if time == all {
            t!(self, ProofEstimate, time)
        } else {
            t!(self, ProofEstimateAndAll, length, time, all)
        }
    }
}
