//! Draws a fewest-moves attempt's cube on the normal scramble or on the inverse, or both where there is room.

use ratatui::layout::Rect;

use crate::cube::Sequence;
use crate::method::worksheet::Progress;
use crate::picture::PuzzleView;
use crate::solver::fmc::Side;
use crate::text::t;
use crate::widgets::{Cells, Screen, net, split_top};

/// The narrowest pane that holds a net with borders between its faces.
const MIN_WIDTH: Cells = 31;
const MIN_HEIGHT_FOR_BOTH: Cells = 28;

/// How much of the area the picture takes.
pub fn width(area: Rect) -> Cells {
    (area.width * 2 / 5).max(MIN_WIDTH).min(area.width / 2)
}

/// If both sides are drawn, the pane of `side` is highlighted.
pub fn draw(progress: &Progress, scramble: &Sequence, side: Side, screen: &mut Screen, area: Rect) {
    let (upper, lower) = split_top(area, area.height / 2);
    let has_both = area.height >= MIN_HEIGHT_FOR_BOTH;
    let panes = if has_both {
        vec![(Side::Normal, upper), (Side::Inverse, lower)]
    } else {
        vec![(side, area)]
    };
    for (shown, pane) in panes {
        let title = if shown == Side::Normal {
            t!(screen.text, FmcNormal)
        } else {
            t!(screen.text, FmcInverse)
        };
        let inside = match has_both && shown == side {
            true => screen.highlighted_pane(&title, screen.theme.accent, pane),
            false => screen.pane(&title, pane),
        };
        // The lower pane may be a row taller, and its net must not be larger for that.
        let spare = if has_both { pane.height - upper.height } else { 0 };
        let inside = Rect { height: inside.height - spare, ..inside };
        net::draw(&PuzzleView::new(progress.cube(scramble, shown)), screen, inside);
    }
}
