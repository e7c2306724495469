//! Draws "Just solve mine": the puzzle in 3D, and beside it one large move.

use glam::IVec2;
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::picture_and_text;
use crate::components::board::view::puzzle::{PuzzleFrame, ViewAreas};
use crate::context::input::Action;
use crate::cube::{Amount, Face};
use crate::picture::{Camera, Emphasis};
use crate::puzzle::polyhedral::{self, PolyhedralState};
use crate::puzzle::{Puzzle, PuzzleState, Turn};
use crate::settings::CameraPreset;
use crate::tabs::learn::sticker_editor::layout::colour_faces;
use crate::tabs::learn::walkthrough::Walkthrough;
use crate::text::{Phrase, t};
use crate::widgets::block_font::{self, BlockText};
use crate::widgets::{
    Cells, Screen, large_text, padded, split_bottom, split_top, text_colour, wrap_lines,
};

/// The width of the longest move in ems, and in the block font's pixels, so that all moves are the same size.
const MOVE_EMS: f32 = 2.2;
const MOVE_PIXELS: Cells = 15;

pub fn draw(walkthrough: &Walkthrough, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (board, turn) = (&walkthrough.board, walkthrough.current_move());
    let (picture, side) = picture_and_text(area);
    let inside = screen.padded_pane(&text.puzzle(board.puzzle()), picture);
    let mut frame = PuzzleFrame::new(&board.playback, screen);
    frame.view.last_move = None;
    frame.view.arrow = turn.filter(|_| frame.view.turning.is_none());
    frame.name_faces(screen);
    if board.puzzle() == Puzzle::PYRAMINX {
        let (camera, note) = pyraminx_view(turn);
        frame.options.camera = camera;
        screen.pane_note(&text.phrase(note), picture);
    }
    if let Some(Turn::Polyhedral(turn)) = frame.view.arrow {
        let tiles = frame.view.emphasis.iter_mut().enumerate();
        for (_, emphasis) in tiles.filter(|&(tile, _)| turn.moves_sticker(tile)) {
            *emphasis = Emphasis::Outlined;
        }
    }
    frame.draw(ViewAreas::Solid(inside), screen);

    let (made, total) = (board.history().position(), board.history().all_moves().len());
    let is_undoing_mistake = walkthrough.smart.is_some_and(|smart| smart.wrong_turns > 0);
    let title = match turn {
        _ if is_undoing_mistake => t!(text, SmartUndoTitle),
        _ if walkthrough.is_solved_on_smart_cube() => t!(text, StatusSolved),
        Some(_) if walkthrough.is_undoing => t!(text, WalkthroughUndoTitle, number = made + 1),
        Some(_) => t!(text, MoveOf, made = made.to_string(), total = total.to_string()),
        None => t!(text, WalkthroughStart),
    };
    let inside = padded(screen.highlighted_pane(&title, theme.accent, side), 1);
    if walkthrough.is_waiting() {
        return screen.paragraph(Span::styled(t!(text, Thinking), theme.muted), inside);
    }
    if walkthrough.is_solved_on_smart_cube() {
        return screen.paragraph(Span::styled(t!(text, SmartSolved), theme.good.bold()), inside);
    }
    let wrap = |words: String, style| wrap_lines(&words, style, inside.width);
    let key = ctx.keymap.label(Action::Redo);
    let hold = hold(board.state(), turn.is_none(), screen);
    let paragraphs = match turn {
        None => [
            wrap(t!(text, WalkthroughHold) + " " + &hold, Style::new().bold()),
            wrap(t!(text, WalkthroughLength, moves = total, key), Style::new()),
        ],
        Some(turn) => [
            wrap(describe(turn, board.state(), screen), Style::new().bold()),
            match walkthrough.is_finished() {
                _ if walkthrough.smart.is_some_and(|smart| smart.half.is_some()) => {
                    wrap(t!(text, SmartHalfDone), theme.accent)
                }
                _ if is_undoing_mistake => wrap(t!(text, SmartUndoesMistake), theme.bad),
                _ if walkthrough.follows_smart_cube(ctx) => {
                    wrap(t!(text, SmartMakeMove), Style::new())
                }
                false if walkthrough.is_undoing => {
                    wrap(t!(text, WalkthroughTurnBack, number = made + 1, key), theme.accent)
                }
                true => wrap(
                    t!(text, WalkthroughLast, key = ctx.keymap.label(Action::Different)),
                    theme.good,
                ),
                false => wrap(t!(text, WalkthroughCopy, key), Style::new()),
            },
        ],
    };
    let (inside, bar) = split_bottom(inside, 1);
    let mut lines = paragraphs.join(&Line::default());
    let mut rest = inside;
    if let Some(turn) = turn {
        lines.extend(wrap(hold, theme.muted));
        let spare = inside.height.saturating_sub(lines.len() as Cells);
        let (large, below) = split_top(inside, (inside.width / 5).min(spare).max(1));
        draw_large(&turn.to_string(), screen, large);
        rest = below;
    }
    screen.lines(lines, rest);
    let filled = usize::from(bar.width) * made / total.max(1);
    let left = "─".repeat(usize::from(bar.width) - filled);
    screen.line(
        Span::styled("━".repeat(filled), theme.accent) + Span::styled(left, theme.border),
        bar,
    );
}

