//! GAN's three protocols. The second packs bits, and the later two send records of a type, a length and a body.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use crc::{CRC_16_IBM_3740, Crc};

use super::{FACES, Model, Service, SimulatedCube, Turn, pack, padded, position};

pub const GEN2: Service = Service {
    uuid: "6e400001-b5a3-f393-e0a9-e50e24dc4179",
    notify: "28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4",
    write: Some("28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4"),
};
pub const GEN3: Service = Service {
    uuid: "8653000a-43e6-47b7-9cb0-5fc21d4ae340",
    notify: "8653000b-43e6-47b7-9cb0-5fc21d4ae340",
    write: Some("8653000c-43e6-47b7-9cb0-5fc21d4ae340"),
};
pub const GEN4: Service = Service {
    uuid: "00000010-0000-fff7-fff6-fff5fff4fff0",
    notify: "0000fff6-0000-1000-8000-00805f9b34fb",
    write: Some("0000fff5-0000-1000-8000-00805f9b34fb"),
};

const CORNERS: [[usize; 3]; 8] = [
    [8, 9, 20],
    [6, 18, 38],
    [0, 36, 47],
    [2, 45, 11],
    [29, 26, 15],
    [27, 44, 24],
    [33, 53, 42],
    [35, 17, 51],
];
const EDGES: [[usize; 2]; 12] = [
    [5, 10],
    [7, 19],
    [3, 37],
    [1, 46],
    [32, 16],
    [28, 25],
    [30, 43],
    [34, 52],
    [23, 12],
    [21, 41],
    [50, 39],
    [48, 14],
];
/// The state that a request to mark the cube solved carries.
const SOLVED: &[u8] = &[0x05, 0x39, 0x77, 0x00, 0x00, 0x01, 0x23, 0x45, 0x67, 0x89, 0xab];
/// The order of the faces in the records of moves and of history.
const RECORD_FACES: &[u8; 6] = b"DUBFLR";
/// As many moves as fit in one reply.
const MAX_HISTORY: u8 = 30;

pub fn gen2_move(cube: &SimulatedCube) -> Vec<u8> {
    let moves = cube.recent(7).map(|turn| (turn.map_or(0, |turn| turn.code(FACES).into()), 5));
    let gaps = cube.recent(7).map(|turn| (turn.map_or(0, |turn| turn.gap_ms), 16));
    seal(cube, &pack(20, [(2, 4), (cube.counter.into(), 8)].into_iter().chain(moves).chain(gaps)))
}

pub fn move_record(cube: &SimulatedCube, turn: Turn) -> Vec<u8> {
    let ms = turn.ms.to_le_bytes();
    let code = 1 << position(RECORD_FACES, turn.face) | u8::from(turn.is_prime) << 6;
    let mut records = record(0x01, &[&ms[..], &[cube.counter, 0, code]].concat());
    // The turn that solves a Gen4 cube is followed by the time of the solve, where a second move could also be.
    if cube.model == Model::GanGen4 && cube.cube.is_solved() {
        records.extend(record(0x02, &ms));
    }
    seal(cube, &records)
}

pub fn reply(cube: &mut SimulatedCube, request: &[u8]) -> Option<Vec<u8>> {
    use Model::{AiCube, GanGen2, GanGen3, GanGen4};
    let request =
        Cipher::new(cube).decrypt_request(request, if cube.model == GanGen3 { 16 } else { 20 })?;
    let reply = match (cube.model, &request[..]) {
        (GanGen2 | AiCube, [0x04]) => {
            pack(20, [(4, 4), (cube.counter.into(), 8)].into_iter().chain(state(cube, 7, 11)))
        }
        (GanGen3, [0x68, 0x01]) => state_record(cube, 0x02),
        (GanGen4, [0xdd, 0x04, 0x00, 0xed]) => state_record(cube, 0xed),
        (GanGen2 | AiCube, [0x09]) => vec![0x90, cube.battery],
        (GanGen3, [0x68, 0x07]) => record(0x10, &[cube.battery]),
        (GanGen4, [0xdd, 0x04, 0x00, 0xef]) => record(0xef, &[0, cube.battery]),
        (GanGen3, &[0x68, 0x03, newest, 0, count]) => record(0x06, &history(cube, newest, count)),
        (GanGen4, &[0xd1, 0x04, newest, 0, count]) => record(0xd1, &history(cube, newest, count)),
        (GanGen2 | AiCube, [0x0a, state @ ..])
        | (GanGen3, [0x68, 0x05, state @ ..])
        | (GanGen4, [0xd2, 0x0d, state @ ..])
            if state == SOLVED =>
        {
            cube.mark_solved();
            return None;
        }
        _ => return None,
    };
    Some(seal(cube, &reply))
}

