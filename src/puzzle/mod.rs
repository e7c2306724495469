//! Every competition puzzle behind one interface: a [`Puzzle`], its [`State`] and its [`Turn`]s.

pub mod carved;
pub mod clock;
mod kind;
mod moves;
mod notation;
pub mod square1;
mod state;
#[cfg(test)]
mod tests;
mod turn;

pub use kind::Puzzle;
pub use moves::Moves;
pub use notation::{Notation, blocked};
pub use state::{Obstacle, State};
pub use turn::Turn;

/// The moves in a row of a Megaminx's scramble: `R` and `D` by turns, and then `U`.
pub const MEGAMINX_ROW: usize = 11;

/// A number of a puzzle's smallest turns, clockwise: quarters on a cube, hours on a clock.
pub type Steps = i64;

/// The same turn the short way round, where `order` steps are a whole turn. Half a turn is clockwise.
fn shortest_way(steps: Steps, order: Steps) -> i8 {
    let forward = steps.rem_euclid(order);
    (if 2 * forward > order { forward - order } else { forward }) as i8
}
