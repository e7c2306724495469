//! MoYu's WeiLong V10 AI.

use super::gan::Cipher;
use super::{Service, SimulatedCube, pack, padded, position};

pub const SERVICE: Service = Service {
    uuid: "0783b03e-7735-b5a0-1760-a305d2795cb0",
    notify: "0783b03e-7735-b5a0-1760-a305d2795cb1",
    write: Some("0783b03e-7735-b5a0-1760-a305d2795cb2"),
};

const FACES: &[u8; 6] = b"FBUDLR";

pub fn moves(cube: &SimulatedCube) -> Vec<u8> {
    let mut fields = vec![(0xa5, 8)];
    fields.extend(cube.recent(5).map(|turn| (turn.map_or(0, |turn| turn.gap_ms), 16)));
    fields.push((cube.counter.into(), 8));
    fields.extend(cube.recent(5).map(|turn| (turn.map_or(0, |turn| turn.code(FACES).into()), 5)));
    // One bit for each face follows, and the face that has just turned has its bit set.
    fields.extend(cube.turns.last().map(|turn| (0x20 >> position(FACES, turn.face), 6)));
    Cipher::new(cube).encrypt(pack(20, fields))
}

pub fn reply(cube: &SimulatedCube, request: &[u8]) -> Option<Vec<u8>> {
    let cipher = Cipher::new(cube);
    let reply = match cipher.decrypt_request(request, 20)?[..] {
        // The model, two version numbers, five flags and the counter.
        [0xa1] => {
            [&[0xa1], &b"WCU_MY32"[..], &[1, 0, 1, 0], &pack(2, [(0, 5), (cube.counter.into(), 8)])]
                .concat()
        }
        [0xa3] => {
            let stickers = cube
                .faces(FACES)
                .into_iter()
                .flat_map(|face| [0, 1, 2, 3, 5, 6, 7, 8].map(|i| face[i]));
            [vec![0xa3], pack(18, stickers.map(|colour| (colour.into(), 3))), vec![cube.counter]]
                .concat()
        }
        [0xa4] => vec![0xa4, cube.battery],
        _ => return None,
    };
    Some(cipher.encrypt(padded(&reply, 20)))
}
