//! How people solve the 3x3.

mod beginner;
pub mod cases;
mod cfop;
mod cross;
pub mod drills;
pub mod look;
mod plan;
mod planner;
mod progress;
pub mod splits;
mod step;

pub use plan::{Request, plan};
pub use progress::{Colour, Progress, centre};
pub use step::{Method, Phase, Step, Why};
