//! A puzzle's stickers as the editor needs them: the order in which they are entered, and the pieces that they form.

use glam::Vec3;
use itertools::Itertools;

use crate::cube::geometry::face_frame;
use crate::cube::{Cube, Face, Size, Sticker};
use crate::puzzle::polyhedral::{Polyhedral, PolyhedralState};
use crate::puzzle::{Puzzle, PuzzleState};
use crate::settings::{ColourScheme, StickerColour};

/// A sticker's position, as an index into the puzzle's state.
pub type Tile = usize;
/// A colour, as the index of the face that has it on the solved puzzle.
pub type ColourIndex = usize;

/// Coordinates that differ by less than this are the same.
const TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PieceKind {
    Centre,
    Edge,
    /// An edge of a 4x4, which is the mirror image of the other one with its colours.
    Wing,
    Corner,
    Tip,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: PieceKind,
    /// Anticlockwise round a corner or a tip. A wing's two have an order too.
    pub tiles: Vec<Tile>,
}

/// A face, as the user holds it to enter its colours.
#[derive(Clone, Debug)]
pub struct Side {
    pub face: Face,
    pub normal: Vec3,
    /// Row by row.
    pub tiles: Vec<Tile>,
}

#[derive(Debug)]
pub struct EntryLayout {
    pub puzzle: Puzzle,
    /// Once round the puzzle, then the top and the bottom.
    pub sides: Vec<Side>,
    pub pieces: Vec<Piece>,
    /// The middle of each sticker.
    centres: Vec<Vec3>,
}

/// For each colour, the face of the user's colour scheme that has it. That gives the colour its name and letter.
pub fn colour_faces(puzzle: Puzzle, scheme: ColourScheme) -> Vec<Face> {
    use StickerColour::{Blue, Green, Red, Yellow};
    match puzzle {
        Puzzle::PYRAMINX => [Green, Red, Blue, Yellow].map(|colour| scheme.face(colour)).into(),
        _ => Face::ALL.into(),
    }
}

fn quantise(value: f32) -> i32 {
    (value / TOLERANCE).round() as i32
}

impl EntryLayout {
    /// `puzzle` is a cube, a Pyraminx or a Skewb.
    pub fn new(puzzle: Puzzle) -> EntryLayout {
        match puzzle {
            Puzzle::Polyhedral(kind) => EntryLayout::for_polyhedral(kind),
            _ => EntryLayout::for_cube(puzzle.size().unwrap_or(Size::THREE)),
        }
    }

