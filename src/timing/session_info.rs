//! What the journal stores about a session: its name, status and timing mode. Stored keys must keep their spelling.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::result::is_default;
use super::{Centis, Id, ScrambleTypeId, UnixTime};
use crate::cube::Size;
use crate::event::{CaseChoice, Odds};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionInfo {
    pub id: Id,
    pub name: String,
    #[serde(rename = "puzzle")]
    pub scramble_type: ScrambleTypeId,
    /// The sort key of the session list, so that two machines list sessions alike. Set when the session is stored.
    #[serde(default)]
    pub order: UnixTime,
}

impl SessionInfo {
    /// The id is an FNV-1a hash of the name and scramble type, so two running copies create the same session.
    pub fn new(name: String, scramble_type: ScrambleTypeId) -> SessionInfo {
        let bytes = name.bytes().chain([0]).chain(scramble_type.0.bytes());
        let id = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        });
        SessionInfo { id: Id(id), name, scramble_type, order: 0 }
    }

    /// Stands in for a session whose own record is damaged, so that its solves can still be listed.
    pub fn placeholder(id: Id) -> SessionInfo {
        SessionInfo {
            id,
            name: id.into(),
            scramble_type: ScrambleTypeId::cube(Size::THREE),
            order: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SessionStatus {
    #[default]
    Open,
    /// The session is hidden while it has no solves. Its solves have their own deletion records, so a solve that
    /// arrives later makes it visible again.
    Deleted,
    /// The session's solves belong to this other session.
    #[serde(rename = "into")]
    MergedInto(Id),
}

/// Where a session's times come from: the keyboard stopwatch, typed times, the virtual puzzle or a device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TimeSource {
    #[default]
    Keys,
    Typed,
    Virtual,
    /// A device times a session only while it is connected, so these two are never stored.
    #[serde(skip)]
    SmartCube,
    #[serde(skip)]
    Mat,
}

impl TimeSource {
    pub fn is_device(self) -> bool {
        matches!(self, TimeSource::SmartCube | TimeSource::Mat)
    }
}

/// The number of phases that a solve is timed in, from 1 to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PhaseCount(u8);

impl PhaseCount {
    pub const ONE: PhaseCount = PhaseCount(1);
    pub const TWO: PhaseCount = PhaseCount(2);
    pub const MAX: u8 = 10;

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for PhaseCount {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<PhaseCount, Self::Error> {
        let is_valid = (1..=PhaseCount::MAX).contains(&count);
        is_valid.then_some(PhaseCount(count)).ok_or("not a number of phases")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimingMode {
    pub source: TimeSource,
    pub phases: PhaseCount,
}

impl Default for TimingMode {
    fn default() -> TimingMode {
        TimingMode { source: TimeSource::Keys, phases: PhaseCount::ONE }
    }
}

/// What is practised in a session, and what the user aims for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionOptions {
    /// The names of the cases and groups that come up. If it is empty, all do.
    #[serde(skip_serializing_if = "is_default")]
    pub cases: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub equal_odds: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<Centis>,
}

impl SessionOptions {
    /// A name that the type does not have is ignored.
    pub(super) fn case_choice(&self, scramble_type: &ScrambleTypeId) -> CaseChoice {
        let Some(table) = scramble_type.case_table() else { return CaseChoice::default() };
        let names = self.cases.iter().take(table.cases.len());
        let cases = names.filter_map(|name| table.choose([name.as_str()]).ok()).flatten();
        let odds = if self.equal_odds { Odds::Equal } else { Odds::Real };
        CaseChoice { cases: cases.sorted_unstable().dedup().collect(), odds }
    }
}