/// The fields of a state. The last corner and the last edge are left out, and so may their orientations be.
fn state(cube: &SimulatedCube, twists: usize, flips: usize) -> Vec<(u16, u8)> {
    let (corners, edges) = (cube.pieces(&CORNERS), cube.pieces(&EDGES));
    let mut fields = Vec::new();
    fields.extend(corners[..7].iter().map(|&(corner, _)| (corner.into(), 3)));
    fields.extend(corners[..twists].iter().map(|&(_, twist)| (twist.into(), 2)));
    fields.extend(edges[..11].iter().map(|&(edge, _)| (edge.into(), 4)));
    fields.extend(edges[..flips].iter().map(|&(_, flip)| (flip.into(), 1)));
    fields
}

fn state_record(cube: &SimulatedCube, kind: u8) -> Vec<u8> {
    record(kind, &[vec![cube.counter, 0], pack(12, state(cube, 8, 12))].concat())
}

/// The cube keeps two moves in a byte, so a reply starts at an odd counter and has an even count. Where it has no
/// move, or would have to look back across the counter's wrap, it sends zeros, which read as D.
fn history(cube: &SimulatedCube, newest: u8, count: u8) -> Vec<u8> {
    let (newest, count) = (newest | 1, count.min(MAX_HISTORY).next_multiple_of(2));
    let turn = |back| {
        cube.turns.iter().rev().nth(cube.counter.wrapping_sub(newest.checked_sub(back)?).into())
    };
    let moves =
        (0..count).map(|back| (turn(back).map_or(0, |turn| turn.code(RECORD_FACES).into()), 4));
    [vec![newest], pack(usize::from(count / 2), moves)].concat()
}

fn record(kind: u8, body: &[u8]) -> Vec<u8> {
    [&[kind, body.len() as u8], body].concat()
}

fn seal(cube: &SimulatedCube, content: &[u8]) -> Vec<u8> {
    Cipher::new(cube).encrypt(match cube.model {
        Model::GanGen3 => padded(&[&[0x55], content].concat(), 16),
        Model::GanGen4 => {
            let mut packet = padded(content, 18);
            packet.extend(Crc::<u16>::new(&CRC_16_IBM_3740).checksum(&packet).to_le_bytes());
            packet
        }
        _ => padded(content, 20),
    })
}

/// GAN's cipher, which MoYu also uses under its own key.
pub struct Cipher {
    aes: Aes128,
    iv: [u8; 16],
}

impl Cipher {
    pub fn new(cube: &SimulatedCube) -> Cipher {
        let secrets: [u128; 2] = match cube.model {
            Model::AiCube => {
                [0x05120245020129561278127681010803, 0x01442806862122285105083182022106]
            }
            Model::MoYu => [0x15773a5c670e2d1f17672a139b675257, 0x11232625862a2c3b55067f317e672157],
            _ => [0x01024228319116072005185442111253, 0x11033228210176272095781432120243],
        };
        let [key, iv] = secrets.map(|secret| {
            let mut bytes = secret.to_be_bytes();
            for (byte, salt) in bytes.iter_mut().zip(cube.reversed_mac()) {
                *byte = ((u16::from(*byte) + u16::from(salt)) % 255) as u8;
            }
            bytes
        });
        Cipher { aes: Aes128::new(&key.into()), iv }
    }

    pub fn encrypt(&self, mut data: Vec<u8>) -> Vec<u8> {
        for start in block_starts(&data) {
            let block = &mut data[start..start + 16];
            self.mask(block);
            self.aes.encrypt_block(block.try_into().unwrap());
        }
        data
    }

    /// Deciphers a request, if it has the right `length`, and drops the zeros at its end. Under the wrong key those
    /// come out as noise, so the result matches no request.
    pub fn decrypt_request(&self, request: &[u8], length: usize) -> Option<Vec<u8>> {
        let mut data = (request.len() == length).then(|| request.to_vec())?;
        for start in block_starts(&data).into_iter().rev() {
            let block = &mut data[start..start + 16];
            self.aes.decrypt_block(block.try_into().unwrap());
            self.mask(block);
        }
        while data.pop_if(|byte| *byte == 0).is_some() {}
        Some(data)
    }

    fn mask(&self, block: &mut [u8]) {
        block.iter_mut().zip(self.iv).for_each(|(byte, mask)| *byte ^= mask);
    }
}

/// A packet longer than one block has two, which overlap.
fn block_starts(data: &[u8]) -> Vec<usize> {
    if data.len() > 16 { vec![0, data.len() - 16] } else { vec![0] }
}
