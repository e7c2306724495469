//! Scores how hard moves are to turn. Every suggestion is ranked by this score, and docs/algorithms.md explains it.
//!
//! One hand holds the cube while the other turns its wrist, and the fingers of either flick the remaining layers. What a
//! flick costs depends on how far the wrist is turned. The score is the cheapest way through the grips, regrips included.

use std::fmt;
use std::ops::{Add, Sub};
use std::sync::OnceLock;

use super::algorithm::{Hand, mirrored};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Amount, Move, Size};

/// A cost in tenths of a flick of the top layer.
pub type Cost = u32;

/// How hard some moves are to turn. It prints in flicks of the top layer, so `U` is 1.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub Cost);

/// The cost of a move that cannot be made from a grip. It is small enough to add up without overflow.
const NEVER: Cost = 1000;

const WRIST_TURN: Cost = 9;
const WRIST_HALF_TURN: Cost = 16;
/// Most cubers' left wrist is a little slower than their right.
const LEFT_WRIST: Cost = 1;
const WIDE_WRIST_TURN: Cost = 2;
/// For turning the wrist so far that the thumb is on the back.
const OVERTURNED_WRIST: Cost = 6;
const REGRIP: Cost = 20;
const CHANGE_OF_HANDS: Cost = 10;
/// For a hand that lets go, or takes hold, away from the home grip while the other hand is busy.
const HIDDEN_REGRIP: Cost = 10;
/// The costs of y, x and z. The hands go on holding the cube during x, but they have to let go for the other two.
const ROTATIONS: [Cost; 3] = [30, 20, 35];
const HALF_ROTATION: Cost = 12;
/// The index finger makes both U and F, and has to travel between them.
const SAME_FINGER: Cost = 3;
/// U and D are made by different fingers, almost at once.
const OVERLAP: Cost = 4;

/// How far the turning hand's wrist is from home, in quarter turns: 1 after `R`, with the thumb on top, and -1 after `R'`.
type Wrist = i8;
const MAX_WRIST: Wrist = 2;
const WRISTS: usize = 2 * MAX_WRIST as usize + 1;
const GRIPS: usize = 2 * WRISTS;

/// Which hand turns its wrist, and where that wrist is. The other hand holds the cube in the home grip.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Grip {
    hand: Hand,
    wrist: Wrist,
}

impl Grip {
    fn at(index: usize) -> Grip {
        let hand = if index < WRISTS { Hand::Right } else { Hand::Left };
        Grip { hand, wrist: (index % WRISTS) as Wrist - MAX_WRIST }
    }

    fn regrip_cost(self, to: Grip) -> Cost {
        let hidden = |grip: Grip| HIDDEN_REGRIP * Cost::from(grip.wrist.unsigned_abs());
        match (self.hand == to.hand, self.wrist == to.wrist) {
            (true, true) => 0,
            (true, false) => REGRIP,
            (false, _) => CHANGE_OF_HANDS + hidden(self) + hidden(to),
        }
    }

