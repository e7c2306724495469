//! The scramble, under the cube.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::cube::CubeTab;
use crate::settings::Action;
use crate::text::t;
use crate::ui::screen::{Cells, Screen, widened, wrapped};

/// At most `rows` lines. A scramble that needs more is folded, with the key that shows all of it.
pub fn lines(tab: &CubeTab, screen: &Screen, width: Cells, rows: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let theme = screen.theme;
    let keymap = &screen.shell.keymap;
    if screen.is_learning && tab.round().scramble.is_none() {
        return Vec::new();
    }
    if tab.offers_resume(screen.shell) {
        return vec![Line::styled(
            t!(text, OfferResume, key = keymap.label(Action::Resume)),
            theme.warning,
        )];
    }
    let Some(scramble) = &tab.round().scramble else {
        let invitation = t!(text, Invitation, scramble = keymap.label(Action::Scramble));
        return vec![Line::from(invitation)];
    };
    let label = t!(text, Scramble) + " ";
    let room = width.saturating_sub(label.width() as Cells);
    let mut rest = wrapped(scramble.iter().map(ToString::to_string), room);
    let mut shown: Vec<String> = rest.by_ref().take(rows.into()).collect();
    let fold =
        rest.next().map(|_| t!(text, ScrambleFolded, key = keymap.label(Action::ShowScramble)));
    if let (Some(fold), Some(last)) = (&fold, shown.last_mut()) {
        let shorter =
            wrapped(last.split(' '), room.saturating_sub(fold.width() as Cells + 1)).next();
        *last = shorter.unwrap_or_default() + " ";
    }
    let labels =
        std::iter::once(label.clone()).chain(std::iter::repeat(widened("", label.width())));
    let mut lines: Vec<Line> = labels
        .zip(shown)
        .map(|(label, moves)| Span::styled(label, theme.muted) + Span::from(moves))
        .collect();
    if let (Some(fold), Some(last)) = (fold, lines.last_mut()) {
        last.push_span(Span::styled(fold, theme.accent));
    }
    lines
}
