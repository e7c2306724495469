//! Rescue files: records that could not be written to the journal are saved in the temporary folder.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const SUFFIX: &str = ".jsonl";

/// All journals share the temporary folder, so a rescue file's name includes a hash of its journal's path.
fn file_prefix(journal: &Path) -> String {
    format!("twistack-unsaved-{:08x}-", crc32fast::hash(journal.as_os_str().as_encoded_bytes()))
}

pub fn write(lines: &str, journal: &Path) -> io::Result<PathBuf> {
    let mut file =
        tempfile::Builder::new().prefix(&file_prefix(journal)).suffix(SUFFIX).tempfile()?;
    file.write_all(lines.as_bytes())?;
    file.as_file().sync_data()?;
    Ok(file.keep()?.1)
}

/// Returns this user's rescue files for `journal`, oldest first.
pub fn find(journal: &Path) -> Vec<PathBuf> {
    let prefix = file_prefix(journal);
    let to_rescue_file = |entry: fs::DirEntry| {
        let name = entry.file_name();
        name.to_str()?.strip_prefix(&prefix)?.strip_suffix(SUFFIX)?;
        let metadata = entry.metadata().ok()?;
        (metadata.is_file() && is_owned_by_user(&metadata))
            .then(|| (metadata.modified().ok(), entry.path()))
    };
    let entries = fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.filter_map(to_rescue_file).collect();
    files.sort();
    files.into_iter().map(|(_, path)| path).collect()
}

/// Anyone can put a file in the temporary folder, and must not be able to add to another user's solves.
#[cfg(unix)]
fn is_owned_by_user(metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(metadata) == rustix::process::geteuid().as_raw()
}

/// On Windows, each user has their own temporary folder.
#[cfg(not(unix))]
fn is_owned_by_user(_metadata: &fs::Metadata) -> bool {
    true
}
