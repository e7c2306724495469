//! The way in for the tests, the benchmarks and the fuzzers, built only with the `test-support` feature. It promises nothing.

mod crosses;
mod driver;
mod mouse;
mod pixels;
mod proofs;
mod screenshot;
mod storage;

pub use crosses::{cross_lengths, shortest_crosses};
pub use driver::Driver;
pub use mouse::Drawing;
pub use pixels::Viewer;
pub use proofs::bare_proof;
pub use screenshot::Recording;
pub use storage::{JournalText, Listed, appender, check_import};

pub use crate::app::view::key_reference;

pub fn action_names() -> &'static [&'static str] {
    <crate::context::input::Action as crate::settings::Choice>::NAMES
}
