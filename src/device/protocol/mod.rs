//! The smart cubes' Bluetooth protocols, as pure functions: [`Codec::decode`] and [`Codec::encode`].
//!
//! Every cube names its faces by their centres: U is white and F is green, however the cube is held.

mod bits;
mod cipher;
mod gan;
mod giiker;
mod gocube;
mod moyu;
mod qiyi;
mod state;

use strum::{EnumString, IntoStaticStr, VariantArray};
use uuid::{Uuid, uuid};

use self::cipher::Cipher;
use self::gan::Generation;
use super::address::{MacAddress, Maker};
use crate::cube::{Cube, Move};

/// The names are those that recordings use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Protocol {
    #[strum(serialize = "gan-gen2")]
    GanGen2,
    #[strum(serialize = "gan-gen3")]
    GanGen3,
    #[strum(serialize = "gan-gen4")]
    GanGen4,
    #[strum(serialize = "moyu32")]
    MoYu,
    #[strum(serialize = "gocube")]
    GoCube,
    #[strum(serialize = "giiker")]
    Giiker,
    #[strum(serialize = "qiyi")]
    QiYi,
}

/// A GATT characteristic, with the service that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub service: Uuid,
    pub characteristic: Uuid,
}

/// The number of moves that a cube has counted, modulo 256.
pub type Counter = u8;

/// What one packet says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// GAN and MoYu: the latest moves, newest first. The counter is that of the newest.
    Moves(Counter, Vec<(Move, MoveTime)>),
    /// GAN: the reply to [`Request::History`], newest first.
    History(Counter, Vec<Move>),
    /// GAN and MoYu: the state after the move with this counter.
    State(Counter, Cube),
    QiYi(QiYiReport),
    /// Giiker: the state, and the latest moves, newest first.
    Giiker(Cube, Vec<Move>),
    /// GoCube: a move, and how its face's centre is turned afterwards.
    GoCubeMove(Move, CentreAngle),
    /// GoCube: the state, and how each centre is turned.
    GoCubeState(Cube, [CentreAngle; 6]),
    /// The charge in percent.
    Battery(u8),
}

/// The hour at which a centre points: 0, 3, 6 or 9.
pub type CentreAngle = u8;

/// When a move was made, in milliseconds on the cube's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveTime {
    At(u32),
    AfterPrevious(u16),
    Unknown,
}

/// A QiYi cube's clock, which counts 1.6 to the millisecond.
pub type Ticks = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QiYiReport {
    pub ticks: Ticks,
    pub state: Cube,
    /// Up to twelve moves, oldest first. A reply to the greeting has none.
    pub moves: Vec<(Move, Ticks)>,
    /// The cube says that it is solved. After a fast slice, `state` may still be one turn short of that.
    pub is_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// What a cube needs before it reports anything.
    Greeting,
    State,
    Battery,
    MarkSolved,
    /// GAN: the `missing` moves before the one that has this counter.
    History {
        before: Counter,
        missing: usize,
    },
    /// QiYi: confirms that this report has arrived.
    Acknowledge {
        is_move: bool,
        ticks: Ticks,
    },
}

/// What the transport has to do for a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    Write(Endpoint, Vec<u8>),
    /// The value that is read is handled like a notification.
    Read(Endpoint),
}

/// Expands a 16-bit Bluetooth UUID.
const fn short_uuid(id: u16) -> Uuid {
    Uuid::from_u128((id as u128) << 96 | 0x1000_8000_0080_5f9b_34fb)
}

impl Protocol {
    /// The service, the characteristic that notifies, and the one that takes requests.
    fn uuids(self) -> [Uuid; 3] {
        match self {
            Protocol::GanGen2 => [
                uuid!("6e400001-b5a3-f393-e0a9-e50e24dc4179"),
                uuid!("28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4"),
                uuid!("28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4"),
            ],
            Protocol::GanGen3 => [
                uuid!("8653000a-43e6-47b7-9cb0-5fc21d4ae340"),
                uuid!("8653000b-43e6-47b7-9cb0-5fc21d4ae340"),
                uuid!("8653000c-43e6-47b7-9cb0-5fc21d4ae340"),
            ],
            Protocol::GanGen4 => [
                uuid!("00000010-0000-fff7-fff6-fff5fff4fff0"),
                short_uuid(0xfff6),
                short_uuid(0xfff5),
            ],
            Protocol::MoYu => [
                uuid!("0783b03e-7735-b5a0-1760-a305d2795cb0"),
                uuid!("0783b03e-7735-b5a0-1760-a305d2795cb1"),
                uuid!("0783b03e-7735-b5a0-1760-a305d2795cb2"),
            ],
            Protocol::GoCube => [
                uuid!("6e400001-b5a3-f393-e0a9-e50e24dcca9e"),
                uuid!("6e400003-b5a3-f393-e0a9-e50e24dcca9e"),
                uuid!("6e400002-b5a3-f393-e0a9-e50e24dcca9e"),
            ],
            Protocol::Giiker => [0xaadb, 0xaadc, 0xaadc].map(short_uuid),
            Protocol::QiYi => [0xfff0, 0xfff6, 0xfff6].map(short_uuid),
        }
    }

