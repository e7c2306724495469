//! What a device reports, and why it may not be reachable.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::cube::{Cube, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceEvent {
    /// The device has been understood for the first time since it was asked for, or since it was cut off.
    Connected(DeviceKind, DeviceName),
    /// The device is cut off, and is being waited for.
    Disconnected,
    /// The last event: the recording is over, or the device has been given up.
    Ended(Option<DeviceError>),
    Cube(CubeEvent),
    Mat(MatEvent),
}

/// The name that a device gives itself. It may hold anything, so it must be made printable before it is shown.
pub type DeviceName = String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    Cube,
    Mat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CubeEvent {
    /// The state after every turn so far. It comes on connecting, after a loss, and when the cube is marked as solved.
    State(Cube),
    Turn(CubeTurn),
    /// Turns were made that cannot be recovered. The state is unknown until the next `State`.
    Lost(Loss),
    /// The latest turns have not arrived, and the cube will repeat them with its next one.
    Delayed,
    /// The charge in percent.
    Battery(u8),
}

/// A quarter turn of the face whose centre has the colour of `turn.face()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CubeTurn {
    pub turn: Move,
    /// When its packet arrived. `None` for a turn that was recovered from a later packet.
    pub arrival: Option<Instant>,
    /// The reading of the cube's own clock, if it has one.
    pub cube_time: Option<Duration>,
    /// The reading cannot be compared with those of earlier turns.
    pub restarts_clock: bool,
}

impl CubeTurn {
    /// A turn of a cube that has no clock.
    pub fn untimed(turn: Move, arrival: Option<Instant>) -> CubeTurn {
        CubeTurn { turn, arrival, cube_time: None, restarts_clock: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// How many turns are missing, if that is known.
    pub count: Option<usize>,
    /// How many of the reported turns may have come after the missing ones.
    pub turns_since: RangeInclusive<usize>,
}

impl Loss {
    /// The missing turns come after every turn that has been reported.
    pub fn latest(count: Option<usize>) -> Loss {
        Loss { count, turns_since: 0..=0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatEvent {
    /// The mat's clock has started, and has reached this time.
    Started(Duration),
    Stopped(Duration),
    /// The mat was reset. If it was running, there is no result.
    Reset,
}

/// A `String` is the operating system's own description, unless its variant says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceError {
    NoBluetooth,
    BluetoothOff,
    BluetoothDenied,
    Bluetooth(String),
    /// No cube was found. This is the name that was asked for, if any.
    NoCube(Option<DeviceName>),
    CannotConnect(DeviceName, String),
    UnknownProtocol(DeviceName),
    /// No address that we know of makes the cube answer.
    WrongKey(DeviceName),
    /// The cube needs no address, and still has not reported its state.
    NoAnswer(DeviceName),
    /// `arecord` is not installed.
    #[cfg_attr(any(windows, target_os = "macos"), expect(dead_code, reason = "cpal records there"))]
    NoRecorder,
    NoSoundInput(String),
    /// The first string is the port.
    SerialDenied(String),
    Serial(String, String),
    /// The first string is the file.
    Recording(String, RecordingError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordingError {
    Unreadable(String),
    TooLarge,
    /// The file is neither a cube's JSON nor a WAV. This is the parser's description.
    Malformed(String),
    UnknownProtocol(String),
    /// This entry of the traffic, counted from 1, cannot be read.
    BadEntry(usize),
    SampleRate(u32),
    /// No packet holds a state that can be read with the recorded address.
    WrongKey,
    NoSignal,
}
