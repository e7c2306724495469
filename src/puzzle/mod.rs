//! Every WCA puzzle behind one interface: a [`Puzzle`], its [`PuzzleState`] and its [`Turn`]s.

pub mod clock;
mod kind;
mod moves;
mod notation;
pub mod polyhedral;
pub mod square1;
mod state;
#[cfg(test)]
mod tests;
mod turn;

pub use kind::Puzzle;
pub use moves::Moves;
pub use notation::{Notation, blocked_slash_error};
pub use state::{Obstacle, PuzzleState};
pub use turn::Turn;

/// The number of moves in a row of a Megaminx scramble: ten that alternate between `R` and `D`, and then a `U`.
pub const MEGAMINX_ROW: usize = 11;

/// A number of a puzzle's smallest clockwise turns, such as quarter turns on a cube or hours on the Clock.
pub type Steps = i64;

/// Reduces a turn to the shorter direction, where `order` steps make a full turn. A half turn is clockwise.
fn normalise_steps(steps: Steps, order: Steps) -> i8 {
    let forward = steps.rem_euclid(order);
    (if 2 * forward > order { forward - order } else { forward }) as i8
}
