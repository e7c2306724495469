//! Everything that is kept on disk: the config, the journal of solves, and import from and export to other timers.

pub mod case_sets;
pub mod config;
mod cstimer_extras;
mod cstimer_result;
mod detect;
pub mod export;
pub mod import;
mod journal;
mod line;
pub mod merge;
mod migration;
pub mod pictures;
pub mod program;
pub mod rescue;
mod round_tag;
mod spreadsheet;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use etcetera::BaseStrategy;
pub use journal::{Journal, ReadOutcome};
#[cfg(feature = "test-support")]
pub use line::LineReader;
pub use line::to_lines;

/// Returns the path of `solves.jsonl`, under `XDG_DATA_HOME` or `APPDATA`.
pub fn journal_path() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.data_dir().join("twistack").join("solves.jsonl"))
}

/// Returns the path of the file in which smart cubes are remembered, beside the solves.
pub fn known_cubes_path() -> Result<PathBuf> {
    Ok(journal_path()?.with_file_name("smart-cubes.json"))
}

/// Returns the path of `config.toml`, under `XDG_CONFIG_HOME` or `APPDATA`.
pub fn config_path() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.config_dir().join("twistack").join("config.toml"))
}

/// Reads a UTF-8 file, or a UTF-16 file that has a byte order mark. Returns `None` if it is longer than `max_bytes`.
fn read_text(path: &Path, max_bytes: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok((length <= max_bytes).then(|| encoding_rs::UTF_8.decode(&bytes).0.into()))
}
