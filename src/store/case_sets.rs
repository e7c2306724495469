//! Loads the user's own sets of cases: every `.toml` file in one folder.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::method::cases::{CustomSet, StandardSet};
use crate::method::set_file::{CaseSet, MAX_BYTES, SetError, SetErrorKind};

const MAX_FILES: usize = 100;

/// Loads the files in order of name. An invalid file is returned too, with its error, so that the menu can show it.
pub fn load(folder: &Path) -> Vec<CustomSet> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_set = |path: &PathBuf| {
        path.extension().is_some_and(|ext| ext.eq_ignore_ascii_case("toml")) && path.is_file()
    };
    let mut sets: Vec<CustomSet> = Vec::new();
    for path in paths.filter(is_set).sorted().take(MAX_FILES) {
        let is_taken = |name: &str| {
            let mut earlier = sets.iter().filter_map(|set| set.result.as_ref().ok());
            StandardSet::from_name(name).is_some_and(|set| !set.is_replaceable())
                || name == "course"
                || earlier.any(|set| set.name == name)
        };
        let text = super::read_text(&path, MAX_BYTES)
            .map_err(|error| SetErrorKind::Unreadable(error.to_string()))
            .and_then(|text| text.ok_or(SetErrorKind::TooLarge))
            .map_err(|kind| SetError { line: None, kind });
        let result = text.and_then(|text| CaseSet::parse(&text, is_taken));
        let file = path.file_name().unwrap_or_default().to_string_lossy().into();
        sets.push(CustomSet { file, result });
    }
    sets
}
