//! Draws the whole screen: the header, the tab, the message lines, the popup and the footer.

mod export;
mod header_footer;
mod help;
#[cfg(feature = "test-support")]
mod key_reference;
mod popup;
mod settings;

use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::{App, command_palette};
use crate::app::popup::Popup;
use crate::components::board;
use crate::context::{Notice, Tab};
use crate::tabs::{KeyUse, cube, hanoi, learn, solves, timer};
use crate::text::{t, wrap_words};
use crate::widgets::{Cells, FrameLayout, Screen, Theme, ascii, padded, split_bottom, split_top};

pub use export::export_picture;
#[cfg(feature = "test-support")]
pub use key_reference::key_reference;

const MIN_SIZE: Size = Size::new(50, 16);

pub fn draw(app: &App, frame: &mut Frame) -> FrameLayout {
    let area = frame.area();
    let theme = Theme::new(&app.ctx);
    let ctx = &app.ctx;
    let mut screen = Screen {
        buffer: frame.buffer_mut(),
        theme: &theme,
        ctx,
        text: &ctx.text,
        layout: FrameLayout::default(),
        cursor: None,
    };
    if area.width < MIN_SIZE.width || area.height < MIN_SIZE.height {
        draw_too_small(&mut screen, area);
    } else if app.tab == Tab::Timer
        && app.popup.is_none()
        && timer::view::is_focus_mode(&app.timer, ctx)
    {
        timer::view::draw_focus_mode(&app.timer, &mut screen, area);
    } else {
        draw_full_layout(app, &mut screen, area);
    }
    if theme.is_ascii {
        ascii::convert(screen.buffer);
    }
    let Screen { cursor, layout, .. } = screen;
    if let Some(cursor) = cursor {
        frame.set_cursor_position(cursor);
    }
    FrameLayout { has_cursor: cursor.is_some(), ..layout }
}

fn draw_full_layout(app: &App, screen: &mut Screen, area: Rect) {
    let (header, rest) = split_top(area, 1);
    let (middle, footer) = split_bottom(rest, 1);
    let (prompt, message_rows) = match app.key_use() {
        KeyUse::Board(board) if board::view::has_prompt(board, screen.ctx) => (Some(board), 2),
        KeyUse::Board(_) | KeyUse::Stopwatch(_) => (None, 1),
        // The Hanoi tab draws the notices itself, with its caption.
        KeyUse::Commands if app.tab == Tab::Hanoi => (None, 0),
        KeyUse::Commands => (None, 2),
    };
    let (body, messages) = split_bottom(middle, message_rows);
    let messages = padded(messages, 1);
    let status = match app.tab {
        _ if matches!(app.popup, Some(Popup::Cases(_))) => String::new(),
        Tab::Cube => {
            let is_newcomer = learn::course::is_newcomer(&app.ctx.records);
            cube::view::draw(&app.cube, is_newcomer, screen, body)
        }
        Tab::Hanoi => hanoi::view::draw(&app.hanoi, screen, body),
        Tab::Timer => timer::view::draw(&app.timer, screen, body),
        Tab::Solves => solves::view::draw(&app.solves, screen, body),
        Tab::Learn => learn::view::draw(&app.learn, screen, body),
    };
    if app.palette.is_open {
        // The palette shows the notices itself.
    } else if let Some(board) = prompt {
        board::view::prompt::draw(board, screen, messages);
    } else if let Some(notice) = &app.ctx.notice {
        draw_notice(notice, screen, messages);
    } else if app.tab == Tab::Solves {
        solves::view::draw_caption(&app.solves, screen, messages);
    }
    header_footer::draw_header(app.tab, &status, screen, header);
    if app.palette.is_open && app.popup.is_none() {
        command_palette::view::draw(&app.palette, screen, middle);
    }
    if let Some(popup) = &app.popup {
        screen.cursor = None;
        popup::draw(popup, app, screen, middle);
    }
    let items = super::footer::items(&app.bindings(app.focus()));
    header_footer::draw_footer(&items, screen, padded(footer, 1));
}

/// A notice that needs more rows than it has covers the bottom of the panes, so that the panes do not jump.
fn draw_notice(notice: &Notice, screen: &mut Screen, area: Rect) {
    const MAX_ROWS: usize = 3;
    if area.is_empty() {
        return;
    }
    let needed = wrap_words(notice.message.split(' '), area.width).take(MAX_ROWS).count() as Cells;
    let height = needed.max(area.height);
    let area = Rect { y: area.bottom() - height, height, ..area };
    screen.render(Clear, area.outer(Margin::new(1, 0)));
    screen.paragraph(screen.theme.notice(notice), area);
}

fn draw_too_small(screen: &mut Screen, area: Rect) {
    let notice = t!(screen.text, TooSmall, columns = MIN_SIZE.width, rows = MIN_SIZE.height);
    screen
        .paragraph(Line::from(notice).centered(), area.centered_vertically(Constraint::Length(4)));
}
