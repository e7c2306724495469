//! Hanoi's recursion as real code, in each programming language, and its calls written out.

mod dialect;
mod listing;
mod names;
mod program;
mod statement;

pub use dialect::Dialect;
pub use listing::{Arguments, Listing, call, listing};
pub use names::{PegNames, PegNaming};
pub use program::program;
pub use statement::{Guard, Height, Statement};
