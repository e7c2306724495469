//! The deciphered packets of MoYu's WeiLong V10 AI and later cubes.

use super::bits::{bits, bytes, face, percent, quarter_turn};
use super::{Message, MoveTime, Request, state};

pub const MOVES: usize = 5;
const FACES: &str = "FBUDLR";
const INFO: u8 = 0xa1;
const STATE: u8 = 0xa3;
const BATTERY: u8 = 0xa4;
const MOVE: u8 = 0xa5;

pub fn decode(packet: &[u8]) -> Option<Message> {
    match *packet.first()? {
        STATE => {
            let mut stickers = state::solved_stickers();
            for index in 0..48 {
                // The packet leaves out the centres.
                let place = index % 8 + usize::from(index % 8 >= 4);
                stickers[9 * face(FACES, index / 8)?.index() + place] =
                    face(FACES, bits(packet, 8 + 3 * index, 3)?)?;
            }
            Some(Message::State(*packet.get(19)?, state::from_stickers(stickers)?))
        }
        // There is no checksum, but damage would turn the padding into noise.
        BATTERY if bytes(packet, 8)? == [0; 4] => Some(Message::Battery(percent(*packet.get(1)?)?)),
        MOVE => {
            let timed = |index| {
                let turn = quarter_turn(FACES, bits(packet, 96 + 5 * index, 5)?)?;
                let gap = u16::from_be_bytes(bytes(packet, 1 + 2 * index)?);
                Some((turn, MoveTime::AfterPrevious(gap)))
            };
            Some(Message::Moves(*packet.get(11)?, (0..MOVES).map(timed).collect::<Option<_>>()?))
        }
        _ => None,
    }
}

pub fn encode(request: Request) -> impl Iterator<Item = Vec<u8>> {
    let kinds: &[u8] = match request {
        // Some models answer only the second time.
        Request::Greeting => &[INFO, STATE, BATTERY, INFO, STATE, BATTERY],
        Request::State => &[STATE],
        Request::Battery => &[BATTERY],
        Request::MarkSolved | Request::History { .. } | Request::Acknowledge { .. } => &[],
    };
    kinds.iter().map(|&kind| [&[kind][..], &[0; 19]].concat())
}
