//! Reads the fields of a packet. A field beyond the packet's end is `None`.

use crate::cube::{Amount, Face, Layers, Move};

/// `width` bits from bit `start`, with the highest bit of each byte first.
pub fn bits(packet: &[u8], start: usize, width: usize) -> Option<usize> {
    let bit = |index: usize| Some(usize::from(packet.get(index / 8)? >> (7 - index % 8) & 1));
    (start..start + width).try_fold(0, |value, index| Some(value << 1 | bit(index)?))
}

pub fn bytes<const N: usize>(packet: &[u8], start: usize) -> Option<[u8; N]> {
    packet.get(start..)?.first_chunk().copied()
}

/// `order` is the protocol's order of the faces, such as `FBUDLR`.
pub fn face(order: &str, index: usize) -> Option<Face> {
    Face::from_letter(order.chars().nth(index)?)
}

/// The usual code for a move: twice the face's index, plus one for an anticlockwise turn.
pub fn quarter_turn(order: &str, code: usize) -> Option<Move> {
    let amount = if code.is_multiple_of(2) { Amount::Clockwise } else { Amount::Anticlockwise };
    Some(Move::new_unchecked(face(order, code / 2)?, Layers::FACE, amount))
}

pub fn percent(byte: u8) -> Option<u8> {
    (byte <= 100).then_some(byte)
}
