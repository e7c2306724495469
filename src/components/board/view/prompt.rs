//! The `CUBE>` prompt, and under it a preview of the moves or the error in them.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::components::board::Board;
use crate::components::text_input;
use crate::context::input::Action;
use crate::puzzle::Notation;
use crate::settings::Choice;
use crate::text::{t, wrap_words};
use crate::widgets::{Cells, Screen, split_left, split_top};

const PROMPT: &str = "CUBE> ";

pub fn draw(board: &Board, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (editor, puzzle, is_typing) = (board.prompt.editor(), board.puzzle(), board.is_typing(ctx));
    let (top, below) = split_top(area, 1);
    let (prompt, field) = split_left(top, PROMPT.len() as Cells);
    let parsed = board.prompt.parse(board.state(), ctx.notation);

    let style = if is_typing { theme.accent.bold() } else { theme.muted };
    screen.line(Span::styled(PROMPT, style), prompt);
    if is_typing {
        text_input::draw(editor, parsed.as_ref().err().map(|error| error.span()), screen, field);
    }
    if editor.is_empty() {
        let has_other_notation = ctx.notation_for(puzzle) != Notation::Sign;
        let placeholder = match board.turn_keys.pending_layers {
            Some(1) => t!(text, TipPending),
            Some(layers) => t!(text, WideTurnPending, layers),
            None if is_typing && has_other_notation => text.about_notation(ctx.notation),
            None => text.placeholder(board.key_mode(ctx), puzzle),
        };
        screen.line(Span::styled(placeholder, theme.muted), split_left(field, is_typing.into()).1);
    }
    match (&ctx.notice, parsed) {
        (_, Err(_)) if Action::from_name(editor.text().trim()).is_some() => {
            let advice = t!(text, NeedsColon, name = editor.text().trim());
            screen.line(Span::styled(advice, theme.warning), below)
        }
        (Some(notice), _) => screen.line(theme.notice(notice), below),
        (None, Err(error)) => {
            screen.line(Span::styled(text.notation_error(error, puzzle), theme.bad), below)
        }
        (None, Ok(_)) if editor.is_empty() => {}
        (None, Ok(parsed)) => {
            let (moves, quits) = (parsed.move_count, parsed.line.quits);
            let count =
                if quits { t!(text, PreviewThenQuit, moves) } else { t!(text, MoveCount, moves) };
            let preview = split_left(below, prompt.width).1;
            let room = preview.width.saturating_sub(count.width() as Cells + 5);
            let mut rows = wrap_words(parsed.line.moves.iter().map(ToString::to_string), room);
            let moves = rows.next().map_or(String::new(), |first| {
                format!("{first}{}   ", if rows.next().is_some() { " …" } else { "" })
            });
            screen.line(Span::from(moves) + Span::styled(count, theme.muted), preview);
        }
    }
}
