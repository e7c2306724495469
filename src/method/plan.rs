//! A whole solve, by any method.

use super::beginner::Standing;
use super::cases::Algorithms;
use super::look;
use super::planner::Planner;
use super::solved_pieces::{Colour, Progress, centre};
use super::step::{Method, Phase, Step, Why};
use super::{beginner, cfop};
use crate::cube::{Cube, Face, LegalCube, Sequence};
use crate::solver::{self, Cancel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// Legal, and of a size that the method is for.
    pub cube: Cube,
    pub method: Method,
    /// The colour to start with, unless another is clearly further on.
    pub white: Colour,
    pub algorithms: Algorithms,
}

pub fn plan(request: &Request) -> Vec<Step> {
    let Request { cube, method, white, algorithms } = request;
    if cube.is_solved() {
        return Vec::new();
    }
    let mut planner = Planner { cube: cube.clone(), base: *white, steps: Vec::new() };
    match method {
        Method::Short => {
            let found =
                LegalCube::try_from(cube).ok().and_then(|it| solver::hint(&it, &Cancel::default()));
            let moves = found.map(|found| found.moves().clone()).unwrap_or_default();
            planner.step(Phase::Short, Why::Short, [Sequence::default(), moves], Vec::new());
        }
        Method::Cfop => {
            planner.base = base_colour(cube, *white);
            let hold = [look::tilt(cube, planner.base), Sequence::default()];
            planner.step(Phase::Cross, Why::Hold, hold, Vec::new());
            cfop::solve(&mut planner, algorithms);
        }
        Method::Beginner => {
            planner
                .steps
                .extend(beginner::steps(cube, Standing::of(cube, base_colour(cube, *white))));
        }
    }
    planner.steps
}

/// A piece or two may be home by chance. Three edges of a cross are somebody's work.
pub fn base_colour(cube: &Cube, white: Colour) -> Colour {
    let progress = Progress::of(cube);
    let score = |base: &Colour| match progress.cross_edges(*base) {
        4 => (4 + progress.corners(*base) + progress.pairs(*base), *base == white),
        edges => (
            if edges == 3 && centre(cube, Face::D) == *base || *base == white { edges } else { 0 },
            *base == white,
        ),
    };
    Face::ALL.into_iter().max_by_key(score).unwrap_or(white)
}
