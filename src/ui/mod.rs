//! Draws the app. Nothing here changes it.

mod ascii;
mod bars;
mod canvas;
mod cube;
mod cube_view;
mod digits;
mod hanoi;
mod help;
mod learn;
mod net;
mod overlay;
mod prompt;
mod screen;
mod solid;
mod solves;
mod stickers;
mod theme;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::Line;

#[cfg(feature = "test-support")]
pub use help::key_reference;

use self::screen::{Screen, padded, split_bottom, split_top};
use self::theme::Theme;
use crate::app::{App, Tab};
use crate::text::t;

const SMALLEST: Size = Size::new(50, 16);

pub fn draw(app: &App, frame: &mut Frame) {
    let area = frame.area();
    let theme = Theme::new(&app.shell);
    let shell = &app.shell;
    let mut screen = Screen {
        buffer: frame.buffer_mut(),
        theme: &theme,
        shell,
        text: &shell.text,
        is_learning: app.tab == Tab::Learn,
        cursor: None,
    };
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        too_small(&mut screen, area);
    } else {
        everything(app, &mut screen, area);
    }
    if theme.is_ascii {
        ascii::convert(screen.buffer);
    }
    if let Some(cursor) = screen.cursor {
        frame.set_cursor_position(cursor);
    }
}

fn everything(app: &App, screen: &mut Screen, area: Rect) {
    let (header, rest) = split_top(area, 1);
    let (between, footer) = split_bottom(rest, 1);
    let has_no_prompt = !app.command.is_open
        && app.bench().is_some_and(|bench| !cube::has_prompt(bench, screen.shell));
    let (body, messages) = split_bottom(between, if has_no_prompt { 1 } else { 2 });
    let messages = padded(messages, 1);
    let status = match app.tab {
        Tab::Learn => learn::draw(&app.learn, screen, body),
        Tab::Solves => solves::draw(&app.solves, screen, body),
        Tab::Cube => cube::draw(&app.cube, screen, body),
        Tab::Hanoi => hanoi::draw(&app.hanoi, screen, body),
    };
    match (app.bench().filter(|_| !has_no_prompt), &app.shell.notice, app.tab) {
        _ if app.command.is_open => prompt::command(&app.command, screen, messages),
        (Some(bench), ..) => prompt::moves(bench, screen, messages),
        (_, Some(notice), _) => screen.paragraph(prompt::notice(notice, screen.theme), messages),
        (.., Tab::Hanoi) => hanoi::caption(&app.hanoi, screen, messages),
        (.., Tab::Solves) => solves::caption(&app.solves, screen, messages),
        (.., Tab::Cube | Tab::Learn) => {}
    }
    bars::header(app.tab, &status, screen, header);
    bars::footer(&app.hints(), screen, padded(footer, 1));
    if let Some(open) = &app.overlay {
        screen.cursor = None;
        overlay::draw(open, app, screen, between);
    }
}

fn too_small(screen: &mut Screen, area: Rect) {
    let notice = t!(screen.text, TooSmall, columns = SMALLEST.width, rows = SMALLEST.height);
    screen
        .paragraph(Line::from(notice).centered(), area.centered_vertically(Constraint::Length(4)));
}
