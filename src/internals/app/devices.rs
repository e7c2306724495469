//! Connects a `Driver` to a smart cube or a mat that a test plays, on the driver's clock.

use std::time::{Duration, Instant};

use super::Driver;
use crate::app::Input;
use crate::cube::{Cube, Move, Size};
use crate::device::address::MacAddress;
use crate::device::connection::CubeConnection;
use crate::device::mat::{MatConnection, SerialDecoder};
use crate::device::protocol::Operation;
use crate::device::{CubeEvent, DeviceEvent};
use crate::method::sensed_turns;
use crate::timing::TimedMove;

pub struct CubeLink {
    connection: CubeConnection,
    /// Every turn that the connection has reported.
    pub turns: Vec<String>,
    /// How often it has reported a loss.
    pub losses: usize,
}

impl CubeLink {
    pub fn new(name: &str, protocol: &str, mac: [u8; 6], app: &Driver) -> CubeLink {
        let protocol = protocol.parse().expect("a known protocol");
        let connection = CubeConnection::new(name, protocol, &[MacAddress(mac)], None, app.now);
        CubeLink { connection, turns: Vec::new(), losses: 0 }
    }

    pub fn receive(&mut self, characteristic: &str, packet: &[u8], app: &Driver) {
        self.connection.receive(characteristic.parse().expect("a UUID"), packet, app.now);
    }

    pub fn mark_solved(&mut self, app: &Driver) {
        self.connection.mark_solved(app.now);
    }

    /// Gives the app the connection's events. Returns the characteristics to write to, with their bytes, or to read.
    pub fn deliver(&mut self, app: &mut Driver) -> Vec<(String, Option<Vec<u8>>)> {
        self.connection.poll(app.now);
        let output = self.connection.take_output();
        for event in output.events {
            match &event {
                DeviceEvent::Cube(CubeEvent::Turn(sensed)) => {
                    self.turns.push(sensed.turn.to_string())
                }
                DeviceEvent::Cube(CubeEvent::Lost(_)) => self.losses += 1,
                _ => {}
            }
            app.send(Input::Device(event));
        }
        let describe = |operation| match operation {
            Operation::Write(endpoint, packet) => {
                (endpoint.characteristic.to_string(), Some(packet))
            }
            Operation::Read(endpoint) => (endpoint.characteristic.to_string(), None),
        };
        output.operations.into_iter().map(describe).collect()
    }

    pub fn cut_off(&mut self, app: &mut Driver) {
        self.connection.finish();
        self.deliver(app);
        app.send(Input::Device(DeviceEvent::Disconnected));
    }
}

/// A mat on a serial port.
pub struct MatLink {
    mat: MatConnection,
    decoder: SerialDecoder,
    started: Instant,
}

impl MatLink {
    pub fn new(app: &Driver) -> MatLink {
        MatLink {
            mat: MatConnection::new("mat"),
            decoder: SerialDecoder::default(),
            started: app.now,
        }
    }

    pub fn receive(&mut self, bytes: &[u8], app: &mut Driver) {
        self.decoder.feed(bytes, app.now - self.started, &mut self.mat);
        self.mat.take_events().into_iter().for_each(|event| _ = app.send(Input::Device(event)));
    }
}

/// The moves that a solve is stored with, for these sensed turns and their times in milliseconds.
pub fn interpret_turns(scramble: &[Move], turns: &[(Move, u64)]) -> Vec<Move> {
    let timed = |&(turn, ms): &(Move, u64)| TimedMove { turn, at: Duration::from_millis(ms) };
    let start = Cube::solved(Size::THREE).after(scramble);
    let moves = sensed_turns::interpret(&start, &turns.iter().map(timed).collect::<Vec<_>>());
    moves.iter().filter_map(|timed| timed.turn.as_cube_move()).collect()
}
