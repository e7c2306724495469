//! Draws the coach's pane, and chooses the arrow and the highlights that the coach puts on the cube.

use ratatui::layout::Rect;

pub use super::pane_text::CubeKind;
use super::pane_text::PaneText;
use super::tutor::HintLevel;
use super::{Coach, CurrentStep};
use crate::components::board::Board;
use crate::components::board::view::BoardStyle;
use crate::cube::Cube;
use crate::method::{MethodStage, StepReason, beginner, cube3};
use crate::picture::Emphasis;
use crate::puzzle::Turn;
use crate::widgets::{Screen, padded};

pub fn draw(coach: &Coach, cube: &Cube, kind: CubeKind, screen: &mut Screen, area: Rect) {
    let (width, height) = (area.width.saturating_sub(4), area.height.saturating_sub(2).into());
    let Screen { text, theme, ctx, .. } = *screen;
    let colours = ctx.settings.colours();
    let pane = PaneText { coach, cube, kind, width, height, screen, text, theme, colours };
    let (title, lines) = (pane.title(), pane.lines());
    let inside = screen.highlighted_pane(&title, theme.accent, area);
    screen.lines(lines, padded(inside, 1));
}

pub fn board_style(coach: Option<&Coach>, board: &Board) -> BoardStyle {
    coach.map_or(BoardStyle::Plain, |coach| BoardStyle::Coached {
        arrow: coach.next_move().map(Turn::from),
        emphasis: board.playback.shown().as_cube().and_then(|cube| sticker_emphasis(coach, cube)),
    })
}

/// Outlines the step's pieces, marks where they belong, and dims the stickers that do not matter yet.
/// `None` leaves the cube in all its colours.
fn sticker_emphasis(coach: &Coach, cube: &Cube) -> Option<Vec<Emphasis>> {
    let is_hinted = coach.hint_level() > HintLevel::None;
    let CurrentStep { step, .. } = coach.current_step().filter(|_| is_hinted)?;
    if step.stage == MethodStage::Short || step.reason == StepReason::Rotate {
        return None;
    }
    let relevant = beginner::relevant_stickers(step.stage, cube, step.base).into_iter();
    let plain_or_dimmed =
        |is_relevant| if is_relevant { Emphasis::Plain } else { Emphasis::Dimmed };
    let mut emphasis: Vec<Emphasis> = relevant.map(plain_or_dimmed).collect();
    let only_prepares = matches!(step.reason, StepReason::Rule(rule) if !rule.solves_piece());
    if !only_prepares {
        for sticker in step.pieces.iter().flat_map(|piece| cube3::home_stickers(cube, piece)) {
            emphasis[sticker.index()] = Emphasis::Target;
        }
    }
    for sticker in step.pieces.iter().flat_map(|piece| cube3::current_stickers(cube, piece)) {
        emphasis[sticker.index()] = Emphasis::Outlined;
    }
    Some(emphasis)
}
