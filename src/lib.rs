//! The engines behind twistack, a terminal app for the Rubik's cube and the Tower of Hanoi.
//!
//! - [`cube`]: cubes from 2x2 to 7x7, moves and notation.
//! - [`hanoi`]: any move or position of the Tower of Hanoi, at any size.
//! - [`solver`]: short and shortest solutions of the 2x2 and 3x3.
//!
//! The default feature `app` is the terminal program. With `default-features = false` only the engines are built.

#![deny(unsafe_code)]
#![cfg_attr(
    not(feature = "app"),
    allow(dead_code, unused_imports, reason = "the engines have crate-private parts for the app")
)]

#[warn(missing_docs)]
pub mod cube;
#[warn(missing_docs)]
pub mod hanoi;
mod puzzle;
#[warn(missing_docs)]
pub mod solver;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod components;
#[cfg(feature = "app")]
mod context;
#[cfg(feature = "app")]
mod device;
#[cfg(any(feature = "app", feature = "test-support"))]
mod event;
#[cfg(feature = "app")]
mod method;
#[cfg(feature = "app")]
mod picture;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod settings;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod tabs;
#[cfg(feature = "app")]
mod term;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod timing;
#[cfg(feature = "app")]
mod widgets;

#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod internals;

/// What the binary calls.
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::main;
