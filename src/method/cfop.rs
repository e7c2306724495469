//! Plans a CFOP solve for the coach: a shortest cross, four pairs built from triggers, OLL and PLL.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::LazyLock;

use super::cases::{Case, CustomAlgorithms, StandardSet};
use super::cube3::{self, SIDES, Y_ROTATIONS, concat, piece_for};
use super::effort::Effort;
use super::orientation::destinations;
use super::pair::{self, Pair};
use super::shortest::{self, Front, SLOTS, Slot};
use super::solved_pieces::{Colour, SolvedPieces};
use super::step::{MethodStage, Purpose, Step, StepReason};
use crate::cube::Face::D;
use crate::cube::{Cube, Sequence, Size, Sticker};

/// A short sequence that the hands do in one go. It keeps the cross, and disturbs at most one slot.
struct Trigger {
    moves: Sequence,
    slot: Option<Slot>,
    effort: Effort,
    destinations: Vec<Sticker>,
}

static TRIGGERS: LazyLock<Vec<Trigger>> = LazyLock::new(|| {
    let trigger = |text: &str, slot| {
        let moves = cube3::parse_moves(text);
        Trigger {
            destinations: destinations(&moves, Size::THREE),
            effort: Effort::of(&moves),
            moves,
            slot,
        }
    };
    let [fr, fl, br, bl] = SLOTS;
    let aufs = ["U", "U'", "U2"];
    let mut triggers = Vec::from(aufs.map(|auf| trigger(auf, None)));
    for (setup, slot) in [("R", fr), ("F'", fr), ("L'", fl), ("F", fl), ("R'", br), ("L", bl)] {
        triggers.extend(aufs.map(|auf| trigger(&format!("[{setup}: {auf}]"), Some(slot))));
    }
    // The sledgehammer and the hedgeslammer, for each front slot.
    let inserts = [("R' F R F'", fr), ("F R' F' R", fr), ("L F' L' F", fl), ("F' L F L'", fl)];
    triggers.extend(inserts.map(|(text, slot)| trigger(text, Some(slot))));
    triggers
});

/// The steps planned so far, and the cube after them.
struct Planner {
    cube: Cube,
    steps: Vec<Step>,
}

impl Planner {
    /// Adds the step and applies its moves, unless it has none.
    fn push(&mut self, step: Step) {
        let moves = step.all_moves();
        self.cube.apply_all(&moves);
        self.steps.extend((!moves.is_empty()).then_some(step));
    }
}

pub(super) fn solve(cube: &Cube, base: Colour, custom: &CustomAlgorithms) -> Vec<Step> {
    let step = |stage, reason| Step::new(stage, reason, base);
    let mut plan = Planner { cube: cube.clone(), steps: Vec::new() };
    let rotation = cube3::rotate_to_bottom(cube, base);
    plan.push(step(MethodStage::Cross, StepReason::Rotate).then(Purpose::Whole, rotation));

    let pieces = SIDES.map(|side| piece_for(&plan.cube, &[D, side])).into();
    let cross = Step { pieces, ..step(MethodStage::Cross, StepReason::Cross) };
    plan.push(cross.then(Purpose::Whole, shortest::cross(&plan.cube, base, Front::Kept)));

    for _ in SLOTS {
        let Some(pair) = easiest_pair(&plan.cube, base) else { break };
        plan.push(pair);
    }
    for (set, stage) in [(StandardSet::Oll, MethodStage::Oll), (StandardSet::Pll, MethodStage::Pll)]
    {
        let Some(case) = Case::recognise(set, &plan.cube) else { continue };
        let [setup, moves] = case.auf_and_algorithm(&plan.cube, custom).unwrap_or_default();
        let step = step(stage, StepReason::Case(case));
        plan.push(step.then(Purpose::SetUp, setup).then(Purpose::Whole, moves));
    }
    let moves = cube3::final_auf(&plan.cube).cloned().unwrap_or_default();
    plan.push(step(MethodStage::Pll, StepReason::Auf).then(Purpose::Whole, moves));
    plan.steps
}

