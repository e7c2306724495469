//! Shortest solutions with a large table that is kept on disk. docs/solver.md explains the method.

mod ball;
mod build;
mod file;
mod key;
mod search;
mod size;
mod sweep;
mod table;
#[cfg(test)]
mod tests;

pub use size::{ByteCount, TableSize};
pub use sweep::{Sweep, Swept};
pub use table::{Table, TableError};
