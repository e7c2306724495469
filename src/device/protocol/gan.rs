//! The deciphered packets of GAN's second, third and fourth protocols.
//!
//! Damage to an enciphered packet turns its first 16 bytes into noise. So where there is no checksum, every field that
//! has a known range is checked.

use crc::{CRC_16_IBM_3740, Crc};

use super::bits::{bits, bytes, percent, quarter_turn};
use super::{Message, MoveTime, Request, state};
use crate::cube::Cube;
use crate::cube::pieces::{OrientedPiece, Pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generation {
    Two,
    Three,
    Four,
}

pub const GEN2_MOVES: usize = 7;
/// As many moves as fit in a Gen3 reply.
const MAX_HISTORY: usize = 24;
const SOLVED: [u8; 11] = [0x05, 0x39, 0x77, 0x00, 0x00, 0x01, 0x23, 0x45, 0x67, 0x89, 0xab];

pub fn decode(generation: Generation, packet: &[u8]) -> Option<Vec<Message>> {
    // Gen3 and Gen4 packets are a type, a length and a body. Gen3 puts a mark before them.
    let message = match (generation, packet) {
        (Generation::Two, _) => decode_gen2(packet)?,
        (Generation::Three, [0x55, 0x01, _, body @ ..]) => timed_move(body)?,
        (Generation::Four, [0x01, 1..=18, body @ ..]) => {
            // A second move may follow. So may a record of another type, when the cube has been solved.
            let second =
                if let [0x01, _, second @ ..] = body.get(7..)? { timed_move(second) } else { None };
            return Some([timed_move(body)?].into_iter().chain(second).collect());
        }
        (Generation::Three, [0x55, 0x02, _, body @ ..])
        | (Generation::Four, [0xed, _, body @ ..]) => {
            Message::State(*body.first()?, decode_state(body, 16, 53)?)
        }
        (Generation::Three, [0x55, 0x06, length, body @ ..])
        | (Generation::Four, [0xd1, length, body @ ..]) => {
            let (&counter, codes) = body.get(..usize::from(*length))?.split_first()?;
            let turn = |index| quarter_turn("DUBFLR", bits(codes, 4 * index, 4)?);
            Message::History(counter, (0..2 * codes.len()).map_while(turn).collect())
        }
        (Generation::Three, [0x55, 0x10, _, charge, ..]) => Message::Battery(percent(*charge)?),
        (Generation::Four, [0xef, length, ..]) => {
            Message::Battery(percent(*packet.get(1 + usize::from(*length))?)?)
        }
        _ => return None,
    };
    Some(vec![message])
}

fn decode_gen2(packet: &[u8]) -> Option<Message> {
    let counter = bits(packet, 4, 8)? as u8;
    match packet.first()? >> 4 {
        0x2 => {
            let timed = |index| {
                let turn = quarter_turn("URFDLB", bits(packet, 12 + 5 * index, 5)?)?;
                Some((turn, MoveTime::AfterPrevious(bits(packet, 47 + 16 * index, 16)? as u16)))
            };
            Some(Message::Moves(counter, (0..GEN2_MOVES).map(timed).collect::<Option<_>>()?))
        }
        0x4 => Some(Message::State(counter, decode_state(packet, 12, 47)?)),
        0x9 if bytes(packet, 8)? == [0; 4] => Some(Message::Battery(percent(*packet.get(1)?)?)),
        _ => None,
    }
}

fn timed_move(body: &[u8]) -> Option<Message> {
    const FACE_BITS: [u8; 6] = [0x02, 0x20, 0x08, 0x01, 0x10, 0x04];
    const PRIME: u8 = 0x40;
    let [counter, _, code] = bytes(body, 4)?;
    let face = FACE_BITS.iter().position(|&bit| bit == code & !PRIME)?;
    let turn = quarter_turn("URFDLB", 2 * face + usize::from(code & PRIME != 0))?;
    Some(Message::Moves(counter, vec![(turn, MoveTime::At(u32::from_le_bytes(bytes(body, 0)?)))]))
}

/// The arguments are the bits at which the corners and the edges start.
fn decode_state(packet: &[u8], corners: usize, edges: usize) -> Option<Cube> {
    state::from_pieces(Pieces {
        corners: decode_pieces(packet, corners, [3, 2], 3)?,
        edges: decode_pieces(packet, edges, [4, 1], 2)?,
    })
}

/// All the pieces but the last come first, and then their orientations. The last piece follows from the others.
fn decode_pieces<const N: usize>(
    packet: &[u8],
    start: usize,
    [piece_bits, orientation_bits]: [usize; 2],
    orientations: u8,
) -> Option<[OrientedPiece; N]> {
    let mut slots = [OrientedPiece::default(); N];
    let orientations_start = start + piece_bits * (N - 1);
    for (index, slot) in slots[..N - 1].iter_mut().enumerate() {
        slot.piece = bits(packet, start + piece_bits * index, piece_bits)? as u8;
        slot.orientation =
            bits(packet, orientations_start + orientation_bits * index, orientation_bits)? as u8;
    }
    let is_unused = |piece: &u8| slots[..N - 1].iter().all(|slot| slot.piece != *piece);
    let sum: u8 = slots.iter().map(|slot| slot.orientation).sum();
    slots[N - 1] = OrientedPiece {
        piece: (0..N as u8).find(is_unused)?,
        orientation: (orientations - sum % orientations) % orientations,
    };
    Some(slots)
}

pub fn has_checksum(packet: &[u8]) -> bool {
    const CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
    packet.split_last_chunk().is_some_and(|(body, sum)| CRC.checksum(body).to_le_bytes() == *sum)
}

pub fn encode(generation: Generation, request: Request) -> Option<Vec<u8>> {
    let head: &[u8] = match (request, generation) {
        (Request::Greeting | Request::State, Generation::Two) => &[0x04],
        (Request::Greeting | Request::State, Generation::Three) => &[0x68, 0x01],
        (Request::Greeting | Request::State, Generation::Four) => &[0xdd, 0x04, 0x00, 0xed],
        (Request::Battery, Generation::Two) => &[0x09],
        (Request::Battery, Generation::Three) => &[0x68, 0x07],
        (Request::Battery, Generation::Four) => &[0xdd, 0x04, 0x00, 0xef],
        (Request::MarkSolved, Generation::Two) => &[0x0a],
        (Request::MarkSolved, Generation::Three) => &[0x68, 0x05],
        (Request::MarkSolved, Generation::Four) => &[0xd2, 0x0d],
        (Request::History { .. }, Generation::Three) => &[0x68, 0x03],
        (Request::History { .. }, Generation::Four) => &[0xd1, 0x04],
        (Request::History { .. } | Request::Acknowledge { .. }, _) => return None,
    };
    let mut packet = head.to_vec();
    match request {
        Request::MarkSolved => packet.extend(SOLVED),
        // The cube answers in whole bytes of two moves, back from an odd counter. Below 0 it would invent moves.
        Request::History { before, missing } => {
            let newest = before.wrapping_sub(1) | 1;
            let count = (missing + 1).next_multiple_of(2).min(usize::from(newest) + 1);
            packet.extend([newest, 0, count.min(MAX_HISTORY) as u8, 0]);
        }
        _ => {}
    }
    packet.resize(if generation == Generation::Three { 16 } else { 20 }, 0);
    Some(packet)
}
