//! The two lines above the footer: text being typed, and what the app makes of it.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::screen::{Cells, Screen, split_left, split_top, wrapped};
use super::theme::Theme;
use crate::app::actions::TABLE;
use crate::app::board::Board;
use crate::app::editor::Editor;
use crate::app::{CommandLine, Notice};
use crate::puzzle::Notation;
use crate::settings::Choice;
use crate::text::{printable, printable_char, t};

const PROMPT: &str = "CUBE> ";

pub fn notice<'a>(notice: &'a Notice, theme: &Theme) -> Line<'a> {
    Line::styled(&notice.message, theme.tone(notice.tone))
}

fn is_command(typed: &str) -> bool {
    TABLE.iter().any(|entry| entry.action.name().eq_ignore_ascii_case(typed.trim()))
}

pub fn moves(board: &Board, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let text = screen.text;
    let editor = board.prompt.editor();
    let (first, second) = split_top(area, 1);
    let (prompt, field) = split_left(first, PROMPT.len() as Cells);
    let preview = split_left(second, prompt.width).1;
    let reading = board.prompt.reading(board.state(), screen.shell.notation);
    let is_typing = board.is_typing(screen.shell);

    screen.line(
        Span::styled(PROMPT, if is_typing { theme.accent.bold() } else { theme.muted }),
        prompt,
    );
    if is_typing {
        input(editor, reading.as_ref().err().map(|error| error.span()), screen, field);
    }
    if editor.is_empty() {
        let placeholder = match board.turn_keys.width {
            Some(1) => t!(text, TipPending),
            Some(layers) => t!(text, WideTurnPending, layers = layers),
            None if is_typing && screen.shell.notation_for(board.puzzle()) != Notation::Sign => {
                text.about_notation(screen.shell.notation)
            }
            None => text.placeholder(board.key_mode(screen.shell), board.puzzle()),
        };
        screen.line(Span::styled(placeholder, theme.muted), split_left(field, is_typing.into()).1);
    }
    match (&screen.shell.notice, reading) {
        (_, Err(_)) if is_command(editor.text()) => {
            let advice = t!(text, NeedsColon, name = editor.text().trim());
            screen.line(Span::styled(advice, theme.warning), second)
        }
        (Some(said), _) => screen.line(notice(said, theme), second),
        (None, Err(error)) => {
            screen.line(Span::styled(text.notation_error(error, board.puzzle()), theme.bad), second)
        }
        (None, Ok(_)) if editor.is_empty() => {}
        (None, Ok(reading)) => {
            let count = if reading.line.quits {
                t!(text, PreviewThenQuit, moves = reading.moves)
            } else {
                t!(text, MoveCount, moves = reading.moves)
            };
            let room = preview.width.saturating_sub(count.width() as Cells + 5);
            let mut lines = wrapped(reading.line.moves.iter().map(ToString::to_string), room);
            let moves = lines.next().map_or(String::new(), |shown| {
                format!("{shown}{}   ", if lines.next().is_some() { " …" } else { "" })
            });
            screen.line(vec![Span::from(moves), Span::styled(count, theme.muted)], preview);
        }
    }
}

pub fn command(command: &CommandLine, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let (first, second) = split_top(area, 1);
    let (colon, field) = split_left(first, 1);
    screen.line(Span::styled(":", theme.accent.bold()), colon);
    input(&command.editor, None, screen, field);

    let (words, chosen) = command.candidates(screen.shell);
    let is_naming = !command.editor.text().contains(' ');
    let line = match (&screen.shell.notice, command.entry()) {
        (Some(said), _) => notice(said, theme),
        (None, Some(entry))
            if chosen.is_none() && (words.is_empty() || is_naming && words.len() == 1) =>
        {
            let about = screen.text.phrase(entry.about);
            Line::from(vec![
                Span::from(entry.written()),
                Span::styled(format!("  {about}"), theme.muted),
            ])
        }
        _ => {
            let visible = words.iter().enumerate().skip(chosen.unwrap_or(0).saturating_sub(3));
            Line::from_iter(visible.flat_map(|(index, word)| {
                let style = if Some(index) == chosen { theme.selected } else { theme.muted };
                [Span::styled(printable(word), style), Span::from("  ")]
            }))
        }
    };
    screen.line(line, second);
}

/// The part of the line around the cursor, with the bytes at fault underlined.
pub fn input(editor: &Editor, fault: Option<Range<usize>>, screen: &mut Screen, area: Rect) {
    let width_of = |character: char| printable_char(character).width().unwrap_or(0) as Cells;
    let before = editor.before_cursor();
    let mut start = before.len();
    let mut column = 0;
    for (offset, character) in before.char_indices().rev() {
        if column + width_of(character) + 4 > area.width {
            break;
        }
        start = offset;
        column += width_of(character);
    }
    let visible =
        editor.text()[start..].char_indices().filter(|(_, character)| width_of(*character) > 0);
    let line = Line::from_iter(visible.take(area.width.into()).map(|(offset, character)| {
        let is_at_fault = fault.as_ref().is_some_and(|fault| fault.contains(&(start + offset)));
        let style = if is_at_fault { screen.theme.bad.bold().underlined() } else { Style::new() };
        Span::styled(printable_char(character).to_string(), style)
    }));
    screen.line(line, area);
    screen.cursor = Some(Position::new(area.x + column, area.y));
}
