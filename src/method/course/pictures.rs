//! What the courses' pictures show: each stage's goal, a cube before and after each rule, and which stickers matter.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::pocket;
use super::progress::Progress;
use super::steps::steps;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::random::{ScrambleLength, Seed, SeededRng, random_moves};
use crate::cube::{Cube, Face, Layers, Sequence, Size, Sticker};
use crate::method::algorithm::Hand;
use crate::method::cube3::{self, Piece};
use crate::method::rule::{Instruction, Rule};
use crate::method::solved_pieces::{Colour, SolvedPieces};
use crate::method::step::{MethodStage, Part, Purpose, Step, StepReason};

const SCRAMBLE_LENGTH: usize = 30;

/// A cube on which only some stickers have their colours.
#[derive(Clone, Debug)]
pub struct Illustration {
    pub cube: Cube,
    /// For each sticker, whether its colour is shown.
    pub shown: Vec<bool>,
    pub viewpoint: Viewpoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    /// In 3D, showing the top or the bottom, the front, and the right or the left.
    Corner([Face; 3]),
    /// The top layer from above, with its side stickers around it.
    LastLayer,
}

impl Viewpoint {
    pub const USUAL: Viewpoint = Viewpoint::Corner([Face::U, Face::F, Face::R]);

    /// The face that is seen above or below the front.
    pub fn top_or_bottom(self) -> Face {
        if let Viewpoint::Corner([face, ..]) = self { face } else { Face::U }
    }
}

/// A cube that is held and lined up for a rule, and the same cube after the rule's moves.
#[derive(Clone, Debug)]
pub struct Example {
    pub before: Illustration,
    pub after: Illustration,
}

impl Example {
    /// `start` is the cube before the step.
    pub fn from_step(step: &Step, start: &Cube) -> Example {
        // A rule that only lines something up is shown from its start, and an edge while it is over its centre.
        let is_pictured = |part: &Part| {
            !step.is_set_up(part) || part.purpose == Purpose::Instruction(Instruction::EdgeAway)
        };
        let (set_up, rest) =
            step.parts.split_at(step.parts.iter().position(is_pictured).unwrap_or(0));
        let [set_up, rest] = [set_up, rest].map(|parts| {
            Sequence::from_iter(parts.iter().flat_map(|part| part.all_moves().to_vec()))
        });
        let before = start.clone().after(&set_up);
        // The two pictures are easiest to compare from the same side.
        let rotations =
            rest.iter().filter(|turn| (turn.face, turn.layers) == (Face::U, Layers::Whole));
        let after =
            before.clone().after(&rest).after(&Sequence::from_iter(rotations.copied()).inverse());
        let [before, after] = [before, after].map(|cube| {
            let shown = relevant_stickers(step.stage, step.base, &cube, start, &step.pieces);
            Illustration { viewpoint: clearest_viewpoint(step, &cube), shown, cube }
        });
        Example { before, after }
    }
}

fn clearest_viewpoint(step: &Step, cube: &Cube) -> Viewpoint {
    let faces: Vec<Face> = step.pieces.iter().flat_map(|p| cube3::current_faces(cube, p)).collect();
    let is_below = match step.reason {
        _ if step.stage.needs_only_top_layer() => return Viewpoint::LastLayer,
        StepReason::Rule(Rule::TwistCorner | Rule::LastTurn) => true,
        _ if step.stage == MethodStage::Pairs => false,
        _ => faces.contains(&Face::D) && !faces.contains(&Face::U),
    };
    Viewpoint::Corner([if is_below { Face::D } else { Face::U }, Face::F, step.hand.face()])
}

