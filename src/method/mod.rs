//! How people solve the 3x3.

mod beginner;
pub mod cases;
mod cfop;
mod cross;
pub mod drills;
pub mod look;
mod plan;
mod progress;
pub mod splits;

pub use plan::{Method, Phase, Request, Step, Why, plan};
pub use progress::{Colour, Progress, centre};
