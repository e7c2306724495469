//! Tells a smart cube by its name, and works out its MAC address, from which most cubes derive their key.

use std::collections::HashMap;
use std::fmt;

use itertools::Itertools;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MacAddress(pub [u8; 6]);

impl MacAddress {
    /// Parses six pairs of hexadecimal digits, with colons or dashes between them.
    pub fn parse(text: &str) -> Option<MacAddress> {
        let pairs: [&str; 6] = text.trim().split([':', '-']).collect_array()?;
        let bytes: Option<Vec<u8>> = pairs.into_iter().map(parse_hex_byte).collect();
        Some(MacAddress(bytes?.try_into().ok()?))
    }

    pub fn reversed(mut self) -> [u8; 6] {
        self.0.reverse();
        self.0
    }

    fn from_reversed(bytes: &[u8; 6]) -> MacAddress {
        MacAddress(MacAddress(*bytes).reversed())
    }
}

impl fmt::Display for MacAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02X}", self.0.iter().format(":"))
    }
}

pub fn parse_hex_byte(pair: &str) -> Option<u8> {
    let is_pair = pair.len() == 2 && pair.bytes().all(|digit| digit.is_ascii_hexdigit());
    u8::from_str_radix(pair, 16).ok().filter(|_| is_pair)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Maker {
    #[strum(to_string = "GAN")]
    Gan,
    MoYu,
    QiYi,
    GoCube,
    Giiker,
}

/// How the names of cubes start.
const NAME_PREFIXES: [(&str, Maker); 11] = [
    ("GAN", Maker::Gan),
    ("MG", Maker::Gan),
    ("AiCube", Maker::Gan),
    ("WCU_MY3", Maker::MoYu),
    ("QY-QYSC", Maker::QiYi),
    ("XMD-TornadoV4-i", Maker::QiYi),
    ("GoCube", Maker::GoCube),
    ("Rubiks", Maker::GoCube),
    ("Gi", Maker::Giiker),
    ("Mi Smart Magic Cube", Maker::Giiker),
    ("Hi-", Maker::Giiker),
];

/// These cubes' names end in the last two bytes of their address, and the first four are one of a few.
const ADDRESS_PREFIXES: [(&str, [u8; 4]); 7] = [
    ("WCU_MY3", [0xcf, 0x30, 0x16, 0x00]),
    ("WCU_MY3", [0xcf, 0x30, 0x16, 0x01]),
    ("WCU_MY3", [0xcf, 0x30, 0x16, 0x02]),
    ("QY-QYSC-S", [0xcc, 0xa3, 0x00, 0x00]),
    ("QY-QYSC-S", [0xcc, 0xa3, 0x00, 0x01]),
    ("QY-QYSC-A", [0xcc, 0xa2, 0x00, 0x00]),
    ("XMD-", [0xcc, 0xa6, 0x00, 0x00]),
];

impl Maker {
    /// A guess, since other things may have such names. The services that the device offers decide.
    pub fn from_name(name: &str) -> Option<Maker> {
        NAME_PREFIXES.iter().find(|(prefix, _)| name.starts_with(prefix)).map(|(_, maker)| *maker)
    }
}

/// An advertisement's data, by company id.
pub type ManufacturerData = HashMap<u16, Vec<u8>>;

/// The addresses that a cube may have, likeliest first. `known` are those that the user or the system gave.
pub fn candidates(
    name: &str,
    known: impl IntoIterator<Item = MacAddress>,
    advertised: &ManufacturerData,
) -> Vec<MacAddress> {
    let from_advertisement = advertised.iter().sorted().filter_map(|(company, data)| {
        let reversed = match Maker::from_name(name)? {
            Maker::Gan if company & 0xff == 0x01 => data[..data.len().min(9)].last_chunk(),
            Maker::MoYu => data.last_chunk(),
            Maker::QiYi if *company == 0x0504 => data.first_chunk(),
            _ => None,
        };
        reversed.map(MacAddress::from_reversed)
    });
    let byte_from_end =
        |end: usize| parse_hex_byte(name.get(name.len().checked_sub(end)?..)?.get(..2)?);
    let from_name = ADDRESS_PREFIXES.iter().filter_map(|&(prefix, [a, b, c, d])| {
        let address = MacAddress([a, b, c, d, byte_from_end(4)?, byte_from_end(2)?]);
        name.starts_with(prefix).then_some(address)
    });
    let all = known.into_iter().chain(from_advertisement).chain(from_name);
    // macOS gives zeros in place of an address.
    all.filter(|address| *address != MacAddress::default()).unique().collect()
}
