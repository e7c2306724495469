//! The parts of `internals` that need the app.

mod devices;
mod driver;
mod inspect;
mod mouse;
mod pixels;
mod screenshot;
mod storage;

pub use devices::{CubeLink, MatLink, interpret_turns};
pub use driver::Driver;
pub use mouse::Drawing;
pub use pixels::GraphicsTerminal;
pub use screenshot::Recording;
pub use storage::{JournalText, ListedSolve, check_import, journal_appender};

pub use crate::app::view::key_reference;
use crate::cube::{Cube, Face, Sequence};
pub use crate::device::fuzz::check_bytes as check_device_bytes;
pub use crate::method::shortest::cross_lengths;
use crate::method::shortest::{self, Front};
pub use crate::term::Protocol;

pub fn action_names() -> &'static [&'static str] {
    <crate::context::input::Action as crate::settings::Choice>::NAMES
}

pub fn shortest_crosses(cube: &Cube) -> [Sequence; 6] {
    Face::ALL.map(|colour| shortest::cross(cube, colour, Front::Kept))
}
