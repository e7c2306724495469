//! The features by which a solve is recognised in another file: its time, scramble and date.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::store::cstimer_result;
use crate::store::export::is_inner_turn;
use crate::timing::{Millis, Solve, UnixTime};

/// A scramble longer than this never comes up twice.
const UNIQUE_SCRAMBLE_BYTES: usize = 40;
/// A 2x2, Skewb or Pyraminx scramble has at least this many moves, and comes up twice only in years of solving.
const RARE_SCRAMBLE_MOVES: usize = 8;
/// Time zones differ by multiples of this, and by at most `MAX_ZONE_SHIFT`.
const ZONE_STEP: UnixTime = 15 * 60;
const MAX_ZONE_SHIFT: UnixTime = 26 * 3600;

/// How well a scramble tells one solve from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Missing,
    Common,
    Rare,
    Unique,
}

#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// The time as csTimer has it, so an FMC move counts as a second.
    pub ms: Millis,
    /// A hash that is the same in every export format, and after saving in a spreadsheet.
    pub scramble_hash: u64,
    pub rarity: Rarity,
    pub date: Option<UnixTime>,
    pub is_imported: bool,
}

impl Signature {
    pub fn new(solve: &Solve) -> Signature {
        let mut hasher = DefaultHasher::new();
        let (mut words, mut bytes) = (0, 0);
        for word in solve.scramble.split_whitespace() {
            // Exports spell inner turns differently, so they all hash alike.
            let word = if is_inner_turn(word) { "M" } else { word };
            word.hash(&mut hasher);
            words += 1;
            bytes += word.len() + 1;
        }
        let rarity = match words {
            _ if bytes > UNIQUE_SCRAMBLE_BYTES => Rarity::Unique,
            0 => Rarity::Missing,
            1..RARE_SCRAMBLE_MOVES => Rarity::Common,
            RARE_SCRAMBLE_MOVES.. => Rarity::Rare,
        };
        Signature {
            ms: cstimer_result::encode_ms(&solve.result),
            scramble_hash: hasher.finish(),
            rarity,
            date: solve.date,
            is_imported: solve.imported,
        }
    }

    /// Returns the time in hundredths, which is all that a CSV keeps, and the scramble's hash.
    pub fn content_key(&self) -> (Millis, u64) {
        (self.ms / 10, self.scramble_hash)
    }

    /// Returns the date in whole minutes, because a spreadsheet drops the seconds.
    pub fn minute(&self) -> Option<UnixTime> {
        self.date.map(|date| date.div_euclid(60))
    }

    /// Returns the minute within the quarter of an hour, which is the same in every time zone.
    pub fn minute_in_any_zone(&self) -> Option<UnixTime> {
        self.date.map(|date| date.rem_euclid(ZONE_STEP) / 60)
    }

    /// A table may give only the day or the hour, which many solves share. In any zone, that falls on a quarter of an
    /// hour.
    pub fn has_time_of_day(&self) -> bool {
        self.date.is_some_and(|date| date % ZONE_STEP != 0)
    }

    /// Estimates, in bits, how unlikely it is that another solve has this result by chance.
    pub fn information_bits(&self) -> u32 {
        match self.ms {
            _ if self.rarity > Rarity::Missing => 8,
            // A DNF without a time.
            0 => 0,
            // A number of moves, or a time that was noted in whole seconds.
            ms if ms.is_multiple_of(1000) => 2,
            _ => 8,
        }
    }

    pub fn has_seconds(&self) -> bool {
        self.date.is_some_and(|date| date % 60 != 0)
    }

    /// Whether both solves have dates, and these could be one moment read in two time zones.
    pub fn is_same_moment(&self, other: &Signature) -> bool {
        let (Some(ours), Some(theirs)) = (self.date, other.date) else { return false };
        ours.abs_diff(theirs) <= MAX_ZONE_SHIFT.unsigned_abs() + 60
            && self.minute_in_any_zone() == other.minute_in_any_zone()
            && (ours.rem_euclid(60) == theirs.rem_euclid(60)
                || !self.has_seconds()
                || !other.has_seconds())
    }

    pub fn may_be_same_moment(&self, other: &Signature) -> bool {
        self.date.is_none() || other.date.is_none() || self.is_same_moment(other)
    }
}

/// Whether a CSV or a spreadsheet could have turned `exact` into `rounded`. A CSV keeps hundredths. For a time of a
/// minute or more, a spreadsheet keeps only tenths and drops any hours.
pub fn is_rounded(exact: Millis, rounded: Millis) -> bool {
    const HOUR: Millis = 3_600_000;
    exact.abs_diff(rounded) < 10
        || exact >= 60_000
            && rounded.is_multiple_of(100)
            && (exact % HOUR).abs_diff(rounded % HOUR) <= 60
}
