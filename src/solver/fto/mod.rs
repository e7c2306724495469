//! Solves the Face-Turning Octahedron in three phases, and makes its random-state scrambles. docs/solver.md explains the
//! method.
//!
//! The second phase takes nearly all the time. So the search keeps many first phases, from every way to hold and to
//! recolour the puzzle, and deepens the second phase over all of them together.

mod coordinate;
mod phase1;
mod phase2;
mod phase3;
mod pieces;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use self::phase1::Phase1;
use self::phase2::{Node, Phase2, RootIndex};
use self::phase3::Phase3;
use self::pieces::{FACES_PER_SET, FTO, LAYOUT, Pieces, TurnIndex, face_turn};
use super::{Length, ida};
use crate::cube::random::SeededRng;
use crate::puzzle::Moves;
use crate::puzzle::polyhedral::{FaceIndex, HomeFace, PolyhedralState, StickerIndex};

/// First phases of one more move are added only while there are fewer candidates than this.
const ENOUGH_CANDIDATES: usize = 400;
/// No more candidates than this are kept. A nearly solved puzzle has very many.
const MAX_CANDIDATES: usize = 3000;
/// The first two phases never take this many moves together.
const MAX_TWO_PHASES: Length = 30;
/// `solve` keeps looking for a shorter solution while its first two phases have at most this many moves together.
const EXHAUSTIVE_LENGTH: Length = 10;

struct Solver {
    phase1: Phase1,
    phase2: Phase2,
    phase3: Phase3,
    orientations: Vec<Orientation>,
}

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver {
    phase1: Phase1::new(),
    phase2: Phase2::new(),
    phase3: Phase3::new(),
    orientations: FTO.orientations().into_iter().map(Orientation::new).collect(),
});

/// One way to hold the puzzle.
struct Orientation {
    sources: Vec<StickerIndex>,
    /// For each face in the solver's order, the face that the rotation brings there.
    faces: [FaceIndex; 8],
}

impl Orientation {
    fn new(sources: Vec<StickerIndex>) -> Orientation {
        let stickers = &FTO.geometry().stickers;
        let brought_to = |face| {
            let first = stickers.iter().take_while(|sticker| sticker.face != face).count();
            stickers[sources[first]].face
        };
        Orientation { faces: LAYOUT.faces.map(brought_to), sources }
    }

    /// Names the solver's turns by the faces that this orientation brought to their places.
    fn moves(&self, path: &[TurnIndex]) -> Moves {
        path.iter().map(|&turn| face_turn(self.faces[turn / 2], turn)).collect()
    }
}

/// The puzzle in one orientation, recoloured so that the solved puzzle in another orientation is the solver's goal.
struct View {
    hold: &'static Orientation,
    goal: &'static Orientation,
    pieces: Pieces,
}

/// The solutions of the first phase that have one length.
#[derive(Default)]
struct Candidates<'a> {
    paths: Vec<(&'a View, Vec<TurnIndex>)>,
    /// The state at the end of each path.
    roots: Vec<Node>,
}

struct Solution {
    hold: &'static Orientation,
    goal: &'static Orientation,
    path: Vec<TurnIndex>,
}

/// A scramble for which every state is equally likely, if states that differ only in how they are held count as one.
pub fn scramble(rng: &mut SeededRng) -> Moves {
    loop {
        // Naming each turn by the colour that its face ends with makes the scramble start from the usual hold.
        if let Some(solution) = SOLVER.solve(&LAYOUT.random_state(rng), 0) {
            return solution.goal.moves(&solution.path).inverse();
        }
    }
}

/// A short solution of the puzzle as it is held. `None` if the state is impossible.
pub fn solve(state: &PolyhedralState) -> Option<Moves> {
    SOLVER.solve(state, EXHAUSTIVE_LENGTH).map(|solution| solution.hold.moves(&solution.path))
}

impl Solver {
    /// The first solution, or the shortest of those whose first two phases have at most `exhaustive_length` moves.
    fn solve(
        &'static self,
        state: &PolyhedralState,
        exhaustive_length: Length,
    ) -> Option<Solution> {
        let views = self.views(state);
        let mut by_length: Vec<Candidates> = Vec::new();
        let mut best: Option<Solution> = None;
        for length in 0..=MAX_TWO_PHASES {
            if by_length.iter().map(|found| found.roots.len()).sum::<usize>() < ENOUGH_CANDIDATES {
                by_length.push(self.first_phases(&views, length)?);
            }
            for (first_length, Candidates { paths, roots }) in by_length.iter().enumerate().rev() {
                self.phase2.find_map(roots, length - first_length as Length, |end| {
                    let (view, first) = &paths[end.root() as usize];
                    let mut path: Vec<TurnIndex> =
                        first.iter().copied().chain(end.path()).collect();
                    let max_length = match &best {
                        Some(best) => (best.path.len() as Length).checked_sub(length + 1)?,
                        None => phase3::MAX_LENGTH,
                    };
                    path.extend(self.phase3.solve(&view.pieces.after(&path), max_length)?);
                    best = Some(Solution { hold: view.hold, goal: view.goal, path });
                    (length > exhaustive_length).then_some(())
                });
                let is_final = |best: &Solution| {
                    length > exhaustive_length || best.path.len() <= length.into()
                };
                if best.as_ref().is_some_and(is_final) {
                    return best;
                }
            }
        }
        best
    }

    /// Each face in turn becomes D, and each of the twelve orientations that face turns can then reach becomes the goal.
    /// Views with the same colour on D come together.
    fn views(&'static self, state: &PolyhedralState) -> Vec<View> {
        let mut orientations: Vec<&Orientation> = self.orientations.iter().collect();
        orientations.sort_by_key(|orientation| orientation.faces[0]);
        let mut views = Vec::new();
        for hold in orientations.chunk_by(|a, b| a.faces[0] == b.faces[0]).map(|same| same[0]) {
            let held = state.reoriented(&hold.sources);
            let on_bottom = FaceIndex::from(held.colours()[LAYOUT.sticker_on_bottom()]);
            for &goal in
                orientations.iter().filter(|goal| goal.faces[..FACES_PER_SET].contains(&on_bottom))
            {
                let mut recoloured = [0; 8];
                for (&colour, face) in goal.faces.iter().zip(LAYOUT.faces) {
                    recoloured[colour] = face as HomeFace;
                }
                let colours: Vec<HomeFace> =
                    held.colours().iter().map(|&colour| recoloured[usize::from(colour)]).collect();
                views.push(View { hold, goal, pieces: LAYOUT.pieces(&colours) });
            }
        }
        views
    }

    /// The first phases of exactly this length. The three views that agree on D and its colour share them.
    fn first_phases<'a>(&self, views: &'a [View], length: Length) -> Option<Candidates<'a>> {
        let mut found = Candidates::default();
        for alike in views.chunks(3) {
            let start = self.phase1.state(&alike[0].pieces)?;
            ida::find_map(&self.phase1, &start, length, |_, path| {
                for view in alike {
                    let index = found.roots.len() as RootIndex;
                    found.roots.push(self.phase2.root(&view.pieces.after(path), index)?);
                    found.paths.push((view, path.into()));
                }
                (found.roots.len() >= MAX_CANDIDATES).then_some(())
            });
        }
        Some(found)
    }
}
