//! Solves the Square-1 in two phases: first reach cube shape with even parity, then solve the pieces.
//!
//! A half turn of both layers before a slash only leaves the puzzle upside down, and one slash can make up for all the
//! others. So both phases turn the top by less than half, except before the very last slash.
//!
//! Seeds depend on the order of these searches, and on their limits.

mod cube_shape;
mod near_solved;
mod shapes;

use std::sync::LazyLock;

use self::shapes::{SHAPES, Shape, Shapes, SlashCount, Twist, is_odd, twisted};
use super::Length;
use super::ida::{self, SearchSpace};
use crate::cube::random::SeededRng;
use crate::puzzle::square1::{HALF, Piece, SLOTS, Square1, Turn, is_blocking};
use crate::puzzle::{Moves, Puzzle, Steps};

/// The competition rules reject a scramble that can be solved in fewer moves than this.
const MIN_DISTANCE: Length = 11;
/// The most slashes to accept, and how many first phases to try for that. If the first limit fails, the second is met.
const LIMITS: [(SlashCount, usize); 2] = [(12, 10_000), (20, usize::MAX)];
const MAX_SECOND_PHASE: SlashCount = 7;

/// A short solution, which is the shortest if the puzzle is within ten moves of solved.
pub fn solve(square: &Square1) -> Option<Moves> {
    let upright = square.after(square.upright_rotation());
    let unblocking = upright.layers.map(|mut slots| {
        let blocked = (0..SLOTS).take_while(|&turned| {
            slots.rotate_right(turned.min(1));
            is_blocking(&slots)
        });
        blocked.count() as Steps
    });
    let opening: Vec<Turn> =
        square.upright_rotation().into_iter().chain(Turn::from_amounts(unblocking)).collect();
    let unblocked = square.after(opening.iter().copied());
    let shape = SHAPES.find(&unblocked)?;
    let turns = near_solved::shortest(unblocked, shape, MIN_DISTANCE - 1)
        .or_else(|| solve_in_two_phases(unblocked, shape))?;
    Some(opening.into_iter().chain(turns).collect::<Moves>().simplified(Puzzle::Square1))
}

/// A scramble for which every state that the rules allow, and in which a slash is possible, is equally likely.
pub fn scramble(rng: &mut SeededRng) -> Moves {
    loop {
        let square = random_state(rng);
        if let Some(shape) = SHAPES.find(&square)
            && near_solved::shortest(square, shape, MIN_DISTANCE - 1).is_none()
            && let Some(turns) = solve_in_two_phases(square, shape)
        {
            return Moves::from_iter(turns).simplified(Puzzle::Square1).inverse();
        }
    }
}

/// One puzzle of each shape, parity aside.
static EVEN_SHAPES: LazyLock<Vec<&Square1>> =
    LazyLock::new(|| SHAPES.all.states.iter().filter(|square| !is_odd(square)).collect());

fn random_state(rng: &mut SeededRng) -> Square1 {
    let shape = rng.choose(&EVEN_SHAPES);
    let [corners, edges] = [0, 1].map(|kind| {
        let mut pieces: Vec<Piece> = (kind..Piece::COUNT).step_by(2).map(Piece).collect();
        rng.shuffle(&mut pieces);
        pieces
    });
    let renamed = |piece: Piece| {
        (if piece.is_corner() { &corners } else { &edges })[usize::from(piece.0 / 2)]
    };
    let mut square =
        Square1 { layers: shape.layers.map(|slots| slots.map(renamed)), ..Square1::SOLVED };
    square.middle[1].is_upside_down = rng.choose(&[false, true]);
    square
}

fn solve_in_two_phases(square: Square1, shape: Shape) -> Option<Vec<Turn>> {
    for (max_slashes, mut tries_left) in LIMITS {
        let found = (0..=max_slashes).find_map(|length| {
            let max_second_phase = (max_slashes - length).min(MAX_SECOND_PHASE);
            // The outer `Some` ends the search: with a solution, or with `None` when the tries are used up.
            ida::find_map(&FirstPhase(&SHAPES), &(square, shape), length, |(end, _), path| {
                tries_left -= 1;
                let Some(rest) = cube_shape::solve(end, max_second_phase) else {
                    return (tries_left == 0).then_some(None);
                };
                let twists =
                    path.iter().map(|(twist, _)| Turn::from_amounts(twist.map(Steps::from)));
                let turns = twists.flat_map(|twist| twist.into_iter().chain([Turn::Slash]));
                Some(Some(turns.chain(rest).collect()))
            })
        });
        if let Some(Some(turns)) = found {
            return Some(turns);
        }
    }
    None
}

