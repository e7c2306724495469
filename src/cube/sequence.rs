//! Sequences of moves, and the metrics for counting them.

use std::fmt;
use std::ops::Deref;

use super::{Amount, Cube, Face, Layers, Move, Size};

/// A way to count moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// The half-turn metric (HTM): an outer block turn counts 1, an inner slice 2 and a rotation 0.
    Half,
    /// The quarter-turn metric (QTM): like HTM, but half turns count double.
    Quarter,
    /// The slice-turn metric (STM): any turn counts 1, and a rotation 0.
    Slice,
    /// The execution-turn metric (ETM): every move counts 1, including rotations.
    Execution,
}

impl Metric {
    /// Returns what one move counts for on a cube of this size.
    pub fn cost(self, turn: Move, size: Size) -> usize {
        let depths = turn.depths(size);
        let cuts = usize::from(depths.start > 0) + usize::from(depths.end < size.layers());
        match self {
            Metric::Quarter if turn.amount == Amount::Half => 2 * cuts,
            Metric::Half | Metric::Quarter => cuts,
            Metric::Slice => cuts.min(1),
            Metric::Execution => 1,
        }
    }
}

/// A sequence of moves, such as a scramble or an algorithm. It prints in SiGN notation, and derefs to `[Move]`.
///
/// # Examples
///
/// ```
/// use twistack::cube::{Sequence, Size};
///
/// let moves = Sequence::parse("[R: U] R", Size::THREE)?;
/// assert_eq!(moves.to_string(), "R U R' R");
/// assert_eq!(moves.simplified(Size::THREE).inverse().to_string(), "U' R'");
/// # Ok::<(), twistack::cube::NotationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sequence(Vec<Move>);

impl Sequence {
    /// Returns the sequence that undoes this one.
    pub fn inverse(&self) -> Sequence {
        self.iter().rev().map(|turn| turn.inverse()).collect()
    }

    /// Merges and cancels turns of the same layers, even across other turns on their axis: `R L R` becomes `R2 L`.
    pub fn simplified(&self, size: Size) -> Sequence {
        let mut kept: Vec<Move> = Vec::with_capacity(self.len());
        for &turn in self {
            let depths = turn.along_axis(size).0;
            let same_layers = (0..kept.len())
                .rev()
                .take_while(|&i| kept[i].face.axis() == turn.face.axis())
                .find(|&i| kept[i].along_axis(size).0 == depths);
            let Some(i) = same_layers else {
                kept.push(turn);
                continue;
            };
            let direction = if kept[i].face == turn.face { 1 } else { -1 };
            let quarters = kept[i].amount.quarters() + direction * turn.amount.quarters();
            match Amount::from_quarters(quarters) {
                Some(amount) => kept[i].amount = amount,
                None => _ = kept.remove(i),
            }
        }
        Sequence(kept)
    }

    /// Rewrites a 3x3's slices, wide moves and rotations as the face turns that they amount to. The faces keep the names that
    /// they had at the start, so `Rw U` becomes `L F`.
    pub(crate) fn to_face_turns(&self) -> Sequence {
        // This cube's centres track where each named face has gone.
        let mut cube = Cube::solved(Size::THREE);
        let mut turns = Vec::new();
        for &turn in self {
            let (depths, amount) = turn.along_axis(Size::THREE);
            let [near, middle, far] =
                [0, 1, 2].map(|depth| if depths.contains(&depth) { amount.quarters() } else { 0 });
            let axis = turn.face.axis();
            let centre = |face: Face| cube.face(face)[4];
            for (face, quarters) in [(axis, near - middle), (axis.opposite(), middle - far)] {
                let face_turn = |amount| Move::new_unchecked(centre(face), Layers::FACE, amount);
                turns.extend(Amount::from_quarters(quarters).map(face_turn));
            }
            cube.apply(turn);
        }
        Sequence(turns)
    }

    /// Counts the moves in the given metric.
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
        write_spaced(f, self)
    }
}

/// Writes moves with a space between them.
pub(crate) fn write_spaced(f: &mut fmt::Formatter<'_>, moves: &[impl fmt::Display]) -> fmt::Result {
    let separators = std::iter::once("").chain(std::iter::repeat(" "));
    separators.zip(moves).try_for_each(|(separator, turn)| write!(f, "{separator}{turn}"))
}
