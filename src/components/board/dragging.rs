//! From a sticker that is dragged to the layer that it turns.

use glam::Vec2;

use crate::context::input::{ClickTarget, MousePress};
use crate::picture::{DragTurn, PartialTurn, TurnSteps};
use crate::puzzle::{Puzzle, Steps, Turn};

/// Let go before this, the layer falls back. It is a little less than one sticker of a 3x3.
const CATCHES_AT: TurnSteps = 0.3;
/// Past this the layer is chosen, and a hand that wanders sideways does not change it.
const COMMITTED_AT: TurnSteps = 0.15;

/// `held` is the layer that follows the pointer so far. `None` if the hold is on no sticker of such a puzzle.
pub fn pulled(hold: &MousePress, held: Option<PartialTurn>, puzzle: Puzzle) -> Option<PartialTurn> {
    let ClickTarget::Sticker(_, grips) = &hold.target else { return None };
    let way = hold.at - hold.from;
    let turning = |grip: &DragTurn| {
        let by = way.dot(grip.displacement) / grip.displacement.length_squared().max(1.0);
        let most = (grip.turn.order() / 2) as TurnSteps;
        PartialTurn { step: grip.turn, amount: by.clamp(-most, most) }
    };
    let usable = || grips.iter().filter(|grip| grip.turn.fits(puzzle));
    let kept = held.filter(|held| held.amount.abs() > COMMITTED_AT);
    let chosen = usable().find(|grip| kept.is_some_and(|kept| kept.step == grip.turn));
    let alignment = |grip: &&DragTurn| way.dot(grip.displacement.normalize_or(Vec2::ZERO)).abs();
    let best = || usable().max_by(|left, right| alignment(left).total_cmp(&alignment(right)));
    chosen.or_else(best).map(turning)
}

/// The move that a layer snaps to when it is let go.
pub fn snapped(PartialTurn { step, amount }: PartialTurn) -> Option<Turn> {
    let steps = amount.abs().round().max(1.0).copysign(amount);
    step.times(steps as Steps).filter(|_| amount.abs() >= CATCHES_AT)
}
