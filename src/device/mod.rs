//! Smart cubes and timing mats.
//!
//! `transport` does all the I/O, on a thread of its own. The rest is pure: `protocol` decodes a cube's packets, `tracker`
//! puts its turns in order, `connection` joins the two, and `mat` does the same for a mat. `replay` feeds them a recording.

pub mod address;
pub mod clock;
pub mod connection;
mod event;
#[cfg(feature = "test-support")]
pub mod fuzz;
mod known_cubes;
pub mod mat;
pub mod protocol;
pub mod recording;
pub mod replay;
mod source;
mod tracker;
pub mod transport;

pub use event::{
    CubeEvent, CubeTurn, DeviceError, DeviceEvent, DeviceKind, Loss, MatEvent, RecordingError,
};
pub use source::{DeviceSource, MAT, MAX_NAME_CHARS};