/// Seen head on, a Pyraminx has its left, right and top corners where their names say. The back one is hidden.
fn pyraminx_view(turn: Option<Turn>) -> (Camera, Phrase) {
    let (yaw, note) = match turn {
        Some(Turn::Polyhedral(turn)) if turn.layer().axis.z < -0.5 => {
            (75.0, Phrase::WalkthroughFromRight)
        }
        _ => (0.0, Phrase::WalkthroughFromFront),
    };
    (Camera { yaw, pitch: 20.0, preset: CameraPreset::Front }, note)
}

/// The colours of the corner that a move turns about. They find it even when it is out of sight.
fn corner_colours(turn: polyhedral::Turn, state: &PolyhedralState, screen: &Screen) -> String {
    let stickers = &turn.puzzle().geometry().stickers;
    let height = |tile: &usize| stickers[*tile].outline.centre().dot(turn.layer().axis);
    let corner = (0..stickers.len()).k_largest_by(3, |a, b| height(a).total_cmp(&height(b)));
    let scheme = screen.ctx.settings.colours();
    let faces = colour_faces(Puzzle::Polyhedral(turn.puzzle()), scheme);
    let colours =
        corner.map(|tile| state.colours()[tile]).sorted().map(|colour| faces[usize::from(colour)]);
    screen.text.piece(&colours.collect_vec(), scheme)
}

fn describe(turn: Turn, state: &PuzzleState, screen: &Screen) -> String {
    let words = screen.text.describe_turn(turn);
    if let (Turn::Polyhedral(turn), PuzzleState::Polyhedral(state)) = (turn, state) {
        let colours = corner_colours(turn, state, screen);
        return format!("{words} {}", t!(screen.text, WalkthroughCorner, colours));
    }
    // "Front clockwise" would only repeat the sentence.
    let side_turn =
        turn.as_cube_move().filter(|turn| turn.face != Face::F && turn.amount != Amount::Half);
    match side_turn.and_then(|turn| screen.text.move_in_short(turn)) {
        Some(in_short) => format!("{words} ({in_short})"),
        None => words,
    }
}

/// Says which colours are where, if the puzzle has centres to go by. At the start, a cube's corner will do.
fn hold(state: &PuzzleState, is_at_start: bool, screen: &Screen) -> String {
    let (text, colours) = (screen.text, screen.ctx.settings.colours());
    match state.as_cube() {
        Some(cube) if state.puzzle() == Puzzle::THREE => {
            t!(text, WalkthroughKeep, orientation = text.orientation(cube, colours))
        }
        Some(cube) if is_at_start => text.orientation(cube, colours),
        Some(_) | None => t!(text, WalkthroughKeepGrip),
    }
}

fn draw_large(name: &str, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let scale = i32::from((area.width / MOVE_PIXELS).min(2 * area.height.saturating_sub(1) / 5));
    match block_font::width(name) {
        _ if large_text::is_available(name, screen) => {
            large_text::draw(name, MOVE_EMS, theme.accent, screen, area)
        }
        Some(width) if scale > 0 && !theme.is_ascii => {
            let room = IVec2::new(area.width.into(), 2 * i32::from(area.height));
            let corner = (room - IVec2::new(width, block_font::HEIGHT) * scale) / 2;
            let colour = text_colour(theme.accent);
            screen.render(BlockText { words: [(name, corner)], scale, colour, theme }, area);
        }
        _ => screen.line(Line::styled(name, theme.accent.bold()).centered(), area),
    }
}
