//! Cross, four pairs, OLL and PLL.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::LazyLock;

use super::cases::{Algorithms, Case, Standard};
use super::fewest::{self, SLOTS, Slot};
use super::holding::destinations;
use super::look::{self, SIDES, SPINS, joined, piece_for};
use super::planner::Planner;
use super::solved_pieces::Progress;
use super::step::{Phase, Why};
use crate::cube::Face::{B, D, F, L, R};
use crate::cube::{Cube, Sequence, Size, Sticker};

/// In half moves, so that an F turn or a rotation can cost a little more than its count.
type Cost = usize;

const SPIN_COST: Cost = 3;

/// Moves that a hand makes in one go. They keep the cross, and disturb at most one slot.
struct Trigger {
    moves: Sequence,
    slot: Option<Slot>,
    destinations: Vec<Sticker>,
}

static TRIGGERS: LazyLock<Vec<Trigger>> = LazyLock::new(|| {
    let tops = ["U", "U'", "U2"];
    let lifts = [
        ("R", [F, R]),
        ("F'", [F, R]),
        ("L'", [F, L]),
        ("F", [F, L]),
        ("R'", [B, R]),
        ("L", [B, L]),
    ];
    let conjugates = lifts
        .into_iter()
        .flat_map(|(lift, slot)| tops.map(|top| (format!("[{lift}: {top}]"), Some(slot))));
    let others = [
        ("R' F R F'", [F, R]),
        ("F R' F' R", [F, R]),
        ("L F' L' F", [F, L]),
        ("F' L F L'", [F, L]),
    ];
    let all = tops
        .map(|top| (top.to_string(), None))
        .into_iter()
        .chain(conjugates)
        .chain(others.map(|(moves, slot)| (moves.into(), Some(slot))));
    all.map(|(text, slot)| Trigger {
        destinations: destinations(&look::moves(&text), Size::THREE),
        moves: look::moves(&text),
        slot,
    })
    .collect()
});

fn cost(moves: &Sequence) -> Cost {
    2 * moves.len() + moves.iter().filter(|turn| turn.face == F).count() / 2
}

pub(super) fn solve(planner: &mut Planner, algorithms: &Algorithms) {
    let edges = SIDES.map(|side| piece_for(&planner.cube, &[D, side])).into();
    planner.step(
        Phase::Cross,
        Why::WholeCross,
        [Sequence::default(), fewest::cross(&planner.cube, planner.base)],
        edges,
    );
    for _ in SLOTS {
        if easiest_pair(planner).is_none() {
            break;
        }
    }
    for (set, phase) in [(Standard::Oll, Phase::Oll), (Standard::Pll, Phase::Pll)] {
        let Some(case) = Case::recognise(set, &planner.cube) else { continue };
        let moves = case.solution(&planner.cube, algorithms).unwrap_or_default();
        if let Some(step) = planner.step(phase, Why::Case, moves, Vec::new()) {
            step.case = Some(case);
        }
    }
    let last = look::last_turn(&planner.cube).cloned().unwrap_or_default();
    planner.step(Phase::Pll, Why::Align, [Sequence::default(), last], Vec::new());
}

fn pair_for(cube: &Cube, [first, second]: Slot) -> [look::Piece; 2] {
    [piece_for(cube, &[D, first, second]), piece_for(cube, &[first, second])]
}

fn easiest_pair(planner: &mut Planner) -> Option<()> {
    let mut options = Vec::new();
    for spin in &*SPINS {
        let cube = planner.after(&[spin]);
        let progress = Progress::of(&cube);
        let open: Vec<Slot> = SLOTS
            .into_iter()
            .filter(|&slot| !pair_for(&cube, slot).iter().all(|piece| progress.has(piece)))
            .collect();
        for pair in open.iter().map(|&slot| pair_for(&cube, slot)) {
            let ends = [look::place_of, look::home_of]
                .map(|locate| pair.each_ref().map(|piece| locate(&cube, piece)[0]));
            options.extend(
                cheapest(ends, &open).map(|moves| {
                    (cost(&moves) + SPIN_COST * spin.len(), [spin.clone(), moves], pair)
                }),
            );
        }
    }
    let (_, moves, pair) = options.into_iter().min_by_key(|(cost, ..)| *cost)?;
    planner.step(Phase::Pairs, Why::Pair, moves, pair.into())?;
    Some(())
}

/// Dijkstra's search over where one sticker of the corner and one of the edge are.
fn cheapest([start, goal]: [[Sticker; 2]; 2], open: &[Slot]) -> Option<Sequence> {
    let usable: Vec<&Trigger> = TRIGGERS
        .iter()
        .filter(|trigger| trigger.slot.is_none_or(|slot| open.contains(&slot)))
        .collect();
    // Each way is the one that it extends, and by which trigger.
    let mut ways: Vec<Option<(usize, &Trigger)>> = vec![None];
    let mut queue = BinaryHeap::from([Reverse((0, 0, start))]);
    let mut settled = HashSet::new();
    while let Some(Reverse((spent, way, at))) = queue.pop() {
        if at == goal {
            let mut parts: Vec<&Sequence> =
                std::iter::successors(ways[way], |(before, _)| ways[*before])
                    .map(|(_, trigger)| &trigger.moves)
                    .collect();
            parts.reverse();
            return Some(joined(&parts).simplified(Size::THREE));
        }
        if settled.insert(at) {
            for &trigger in &usable {
                queue.push(Reverse((
                    spent + cost(&trigger.moves),
                    ways.len(),
                    at.map(|sticker| trigger.destinations[sticker.index()]),
                )));
                ways.push(Some((way, trigger)));
            }
        }
    }
    None
}
