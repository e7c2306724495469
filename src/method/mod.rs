//! How people solve the 3x3.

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
mod planner;
mod position;
pub mod review;
mod rule;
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
