//! A key with its label, as the header and the footer show it.

use ratatui::text::Span;

use super::screen::Screen;
use crate::context::input::{ClickTarget, Shortcut};
use crate::settings::Key;
use crate::text::Phrase;

/// Spans, each with its click target.
pub type ClickableSpans = Vec<(Span<'static>, Option<ClickTarget>)>;

/// Keys followed by their label, such as `←→ step`. A click on the label presses the last of the keys.
pub fn keys_with_label(shortcuts: &[Shortcut], label: Phrase, screen: &Screen) -> ClickableSpans {
    let is_arrow = |shortcut: &Shortcut| {
        matches!(shortcut, Shortcut::Key(Key::Left | Key::Right | Key::Up | Key::Down))
    };
    let mut parts = ClickableSpans::new();
    for (i, shortcut) in shortcuts.iter().enumerate() {
        let joins_next = is_arrow(shortcut) && shortcuts.get(i + 1).is_some_and(is_arrow);
        let keys = if joins_next { shortcut.to_string() } else { format!("{shortcut} ") };
        let target = Some(ClickTarget::Shortcut(*shortcut));
        parts.push((Span::styled(keys, screen.theme.accent.bold()), target));
    }
    let label = Span::styled(screen.text.phrase(label), screen.theme.muted);
    parts.push((label, shortcuts.last().copied().map(ClickTarget::Shortcut)));
    parts
}
