//! The ids and dates that stored records carry.

use serde::{Deserialize, Serialize};

/// Seconds since 1970.
pub type UnixTime = i64;

/// Identifies a solve or a session. It is stored in hex, because JSON readers round large numbers.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Id(pub u64);

impl From<Id> for String {
    fn from(id: Id) -> String {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Id, Self::Error> {
        u64::from_str_radix(&text, 16).map(Id)
    }
}
