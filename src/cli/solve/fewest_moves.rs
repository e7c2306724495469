//! `twistack solve --method eo`, `dr` and `fmc`.

use itertools::Itertools;
use strum::VariantArray;

use crate::cube::{LegalCube, Sequence};
use crate::method::worksheet::{self, Progress};
use crate::solver::Cancel;
use crate::solver::fmc::{self, Axis, StepKind};
use crate::text::{Text, t};

fn line_for_each_axis(kind: fn(Axis) -> StepKind, solve: impl Fn(Axis) -> Sequence) -> String {
    Axis::VARIANTS
        .iter()
        .map(|&axis| format!("{} // {}", solve(axis), kind(axis)).trim_start().to_owned())
        .join("\n")
}

pub fn edge_orientations(cube: &LegalCube) -> String {
    line_for_each_axis(StepKind::Eo, |axis| fmc::shortest_eo(cube, axis))
}

pub fn domino_reductions(cube: &LegalCube) -> String {
    line_for_each_axis(StepKind::Dr, |axis| fmc::shortest_direct_dr(cube, axis))
}

pub fn write_up(cube: &LegalCube, text: &Text) -> String {
    let steps = fmc::solve(cube, &Cancel::default()).unwrap_or_default();
    // The cube may have been given by its stickers. Its solution, undone, is a scramble for it.
    let lines = worksheet::write_up(&steps, &Progress::from_steps(&steps).joined().inverse());
    if lines.is_empty() { format!("// {}", t!(text, CubeIsSolved)) } else { lines.join("\n") }
}
