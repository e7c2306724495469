//! QiYi's smart cube and the Tornado V4.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use crc::{CRC_16_MODBUS, Crc};

use super::{Service, SimulatedCube, Turn, padded};

pub const SERVICE: Service = Service {
    uuid: "0000fff0-0000-1000-8000-00805f9b34fb",
    notify: "0000fff6-0000-1000-8000-00805f9b34fb",
    write: Some("0000fff6-0000-1000-8000-00805f9b34fb"),
};

const KEY: [u8; 16] = 0x57b1f9abcd5ae8a79cb98ce7578c5108_u128.to_be_bytes();
const FACES: &[u8; 6] = b"LRDUFB";
/// The MAC follows these bytes.
const GREETING: &[u8] = &[0x00, 0x6b, 0x01, 0x00, 0x00, 0x22, 0x06, 0x00, 0x02, 0x08, 0x00];
const HISTORY_SLOTS: usize = 11;
/// Real cubes leave the first two slots empty however many turns they have made.
const HISTORY_LENGTH: usize = 9;

pub fn moves(cube: &SimulatedCube, turn: Turn) -> Vec<u8> {
    // The history leaves out this turn, and the one before it takes the last slot.
    let mut history = [[0xff; 5]; HISTORY_SLOTS];
    for (slot, &earlier) in
        history.iter_mut().rev().zip(cube.turns.iter().rev().skip(1)).take(HISTORY_LENGTH)
    {
        slot[..4].copy_from_slice(&ticks(earlier.ms));
        slot[4] = code(earlier);
    }
    frame(
        &[&state(cube, 3, code(turn)), history.as_flattened(), &[cube.cube.is_solved().into()]]
            .concat(),
    )
}

/// Only a greeting has a reply. The cube takes an acknowledgement in silence.
pub fn reply(cube: &mut SimulatedCube, request: &[u8]) -> Option<Vec<u8>> {
    if body(request)? != [GREETING, &cube.reversed_mac()].concat() {
        return None;
    }
    cube.is_mute = false;
    Some(frame(&state(cube, 2, 0)))
}

fn state(cube: &SimulatedCube, kind: u8, move_code: u8) -> Vec<u8> {
    let facelets: Vec<u8> =
        cube.colours(FACES).chunks(2).map(|pair| pair[0] | pair[1] << 4).collect();
    [&[kind], &ticks(cube.clock_ms())[..], &facelets, &[move_code, cube.battery]].concat()
}

/// The codes start at 1, and each prime comes before its clockwise turn.
fn code(turn: Turn) -> u8 {
    (turn.code(FACES) ^ 1) + 1
}

/// The clock ticks 1,600 times a second.
fn ticks(ms: u32) -> [u8; 4] {
    ((u64::from(ms) * 8).div_ceil(5) as u32).to_be_bytes()
}

fn frame(body: &[u8]) -> Vec<u8> {
    let mut frame = [&[0xfe, body.len() as u8 + 4], body].concat();
    frame.extend(Crc::<u16>::new(&CRC_16_MODBUS).checksum(&frame).to_le_bytes());
    let mut frame = padded(&frame, frame.len().next_multiple_of(16));
    let aes = Aes128::new(&KEY.into());
    frame.as_chunks_mut::<16>().0.iter_mut().for_each(|block| aes.encrypt_block(block.into()));
    frame
}

/// The body of a request, if its header, checksum and padding are all right.
fn body(request: &[u8]) -> Option<Vec<u8>> {
    let mut plain = request.to_vec();
    let aes = Aes128::new(&KEY.into());
    plain.as_chunks_mut::<16>().0.iter_mut().for_each(|block| aes.decrypt_block(block.into()));
    let body = plain.get(2..usize::from(*plain.get(1)?).checked_sub(2)?)?;
    (frame(body) == request).then(|| body.to_vec())
}
