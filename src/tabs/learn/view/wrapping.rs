//! Wraps sentences that contain moves. A run of moves stays on one line if it can, so that it is read as a whole.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::cube::{Sequence, Size};
use crate::text::wrap_words;
use crate::widgets::Cells;

fn is_move(word: &str) -> bool {
    word.len() <= 4
        && word.starts_with(char::is_uppercase)
        && Sequence::parse(word.trim_end_matches('.'), Size::THREE).is_ok()
}

/// Splits `text` at its spaces, except within a run of moves that `fits` on a line.
pub fn words(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let runs = text.split(' ').chunk_by(|word| is_move(word));
    let words = runs.into_iter().flat_map(|(are_moves, words)| {
        let words = words.map(String::from).collect_vec();
        if are_moves && fits(&words.join(" ")) { vec![words.join(" ")] } else { words }
    });
    words.collect()
}

pub fn wrap_with_moves(text: &str, style: Style, width: Cells) -> Vec<Line<'static>> {
    let words = words(text, |run| run.len() <= width.into());
    let lines = wrap_words(words.iter().map(String::as_str), width);
    lines.into_iter().map(|line| Line::styled(line, style)).collect()
}
