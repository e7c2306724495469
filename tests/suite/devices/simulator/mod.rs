//! The firmware of each smart cube. It shares no code with the decoders, so that they cannot agree on a mistake.

mod gan;
mod giiker;
mod gocube;
mod moyu;
mod qiyi;

use twistack::cube::{Cube, Sequence, Size};

/// The faces in the order that a cube prints its facelets.
const FACES: &[u8; 6] = b"URFDLB";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    GanGen2,
    /// GAN's second protocol under another key.
    AiCube,
    GanGen3,
    GanGen4,
    MoYu,
    QiYi,
    GoCube,
    /// Enciphered, with two moves in a packet.
    Giiker,
    /// Not enciphered, with four moves in a packet.
    GiikerPlain,
}

impl Model {
    pub const ALL: [Model; 9] = {
        use Model::*;
        [GanGen2, AiCube, GanGen3, GanGen4, MoYu, QiYi, GoCube, Giiker, GiikerPlain]
    };

    /// The first service carries the moves.
    fn services(self) -> &'static [Service] {
        match self {
            Model::GanGen2 | Model::AiCube => &[gan::GEN2],
            Model::GanGen3 => &[gan::GEN3],
            Model::GanGen4 => &[gan::GEN4],
            Model::MoYu => &[moyu::SERVICE],
            Model::QiYi => &[qiyi::SERVICE],
            Model::GoCube => &[gocube::SERVICE],
            Model::Giiker | Model::GiikerPlain => &[giiker::STATE, giiker::BATTERY],
        }
    }
}

/// A notification. The UUIDs are written in full, in lower case.
#[derive(Clone, Debug)]
pub struct Packet {
    pub service: String,
    pub characteristic: String,
    pub data: Vec<u8>,
}

/// A GATT service, with the characteristic that notifies and the one that takes requests.
struct Service {
    uuid: &'static str,
    notify: &'static str,
    write: Option<&'static str>,
}

impl Service {
    fn packet(&self, data: Vec<u8>) -> Packet {
        Packet { service: self.uuid.into(), characteristic: self.notify.into(), data }
    }
}

#[derive(Clone, Copy)]
struct Turn {
    face: u8,
    is_prime: bool,
    ms: u32,
    /// The time since the turn before, which sticks at its highest value.
    gap_ms: u16,
}

impl Turn {
    /// Twice the face's place in a maker's `order`, plus one for a prime.
    fn code(self, order: &[u8; 6]) -> u8 {
        2 * position(order, self.face) + u8::from(self.is_prime)
    }
}

pub struct SimulatedCube {
    pub name: String,
    pub mac: [u8; 6],
    pub battery: u8,
    /// The number of the last move. Set it before the first turn to test its wrap.
    pub counter: u8,
    model: Model,
    /// Whether the cube keeps its turns to itself, as QiYi's does until it is greeted.
    is_mute: bool,
    cube: Cube,
    /// Every turn so far, oldest first.
    turns: Vec<Turn>,
}

impl SimulatedCube {
    pub fn new(model: Model) -> SimulatedCube {
        // The ff and fe overflow when they salt a key, which tells modulo 255 from modulo 256.
        let (name, mac) = match model {
            Model::GanGen2 => ("GAN12ui-7F2", [0xd8, 0x41, 0xff, 0x6c, 0x97, 0xf2]),
            Model::AiCube => ("AiCube-51C", [0xe2, 0x7b, 0xfe, 0x19, 0xc5, 0x1c]),
            Model::GanGen3 => ("GANi3_4D90", [0xf1, 0x28, 0xfe, 0x83, 0x4d, 0x90]),
            Model::GanGen4 => ("GANi4_B7C3", [0xc6, 0x52, 0xff, 0x0e, 0xb7, 0xc3]),
            Model::MoYu => ("WCU_MY32_5EF7", [0xcf, 0x30, 0x16, 0x01, 0x5e, 0xf7]),
            // QiYi pads its names with spaces.
            Model::QiYi => ("QY-QYSC-S-2B71       ", [0xcc, 0xa3, 0x00, 0x00, 0x2b, 0x71]),
            Model::GoCube => ("GoCube_6A3D18", [0xdb, 0x94, 0x27, 0x6a, 0x3d, 0x18]),
            Model::Giiker => ("Gi402913", [0xe9, 0x15, 0x72, 0xac, 0x38, 0x64]),
            Model::GiikerPlain => ("GiC58260", [0xf4, 0x63, 0x0b, 0xd1, 0x8e, 0x25]),
        };
        SimulatedCube {
            name: name.into(),
            mac,
            battery: 87,
            counter: 0,
            model,
            is_mute: model == Model::QiYi,
            cube: Cube::solved(Size::THREE),
            turns: Vec::new(),
        }
    }

