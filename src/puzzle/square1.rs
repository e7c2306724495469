//! The Square-1: two layers of twelve slots, a middle of two halves, and a cut through all three.

use std::fmt;

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat};

use super::{Steps, shortest_way};
use crate::cube::Face;
use crate::cube::notation::lexemes::{
    Input, Parsed, Suffix, character, checked, letter, line_end, number, prime, spaces, suffix,
    symbol,
};
use crate::cube::notation::{Fault, Word};

/// In a layer. Each is 30°.
pub const SLOTS: usize = 12;
pub const HALF: usize = SLOTS / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Top,
    Bottom,
}

/// Numbered round the solved top and then the bottom, each corner before the edge that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(pub u8);

/// Clockwise from the front end of the cut, as the layer is seen from outside. A corner fills two.
pub type Slots = [Piece; SLOTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// That of the slash.
    X,
    Y,
    Z,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The top and the bottom, each from -5 to 6 slots.
    Layers([i8; 2]),
    Slash,
    /// By 180°.
    Whole(Axis),
}

/// A half of the middle layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Half {
    pub began_left: bool,
    pub is_upside_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square1 {
    pub layers: [Slots; 2],
    /// Left and right.
    pub middle: [Half; 2],
}

impl Layer {
    pub const BOTH: [Layer; 2] = [Layer::Top, Layer::Bottom];
}

impl Piece {
    pub const COUNT: u8 = 16;
    const IN_A_LAYER: u8 = Piece::COUNT / 2;

    pub const fn is_corner(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub fn home(self) -> Layer {
        Layer::BOTH[usize::from(self.0 / Piece::IN_A_LAYER)]
    }

    /// The piece that comes after it in its solved layer.
    pub fn next(self) -> Piece {
        Piece(self.0 / Piece::IN_A_LAYER * Piece::IN_A_LAYER + (self.0 + 1) % Piece::IN_A_LAYER)
    }

    /// The faces of its side stickers, clockwise. An edge has the same one twice.
    pub fn sides(self) -> [Face; 2] {
        let round = match self.home() {
            Layer::Top => [Face::F, Face::L, Face::B, Face::R],
            Layer::Bottom => [Face::F, Face::R, Face::B, Face::L],
        };
        let place = usize::from(self.0 % Piece::IN_A_LAYER);
        [place.div_ceil(2), place / 2 + 1].map(|side| round[side % round.len()])
    }

    pub fn letter(self) -> char {
        b"A1B2C3D4E6F7G8H5"[usize::from(self.0)].into()
    }
}

impl Turn {
    /// `None` if neither turns.
    pub fn of_layers(amounts: [Steps; 2]) -> Option<Turn> {
        let amounts = amounts.map(|slots| shortest_way(slots, SLOTS as Steps));
        (amounts != [0, 0]).then_some(Turn::Layers(amounts))
    }

    pub fn all_of_layers() -> impl Iterator<Item = Turn> {
        let amounts = || 0..SLOTS as Steps;
        amounts()
            .flat_map(move |top| amounts().filter_map(move |bottom| Turn::of_layers([top, bottom])))
    }

    pub fn times(self, times: Steps) -> Option<Turn> {
        match self {
            Turn::Layers(amounts) => {
                Turn::of_layers(amounts.map(|slots| times * Steps::from(slots)))
            }
            Turn::Slash | Turn::Whole(_) => (times % 2 != 0).then_some(self),
        }
    }

    /// A turn of both layers is its own step.
    pub fn in_steps(self) -> (Turn, Steps) {
        match self {
            Turn::Layers([top, 0]) => (Turn::Layers([1, 0]), top.into()),
            Turn::Layers([0, bottom]) => (Turn::Layers([0, 1]), bottom.into()),
            Turn::Layers(_) | Turn::Slash | Turn::Whole(_) => (self, 1),
        }
    }
}

/// Whether a corner lies across the cut.
pub fn is_blocking(slots: &Slots) -> bool {
    slots[0] == slots[SLOTS - 1] || slots[HALF] == slots[HALF - 1]
}

const fn slots(pieces: [u8; SLOTS]) -> Slots {
    let mut slots = [Piece(0); SLOTS];
    let mut slot = 0;
    while slot < SLOTS {
        slots[slot] = Piece(pieces[slot]);
        slot += 1;
    }
    slots
}

impl Square1 {
    pub const SOLVED: Square1 = Square1 {
        layers: [
            slots([0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7]),
            slots([15, 8, 8, 9, 10, 10, 11, 12, 12, 13, 14, 14]),
        ],
        middle: [
            Half { began_left: true, is_upside_down: false },
            Half { began_left: false, is_upside_down: false },
        ],
    };

    pub fn has_square_middle(&self) -> bool {
        self.middle[0].is_upside_down == self.middle[1].is_upside_down
    }

