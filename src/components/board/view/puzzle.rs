//! Draws an animated puzzle as a net, in 3D, or both, and divides a pane between the two.

use ratatui::layout::Rect;

use crate::components::board::Playback;
use crate::picture::{PuzzleView, SolidPuzzle, ViewOptions};
use crate::puzzle::Puzzle;
use crate::settings::View;
use crate::widgets::{Cells, NetFit, Screen, Theme, net, solid, split_bottom, split_right};

/// One frame of an animated puzzle.
pub struct PuzzleFrame {
    pub view: PuzzleView,
    pub options: ViewOptions,
    /// A net drawn in cells shows a partial turn only if the mouse made it.
    has_drag: bool,
}

/// Where the two views go.
#[derive(Clone, Copy)]
pub enum ViewAreas {
    Net(Rect),
    Solid(Rect),
    Both { solid: Rect, net: Rect },
}

impl PuzzleFrame {
    pub fn new(playback: &Playback, screen: &Screen) -> PuzzleFrame {
        let ctx = screen.ctx;
        let options = ViewOptions { spin: playback.spin(ctx.now), ..ctx.view_options() };
        // A slow connection has no time for the frames in between.
        let is_shown = ctx.has_fast_connection() || playback.dragged().is_some();
        let turning = playback.turning(ctx.now).filter(|_| is_shown);
        let still = PuzzleView::new(playback.shown().clone());
        let view = PuzzleView { turning, last_move: playback.last_move(), ..still };
        PuzzleFrame { view, options, has_drag: playback.has_drag() }
    }

    /// Writes the faces' names on the centres of a 3x3, unless they would hide the letters of the centres' colours.
    pub fn name_faces(&mut self, screen: &Screen) {
        let has_room = self.view.state.puzzle() == Puzzle::THREE && !screen.theme.needs_letters();
        self.options.labels = has_room.into();
    }

    pub fn draw(mut self, arrangement: ViewAreas, screen: &mut Screen) {
        if let Some(piece) = &screen.ctx.outlined_piece {
            self.view.outline_piece(piece);
        }
        if let ViewAreas::Solid(area) | ViewAreas::Both { solid: area, .. } = arrangement {
            solid::draw(&self.view, self.options, screen, area);
        }
        if let ViewAreas::Net(area) | ViewAreas::Both { net: area, .. } = arrangement {
            if screen.theme.render_target.is_cells() {
                self.view.turning.take_if(|_| !self.has_drag);
            }
            net::draw(&self.view, screen, area);
        }
    }
}

impl ViewAreas {
    /// Divides one pane as the `view` setting asks.
    pub fn for_pane(area: Rect, puzzle: Puzzle, screen: &Screen) -> ViewAreas {
        let theme = screen.theme;
        let is_cross: fn(&NetFit) -> bool = |fit| fit.layout.has_usual_shape();
        let split = |is_acceptable| split_pane(area, puzzle, theme, is_acceptable);
        // As a last resort, the net is the smallest cross, and the 3D view gets whatever is left.
        let squeeze = || {
            let fit =
                |width| NetFit::largest(puzzle, theme, Rect { width, ..area }).filter(is_cross);
            Some(split_right(area, (1..area.width).find_map(fit)?.area.width))
        };
        let both = match screen.ctx.settings.view {
            _ if SolidPuzzle::from_puzzle(puzzle).is_none() => None,
            View::Net => None,
            View::Solid => return ViewAreas::Solid(area),
            View::Auto => split(NetFit::is_legible),
            View::Both => split(NetFit::is_legible).or_else(|| split(is_cross)).or_else(squeeze),
        };
        // Six faces of a Megaminx in 3D can be read at a size where the twelve of its net cannot.
        let is_net_too_small = || {
            !theme.needs_letters()
                && !NetFit::largest(puzzle, theme, area).is_some_and(|fit| fit.is_legible())
        };
        match both {
            Some((solid, net)) => ViewAreas::Both { solid, net },
            None if screen.ctx.settings.view == View::Auto
                && puzzle == Puzzle::MEGAMINX
                && is_net_too_small() =>
            {
                ViewAreas::Solid(area)
            }
            None => ViewAreas::Net(area),
        }
    }
}

/// Returns the areas of the 3D view and the net, stacked if the pane is tall and otherwise side by side.
/// The net gets about two fifths, or what it needs to be acceptable, or all that a square 3D view leaves.
fn split_pane(
    area: Rect,
    puzzle: Puzzle,
    theme: &Theme,
    is_acceptable: fn(&NetFit) -> bool,
) -> Option<(Rect, Rect)> {
    // A narrower 3D view is not worth the room that the net gives up for it.
    let min_solid_width = if theme.render_target.is_pixels() { 20 } else { 30 };
    let fit = |area| NetFit::largest(puzzle, theme, area).filter(is_acceptable);
    let square_width = (f32::from(area.height) * theme.cell_size.y) as Cells;
    if square_width > area.width {
        let to_rows = |columns: Cells| (f32::from(columns) / theme.cell_size.y) as Cells;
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
