//! A puzzle to draw, and how each of its stickers looks. The net and the 3D view both start from this.

use std::cmp::Ordering;

use glam::Vec2;

use super::arrow::Heads;
use super::palette::{Ink, Inks};
use super::scene::{Label, Length, Manner, Point, TileId};
use crate::cube::geometry::frame;
use crate::cube::{Amount, Cube, Face, Layers, Move, Size, Sticker};
use crate::puzzle::carved::Colouring;
use crate::puzzle::clock::{DIALS, Pins};
use crate::puzzle::square1::SLOTS;
use crate::puzzle::{State, Turn};
use crate::settings::Colours;
use crate::settings::palette::{ColourLetter, Paint};

/// A number of a puzzle's smallest turns, and parts of one.
pub type Travel = f32;

/// How a sticker stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// Its colour is not shown.
    Dimmed,
    Outlined,
    /// Where the outlined piece has to go.
    Target,
    /// While a real cube is entered.
    Cursor {
        is_blank: bool,
    },
}

/// How one tile is painted.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ink: Ink,
    pub rim: Option<Paint>,
    pub letter: Option<(char, Manner)>,
}

/// Layers that are not where the stickers say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning<T = Turn> {
    /// One clockwise step of them.
    pub layers: T,
    /// Clockwise, as seen from the move's face.
    pub by: Travel,
}

/// A way to turn the layer that a sticker is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    /// One clockwise step.
    pub turn: Turn,
    /// How far that carries the sticker across the picture.
    pub pull: Vec2,
}

/// What the mouse can do with a tile.
#[derive(Clone, Debug, PartialEq)]
pub enum Handle {
    Grips(Vec<Grip>),
    /// A click makes this move.
    Turn(Turn),
    Pin(Pins),
}

/// The colours that name a piece, in order. On a big cube several pieces share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceColours(Vec<Face>);

#[derive(Clone, Debug)]
pub struct Portrait {
    pub state: State,
    /// For each sticker.
    pub emphasis: Vec<Emphasis>,
    pub turning: Option<Turning>,
    /// The move that has just been made.
    pub last: Option<Turn>,
    /// The move to make.
    pub arrow: Option<Turn>,
    /// Those of a Clock that are up.
    pub pins: Pins,
}

impl Look {
    /// The tile's letter, written on the tile's colour.
    pub fn label(self, at: Point, height: Length, inks: &Inks) -> Option<Label> {
        let (letter, manner) = self.letter?;
        let label = Label::new(letter, at, height, inks.on_colour);
        Some(Label { manner, ground: Some(self.ink.lit), ..label })
    }
}

impl Turning {
    /// A move that the stickers have made, with this share of it still to be seen.
    pub fn short_of(turn: Turn, left: f32) -> Turning {
        let (layers, steps) = turn.in_steps();
        Turning { layers, by: -left * steps as Travel }
    }

    pub(super) fn of_cube(self) -> Option<Turning<Move>> {
        Some(Turning { layers: self.layers.of_cube()?, by: self.by })
    }
}

impl Grip {
    /// The two quarter turns that slide a cube's sticker along its face, each named after the nearer outer face.
    /// `displacement` says how far a clockwise turn about the given face moves the sticker in the scene.
    pub fn for_sticker(
        sticker: Sticker,
        size: Size,
        displacement: impl Fn(Face) -> Vec2,
    ) -> Vec<Grip> {
        let drag_turn = |axis: Face| {
            let [near, far] = [axis, axis.opposite()].map(|face| sticker.depth(size, face));
            let (face, layers) = match near.cmp(&far) {
                Ordering::Less => (axis, Layers::single(near)),
                Ordering::Equal => (axis, Layers::Middle),
                Ordering::Greater => (axis.opposite(), Layers::single(far)),
            };
            // A slice may come back named after the opposite face, and so anticlockwise.
            let amount = Amount::Clockwise;
            let turn = Move { amount, ..Move::unchecked(face, layers, amount) };
            Grip { turn: turn.into(), pull: displacement(turn.face) }
        };
        let axes = [Face::U, Face::R, Face::F].into_iter();
        axes.filter(|axis| *axis != sticker.face(size).axis()).map(drag_turn).collect()
    }
}

impl PieceColours {
    /// From colours' initials, such as `wgr`. `None` if no piece has them.
    pub fn parse(initials: &str, colours: Colours) -> Option<PieceColours> {
        let face_of = |initial: char| {
            let mut letters = colours.letters().into_iter();
            Some(Face::ALL[letters.position(|letter| letter.eq_ignore_ascii_case(&initial))?])
        };
        let mut faces: Vec<Face> = initials.chars().take(4).map(face_of).collect::<Option<_>>()?;
        faces.sort();
        let on_axis = |axis: Face| faces.iter().filter(|face| face.axis() == axis).count();
        let exists = !faces.is_empty() && Face::ALL.into_iter().all(|axis| on_axis(axis) <= 1);
        exists.then_some(PieceColours(faces))
    }

