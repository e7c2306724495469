//! Giiker's cubes, which send their whole state after each turn.

use super::{Model, Service, SimulatedCube, pack, padded, position};

pub const STATE: Service = Service {
    uuid: "0000aadb-0000-1000-8000-00805f9b34fb",
    notify: "0000aadc-0000-1000-8000-00805f9b34fb",
    write: None,
};
pub const BATTERY: Service = Service {
    uuid: "0000aaaa-0000-1000-8000-00805f9b34fb",
    notify: "0000aaab-0000-1000-8000-00805f9b34fb",
    write: Some("0000aaac-0000-1000-8000-00805f9b34fb"),
};

const KEY: [u8; 36] = [
    0xb0, 0x51, 0x68, 0xe0, 0x56, 0x89, 0xed, 0x77, 0x26, 0x1a, 0xc1, 0xa1, 0xd2, 0x7e, 0x96, 0x51,
    0x5d, 0x0d, 0xec, 0xf9, 0x59, 0xeb, 0x58, 0x18, 0x71, 0x51, 0xd6, 0x83, 0x82, 0xc7, 0x02, 0xa9,
    0x27, 0xa5, 0xab, 0x29,
];
const FACES: &[u8; 6] = b"BDLURF";
const CORNERS: [[usize; 3]; 8] = [
    [26, 15, 29],
    [20, 8, 9],
    [18, 38, 6],
    [24, 27, 44],
    [51, 35, 17],
    [45, 11, 2],
    [47, 0, 36],
    [53, 42, 33],
];
const EDGES: [[usize; 2]; 12] = [
    [25, 28],
    [23, 12],
    [19, 7],
    [21, 41],
    [32, 16],
    [5, 10],
    [3, 37],
    [30, 43],
    [52, 34],
    [48, 14],
    [46, 1],
    [50, 39],
];
/// The places whose twists count the other way round.
const MIRRORED_CORNERS: [usize; 4] = [0, 2, 5, 7];
/// A real cube still lists moves from before it connected, which a decoder must not play.
const STALE_MOVE: u8 = 0x31;

pub fn state(cube: &SimulatedCube) -> Vec<u8> {
    let (corners, edges) = (cube.pieces(&CORNERS), cube.pieces(&EDGES));
    let mut fields = Vec::new();
    fields.extend(corners.iter().map(|&(corner, _)| (u16::from(corner) + 1, 4)));
    fields.extend(corners.iter().enumerate().map(|(place, &(_, twist))| {
        let twist = if MIRRORED_CORNERS.contains(&place) { 3 - twist } else { twist };
        (if twist == 0 { 3 } else { twist.into() }, 4)
    }));
    fields.extend(edges.iter().map(|&(edge, _)| (u16::from(edge) + 1, 4)));
    fields.extend(edges.iter().map(|&(_, flip)| (flip.into(), 1)));
    let mut packet = pack(16, fields);
    packet.extend(cube.recent(4).map(|turn| {
        turn.map_or(STALE_MOVE, |turn| {
            (position(FACES, turn.face) + 1) << 4 | if turn.is_prime { 3 } else { 1 }
        })
    }));
    if cube.model == Model::Giiker {
        // A real cube picks new offsets for each turn. An odd multiplier goes through all 256 pairs.
        let offsets = cube.counter.wrapping_mul(157).wrapping_add(0x4c);
        let (first, second) = (usize::from(offsets >> 4), usize::from(offsets & 15));
        for (i, byte) in packet[..18].iter_mut().enumerate() {
            *byte = byte.wrapping_sub(KEY[i + first]).wrapping_sub(KEY[i + second]);
        }
        packet[18..].copy_from_slice(&[0xa7, offsets]);
    }
    packet
}

pub fn reply(cube: &SimulatedCube, request: &[u8]) -> Option<Vec<u8>> {
    (request == [0xb5]).then(|| padded(&[0xb5, cube.battery], 14))
}
