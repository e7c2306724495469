//! The crosses of a 3x3, for the benchmarks.

use crate::cube::{Cube, Face, Sequence};
use crate::method::shortest;
pub use crate::method::shortest::cross_lengths;

pub fn shortest_crosses(cube: &Cube) -> [Sequence; 6] {
    Face::ALL.map(|colour| shortest::cross(cube, colour))
}
