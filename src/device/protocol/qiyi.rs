//! The packets of QiYi's and X-Man's cubes. All share one key, and each stays silent until it is greeted by its address.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use crc::{CRC_16_MODBUS, Crc};

use super::bits::{bytes, face, percent, quarter_turn};
use super::{Message, QiYiReport, Request, Ticks, state};
use crate::cube::Move;
use crate::device::address::MacAddress;

const KEY: u128 = 0x57b1f9abcd5ae8a79cb98ce7578c5108;
const CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_MODBUS);
const START: u8 = 0xfe;
const GREETING: u8 = 2;
const MOVE: u8 = 3;
const FACES: &str = "LRDUFB";

fn aes() -> Aes128 {
    Aes128::new(&KEY.to_be_bytes().into())
}

pub fn decode(packet: &[u8]) -> Option<Vec<Message>> {
    let (aes, mut plain) = (aes(), packet.to_vec());
    plain.as_chunks_mut::<16>().0.iter_mut().for_each(|block| aes.decrypt_block(block.into()));
    let [START, length, kind @ (GREETING | MOVE), ..] = plain[..] else { return None };
    let (frame, checksum) = plain.get(..length.into())?.split_last_chunk()?;
    if CRC.checksum(frame).to_le_bytes() != *checksum {
        return None;
    }
    let ticks = Ticks::from_be_bytes(bytes(frame, 3)?);
    let mut stickers = state::solved_stickers();
    for (index, sticker) in stickers.iter_mut().enumerate() {
        *sticker = face(FACES, usize::from(frame.get(7 + index / 2)? >> (index % 2 * 4) & 0xf))?;
    }
    let mut moves = Vec::new();
    if kind == MOVE {
        // An empty entry has a code that is no move.
        let entries = frame.get(36..91)?.as_chunks::<5>().0.iter();
        moves.extend(entries.filter_map(|&[a, b, c, d, code]| {
            Some((decode_move(code)?, Ticks::from_be_bytes([a, b, c, d])))
        }));
        let latest = (decode_move(*frame.get(34)?)?, ticks);
        if !moves.contains(&latest) {
            moves.push(latest);
        }
        moves.sort_by_key(|(_, at)| at.wrapping_sub(ticks).cast_signed());
    }
    let is_solved = frame.get(91) == Some(&1);
    let report = QiYiReport { ticks, state: state::from_stickers(stickers)?, moves, is_solved };
    let battery = percent(*frame.get(35)?).map(Message::Battery);
    Some([Message::QiYi(report)].into_iter().chain(battery).collect())
}

/// The codes count from 1, with the anticlockwise turn of each face first.
fn decode_move(code: u8) -> Option<Move> {
    Some(quarter_turn(FACES, usize::from(code).checked_sub(1)?)?.inverse())
}

pub fn encode(request: Request, address: MacAddress) -> Option<Vec<u8>> {
    const HELLO: [u8; 11] = [0x00, 0x6b, 0x01, 0x00, 0x00, 0x22, 0x06, 0x00, 0x02, 0x08, 0x00];
    let body = match request {
        // The reply to a greeting holds the state. Every report holds the battery's charge.
        Request::Greeting | Request::State => [&HELLO[..], &address.reversed()].concat(),
        Request::Acknowledge { is_move, ticks } => {
            [&[if is_move { MOVE } else { GREETING }][..], &ticks.to_be_bytes()].concat()
        }
        Request::Battery | Request::MarkSolved | Request::History { .. } => return None,
    };
    Some(seal(&body))
}

pub fn seal(body: &[u8]) -> Vec<u8> {
    let mut packet = [&[START, (body.len() + 4) as u8], body].concat();
    packet.extend(CRC.checksum(&packet).to_le_bytes());
    packet.resize(packet.len().next_multiple_of(16), 0);
    let aes = aes();
    packet.as_chunks_mut::<16>().0.iter_mut().for_each(|block| aes.encrypt_block(block.into()));
    packet
}
