//! Counts and sums over a range of solves, from which the mean and the deviation follow.

use super::average::Centis;

pub type Count = usize;

/// How a solve enters the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatValue {
    Deleted,
    /// The solve is practice, or an attempt of a round that an extra has replaced.
    Practice,
    /// The result has no score in this event, such as a plain time in an FMC session.
    Unranked,
    Counted(Centis),
}

impl StatValue {
    pub fn is_listed(self) -> bool {
        self != StatValue::Deleted
    }

    pub fn result(self) -> Option<Centis> {
        match self {
            StatValue::Counted(result) => Some(result),
            StatValue::Deleted | StatValue::Practice | StatValue::Unranked => None,
        }
    }

    pub(super) fn finished(self) -> Option<Centis> {
        self.result().filter(|result| *result != Centis::DNF)
    }
}

/// Each count is a subset of the one above it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Solves that are not deleted.
    pub listed: Count,
    /// Listed solves that are not practice.
    pub attempts: Count,
    /// Those of them that have a score or are a DNF.
    pub counted: Count,
    /// Counted solves that are not a DNF.
    pub finished: Count,
    sum: u128,
    squares: u128,
}

impl Tally {
    pub fn dnfs(self) -> Count {
        self.counted - self.finished
    }

    /// Returns the mean without DNFs. It is a DNF if every counted solve is one, and `None` if none is counted.
    pub fn mean(self) -> Option<Centis> {
        match self {
            Tally { counted: 0, .. } => None,
            Tally { finished: 0, .. } => Some(Centis::DNF),
            Tally { finished, sum, .. } => Some(Centis::mean(sum, finished)),
        }
    }

    /// Returns the sample standard deviation without DNFs.
    pub fn deviation(self) -> Option<Centis> {
        let count = self.finished as f64;
        let squared_error = self.squares as f64 - (self.sum as f64).powi(2) / count;
        let variance = squared_error.max(0.0) / (count - 1.0);
        (self.finished > 1).then(|| Centis(variance.sqrt().round() as u64))
    }

    pub fn from_value(value: StatValue) -> Tally {
        let time = value.finished().map_or(0, |time| time.0);
        Tally {
            listed: Count::from(value != StatValue::Deleted),
            attempts: Count::from(!matches!(value, StatValue::Deleted | StatValue::Practice)),
            counted: Count::from(value.result().is_some()),
            finished: Count::from(value.finished().is_some()),
            sum: time.into(),
            squares: u128::from(time.min(u32::MAX.into())).pow(2),
        }
    }

    pub fn plus(self, other: Tally) -> Tally {
        Tally {
            listed: self.listed + other.listed,
            attempts: self.attempts + other.attempts,
            counted: self.counted + other.counted,
            finished: self.finished + other.finished,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    pub fn minus(self, other: Tally) -> Tally {
        Tally {
            listed: self.listed - other.listed,
            attempts: self.attempts - other.attempts,
            counted: self.counted - other.counted,
            finished: self.finished - other.finished,
            sum: self.sum - other.sum,
            squares: self.squares - other.squares,
        }
    }
}
