//! What a session has that csTimer has no place for. It is written under one more key beside the session's name.
//! csTimer may drop that key, so nothing that a solve needs is kept there.

use serde::{Deserialize, Serialize};

use crate::timing::{ScrambleTypeId, SessionOptions};

pub const KEY: &str = "twistack";
/// csTimer's easy crosses need at most a given number of moves. That is its nearest type to `cross1` to `cross7`.
pub const EASY_CROSS: &str = "easyc";

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionExtras {
    /// The session's own type, where csTimer is given [`EASY_CROSS`].
    #[serde(rename = "scrType", skip_serializing_if = "Option::is_none")]
    pub scramble_type: Option<ScrambleTypeId>,
    #[serde(flatten)]
    pub options: SessionOptions,
}

/// The number of moves, for the types `cross1` to `cross7`.
pub fn cross_length(scramble_type: &ScrambleTypeId) -> Option<u8> {
    scramble_type.registered()?.id.strip_prefix("cross")?.parse().ok()
}
