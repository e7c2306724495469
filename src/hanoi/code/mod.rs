//! Hanoi's recursion as source code in Python, C++, Java and Rust, and the formatting of calls and pegs.

mod dialect;
mod listing;
mod names;
mod program;
mod statement;

pub use dialect::Dialect;
pub use listing::{ArgStyle, Listing, build_listing, format_call};
pub use names::{PegNames, PegNaming};
pub use program::build_program;
pub use statement::{BaseCase, Height, Statement};
