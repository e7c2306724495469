//! Prevents CSV formula injection: a cell that a spreadsheet would run as a formula gets a leading apostrophe.
//!
//! A spreadsheet may split our semicolon-separated file at commas and line ends, so a cell can start after those too.

/// Whether `piece` starts like a formula, after any apostrophes, spaces and quotation marks.
fn is_formula(piece: &str, starts_the_field: bool) -> bool {
    let piece = piece.trim_start_matches(['\'', ' ', '"']);
    // Square-1 scrambles are full of pairs such as `(1,-3)`, which must stay as they are.
    let is_number = !starts_the_field
        && piece.strip_prefix('-').is_some_and(|rest| {
            rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(')')
        });
    piece.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number
}

fn map_formulas(text: &str, change: impl Fn(&str) -> String) -> String {
    let pieces = text.split_inclusive([',', '\n']).enumerate();
    pieces
        .map(|(i, piece)| if is_formula(piece, i == 0) { change(piece) } else { piece.into() })
        .collect()
}

pub fn escape(text: &str) -> String {
    map_formulas(text, |piece| format!("'{piece}"))
}

pub fn unescape(text: &str) -> String {
    map_formulas(text, |piece| piece.strip_prefix('\'').unwrap_or(piece).into())
}
