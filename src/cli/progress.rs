//! Progress bars on standard error, which are hidden unless standard error is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(length: u64) -> ProgressBar {
    styled(ProgressBar::new(length), "{wide_bar} {pos}/{len} {eta}")
}

const PERCENT_STEPS: f64 = 1000.0;

/// A bar that [`set_fraction`] moves, and that is cleared when it is dropped.
pub fn percent() -> ProgressBar {
    let bar = ProgressBar::new(PERCENT_STEPS as u64).with_finish(ProgressFinish::AndClear);
    styled(bar, "{wide_bar} {percent}% {eta}")
}

/// `done` is from 0 to 1.
pub fn set_fraction(bar: &ProgressBar, done: f64) {
    bar.set_position((done * PERCENT_STEPS) as u64);
}

/// For work whose length is not known.
pub fn spinner() -> ProgressBar {
    styled(ProgressBar::no_length(), "{spinner} {pos} {elapsed}")
}

/// One line that says what is being done.
pub fn status() -> ProgressBar {
    styled(ProgressBar::no_length(), "{msg}")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
}
