//! The scramble, under the cube.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::context::input::Action;
use crate::puzzle::{MEGAMINX_ROW, Moves, Puzzle};
use crate::text::{t, wrap_words};
use crate::widgets::{Cells, Screen, pad_to_width};

/// What stands under the cube.
pub enum Caption<'a> {
    Nothing,
    Scramble(&'a Moves),
    Remark(Line<'static>),
}

impl<'a> Caption<'a> {
    pub fn of(scramble: Option<&'a Moves>) -> Caption<'a> {
        scramble.map_or(Caption::Nothing, Caption::Scramble)
    }
}

/// A Megaminx's rows are kept whole where they fit, since that is how they are followed.
fn rows_of(scramble: &Moves, width: Cells) -> impl Iterator<Item = String> {
    let is_megaminx = scramble.first().is_some_and(|turn| turn.fits(Puzzle::MEGAMINX));
    let has_rows = is_megaminx && usize::from(width) >= MEGAMINX_ROW * "R++ ".len();
    let words = scramble.chunks(if has_rows { MEGAMINX_ROW } else { 1 }).map(move |turns| {
        let row = Moves::from_iter(turns.iter().copied()).to_string();
        if has_rows { pad_to_width(&row, MEGAMINX_ROW * "R++ ".len()) } else { row }
    });
    wrap_words(words, width)
}

/// At most `rows` lines. A scramble that needs more is folded, with the key that shows all of it.
pub fn lines(caption: Caption, screen: &Screen, width: Cells, rows: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let theme = screen.theme;
    let keymap = &screen.ctx.keymap;
    let scramble = match caption {
        Caption::Nothing => return Vec::new(),
        Caption::Remark(line) => return vec![line],
        Caption::Scramble(scramble) => scramble,
    };
    let label = t!(text, Scramble) + " ";
    let room = width.saturating_sub(label.width() as Cells);
    let mut rest = rows_of(scramble, room);
    let mut shown: Vec<String> = rest.by_ref().take(rows.into()).collect();
    let fold =
        rest.next().map(|_| t!(text, ScrambleTruncated, key = keymap.label(Action::ShowScramble)));
    if let (Some(fold), Some(last)) = (&fold, shown.last_mut()) {
        let shorter =
            wrap_words(last.split(' '), room.saturating_sub(fold.width() as Cells + 1)).next();
        *last = shorter.unwrap_or_default() + " ";
    }
    let labels =
        std::iter::once(label.clone()).chain(std::iter::repeat(pad_to_width("", label.width())));
    let mut lines: Vec<Line> = labels
        .zip(shown)
        .map(|(label, moves)| Span::styled(label, theme.muted) + Span::from(moves))
        .collect();
    if let (Some(fold), Some(last)) = (fold, lines.last_mut()) {
        last.push_span(Span::styled(fold, theme.accent));
    }
    lines
}
