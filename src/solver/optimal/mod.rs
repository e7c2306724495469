//! Finds shortest solutions with a large table, which is stored on disk or built in memory. docs/solver.md explains the method.
//!
//! The table (`table`) holds Bloom filters of the cubes within each distance, by a symmetry-reduced `key`. One
//! `iteration` of IDA* splits its length into parts, which threads pass to `by_class` and `search`.

mod ball;
mod build;
mod by_class;
mod file;
mod iteration;
mod key;
mod reads;
mod search;
mod sequences;
mod size;
mod table;
#[cfg(test)]
mod tests;

pub use iteration::{Iteration, Outcome, Wanted};
pub use size::{ByteCount, TableSize};
pub use table::{Table, TableError};
