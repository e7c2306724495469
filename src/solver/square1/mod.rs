//! The Square-1 in two phases: make both layers square, then solve the pieces.
//!
//! A half turn of both layers before a slash only leaves the puzzle upside down. One slash can make up for all the
//! others, so both phases turn the top by less than half, except before the very last slash.
//!
//! Seeds depend on the order of these searches, and on their limits.

mod cube_shape;
mod near_solved;
mod shapes;

use self::shapes::{SHAPES, Shape, Slashes, is_odd, twisted};
use super::Length;
use crate::cube::random::Dice;
use crate::puzzle::square1::{HALF, Piece, SLOTS, Square1, Turn, is_blocking};
use crate::puzzle::{Moves, Puzzle, Steps};

/// The competition rules allow no scramble that is nearer to solved.
const NEAREST: Length = 11;
/// The most slashes to accept, and how many first phases to try for that. The second limit is always met.
const TRIES: [(Slashes, usize); 2] = [(12, 10_000), (20, usize::MAX)];
const LONGEST_SECOND_PHASE: Slashes = 7;

/// A short solution, and the shortest for a puzzle within ten moves of solved.
pub fn solve(square: &Square1) -> Option<Moves> {
    let upright = square.after(square.way_upright());
    let unblocking = upright.layers.map(|mut slots| {
        let blocked = (0..SLOTS).take_while(|&turned| {
            slots.rotate_right(turned.min(1));
            is_blocking(&slots)
        });
        blocked.count() as Steps
    });
    let opening: Vec<Turn> =
        square.way_upright().into_iter().chain(Turn::of_layers(unblocking)).collect();
    let free = square.after(opening.iter().copied());
    let shape = SHAPES.of(&free)?;
    let turns =
        near_solved::shortest(free, shape, NEAREST - 1).or_else(|| in_two_phases(free, shape))?;
    Some(opening.into_iter().chain(turns).collect::<Moves>().simplified(Puzzle::Square1))
}

/// Every state that the rules allow, and in which a slash is possible, is equally likely.
pub fn scramble(dice: &mut Dice) -> Moves {
    loop {
        let square = random_state(dice);
        if let Some(shape) = SHAPES.of(&square)
            && near_solved::shortest(square, shape, NEAREST - 1).is_none()
            && let Some(turns) = in_two_phases(square, shape)
        {
            return turns.into_iter().collect::<Moves>().simplified(Puzzle::Square1).inverse();
        }
    }
}

/// Each of the shapes once.
fn all_shapes() -> Vec<&'static Square1> {
    SHAPES.examples.iter().filter(|square| !is_odd(square)).collect()
}

fn random_state(dice: &mut Dice) -> Square1 {
    let shape = dice.pick(&all_shapes());
    let [corners, edges] = [0, 1].map(|kind| {
        let mut pieces: Vec<Piece> = (kind..Piece::COUNT).step_by(2).map(Piece).collect();
        dice.shuffle(&mut pieces);
        pieces
    });
    let renamed = |piece: Piece| {
        (if piece.is_corner() { &corners } else { &edges })[usize::from(piece.0 / 2)]
    };
    let mut square =
        Square1 { layers: shape.layers.map(|slots| slots.map(renamed)), ..Square1::SOLVED };
    square.middle[1].is_upside_down = dice.pick(&[false, true]);
    square
}

fn in_two_phases(square: Square1, shape: Shape) -> Option<Vec<Turn>> {
    TRIES.into_iter().find_map(|(most, patience)| {
        let mut search = Search { turns: Vec::new(), patience, second_phase: 0 };
        (SHAPES.distance(shape)..=most).find_map(|first_phase| {
            search.second_phase = (most - first_phase).min(LONGEST_SECOND_PHASE);
            search.first_phase(square, shape, first_phase)
        })
    })
}

struct Search {
    turns: Vec<Turn>,
    patience: usize,
    second_phase: Slashes,
}

impl Search {
    fn first_phase(&mut self, square: Square1, shape: Shape, togo: Slashes) -> Option<Vec<Turn>> {
        self.patience.checked_sub(1)?;
        if togo == 0 {
            self.patience -= 1;
            return Some(
                [&self.turns[..], &cube_shape::solve(&square, self.second_phase)?].concat(),
            );
        }
        // A last slash between two square shapes belongs to the second phase.
        if togo == 1 && SHAPES.distance(shape) == 0 {
            return None;
        }
        let made = self.turns.len();
        let slashes = SHAPES
            .slashes(shape)
            .skip(usize::from(made > 0))
            .take_while(|([top, _], _)| usize::from(*top) < HALF);
        slashes.filter(|&(_, next)| SHAPES.distance(next) < togo).find_map(|(twist, next)| {
            self.turns.extend(Turn::of_layers(twist.map(Steps::from)));
            self.turns.push(Turn::Slash);
            let found =
                self.first_phase(twisted(square, twist).after([Turn::Slash]), next, togo - 1);
            self.turns.truncate(made);
            found
        })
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

    /// The same for a layer however it is turned.
    fn outline(slots: Slots) -> Vec<bool> {
        let from = |first: usize| {
            (0..SLOTS).map(|slot| slots[(first + slot) % SLOTS].is_corner()).collect()
        };
        (0..SLOTS).map(from).min().unwrap()
    }

    #[test]
    fn the_shapes_have_the_published_counts() {
        let shapes = all_shapes();
        assert_eq!((shapes.len(), SHAPES.examples.len()), (3678, 7356));
        let with =
            |corners| shapes.iter().filter(|square| corners_on_top(square) == corners).count();
        assert_eq!([2, 3, 4, 5, 6].map(with), [37, 744, 2116, 744, 37]);
        let outlines: Vec<_> = shapes.iter().map(|square| square.layers.map(outline)).collect();
        assert_eq!(outlines.iter().collect::<HashSet<_>>().len(), 170);
        assert_eq!(
            outlines.iter().filter(|it| **it == Square1::SOLVED.layers.map(outline)).count(),
            4
        );
        assert_eq!(
            SHAPES
                .examples
                .iter()
                .filter(|it| SHAPES.distance(SHAPES.of(it).unwrap()) == 0)
                .count(),
            4
        );
    }

    #[test]
    fn states_are_drawn_evenly() {
        let dice = &mut Dice::new(Seed(1), 0);
        let states: Vec<Square1> = (0..3678).map(|_| random_state(dice)).collect();
        let count = |test: fn(&Square1) -> bool| states.iter().filter(|it| test(it)).count();
        // Four standard deviations.
        assert!(count(|it| corners_on_top(it) == 4).abs_diff(2116) < 120);
        assert!(count(|it| corners_on_top(it) == 2).abs_diff(37) < 24);
        assert!(count(is_odd).abs_diff(1839) < 120);
        assert!(count(Square1::has_square_middle).abs_diff(1839) < 120);
    }

    #[test]
    fn the_filter_finds_every_state_within_ten_moves() {
        let dice = &mut Dice::new(Seed(2), 0);
        for _ in 0..40 {
            let mut square = Square1::SOLVED;
            for _ in 0..5 {
                let twists: Vec<_> = SHAPES.slashes(SHAPES.of(&square).unwrap()).collect();
                square = twisted(square, dice.pick(&twists).0).after([Turn::Slash]);
            }
            let turns =
                near_solved::shortest(square, SHAPES.of(&square).unwrap(), NEAREST - 1).unwrap();
            assert!(turns.len() <= 10 && square.after(turns).is_solved());
        }
    }
}
