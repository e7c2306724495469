//! The third phase: the centres are solved and the wings paired, which leaves a 3x3.

use super::centre_split::{Half, Halves, Sides};
use super::moves::{Centres, Choice, Repertoire, Step, on};
use super::pairing::{Pairing, Pairings};
use crate::cube::Face;
use crate::solver::Length;
use crate::solver::batch::{self, Child, Children};
use crate::solver::bfs;
use crate::solver::kernel::Vectors;
use crate::solver::pruning_table::{Address, Lookup};
use crate::solver::turns::{Path, Turn};

const AXES: [&[Face]; 3] = [&[Face::R, Face::L], &[Face::U, Face::D], &[Face::F, Face::B]];
const CHOICES: usize = 17;
/// The ways to choose four of an axis's eight centres.
const HALVES: usize = 70;
/// With more steps than this to go, the centres are nearly always near enough.
const CENTRES_PRUNE_FROM: Length = 7;

#[derive(Clone, Copy)]
pub struct Position {
    /// On each axis, one of its two colours.
    halves: [Half; 3],
    /// As a 3x3 it would be one swap from solvable.
    is_swapped: bool,
}

/// Its path holds choices, where the 3x3's holds turns.
#[derive(Clone, Copy)]
struct Node {
    pairing: Pairing,
    path: Path,
    at: Position,
    togo: Length,
    last: Option<u8>,
}

struct Space {
    repertoire: Repertoire,
    axes: [Halves; 3],
    /// For each choice.
    swaps: Vec<bool>,
}

pub struct Third {
    space: Space,
    distances: Vec<Length>,
    pub pairings: Pairings,
}

pub fn allows(step: Step) -> bool {
    step.is_half() || !step.is_wide() && step.axis() != Face::R
}

impl Space {
    #[inline(always)]
    fn address(&self, at: Position) -> usize {
        at.halves.iter().fold(0, |address, &half| address * HALVES + usize::from(half)) * 2
            + usize::from(at.is_swapped)
    }

    #[inline(always)]
    fn after(&self, at: Position, choice: Choice) -> Position {
        let moved = |axis: usize| self.axes[axis].after(at.halves[axis], choice);
        Position {
            halves: [moved(0), moved(1), moved(2)],
            is_swapped: at.is_swapped != self.swaps[choice],
        }
    }

    fn position(&self, firsts: Centres, is_swapped: bool) -> Position {
        Position { halves: self.axes.each_ref().map(|axis| axis.of(firsts)), is_swapped }
    }
}

impl Third {
    pub fn new(vectors: impl Vectors) -> Third {
        let repertoire = Repertoire::new(allows);
        let space = Space {
            axes: AXES.map(|faces| Halves::new(faces, Sides::Distinct, &repertoire)),
            swaps: repertoire.steps.iter().map(|step| step.is_wide()).collect(),
            repertoire,
        };
        // Half turns of the whole cube. The other four corners would make the colours' mirror image.
        let corners = {
            use Face::{B, D, F, L, R, U};
            [[U, R, F], [U, L, B], [D, R, B], [D, L, F]]
        };
        let goals = corners.map(|faces| space.position(faces.map(on).iter().sum(), false));
        let own = &space;
        let neighbours = |at| (0..CHOICES).map(move |choice| own.after(at, choice));
        let entries = HALVES.pow(3) * 2;
        let distances = bfs::distances(entries, goals.into(), |at| space.address(at), neighbours);
        Third { pairings: Pairings::new(&space.repertoire, vectors), space, distances }
    }

    /// `firsts` are three colours that meet at a corner, in the same order round it as U, R and F.
    pub fn position(&self, firsts: Centres, is_swapped: bool) -> Position {
        self.space.position(firsts, is_swapped)
    }

    pub fn distance(&self, at: Position, pairing: &Pairing) -> Length {
        self.distances[self.space.address(at)].max(self.pairings.distance(pairing))
    }

    /// The steps of an ending of exactly `togo`, which is no less than the distance.
    pub fn search(
        &self,
        at: Position,
        pairing: Pairing,
        togo: Length,
        vectors: impl Vectors,
    ) -> Option<Vec<Step>> {
        let root = Node { pairing, path: Path::EMPTY, at, togo, last: None };
        let path = vectors.run(
            #[inline(always)]
            || self.path_from(root, vectors),
        )?;
        Some(path.turns().map(|choice| self.space.repertoire.steps[choice.index()]).collect())
    }

    /// Several nodes are expanded together, so that the waits for their entries overlap.
    #[inline(always)]
    fn path_from(&self, root: Node, vectors: impl Vectors) -> Option<Path> {
        let mut stack = vec![root];
        let mut parents = Vec::new();
        let mut children = Children::new();
        while !stack.is_empty() {
            batch::take(&mut stack, &mut parents, batch::NODES);
            children.clear();
            for (parent, node) in (0..).zip(&parents) {
                let Some(togo) = node.togo.checked_sub(1) else { return Some(node.path) };
                for choice in self.space.repertoire.after(node.last.map(Choice::from)) {
                    let is_near = togo > CENTRES_PRUNE_FROM
                        || self.distances[self.space.address(self.space.after(node.at, choice))]
                            <= togo;
                    children.push_if(
                        is_near,
                        Child { parent, turn: Turn(choice as u8), togo, ..Child::default() },
                    );
                }
            }
            let pairing_of = |child: &Child| {
                self.pairings.after(
                    &parents[usize::from(child.parent)].pairing,
                    child.turn.index(),
                    vectors,
                )
            };
            for child in children.all_mut() {
                child.lookup =
                    Lookup::awaiting(self.pairings.locate(&pairing_of(child), vectors) as Address);
            }
            children
                .read_and_keep(0, |lookup| self.pairings.distance_at(lookup.address() as usize));
            for child in children.all() {
                let parent = &parents[usize::from(child.parent)];
                stack.push(Node {
                    pairing: pairing_of(child),
                    path: parent.path.then(child.turn),
                    at: self.space.after(parent.at, child.turn.index()),
                    togo: child.togo,
                    last: Some(child.turn.0),
                });
            }
        }
        None
    }
}
