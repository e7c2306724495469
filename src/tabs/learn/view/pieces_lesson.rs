//! Draws the lesson about the pieces: the cube, and beside it one fact or one question.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::picture_and_text;
use crate::context::input::Action;
use crate::cube::{Face, Size, Sticker};
use crate::method::cube3;
use crate::picture::{Emphasis, PuzzleView, ViewOptions};
use crate::settings::Settings;
use crate::tabs::learn::pieces_lesson::{CARDS, Card, PiecesLesson, stickers_of_piece};
use crate::text::t;
use crate::widgets::{Screen, padded, solid, wrap_lines};

pub fn draw(lesson: &PiecesLesson, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (cube, colours) = (lesson.cube(), ctx.settings.colours());
    let colour_count = |sticker| stickers_of_piece(sticker).count();
    let emphasis = |sticker: Sticker| match lesson.card() {
        Some(Card::Find(_) | Card::Place(_)) if sticker == lesson.cursor => {
            Emphasis::Cursor { is_blank: false }
        }
        Some(Card::Show(count)) if colour_count(sticker) != count => Emphasis::Dimmed,
        Some(Card::FixedCentres) if colour_count(sticker) == 1 => Emphasis::Outlined,
        Some(Card::Place(piece)) if cube3::current_stickers(&cube, piece).contains(&sticker) => {
            Emphasis::Outlined
        }
        _ => Emphasis::Plain,
    };
    let (picture, side) = picture_and_text(area);
    let picture = screen.padded_pane(&t!(text, TabCube), picture);
    let options = ViewOptions::new(&Settings::default());
    solid::draw(&PuzzleView::with_emphasis(&cube, emphasis), options, screen, picture);

    let key = ctx.keymap.label(Action::Open);
    let faces: Vec<Face> =
        stickers_of_piece(lesson.cursor).map(|one| one.face(Size::THREE)).collect();
    let (go_on, point) = (
        t!(text, CoachGoOn, key = &key),
        t!(text, PiecesHowToPoint, key = &key, place = text.position(&faces)),
    );
    let (headline, explanation, keys) = match lesson.card() {
        Some(Card::Show(count)) => {
            (t!(text, PiecesKind, count), t!(text, PiecesAbout, count), go_on)
        }
        Some(Card::FixedCentres) => (t!(text, PiecesFixed), t!(text, PiecesAboutFixed), go_on),
        Some(Card::Find(piece)) => {
            (t!(text, PiecesFind, piece = text.piece_name(piece, colours)), String::new(), point)
        }
        Some(Card::Place(piece)) => {
            let question = t!(text, PiecesPlace, piece = text.piece_name(piece, colours));
            (question, t!(text, PiecesAboutPlace), point)
        }
        None => (
            t!(text, PiecesDone),
            t!(text, PiecesSummary),
            t!(text, CoachNowNext, key = ctx.keymap.label(Action::Primary)),
        ),
    };
    let (number, count) = (CARDS.len().min(lesson.index + 1), CARDS.len());
    let title = t!(text, CoachStageTitle, number, count, stage = t!(text, MenuPieces));
    let inside = padded(screen.highlighted_pane(&title, theme.accent, side), 1);
    let paragraphs =
        [(headline, Style::new().bold()), (explanation, Style::new()), (keys, theme.muted)];
    let paragraphs = paragraphs.map(|(words, style)| wrap_lines(&words, style, inside.width));
    let paragraphs: Vec<_> = paragraphs.into_iter().filter(|lines| !lines.is_empty()).collect();
    screen.lines(paragraphs.join(&Line::default()), inside);
}
