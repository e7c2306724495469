use std::collections::{HashMap, HashSet};

use super::pieces::TURNS;
use super::*;
use crate::cube::random::Seed;
use crate::puzzle::{Puzzle, PuzzleState};

fn random_state(serial: u64) -> PolyhedralState {
    LAYOUT.random_state(&mut SeededRng::new(Seed(1), serial))
}

fn after(state: PolyhedralState, moves: &Moves) -> PolyhedralState {
    let PuzzleState::Polyhedral(state) = PuzzleState::Polyhedral(state).after(moves) else {
        unreachable!()
    };
    state
}

#[test]
fn the_counts_of_states_at_one_to_four_moves_are_the_published_ones() {
    let turns: Vec<_> = (0..TURNS).map(|turn| face_turn(turn / 2, turn)).collect();
    let mut frontier = vec![PolyhedralState::solved(FTO)];
    let mut seen: HashSet<_> = frontier.iter().cloned().collect();
    let counts = [1, 2, 3, 4].map(|_| {
        let next = frontier.iter().flat_map(|state| {
            turns.iter().map(|&turn| after(state.clone(), &Moves::from_iter([turn])))
        });
        frontier = next.filter(|state| seen.insert(state.clone())).collect();
        frontier.len()
    });
    assert_eq!(counts, [16, 208, 2688, 34752]);
}

#[test]
fn a_scramble_gives_the_state_that_was_drawn_in_at_most_27_moves_on_average() {
    let mut moves = 0;
    for serial in 0..40 {
        let scramble = scramble(&mut SeededRng::new(Seed(1), serial));
        let scrambled = after(PolyhedralState::solved(FTO), &scramble);
        let drawn = random_state(serial);
        assert!(FTO.orientations().iter().any(|hold| drawn.reoriented(hold) == scrambled));
        assert_eq!(scramble.simplified(Puzzle::FTO), scramble);
        moves += scramble.len();
    }
    assert!(moves <= 27 * 40, "{moves}");
}

#[test]
fn a_state_is_solved_however_it_is_held() {
    let orientations = FTO.orientations();
    assert_eq!(orientations.len(), 24);
    for (serial, hold) in (100..).zip(&orientations) {
        let state = random_state(serial).reoriented(hold);
        assert!(after(state.clone(), &solve(&state).unwrap()).is_solved());
    }
}

#[test]
fn a_short_scramble_gets_a_solution_that_is_no_longer() {
    for (scramble, length) in
        [("Rw BL' T", 0), ("Rs", 2), ("R U R' U'", 4), ("R U F L BR D B' U' F", 9)]
    {
        let state = after(PolyhedralState::solved(FTO), &Puzzle::FTO.parse(scramble).unwrap());
        let solution = solve(&state).unwrap();
        assert!(
            solution.len() <= length && after(state, &solution).is_solved(),
            "{scramble}: {solution}"
        );
    }
}

#[test]
fn every_sticker_of_a_random_state_has_each_of_its_four_colours_equally_often() {
    const STATES: u64 = 4000;
    let mut counts = HashMap::new();
    for state in (0..STATES).map(random_state) {
        for sticker_and_colour in state.colours().iter().copied().enumerate() {
            *counts.entry(sticker_and_colour).or_insert(0) += 1;
        }
    }
    assert_eq!(counts.len(), 72 * 4);
    // The standard deviation is 27.
    assert!(counts.values().all(|count: &u64| count.abs_diff(STATES / 4) < 120), "{counts:?}");
}