    fn of(sticker: Sticker, cube: &Cube) -> PieceColours {
        let size = cube.size();
        let piece = sticker.centre(size) - frame(sticker.face(size)).normal;
        let sides = Face::ALL.into_iter().filter(|face| sticker.depth(size, *face) == 0);
        let mut faces: Vec<Face> =
            sides.map(|face| cube.sticker(Sticker::at_point(size, face, piece))).collect();
        faces.sort();
        PieceColours(faces)
    }
}

impl Portrait {
    pub fn of(state: impl Into<State>) -> Portrait {
        let state = state.into();
        let tiles = match &state {
            State::Cube(cube) => Sticker::all(cube.size()).count(),
            State::Carved(stickers) => stickers.homes().len(),
            // Each layer's slots and a half of the middle; each side's dials and pins.
            State::Square1(_) => 2 * (SLOTS + 1),
            State::Clock(_) => 2 * (DIALS + Pins::CORNERS.len()),
        };
        let emphasis = vec![Emphasis::Plain; tiles];
        Self { state, emphasis, turning: None, last: None, arrow: None, pins: Pins::default() }
    }

    pub fn emphasised(cube: &Cube, emphasis: impl Fn(Sticker) -> Emphasis) -> Portrait {
        let emphasis = Sticker::all(cube.size()).map(emphasis).collect();
        Portrait { emphasis, ..Portrait::of(cube) }
    }

    /// A sticker whose colour is not shown stays as it is, or the outline would give the colour away.
    pub fn outline(&mut self, piece: &PieceColours) {
        let Some(cube) = self.state.cube() else { return };
        for (sticker, emphasis) in Sticker::all(cube.size()).zip(&mut self.emphasis) {
            if *emphasis == Emphasis::Plain && PieceColours::of(sticker, cube) == *piece {
                *emphasis = Emphasis::Outlined;
            }
        }
    }

    /// A quarter turn of the first and the last layer that the arrow's move takes.
    pub fn arrows_on_cube(&self, size: Size) -> impl Iterator<Item = (Turning<Move>, Heads)> {
        self.arrow.and_then(Turn::of_cube).into_iter().flat_map(move |turn| {
            let mut depths = turn.depths(size);
            [depths.next(), depths.next_back()].into_iter().flatten().map(move |depth| {
                let layers = Move { layers: Layers::single(depth), ..turn };
                let by = turn.amount.quarters().signum() as Travel;
                (Turning { layers, by }, Heads::of(turn.amount.quarters()))
            })
        })
    }

    /// For a puzzle whose stickers each have a place: a cube, or a carved one.
    pub fn look(&self, tile: TileId, inks: &Inks) -> Look {
        let colour = match &self.state {
            State::Cube(cube) => inks.letter(cube.sticker(Sticker(tile as u16))),
            State::Carved(stickers) => {
                let home = usize::from(stickers.homes()[tile]);
                match stickers.puzzle().definition().colouring {
                    Colouring::OfCube => inks.letter(Face::ALL[home]),
                    Colouring::Own(letters) => letters.as_bytes()[home].into(),
                }
            }
            State::Square1(_) | State::Clock(_) => ColourLetter::default(),
        };
        self.look_in(colour, tile, inks)
    }

    fn has_moved(&self, tile: TileId) -> bool {
        match (self.last, self.state.cube()) {
            (Some(Turn::Cube(turn)), Some(cube)) => {
                Sticker(tile as u16).is_moved_by(cube.size(), turn)
            }
            (Some(Turn::Carved(turn)), _) => {
                turn.layer().holds(turn.puzzle().carving().tiles[tile].outline.middle())
            }
            _ => false,
        }
    }

    pub(super) fn look_in(&self, initial: ColourLetter, tile: TileId, inks: &Inks) -> Look {
        let emphasis = self.emphasis[tile];
        let (ink, letter) = match emphasis {
            Emphasis::Dimmed => (Ink::flat(inks.blank), '.'),
            Emphasis::Target => (Ink::flat(inks.target), '*'),
            Emphasis::Cursor { is_blank: true } => (Ink::flat(inks.blank), '?'),
            _ => (inks.coloured(initial), initial),
        };
        let has_letter = inks.lettering.is_on();
        let (rim, manner) = match emphasis {
            Emphasis::Outlined => (Some(inks.target), Manner::Underlined),
            Emphasis::Cursor { .. } => (Some(inks.accent), Manner::Reversed),
            Emphasis::Plain if has_letter && self.has_moved(tile) => (None, Manner::Underlined),
            _ => (None, Manner::Plain),
        };
        Look { ink, rim, letter: has_letter.then_some((letter, manner)) }
    }
}
