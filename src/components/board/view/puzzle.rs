//! Draws an animated puzzle as a net, in 3D, or both, and divides a pane between the two.

use ratatui::layout::Rect;

use crate::components::board::Playback;
use crate::picture::{PuzzleView, SolidPuzzle, ViewOptions};
use crate::puzzle::Puzzle;
use crate::settings::View;
use crate::widgets::{Cells, Fit, Screen, Theme, net, solid, split_bottom, split_right};

/// One frame of an animated puzzle.
pub struct Showing {
    pub portrait: PuzzleView,
    pub staging: ViewOptions,
    /// A net drawn in cells shows a partial turn only if the mouse made it.
    has_drag: bool,
}

/// Where the two views go.
#[derive(Clone, Copy)]
pub enum Arrangement {
    Net(Rect),
    Solid(Rect),
    Both { solid: Rect, net: Rect },
}

impl Showing {
    pub fn of(playback: &Playback, screen: &Screen) -> Showing {
        let ctx = screen.ctx;
        let options = ViewOptions { spin: playback.spin(ctx.now), ..ctx.staging() };
        // A slow connection has no time for the frames in between.
        let is_shown = ctx.has_fast_connection() || playback.dragged().is_some();
        let turning = playback.turning(ctx.now).filter(|_| is_shown);
        let still = PuzzleView::new(playback.shown().clone());
        let view = PuzzleView { turning, last_move: playback.last_move(), ..still };
        Showing { portrait: view, staging: options, has_drag: playback.has_drag() }
    }

    pub fn draw(mut self, arrangement: Arrangement, screen: &mut Screen) {
        if let Some(piece) = &screen.ctx.outlined {
            self.portrait.outline_piece(piece);
        }
        if let Arrangement::Solid(area) | Arrangement::Both { solid: area, .. } = arrangement {
            solid::draw(&self.portrait, self.staging, screen, area);
        }
        if let Arrangement::Net(area) | Arrangement::Both { net: area, .. } = arrangement {
            if screen.theme.grain.is_cells() {
                self.portrait.turning.take_if(|_| !self.has_drag);
                // In cells, the arrows for a rotation would hide half of the stickers.
                self.portrait.arrow.take_if(|turn| turn.is_rotation(self.portrait.state.puzzle()));
            }
            net::draw(&self.portrait, screen, area);
        }
    }
}

impl Arrangement {
    /// Divides one pane as the `view` setting asks.
    pub fn within(area: Rect, puzzle: Puzzle, screen: &Screen) -> Arrangement {
        let theme = screen.theme;
        let is_cross: fn(&Fit) -> bool = |fit| fit.layout.has_usual_shape();
        let split = |is_acceptable| split_pane(area, puzzle, theme, is_acceptable);
        // As a last resort, the net is the smallest cross, and the 3D view gets whatever is left.
        let squeeze = || {
            let fit = |width| Fit::of(puzzle, theme, Rect { width, ..area }).filter(is_cross);
            Some(split_right(area, (1..area.width).find_map(fit)?.area.width))
        };
        let both = match screen.ctx.settings.view {
            _ if SolidPuzzle::from_puzzle(puzzle).is_none() => None,
            View::Net => None,
            View::Solid => return Arrangement::Solid(area),
            View::Auto => split(Fit::is_legible),
            View::Both => split(Fit::is_legible).or_else(|| split(is_cross)).or_else(squeeze),
        };
        both.map_or(Arrangement::Net(area), |(solid, net)| Arrangement::Both { solid, net })
    }
}

/// Returns the areas of the 3D view and the net, stacked if the pane is tall and otherwise side by side.
/// The net gets about two fifths, or what it needs to be acceptable, or all that a square 3D view leaves.
fn split_pane(
    area: Rect,
    puzzle: Puzzle,
    theme: &Theme,
    is_acceptable: fn(&Fit) -> bool,
) -> Option<(Rect, Rect)> {
    // A narrower 3D view is not worth the room that the net gives up for it.
    let min_solid_width = if theme.grain.is_pixels() { 20 } else { 30 };
    let fit = |area| Fit::of(puzzle, theme, area).filter(is_acceptable);
    let square_width = (f32::from(area.height) * theme.cell.y) as Cells;
    if square_width > area.width {
        let to_rows = |columns: Cells| (f32::from(columns) / theme.cell.y) as Cells;
        let min = (area.height * 2 / 5).max(area.height.saturating_sub(to_rows(area.width)));
        let max = area.height.saturating_sub(to_rows(min_solid_width));
        let net = (min..=max).find_map(|height| fit(Rect { height, ..area }))?;
        return Some(split_bottom(area, net.area.height + 1));
    }
    let min = (area.width * 9 / 20).max(area.width - square_width);
    let max = area.width.saturating_sub(min_solid_width);
    let net = (min..=max).step_by(2).find_map(|width| fit(Rect { width, ..area }))?;
    let spare = (area.width - net.area.width).saturating_sub(square_width);
    Some(split_right(area, net.area.width + spare / 2))
}
