//! How people solve the 3x3.

pub mod beginner;
pub mod cases;
mod cfop;
mod cross;
pub mod drills;
pub mod look;
mod plan;
mod planner;
mod progress;
mod rule;
pub mod splits;
mod step;

pub use plan::{Request, base_colour, plan};
pub use progress::{Colour, Progress, centre};
pub use step::{Method, Phase, Step, Why};
