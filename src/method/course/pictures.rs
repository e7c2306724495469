//! What the courses' pictures show: each stage's goal, a cube before and after each rule, and which stickers matter.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::progress::Progress;
use super::steps::steps;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::random::{ScrambleLength, Seed, SeededRng, random_moves};
use crate::cube::{Cube, Face, Size, Sticker};
use crate::method::algorithm::Hand;
use crate::method::cube3::{self, Piece};
use crate::method::rule::Rule;
use crate::method::solved_pieces::{Colour, SolvedPieces};
use crate::method::step::{MethodStage, Step, StepReason};

const SCRAMBLE_LENGTH: usize = 30;

/// A cube on which only some stickers have their colours.
#[derive(Clone, Debug)]
pub struct Illustration {
    pub cube: Cube,
    /// For each sticker, whether its colour is shown.
    pub shown: Vec<bool>,
    /// The three faces that the picture shows.
    pub faces: [Face; 3],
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
        // A rule that only lines something up is shown from its start.
        let set_up_parts = step.parts.iter().position(|part| !step.is_set_up(part)).unwrap_or(0);
        let set_up = step.parts[..set_up_parts].iter().flat_map(|part| part.moves.to_vec());
        let before = start.clone().after(&Vec::from_iter(set_up));
        let after = start.clone().after(&step.all_moves());
        let [before, after] = [before, after].map(|cube| {
            let shown = relevant_stickers(step.stage, step.base, &cube, start, &step.pieces);
            Illustration { faces: clearest_faces(step, &cube), shown, cube }
        });
        Example { before, after }
    }
}

/// The faces from which most of the step's pieces can be seen. The front is always one of them.
fn clearest_faces(step: &Step, cube: &Cube) -> [Face; 3] {
    use Face::{D, F, L, R, U};
    let faces: Vec<Face> = step.pieces.iter().flat_map(|p| cube3::current_faces(cube, p)).collect();
    let side = if step.hand == Hand::Left || faces.contains(&L) { L } else { R };
    let side = if faces.contains(&R) && !faces.contains(&L) { R } else { side };
    let is_below = match step.reason {
        StepReason::Rule(Rule::TwistCorner | Rule::LastTurn) => true,
        _ => faces.contains(&D) && !faces.contains(&U),
    };
    [if is_below { D } else { U }, F, side]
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
        _pieces_are_in_place => "",
    };
    let rotation = cube3::rotate_to_bottom(&Cube::solved(Size::THREE), base);
    let cube = Cube::solved(size).after(&rotation).after(&cube3::parse_moves(setup));
    let is_first_layer = matches!(stage, Cross | DirectCross | Corners | PocketLayer);
    let faces = [if is_first_layer { Face::D } else { Face::U }, Face::F, Face::R];
    Illustration { shown: relevant_stickers(stage, base, &cube, &cube, &[]), cube, faces }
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
            PocketLayer => is_first_layer,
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
