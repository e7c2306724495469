//! A whole solve, by any method.

use super::cases::Algorithms;
use super::look;
use super::planner::Planner;
use super::progress::{Colour, Progress, centre};
use super::step::{Method, Phase, Step, Why};
use super::{beginner, cfop};
use crate::cube::{Cube, Face, LegalCube, Sequence};
use crate::solver::{self, Cancel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// A legal 3x3.
    pub cube: Cube,
    pub method: Method,
    /// The colour to start with, unless another is clearly further on.
    pub white: Colour,
    pub algorithms: Algorithms,
}

pub fn plan(request: &Request) -> Vec<Step> {
    let Request { cube, method, white, algorithms } = request;
    let mut planner =
        Planner { cube: cube.clone(), base: base_colour(cube, *white), steps: Vec::new() };
    if cube.is_solved() {
        return Vec::new();
    }
    if *method == Method::Short {
        let solution =
            LegalCube::try_from(cube).ok().and_then(|cube| solver::hint(&cube, &Cancel::default()));
        planner.step(
            Phase::Short,
            Why::Short,
            [Sequence::default(), solution.map(|found| found.moves().clone()).unwrap_or_default()],
            Vec::new(),
        );
        return planner.steps;
    }
    planner.step(
        Phase::Cross,
        Why::Hold,
        [Sequence::default(), look::tilt(cube, planner.base)],
        Vec::new(),
    );
    if *method == Method::Cfop {
        cfop::solve(&mut planner, algorithms)
    } else {
        beginner::solve(&mut planner)
    }
    planner.steps
}

/// A piece or two may be home by chance. Three edges of a cross are somebody's work.
fn base_colour(cube: &Cube, white: Colour) -> Colour {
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
