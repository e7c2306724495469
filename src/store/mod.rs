//! The config and the records on disk, and other timers' files.

pub mod config;
mod cstimer_result;
mod detect;
pub mod export;
pub mod import;
mod journal;
mod line;
pub mod merge;
mod migration;
pub mod pictures;
pub mod rescue;
pub mod sets;
mod spreadsheet;

use std::path::PathBuf;

use anyhow::Result;
use etcetera::BaseStrategy;
pub use journal::{Journal, Reading};
#[cfg(feature = "test-support")]
pub use line::LineReader;
pub use line::lines_of;

/// Under `XDG_DATA_HOME`.
pub fn journal_path() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.data_dir().join("twistack").join("solves.jsonl"))
}

/// Under `XDG_CONFIG_HOME`.
pub fn config_path() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.config_dir().join("twistack").join("config.toml"))
}
