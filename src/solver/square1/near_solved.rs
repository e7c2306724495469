//! The shortest solution of a Square-1 that is nearly solved, where each twist and each slash counts as one move.

use super::shapes::{SHAPES, Shape};
use crate::puzzle::Steps;
use crate::puzzle::square1::{SLOTS, Square1, Turn};
use crate::solver::Length;
use crate::solver::ida::{self, SearchSpace};

/// A slash cuts each layer in two places, so it joins at most this many pairs of neighbours.
const JOINED_PER_SLASH: u8 = 4;

/// Returns `None` if the puzzle needs more than `max_length` moves.
pub fn shortest(square: Square1, shape: Shape, max_length: Length) -> Option<Vec<Turn>> {
    let start = State::new(square, shape);
    let path = ida::solve_shortest(&NearSolvedSpace, &start, max_length)?;
    Some(path.into_iter().map(|(turn, _)| turn).collect())
}

struct NearSolvedSpace;

struct State {
    square: Square1,
    shape: Shape,
    /// A lower bound on the slashes that are needed.
    slashes: Length,
}

impl State {
    fn new(square: Square1, shape: Shape) -> State {
        let to_join = count_parted_neighbours(&square).div_ceil(JOINED_PER_SLASH);
        State { square, shape, slashes: SHAPES.distance(shape).max(to_join) }
    }
}

impl SearchSpace for NearSolvedSpace {
    type State = State;
    /// A twist or a slash, with the shape that it makes.
    type Move = (Turn, Shape);

    /// Slashes and twists alternate, and either may come first.
    fn moves(
        &self,
        state: &State,
        last: Option<Self::Move>,
        moves_left: Length,
    ) -> impl Iterator<Item = Self::Move> {
        let is_after_slash = last.map(|(turn, _)| turn == Turn::Slash);
        let slash = (Turn::Slash, SHAPES.after_slash(state.shape));
        // Twists are many, so those that cannot meet the bound are dropped before they are applied.
        let may_twist = is_after_slash != Some(false) && state.slashes <= moves_left.div_ceil(2);
        let twists = may_twist.then(|| SHAPES.twists(state.shape)).into_iter().flatten();
        let twists = twists
            .filter(move |&(_, shape)| {
                moves_left == 0 || 2 * SHAPES.distance(SHAPES.after_slash(shape)) < moves_left
            })
            .filter_map(|(twist, shape)| {
                Some((Turn::from_amounts(twist.map(Steps::from))?, shape))
            });
        (is_after_slash != Some(true)).then_some(slash).into_iter().chain(twists)
    }

    fn apply(&self, state: &State, (turn, shape): Self::Move) -> State {
        let square = state.square.after([turn]);
        if turn == Turn::Slash {
            State::new(square, shape)
        } else {
            State { square, shape, ..*state }
        }
    }

    /// There is a twist between any two slashes.
    fn lower_bound(&self, state: &State) -> Length {
        if state.slashes > 0 {
            2 * state.slashes - 1
        } else {
            (state.square != Square1::SOLVED).into()
        }
    }
}

/// How many pieces are not followed by the piece that follows them when solved.
fn count_parted_neighbours(square: &Square1) -> u8 {
    let pairs = square
        .layers
        .iter()
        .flat_map(|slots| (0..SLOTS).map(|slot| (slots[slot], slots[(slot + 1) % SLOTS])));
    pairs.filter(|&(piece, next)| next != piece && next != piece.next()).count() as u8
}
