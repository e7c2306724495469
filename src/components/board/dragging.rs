//! From a sticker that is dragged to the layer that it turns.

use glam::Vec2;

use crate::context::input::{Hold, Target};
use crate::picture::{Grip, Travel, Turning};
use crate::puzzle::{Puzzle, Steps, Turn};

/// Let go before this, the layer falls back. It is a little less than one sticker of a 3x3.
const CATCHES_AT: Travel = 0.3;
/// Past this the layer is chosen, and a hand that wanders sideways does not change it.
const COMMITTED_AT: Travel = 0.15;

/// `held` is the layer that follows the pointer so far. `None` if the hold is on no sticker of such a puzzle.
pub fn pulled(hold: &Hold, held: Option<Turning>, puzzle: Puzzle) -> Option<Turning> {
    let Target::Sticker(_, grips) = &hold.target else { return None };
    let way = hold.at - hold.from;
    let turning = |grip: &Grip| {
        let by = way.dot(grip.pull) / grip.pull.length_squared().max(1.0);
        let most = (grip.turn.order() / 2) as Travel;
        Turning { layers: grip.turn, by: by.clamp(-most, most) }
    };
    let usable = || grips.iter().filter(|grip| grip.turn.fits(puzzle));
    let kept = held.filter(|held| held.by.abs() > COMMITTED_AT);
    let chosen = usable().find(|grip| kept.is_some_and(|kept| kept.layers == grip.turn));
    let alignment = |grip: &&Grip| way.dot(grip.pull.normalize_or(Vec2::ZERO)).abs();
    let best = || usable().max_by(|left, right| alignment(left).total_cmp(&alignment(right)));
    chosen.or_else(best).map(turning)
}

/// The move that a layer snaps to when it is let go.
pub fn snapped(Turning { layers, by }: Turning) -> Option<Turn> {
    let steps = by.abs().round().max(1.0).copysign(by);
    layers.times(steps as Steps).filter(|_| by.abs() >= CATCHES_AT)
}
