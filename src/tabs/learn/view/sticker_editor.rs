//! Draws the sticker editor: the puzzle, and beside it the instructions and a count of each colour.

use std::cmp::Ordering;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::picture_and_text;
use crate::context::input::{Action, ClickTarget};
use crate::cube::{Face, Size};
use crate::method::{Method, centre};
use crate::picture::{Camera, Emphasis, PuzzleView, ViewOptions};
use crate::puzzle::Puzzle;
use crate::settings::{CameraPreset, Settings};
use crate::tabs::learn::sticker_editor::StickerEditor;
use crate::tabs::learn::sticker_editor::diagnosis::Problem;
use crate::tabs::learn::sticker_editor::layout::ColourIndex;
use crate::tabs::learn::sticker_editor::typing::Reading;
use crate::text::t;
use crate::widgets::{Cells, Screen, net, solid, split_left, split_top, wrap_lines};

/// From this width, a Pyraminx or a Skewb has its net beside the face that is being entered.
const WIDE: Cells = 76;

pub fn draw(editor: &StickerEditor, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let (main, side) = picture_and_text(area);
    draw_puzzle(editor, screen, main);

    let paragraphs = instructions(editor, screen);
    let sides = &editor.layout.sides;
    let number = sides.iter().take_while(|side| !side.tiles.contains(&editor.cursor)).count() + 1;
    let face = text.face(editor.layout.side_of(editor.cursor).face);
    let inside = screen.padded_pane(&t!(text, PaintTitle, number, count = sides.len(), face), side);
    let wrap = |(paragraph, style): (String, Style)| wrap_lines(&paragraph, style, inside.width);
    let lines: Vec<Line> = paragraphs.into_iter().flat_map(wrap).collect();
    let (above, below) = split_top(inside, lines.len() as Cells + 1);
    screen.lines(lines, above);
    draw_counts(editor, screen, below);
}

fn instructions(editor: &StickerEditor, screen: &Screen) -> Vec<(String, Style)> {
    let Screen { text, theme, ctx, .. } = *screen;
    let [key, menu] = [Action::Open, Action::Cancel].map(|action| ctx.keymap.label(action));
    let (plain, bold) = (Style::new(), Style::new().bold());
    match (editor.reading(), &editor.checked) {
        (Reading::StoppedAt(_), _) => {
            let scheme = ctx.settings.colours();
            let centre = editor.layout.colours(scheme)[editor.stickers[editor.cursor].unwrap_or(0)];
            let problem = t!(text, PaintNotTheCentre, centre = text.colour(centre, scheme));
            vec![
                (problem, theme.bad),
                (t!(text, PaintCentreRemedy, key), bold),
                (hold_from_start(editor, screen), plain),
            ]
        }
        (_, Some(Ok(_))) if editor.is_in_doubt => vec![
            (t!(text, PaintCompare), bold),
            (t!(text, PaintCorrect), plain),
            (hold_from_start(editor, screen), plain),
        ],
        (_, Some(Ok(state))) => {
            let verdict = match editor.method {
                _ if state.is_solved() => t!(text, PaintSolved),
                Method::Short => t!(text, PaintLegal, key),
                _ => t!(text, PaintLegalCoach, key),
            };
            vec![(verdict, theme.good.bold()), (t!(text, PaintCorrect), theme.muted)]
        }
        _ if editor.is_retyping() => {
            vec![(holding_advice(editor, screen), bold), (t!(text, PaintRetyping, key), plain)]
        }
        (_, Some(Err(diagnosis))) => {
            let (puzzle, reason) =
                (text.puzzle(editor.puzzle()), describe(&diagnosis.problem, editor, screen));
            let remedy = match diagnosis.problem {
                Problem::FaceTurned(_) => t!(text, PaintTurnFace, key),
                Problem::FacesSwapped(..) => t!(text, PaintSwapFaces, key),
                _ if diagnosis.suspects.len() > 1 => t!(text, PaintCheckOutlined),
                _ => t!(text, PaintCheckCursor),
            };
            vec![
                (t!(text, PaintImpossible, puzzle, reason), theme.bad),
                (remedy, bold),
                (hold_from_start(editor, screen), plain),
            ]
        }
        (reading, None) => {
            let advice = match editor.puzzle() {
                _ if reading == Reading::WithoutCentres => {
                    (t!(text, PaintWithoutCentres), theme.accent)
                }
                Puzzle::THREE => (t!(text, PaintAdvice3x3), plain),
                Puzzle::SKEWB => (t!(text, PaintAdviceSkewb), plain),
                _ => (t!(text, PaintAdvice), plain),
            };
            let others =
                editor.is_blank().then(|| (t!(text, PaintOtherPuzzles, menu), theme.muted));
            [(holding_advice(editor, screen), bold), advice].into_iter().chain(others).collect()
        }
    }
}

