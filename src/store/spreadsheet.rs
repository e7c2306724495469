//! Keeps users' text from becoming a formula when a CSV file is opened.
//!
//! A spreadsheet may split our semicolon file at commas and line ends, so a cell can start after those too.

/// Whether a piece of text, past any apostrophes and spaces, starts as a formula does.
fn is_dangerous(piece: &str, starts_the_field: bool) -> bool {
    let piece = piece.trim_start_matches(['\'', ' ', '"']);
    // Square-1 scrambles are full of `(1,-3)`.
    let is_number = !starts_the_field
        && piece.strip_prefix('-').is_some_and(|rest| {
            rest.trim_start_matches(|digit: char| digit.is_ascii_digit()).starts_with(')')
        });
    piece.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number
}

fn each_piece(text: &str, change: impl Fn(&str) -> String) -> String {
    let pieces = text.split_inclusive([',', '\n']).enumerate();
    pieces
        .map(|(i, piece)| if is_dangerous(piece, i == 0) { change(piece) } else { piece.into() })
        .collect()
}

pub fn guarded(text: &str) -> String {
    each_piece(text, |piece| format!("'{piece}"))
}

pub fn unguarded(text: &str) -> String {
    each_piece(text, |piece| piece.strip_prefix('\'').unwrap_or(piece).into())
}
