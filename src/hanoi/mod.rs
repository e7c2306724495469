//! The Tower of Hanoi: any move or position of a solution, without making the moves before it.
//!
//! ```
//! use twistack::hanoi::{DiskCount, MoveCount, Rules, Solution};
//!
//! let solution = Solution::new(DiskCount::new(100)?, Rules::CLASSIC);
//! assert_eq!(solution.count().to_string(), "1267650600228229401496703205375");
//!
//! let small = Solution::new(DiskCount::new(3)?, Rules::CLASSIC);
//! let halfway = small.at(&MoveCount::from(4u8)).expect("there are 7 moves");
//! assert_eq!(halfway.position().to_string(), "322");
//! # Ok::<(), twistack::hanoi::Error>(())
//! ```

#[cfg(feature = "app")]
pub(crate) mod check;
#[cfg(feature = "app")]
pub(crate) mod code;
mod distances;
pub(crate) mod listing;
mod position;
pub(crate) mod recursion;
mod route;
mod rules;
mod solution;
mod stepping;
mod types;

pub(crate) use distances::Distances;
pub use position::{Illegal, Position};
pub(crate) use recursion::{Frame, Step};
pub use route::Route;
pub use rules::Rules;
pub(crate) use rules::Variant;
pub use solution::{Moment, Solution};
pub(crate) use stepping::{CallPath, Direction, Stride};
pub use types::{Disk, DiskCount, Error, Move, Peg};

/// A number of moves, or a move's number. It can have thousands of digits.
pub type MoveCount = num_bigint::BigUint;