    fn for_cube(size: Size) -> EntryLayout {
        let side = |face: Face| Side {
            face,
            normal: face_frame(face).normal.as_vec3(),
            tiles: Sticker::all(size)
                .filter(|s| s.face(size) == face)
                .map(Sticker::index)
                .collect(),
        };
        let sides = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D].map(side).into();
        let centres = Sticker::all(size).map(|sticker| sticker.centre(size).as_vec3()).collect();
        let cubie = |s: &Sticker| s.piece_centre(size).to_array();
        let groups = Sticker::all(size).sorted_by_key(cubie).chunk_by(cubie);
        let groups =
            groups.into_iter().map(|(_, group)| (false, group.map(Sticker::index).collect()));
        EntryLayout::with_pieces(size.into(), sides, centres, groups.collect())
    }

    fn for_polyhedral(kind: Polyhedral) -> EntryLayout {
        let geometry = kind.geometry();
        let side = |face: Face| {
            let index = geometry.faces.iter().position(|one| one.name == face.to_string())?;
            let normal = geometry.faces[index].normal;
            let up = if face.axis() == Face::U { -normal.y * Vec3::Z } else { Vec3::Y };
            // Triangles in a row point up and down alternately, so only their highest corners are level.
            let position = |tile: &Tile| {
                let outline = &geometry.stickers[*tile].outline;
                let heights = || outline.0.iter().map(|corner| corner.dot(up));
                let level = heights().fold(f32::MIN, f32::max) + heights().fold(f32::MAX, f32::min);
                [-level, outline.centre().dot(up.cross(normal))].map(quantise)
            };
            let tiles = geometry.stickers.iter().positions(|sticker| sticker.face == index);
            Some(Side { face, normal, tiles: tiles.sorted_by_key(position).collect() })
        };
        let sides = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D].into_iter();
        let centres: Vec<Vec3> = geometry.stickers.iter().map(|one| one.outline.centre()).collect();
        // Only a tip lies beyond two cuts of one axis.
        let is_tip = |tile: Tile| {
            let holding =
                kind.basic_turns().filter(|step| !step.is_rotation() && step.moves_sticker(tile));
            let mut axes = holding.map(|step| step.layer().axis).tuple_combinations();
            axes.any(|(first, second): (Vec3, Vec3)| first.distance(second) < TOLERANCE)
        };
        let groups = geometry.pieces().into_iter().map(|piece| (is_tip(piece[0]), piece)).collect();
        EntryLayout::with_pieces(
            Puzzle::Polyhedral(kind),
            sides.filter_map(side).collect(),
            centres,
            groups,
        )
    }

    /// Each group has the tiles of one piece, after whether it is a tip.
    fn with_pieces(
        puzzle: Puzzle,
        sides: Vec<Side>,
        centres: Vec<Vec3>,
        groups: Vec<(bool, Vec<Tile>)>,
    ) -> EntryLayout {
        let mut layout = EntryLayout { puzzle, sides, pieces: Vec::new(), centres };
        for (is_tip, mut tiles) in groups {
            let normal = |tile: Tile| layout.side_of(tile).normal;
            let handedness = match tiles[..] {
                [a, b] => normal(a).cross(normal(b)).dot(layout.centres[a]),
                [a, b, c] => normal(a).cross(normal(b)).dot(normal(c)),
                _ => 0.0,
            };
            if handedness < 0.0 {
                tiles.swap(0, 1);
            }
            let kind = match tiles.len() {
                _ if is_tip => PieceKind::Tip,
                1 => PieceKind::Centre,
                2 if handedness.abs() < TOLERANCE => PieceKind::Edge,
                2 => PieceKind::Wing,
                // The piece under a Pyraminx's tip has three colours, and is called a centre.
                _ if puzzle == Puzzle::PYRAMINX => PieceKind::Centre,
                _ => PieceKind::Corner,
            };
            layout.pieces.push(Piece { kind, tiles });
        }
        layout
    }

    pub fn tile_count(&self) -> usize {
        self.centres.len()
    }

    pub fn centre_of(&self, tile: Tile) -> Vec3 {
        self.centres[tile]
    }

    pub fn entry_order(&self) -> impl DoubleEndedIterator<Item = Tile> + Clone {
        self.sides.iter().flat_map(|side| side.tiles.iter().copied())
    }

    pub fn side_of(&self, tile: Tile) -> &Side {
        self.sides.iter().find(|side| side.tiles.contains(&tile)).unwrap_or(&self.sides[0])
    }

    /// The colour that the tile has on the solved puzzle.
    pub fn home_colour(&self, tile: Tile) -> ColourIndex {
        tile / self.sides[0].tiles.len()
    }

    /// Only a 3x3 has centres whose colours are known beforehand.
    pub fn is_fixed(&self, tile: Tile) -> bool {
        self.puzzle == Puzzle::THREE && tile % 9 == 4
    }

    pub fn colours(&self, scheme: ColourScheme) -> Vec<Face> {
        colour_faces(self.puzzle, scheme)
    }

    /// For each colour, its letter in a printed or stored state.
    pub fn stored_letters(&self) -> Vec<char> {
        match self.puzzle {
            Puzzle::Polyhedral(kind) => kind.definition().letters.chars().collect(),
            _ => Face::ALL.map(Face::letter).into(),
        }
    }

    /// The state with these colours, whether or not it can be solved.
    pub fn state(&self, colours: &[ColourIndex]) -> PuzzleState {
        match self.puzzle {
            Puzzle::Polyhedral(kind) => {
                let colours = colours.iter().map(|&colour| colour as u8).collect();
                PuzzleState::Polyhedral(PolyhedralState::from_colours(kind, colours))
            }
            puzzle => {
                let stickers = colours.iter().map(|&colour| Face::ALL[colour]);
                Cube::from_stickers(puzzle.size().unwrap_or(Size::THREE), stickers).into()
            }
        }
    }
}
