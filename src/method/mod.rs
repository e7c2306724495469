//! How people solve the 3x3.

mod progress;
pub mod splits;
