//! Hanoi's recursion as source code in Python, C++, Java and Rust, and the formatting of calls and pegs.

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
