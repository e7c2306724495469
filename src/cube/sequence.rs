use std::fmt;
use std::ops::Deref;

use super::{Amount, Metric, Move, NotationError, Size, notation};

/// Moves in order. It prints in standard notation, and derefs to a slice of [`Move`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sequence(Vec<Move>);

impl Sequence {
    /// Reads notation as people type and paste it, with groups and commutators expanded.
    pub fn parse(text: &str, size: Size) -> Result<Sequence, NotationError> {
        notation::read_sequence(text, size)
    }

    /// The sequence that undoes this one.
    pub fn inverse(&self) -> Sequence {
        self.iter().rev().map(|turn| turn.inverse()).collect()
    }

    /// Merges and cancels turns of the same layers, also across other turns on their axis.
    pub fn simplified(&self, size: Size) -> Sequence {
        let mut kept: Vec<Move> = Vec::with_capacity(self.len());
        for &turn in self {
            let depths = turn.along_axis(size).0;
            let twin = (0..kept.len())
                .rev()
                .take_while(|&at| kept[at].face.axis() == turn.face.axis())
                .find(|&at| kept[at].along_axis(size).0 == depths);
            let Some(at) = twin else {
                kept.push(turn);
                continue;
            };
            let direction = if kept[at].face == turn.face { 1 } else { -1 };
            let quarters = kept[at].amount.quarters() + direction * turn.amount.quarters();
            match Amount::from_quarters(quarters) {
                Some(amount) => kept[at].amount = amount,
                None => {
                    kept.remove(at);
                }
            }
        }
        Sequence(kept)
    }

    /// The number of moves by a metric.
    pub fn length(&self, metric: Metric, size: Size) -> usize {
        self.iter().map(|&turn| metric.cost(turn, size)).sum()
    }
}

impl Deref for Sequence {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl From<Vec<Move>> for Sequence {
    fn from(moves: Vec<Move>) -> Sequence {
        Sequence(moves)
    }
}

impl FromIterator<Move> for Sequence {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Sequence {
        Sequence(moves.into_iter().collect())
    }
}

impl<'a> IntoIterator for &'a Sequence {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for turn in self {
            write!(f, "{separator}{turn}")?;
            separator = " ";
        }
        Ok(())
    }
}