/// A Pyraminx's or a Skewb's net does not show the faces as they are held, so those show one face at a time, head on.
/// So does a 4x4 whose net would have no room for outlines.
fn draw_puzzle(editor: &StickerEditor, screen: &mut Screen, pane: Rect) {
    let emphasis = |(tile, colour): (usize, &Option<ColourIndex>)| match colour {
        _ if tile == editor.cursor => Emphasis::Cursor { is_blank: colour.is_none() },
        None => Emphasis::Dimmed,
        Some(_) if editor.suspects().contains(&tile) => Emphasis::Outlined,
        Some(_) => Emphasis::Plain,
    };
    let emphasis = editor.stickers.iter().enumerate().map(emphasis).collect();
    let view = PuzzleView { emphasis, ..PuzzleView::new(editor.state()) };
    let inside = screen.padded_pane(&screen.text.puzzle(editor.puzzle()), pane);
    let is_net_too_small = inside.width < WIDE && screen.theme.render_target.is_cells();
    if editor.puzzle().size().is_some_and(|size| size <= Size::THREE || !is_net_too_small) {
        return net::draw(&view, screen, inside);
    }
    let (face, beside) =
        split_left(inside, if inside.width < WIDE { inside.width } else { inside.width / 2 });
    let normal = editor.layout.side_of(editor.cursor).normal;
    let yaw = if normal.y.abs() > 0.9 { 0.0 } else { normal.x.atan2(normal.z).to_degrees() };
    let camera = Camera { yaw, pitch: normal.y.asin().to_degrees(), preset: CameraPreset::Front };
    solid::draw(
        &view,
        ViewOptions { camera, ..ViewOptions::new(&Settings::default()) },
        screen,
        face,
    );
    if !beside.is_empty() {
        net::draw(&view, screen, beside);
    }
}

/// Each colour with its key and its count. A click on one picks it as the brush.
fn draw_counts(editor: &StickerEditor, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let scheme = ctx.settings.colours();
    let colours = editor.layout.colours(scheme);
    let each = editor.stickers.len() / colours.len();
    let lines = colours.iter().enumerate().map(|(colour, &face)| {
        let count = editor.stickers.iter().filter(|sticker| **sticker == Some(colour)).count();
        let style = match count.cmp(&each) {
            Ordering::Less => Style::new(),
            Ordering::Equal => theme.good,
            Ordering::Greater => theme.bad,
        };
        let key = format!(" {} ", theme.sticker_letter(face).to_ascii_lowercase());
        Span::styled(if colour == editor.brush { "▸" } else { " " }, theme.accent)
            + Span::styled(key, theme.text_on(theme.sticker_colour(face)))
            + Span::styled(format!(" {count}/{each} {}", text.colour(face, scheme)), style)
    });
    screen.lines(lines, area);
    screen.clickable_rows((0..colours.len()).map(ClickTarget::Row), area);
}

fn describe(problem: &Problem, editor: &StickerEditor, screen: &Screen) -> String {
    let (text, scheme) = (screen.text, screen.ctx.settings.colours());
    let name = |&colour: &ColourIndex| text.colour(editor.layout.colours(scheme)[colour], scheme);
    let piece = |kind, colours: &[ColourIndex]| {
        t!(
            text,
            PaintPiece,
            kind = <&str>::from(kind),
            colours = colours.iter().map(name).join("-")
        )
    };
    match problem {
        Problem::Counts(counts) => {
            let each = editor.stickers.len() / editor.layout.sides.len();
            let count = |(colour, count): &(ColourIndex, usize)| {
                t!(text, PaintCount, count, colour = name(colour))
            };
            t!(text, PaintCounts, counts = counts.iter().map(count).join(", "), each)
        }
        Problem::FaceTurned(face) => t!(text, PaintFaceTurned, face = text.face(*face)),
        Problem::FacesSwapped(first, second) => {
            t!(text, PaintFacesSwapped, first = text.face(*first), second = text.face(*second))
        }
        Problem::NoSuchPiece(kind, colours) => {
            t!(text, PaintNoSuchPiece, piece = piece(kind, colours))
        }
        Problem::MirroredPiece(kind, colours) => {
            t!(text, PaintMirroredPiece, piece = piece(kind, colours))
        }
        Problem::DoubledPiece(kind, colours) => {
            t!(text, PaintDoubledPiece, piece = piece(kind, colours))
        }
        Problem::WrongTip => t!(text, PaintWrongTip),
        Problem::Twisted => t!(text, PaintTwisted),
        Problem::Flipped => t!(text, PaintFlipped),
        Problem::Swapped => t!(text, PaintSwapped),
    }
}

/// Says how to get from the face before to the cursor's face. Only a 3x3 has centres to name.
fn holding_advice(editor: &StickerEditor, screen: &Screen) -> String {
    let text = screen.text;
    match (editor.layout.side_of(editor.cursor).face, editor.puzzle()) {
        (_, Puzzle::THREE) => hold_from_start(editor, screen),
        (Face::F, Puzzle::PYRAMINX) => t!(text, PaintStandPyraminx),
        (Face::F, _) => t!(text, PaintAnySide),
        (Face::R | Face::B | Face::L, _) => t!(text, PaintTurnLeft),
        (Face::U | Face::D, _) => hold_from_start(editor, screen),
    }
}

/// Says how to hold the puzzle so that the cursor's face looks as it does on screen, however it is held now.
fn hold_from_start(editor: &StickerEditor, screen: &Screen) -> String {
    let text = screen.text;
    let face = editor.layout.side_of(editor.cursor).face;
    let (above, relative_advice) = match face {
        Face::U => (Face::B, t!(text, PaintTipForward)),
        Face::D => (Face::F, t!(text, PaintTipBack)),
        Face::F | Face::R | Face::B | Face::L => {
            (Face::U, t!(text, PaintTurnTo, face = text.face(face)))
        }
    };
    let state = editor.state();
    let Some(cube) = state.as_cube().filter(|_| editor.puzzle() == Puzzle::THREE) else {
        return relative_advice;
    };
    let [front, top] =
        [face, above].map(|face| text.colour(centre(cube, face), screen.ctx.settings.colours()));
    t!(text, PaintOrientation, front, top)
}
