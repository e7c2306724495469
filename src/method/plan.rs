//! Plans a whole solve by any method.

use super::cases::CustomAlgorithms;
use super::cfop;
use super::course::{self, Progress};
use super::solved_pieces::{Colour, SolvedPieces, centre};
use super::step::{Course, Method, MethodStage, Purpose, Step, StepReason};
use crate::cube::{Cube, Face, LegalCube, Size};
use crate::solver::{self, Cancel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanRequest {
    /// The cube must be solvable, and of a size that the method supports.
    pub cube: Cube,
    pub method: Method,
    /// The colour to start with, unless another is clearly further along.
    pub white: Colour,
    pub algorithms: CustomAlgorithms,
}

pub fn plan(request: &PlanRequest) -> Vec<Step> {
    let PlanRequest { cube, method, white, algorithms } = request;
    if cube.is_solved() {
        return Vec::new();
    }
    match method.course(cube.size()) {
        Some(course) => course::steps(cube, judge_progress(course, cube, *white)).collect(),
        None if *method == Method::Cfop => cfop::solve(cube, base_colour(cube, *white), algorithms),
        None => {
            let legal = LegalCube::try_from(cube).ok();
            let solution = legal.and_then(|cube| solver::hint(&cube, &Cancel::default()));
            let step = Step::new(MethodStage::Short, StepReason::Short, *white);
            Vec::from_iter(solution.map(|found| step.then(Purpose::Whole, found.moves().clone())))
        }
    }
}

/// Judges a cube whose history is unknown. In the middle of the last twists, it is the last layer that has a cross.
pub fn judge_progress(course: Course, cube: &Cube, white: Colour) -> Progress {
    let on_white = Progress::new(course, cube, white);
    if on_white.stage.is_twist() {
        on_white
    } else {
        Progress::new(course, cube, base_colour(cube, white))
    }
}

/// Chooses the colour of the first layer. It is white, unless another colour has a whole cross, or three cross edges
/// on the bottom. One or two edges may be solved by chance. A 2x2 always starts with white.
fn base_colour(cube: &Cube, white: Colour) -> Colour {
    if cube.size() == Size::TWO {
        return white;
    }
    let solved = SolvedPieces::new(cube);
    let score = |base| match solved.cross_edges(base) {
        4 => 4 + solved.corners(base) + solved.pairs(base),
        3 if centre(cube, Face::D) == base => 3,
        edges if base == white => edges,
        _ => 0,
    };
    Face::ALL.into_iter().max_by_key(|&base| (score(base), base == white)).unwrap_or(white)
}
