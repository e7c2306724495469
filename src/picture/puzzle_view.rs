//! A puzzle to draw: its state, its highlights and any turn in progress. The 2D and 3D views both start from this.

use std::cmp::Ordering;

use glam::Vec2;
use itertools::Itertools;

use super::palette::{Material, ResolvedPalette};
use super::scene::{Label, Length, Point, TextStyle, TileId};
use crate::cube::{Amount, Cube, Face, Layers, Move, Size, Sticker};
use crate::puzzle::clock::{DIALS, Pins};
use crate::puzzle::polyhedral::Colouring;
use crate::puzzle::square1::SLOTS;
use crate::puzzle::{PuzzleState, Turn};
use crate::settings::ColourScheme;
use crate::settings::palette::{ColourLetter, TermColour};

/// An amount of turning, counted in the puzzle's smallest turns. On a cube, 0.5 is 45°.
pub type TurnSteps = f32;

/// How a sticker is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The sticker's colour is hidden.
    Dimmed,
    Outlined,
    /// Where the outlined piece has to go. It is blank, with an outline of another colour.
    Target,
    /// The sticker that is being painted, while the user enters a real cube.
    Cursor {
        is_blank: bool,
    },
}

/// How one tile is painted.
#[derive(Clone, Copy, Debug)]
pub struct TileStyle {
    pub material: Material,
    pub rim: Option<TermColour>,
    pub letter: Option<(char, TextStyle)>,
}

/// Layers that are drawn turned away from where the puzzle's state has them, during an animation or a drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartialTurn {
    /// The smallest clockwise turn of the layers.
    pub step: Turn,
    /// How far the layers are turned: clockwise, as seen from the move's face.
    pub amount: TurnSteps,
}

/// A turn that can be made by dragging a sticker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DragTurn {
    /// The smallest clockwise turn of the sticker's layer.
    pub turn: Turn,
    /// How far that turn moves the sticker in the picture.
    pub displacement: Vec2,
}

/// What the mouse can do with a tile.
#[derive(Clone, Debug, PartialEq)]
pub enum TileAction {
    Drag(Vec<DragTurn>),
    /// A click makes this move.
    Turn(Turn),
    TogglePin(Pins),
}

/// The sorted colours that identify a piece. On a big cube, several pieces have the same colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceColours(Vec<Face>);

#[derive(Clone, Debug)]
pub struct PuzzleView {
    pub state: PuzzleState,
    /// One entry for each tile.
    pub emphasis: Vec<Emphasis>,
    pub turning: Option<PartialTurn>,
    /// The move that has just been made.
    pub last_move: Option<Turn>,
    /// The move to show with an arrow.
    pub arrow: Option<Turn>,
    /// The Clock's pins that are up.
    pub pins: Pins,
}

impl TileStyle {
    /// The tile's letter, written on the tile's colour.
    pub fn label(self, at: Point, height: Length, palette: &ResolvedPalette) -> Option<Label> {
        let (letter, text_style) = self.letter?;
        let label = Label::new(letter, at, height, palette.on_colour);
        Some(Label { style: text_style, background: Some(self.material.lit), ..label })
    }
}

impl PartialTurn {
    /// For animating a move that the state already includes. `fraction` of the move is still to be shown.
    pub fn remaining(turn: Turn, fraction: f32) -> PartialTurn {
        let (step, steps) = turn.to_steps();
        PartialTurn { step, amount: -fraction * steps as TurnSteps }
    }
}

impl DragTurn {
    /// The two quarter turns that slide a cube's sticker along its face, each named after the nearer outer face.
    /// `displacement` says how far a clockwise turn about the given face moves the sticker in the scene.
    pub fn for_sticker(
        sticker: Sticker,
        size: Size,
        displacement: impl Fn(Face) -> Vec2,
    ) -> Vec<DragTurn> {
        let drag_turn = |axis: Face| {
            let [near, far] = [axis, axis.opposite()].map(|face| sticker.depth(size, face));
            let (face, layers) = match near.cmp(&far) {
                Ordering::Less => (axis, Layers::single(near)),
                Ordering::Equal => (axis, Layers::Middle),
                Ordering::Greater => (axis.opposite(), Layers::single(far)),
            };
            // A slice may come back named after the opposite face, and so anticlockwise.
            let amount = Amount::Clockwise;
            let turn = Move { amount, ..Move::new_unchecked(face, layers, amount) };
            DragTurn { turn: turn.into(), displacement: displacement(turn.face) }
        };
        let axes = [Face::U, Face::R, Face::F].into_iter();
        axes.filter(|axis| *axis != sticker.face(size).axis()).map(drag_turn).collect()
    }
}

impl PieceColours {
    /// Parses colours' initials, such as `wgr`. `None` if no piece has these colours.
    pub fn parse(initials: &str, colours: ColourScheme) -> Option<PieceColours> {
        let face_of = |initial: char| {
            let mut letters = colours.letters().into_iter();
            Some(Face::ALL[letters.position(|letter| letter.eq_ignore_ascii_case(&initial))?])
        };
        let mut faces: Vec<Face> = initials.chars().take(4).map(face_of).collect::<Option<_>>()?;
        faces.sort();
        let exists = !faces.is_empty() && faces.iter().map(|face| face.axis()).all_unique();
        exists.then_some(PieceColours(faces))
    }

