//! Solves a Square-1 whose layers are square, and keeps them so.
//!
//! Each layer is seen as if it were turned to start with a corner: four corners, each followed by an edge.

use std::sync::LazyLock;

use super::shapes::Slashes;
use crate::puzzle::Steps;
use crate::puzzle::square1::{Piece, Slots, Square1, Turn};

/// A layer's four corners or four edges in order, four bits each. The bottom's own are 4 to 7.
type Ring = u16;
/// Of the top and of the bottom.
type Rings = [Ring; 2];
type Quarters = u8;

const SOLVED: Rings = [0x3210, 0x7654];
const SLOTS_A_QUARTER: Steps = 3;
/// The ways to choose the top's four pieces out of eight, and to order four pieces in a circle.
const CHOICES: usize = 70;
const CIRCLES: usize = 6;
/// Further entries would take longer to fill than they save.
const DEEPEST: Slashes = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squares {
    corners: Rings,
    edges: Rings,
    has_square_middle: bool,
}

/// A slash keeps the layers square only if both start with the same kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    Corner = 0,
    /// One slot further on.
    Edge = 1,
}

/// A twist and a slash.
type Step = ([Quarters; 2], Start);

fn twists() -> impl Iterator<Item = [Quarters; 2]> {
    (0..16).map(|both| [both / 4, both % 4])
}

fn turned(rings: Rings, quarters: [Quarters; 2]) -> Rings {
    [0, 1].map(|layer| rings[layer].rotate_left(4 * u32::from(quarters[layer])))
}

fn slashed([top, bottom]: Rings) -> Rings {
    [top & 0x00FF | bottom << 8, bottom & 0xFF00 | top >> 8]
}

impl Squares {
    fn of(square: &Square1) -> Squares {
        let ring = |slots: &Slots, within_quarter: usize| {
            let first = start_of(slots) as usize + within_quarter;
            let piece = |quarter: usize| slots[(first + 3 * quarter) % slots.len()];
            (0..4).map(piece).rev().fold(0, |ring, Piece(piece)| ring << 4 | Ring::from(piece / 2))
        };
        Squares {
            corners: square.layers.each_ref().map(|slots| ring(slots, 0)),
            edges: square.layers.each_ref().map(|slots| ring(slots, 2)),
            has_square_middle: square.has_square_middle(),
        }
    }

    #[inline]
    fn after(self, (quarters, start): Step) -> Squares {
        let edges = turned(self.edges, quarters);
        Squares {
            corners: slashed(turned(self.corners, quarters)),
            edges: match start {
                Start::Corner => slashed(edges),
                Start::Edge => turned(slashed(turned(edges, [1, 1])), [3, 3]),
            },
            has_square_middle: !self.has_square_middle,
        }
    }

    /// As seen from one piece further on, with the edges in the corners' part. It is equally far from solved.
    fn with_roles_swapped(self) -> Squares {
        Squares { corners: self.edges, edges: turned(self.corners, [3, 3]), ..self }
    }

    fn last_twist(self) -> Option<[Quarters; 2]> {
        twists().find(|&twist| {
            [self.corners, self.edges].map(|rings| turned(rings, twist)) == [SOLVED; 2]
        })
    }
}

fn start_of(slots: &Slots) -> Start {
    if slots[0].is_corner() { Start::Corner } else { Start::Edge }
}

/// What a ring is, whichever way it is turned.
#[derive(Clone, Copy, Default)]
struct Class {
    choice: u8,
    circle: u8,
    /// They bring its lowest piece to the front.
    quarters: Quarters,
}

/// Distances that go by the corners' order, each edge's layer and the middle. Twists cost nothing.
struct Table {
    classes: Vec<Class>,
    /// For each byte that has four bits set, its number.
    choices: [u8; 256],
    distances: Vec<Slashes>,
}

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

