//! How the corner and the edge of an F2L pair lie, and what a few moves do to them in the terms of intuitive F2L.

use strum::IntoStaticStr;

use super::cube3::{self, Piece};
use super::solved_pieces::{Colour, SolvedPieces, f2l_edges};
use crate::cube::Face::{self, U};
use crate::cube::{Cube, Move};

/// A pair's corner, with the first layer's colour first, and then its edge.
pub type Pair = [Piece; 2];

/// Where the stickers of a pair are. The two side colours have the same order in the corner and in the edge.
#[derive(Clone, Copy, Debug)]
pub struct PairPosition {
    /// The faces that show the first layer's colour and the two side colours.
    pub corner: [Face; 3],
    pub edge: [Face; 2],
}

/// What one trigger does for a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PairIdea {
    TakeOutCorner,
    TakeOutEdge,
    TakeOutBoth,
    TakeOutAndPair,
    Separate,
    HideCorner,
    HideEdge,
    HideCornerAndPair,
    HideEdgeAndPair,
    Pair,
    Insert,
    PairAndInsert,
}

pub fn unsolved_pairs(cube: &Cube, base: Colour) -> impl Iterator<Item = Pair> {
    let solved = SolvedPieces::new(cube);
    let edges = f2l_edges(base).filter(move |&edge| !solved.has_pair(base, edge));
    edges.map(move |[first, second]| [vec![base, first, second], vec![first, second]])
}

impl PairPosition {
    pub fn new(cube: &Cube, corner: &[Colour], edge: &[Colour]) -> PairPosition {
        let [corner, edge] = [corner, edge].map(|piece| cube3::current_faces(cube, piece));
        PairPosition {
            corner: corner.try_into().unwrap_or([U; 3]),
            edge: edge.try_into().unwrap_or([U; 2]),
        }
    }

    pub fn is_corner_on_top(self) -> bool {
        self.corner.contains(&U)
    }

    pub fn is_edge_on_top(self) -> bool {
        self.edge.contains(&U)
    }

    pub fn is_on_top(self) -> bool {
        self.is_corner_on_top() && self.is_edge_on_top()
    }

    pub fn is_touching(self) -> bool {
        self.edge.iter().all(|face| self.corner.contains(face))
    }

    /// Tests whether the pieces are side by side with both colours matching.
    pub fn is_joined(self) -> bool {
        self.corner[1..] == self.edge
    }

    /// Tests whether both pieces are on top, and show the same colour there.
    pub fn has_same_top_colour(self) -> bool {
        self.corner[1..].iter().zip(self.edge).any(|(&corner, edge)| corner == U && edge == U)
    }
}

/// Names what `trigger` does for the pair. A trigger opens a slot, turns the top, and closes the slot again.
pub fn idea_of(trigger: &[Move], cube: &Cube, [corner, edge]: &Pair) -> PairIdea {
    let position_after = |moves| PairPosition::new(&cube.clone().after(moves), corner, edge);
    let [before, opened, after] = [&[], &trigger[..1], trigger].map(position_after);
    let solved = SolvedPieces::new(&cube.clone().after(trigger));
    let takes_corner = !before.is_corner_on_top() && after.is_corner_on_top();
    let takes_edge = !before.is_edge_on_top() && after.is_edge_on_top();
    let hides_corner = !opened.is_corner_on_top();
    match (solved.contains(corner) && solved.contains(edge), after.is_joined()) {
        (true, _) if before.is_joined() => PairIdea::Insert,
        (true, _) => PairIdea::PairAndInsert,
        (_, true) if (takes_corner || takes_edge) && !before.is_joined() => {
            PairIdea::TakeOutAndPair
        }
        _ if takes_corner && takes_edge => PairIdea::TakeOutBoth,
        _ if takes_corner => PairIdea::TakeOutCorner,
        _ if takes_edge => PairIdea::TakeOutEdge,
        (_, true) if hides_corner => PairIdea::HideCornerAndPair,
        (_, true) if !opened.is_edge_on_top() => PairIdea::HideEdgeAndPair,
        (_, true) => PairIdea::Pair,
        _ if before.is_touching() && !after.is_touching() => PairIdea::Separate,
        _ if hides_corner || !after.is_corner_on_top() => PairIdea::HideCorner,
        _ => PairIdea::HideEdge,
    }
}
