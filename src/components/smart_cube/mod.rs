//! What the tabs share for a smart cube: guiding it to a scramble, timing its turns, and showing them on a board.
//!
//! A "sensed" turn names its face by the colour of its centre, and a "real" state has every centre on its own face.

mod mirror;
mod recorder;
mod scramble_guide;
pub mod view;

pub use mirror::Mirror;
pub use recorder::{TimedTurns, TimingError, TurnRecorder};
pub use scramble_guide::{GuideStatus, ScrambleGuide};

use crate::context::Context;
use crate::cube::{Amount, Move};
use crate::method::cube3;
use crate::method::hold::Hold;

/// How a smart cube is held for drills: with white at the bottom, and the usual front.
pub fn drill_hold(ctx: &Context) -> Hold {
    Hold::STANDARD.after_all(&cube3::turn_down(ctx.white_face()))
}

/// The quarter turns with which a move can begin. A half turn can be made either way round.
pub fn first_quarters(turn: Move) -> Vec<Move> {
    match turn.amount {
        Amount::Half => {
            [Amount::Clockwise, Amount::Anticlockwise].map(|amount| Move { amount, ..turn }).into()
        }
        Amount::Clockwise | Amount::Anticlockwise => vec![turn],
    }
}
