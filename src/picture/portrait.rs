//! A cube to draw, and how each of its stickers looks. The net and the 3D view both start from this.

use glam::Vec2;

use super::arrow::Heads;
use super::inks::{Ink, Inks};
use super::scene::Manner;
use super::solid::Look;
use crate::cube::geometry::frame;
use crate::cube::{Amount, Cube, Face, Layers, Move, Size, Sticker};
use crate::settings::Colours;

/// A number of quarter turns.
pub type Quarters = f32;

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

/// Layers that are not where the stickers say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning {
    /// Names the layers. Its amount does not count.
    pub layers: Move,
    /// Clockwise, as seen from the move's face.
    pub by: Quarters,
}

/// A way to turn the layer that a sticker is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    /// A quarter turn.
    pub turn: Move,
    /// How far that carries the sticker across the picture.
    pub pull: Vec2,
}

/// The colours that name a piece, in order. On a big cube several pieces share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceColours(Vec<Face>);

#[derive(Clone, Debug)]
pub struct Portrait {
    pub cube: Cube,
    /// For each sticker.
    pub emphasis: Vec<Emphasis>,
    pub turning: Option<Turning>,
    /// The move that has just been made.
    pub last: Option<Move>,
    /// The move to make.
    pub arrow: Option<Move>,
}

impl Turning {
    /// A move that the stickers have made, with this share of it still to be seen.
    pub fn short_of(turn: Move, left: f32) -> Turning {
        Turning { layers: turn, by: -left * turn.amount.quarters() as Quarters }
    }
}

impl Grip {
    /// The two quarter turns that slide a sticker along its face, as a person would name them.
    pub fn turns(sticker: Sticker, size: Size) -> impl Iterator<Item = Move> {
        let axes = [Face::U, Face::R, Face::F];
        axes.into_iter().filter(move |axis| *axis != sticker.face(size).axis()).map(move |axis| {
            let [near, far] = [axis, axis.opposite()].map(|face| sticker.depth(size, face));
            let (face, layers) = match near.cmp(&far) {
                std::cmp::Ordering::Less => (axis, Layers::single(near)),
                std::cmp::Ordering::Equal => (axis, Layers::Middle),
                std::cmp::Ordering::Greater => (axis.opposite(), Layers::single(far)),
            };
            Move { amount: Amount::Clockwise, ..Move::unchecked(face, layers, Amount::Clockwise) }
        })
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
    pub fn of(cube: &Cube) -> Portrait {
        Portrait::emphasised(cube, |_| Emphasis::Plain)
    }

    pub fn emphasised(cube: &Cube, emphasis: impl Fn(Sticker) -> Emphasis) -> Portrait {
        Portrait {
            cube: cube.clone(),
            emphasis: Sticker::all(cube.size()).map(emphasis).collect(),
            turning: None,
            last: None,
            arrow: None,
        }
    }

    /// A sticker whose colour is not shown stays as it is, or the outline would give the colour away.
    pub fn outline(&mut self, piece: &PieceColours) {
        for (sticker, emphasis) in Sticker::all(self.cube.size()).zip(&mut self.emphasis) {
            if *emphasis == Emphasis::Plain && PieceColours::of(sticker, &self.cube) == *piece {
                *emphasis = Emphasis::Outlined;
            }
        }
    }

    /// A quarter turn of the first and the last layer that the arrow's move takes.
    pub(super) fn arrows(&self) -> impl Iterator<Item = (Turning, Heads)> {
        self.arrow.into_iter().flat_map(|turn| {
            let mut depths = turn.depths(self.cube.size());
            [depths.next(), depths.next_back()].into_iter().flatten().map(move |depth| {
                let layers = Move { layers: Layers::single(depth), ..turn };
                let by = turn.amount.quarters().signum() as Quarters;
                let heads = if turn.amount == Amount::Half { Heads::Two } else { Heads::One };
                (Turning { layers, by }, heads)
            })
        })
    }

    pub fn look(&self, sticker: Sticker, inks: &Inks) -> Look {
        let face = self.cube.sticker(sticker);
        let colour = inks.sticker(face);
        let blank = Ink::flat(inks.blank);
        let initial = inks.letter(face);
        let has_moved =
            || self.last.is_some_and(|turn| sticker.is_moved_by(self.cube.size(), turn));
        let (ink, rim, letter, manner) = match self.emphasis[sticker.index()] {
            Emphasis::Plain if inks.lettering.is_on() && has_moved() => {
                (colour, None, initial, Manner::Underlined)
            }
            Emphasis::Plain => (colour, None, initial, Manner::Plain),
            Emphasis::Dimmed => (blank, None, '.', Manner::Plain),
            Emphasis::Outlined => (colour, Some(inks.target), initial, Manner::Underlined),
            Emphasis::Target => (Ink::flat(inks.target), None, '*', Manner::Plain),
            Emphasis::Cursor { is_blank: true } => {
                (blank, Some(inks.accent), '?', Manner::Reversed)
            }
            Emphasis::Cursor { is_blank: false } => {
                (colour, Some(inks.accent), initial, Manner::Reversed)
            }
        };
        Look { ink, rim, letter: inks.lettering.is_on().then_some((letter, manner)) }
    }
}
