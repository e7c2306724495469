//! Draws the header, with the tabs and the status, and the footer, with the keys.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::footer::FooterItem;
use crate::context::input::{Action, ClickTarget, FooterRank, Trigger};
use crate::context::{DeviceStatus, Tab};
use crate::device::DeviceKind;
use crate::settings::Choice;
use crate::text::{Phrase, t};
use crate::widgets::{
    Cells, ClickableSpans, Screen, keys_with_label, padded, split_left, split_right,
};

const FOOTER_GAP: &str = "   ";
const MAX_FOOTER_ITEMS: usize = 6;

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
    if let Some(badge) =
        device_badge(screen).filter(|it| width(&parts) + it.width() as Cells <= right.width)
    {
        parts.insert(0, (badge, None));
    }
    let status_span = Span::styled(format!("{status} · "), theme.muted);
    if !status.is_empty() && width(&parts) + status_span.width() as Cells <= right.width {
        parts.insert(0, (status_span, None));
    }
    // The footer may have no room for the key that changes the tab.
    let next_tab = keys_with_label(
        &[screen.ctx.keymap.shortcut(Action::NextTab)],
        Phrase::FooterSwitchTab,
        screen,
    );
    if width(&next_tab) + width(&parts) + 3 <= right.width {
        screen.clickable_spans(next_tab, split_left(right, 1).1);
    }
    let (_, right_end) = split_right(area, width(&parts) + 1);
    screen.clickable_spans(parts, right_end);
}

/// The device and its battery. A device's own name may be long, and is said once, on connecting.
fn device_badge(screen: &Screen) -> Option<Span<'static>> {
    let Screen { text, theme, ctx, .. } = *screen;
    let (words, style) = match (&ctx.device.status, ctx.device.battery) {
        (DeviceStatus::Off, _) => return None,
        (DeviceStatus::Searching, _) => (t!(text, BadgeSearching), theme.muted),
        (DeviceStatus::Reconnecting, _) => (t!(text, BadgeReconnecting), theme.bad),
        (DeviceStatus::Connected(DeviceKind::Mat), _) => (t!(text, BadgeMat), theme.accent),
        (DeviceStatus::Connected(DeviceKind::Cube), None) => (t!(text, BadgeCube), theme.accent),
        (DeviceStatus::Connected(DeviceKind::Cube), Some(charge)) => {
            (format!("{} {charge}%", t!(text, BadgeCube)), theme.accent)
        }
    };
    Some(Span::styled(format!("{words} · "), style))
}

fn warning(screen: &Screen) -> Option<Span<'static>> {
    let ctx = screen.ctx;
    if ctx.records.save_error.is_some() {
        return Some(Span::styled(t!(screen.text, Unsaved), screen.theme.bad.bold()));
    }
    let message = || t!(screen.text, ConfigBadge, key = ctx.keymap.label(Action::Settings));
    ctx.has_unread_config_errors.then(|| Span::styled(message(), screen.theme.bad))
}

/// Draws the most useful items that fit. Call this last, because some items depend on what else has been drawn.
pub fn draw_footer(items: &[FooterItem], screen: &mut Screen, area: Rect) {
    let spans = |item: &FooterItem| {
        let mut spans = keys_with_label(&item.shortcuts, item.label, screen);
        spans.push((Span::from(FOOTER_GAP), None));
        spans
    };
    let (always, others): (Vec<_>, Vec<_>) =
        items.iter().partition(|item| item.rank == FooterRank::Always);
    let last: ClickableSpans = always.iter().copied().flat_map(spans).collect();
    let mut room = (area.width + FOOTER_GAP.len() as Cells).saturating_sub(width(&last));
    let fitting = others
        .into_iter()
        .filter(|item| is_relevant(item, screen))
        .map(spans)
        .filter(|spans| room.checked_sub(width(spans)).inspect(|left| room = *left).is_some());
    let parts = fitting.take(MAX_FOOTER_ITEMS - always.len()).flatten().chain(last).collect();
    screen.clickable_spans(parts, area);
}

/// Hides keys that would do nothing visible in the frame just drawn: `:view` for a puzzle that has only a flat view, and
/// `:chart` unless exactly one chart is shown.
fn is_relevant(item: &FooterItem, screen: &Screen) -> bool {
    match item.trigger {
        Trigger::Action(Action::View) => !screen.layout.has_puzzle_without_3d(),
        Trigger::Action(Action::Chart) => screen.layout.chart_count == 1,
        _ => true,
    }
}
