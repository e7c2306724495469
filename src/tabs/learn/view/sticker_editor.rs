//! Draws the sticker editor: the net, and beside it the instructions and a count of each colour.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::input::{Action, ClickTarget};
use crate::cube::{Face, Size};
use crate::method::centre;
use crate::picture::{Emphasis, PuzzleView};
use crate::tabs::learn::sticker_editor::StickerEditor;
use crate::text::t;
use crate::widgets::{Cells, Screen, net, split_right, split_top, wrap_lines};

pub fn draw(editor: &StickerEditor, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let colours = ctx.settings.colours();
    let (main, side) = split_right(area, (area.width / 3).clamp(34, 48).min(area.width / 2));
    let suspects = editor.suspects();
    let emphasis = |sticker| match editor.colour(sticker) {
        colour if sticker == editor.cursor => Emphasis::Cursor { is_blank: colour.is_none() },
        None => Emphasis::Dimmed,
        Some(_) if suspects.contains(&sticker) => Emphasis::Outlined,
        Some(_) => Emphasis::Plain,
    };
    let inside = screen.padded_pane(&editor.size.to_string(), main);
    net::draw(&PuzzleView::with_emphasis(&editor.cube(), emphasis), screen, inside);

    let paragraphs = match &editor.checked {
        Some(Ok(cube)) => {
            let key = ctx.keymap.label(Action::Open);
            let verdict = match editor.size {
                Size::THREE => t!(text, PaintLegal, key),
                _ => t!(text, PaintLegal2x2, key),
            };
            let orientation = (text.orientation(cube, colours), Style::new());
            vec![orientation, (verdict, theme.good), (t!(text, PaintCorrect), theme.muted)]
        }
        Some(Err(error)) => {
            let reason = text.state_error_with(error, |&letter| {
                Face::from_letter(letter).map(|face| text.colour(face, colours)).unwrap_or_default()
            });
            let verdict = t!(text, PaintImpossible, reason);
            vec![(verdict, theme.bad), (holding_advice(editor, screen), Style::new())]
        }
        None => vec![
            (holding_advice(editor, screen), theme.accent),
            (t!(text, PaintAdvice), Style::new()),
        ],
    };
    let inside = screen.padded_pane("", side);
    let wrap = |(paragraph, style): (String, Style)| wrap_lines(&paragraph, style, inside.width);
    let mut lines: Vec<Line> = paragraphs.into_iter().flat_map(wrap).collect();
    lines.push(Line::default());
    let above_colours = lines.len() as Cells;
    lines.extend(Face::ALL.map(|colour| {
        let count = editor.stickers.iter().filter(|sticker| **sticker == Some(colour)).count();
        let each = editor.stickers.len() / Face::ALL.len();
        let style = match count.cmp(&each) {
            Ordering::Less => Style::new(),
            Ordering::Equal => theme.good,
            Ordering::Greater => theme.bad,
        };
        let key = format!(" {} ", theme.sticker_letter(colour).to_ascii_lowercase());
        Span::styled(if colour == editor.brush { "▸" } else { " " }, theme.accent)
            + Span::styled(key, theme.text_on(theme.sticker_colour(colour)))
            + Span::styled(format!(" {count}/{each} {}", text.colour(colour, colours)), style)
    }));
    screen.lines(lines, inside);
    screen.clickable_rows(Face::ALL.map(ClickTarget::Brush), split_top(inside, above_colours).1);
}

/// Says how to hold the real cube so that the cursor's face looks as it does on the net. A 2x2 has no centres to name,
/// so its advice is relative to how the cube was first held.
fn holding_advice(editor: &StickerEditor, screen: &Screen) -> String {
    let text = screen.text;
    let face = editor.cursor.face(editor.size);
    let (above, relative_advice) = match face {
        Face::U => (Face::B, t!(text, PaintTipForward)),
        Face::D => (Face::F, t!(text, PaintTipBack)),
        Face::F => (Face::U, t!(text, PaintAnySide)),
        Face::R | Face::B | Face::L => (Face::U, t!(text, PaintTurnTo, face = text.face(face))),
    };
    if editor.size == Size::TWO {
        return relative_advice;
    }
    let [front, top] = [face, above]
        .map(|face| text.colour(centre(&editor.cube(), face), screen.ctx.settings.colours()));
    t!(text, PaintOrientation, front, top)
}
