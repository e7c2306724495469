//! The layer-by-layer method, a piece at a time.

use super::cases::beginner as algorithm;
use super::cross;
use super::look::{self, Piece, SIDES, SPINS, TOP_TURNS, facing_up, joined, piece_for, rim};
use super::planner::Planner;
use super::progress::{Progress, centre};
use super::step::{Phase, Why};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Cube, Sequence, Size};

/// No stage needs as many steps. The bound only keeps a mistake from looping for ever.
const MOST_STEPS: usize = 12;

pub(super) fn solve(planner: &mut Planner) {
    /// `None` once its stage is done.
    type NextStep = fn(&mut Planner) -> Option<()>;
    let stages: [NextStep; 7] =
        [cross_edge, corner, middle_edge, top_cross, top_face, top_corners, top_edges];
    for next_step in stages {
        for _ in 0..MOST_STEPS {
            if next_step(planner).is_none() {
                break;
            }
        }
    }
}

fn is_home(cube: &Cube, faces: &[Face]) -> bool {
    Progress::of(cube).has(&piece_for(cube, faces))
}

/// The easiest edge, with its place turned to the front.
fn cross_edge(planner: &mut Planner) -> Option<()> {
    let options = SPINS.iter().filter_map(|spin| {
        let cube = planner.after(&[spin]);
        let moves = cross::shortest(&cube, |side| side == F || is_home(&cube, &[D, side]));
        (!moves.is_empty()).then(|| ([spin.clone(), moves], piece_for(&cube, &[D, F])))
    });
    let (moves, piece) = options.min_by_key(|([_, moves], _)| moves.len())?;
    planner.step(Phase::Cross, Why::CrossEdge, moves, vec![piece])?;
    Some(())
}

/// Brings a piece from the top layer into the slot at the front, or else frees one that is stuck below.
fn insert(
    planner: &mut Planner,
    phase: Phase,
    ways: &[(Why, &[Face], &str)],
    way_out: Why,
) -> Option<()> {
    let mut options: Vec<(Why, [Sequence; 2], Piece)> = Vec::new();
    let is_on_top = |cube: &Cube, piece: &Piece| {
        look::place_of(cube, piece).iter().any(|sticker| sticker.face(Size::THREE) == U)
    };
    for (spin, &(why, slot, name)) in
        SPINS.iter().flat_map(|spin| ways.iter().map(move |way| (spin, way)))
    {
        let cube = planner.after(&[spin]);
        let piece = piece_for(&cube, slot);
        let works = |turn: &&Sequence| {
            is_on_top(&cube, &piece)
                && is_home(&planner.after(&[spin, turn, algorithm(name)]), slot)
        };
        options.extend(
            TOP_TURNS
                .iter()
                .find(works)
                .map(|turn| (why, [joined(&[spin, turn]), algorithm(name).clone()], piece.clone())),
        );
    }
    let stuck = || {
        let (_, slot, name) = ways[0];
        let spin = SPINS.iter().find(|spin| !is_home(&planner.after(&[spin]), slot))?;
        let cube = planner.after(&[spin]);
        let mut piece: Piece = look::home_of(&cube, &piece_for(&cube, slot))
            .iter()
            .map(|&sticker| cube.sticker(sticker))
            .collect();
        piece.sort_by_key(|colour| *colour != planner.base);
        Some((way_out, [spin.clone(), algorithm(name).clone()], piece))
    };
    let (why, moves, piece) = options
        .into_iter()
        .min_by_key(|(_, [setup, moves], _)| (moves.len(), setup.len()))
        .or_else(stuck)?;
    planner.step(phase, why, moves, vec![piece])?;
    Some(())
}

fn corner(planner: &mut Planner) -> Option<()> {
    let slot: &[Face] = &[D, F, R];
    let ways = [
        (Why::CornerRight, slot, "corner-right"),
        (Why::CornerFront, slot, "corner-front"),
        (Why::CornerUp, slot, "corner-up"),
    ];
    insert(planner, Phase::Corners, &ways, Why::CornerOut)
}

fn middle_edge(planner: &mut Planner) -> Option<()> {
    insert(
        planner,
        Phase::Middle,
        &[(Why::EdgeRight, &[F, R], "edge-right"), (Why::EdgeLeft, &[F, L], "edge-left")],
        Why::EdgeOut,
    )
}

/// Turns the top until the cube looks as `is_held` wants, then makes the algorithm.
fn on_top(
    planner: &mut Planner,
    phase: Phase,
    why: Why,
    name: &str,
    is_held: impl Fn(&Cube) -> bool,
) -> Option<()> {
    let turn = TOP_TURNS.iter().find(|turn| is_held(&planner.after(&[turn])))?;
    planner.step(phase, why, [turn.clone(), algorithm(name).clone()], Vec::new())?;
    Some(())
}

fn top_cross(planner: &mut Planner) -> Option<()> {
    let edges = |cube: &Cube| [1, 3, 5, 7].map(|place| facing_up(cube)[place]);
    let (why, [back, left, right, front]) = match edges(&planner.cube) {
        [true, true, true, true] => return None,
        [false, false, false, false] => (Why::Dot, [false; 4]),
        [back, _, _, front] if back == front => (Why::Line, [false, true, true, false]),
        _ => (Why::Hook, [true, true, false, false]),
    };
    on_top(planner, Phase::TopCross, why, "top-cross", |cube| {
        edges(cube) == [back, left, right, front]
    })
}

/// The top's colour on the front-left corner has to point left, up or forward, by how many corners are done.
fn top_face(planner: &mut Planner) -> Option<()> {
    let (why, face, place) =
        match [0, 2, 6, 8].into_iter().filter(|&place| facing_up(&planner.cube)[place]).count() {
            0 => (Why::NoCorner, L, 2),
            1 => (Why::OneCorner, U, 6),
            2 => (Why::TwoCorners, F, 0),
            _ => return None,
        };
    on_top(planner, Phase::TopFace, why, "top-face", |cube| {
        cube.face(face)[place] == centre(cube, U)
    })
}

fn top_corners(planner: &mut Planner) -> Option<()> {
    let has_headlights = |cube: &Cube, side| rim(cube, side, 0) == rim(cube, side, 2);
    match SIDES.into_iter().filter(|&side| has_headlights(&planner.cube, side)).count() {
        0 => on_top(planner, Phase::TopCorners, Why::NoHeadlights, "top-corners", |_| true),
        1 => on_top(planner, Phase::TopCorners, Why::Headlights, "top-corners", |cube| {
            has_headlights(cube, B)
        }),
        _ => {
            let turn =
                TOP_TURNS.iter().find(|turn| is_home(&planner.after(&[turn]), &[U, F, R]))?;
            planner.step(
                Phase::TopCorners,
                Why::Align,
                [Sequence::default(), turn.clone()],
                Vec::new(),
            )?;
            Some(())
        }
    }
}

fn top_edges(planner: &mut Planner) -> Option<()> {
    let ways = ["top-edges-clockwise", "top-edges-anticlockwise"].map(algorithm);
    let mut options = SPINS.iter().flat_map(|spin| ways.map(|way| [spin, way]));
    let (why, [spin, way]) = match options.find(|parts| planner.after(parts).is_solved()) {
        _ if planner.cube.is_solved() => return None,
        Some(parts) => (Why::OneSide, parts),
        None => (Why::NoSide, [&SPINS[0], ways[0]]),
    };
    planner.step(Phase::TopEdges, why, [spin.clone(), way.clone()], Vec::new())?;
    Some(())
}
