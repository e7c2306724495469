//! Draws the header, with the tabs and the status, and the footer, with the keys.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::footer::FooterItem;
use crate::context::Tab;
use crate::context::input::{Action, ClickTarget, Trigger};
use crate::settings::Choice;
use crate::text::{Phrase, t};
use crate::widgets::{
    Cells, ClickableSpans, Screen, keys_with_label, padded, split_left, split_right,
};

const FOOTER_GAP: &str = "   ";

fn width(parts: &ClickableSpans) -> Cells {
    parts.iter().map(|(span, _)| span.width() as Cells).sum()
}

pub fn draw_header(current: Tab, status: &str, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let mut tabs = ClickableSpans::new();
    for &tab in Tab::ALL {
        let name = format!(" {} ", screen.text.phrase(tab.title()));
        let style = if tab == current { theme.selected } else { theme.muted };
        tabs.extend([
            (Span::styled(name, style), Some(ClickTarget::Tab(tab))),
            (Span::from(" "), None),
        ]);
    }
    let (left, right) = split_left(padded(area, 1), width(&tabs));
    screen.clickable_spans(tabs, left);

    let mut parts =
        keys_with_label(&[screen.ctx.keymap.shortcut(Action::Help)], Phrase::FooterHelp, screen);
    if let Some(warning) = warning(screen) {
        parts.insert(0, (warning, None));
        parts.insert(1, (Span::styled(" · ", theme.muted), None));
        // If both do not fit, keep the warning and drop the help key.
        if width(&parts) > right.width {
            parts.truncate(1);
        }
    }
    let status_span = Span::styled(format!("{status} · "), theme.muted);
    if !status.is_empty() && width(&parts) + status_span.width() as Cells <= right.width {
        parts.insert(0, (status_span, None));
    }
    let (_, right_end) = split_right(area, width(&parts) + 1);
    screen.clickable_spans(parts, right_end);
}

fn warning(screen: &Screen) -> Option<Span<'static>> {
    let ctx = screen.ctx;
    if ctx.records.save_error.is_some() {
        return Some(Span::styled(t!(screen.text, Unsaved), screen.theme.bad.bold()));
    }
    let message = || t!(screen.text, ConfigBadge, key = ctx.keymap.label(Action::Settings));
    ctx.has_unread_config_errors.then(|| Span::styled(message(), screen.theme.warning))
}

/// Draws as many whole items as fit. Call this last, because some items depend on what else has been drawn.
pub fn draw_footer(items: &[FooterItem], screen: &mut Screen, area: Rect) {
    let mut parts = ClickableSpans::new();
    let mut used = 0;
    for item in items.iter().filter(|item| is_relevant(item, screen)) {
        let next = keys_with_label(&item.shortcuts, item.label, screen);
        let end = used + width(&next);
        if end <= area.width {
            used = end + FOOTER_GAP.len() as Cells;
            parts.extend(next);
            parts.push((Span::from(FOOTER_GAP), None));
        }
    }
    screen.clickable_spans(parts, area);
}

/// Hides keys that would do nothing visible in the frame just drawn: the camera's without a 3D view, `:view` for a puzzle
/// that has only a flat one, and `:chart` unless exactly one chart is shown.
fn is_relevant(item: &FooterItem, screen: &Screen) -> bool {
    match item.trigger {
        Trigger::Action(Action::CameraFlip | Action::Camera | Action::HiddenFaces) => {
            screen.layout.has_3d_view()
        }
        Trigger::Action(Action::View) => !screen.layout.has_puzzle_without_3d(),
        Trigger::Action(Action::Chart) => screen.layout.chart_count == 1,
        _ => true,
    }
}
