//! The GoCube and the Rubik's Connected, which have no cipher, clock or counter.

use super::{Service, SimulatedCube, Turn};

pub const SERVICE: Service = Service {
    uuid: "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
    notify: "6e400003-b5a3-f393-e0a9-e50e24dcca9e",
    write: Some("6e400002-b5a3-f393-e0a9-e50e24dcca9e"),
};

const FACES: &[u8; 6] = b"BFUDRL";
const CLOCKWISE: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];

pub fn turn(cube: &SimulatedCube, turn: Turn) -> Vec<u8> {
    frame(1, &[turn.code(FACES), centre_hour(cube, turn.face)])
}

pub fn reply(cube: &mut SimulatedCube, request: &[u8]) -> Option<Vec<u8>> {
    match request {
        [0x32] => Some(frame(5, &[cube.battery])),
        [0x33] => Some(frame(2, &state(cube))),
        [0x35] => {
            cube.mark_solved();
            None
        }
        _ => None,
    }
}

fn state(cube: &SimulatedCube) -> Vec<u8> {
    let mut body = Vec::new();
    for (face, colours) in FACES.iter().zip(cube.faces(FACES)) {
        let first = match face {
            b'U' => 6,
            b'D' => 2,
            _ => 0,
        };
        body.push(colours[4]);
        body.extend((first..first + 8).map(|step| colours[CLOCKWISE[step % 8]]));
    }
    body.extend(FACES.map(|face| centre_hour(cube, face)));
    body
}

/// Which way a centre points, as an hour on a clock: 0, 3, 6 or 9.
fn centre_hour(cube: &SimulatedCube, face: u8) -> u8 {
    let turns = cube.turns.iter().filter(|turn| turn.face == face);
    turns.fold(0, |hour, turn| (hour + if turn.is_prime { 9 } else { 3 }) % 12)
}

fn frame(kind: u8, body: &[u8]) -> Vec<u8> {
    let mut frame = [&[b'*', body.len() as u8 + 4, kind], body].concat();
    frame.extend([frame.iter().copied().fold(0, u8::wrapping_add), b'\r', b'\n']);
    frame
}