    /// The cost of making the move from this grip, so that the hands end in the grip `end`.
    fn move_cost(self, turn: Move, end: Grip) -> Cost {
        let own = if self.hand == Hand::Right { turn } else { mirrored(turn) };
        match Motion::of(own) {
            Motion::Rotation(axis) if end.wrist == 0 || axis == R && end.wrist.abs() == 1 => {
                ROTATIONS[axis.index()] + HALF_ROTATION * Cost::from(own.amount == Amount::Half)
            }
            Motion::Outer(R, width) if end.hand == self.hand => {
                let cost = match (own.amount, end.wrist - self.wrist) {
                    (Amount::Clockwise, 1) | (Amount::Anticlockwise, -1) => WRIST_TURN,
                    (Amount::Half, 2 | -2) => WRIST_HALF_TURN,
                    _ => NEVER,
                };
                cost + WIDE_WRIST_TURN * Cost::from(width == Width::Wide)
                    + LEFT_WRIST * Cost::from(self.hand == Hand::Left)
                    + OVERTURNED_WRIST * Cost::from(end.wrist.abs() == MAX_WRIST)
            }
            _ if end == self => flick_cost(own, self.wrist).min(flick_cost(mirrored(own), 0)),
            _ => NEVER,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Width {
    Single,
    Wide,
}

/// What a move asks of the hands. A slice and a rotation go by the face whose direction they follow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Outer(Face, Width),
    Slice(Face),
    Rotation(Face),
}

impl Motion {
    fn of(turn: Move) -> Motion {
        let depths = turn.depths(Size::THREE);
        match (depths.start, depths.end) {
            (0, 1) => Motion::Outer(turn.face, Width::Single),
            (0, 2) => Motion::Outer(turn.face, Width::Wide),
            (1, 2) => Motion::Slice(turn.face),
            (1, _) => Motion::Outer(turn.face.opposite(), Width::Wide),
            (2, _) => Motion::Outer(turn.face.opposite(), Width::Single),
            _ => Motion::Rotation(turn.face.axis()),
        }
    }
}

/// The cost of a move by a finger of the right hand. The left hand's costs are those of the mirrored move.
fn flick_cost(turn: Move, wrist: Wrist) -> Cost {
    use Amount::{Anticlockwise, Clockwise, Half};
    let (face, extra) = match Motion::of(turn) {
        Motion::Outer(R | L, _) | Motion::Rotation(_) => return NEVER,
        Motion::Outer(face, Width::Single) => (face, 0),
        Motion::Outer(face @ (U | F), Width::Wide) => (face, 3),
        Motion::Outer(face, Width::Wide) => (face, 7),
        Motion::Slice(face @ (R | L)) => (face, 0),
        Motion::Slice(face) => (face, 5),
    };
    // `3R` turns the left face, and its amount is seen from the right.
    let amount = if face == turn.face { turn.amount } else { turn.amount.inverse() };
    // With the thumb on the bottom, on the front and on the top.
    let by_wrist = match (face, amount) {
        (U, Clockwise) => [12, 10, 10],
        (U, Anticlockwise) => [NEVER, 13, NEVER],
        (U, Half) => [NEVER, 16, 16],
        (F, Clockwise) => [14, 18, 20],
        (F, Anticlockwise) => [17, 18, NEVER],
        (F, Half) => [25, 32, NEVER],
        (D, Clockwise) => [NEVER, 17, NEVER],
        (D, Anticlockwise) => [13; 3],
        (D, Half) => [20; 3],
        (B, Clockwise) => [29, 40, NEVER],
        (B, Anticlockwise) => [NEVER, 40, 29],
        (B, Half) => [40, 50, 40],
        // The M slice is flicked up from behind, and pushed down from the front.
        (L, Anticlockwise) | (R, Clockwise) => [12; 3],
        (L, Clockwise) | (R, Anticlockwise) => [16; 3],
        (L | R, Half) => [17; 3],
    };
    let index = usize::try_from(wrist + 1).ok();
    index.and_then(|index| by_wrist.get(index)).map_or(NEVER, |cost| cost + extra)
}

/// Adjusts the cost of a move for the one that comes before it.
pub fn after_previous(cost: Cost, previous: Move, turn: Move) -> Cost {
    match (Motion::of(previous), Motion::of(turn)) {
        (Motion::Outer(U, _), Motion::Outer(F, _)) | (Motion::Outer(F, _), Motion::Outer(U, _)) => {
            cost + SAME_FINGER
        }
        (Motion::Outer(U, _), Motion::Outer(D, _)) | (Motion::Outer(D, _), Motion::Outer(U, _)) => {
            cost - OVERLAP
        }
        _ => cost,
    }
}

/// One move's cost from each grip to each grip, including any regrip before it.
pub struct MoveCosts([[Cost; GRIPS]; GRIPS]);

impl MoveCosts {
    fn new(turn: Move) -> MoveCosts {
        let grips: [Grip; GRIPS] = std::array::from_fn(Grip::at);
        let direct = grips.map(|from| grips.map(|end| from.move_cost(turn, end)));
        let is_rotation = matches!(Motion::of(turn), Motion::Rotation(_));
        MoveCosts(grips.map(|from| {
            std::array::from_fn(|end| {
                let regrip =
                    |via: usize| if is_rotation { 0 } else { from.regrip_cost(grips[via]) };
                (0..GRIPS).map(|via| regrip(via) + direct[via][end]).fold(NEVER, Cost::min)
            })
        }))
    }

    /// The same costs for a search that goes from the end of an algorithm to its start.
    pub fn reversed(&self) -> MoveCosts {
        MoveCosts(std::array::from_fn(|end| std::array::from_fn(|from| self.0[from][end])))
    }
}

/// How much more it costs to be in each grip than in the cheapest, after some moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GripCosts([Cost; GRIPS]);

impl GripCosts {
    /// An algorithm may end in any grip.
    pub const END: GripCosts = GripCosts([0; GRIPS]);

    /// The hands can leave the home grip while the eyes recognise the case, so that costs less than a regrip.
    pub fn start() -> GripCosts {
        GripCosts(std::array::from_fn(|grip| {
            HIDDEN_REGRIP * Cost::from(Grip::at(grip).wrist.unsigned_abs())
        }))
    }

    /// Returns the grips' costs after one more move, and how much the cheapest has gone up.
    pub fn after(&self, turn: &MoveCosts) -> (GripCosts, Cost) {
        let totals: [Cost; GRIPS] = std::array::from_fn(|end| {
            (0..GRIPS).map(|from| self.0[from] + turn.0[from][end]).fold(NEVER, Cost::min)
        });
        let least = totals.into_iter().fold(NEVER, Cost::min);
        (GripCosts(totals.map(|total| total - least)), least)
    }

    /// Keeps only the cheapest few grips, with rounded costs, and prices the others as regrips from those. That leaves few
    /// enough different values for a search to list them all.
    pub fn rounded(&self) -> GripCosts {
        const KEPT_GRIPS: usize = 3;
        const ROUNDING: Cost = 10;
        let mut rounded = [NEVER; GRIPS];
        for _ in 0..KEPT_GRIPS {
            let cost = |grip: usize| (self.0[grip] + ROUNDING / 2) / ROUNDING * ROUNDING;
            let useful = (0..GRIPS).filter(|&grip| cost(grip) + ROUNDING / 2 < rounded[grip]);
            let Some(kept) = useful.min_by_key(|&grip| self.0[grip]) else { break };
            for (grip, least) in rounded.iter_mut().enumerate() {
                *least = (cost(kept) + Grip::at(kept).regrip_cost(Grip::at(grip))).min(*least);
            }
        }
        GripCosts(rounded)
    }
}

impl Effort {
    pub fn of(moves: &[Move]) -> Effort {
        let (mut grips, mut total) = (GripCosts::start(), 0);
        for (index, &turn) in moves.iter().enumerate() {
            let cost;
            (grips, cost) = grips.after(move_costs(turn));
            total += moves[..index].last().map_or(cost, |&last| after_previous(cost, last, turn));
        }
        Effort(total)
    }

    /// The effort without the turns of the top layer at either end, which depend on the angle and not on the algorithm.
    /// Nor does a last rotation count, which lists add only to end in the hold that they began in.
    pub fn of_algorithm(moves: &[Move]) -> Effort {
        let turned = moves
            .iter()
            .rposition(|turn| !turn.is_rotation(Size::THREE))
            .map_or(0, |last| last + 1);
        Effort::of(without_aufs(&moves[..turned]))
    }
}

pub fn is_auf(turn: Move) -> bool {
    Motion::of(turn) == Motion::Outer(U, Width::Single)
}

pub fn without_aufs(moves: &[Move]) -> &[Move] {
    let start = moves.iter().position(|&turn| !is_auf(turn)).unwrap_or(moves.len());
    let end = moves.iter().rposition(|&turn| !is_auf(turn)).map_or(start, |last| last + 1);
    &moves[start..end]
}

/// Returns a move's costs from a cache, since working them out takes far longer than using them.
pub fn move_costs(turn: Move) -> &'static MoveCosts {
    static COSTS: [OnceLock<Box<MoveCosts>>; 6 * 4 * 4 * 4] = [const { OnceLock::new() }; _];
    let depths = turn.depths(Size::THREE);
    let digits = [depths.start, depths.end, turn.amount as u8];
    let index = digits.into_iter().fold(turn.face.index(), |index, n| 4 * index + usize::from(n));
    COSTS[index].get_or_init(|| Box::new(MoveCosts::new(turn)))
}

impl Add for Effort {
    type Output = Effort;

