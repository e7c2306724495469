//! Compares the names of events and cases as people type them.

/// Lower case, without spaces, hyphens or underscores: `Square-1` becomes `square1`.
pub fn normalise(name: &str) -> String {
    name.chars().filter(|c| !" -_".contains(*c)).flat_map(char::to_lowercase).collect()
}
