//! A puzzle to draw: its state, its highlights and any turn in progress. The 2D and 3D views both start from this.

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

/// An amount of turning, counted in the puzzle's smallest turns. On a cube, 0.5 is 45°.
pub type Travel = f32;

/// How a sticker is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The sticker's colour is hidden.
    Dimmed,
    Outlined,
    /// Where the outlined piece has to go.
    Target,
    /// The sticker that is being painted, while the user enters a real cube.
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

/// Layers that are drawn turned away from where the puzzle's state has them, during an animation or a drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning<T = Turn> {
    /// The smallest clockwise turn of the layers.
    pub layers: T,
    /// How far the layers are turned: clockwise, as seen from the move's face.
    pub by: Travel,
}

/// A turn that can be made by dragging a sticker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    /// The smallest clockwise turn of the sticker's layer.
    pub turn: Turn,
    /// How far that turn moves the sticker in the picture.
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

/// The sorted colours that identify a piece. On a big cube, several pieces have the same colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceColours(Vec<Face>);

#[derive(Clone, Debug)]
pub struct Portrait {
    pub state: State,
    /// One entry for each tile.
    pub emphasis: Vec<Emphasis>,
    pub turning: Option<Turning>,
    /// The move that has just been made.
    pub last: Option<Turn>,
    /// The move to show with an arrow.
    pub arrow: Option<Turn>,
    /// The Clock's pins that are up.
    pub pins: Pins,
}

impl Look {
    /// The tile's letter, written on the tile's colour.
    pub fn label(self, at: Point, height: Length, palette: &Inks) -> Option<Label> {
        let (letter, text_style) = self.letter?;
        let label = Label::new(letter, at, height, palette.on_colour);
        Some(Label { manner: text_style, ground: Some(self.ink.lit), ..label })
    }
}

impl Turning {
    /// For animating a move that the state already includes. `fraction` of the move is still to be shown.
    pub fn short_of(turn: Turn, fraction: f32) -> Turning {
        let (layers, steps) = turn.in_steps();
        Turning { layers, by: -fraction * steps as Travel }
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
    /// Parses colours' initials, such as `wgr`. `None` if no piece has these colours.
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

    /// Outlines the piece's stickers. Hidden stickers are skipped, or the outline would give their colour away.
    pub fn outline(&mut self, piece: &PieceColours) {
        let Some(cube) = self.state.cube() else { return };
        for (sticker, emphasis) in Sticker::all(cube.size()).zip(&mut self.emphasis) {
            if *emphasis == Emphasis::Plain && PieceColours::of(sticker, cube) == *piece {
                *emphasis = Emphasis::Outlined;
            }
        }
    }

    /// The arrows for the move to show: one on the first and one on the last layer that the move turns.
    pub fn arrows_on_cube(&self, size: Size) -> impl Iterator<Item = (Turning<Move>, Heads)> {
        self.arrow.and_then(Turn::of_cube).into_iter().flat_map(move |turn| {
            let mut depths = turn.depths(size);
            [depths.next(), depths.next_back()].into_iter().flatten().map(move |depth| {
                let layers = Move { layers: Layers::single(depth), ..turn };
                let amount = turn.amount.quarters().signum() as Travel;
                (Turning { layers, by: amount }, Heads::of(turn.amount.quarters()))
            })
        })
    }

    /// For cubes and polyhedral puzzles. The Square-1 finds its own colours, and calls `style_for_colour`.
    pub fn look(&self, tile: TileId, palette: &Inks) -> Look {
        let colour = match &self.state {
            State::Cube(cube) => palette.letter(cube.sticker(Sticker(tile as u16))),
            State::Carved(stickers) => {
                let home = usize::from(stickers.homes()[tile]);
                match stickers.puzzle().definition().colouring {
                    Colouring::OfCube => palette.letter(Face::ALL[home]),
                    Colouring::Own(letters) => letters.as_bytes()[home].into(),
                }
            }
            State::Square1(_) | State::Clock(_) => ColourLetter::default(),
        };
        self.look_in(colour, tile, palette)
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

    pub(super) fn look_in(&self, initial: ColourLetter, tile: TileId, palette: &Inks) -> Look {
        let emphasis = self.emphasis[tile];
        let (material, letter) = match emphasis {
            Emphasis::Dimmed => (Ink::flat(palette.blank), '.'),
            Emphasis::Target => (Ink::flat(palette.target), '*'),
            Emphasis::Cursor { is_blank: true } => (Ink::flat(palette.blank), '?'),
            _ => (palette.coloured(initial), initial),
        };
        let has_letter = palette.lettering.is_on();
        let (rim, text_style) = match emphasis {
            Emphasis::Outlined => (Some(palette.target), Manner::Underlined),
            Emphasis::Cursor { .. } => (Some(palette.accent), Manner::Reversed),
            Emphasis::Plain if has_letter && self.has_moved(tile) => (None, Manner::Underlined),
            _ => (None, Manner::Plain),
        };
        Look { ink: material, rim, letter: has_letter.then_some((letter, text_style)) }
    }
}
