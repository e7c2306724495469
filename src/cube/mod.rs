//! Cubes from 2x2 to 7x7, their moves and their notation.
//!
//! ```
//! use twistack::cube::{Cube, Metric, Sequence, Size};
//!
//! let moves = Sequence::parse("[R, U]6", Size::THREE)?;
//! assert_eq!(moves.length(Metric::Half, Size::THREE), 24);
//!
//! let mut cube = Cube::solved(Size::THREE);
//! cube.apply_all(&moves);
//! assert!(cube.is_solved());
//! # Ok::<(), twistack::cube::NotationError>(())
//! ```

mod face;
pub(crate) mod geometry;
pub(crate) mod legal;
pub(crate) mod legal_4x4;
mod moves;
pub(crate) mod notation;
pub(crate) mod pieces;
pub(crate) mod random;
mod sequence;
mod size;
mod state;
pub(crate) mod wings;

pub use face::Face;
pub(crate) use geometry::Sticker;
pub use legal::{Flaw, LegalCube, StateError};
pub use moves::{Amount, Depth, Layers, Move, MoveError};
pub use notation::NotationError;
pub use random::{Seed, Serial};
pub(crate) use sequence::write_spaced;
pub use sequence::{Metric, Sequence};
pub use size::{Size, SizeError};
pub use state::Cube;
