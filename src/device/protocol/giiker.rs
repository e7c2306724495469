//! The packets of Giiker's and Xiaomi's cubes. Each holds the whole state and the latest moves, but no time.

use super::bits::{bits, bytes, face, percent};
use super::{Endpoint, Message, Operation, Protocol, Request, short_uuid, state};
use crate::cube::{Amount, Face, Layers, Move};

pub const BATTERY: Endpoint =
    Endpoint { service: short_uuid(0xaaaa), characteristic: short_uuid(0xaaab) };
const COMMANDS: Endpoint = Endpoint { characteristic: short_uuid(0xaaac), ..BATTERY };
const ASK_BATTERY: u8 = 0xb5;
const ENCIPHERED: u8 = 0xa7;
const KEY: [u8; 36] = [
    176, 81, 104, 224, 86, 137, 237, 119, 38, 26, 193, 161, 210, 126, 150, 81, 93, 13, 236, 249,
    89, 235, 88, 24, 113, 81, 214, 131, 130, 199, 2, 169, 39, 165, 171, 41,
];

/// The stickers of each slot, in the cube's own order of the slots.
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
#[rustfmt::skip]
const EDGES: [[usize; 2]; 12] = [
    [25, 28], [23, 12], [19, 7], [21, 41], [32, 16], [5, 10],
    [3, 37], [30, 43], [52, 34], [48, 14], [46, 1], [50, 39],
];
/// The corners whose twist is counted the other way round.
const MIRRORED_CORNERS: [usize; 4] = [0, 2, 5, 7];

pub fn decode(packet: &[u8]) -> Option<Message> {
    let mut plain = bytes::<20>(packet, 0)?.to_vec();
    if plain[18] == ENCIPHERED {
        let [first, second] = [plain[19] >> 4, plain[19] & 0xf].map(usize::from);
        plain.truncate(18);
        for (index, byte) in plain.iter_mut().enumerate() {
            *byte = byte.wrapping_add(KEY[index + first]).wrapping_add(KEY[index + second]);
        }
    }
    let nibble = |index: usize| bits(&plain, 4 * index, 4);
    let mut stickers = state::solved_stickers();
    for slot in 0..CORNERS.len() {
        let twist = nibble(8 + slot)? % 3;
        let twist = if MIRRORED_CORNERS.contains(&slot) { 3 - twist } else { twist };
        place(&mut stickers, &CORNERS, slot, nibble(slot)?, twist)?;
    }
    for slot in 0..EDGES.len() {
        place(&mut stickers, &EDGES, slot, nibble(16 + slot)?, bits(&plain, 112 + slot, 1)?)?;
    }
    let moves = plain[16..].iter().map_while(|&code| decode_move(code)).collect();
    Some(Message::Giiker(state::from_stickers(stickers)?, moves))
}

/// Pieces count from 1.
fn place<const N: usize>(
    stickers: &mut [Face],
    slots: &[[usize; N]],
    slot: usize,
    piece: usize,
    twist: usize,
) -> Option<()> {
    for (index, home) in slots.get(piece.checked_sub(1)?)?.iter().enumerate() {
        stickers[slots[slot][(index + twist) % N]] = Face::ALL[home / 9];
    }
    Some(())
}

fn decode_move(code: u8) -> Option<Move> {
    let amount = match code & 0xf {
        1 => Amount::Clockwise,
        2 | 9 => Amount::Half,
        3 => Amount::Anticlockwise,
        _ => return None,
    };
    let face = face("BDLURF", usize::from(code >> 4).checked_sub(1)?)?;
    Some(Move::new_unchecked(face, Layers::FACE, amount))
}

pub fn decode_battery(packet: &[u8]) -> Option<Message> {
    let [ASK_BATTERY, charge] = bytes(packet, 0)? else { return None };
    Some(Message::Battery(percent(charge)?))
}

pub fn encode(request: Request) -> Option<Operation> {
    match request {
        Request::Greeting | Request::State => Some(Operation::Read(Protocol::Giiker.notifier())),
        Request::Battery => Some(Operation::Write(COMMANDS, vec![ASK_BATTERY])),
        Request::MarkSolved | Request::History { .. } | Request::Acknowledge { .. } => None,
    }
}
