//! The first layer of a 2x2. It has no centres, so a corner counts as finished only beside another that it matches.

use itertools::Itertools;

use crate::cube::Face::{self, B, D, F, L, R};
use crate::cube::{Cube, Sequence};
use crate::method::cube3::{self, BOTTOM_ROTATIONS, Piece, colours};
use crate::method::solved_pieces::Colour;

/// The bottom corners from the front left round to the right, each with its left side before its right side.
const BOTTOM: [[Face; 3]; 4] = [[D, L, F], [D, F, R], [D, R, B], [D, B, L]];

/// For each bottom corner, the length of the row of matching corners that ends with it.
fn row_lengths(cube: &Cube, base: Colour) -> [usize; 4] {
    let corners = BOTTOM.map(|faces| colours(cube, faces));
    std::array::from_fn(|end| {
        let corner = |back: usize| corners[(end + BOTTOM.len() - back) % BOTTOM.len()];
        let continues_row = |&back: &usize| {
            corner(back)[0] == base && (back == 0 || corner(back)[2] == corner(back - 1)[1])
        };
        (0..BOTTOM.len()).take_while(continues_row).count()
    })
}

/// The number of finished corners in the bottom layer, as the cube is held.
pub fn finished_corners(cube: &Cube, base: Colour) -> usize {
    row_lengths(cube, base).into_iter().max().unwrap_or(0)
}

/// Returns the rotation that puts the most finished corners at the bottom.
pub fn rotate_to_bottom(cube: &Cube, base: Colour) -> Sequence {
    let finished = |rotation: &&Sequence| finished_corners(&cube.clone().after(rotation), base);
    // `max_by_key` takes the last of equals, and no rotation at all should win a tie.
    BOTTOM_ROTATIONS.iter().rev().max_by_key(finished).cloned().unwrap_or_default()
}

/// The corners of the longest row. Of several such rows, it takes the one that the corner `next` will be added to.
pub fn finished_pieces(cube: &Cube, base: Colour, next: Option<&Piece>) -> Vec<[Colour; 3]> {
    let longest = finished_corners(cube, base);
    let ends = row_lengths(cube, base).into_iter().positions(|length| length == longest);
    let ends = ends
        .filter(|&end| next.is_none_or(|next| corner_before(next) == colours(cube, BOTTOM[end])));
    let row =
        |end| (0..longest).map(move |back| BOTTOM[(end + BOTTOM.len() - back) % BOTTOM.len()]);
    ends.flat_map(row).map(|faces| colours(cube, faces)).collect()
}

/// The finished corner on the left of the place of `next`, which is one of [`next_corners`].
pub fn corner_before(next: &[Colour]) -> Piece {
    vec![next[0], next[2].opposite(), next[1]]
}

/// The corners that would make a longest row longer at its right end.
pub fn next_corners(cube: &Cube, base: Colour) -> Vec<Piece> {
    let longest = finished_corners(cube, base);
    let ends = BOTTOM.into_iter().zip(row_lengths(cube, base));
    let next = ends.filter(|&(_, length)| length == longest).map(|(faces, _)| {
        let [_, left, shared] = colours(cube, faces);
        vec![base, shared, left.opposite()]
    });
    next.filter(|corner| !cube3::current_faces(cube, corner).is_empty()).collect()
}