    /// Makes a turn such as `R` or `U'` when the cube's own clock reads `cube_ms`, and gives its notification.
    pub fn turn(&mut self, quarter_turn: &str, cube_ms: u32) -> Packet {
        let (face, is_prime) = match *quarter_turn.as_bytes() {
            [face] if FACES.contains(&face) => (face, false),
            [face, b'\''] if FACES.contains(&face) => (face, true),
            _ => panic!("{quarter_turn} is not a quarter turn of a face"),
        };
        let gap_ms = cube_ms.wrapping_sub(self.clock_ms()).try_into().unwrap_or(u16::MAX);
        let turn = Turn { face, is_prime, ms: cube_ms, gap_ms };
        self.cube.apply_all(&Sequence::parse(quarter_turn, Size::THREE).unwrap());
        self.counter = self.counter.wrapping_add(1);
        self.turns.push(turn);
        self.model.services()[0].packet(match self.model {
            Model::GanGen2 | Model::AiCube => gan::gen2_move(self),
            Model::GanGen3 | Model::GanGen4 => gan::move_record(self, turn),
            Model::MoYu => moyu::moves(self),
            Model::QiYi => qiyi::moves(self, turn),
            Model::GoCube => gocube::turn(self, turn),
            Model::Giiker | Model::GiikerPlain => giiker::state(self),
        })
    }

    /// The replies to a request. One that the cube does not understand gets none.
    pub fn write(&mut self, characteristic: &str, data: &[u8]) -> Vec<Packet> {
        let Some(service) =
            self.model.services().iter().find(|service| service.write == Some(characteristic))
        else {
            return Vec::new();
        };
        let reply = match self.model {
            Model::GanGen2 | Model::AiCube | Model::GanGen3 | Model::GanGen4 => {
                gan::reply(self, data)
            }
            Model::MoYu => moyu::reply(self, data),
            Model::QiYi => qiyi::reply(self, data),
            Model::GoCube => gocube::reply(self, data),
            Model::Giiker | Model::GiikerPlain => giiker::reply(self, data),
        };
        reply.into_iter().map(|data| service.packet(data)).collect()
    }

    /// Giiker's state. No other characteristic can be read, so they give nothing.
    pub fn read(&self, characteristic: &str) -> Vec<u8> {
        let is_giiker = matches!(self.model, Model::Giiker | Model::GiikerPlain);
        if is_giiker && characteristic == giiker::STATE.notify {
            giiker::state(self)
        } else {
            Vec::new()
        }
    }

