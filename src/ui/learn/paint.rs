//! The net on which a real cube is entered.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::learn::paint::Paint;
use crate::app::mouse::Target;
use crate::cube::{Face, Size, Sticker};
use crate::picture::{Emphasis, Portrait};
use crate::settings::Action;
use crate::text::t;
use crate::ui::net;
use crate::ui::screen::{Cells, Screen, padded, prose, split_right, split_top};

pub fn draw(paint: &Paint, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let colours = screen.shell.settings.colours();
    let (main, side) = split_right(area, (area.width / 4).max(30).min(area.width / 2));
    let suspects = paint.suspects();
    let emphasis = |sticker: Sticker| match paint.stickers[sticker.index()] {
        colour if sticker == paint.cursor => Emphasis::Cursor { is_blank: colour.is_none() },
        None => Emphasis::Dimmed,
        Some(_) if suspects.contains(&sticker) => Emphasis::Outlined,
        Some(_) => Emphasis::Plain,
    };
    let inside = padded(screen.pane(&t!(text, ItemRealCube), main), 1);
    net::draw(&Portrait::emphasised(&paint.cube(), emphasis), screen, inside);

    let width = side.width - 4;
    let face = paint.cursor.face(Size::THREE);
    let above = match face {
        Face::U => Face::B,
        Face::D => Face::F,
        _ => Face::U,
    };
    let hold = |front, top| {
        t!(text, PaintHold, front = text.colour(front, colours), top = text.colour(top, colours))
    };
    let mut lines = match &paint.checked {
        Some(Ok(_)) => {
            let words = t!(text, PaintLegal, key = screen.shell.keymap.label(Action::Open));
            [prose(&hold(Face::F, Face::U), Style::new(), width), prose(&words, theme.good, width)]
                .concat()
        }
        Some(Err(error)) => {
            let words = t!(text, PaintImpossible, reason = text.state_error(error));
            [prose(&words, theme.bad, width), prose(&hold(face, above), Style::new(), width)]
                .concat()
        }
        None => [
            prose(&hold(face, above), theme.accent, width),
            prose(&t!(text, PaintAdvice), Style::new(), width),
        ]
        .concat(),
    };
    lines.push(Line::default());
    let above_colours = lines.len() as Cells;
    lines.extend(Face::ALL.map(|colour| {
        let count = paint.stickers.iter().filter(|sticker| **sticker == Some(colour)).count();
        let style =
            [Style::new(), theme.good, theme.bad][usize::from(count >= 9) + usize::from(count > 9)];
        let key = Span::styled(
            format!(" {} ", theme.letter(colour).to_ascii_lowercase()),
            theme.on(theme.sticker(colour)),
        );
        let brush = if colour == paint.brush { "▸" } else { " " };
        Span::styled(brush, theme.accent)
            + key
            + Span::styled(format!(" {count}/9 {}", text.colour(colour, colours)), style)
    }));
    let inside = padded(screen.pane("", side), 1);
    screen.lines(lines, inside);
    screen.clickable_rows(Face::ALL.map(Target::Brush), split_top(inside, above_colours).1);
}
