//! The Square-1: two layers of twelve slots, and a middle layer of two halves. The slash cuts through all three.

use std::fmt;

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat};

use super::{Steps, normalise_steps};
use crate::cube::Face;
use crate::cube::notation::lexemes::{
    Input, Parsed, Suffix, character, letter, line_end, number, prime, spaces, suffix, symbol,
    to_u32,
};
use crate::cube::notation::{ErrorKind, ParsedMove};

/// The number of 30° slots in a layer.
pub const SLOTS: usize = 12;
pub const HALF: usize = SLOTS / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Top,
    Bottom,
}

/// A piece, numbered clockwise round the solved top (0 to 7) and then the bottom (8 to 15). Corners are even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(pub u8);

/// A layer's pieces, clockwise from the front end of the cut as seen from outside. A corner fills two slots.
pub type Slots = [Piece; SLOTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Axis {
    /// The axis of the slash.
    X,
    Y,
    Z,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Turns the top and the bottom layer, each by -5 to 6 slots.
    Layers([i8; 2]),
    Slash,
    /// Rotates the whole puzzle by 180°.
    Rotation(Axis),
}

/// A half of the middle layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MiddleHalf {
    pub began_left: bool,
    pub is_upside_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square1 {
    pub layers: [Slots; 2],
    /// The left half, then the right half.
    pub middle: [MiddleHalf; 2],
}

impl Layer {
    pub const BOTH: [Layer; 2] = [Layer::Top, Layer::Bottom];
}

impl Piece {
    pub const COUNT: u8 = 16;
    const PER_LAYER: u8 = Piece::COUNT / 2;

    pub const fn is_corner(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub fn home(self) -> Layer {
        Layer::BOTH[usize::from(self.0 / Piece::PER_LAYER)]
    }

    /// Returns the next piece clockwise in the solved layer.
    pub fn next(self) -> Piece {
        Piece(self.0 / Piece::PER_LAYER * Piece::PER_LAYER + (self.0 + 1) % Piece::PER_LAYER)
    }

    /// Returns the faces of the piece's side stickers, clockwise. For an edge, both are the same.
    pub fn sides(self) -> [Face; 2] {
        let faces = match self.home() {
            Layer::Top => [Face::F, Face::L, Face::B, Face::R],
            Layer::Bottom => [Face::F, Face::R, Face::B, Face::L],
        };
        let index = usize::from(self.0 % Piece::PER_LAYER);
        [index.div_ceil(2), index / 2 + 1].map(|side| faces[side % faces.len()])
    }

    pub fn letter(self) -> char {
        b"A1B2C3D4E6F7G8H5"[usize::from(self.0)].into()
    }
}

impl Turn {
    /// Returns the move `(top,bottom)`, or `None` if neither layer turns.
    pub fn from_amounts(amounts: [Steps; 2]) -> Option<Turn> {
        let amounts = amounts.map(|slots| normalise_steps(slots, SLOTS as Steps));
        (amounts != [0, 0]).then_some(Turn::Layers(amounts))
    }

    pub fn all_layer_turns() -> impl Iterator<Item = Turn> {
        let all = (0..SLOTS * SLOTS).map(|i| [i / SLOTS, i % SLOTS].map(|slots| slots as Steps));
        all.filter_map(Turn::from_amounts)
    }

    pub fn times(self, times: Steps) -> Option<Turn> {
        match self {
            Turn::Layers(amounts) => {
                Turn::from_amounts(amounts.map(|slots| times * Steps::from(slots)))
            }
            Turn::Slash | Turn::Rotation(_) => (times % 2 != 0).then_some(self),
        }
    }

    /// Splits the move into a step and a count. A move of both layers counts as a single step.
    pub fn to_steps(self) -> (Turn, Steps) {
        match self {
            Turn::Layers([top, 0]) => (Turn::Layers([1, 0]), top.into()),
            Turn::Layers([0, bottom]) => (Turn::Layers([0, 1]), bottom.into()),
            Turn::Layers(_) | Turn::Slash | Turn::Rotation(_) => (self, 1),
        }
    }
}

/// Tests whether a corner lies across the cut, and so blocks the slash.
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
            MiddleHalf { began_left: true, is_upside_down: false },
            MiddleHalf { began_left: false, is_upside_down: false },
        ],
    };

    pub fn has_square_middle(&self) -> bool {
        self.middle[0].is_upside_down == self.middle[1].is_upside_down
    }

    /// Returns the rotation, if one is needed, that puts the fixed half of the middle layer back on the left, upright.
    pub fn upright_rotation(&self) -> Option<Turn> {
        let began_left = self.middle[0].began_left;
        match (began_left, self.middle[usize::from(!began_left)].is_upside_down) {
            (true, false) => None,
            (true, true) => Some(Turn::Rotation(Axis::X)),
            (false, false) => Some(Turn::Rotation(Axis::Y)),
            (false, true) => Some(Turn::Rotation(Axis::Z)),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.after(self.upright_rotation()) == Square1::SOLVED
    }

    pub fn blocking_layer(&self, turn: Turn) -> Option<Layer> {
        let blocks = |&layer: &Layer| is_blocking(&self.layers[layer as usize]);
        if turn == Turn::Slash { Layer::BOTH.into_iter().find(blocks) } else { None }
    }

    pub fn after(mut self, turns: impl IntoIterator<Item = Turn>) -> Square1 {
        for turn in turns {
            self.apply(turn);
        }
        self
    }

    /// Applies a move. A blocked slash changes nothing.
    pub fn apply(&mut self, turn: Turn) {
        match turn {
            Turn::Layers(amounts) => {
                for (slots, amount) in self.layers.iter_mut().zip(amounts) {
                    slots.rotate_right(amount.rem_euclid(SLOTS as i8) as usize);
                }
            }
            Turn::Slash if self.blocking_layer(turn).is_some() => {}
            Turn::Slash => {
                let [top, bottom] = &mut self.layers;
                top[HALF..].swap_with_slice(&mut bottom[..HALF]);
                self.middle[1].is_upside_down ^= true;
            }
            Turn::Rotation(Axis::Y) => {
                self.apply(Turn::Layers([HALF as i8; 2]));
                self.middle.reverse();
            }
            Turn::Rotation(Axis::Z) => {
                self.layers.reverse();
                self.middle.reverse();
                for half in &mut self.middle {
                    half.is_upside_down ^= true;
                }
            }
            Turn::Rotation(Axis::X) => *self = self.after([Axis::Y, Axis::Z].map(Turn::Rotation)),
        }
    }
}

