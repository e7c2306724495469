//! The shortest way to bring up to four edges to the bottom layer.

use std::sync::{LazyLock, OnceLock};

use super::look::{self, SIDES};
use crate::cube::pieces::{self, EDGES};
use crate::cube::{Cube, Face, Move, Sequence, Size, Sticker, geometry};

/// Where each sticker goes under some moves.
pub fn destinations(moves: &[Move]) -> Vec<Sticker> {
    let mut origins: Vec<Sticker> = Sticker::all(Size::THREE).collect();
    for turn in moves.iter().rev() {
        geometry::permute(&mut origins, Size::THREE, turn.inverse());
    }
    origins
}

/// An edge is followed by one of its stickers, which has 24 places.
const PLACES: usize = 24;

static EDGE_STICKERS: LazyLock<Vec<Sticker>> = LazyLock::new(|| {
    EDGES.iter().flat_map(|&faces| pieces::stickers(faces, Size::THREE)).collect()
});

/// The turns that come easiest are first, and so win ties.
static TURNS: LazyLock<Vec<(Move, Vec<usize>)>> = LazyLock::new(|| {
    let turns = look::moves("R R' R2 F F' F2 U U' U2 L L' L2 D D' D2 B B' B2");
    let places = |turn| {
        let after = destinations(&[turn]);
        EDGE_STICKERS.iter().map(|sticker| place(after[sticker.index()])).collect()
    };
    turns.iter().map(|&turn| (turn, places(turn))).collect()
});

fn place(sticker: Sticker) -> usize {
    EDGE_STICKERS.iter().take_while(|known| **known != sticker).count()
}

/// Some edges' places, as the digits of one number.
type State = usize;

fn turned(state: State, edges: u32, places: &[usize]) -> State {
    (0..edges)
        .map(|edge| PLACES.pow(edge))
        .map(|weight| places[state / weight % PLACES] * weight)
        .sum()
}

fn distances(solved: State, edges: u32) -> Vec<u8> {
    let mut distances = vec![u8::MAX; PLACES.pow(edges)];
    let mut queue = std::collections::VecDeque::from([solved]);
    distances[solved] = 0;
    while let Some(state) = queue.pop_front() {
        for next in TURNS.iter().map(|(_, places)| turned(state, edges, places)) {
            if distances[next] == u8::MAX {
                distances[next] = distances[state] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Solves the bottom edges of the sides for which `is_wanted` holds.
pub fn shortest(cube: &Cube, is_wanted: impl Fn(Face) -> bool) -> Sequence {
    static TABLES: [OnceLock<Vec<u8>>; 16] = [const { OnceLock::new() }; 16];
    let sides: Vec<usize> = (0..4).filter(|&side| is_wanted(SIDES[side])).collect();
    let state_by = |locate: fn(&Cube, &[Face]) -> Vec<Sticker>| {
        sides.iter().fold(0, |state, &side| {
            state * PLACES + place(locate(cube, &look::piece_for(cube, &[Face::D, SIDES[side]]))[0])
        })
    };
    let edges = sides.len() as u32;
    let table = TABLES[sides.iter().map(|side| 1 << side).sum::<usize>()]
        .get_or_init(|| distances(state_by(look::home_of), edges));
    let mut state = state_by(look::place_of);
    let closer = std::iter::from_fn(|| {
        let (turn, next) = TURNS
            .iter()
            .map(|(turn, places)| (*turn, turned(state, edges, places)))
            .find(|(_, next)| table[*next] < table[state])?;
        state = next;
        Some(turn)
    });
    closer.collect()
}
