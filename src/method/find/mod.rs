//! Finds algorithms for a case, the easiest to turn first.

mod layers;
mod pattern;
mod ranking;
mod search;

use itertools::Itertools;

pub use self::layers::{Aufs, LayerSet};
pub use self::pattern::{Label, Pattern};
pub use self::ranking::{Found, Ranking};
pub use self::search::{Finder, NodeLimit};
use super::effort::{self, Effort};
use super::goal::Goal;
use super::hold::Hold;
use crate::cube::{Cube, Face, LegalCube, Move, Size};
use crate::solver::{self, Cancel};

/// The most algorithms that can be asked for.
pub const MAX_COUNT: usize = 100;

/// A search of this size takes about a second and 70 MB.
const NODE_LIMIT: NodeLimit = 4_000_000;
/// If that finds too few algorithms, one more search is this many times as large.
const LAST_TRY: NodeLimit = 4;

/// The layers in which people's algorithms are written. Several narrow searches reach much further than one wide one.
const USUAL_LAYERS: [&str; 6] = ["R U F", "R U D", "R U L", "R r U F", "R r U M", "R U F L D B"];
const USUAL_LAYERS_2X2: &str = "R U F";

#[derive(Clone, Debug)]
pub struct FindRequest {
    /// A 2x2 or a 3x3, as it is held.
    pub case: Cube,
    pub goal: Goal,
    /// `None` tries each of the usual sets of layers.
    pub layers: Option<LayerSet>,
    /// From 1 to [`MAX_COUNT`].
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindError {
    AlreadyReached,
    /// The layers cannot take some piece to where it belongs.
    Impossible,
    /// There is no algorithm, or it is too long for the search.
    NotFound,
}

/// Returns algorithms with the AUFs that they need, so that each reaches the goal from the case exactly. A case that needs only
/// an AUF has no other answer.
pub fn find(request: &FindRequest, cancel: &Cancel) -> Result<Vec<Found>, FindError> {
    let FindRequest { case, goal, layers, count } = request;
    let goal_pattern = Pattern::for_goal(*goal, case.size());
    let readings = readings(case, *goal, &goal_pattern);
    if readings.contains(&goal_pattern) {
        return Err(FindError::AlreadyReached);
    }
    let mut layer_sets = match layers {
        Some(layers) => vec![layers.clone()],
        None if case.size() == Size::TWO => vec![LayerSet::named(USUAL_LAYERS_2X2)],
        None => USUAL_LAYERS.map(LayerSet::named).into(),
    };
    layer_sets.retain(|layers| {
        readings.iter().any(|case| pattern::can_reach(case, &goal_pattern, layers))
    });
    if layer_sets.is_empty() {
        return Err(FindError::Impossible);
    }
    let mut turns = layer_sets.iter().flat_map(|layers| &layers.moves);
    let is_enough = |&&auf: &&Move| {
        effort::is_auf(auf) && readings.iter().any(|case| case.after(&[auf]) == goal_pattern)
    };
    if let Some(&auf) = turns.find(is_enough) {
        return Ok(vec![Found { moves: vec![auf].into(), effort: Effort::of_algorithm(&[auf]) }]);
    }
    let mut ranking = Ranking::of_algorithms(*count);
    let first_limit = NODE_LIMIT / layer_sets.len().min(2) as NodeLimit;
    for limit in [first_limit, first_limit * LAST_TRY] {
        for layers in &layer_sets {
            let mut finder = Finder::new(goal_pattern.clone(), layers.clone(), Aufs::Free);
            for case in &readings {
                finder.search(case, &[], &mut ranking, limit, cancel);
            }
        }
        if ranking.is_empty() && layer_sets.iter().any(has_every_face) {
            offer_whole_solution(case, &mut ranking, cancel);
            break;
        } else if ranking.is_full() {
            break;
        }
    }
    Some(ranking.into_found()).filter(|found| !found.is_empty()).ok_or(FindError::NotFound)
}

/// The case as a pattern, once for each choice of the colours that belong on the faces.
///
/// A solved cube may face any way, and so may a 2x2. Otherwise the centres decide, or the colours of a cube that has not
/// been rotated, since Roux's M moves displace the centres.
fn readings(case: &Cube, goal: Goal, goal_pattern: &Pattern) -> Vec<Pattern> {
    let holds = if goal == Goal::Solved || case.size() == Size::TWO {
        Hold::all().collect()
    } else {
        let own = Hold::of(case);
        let is_m_turned = own.colour(Face::L) == Face::L
            && matches!(goal, Goal::Block | Goal::Blocks | Goal::Cmll);
        vec![if is_m_turned { Hold::STANDARD } else { own }]
    };
    holds.into_iter().map(|hold| goal_pattern.scrambled_as(case, hold.colours())).unique().collect()
}

fn has_every_face(layers: &LayerSet) -> bool {
    LayerSet::named("R U F L D B").moves.iter().all(|turn| layers.moves.contains(turn))
}

/// A well scrambled cube is too far away for the search, but the solver's solution reaches every goal.
fn offer_whole_solution(case: &Cube, ranking: &mut Ranking, cancel: &Cancel) {
    let solution = LegalCube::try_from(case).ok().and_then(|cube| solver::hint(&cube, cancel));
    if let Some(solution) = solution {
        ranking.offer(solution.moves().clone(), || true);
    }
}
