//! The second phase: every colour pair comes to an axis, and centres and wings to where the third can finish them.

use super::centre_split::{Half, Halves, Sides};
use super::moves::{Centres, Choice, Choices, Effect, Repertoire, Step, Trail, Wings, on, on_axis};
use super::phase3;
use crate::cube::Face;
use crate::cube::wings::EDGES;
use crate::solver::Length;
use crate::solver::bfs;
use crate::solver::kernel::{Bytes, Vectors};

#[derive(Clone, Copy)]
pub struct Position {
    /// One of the two pairs on U, F, D and B.
    around: Half,
    /// One of the two colours on R and L.
    ends: Half,
    has_odd_wings: bool,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub at: Position,
    pub wings: Wings,
    pub trail: Trail,
}

/// How positions change.
struct Space {
    repertoire: Repertoire,
    around: Halves,
    ends: Halves,
    /// For each choice.
    swaps_wings: Vec<bool>,
}

pub struct Second {
    space: Space,
    distances: Vec<Length>,
    /// Clockwise, and not the third phase's. Their inverses end the phase whenever they do.
    last_steps: Choices,
    effects: Vec<&'static Effect>,
}

impl Space {
    #[inline(always)]
    fn address(&self, at: Position) -> usize {
        (usize::from(at.ends) * 2 + usize::from(at.has_odd_wings)) * self.around.count()
            + usize::from(at.around)
    }

    #[inline(always)]
    fn after(&self, at: Position, choice: Choice) -> Position {
        Position {
            around: self.around.after(at.around, choice),
            ends: self.ends.after(at.ends, choice),
            has_odd_wings: at.has_odd_wings != self.swaps_wings[choice],
        }
    }
}

pub fn swaps_wings(step: Step) -> bool {
    step.is_wide() && !step.is_half()
}

impl Second {
    pub fn new() -> Second {
        let repertoire =
            Repertoire::new(|step| !step.is_wide() || step.is_half() || step.axis() == Face::R);
        let space = Space {
            around: Halves::new(&[Face::U, Face::F, Face::D, Face::B], Sides::Alike, &repertoire),
            ends: Halves::new(&[Face::R, Face::L], Sides::Alike, &repertoire),
            swaps_wings: repertoire.steps.iter().copied().map(swaps_wings).collect(),
            repertoire,
        };
        let steps = &space.repertoire.steps;
        let all = space.repertoire.after(None);
        let last_steps =
            all.keep(|choice| !phase3::allows(steps[choice]) && steps[choice].is_clockwise());
        let effects = steps.iter().map(|step| step.effect()).collect();

        let own = &space;
        let within_third = |ends| {
            all.keep(|choice| phase3::allows(steps[choice]))
                .map(move |choice| own.ends.after(ends, choice))
        };
        let solvable = bfs::distances(
            space.ends.count(),
            vec![space.ends.of(on(Face::R))],
            usize::from,
            within_third,
        );
        let around = space.around.of(on_axis(Face::U));
        let goals = (0..).zip(solvable).filter(|(_, distance)| *distance < Length::MAX);
        let goals =
            goals.map(|(ends, _)| Position { around, ends, has_odd_wings: false }).collect();

        let entries = space.around.count() * space.ends.count() * 2;
        let neighbours = |at| (0..steps.len()).map(move |choice| own.after(at, choice));
        let distances = bfs::distances(entries, goals, |at| space.address(at), neighbours);
        Second { space, distances, last_steps, effects }
    }

    pub fn position(&self, pair: Centres, firsts: Centres, has_odd_wings: bool) -> Position {
        Position {
            around: self.space.around.of(pair),
            ends: self.space.ends.of(firsts),
            has_odd_wings,
        }
    }

    #[inline(always)]
    pub fn distance(&self, at: Position) -> Length {
        self.distances[self.space.address(at)]
    }

    /// Adds every ending of exactly `togo` more steps, which is no less than the distance.
    pub fn endings(
        &self,
        node: Node,
        togo: Length,
        endings: &mut Vec<Trail>,
        vectors: impl Vectors,
    ) {
        match togo {
            0 => endings.extend(can_be_paired(&node.wings[0]).then_some(node.trail)),
            1 => self.last_step(&node, None, endings, vectors),
            2.. => self.search(&node, togo, None, endings, vectors),
        }
    }

    fn search(
        &self,
        node: &Node,
        togo: Length,
        last: Option<Choice>,
        endings: &mut Vec<Trail>,
        vectors: impl Vectors,
    ) {
        vectors.run(
            #[inline(always)]
            || {
                let followers = self.space.repertoire.after(last);
                for choice in
                    followers.keep(|choice| self.distance(self.space.after(node.at, choice)) < togo)
                {
                    let next = Node {
                        at: self.space.after(node.at, choice),
                        wings: self.effects[choice].on_wings(&node.wings, vectors),
                        trail: node.trail.then(self.space.repertoire.steps[choice]),
                    };
                    if togo == 2 {
                        self.last_step(&next, Some(choice), endings, vectors);
                    } else {
                        self.search(&next, togo - 1, Some(choice), endings, vectors);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn last_step(
        &self,
        node: &Node,
        last: Option<Choice>,
        endings: &mut Vec<Trail>,
        vectors: impl Vectors,
    ) {
        let followers = self.space.repertoire.after(last).and(self.last_steps);
        for choice in followers.keep(|choice| self.distance(self.space.after(node.at, choice)) == 0)
        {
            if can_be_paired(&self.effects[choice].on_half(0, &node.wings, vectors)) {
                let step = self.space.repertoire.steps[choice];
                endings.extend([step, step.inverse()].map(|step| node.trail.then(step)));
            }
        }
    }
}

/// The third phase keeps the first twelve places apart from the others. Each edge must have one wing among them,
/// and an even number of those must belong to the others.
#[inline(always)]
fn can_be_paired(first_places: &Bytes) -> bool {
    let present = first_places[..EDGES].iter().fold(0_u32, |present, wing| present | 1 << wing);
    let strangers = present >> EDGES;
    (present | strangers) % (1 << EDGES) == (1 << EDGES) - 1
        && strangers.count_ones().is_multiple_of(2)
}
