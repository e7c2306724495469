//! The engines behind twistack, a terminal app for the Rubik's cube and the Tower of Hanoi.
//!
//! - [`cube`]: cubes from 2x2 to 7x7, moves and notation.
//! - [`hanoi`]: any move or position of the Tower of Hanoi, at any size.
//! - [`solver`]: short and shortest solutions of the 2x2 and 3x3.

#![deny(unsafe_code)]

#[warn(missing_docs)]
pub mod cube;
#[warn(missing_docs)]
pub mod hanoi;
#[warn(missing_docs)]
pub mod solver;

#[doc(hidden)]
pub mod internals;

mod app;
mod cli;
mod method;
mod settings;
mod store;
mod term;
mod text;
mod timing;
mod ui;