/// Parses one move: `(1,0)`, which may be written `(1, 0)` or `1,0`; `/`; or `x2`, `y2` or `z2`.
pub(super) fn parse_move(input: &mut Input) -> Parsed<ParsedMove<Turn>> {
    let bracketed = (delimited((symbol('('), spaces), pair, (spaces, symbol(')'))), bracket_suffix);
    let layers = alt((bracketed, pair.map(|amounts| (amounts, Suffix::ONCE))));
    let axis =
        alt((letter('x').value(Axis::X), letter('y').value(Axis::Y), letter('z').value(Axis::Z)));
    alt((
        layers.map(|([top, bottom], suffix)| {
            let times = suffix.signed_times()?;
            Ok(Turn::from_amounts([top?, bottom?]).and_then(|turn| turn.times(times)))
        }),
        (symbol('/'), opt(prime)).value(Ok(Some(Turn::Slash))),
        (axis.map(Turn::Rotation), suffix).map(|(turn, suffix)| suffix.half_turn(Some(turn))),
        dash_comment.value(Ok(None)),
        (amount, opt(symbol(','))).value(Err(ErrorKind::IncompletePair)),
    ))
    .parse_next(input)
}

/// Parses a comment after a dash, as in `/ - cube shape`. Fails if moves follow the dash, so that none are lost.
fn dash_comment(input: &mut Input) -> Parsed<()> {
    let moves = alt((symbol('/').void(), (opt(symbol('(')), spaces, pair).void()));
    let rest_of_line = repeat(0.., preceded(not(line_end), character)).map(|(): ()| ());
    let dash = alt((symbol('-'), symbol('—')));
    (dash, symbol(' '), spaces, not(moves), rest_of_line).void().parse_next(input)
}

/// Parses the suffix after a bracket. In `(1,0)3,0` the 3 starts the next move, and is not a repeat count.
fn bracket_suffix(input: &mut Input) -> Parsed<Suffix> {
    opt(preceded(not(pair), suffix)).map(|suffix| suffix.unwrap_or(Suffix::ONCE)).parse_next(input)
}

fn pair(input: &mut Input) -> Parsed<[Result<Steps, ErrorKind>; 2]> {
    let (top, _, bottom) = (amount, (spaces, symbol(','), spaces), amount).parse_next(input)?;
    Ok([top, bottom])
}

fn amount(input: &mut Input) -> Parsed<Result<Steps, ErrorKind>> {
    let (sign, slots) = (opt(alt((symbol('-'), symbol('+')))), number).parse_next(input)?;
    let sign = if sign == Some('-') { -1 } else { 1 };
    Ok(to_u32(slots).map(|slots| sign * Steps::from(slots)))
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Turn::Layers([top, bottom]) => write!(f, "({top},{bottom})"),
            Turn::Slash => f.write_str("/"),
            Turn::Rotation(axis) => write!(f, "{axis}2"),
        }
    }
}

impl fmt::Display for Square1 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [top, bottom] = self.layers.map(|slots| String::from_iter(slots.map(Piece::letter)));
        write!(f, "{top} {bottom} {}", if self.has_square_middle() { '=' } else { 'x' })
    }
}