impl Table {
    fn new() -> Table {
        let mut choices = [0; 256];
        for (number, byte) in (0..).zip((0..=u8::MAX).filter(|byte| byte.count_ones() == 4)) {
            choices[usize::from(byte)] = number;
        }
        let class = |ring: Ring| {
            let mut pieces = [0, 4, 8, 12].map(|shift| ring >> shift & 7);
            let choice = choices[pieces.iter().fold(0, |set, piece| set | 1 << piece)];
            let lowest = (0..4).min_by_key(|&place| pieces[place]).unwrap_or_default();
            pieces.rotate_left(lowest);
            let [_, first, second, third] = pieces;
            let circle =
                2 * (u8::from(first > second) + u8::from(first > third)) + u8::from(second > third);
            Class { choice, circle, quarters: (4 - lowest as Quarters) % 4 }
        };
        let distances = vec![DEEPEST + 1; CHOICES * CIRCLES * CIRCLES * CHOICES * 2];
        let mut table = Table { classes: (0..=0x7777).map(class).collect(), choices, distances };
        table.fill();
        table
    }

    fn fill(&mut self) {
        let solved = Squares { corners: SOLVED, edges: SOLVED, has_square_middle: true };
        let address = self.address(solved);
        self.distances[address] = 0;
        let mut level = vec![solved];
        for distance in 1..=DEEPEST {
            for squares in std::mem::take(&mut level) {
                for twist in twists() {
                    for start in [Start::Corner, Start::Edge] {
                        let next = squares.after((twist, start));
                        let address = self.address(next);
                        if self.distances[address] > distance {
                            self.distances[address] = distance;
                            level.push(next);
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn address(&self, squares: Squares) -> usize {
        let [top, bottom] = squares.corners.map(|ring| self.classes[usize::from(ring)]);
        // The product gathers the bit that marks a piece of the bottom, from each of the four.
        let bottoms = |ring: Ring| usize::from((ring >> 2 & 0x1111).wrapping_mul(0x1248) >> 12);
        let [upper, lower] = turned(squares.edges, [top.quarters, bottom.quarters]).map(bottoms);
        let corners = (usize::from(top.choice) * CIRCLES + usize::from(top.circle)) * CIRCLES
            + usize::from(bottom.circle);
        (corners * CHOICES + usize::from(self.choices[upper << 4 | lower])) * 2
            + usize::from(squares.has_square_middle)
    }

    #[inline]
    fn allows(&self, squares: Squares, slashes: Slashes) -> bool {
        let is_near = |squares| self.distances[self.address(squares)] <= slashes;
        is_near(squares) && is_near(squares.with_roles_swapped())
    }

    /// The steps, last first, and the twist that ends them.
    fn search(
        &self,
        squares: Squares,
        togo: Slashes,
        last: Option<Start>,
    ) -> Option<(Vec<Step>, [Quarters; 2])> {
        if togo == 0 {
            return Some((Vec::new(), squares.last_twist()?));
        }
        for twist in twists().filter(|[top, _]| togo == 1 || *top < 2) {
            for start in [Start::Corner, Start::Edge] {
                let undoes = last == Some(start) && twist == [0, 0];
                let next = squares.after((twist, start));
                if !undoes
                    && self.allows(next, togo - 1)
                    && let Some((mut steps, end)) = self.search(next, togo - 1, Some(start))
                {
                    steps.push((twist, start));
                    return Some((steps, end));
                }
            }
        }
        None
    }
}

/// The solution with the fewest slashes, if there is one with at most `most`.
pub fn solve(square: &Square1, most: Slashes) -> Option<Vec<Turn>> {
    let table = &*TABLE;
    let squares = Squares::of(square);
    let lengths = (Slashes::from(!squares.has_square_middle)..=most).step_by(2);
    let (backwards, end) = lengths
        .filter(|&length| table.allows(squares, length))
        .find_map(|length| table.search(squares, length, None))?;

    let mut starts = square.layers.each_ref().map(start_of);
    let mut twist_to = |quarters: [Quarters; 2], wanted: [Start; 2]| {
        let before = std::mem::replace(&mut starts, wanted);
        Turn::of_layers([0, 1].map(|layer| {
            SLOTS_A_QUARTER * Steps::from(quarters[layer]) + wanted[layer] as Steps
                - before[layer] as Steps
        }))
    };
    let mut turns = Vec::new();
    for (quarters, start) in backwards.into_iter().rev() {
        turns.extend(twist_to(quarters, [start; 2]));
        turns.push(Turn::Slash);
    }
    turns.extend(twist_to(end, Square1::SOLVED.layers.each_ref().map(start_of)));
    Some(turns)
}
