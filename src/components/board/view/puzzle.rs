//! A puzzle as a net, in 3D, or both.

use ratatui::layout::Rect;

use crate::components::board::Playback;
use crate::picture::{PuzzleView, RenderTarget, SolidPuzzle, ViewOptions};
use crate::puzzle::Puzzle;
use crate::settings::View;
use crate::widgets::{Cells, Fit, Screen, Theme, net, solid, split_bottom, split_right};

/// A puzzle as its moves play.
pub struct Showing {
    pub portrait: PuzzleView,
    pub staging: ViewOptions,
    /// The turn is a hand's, so that even a net of cells shows it.
    is_by_hand: bool,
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
        let staging = ViewOptions { spin: playback.spin(ctx.now), ..ctx.staging() };
        // A slow line has no time for the frames in between.
        let is_shown = ctx.has_fast_connection() || playback.held().is_some();
        let turning = playback.turning(ctx.now).filter(|_| is_shown);
        let portrait = PuzzleView {
            turning,
            last_move: playback.marked(),
            ..PuzzleView::new(playback.shown().clone())
        };
        Showing { portrait, staging, is_by_hand: playback.is_by_hand() }
    }

    pub fn draw(mut self, arrangement: Arrangement, screen: &mut Screen) {
        if let Some(piece) = &screen.ctx.outlined {
            self.portrait.outline_piece(piece);
        }
        if let Arrangement::Solid(area) | Arrangement::Both { solid: area, .. } = arrangement {
            solid::draw(&self.portrait, self.staging, screen, area);
        }
        if let Arrangement::Net(area) | Arrangement::Both { net: area, .. } = arrangement {
            if screen.theme.grain == RenderTarget::Cells && !self.is_by_hand {
                self.portrait.turning = None;
            }
            // In cells, the arrows for a turn of the whole cube would hide half of its stickers.
            let puzzle = self.portrait.state.puzzle();
            self.portrait.arrow.take_if(|turn| {
                screen.theme.grain == RenderTarget::Cells && turn.is_rotation(puzzle)
            });
            net::draw(&self.portrait, screen, area);
        }
    }
}

impl Arrangement {
    /// As the user's view asks, within one pane.
    pub fn within(area: Rect, puzzle: Puzzle, screen: &Screen) -> Arrangement {
        let theme = screen.theme;
        let is_roomy = |fit: &Fit| fit.is_roomy;
        let both = match screen.ctx.settings.view {
            _ if SolidPuzzle::from_puzzle(puzzle).is_none() => None,
            View::Net => None,
            View::Solid => return Arrangement::Solid(area),
            View::Auto => both(area, puzzle, theme, is_roomy),
            View::Both => both(area, puzzle, theme, is_roomy)
                .or_else(|| both(area, puzzle, theme, |fit| fit.is_whole()))
                .or_else(|| squeezed(area, puzzle, theme)),
        };
        both.unwrap_or(Arrangement::Net(area))
    }
}

/// Narrower than this, the 3D view is not worth the room that the net gives up for it.
fn narrowest_solid(theme: &Theme) -> Cells {
    match theme.grain {
        RenderTarget::Pixels => 20,
        RenderTarget::Cells => 30,
    }
}

/// The net takes two fifths, or what it needs to be good enough, or all that the 3D view has no use for.
fn both(
    area: Rect,
    puzzle: Puzzle,
    theme: &Theme,
    will_do: fn(&Fit) -> bool,
) -> Option<Arrangement> {
    let fit = |area| Fit::of(puzzle, theme, area).filter(will_do);
    let columns_for = |rows: Cells| (f32::from(rows) * theme.cell.y) as Cells;
    let rows_for = |columns: Cells| (f32::from(columns) / theme.cell.y) as Cells;
    if columns_for(area.height) > area.width {
        let least = (area.height * 2 / 5).max(area.height.saturating_sub(rows_for(area.width)));
        let most = area.height.saturating_sub(rows_for(narrowest_solid(theme)));
        let net = (least..=most).find_map(|height| fit(Rect { height, ..area }))?;
        let (solid, net) = split_bottom(area, net.area.height + 1);
        return Some(Arrangement::Both { solid, net });
    }
    let least = (area.width * 9 / 20).max(area.width.saturating_sub(columns_for(area.height)));
    let most = area.width.saturating_sub(narrowest_solid(theme));
    let net = (least..=most).step_by(2).find_map(|width| fit(Rect { width, ..area }))?;
    let spare = (area.width - net.area.width).saturating_sub(columns_for(area.height));
    let (solid, net) = split_right(area, net.area.width + spare / 2);
    Some(Arrangement::Both { solid, net })
}

/// The smallest cross, and whatever that leaves.
fn squeezed(area: Rect, puzzle: Puzzle, theme: &Theme) -> Option<Arrangement> {
    let fits = (1..area.width).filter_map(|width| Fit::of(puzzle, theme, Rect { width, ..area }));
    let net = fits.into_iter().find(|fit| fit.is_whole())?;
    let (solid, net) = split_right(area, net.area.width);
    Some(Arrangement::Both { solid, net })
}
