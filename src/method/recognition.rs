//! What to look for to recognise a case, read from the stickers of a cube that is held as its algorithm needs.

use itertools::Itertools;
use strum::IntoStaticStr;

use super::cube3::{CORNER_SIDES, SIDES, colours};
use super::goal::Goal;
use super::pair::PairPosition;
use super::set_file::CaseSet;
use super::solved_pieces::{Colour, centre};
use crate::cube::Face::{self, F, R, U};
use crate::cube::{Cube, Size};

/// The shape that the top colour makes on the edges of the top face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EdgeShape {
    Dot,
    Line,
    Hook,
    Cross,
}

/// The pattern of the three top stickers of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SidePattern {
    /// All three match.
    Bar,
    /// The corners match, and the edge between them has the opposite colour.
    OppositeHeadlights,
    Headlights,
    /// The edge matches the corner on its left, as seen facing that side.
    LeftBlock,
    RightBlock,
}

#[derive(Clone, Debug)]
pub enum Feature {
    Edges(EdgeShape),
    /// How many corners have the top colour facing up.
    CornersUp(usize),
    /// The sides on which corners show the top colour, each with how many do.
    CornersSideways(Vec<(Face, usize)>),
    /// The sides that have this pattern.
    Sides(SidePattern, Vec<Face>),
    /// Two stickers of the top corners that have the same colour. Each is given by its face, and its corner's sides.
    Matching([(Face, [Face; 2]); 2]),
    /// A top edge's side, compared with a sticker of the front-right corner, which is given by its face.
    EdgeColour {
        side: Face,
        corner_face: Face,
        is_opposite: bool,
    },
    Pair(PairPosition),
}

pub fn features(set: &CaseSet, cube: &Cube, base: Colour) -> Vec<Feature> {
    let top = base.opposite();
    match set.goal {
        Goal::Pair | Goal::F2l => {
            let edge = [centre(cube, F), centre(cube, R)];
            vec![Feature::Pair(PairPosition::new(cube, &[base, edge[0], edge[1]], &edge))]
        }
        Goal::TopCross => vec![edge_shape(cube, top)],
        Goal::Oll => [vec![edge_shape(cube, top)], corner_orientation(cube, top)].concat(),
        Goal::Solved if set.from == Goal::Oll => side_patterns(cube),
        Goal::Faces => corner_orientation(cube, top),
        Goal::Solved if cube.size() == Size::THREE && set.from == Goal::TopCross => {
            [corner_orientation(cube, top), matching_corners(cube, top), edge_colours(cube)]
                .concat()
        }
        Goal::Coll | Goal::Cmll | Goal::Solved => {
            [corner_orientation(cube, top), matching_corners(cube, top)].concat()
        }
        // Nothing of the last layer marks these, so the picture has to do.
        Goal::Cross | Goal::ThreePairs | Goal::Block | Goal::Blocks | Goal::Face | Goal::Layer => {
            Vec::new()
        }
    }
}

pub fn edge_shape(cube: &Cube, top: Colour) -> Feature {
    Feature::Edges(match SIDES.map(|side| colours(cube, [U, side])[0] == top) {
        [true, true, true, true] => EdgeShape::Cross,
        [false, false, false, false] => EdgeShape::Dot,
        [front, _, back, _] if front == back => EdgeShape::Line,
        _ => EdgeShape::Hook,
    })
}

/// Each sticker of the top corners: its face, its corner's sides, and its colour.
fn corner_stickers(cube: &Cube) -> impl Iterator<Item = (Face, [Face; 2], Colour)> + Clone {
    CORNER_SIDES.into_iter().flat_map(|[a, b]| {
        let stickers = [U, a, b].into_iter().zip(colours(cube, [U, a, b]));
        stickers.map(move |(face, colour)| (face, [a, b], colour))
    })
}

fn corner_orientation(cube: &Cube, top: Colour) -> Vec<Feature> {
    let count =
        |on: Face| corner_stickers(cube).filter(|&(face, _, c)| (face, c) == (on, top)).count();
    let sides = SIDES.into_iter().map(|side| (side, count(side))).filter(|&(_, count)| count > 0);
    let sideways = Some(sides.collect_vec()).filter(|sides| !sides.is_empty());
    [Feature::CornersUp(count(U))]
        .into_iter()
        .chain(sideways.map(Feature::CornersSideways))
        .collect()
}

/// Only the stickers on the top and the front count, since those can be seen without turning the cube.
fn matching_corners(cube: &Cube, top: Colour) -> Vec<Feature> {
    let seen =
        corner_stickers(cube).filter(|&(face, _, colour)| [U, F].contains(&face) && colour != top);
    let pairs = seen.collect_vec().into_iter().tuple_combinations().filter(|(a, b): &(_, _)| {
        let [(.., first), (.., second)]: [&(Face, [Face; 2], Colour); 2] = [a, b];
        first == second
    });
    pairs.map(|(a, b)| Feature::Matching([(a.0, a.1), (b.0, b.1)])).collect()
}

/// The two edges beside the front-right corner tell apart the twelve ZBLLs that have the same corners.
fn edge_colours(cube: &Cube) -> Vec<Feature> {
    let corner = [U, F, R].into_iter().zip(colours(cube, [U, F, R])).collect_vec();
    let compare = |side| {
        let edge = colours(cube, [U, side])[1];
        let &(corner_face, colour) =
            corner.iter().find(|(_, colour)| colour.axis() == edge.axis())?;
        Some(Feature::EdgeColour { side, corner_face, is_opposite: colour != edge })
    };
    [F, R].into_iter().filter_map(compare).collect()
}

fn side_patterns(cube: &Cube) -> Vec<Feature> {
    let pattern = |side: Face| {
        let &[left, edge, right, ..] = cube.face(side) else { return None };
        let pattern = match (left == edge, edge == right) {
            (true, true) => SidePattern::Bar,
            _ if left == right && edge == left.opposite() => SidePattern::OppositeHeadlights,
            _ if left == right => SidePattern::Headlights,
            (true, false) => SidePattern::LeftBlock,
            (false, true) => SidePattern::RightBlock,
            (false, false) => return None,
        };
        Some((pattern, side))
    };
    let patterns = SIDES.into_iter().filter_map(pattern).sorted_by_key(|&(pattern, _)| pattern);
    let groups = patterns.chunk_by(|&(pattern, _)| pattern);
    let feature = |(pattern, sides): (_, _)| {
        Feature::Sides(pattern, Iterator::map(sides, |(_, side)| side).collect())
    };
    groups.into_iter().map(feature).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::cases::StandardSet;

    #[test]
    fn zblls_with_the_same_corners_are_described_differently() {
        let set = StandardSet::Zbll.set();
        let described = set.cases.iter().map(|(name, algorithm)| {
            let cube = Cube::solved(Size::THREE).after(&algorithm.inverse());
            let corners = name.split('-').next().unwrap();
            let top = cube.face(U).iter().map(|&colour| colour == centre(&cube, U)).collect_vec();
            format!("{corners} {top:?} {:?}", features(set, &cube, centre(&cube, Face::D)))
        });
        assert_eq!(described.duplicates().collect_vec(), [""; 0]);
    }
}
