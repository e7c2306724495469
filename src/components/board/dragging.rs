//! Works out which layer a dragged sticker turns, and how far.

use crate::context::input::{ClickTarget, MousePress};
use crate::picture::{DragTurn, PartialTurn, TurnSteps};
use crate::puzzle::{Puzzle, Steps, Turn};

/// A layer that is released before this falls back. It is a little less than one sticker of a 3x3.
const SNAP_THRESHOLD: TurnSteps = 0.3;
/// Past this the layer is chosen, and a pointer that wanders sideways does not change it.
const LOCK_THRESHOLD: TurnSteps = 0.15;

/// `current` is the layer that has followed the pointer so far. Returns `None` unless a sticker of `puzzle` is pressed.
pub fn dragged_layer(
    press: &MousePress,
    current: Option<PartialTurn>,
    puzzle: Puzzle,
) -> Option<PartialTurn> {
    let ClickTarget::Sticker(_, drags) = &press.target else { return None };
    let offset = press.at - press.from;
    let drags = drags.iter().filter(|drag| drag.turn.fits(puzzle));
    let locked = current.filter(|layer| layer.amount.abs() > LOCK_THRESHOLD);
    let locked = drags.clone().find(|drag| locked.is_some_and(|layer| layer.step == drag.turn));
    let alignment = |drag: &DragTurn| offset.dot(drag.displacement.normalize_or_zero()).abs();
    let drag = locked.or_else(|| drags.max_by(|a, b| alignment(a).total_cmp(&alignment(b))))?;
    let amount = offset.dot(drag.displacement) / drag.displacement.length_squared().max(1.0);
    let limit = (drag.turn.order() / 2) as TurnSteps;
    Some(PartialTurn { step: drag.turn, amount: amount.clamp(-limit, limit) })
}

/// The move that a layer snaps to when it is released, or `None` if it falls back.
pub fn snap(PartialTurn { step, amount }: PartialTurn) -> Option<Turn> {
    let steps = amount.abs().round().max(1.0).copysign(amount);
    step.times(steps as Steps).filter(|_| amount.abs() >= SNAP_THRESHOLD)
}
