//! The packets of the GoCube and the Rubik's Connected, which have a checksum but no cipher, clock or counter.

use super::bits::{face, percent, quarter_turn};
use super::{Message, Request, state};
use crate::cube::Face;

const FACES: &str = "BFUDRL";
/// The stickers around a centre, clockwise.
const RING: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];

pub fn decode(packet: &[u8]) -> Option<Vec<Message>> {
    let (checksum, frame) = packet.strip_suffix(b"\r\n")?.split_last()?;
    let [b'*', length, kind, body @ ..] = frame else { return None };
    if sum(frame) != *checksum || usize::from(*length) + 2 != packet.len() {
        return None;
    }
    match kind {
        1 => {
            let decode_move = |&[code, angle]: &[u8; 2]| {
                Some(Message::GoCubeMove(quarter_turn(FACES, code.into())?, angle))
            };
            body.as_chunks().0.iter().map(decode_move).collect()
        }
        2 => Some(vec![decode_state(body)?]),
        5 => Some(vec![Message::Battery(percent(*body.first()?)?)]),
        _ => None,
    }
}

fn sum(frame: &[u8]) -> u8 {
    frame.iter().fold(0, |sum, byte| sum.wrapping_add(*byte))
}

#[cfg(feature = "test-support")]
pub fn seal(contents: &[u8]) -> Vec<u8> {
    let frame = [&[b'*', (contents.len() + 3) as u8], contents].concat();
    [&frame[..], &[sum(&frame)], b"\r\n"].concat()
}

fn decode_state(body: &[u8]) -> Option<Message> {
    let (colours, tail) = body.split_at_checked(state::STICKERS)?;
    let (mut stickers, mut angles) = (state::solved_stickers(), [0; 6]);
    for (index, colours) in colours.chunks(9).enumerate() {
        let side = face(FACES, index)?;
        let first = match side {
            Face::U => 6,
            Face::D => 2,
            _ => 0,
        };
        for (step, &colour) in colours[1..].iter().enumerate() {
            stickers[9 * side.index() + RING[(first + step) % 8]] = face(FACES, colour.into())?;
        }
        angles[side.index()] = tail.get(index).copied().unwrap_or(0);
    }
    Some(Message::GoCubeState(state::from_stickers(stickers)?, angles))
}

pub fn encode(request: Request) -> Option<Vec<u8>> {
    match request {
        Request::Greeting | Request::State => Some(vec![0x33]),
        Request::Battery => Some(vec![0x32]),
        Request::MarkSolved => Some(vec![0x35]),
        Request::History { .. } | Request::Acknowledge { .. } => None,
    }
}
