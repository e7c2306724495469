use super::{Amount, Move, Size};

/// A way to count moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// HTM: an outer block counts 1, an inner slice 2, a rotation 0.
    Half,
    /// QTM: as HTM, with half turns counted twice.
    Quarter,
    /// STM: any turn counts 1, a rotation 0.
    Slice,
    /// ETM: every move counts 1, rotations too.
    Execution,
}

impl Metric {
    /// What one move counts for on a cube of this size.
    pub fn cost(self, turn: Move, size: Size) -> usize {
        let depths = turn.depths(size);
        let cuts = usize::from(depths.start > 0) + usize::from(depths.end < size.layers());
        match self {
            Metric::Half => cuts,
            Metric::Quarter if turn.amount == Amount::Half => 2 * cuts,
            Metric::Quarter => cuts,
            Metric::Slice => cuts.min(1),
            Metric::Execution => 1,
        }
    }
}