/// Returns the corner and the edge that belong in a slot.
fn pair_for(cube: &Cube, [first, second]: Slot) -> Pair {
    [piece_for(cube, &[D, first, second]), piece_for(cube, &[first, second])]
}

/// Returns the step for the cheapest unsolved pair, after any `y` rotation.
fn easiest_pair(cube: &Cube, base: Colour) -> Option<Step> {
    let solved = SolvedPieces::new(cube);
    let mut options = Vec::new();
    for rotation in &*Y_ROTATIONS {
        let cube = cube.clone().after(rotation);
        let is_open =
            |&slot: &Slot| !pair_for(&cube, slot).iter().all(|piece| solved.contains(piece));
        let open: Vec<Slot> = SLOTS.into_iter().filter(is_open).collect();
        for pair in open.iter().map(|&slot| pair_for(&cube, slot)) {
            let start = pair.each_ref().map(|piece| cube3::current_stickers(&cube, piece)[0]);
            let goal = pair.each_ref().map(|piece| cube3::home_stickers(&cube, piece)[0]);
            options.extend(
                cheapest_triggers(start, goal, &open).map(|triggers| (rotation, triggers, pair)),
            );
        }
    }
    let (rotation, triggers, pair) =
        options.into_iter().min_by_key(|(rotation, triggers, _)| {
            let moves: Vec<&Sequence> = triggers.iter().map(|trigger| &trigger.moves).collect();
            Effort::of(&concat(&[rotation, &concat(&moves).simplified(Size::THREE)]))
        })?;
    let step = Step::new(MethodStage::Pairs, StepReason::Pair, base);
    let step = step.then(Purpose::SetUp, rotation.clone());
    Some(explain_pair(step, &triggers, cube.clone().after(rotation), pair))
}

/// Adds a part for each trigger that opens a slot, with the turn of the top that comes before it.
fn explain_pair(mut step: Step, triggers: &[&Trigger], mut cube: Cube, pair: Pair) -> Step {
    for group in triggers.split_inclusive(|trigger| trigger.slot.is_some()) {
        let moves = concat(&Vec::from_iter(group.iter().map(|trigger| &trigger.moves)));
        let trigger_length = group.last().map_or(0, |trigger| trigger.moves.len());
        let (auf, trigger) = moves.split_at(moves.len() - trigger_length);
        cube.apply_all(auf);
        let idea = pair::idea_of(trigger, &cube, &pair);
        cube.apply_all(trigger);
        step = step.then(Purpose::Idea(idea), moves);
    }
    Step { pieces: pair.into(), ..step }
}

/// Finds the cheapest triggers that solve a pair and disturb only `open` slots. This is Dijkstra's algorithm over the
/// positions of one sticker of the corner and one of the edge.
fn cheapest_triggers(
    start: [Sticker; 2],
    goal: [Sticker; 2],
    open: &[Slot],
) -> Option<Vec<&'static Trigger>> {
    let is_usable = |trigger: &&Trigger| trigger.slot.is_none_or(|slot| open.contains(&slot));
    let usable: Vec<&Trigger> = TRIGGERS.iter().filter(is_usable).collect();
    // For each node: its parent's index, and the trigger that leads from there.
    let mut nodes: Vec<Option<(usize, &Trigger)>> = vec![None];
    let mut queue = BinaryHeap::from([Reverse((Effort(0), 0, start))]);
    let mut visited = HashSet::new();
    while let Some(Reverse((spent, node, stickers))) = queue.pop() {
        if stickers == goal {
            let path = std::iter::successors(nodes[node], |(parent, _)| nodes[*parent]);
            let mut triggers: Vec<&Trigger> = path.map(|(_, trigger)| trigger).collect();
            triggers.reverse();
            return Some(triggers);
        }
        if visited.insert(stickers) {
            for &trigger in &usable {
                let next = stickers.map(|sticker| trigger.destinations[sticker.index()]);
                queue.push(Reverse((spent + trigger.effort, nodes.len(), next)));
                nodes.push(Some((node, trigger)));
            }
        }
    }
    None
}
