//! The `CUBE>` prompt. Beside it is the last move in words, and under it the line's moves or its error.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::components::board::Board;
use crate::components::board::prompt::{Reading, has_two_readings};
use crate::components::text_input;
use crate::cube::notation::ErrorKind;
use crate::puzzle::Notation;
use crate::puzzle::Puzzle;
use crate::settings::Choice;
use crate::text::{Phrase, t, wrap_words};
use crate::widgets::{Cells, Screen, split_left, split_top};

const PROMPT: &str = "CUBE> ";

pub fn draw(board: &Board, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (editor, parsed, is_typing) =
        (board.prompt.editor(), &board.prompt.parsed, board.is_typing(ctx));
    let (top, below) = split_top(area, 1);
    let (prompt, field) = split_left(top, PROMPT.len() as Cells);
    // An open bracket is not a mistake until the user presses Enter.
    let mistake = parsed.error.as_ref().filter(|error| error.kind != ErrorKind::UnclosedBracket);

    let style = if is_typing { theme.accent.bold() } else { theme.muted };
    screen.line(Span::styled(PROMPT, style), prompt);
    if is_typing {
        text_input::draw(editor, mistake.map(|error| error.span()), screen, field);
    }
    if editor.is_empty() {
        let placeholder = Span::styled(placeholder(board, screen), theme.muted);
        screen.line(placeholder, split_left(field, is_typing.into()).1);
    } else if let Some(&last) = parsed.moves.last().filter(|_| mistake.is_none()) {
        let typed = editor.text().len().min(field.width.into()) as Cells;
        let words = format!("{last}  {}", text.describe_turn(last));
        screen.note_if_room(&words, split_left(field, typed + 2).1);
    }
    if let Some(action) = board.prompt.named_action() {
        let advice = t!(text, NeedsColon, name = action.name());
        return screen.line(Span::styled(advice, theme.accent), below);
    }
    match (&ctx.notice, mistake) {
        (Some(notice), _) => screen.line(theme.notice(notice), below),
        (None, Some(error)) => {
            screen.line(Span::styled(text.notation_error(error, board.puzzle()), theme.bad), below)
        }
        (None, None) if editor.is_empty() => {}
        (None, None) => draw_moves(board, screen, split_left(below, prompt.width).1),
    }
}

fn placeholder(board: &Board, screen: &Screen) -> String {
    let Screen { text, ctx, .. } = *screen;
    let has_other_notation = ctx.notation_for(board.puzzle()) != Notation::Sign;
    match board.turn_keys.pending_layers {
        Some(1) => t!(text, TipPending),
        Some(layers) => t!(text, WideTurnPending, layers),
        None if board.is_typing(ctx) && has_other_notation => text.about_notation(ctx.notation),
        None => text.placeholder(board.key_mode(ctx), board.puzzle()),
    }
}

/// Draws the moves in standard notation, how many they are, and how small letters are being read.
fn draw_moves(board: &Board, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (parsed, puzzle) = (&board.prompt.parsed, board.puzzle());
    let (moves, notation) = (parsed.move_count, ctx.notation_for(puzzle));
    let count =
        if parsed.quits { t!(text, PreviewThenQuit, moves) } else { t!(text, MoveCount, moves) };
    let has_small_face = board.prompt.editor().text().contains(['u', 'd', 'l', 'r', 'f', 'b']);
    // Someone who mixes capitals into small letters may not expect a second layer to turn.
    let standard_style = if has_small_face { theme.accent } else { theme.muted };
    let (reading, style) = match board.prompt.reading(puzzle, notation) {
        _ if !has_two_readings(puzzle, notation) => (None, theme.muted),
        Reading::Faces => (Some(Phrase::ReadingFaces), theme.muted),
        Reading::Notation if puzzle == Puzzle::SKEWB => {
            (Some(Phrase::ReadingStandard), standard_style)
        }
        Reading::Notation if has_small_face && !board.prompt.has_paste() => {
            (Some(Phrase::ReadingCapital), standard_style)
        }
        Reading::Notation => (Some(Phrase::ReadingWide), standard_style),
    };
    let remarks = match reading {
        Some(reading) => format!("{count} · {}", text.phrase(reading)),
        None => count,
    };
    let room = area.width.saturating_sub(remarks.width() as Cells + 5).max(area.width / 4);
    let mut rows = wrap_words(parsed.moves.iter().map(ToString::to_string), room);
    let moves = rows.next().map_or(String::new(), |first| {
        format!("{first}{}   ", if rows.next().is_some() { " …" } else { "" })
    });
    screen.line(Span::from(moves) + Span::styled(remarks, style), area);
}