/// An example of a rule. It comes from solving random cubes until the rule is needed, so it cannot be wrong.
pub fn example(stage: MethodStage, rule: Rule, hand: Hand, base: Colour) -> Example {
    type Key = (usize, Rule, Face, Colour);
    type Search = (SeededRng, HashMap<Key, Example>);
    static SEARCHES: LazyLock<Mutex<HashMap<(usize, Colour), Search>>> =
        LazyLock::new(Mutex::default);

    let course = stage.course();
    let mut searches = SEARCHES.lock().unwrap_or_else(PoisonError::into_inner);
    let start = || (SeededRng::new(Seed(0), 0), HashMap::new());
    let (rng, found) = searches.entry((course as usize, base)).or_insert_with(start);
    let length = ScrambleLength::new(SCRAMBLE_LENGTH).expect("a usual length");
    loop {
        if let Some(example) = found.get(&(stage as usize, rule, hand.face(), base)) {
            return example.clone();
        }
        let size = course.size();
        let mut cube = Cube::solved(size).after(&random_moves(size, length, rng));
        for step in steps(&cube, Progress::new(course, &cube, base)) {
            if let StepReason::Rule(rule) = step.reason {
                let key = (step.stage as usize, rule, step.hand.face(), base);
                found.entry(key).or_insert_with(|| Example::from_step(&step, &cube));
            }
            cube.apply_all(&step.all_moves());
        }
    }
}

/// The cube as it is when the stage is finished.
pub fn goal(stage: MethodStage, size: Size, base: Colour) -> Illustration {
    use MethodStage::*;
    let setup = match stage {
        Daisy => "F2 R2 B2 L2",
        TopCorners | PocketCorners => "(R' D' R D)2 U (R' D' R D)4 U'",
        Twist | PocketTwist => "z2",
        _pieces_are_in_place => "",
    };
    let rotation = cube3::rotate_to_bottom(&Cube::solved(Size::THREE), base);
    let cube = Cube::solved(size).after(&rotation).after(&cube3::parse_moves(setup));
    let is_at_bottom =
        stage.is_twist() || matches!(stage, Cross | DirectCross | Corners | PocketLayer);
    let viewpoint =
        Viewpoint::Corner([if is_at_bottom { Face::D } else { Face::U }, Face::F, Face::R]);
    Illustration { shown: relevant_stickers(stage, base, &cube, &cube, &[]), cube, viewpoint }
}

/// Returns a mask of the stickers to look at in a stage: the centres, earlier work, and the pieces in hand.
/// `start` is the cube before the step, so that earlier work keeps its colours while an algorithm moves it about.
pub fn relevant_stickers(
    stage: MethodStage,
    base: Colour,
    cube: &Cube,
    start: &Cube,
    in_hand: &[Piece],
) -> Vec<bool> {
    use MethodStage::*;
    let size = cube.size();
    let top = base.opposite();
    let solved = (size == Size::THREE).then(|| SolvedPieces::new(start));
    let finished = if stage == PocketLayer {
        pocket::finished_pieces(start, base, in_hand.first())
    } else {
        Vec::new()
    };
    let mut shown = vec![true; Sticker::all(size).count()];
    let corners = CORNERS.iter().map(|piece| &piece[..]);
    for piece in corners.chain(EDGES.iter().map(|piece| &piece[..])) {
        let is_solved = solved.is_some_and(|solved| solved.contains(piece));
        let (is_first_layer, is_last_layer) = (piece.contains(&base), piece.contains(&top));
        let is_edge = piece.len() == 2;
        let is_shown = |colour: Face| match stage {
            Daisy => is_edge && colour == base,
            Cross | DirectCross => is_edge && is_first_layer,
            Corners => is_first_layer && (is_edge || is_solved),
            Middle => is_first_layer || !is_last_layer && is_solved,
            Pairs => !is_last_layer && is_solved,
            TopCross | OllEdges => !is_last_layer || is_edge && colour == top,
            OllCorners | Oll => !is_last_layer || colour == top,
            TopEdges => !is_last_layer || is_edge,
            PllCorners => !is_last_layer || !is_edge || colour == top,
            Twist | PocketTwist => is_last_layer || cube.is_solved(),
            PocketLayer => {
                finished.iter().any(|corner| piece.iter().all(|one| corner.contains(one)))
            }
            TopCorners | PllEdges | Pll | PocketCorners | Short => true,
        };
        for (sticker, &colour) in cube3::current_stickers(cube, piece).into_iter().zip(piece) {
            shown[sticker.index()] = is_shown(colour);
        }
    }
    for sticker in in_hand.iter().flat_map(|piece| cube3::current_stickers(cube, piece)) {
        shown[sticker.index()] = true;
    }
    shown
}
