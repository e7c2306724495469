//! Finds shortest solutions with a large table that is kept on disk. docs/solver.md explains the method.
//!
//! The table (`table`) holds Bloom filters of the cubes within each distance, by a symmetry-reduced `key`. One
//! `iteration` of IDA* splits its length into endings, which threads pass to `search`.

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