    /// The rotation that brings the half of the middle which no move turns back to where it began.
    pub fn way_upright(&self) -> Option<Turn> {
        let Half { began_left, is_upside_down } = self.middle[0];
        match (began_left, self.middle[usize::from(!began_left)].is_upside_down) {
            (true, _) => is_upside_down.then_some(Turn::Whole(Axis::X)),
            (false, false) => Some(Turn::Whole(Axis::Y)),
            (false, true) => Some(Turn::Whole(Axis::Z)),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.after(self.way_upright()) == Square1::SOLVED
    }

    pub fn layer_in_the_way(&self, turn: Turn) -> Option<Layer> {
        let mut blocking =
            Layer::BOTH.into_iter().filter(|&it| is_blocking(&self.layers[it as usize]));
        if turn == Turn::Slash { blocking.next() } else { None }
    }

    pub fn after(mut self, turns: impl IntoIterator<Item = Turn>) -> Square1 {
        for turn in turns {
            self.apply(turn);
        }
        self
    }

    /// A slash that is blocked changes nothing.
    pub fn apply(&mut self, turn: Turn) {
        match turn {
            Turn::Layers(amounts) => {
                for (slots, amount) in self.layers.iter_mut().zip(amounts) {
                    slots.rotate_right(amount.rem_euclid(SLOTS as i8) as usize);
                }
            }
            Turn::Slash if self.layer_in_the_way(turn).is_some() => {}
            Turn::Slash => {
                let [top, bottom] = &mut self.layers;
                top[HALF..].swap_with_slice(&mut bottom[..HALF]);
                self.middle[1].is_upside_down ^= true;
            }
            Turn::Whole(Axis::Y) => {
                self.apply(Turn::Layers([HALF as i8; 2]));
                self.middle.reverse();
            }
            Turn::Whole(Axis::Z) => {
                self.layers.reverse();
                self.middle.reverse();
                for half in &mut self.middle {
                    half.is_upside_down ^= true;
                }
            }
            Turn::Whole(Axis::X) => *self = self.after([Axis::Y, Axis::Z].map(Turn::Whole)),
        }
    }
}

/// `(1,0)`, also as `(1, 0)` or `1,0`; `/`; `x2`, `y2` or `z2`.
pub(super) fn word(input: &mut Input) -> Parsed<Word<Turn>> {
    let bracketed =
        (delimited((symbol('('), spaces), pair, (spaces, symbol(')'))), touching_suffix);
    let layers = alt((bracketed, pair.map(|amounts| (amounts, Suffix::ONCE))));
    let axis =
        alt((letter('x').value(Axis::X), letter('y').value(Axis::Y), letter('z').value(Axis::Z)));
    let half_turn = |(axis, suffix): (Axis, Suffix)| {
        if suffix.times == 2 { Ok(Some(Turn::Whole(axis))) } else { Err(Fault::NotAHalfTurn) }
    };
    alt((
        layers.map(|([top, bottom], suffix)| {
            let times = suffix.signed_times()?;
            Ok(Turn::of_layers([top?, bottom?]).and_then(|turn| turn.times(times)))
        }),
        (symbol('/'), opt(prime)).value(Ok(Some(Turn::Slash))),
        (axis, suffix).map(half_turn),
        remark.value(Ok(None)),
        (amount, opt(symbol(','))).value(Err(Fault::HalfAPair)),
    ))
    .parse_next(input)
}

/// Solvers name a step after a dash, as in `/ - cube shape`. Moves after a dash would be lost, so they are no remark.
fn remark(input: &mut Input) -> Parsed<()> {
    let moves = alt((symbol('/').void(), (opt(symbol('(')), spaces, pair).void()));
    let words = repeat(0.., preceded(not(line_end), character)).map(|(): ()| ());
    (alt((symbol('-'), symbol('—'))), symbol(' '), spaces, not(moves), words)
        .void()
        .parse_next(input)
}

/// A number that starts a pair is no repeat.
fn touching_suffix(input: &mut Input) -> Parsed<Suffix> {
    let written = opt(preceded(not(pair), suffix)).parse_next(input)?;
    Ok(written.unwrap_or(Suffix::ONCE))
}

fn pair(input: &mut Input) -> Parsed<[Result<Steps, Fault>; 2]> {
    let (top, _, bottom) = (amount, (spaces, symbol(','), spaces), amount).parse_next(input)?;
    Ok([top, bottom])
}

fn amount(input: &mut Input) -> Parsed<Result<Steps, Fault>> {
    let (sign, slots) = (opt(alt((symbol('-'), symbol('+')))), number).parse_next(input)?;
    let sign = if sign == Some('-') { -1 } else { 1 };
    Ok(checked(slots).map(|slots| sign * Steps::from(slots)))
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Turn::Layers([top, bottom]) => write!(f, "({top},{bottom})"),
            Turn::Slash => f.write_str("/"),
            Turn::Whole(Axis::X) => f.write_str("x2"),
            Turn::Whole(Axis::Y) => f.write_str("y2"),
            Turn::Whole(Axis::Z) => f.write_str("z2"),
        }
    }
}

impl fmt::Display for Square1 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [top, bottom] = self.layers.map(|slots| String::from_iter(slots.map(Piece::letter)));
        write!(f, "{top} {bottom} {}", if self.has_square_middle() { '=' } else { 'x' })
    }
}
