//! The `CUBE>` prompt, and under it a preview of the moves or the error in them.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::components::board::Board;
use crate::components::text_input;
use crate::context::input::ACTIONS;
use crate::puzzle::Notation;
use crate::settings::Choice;
use crate::text::{t, wrap_words};
use crate::widgets::{Cells, Screen, split_left, split_top};

const PROMPT: &str = "CUBE> ";

fn is_command(typed: &str) -> bool {
    ACTIONS.iter().any(|entry| entry.action.name().eq_ignore_ascii_case(typed.trim()))
}

pub fn draw(board: &Board, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let text = screen.text;
    let editor = board.prompt.editor();
    let (first, second) = split_top(area, 1);
    let (prompt, field) = split_left(first, PROMPT.len() as Cells);
    let preview = split_left(second, prompt.width).1;
    let reading = board.prompt.reading(board.state(), screen.ctx.notation);
    let is_typing = board.is_typing(screen.ctx);

    screen.line(
        Span::styled(PROMPT, if is_typing { theme.accent.bold() } else { theme.muted }),
        prompt,
    );
    if is_typing {
        text_input::draw(editor, reading.as_ref().err().map(|error| error.span()), screen, field);
    }
    if editor.is_empty() {
        let placeholder = match board.turn_keys.width {
            Some(1) => t!(text, TipPending),
            Some(layers) => t!(text, WideTurnPending, layers = layers),
            None if is_typing && screen.ctx.notation_for(board.puzzle()) != Notation::Sign => {
                text.about_notation(screen.ctx.notation)
            }
            None => text.placeholder(board.key_mode(screen.ctx), board.puzzle()),
        };
        screen.line(Span::styled(placeholder, theme.muted), split_left(field, is_typing.into()).1);
    }
    match (&screen.ctx.notice, reading) {
        (_, Err(_)) if is_command(editor.text()) => {
            let advice = t!(text, NeedsColon, name = editor.text().trim());
            screen.line(Span::styled(advice, theme.warning), second)
        }
        (Some(said), _) => screen.line(theme.notice(said), second),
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
            let mut lines = wrap_words(reading.line.moves.iter().map(ToString::to_string), room);
            let moves = lines.next().map_or(String::new(), |shown| {
                format!("{shown}{}   ", if lines.next().is_some() { " …" } else { "" })
            });
            screen.line(vec![Span::from(moves), Span::styled(count, theme.muted)], preview);
        }
    }
}
