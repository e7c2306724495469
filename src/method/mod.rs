//! Human solving methods: the beginner's method, CFOP and Roux.
//!
//! - Coaching: `plan` solves a cube in [`Step`]s, by way of `beginner` or `cfop`.
//! - Training: `cases` and `set_file` hold algorithm sets, and `drills` makes scrambles for them.
//! - Reviewing: `splits` divides a solve into stages, and `review` and `session_review` find where it lost time.

pub mod beginner;
pub mod cases;
mod cfop;
mod detect_cfop;
mod detect_roux;
pub mod drills;
pub mod fewest;
pub mod goal;
pub mod holding;
pub mod look;
mod plan;
mod position;
pub mod review;
mod search;
pub mod set_file;
pub mod shares;
mod solved_pieces;
pub mod splits;
mod step;
pub mod survey;
mod timeline;
pub mod transcript;

pub use plan::{Request, base_colour, plan};
pub use solved_pieces::{Colour, Progress, centre};
pub use step::{Method, Phase, Step, Why};
pub use timeline::{Made, Stage};
