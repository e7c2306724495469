//! Human solving methods: the beginner's method, CFOP and Roux.
//!
//! - Coaching: `plan` solves a cube in [`Step`]s, by way of `beginner` or `cfop`.
//! - Training: `cases` and `set_file` hold algorithm sets, and `drills` makes scrambles for them.
//! - Reviewing: `splits` divides a solve into stages, and `review` and `session_review` find where it lost time.

pub mod beginner;
pub mod cases;
mod cfop;
pub mod cube3;
mod detect_cfop;
mod detect_roux;
pub mod drills;
pub mod goal;
pub mod orientation;
mod plan;
pub mod review;
mod search;
pub mod session_review;
pub mod set_file;
pub mod shortest;
mod solved_pieces;
pub mod splits;
pub mod stage_totals;
mod step;
mod sticker_map;
mod timeline;
pub mod transcript;

pub use plan::{PlanRequest, base_colour, plan};
pub use solved_pieces::{Colour, SolvedPieces, centre};
pub use step::{Method, MethodStage, Step, StepReason};
pub use timeline::{MoveIndex, SplitStage};