/// The search for cube shape with even parity. Its lengths count slashes.
struct FirstPhase<'a>(&'a Shapes);

impl SearchSpace for FirstPhase<'_> {
    type State = (Square1, Shape);
    /// A twist and a slash, with the shape that they make.
    type Move = (Twist, Shape);

    fn moves(
        &self,
        &(_, shape): &Self::State,
        last: Option<Self::Move>,
        moves_left: SlashCount,
    ) -> impl Iterator<Item = Self::Move> {
        // A last slash from cube shape to cube shape belongs to the second phase.
        let top_limit = if moves_left == 0 && self.0.distance(shape) == 0 { 0 } else { HALF };
        let slashes = self.0.slashes(shape).skip(last.is_some().into());
        slashes
            .take_while(move |([top, _], _)| usize::from(*top) < top_limit)
            .filter(move |&(_, next)| self.0.distance(next) <= moves_left)
    }

    fn apply(&self, &(square, _): &Self::State, (twist, shape): Self::Move) -> Self::State {
        (twisted(square, twist).after([Turn::Slash]), shape)
    }

    fn lower_bound(&self, &(_, shape): &Self::State) -> SlashCount {
        self.0.distance(shape)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cube::Seed;
    use crate::puzzle::square1::Slots;

    fn corners_on_top(square: &Square1) -> usize {
        square.layers[0].iter().filter(|piece| piece.is_corner()).count() / 2
    }

    /// A layer's pattern of corners and edges, the same however the layer is turned.
    fn outline(slots: Slots) -> Vec<bool> {
        let from = |first: usize| {
            (0..SLOTS).map(|slot| slots[(first + slot) % SLOTS].is_corner()).collect()
        };
        (0..SLOTS).map(from).min().unwrap()
    }

    #[test]
    fn the_shapes_have_the_published_counts() {
        let shapes = &*EVEN_SHAPES;
        assert_eq!((shapes.len(), SHAPES.all.states.len()), (3678, 7356));
        let with =
            |corners| shapes.iter().filter(|square| corners_on_top(square) == corners).count();
        assert_eq!([2, 3, 4, 5, 6].map(with), [37, 744, 2116, 744, 37]);
        let outlines: Vec<_> = shapes.iter().map(|square| square.layers.map(outline)).collect();
        assert_eq!(outlines.iter().collect::<HashSet<_>>().len(), 170);
        let cube_shape = Square1::SOLVED.layers.map(outline);
        assert_eq!(outlines.iter().filter(|&outline| *outline == cube_shape).count(), 4);
        let is_goal = |square: &&Square1| SHAPES.distance(SHAPES.find(square).unwrap()) == 0;
        assert_eq!(SHAPES.all.states.iter().filter(is_goal).count(), 4);
    }

    #[test]
    fn states_are_drawn_evenly() {
        let rng = &mut SeededRng::new(Seed(1), 0);
        let states: Vec<Square1> = (0..3678).map(|_| random_state(rng)).collect();
        let count = |test: fn(&Square1) -> bool| states.iter().filter(|state| test(state)).count();
        // The tolerances are four standard deviations.
        assert!(count(|state| corners_on_top(state) == 4).abs_diff(2116) < 120);
        assert!(count(|state| corners_on_top(state) == 2).abs_diff(37) < 24);
        assert!(count(is_odd).abs_diff(1839) < 120);
        assert!(count(Square1::has_square_middle).abs_diff(1839) < 120);
    }

    #[test]
    fn the_filter_finds_every_state_within_ten_moves() {
        let rng = &mut SeededRng::new(Seed(2), 0);
        for _ in 0..40 {
            let mut square = Square1::SOLVED;
            for _ in 0..5 {
                let twists: Vec<_> = SHAPES.slashes(SHAPES.find(&square).unwrap()).collect();
                square = twisted(square, rng.choose(&twists).0).after([Turn::Slash]);
            }
            let turns =
                near_solved::shortest(square, SHAPES.find(&square).unwrap(), MIN_DISTANCE - 1)
                    .unwrap();
            assert!(turns.len() <= 10 && square.after(turns).is_solved());
        }
    }
}