    fn add(self, other: Effort) -> Effort {
        Effort(self.0 + other.0)
    }
}

impl Sub for Effort {
    type Output = Effort;

    /// Saturates at zero.
    fn sub(self, other: Effort) -> Effort {
        Effort(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::cases::Case;
    use crate::method::cube3::parse_moves;

    fn effort(text: &str) -> Effort {
        Effort::of(&parse_moves(text))
    }

    #[test]
    fn what_cubers_know_to_be_faster_scores_lower() {
        for (easier, harder) in [
            ("R U R' U R U2 R'", "B U B' U B U2 B'"),
            ("R U R'", "y R U R'"),
            ("y R U R'", "B U' B' U2 B"),
            // Turning the wrist the same way four times needs a regrip.
            ("R U R' U R U R'", "R U R U R U R"),
            ("R U R' U' R U R'", "R U L' U' R U L'"),
            ("M' U M'", "M U M"),
            ("R U R' U' R' F R2 U' R' U' R U R' F'", "R2 U R2 U' B2 D L2 D' B2"),
        ] {
            assert!(effort(easier) < effort(harder), "{easier} against {harder}");
        }
    }

    /// The figures are trangium's Movecount Coefficient, which was fitted by other means.
    #[test]
    fn smooth_algorithms_score_about_as_in_another_model() {
        for (moves, theirs) in [
            ("R U R' U'", 44),
            ("R U R' U R U2 R'", 76),
            ("B U B' U B U2 B'", 173),
            ("y R U R'", 61),
            ("R U R' U' R' F R2 U' R' U' R U R' F'", 144),
        ] {
            assert!(effort(moves).0.abs_diff(theirs) * 5 <= theirs, "{moves}: {}", effort(moves));
        }
    }

    #[test]
    fn the_usual_last_layer_algorithms_beat_the_shortest_in_nine_cases_of_ten() {
        let rows = include_str!("../../tests/cases/shortest-last-layer.tsv").lines().skip(1);
        let efforts = rows.filter_map(|row| {
            let (name, shortest) = row.split_once('\t').unwrap();
            let usual = without_aufs(Case::from_name(name, &[]).unwrap().standard_algorithm());
            let shortest = parse_moves(shortest);
            (usual != without_aufs(&shortest))
                .then(|| (Effort::of_algorithm(usual), Effort::of_algorithm(&shortest)))
        });
        let wins: Vec<bool> = efforts.map(|(usual, shortest)| usual < shortest).collect();
        assert!(wins.len() > 60 && 10 * wins.iter().filter(|&&win| win).count() >= 9 * wins.len());
    }

    #[test]
    fn every_way_to_write_a_move_has_a_cost() {
        for text in ["2R", "3R", "2-3Rw", "3Rw", "Bw2", "E", "S'", "m", "3U'", "z2"] {
            assert!((1..100).contains(&effort(text).0), "{text}: {}", effort(text));
        }
    }
}
