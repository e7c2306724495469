//! The caption under the puzzle, which is usually the scramble.

use itertools::Itertools;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::context::input::Action;
use crate::puzzle::{MEGAMINX_ROW, Moves, Puzzle};
use crate::text::{t, wrap_words};
use crate::widgets::{Cells, Screen};

pub enum Caption<'a> {
    /// The puzzle gets the caption's row.
    None,
    Scramble(Option<&'a Moves>),
    Message(Line<'static>),
}

/// A Megaminx scramble is read row by row, so its rows are kept whole where they fit.
fn wrap_scramble(scramble: &Moves, width: Cells) -> impl Iterator<Item = String> {
    const ROW_WIDTH: usize = MEGAMINX_ROW * "R++ ".len();
    let is_megaminx = scramble.first().is_some_and(|turn| turn.fits(Puzzle::MEGAMINX));
    let has_rows = is_megaminx && usize::from(width) >= ROW_WIDTH;
    let (length, padded_width) = if has_rows { (MEGAMINX_ROW, ROW_WIDTH) } else { (1, 0) };
    let rows = scramble.chunks(length).map(|turns| turns.iter().join(" "));
    wrap_words(rows.map(move |row| format!("{row:padded_width$}")), width)
}

/// Returns at most `rows` lines. A longer scramble is cut short, and ends with the key that shows all of it.
pub fn lines(caption: Caption, screen: &Screen, width: Cells, rows: Cells) -> Vec<Line<'static>> {
    let Screen { text, theme, ctx, .. } = *screen;
    let scramble = match caption {
        Caption::None => return Vec::new(),
        Caption::Scramble(None) => return Vec::new(),
        Caption::Message(line) => return vec![line],
        Caption::Scramble(Some(scramble)) => scramble,
    };
    let label = t!(text, Scramble) + " ";
    let room = width.saturating_sub(label.width() as Cells);
    let mut wrapped = wrap_scramble(scramble, room).peekable();
    let mut lines = Vec::new();
    while let Some(row) = wrapped.next_if(|_| lines.len() < usize::from(rows)) {
        let start = if lines.is_empty() { label.clone() } else { " ".repeat(label.width()) };
        let start = Span::styled(start, theme.muted);
        lines.push(if lines.len() + 1 == usize::from(rows) && wrapped.peek().is_some() {
            let hint = t!(text, ScrambleTruncated, key = ctx.keymap.label(Action::ShowScramble));
            let room = room.saturating_sub(hint.width() as Cells + 1);
            let row = wrap_words(row.split(' '), room).next().unwrap_or_default();
            start + Span::from(row + " ") + Span::styled(hint, theme.accent)
        } else {
            start + Span::from(row)
        });
    }
    lines
}
