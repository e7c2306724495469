//! Counts and sums over a stretch of solves.

use super::average::Centis;

pub type Count = usize;

/// What a solve is to the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Deleted,
    Practice,
    /// An attempt that has no score to rank.
    Unranked,
    Counted(Centis),
}

impl Standing {
    pub(super) fn result(self) -> Option<Centis> {
        match self {
            Standing::Counted(result) => Some(result),
            Standing::Deleted | Standing::Practice | Standing::Unranked => None,
        }
    }

    pub(super) fn finished(self) -> Option<Centis> {
        self.result().filter(|result| *result != Centis::DNF)
    }
}

/// Each count is part of the one before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Not deleted.
    pub listed: Count,
    /// Nor practice.
    pub attempts: Count,
    /// Nor unranked.
    pub counted: Count,
    /// Nor a DNF.
    pub finished: Count,
    sum: u128,
    squares: u128,
}

impl Tally {
    pub fn dnfs(self) -> Count {
        self.counted - self.finished
    }

    /// Of all results but the DNFs.
    pub fn mean(self) -> Option<Centis> {
        match self {
            Tally { counted: 0, .. } => None,
            Tally { finished: 0, .. } => Some(Centis::DNF),
            Tally { finished, sum, .. } => Some(Centis::mean(sum, finished)),
        }
    }

    /// The standard deviation of a sample, of the same results.
    pub fn deviation(self) -> Option<Centis> {
        let count = self.finished as f64;
        let spread = self.squares as f64 - (self.sum as f64).powi(2) / count;
        (self.finished > 1).then(|| Centis((spread.max(0.0) / (count - 1.0)).sqrt().round() as u64))
    }

    pub(super) fn of(standing: Standing) -> Tally {
        let time = standing.finished().map_or(0, |time| time.0);
        Tally {
            listed: Count::from(standing != Standing::Deleted),
            attempts: Count::from(!matches!(standing, Standing::Deleted | Standing::Practice)),
            counted: Count::from(standing.result().is_some()),
            finished: Count::from(standing.finished().is_some()),
            sum: time.into(),
            squares: u128::from(time.min(u32::MAX.into())).pow(2),
        }
    }

    pub(super) fn plus(self, other: Tally) -> Tally {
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
