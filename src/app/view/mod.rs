//! Draws the app. Nothing here changes it.

mod export;
mod header_footer;
mod help;
mod popup;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::Line;

use super::{App, command_line};
use crate::components::board;
use crate::context::Tab;
use crate::tabs::{KeyUse, cube, hanoi, learn, solves, timer};
use crate::text::t;
use crate::widgets::FrameLayout;
use crate::widgets::{Screen, Theme, ascii, padded, split_bottom, split_top};

pub use export::artwork;
#[cfg(feature = "test-support")]
pub use help::key_reference;

const SMALLEST: Size = Size::new(50, 16);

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
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        too_small(&mut screen, area);
    } else if app.tab == Tab::Timer
        && app.overlay.is_none()
        && timer::view::is_in_focus(&app.timer, ctx)
    {
        timer::view::draw_in_focus(&app.timer, &mut screen, area);
    } else {
        everything(app, &mut screen, area);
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

fn everything(app: &App, screen: &mut Screen, area: Rect) {
    let (header, rest) = split_top(area, 1);
    let (between, footer) = split_bottom(rest, 1);
    let (prompt, message_rows) = match app.key_use() {
        _ if app.command_line.is_open => (None, 2),
        KeyUse::Board(board) if board::view::has_prompt(board, screen.ctx) => (Some(board), 2),
        KeyUse::Board(_) | KeyUse::Stopwatch(_) => (None, 1),
        KeyUse::Commands => (None, 2),
    };
    let (body, messages) = split_bottom(between, message_rows);
    let messages = padded(messages, 1);
    let status = match app.tab {
        Tab::Cube => {
            let is_newcomer = learn::course::is_newcomer(&app.ctx.records);
            cube::view::draw(&app.cube, is_newcomer, screen, body)
        }
        Tab::Hanoi => hanoi::view::draw(&app.hanoi, screen, body),
        Tab::Timer => timer::view::draw(&app.timer, screen, body),
        Tab::Solves => solves::view::draw(&app.solves, screen, body),
        Tab::Learn => learn::view::draw(&app.learn, screen, body),
    };
    if app.command_line.is_open {
        command_line::draw(&app.command_line, screen, messages);
    } else if let Some(board) = prompt {
        board::view::prompt::draw(board, screen, messages);
    } else if let Some(notice) = &app.ctx.notice {
        screen.paragraph(screen.theme.notice(notice), messages);
    } else {
        match app.tab {
            Tab::Hanoi => hanoi::view::caption(&app.hanoi, screen, messages),
            Tab::Solves => solves::view::caption(&app.solves, screen, messages),
            Tab::Cube | Tab::Timer | Tab::Learn => {}
        }
    }
    header_footer::header(app.tab, &status, screen, header);
    if let Some(open) = &app.overlay {
        screen.cursor = None;
        popup::draw(open, app, screen, between);
    }
    header_footer::footer(&app.footer(), screen, padded(footer, 1));
}

fn too_small(screen: &mut Screen, area: Rect) {
    let notice = t!(screen.text, TooSmall, columns = SMALLEST.width, rows = SMALLEST.height);
    screen
        .paragraph(Line::from(notice).centered(), area.centered_vertically(Constraint::Length(4)));
}