    pub fn protocol_id(&self) -> &'static str {
        match self.model {
            Model::GanGen2 | Model::AiCube => "gan-gen2",
            Model::GanGen3 => "gan-gen3",
            Model::GanGen4 => "gan-gen4",
            Model::MoYu => "moyu32",
            Model::QiYi => "qiyi",
            Model::GoCube => "gocube",
            Model::Giiker | Model::GiikerPlain => "giiker",
        }
    }

    pub fn mac_text(&self) -> String {
        self.mac.map(|byte| format!("{byte:02X}")).join(":")
    }

    /// The MAC in the order that it goes over the air.
    fn reversed_mac(&self) -> [u8; 6] {
        std::array::from_fn(|i| self.mac[5 - i])
    }

    /// The clock stands still between turns, so that tests need no real time.
    fn clock_ms(&self) -> u32 {
        self.turns.last().map_or(0, |turn| turn.ms)
    }

    /// The last `count` turns, newest first, with `None` for those before the first.
    fn recent(&self, count: usize) -> impl Iterator<Item = Option<Turn>> {
        self.turns.iter().rev().copied().map(Some).chain(std::iter::repeat(None)).take(count)
    }

    fn mark_solved(&mut self) {
        self.cube = Cube::solved(Size::THREE);
    }

    /// The 54 facelets in Kociemba's order, each as its colour's place in a maker's `order`.
    fn colours(&self, order: &[u8; 6]) -> Vec<u8> {
        self.cube.to_string().bytes().map(|colour| position(order, colour)).collect()
    }

    /// The nine facelets of each face, where `order` numbers both the faces and the colours.
    fn faces(&self, order: &[u8; 6]) -> [[u8; 9]; 6] {
        let colours = self.colours(order);
        order.map(|face| colours.as_chunks().0[usize::from(position(FACES, face))])
    }

    /// The piece in each of `places`, which list their facelets, and how far along that list its first sticker is.
    fn pieces<const N: usize>(&self, places: &[[usize; N]]) -> Vec<(u8, u8)> {
        let colours = self.colours(FACES);
        let identify = |place: &[usize; N]| {
            (0..N).find_map(|twist| {
                let shown = std::array::from_fn(|k| usize::from(colours[place[(k + twist) % N]]));
                let piece =
                    places.iter().position(|home| home.map(|facelet| facelet / 9) == shown)?;
                Some((piece as u8, twist as u8))
            })
        };
        places.iter().map(|place| identify(place).unwrap()).collect()
    }
}

/// What the cube's radio shows to a Bluetooth stack.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only the fake BlueZ needs it"))]
impl SimulatedCube {
    /// The company and the data in the cube's advertisement, for the makers that put the MAC there.
    pub(super) fn manufacturer_data(&self) -> Option<(u16, Vec<u8>)> {
        let mac = self.reversed_mac();
        match self.model {
            Model::GoCube | Model::Giiker | Model::GiikerPlain => None,
            Model::QiYi => Some((0x0504, mac.to_vec())),
            Model::MoYu => Some((0x0100, [&[0; 5], &mac[..]].concat())),
            _ => Some((0x0001, [&[0; 3], &mac[..]].concat())),
        }
    }

    /// Each service, with its characteristics.
    pub(super) fn gatt(&self) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        self.model.services().iter().map(|service| {
            let write = service.write.filter(|&uuid| uuid != service.notify);
            (service.uuid, write.into_iter().chain([service.notify]).collect())
        })
    }

    /// What a client may do with a characteristic.
    pub(super) fn flags(&self, uuid: &str) -> Vec<&'static str> {
        let services = self.model.services();
        let is_writable = services.iter().any(|service| service.write == Some(uuid));
        let flags = [
            ("read", !self.read(uuid).is_empty()),
            ("write", is_writable),
            ("write-without-response", is_writable),
            ("notify", services.iter().any(|service| service.notify == uuid)),
        ];
        flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).collect()
    }

    pub(super) fn is_mute(&self) -> bool {
        self.is_mute
    }

    /// A greeting lasts only as long as its connection.
    pub(super) fn forget_greeting(&mut self) {
        self.is_mute = self.model == Model::QiYi;
    }
}

fn position(order: &[u8; 6], face: u8) -> u8 {
    order.iter().position(|&other| other == face).unwrap() as u8
}

/// Packs fields of a value and a width into `length` bytes, highest bit first.
fn pack(length: usize, fields: impl IntoIterator<Item = (u16, u8)>) -> Vec<u8> {
    let mut bytes = vec![0; length];
    let bits = fields
        .into_iter()
        .flat_map(|(value, width)| (0..width).rev().map(move |bit| (value >> bit) as u8 & 1));
    for (index, bit) in bits.enumerate() {
        bytes[index / 8] |= bit << (7 - index % 8);
    }
    bytes
}

/// `bytes` with zeros after them, if they are shorter than `length`.
fn padded(bytes: &[u8], length: usize) -> Vec<u8> {
    let mut padded = bytes.to_vec();
    padded.resize(length.max(bytes.len()), 0);
    padded
}
