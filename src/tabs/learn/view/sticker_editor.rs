//! The net on which a real cube is entered.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::input::Action;
use crate::context::input::ClickTarget;
use crate::cube::{Face, Size, Sticker};
use crate::method::centre;
use crate::picture::{Emphasis, PuzzleView};
use crate::tabs::learn::sticker_editor::Paint;
use crate::text::t;
use crate::widgets::{Cells, Screen, net, padded, split_right, split_top, wrap_lines};

pub fn draw(paint: &Paint, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let colours = screen.ctx.settings.colours();
    let (main, side) = split_right(area, (area.width / 3).clamp(34, 48).min(area.width / 2));
    let suspects = paint.suspects();
    let emphasis = |sticker: Sticker| match paint.stickers[sticker.index()] {
        colour if sticker == paint.cursor => Emphasis::Cursor { is_blank: colour.is_none() },
        None => Emphasis::Dimmed,
        Some(_) if suspects.contains(&sticker) => Emphasis::Outlined,
        Some(_) => Emphasis::Plain,
    };
    let inside = padded(screen.pane(&paint.size.to_string(), main), 1);
    net::draw(&PuzzleView::with_emphasis(&paint.cube(), emphasis), screen, inside);

    let width = side.width - 4;
    let reason = |error| {
        let name = |letter: &char| {
            Face::ALL.into_iter().find(|face| face.to_string().starts_with(*letter))
        };
        text.state_error_with(error, |letter| {
            name(letter).map(|it| text.colour(it, colours)).unwrap_or_default()
        })
    };
    let mut lines = match &paint.checked {
        Some(Ok(cube)) => {
            let key = screen.ctx.keymap.label(Action::Open);
            let words = if paint.size == Size::THREE {
                t!(text, PaintLegal, key = key)
            } else {
                t!(text, PaintLegal2x2, key = key)
            };
            [
                wrap_lines(&text.orientation(cube, colours), Style::new(), width),
                wrap_lines(&words, theme.good, width),
                wrap_lines(&t!(text, PaintCorrect), theme.muted, width),
            ]
            .concat()
        }
        Some(Err(error)) => {
            let words = t!(text, PaintImpossible, reason = reason(error));
            [
                wrap_lines(&words, theme.bad, width),
                wrap_lines(&hold(paint, screen), Style::new(), width),
            ]
            .concat()
        }
        None => [
            wrap_lines(&hold(paint, screen), theme.accent, width),
            wrap_lines(&t!(text, PaintAdvice), Style::new(), width),
        ]
        .concat(),
    };
    lines.push(Line::default());
    let above_colours = lines.len() as Cells;
    lines.extend(Face::ALL.map(|colour| {
        let count = paint.stickers.iter().filter(|sticker| **sticker == Some(colour)).count();
        let each = paint.stickers.len() / Face::ALL.len();
        let style = match count.cmp(&each) {
            Ordering::Less => Style::new(),
            Ordering::Equal => theme.good,
            Ordering::Greater => theme.bad,
        };
        let key = Span::styled(
            format!(" {} ", theme.letter(colour).to_ascii_lowercase()),
            theme.on(theme.sticker(colour)),
        );
        let brush = if colour == paint.brush { "▸" } else { " " };
        Span::styled(brush, theme.accent)
            + key
            + Span::styled(format!(" {count}/{each} {}", text.colour(colour, colours)), style)
    }));
    let inside = padded(screen.pane("", side), 1);
    screen.lines(lines, inside);
    screen.clickable_rows(Face::ALL.map(ClickTarget::Brush), split_top(inside, above_colours).1);
}

/// How to see the cursor's face as the net has it.
fn hold(paint: &Paint, screen: &Screen) -> String {
    let text = screen.text;
    let face = paint.cursor.face(paint.size);
    let (above, from_the_start) = match face {
        Face::U => (Face::B, t!(text, PaintTipForward)),
        Face::D => (Face::F, t!(text, PaintTipBack)),
        Face::F => (Face::U, t!(text, PaintAnySide)),
        Face::R | Face::B | Face::L => (Face::U, t!(text, PaintTurnTo, face = text.face(face))),
    };
    if paint.size == Size::TWO {
        return from_the_start;
    }
    let [front, top] = [face, above]
        .map(|it| text.colour(centre(&paint.cube(), it), screen.ctx.settings.colours()));
    t!(text, PaintOrientation, front = front, top = top)
}
