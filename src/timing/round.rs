//! The rules of a competition round.
//!
//! A round has no record of its own. Each of its solves carries the rules, so a round goes wherever its solves go: into
//! another session, to another machine, or to csTimer and back.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::average::Centis;
use super::id::UnixTime;
use super::window::{AO5, MO3, Window};

/// An attempt's place on the scorecard, from 1.
pub type AttemptNumber = usize;

/// An average of five, a mean of three, or the best of some attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoundFormat {
    Ao5,
    Mo3,
    Bo1,
    Bo2,
    Bo3,
    Bo5,
}

impl RoundFormat {
    pub fn attempts(self) -> usize {
        match self {
            RoundFormat::Bo1 => 1,
            RoundFormat::Bo2 => 2,
            RoundFormat::Mo3 | RoundFormat::Bo3 => 3,
            RoundFormat::Ao5 | RoundFormat::Bo5 => 5,
        }
    }

    /// How many attempts a competitor has to make the cutoff in.
    pub fn cutoff_attempts(self) -> usize {
        if self.attempts() == 5 { 2 } else { 1 }
    }

    /// A best of three or of five has an average too, although it does not decide the round.
    pub fn average(self) -> Option<Window> {
        [MO3, AO5].into_iter().find(|window| window.length == self.attempts())
    }

    pub fn is_decided_by_average(self) -> bool {
        matches!(self, RoundFormat::Ao5 | RoundFormat::Mo3)
    }
}

/// This is stored, so its keys must keep their spelling. An import packs it with postcard, so none may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Tells the round from the others of its session.
    pub started: UnixTime,
    pub format: RoundFormat,
    /// One of the first attempts must be better than this, or the others are not made (WCA 9g).
    pub cutoff: Option<Centis>,
    /// An attempt that reaches this time, with its penalties, is a DNF (WCA A1a4 and A1a5).
    pub limit: Option<Centis>,
    /// A limit on the attempts' times together (WCA A1a2).
    pub cumulative: Option<Centis>,
    /// The result to beat, in place of the session's target.
    pub target: Option<Centis>,
}

impl Round {
    pub fn new(started: UnixTime, format: RoundFormat) -> Round {
        Round { started, format, cutoff: None, limit: None, cumulative: None, target: None }
    }

    /// The times that a round may have, by the names that `:round` and an export give them.
    pub fn times_mut(&mut self) -> [(&'static str, &mut Option<Centis>); 4] {
        [
            ("cutoff", &mut self.cutoff),
            ("limit", &mut self.limit),
            ("cumulative", &mut self.cumulative),
            ("target", &mut self.target),
        ]
    }

    pub fn time_mut(&mut self, name: &str) -> Option<&mut Option<Centis>> {
        self.times_mut().into_iter().find(|(own, _)| *own == name).map(|(_, time)| time)
    }
}

/// A solve's place in a round. A later solve with the same number is an extra attempt, which replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundAttempt {
    #[serde(rename = "of")]
    pub round: Round,
    #[serde(rename = "attempt")]
    pub number: AttemptNumber,
}