    fn from_sticker(sticker: Sticker, cube: &Cube) -> PieceColours {
        let size = cube.size();
        let piece = sticker.piece_centre(size);
        let sides = Face::ALL.into_iter().filter(|face| sticker.depth(size, *face) == 0);
        let colours = sides.map(|face| cube.sticker(Sticker::at_point(size, face, piece)));
        PieceColours(colours.sorted().collect())
    }
}

impl PuzzleView {
    pub fn new(state: impl Into<PuzzleState>) -> PuzzleView {
        let state = state.into();
        let tiles = match &state {
            PuzzleState::Cube(cube) => Sticker::all(cube.size()).count(),
            PuzzleState::Polyhedral(stickers) => stickers.colours().len(),
            // Each layer's slots and a half of the middle; each side's dials and pins.
            PuzzleState::Square1(_) => 2 * (SLOTS + 1),
            PuzzleState::Clock(_) => 2 * (DIALS + Pins::CORNERS.len()),
        };
        let emphasis = vec![Emphasis::Plain; tiles];
        Self { state, emphasis, turning: None, last_move: None, arrow: None, pins: Pins::default() }
    }

    pub fn with_emphasis(cube: &Cube, emphasis: impl Fn(Sticker) -> Emphasis) -> PuzzleView {
        let emphasis = Sticker::all(cube.size()).map(emphasis).collect();
        PuzzleView { emphasis, ..PuzzleView::new(cube) }
    }

    /// Outlines the piece's stickers. Hidden stickers are skipped, or the outline would give their colour away.
    pub fn outline_piece(&mut self, piece: &PieceColours) {
        let Some(cube) = self.state.as_cube() else { return };
        for (sticker, emphasis) in Sticker::all(cube.size()).zip(&mut self.emphasis) {
            if *emphasis == Emphasis::Plain && PieceColours::from_sticker(sticker, cube) == *piece {
                *emphasis = Emphasis::Outlined;
            }
        }
    }

    /// The step and the amount of a cube's turn in progress.
    pub fn cube_turning(&self) -> Option<(Move, TurnSteps)> {
        self.turning.and_then(|turning| Some((turning.step.as_cube_move()?, turning.amount)))
    }

    /// The turns of single layers that get an arrow: the first and the last layer of the move to show.
    pub fn cube_arrows(&self, size: Size) -> impl Iterator<Item = Move> {
        self.arrow.and_then(Turn::as_cube_move).into_iter().flat_map(move |turn| {
            let mut depths = turn.depths(size);
            let ends = [depths.next(), depths.next_back()].into_iter().flatten();
            ends.map(move |depth| Move { layers: Layers::single(depth), ..turn })
        })
    }

    /// For cubes and polyhedral puzzles. The Square-1 finds its own colours, and calls `style_for_colour`.
    pub fn tile_style(&self, tile: TileId, palette: &ResolvedPalette) -> TileStyle {
        let colour = match &self.state {
            PuzzleState::Cube(cube) => palette.face_letter(cube.sticker(Sticker(tile as u16))),
            PuzzleState::Polyhedral(stickers) => {
                let home = usize::from(stickers.colours()[tile]);
                match stickers.puzzle().definition().colouring {
                    Colouring::CubeScheme => palette.face_letter(Face::ALL[home]),
                    Colouring::Fixed(letters) => letters.as_bytes()[home].into(),
                }
            }
            PuzzleState::Square1(_) | PuzzleState::Clock(_) => ColourLetter::default(),
        };
        self.style_for_colour(colour, tile, palette)
    }

    fn is_in_last_move(&self, tile: TileId) -> bool {
        match (self.last_move, self.state.as_cube()) {
            (Some(Turn::Cube(turn)), Some(cube)) => {
                Sticker(tile as u16).is_moved_by(cube.size(), turn)
            }
            (Some(Turn::Polyhedral(turn)), _) => turn.moves_sticker(tile),
            _ => false,
        }
    }

    pub(super) fn style_for_colour(
        &self,
        initial: ColourLetter,
        tile: TileId,
        palette: &ResolvedPalette,
    ) -> TileStyle {
        let emphasis = self.emphasis[tile];
        let (material, letter) = match emphasis {
            Emphasis::Dimmed => (Material::flat(palette.blank), '.'),
            Emphasis::Target => (Material::flat(palette.blank), '*'),
            Emphasis::Cursor { is_blank: true } => (Material::flat(palette.blank), '?'),
            _ => (palette.material(initial), initial),
        };
        let has_letter = palette.lettering.is_on();
        let (rim, text_style) = match emphasis {
            Emphasis::Outlined => (Some(palette.target), TextStyle::Underlined),
            Emphasis::Target => (Some(palette.accent), TextStyle::Plain),
            Emphasis::Cursor { .. } => (Some(palette.accent), TextStyle::Reversed),
            Emphasis::Plain if has_letter && self.is_in_last_move(tile) => {
                (None, TextStyle::Underlined)
            }
            _ => (None, TextStyle::Plain),
        };
        TileStyle { material, rim, letter: has_letter.then_some((letter, text_style)) }
    }
}