    pub fn maker(self) -> Maker {
        match self {
            Protocol::GanGen2 | Protocol::GanGen3 | Protocol::GanGen4 => Maker::Gan,
            Protocol::MoYu => Maker::MoYu,
            Protocol::GoCube => Maker::GoCube,
            Protocol::Giiker => Maker::Giiker,
            Protocol::QiYi => Maker::QiYi,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Protocol::GanGen2 => "GAN Gen2",
            Protocol::GanGen3 => "GAN Gen3",
            Protocol::GanGen4 => "GAN Gen4",
            Protocol::MoYu => "MoYu32",
            Protocol::GoCube => "GoCube",
            Protocol::Giiker => "Giiker",
            Protocol::QiYi => "QiYi",
        }
    }

    /// Where the moves come from.
    pub fn notifier(self) -> Endpoint {
        let [service, characteristic, _] = self.uuids();
        Endpoint { service, characteristic }
    }

    /// Where the battery's charge comes from, if that is not [`Self::notifier`].
    pub fn battery_notifier(self) -> Option<Endpoint> {
        (self == Protocol::Giiker).then_some(giiker::BATTERY)
    }

    /// Whether the cube can only be understood, or greeted, by someone who knows its MAC address.
    pub fn needs_address(self) -> bool {
        !matches!(self, Protocol::GoCube | Protocol::Giiker)
    }

    /// How many of the latest moves each packet of a cube with a counter repeats. With one, lost moves are asked for.
    pub fn moves_per_packet(self) -> usize {
        match self {
            Protocol::GanGen2 => gan::GEN2_MOVES,
            Protocol::MoYu => moyu::MOVES,
            _ => 1,
        }
    }

    fn gan_generation(self) -> Option<Generation> {
        match self {
            Protocol::GanGen2 => Some(Generation::Two),
            Protocol::GanGen3 => Some(Generation::Three),
            Protocol::GanGen4 => Some(Generation::Four),
            Protocol::MoYu | Protocol::GoCube | Protocol::Giiker | Protocol::QiYi => None,
        }
    }
}

/// A protocol, with the key of one cube.
#[derive(Clone)]
pub struct Codec {
    protocol: Protocol,
    pub address: MacAddress,
    cipher: Cipher,
}

impl Codec {
    pub fn new(protocol: Protocol, name: &str, address: MacAddress) -> Codec {
        let secret = match protocol {
            Protocol::MoYu => cipher::MOYU,
            _ if name.starts_with("AiCube") => cipher::AI_CUBE,
            _ => cipher::GAN,
        };
        Codec { protocol, address, cipher: Cipher::new(secret, address) }
    }

    /// Returns nothing for a packet that is damaged, under another key, or of no interest, such as the gyroscope's.
    pub fn decode(&self, characteristic: Uuid, packet: &[u8]) -> Vec<Message> {
        let deciphered = || self.cipher.decrypt(packet);
        let messages = match (self.protocol, self.protocol.gan_generation()) {
            (Protocol::Giiker, _) if characteristic == giiker::BATTERY.characteristic => {
                giiker::decode_battery(packet).map(|message| vec![message])
            }
            _ if characteristic != self.protocol.notifier().characteristic => None,
            (_, Some(generation)) => deciphered().and_then(|plain| gan::decode(generation, &plain)),
            (Protocol::MoYu, _) => deciphered().and_then(|plain| Some(vec![moyu::decode(&plain)?])),
            (Protocol::QiYi, _) => qiyi::decode(packet),
            (Protocol::GoCube, _) => gocube::decode(packet),
            (_, None) => giiker::decode(packet).map(|message| vec![message]),
        };
        messages.unwrap_or_default()
    }

    /// Whether a GAN Gen4 packet ends in its checksum. Only one model is known to send one, so `decode` does not insist.
    pub fn has_optional_checksum(&self, packet: &[u8]) -> bool {
        self.protocol == Protocol::GanGen4
            && self.cipher.decrypt(packet).is_some_and(|plain| gan::has_checksum(&plain))
    }

    /// Gives a packet's contents the cipher and the checksum that `decode` expects.
    #[cfg(feature = "test-support")]
    pub fn seal(&self, contents: &[u8]) -> Vec<u8> {
        match self.protocol {
            Protocol::QiYi => qiyi::seal(contents),
            Protocol::GoCube => gocube::seal(contents),
            Protocol::Giiker => contents.to_vec(),
            _gan_or_moyu => self.cipher.encrypt(contents.to_vec()),
        }
    }

    /// Returns nothing for a request that the protocol does not have.
    pub fn encode(&self, request: Request) -> Vec<Operation> {
        let [service, _, characteristic] = self.protocol.uuids();
        let encrypt = |plain| self.cipher.encrypt(plain);
        let packets: Vec<Vec<u8>> = match (self.protocol, self.protocol.gan_generation()) {
            (_, Some(generation)) => {
                gan::encode(generation, request).into_iter().map(encrypt).collect()
            }
            (Protocol::MoYu, _) => moyu::encode(request).map(encrypt).collect(),
            (Protocol::QiYi, _) => qiyi::encode(request, self.address).into_iter().collect(),
            (Protocol::GoCube, _) => gocube::encode(request).into_iter().collect(),
            (_, None) => return giiker::encode(request).into_iter().collect(),
        };
        let write = |packet| Operation::Write(Endpoint { service, characteristic }, packet);
        packets.into_iter().map(write).collect()
    }
}
