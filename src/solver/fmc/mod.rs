//! The steps by which people solve for the fewest moves (FMC), and insertions into a skeleton.
//!
//! | Step | Afterwards, the cube can be solved with |
//! |---|---|
//! | EO on `fb` | Every turn but quarter turns of F and B |
//! | DR on `ud` | U, D and half turns |
//! | HTR | Half turns |
//!
//! Each of these sets of cubes holds its own inverses, so a step may be found on the inverse scramble instead (NISS).

mod chain;
mod frame;
mod insertion;
mod step_table;
#[cfg(test)]
mod tests;
mod three_cycles;

use strum::{IntoStaticStr, VariantArray};

pub use self::chain::{domino_reductions, edge_orientations, shortest_eo, solve, solved_step};
pub use self::frame::shortest_direct_dr;
pub use self::insertion::{Finish, MAX_INSERTION_LENGTH, best_insertions};
use crate::cube::{Face, Sequence};

/// An axis of the cube. It prints as FMC solvers write it, such as `fb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Axis {
    Fb,
    Rl,
    Ud,
}

impl Axis {
    fn of(face: Face) -> Axis {
        match face.axis() {
            Face::F => Axis::Fb,
            Face::R => Axis::Rl,
            _ => Axis::Ud,
        }
    }
}

/// The scramble that moves are made on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    #[default]
    Normal,
    Inverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepKind {
    Eo(Axis),
    Dr(Axis),
    Htr,
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub kind: StepKind,
    pub side: Side,
    /// Empty if the step was solved already.
    pub moves: Sequence,
}

impl std::fmt::Display for StepKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            StepKind::Eo(axis) => write!(f, "EO {}", <&str>::from(axis)),
            StepKind::Dr(axis) => write!(f, "DR {}", <&str>::from(axis)),
            StepKind::Htr => f.write_str("HTR"),
            StepKind::Finish => f.write_str("finish"),
        }
    }
}
