//! The way in for the tests, the benchmarks and the fuzzers, built only with the `test-support` feature. It promises nothing.

mod driver;
mod files;

pub use driver::Driver;
pub use files::{appender, check_import};

pub use crate::ui::key_reference;
