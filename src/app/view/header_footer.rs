//! The top and bottom lines of every screen.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::footer::FooterItem;
use crate::context::Tab;
use crate::context::input::Action;
use crate::context::input::{ClickTarget, Trigger};
use crate::settings::Choice;
use crate::text::{Phrase, t};
use crate::widgets::{Cells, Screen, padded, split_left, split_right};
use crate::widgets::{Parts, keys_with_label};

const GAP: &str = "   ";

fn width(parts: &Parts) -> Cells {
    parts.iter().map(|(span, _)| span.width() as Cells).sum()
}

pub fn header(current: Tab, status: &str, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let mut tabs = Parts::new();
    for &tab in Tab::ALL {
        let name = format!(" {} ", screen.text.phrase(tab.title()));
        let style = if tab == current { theme.selected } else { theme.muted };
        tabs.extend([
            (Span::styled(name, style), Some(ClickTarget::Tab(tab))),
            (Span::from(" "), None),
        ]);
    }
    let (left, right) = split_left(padded(area, 1), width(&tabs));
    screen.clickable(tabs, left);

    let mut parts =
        keys_with_label(&[screen.ctx.keymap.shortcut(Action::Help)], Phrase::HintHelp, screen);
    if let Some(warning) = warning(screen) {
        parts.insert(0, (warning, None));
        parts.insert(1, (Span::styled(" · ", theme.muted), None));
        // The warning matters more than the key to the help.
        if width(&parts) > right.width {
            parts.truncate(1);
        }
    }
    let shown = Span::styled(format!("{status} · "), theme.muted);
    if !status.is_empty() && width(&parts) + shown.width() as Cells <= right.width {
        parts.insert(0, (shown, None));
    }
    let own = split_right(area, width(&parts) + 1).1;
    screen.clickable(parts, own);
}

fn warning(screen: &Screen) -> Option<Span<'static>> {
    let ctx = screen.ctx;
    if ctx.records.save_error.is_some() {
        return Some(Span::styled(t!(screen.text, Unsaved), screen.theme.bad.bold()));
    }
    let words = || t!(screen.text, ConfigBadge, key = ctx.keymap.label(Action::Settings));
    ctx.has_unread_config_errors.then(|| Span::styled(words(), screen.theme.warning))
}

/// As many whole items as fit. To be drawn last, since some are only for what is on screen.
pub fn footer(items: &[FooterItem], screen: &mut Screen, area: Rect) {
    let mut parts = Parts::new();
    let mut used = 0;
    for item in items.iter().filter(|item| would_show(item, screen)) {
        let next = keys_with_label(&item.shortcuts, item.label, screen);
        let end = used + width(&next);
        if end <= area.width {
            used = end + GAP.len() as Cells;
            parts.extend(next);
            parts.push((Span::from(GAP), None));
        }
    }
    screen.clickable(parts, area);
}

/// The camera needs a 3D view, and choosing a chart a window with room for only one.
fn would_show(item: &FooterItem, screen: &Screen) -> bool {
    let of_the_camera = [Action::CameraFlip, Action::Camera, Action::HiddenFaces];
    if of_the_camera.map(Trigger::Action).contains(&item.trigger) {
        screen.layout.has_solid()
    } else if item.trigger == Trigger::Action(Action::View) {
        !screen.layout.is_only_flat()
    } else if item.trigger == Trigger::Action(Action::Chart) {
        screen.layout.charts == 1
    } else {
        true
    }
}
