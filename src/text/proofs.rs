//! Describes the progress of an optimal search, and the errors of its table.

use std::time::Duration;

use super::{Text, printable, t};
use crate::solver::cache::{CacheError, TableCache};
use crate::solver::{ByteCount, Length, TableError};

/// Formats a size in decimal units: `250 MB`, `2 GB`, `1.3 GB`.
pub fn format_bytes(bytes: ByteCount) -> String {
    match bytes / 1_000_000 {
        megabytes @ ..1000 => format!("{megabytes} MB"),
        megabytes => format!("{} GB", (megabytes / 100) as f64 / 10.0),
    }
}

impl Text {
    pub fn table_error(&self, error: &CacheError, cache: &TableCache) -> String {
        let file = printable(&cache.file().display().to_string());
        match *error {
            CacheError::Table(TableError::Io(ref error)) => {
                t!(self, TableIo, file, reason = error.to_string())
            }
            CacheError::Table(TableError::NotATable) => t!(self, TableWrongFormat, file),
            CacheError::Table(TableError::OtherVersion { found }) => {
                t!(self, TableVersion, file, found)
            }
            CacheError::Table(TableError::Cut) => t!(self, TableTruncated, file),
            CacheError::Table(TableError::Damaged) => t!(self, TableDamaged, file),
            CacheError::Table(TableError::NoMemory { bytes }) => {
                t!(self, TableAllocationFailed, needed = format_bytes(bytes))
            }
            CacheError::Table(TableError::Cancelled) => t!(self, TableInterrupted),
            CacheError::LowMemory { needed, free } => {
                t!(self, TableLowMemory, needed = format_bytes(needed), free = format_bytes(free))
            }
            CacheError::LowDisk { needed, free } => {
                let [needed, free] = [needed, free].map(format_bytes);
                t!(self, TableLowDisk, file, needed, free)
            }
            CacheError::Busy => t!(self, TableBusy),
        }
    }

    /// Estimates the time left at depth `length`, and for the whole proof if that is longer.
    pub fn proof_estimate(&self, length: Length, remaining: Duration, at_most: Duration) -> String {
        let [time, all] =
            [remaining, at_most].map(|time| self.time_span(time.as_secs_f64().max(1.0)));
        if time == all {
            t!(self, ProofEstimate, time)
        } else {
            t!(self, ProofEstimateWithTotal, length, time, all)
        }
    }
}
