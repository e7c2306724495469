//! Picks a rule that applies, and follows its instructions to make the next step of a solve.

use itertools::Itertools;

use super::conditions::Situation;
use super::pocket;
use super::progress::{Progress, is_upside_down, upright_rotation, upside_down_rotation};
use crate::cube::{Cube, Face, Sequence};
use crate::method::algorithm::Algorithm;
use crate::method::cube3::{self, BOTTOM_ROTATIONS, Piece};
use crate::method::pair::unsolved_pairs;
use crate::method::rule::{Motion, RIGHTY_ORDER, Rule};
use crate::method::solved_pieces::{SolvedPieces, f2l_edges};
use crate::method::step::{MethodStage, Part, Purpose, Step, StepReason};

/// No solve needs this many steps. The limit only keeps a bug from looping for ever.
const MAX_STEPS: usize = 100;

/// Returns the next step by the rules, or `None` if the cube is solved or no rule applies.
///
/// The step is for the `focus` pieces if they still need one, so that a learner finishes a piece before taking another.
pub fn next_step(cube: &Cube, progress: Progress, focus: &[Piece]) -> Option<Step> {
    if cube.is_solved() {
        return None;
    }
    let preference = |step: &Step| {
        let rule =
            step.stage.rules().iter().position(|&rule| step.reason == StepReason::Rule(rule));
        let is_last_resort = matches!(step.reason, StepReason::Rule(rule) if rule.is_last_resort());
        let set_up =
            step.parts.iter().filter(|part| step.is_set_up(part)).flat_map(|part| &part.moves);
        let quarter_turns: i64 = set_up.map(|turn| turn.amount.quarters().abs()).sum();
        (is_last_resort, step.pieces != focus, rule, quarter_turns)
    };
    rotation_step(cube, progress).or_else(|| possible_steps(cube, progress).min_by_key(preference))
}

/// Returns every step from this cube to the solved one.
pub fn steps(cube: &Cube, mut progress: Progress) -> impl Iterator<Item = Step> + use<> {
    let (mut cube, mut focus) = (cube.clone(), Vec::new());
    let steps = std::iter::from_fn(move || {
        let step = next_step(&cube, progress, &focus)?;
        cube.apply_all(&step.all_moves());
        progress = progress.advance(&cube);
        focus.clone_from(&step.pieces);
        Some(step)
    });
    steps.take(MAX_STEPS)
}

/// The step that puts the first layer down, if it is not there. In the last twists it may also be on top.
fn rotation_step(cube: &Cube, Progress { stage, base, .. }: Progress) -> Option<Step> {
    let half_turn = &BOTTOM_ROTATIONS[BOTTOM_ROTATIONS.len() - 1];
    let (rotation, reason) = match upside_down_rotation(cube, base).filter(|_| stage.is_twist()) {
        Some(rotation) if rotation == *half_turn => return None,
        Some(rotation) => (rotation, StepReason::Rule(Rule::TurnOver)),
        None => (upright_rotation(cube, base), StepReason::Rotate),
    };
    // `z2` keeps the same centre in front.
    let rotation = if rotation == *half_turn { cube3::parse_moves("z2") } else { rotation };
    Some(Step::new(stage, reason, base).then(Purpose::Whole, rotation))
        .filter(|step| !step.parts.is_empty())
}

/// Every step that the stage's rules allow, on a cube that is held with the right side down.
pub(super) fn possible_steps(cube: &Cube, progress: Progress) -> impl Iterator<Item = Step> {
    let Progress { stage, base, .. } = progress;
    let rules = stage.rules().iter().flat_map(|&rule| rule.hands().iter().map(move |&h| (rule, h)));
    let tries = unfinished_pieces(cube, progress).into_iter().cartesian_product(rules);
    tries.filter_map(move |(pieces, (rule, hand))| {
        let situation = Situation { cube, base, pieces: &pieces, hand };
        let parts = situation.calls_for(rule).then(|| follow(rule, situation))??;
        let step = Step { hand, parts, pieces, ..Step::new(stage, StepReason::Rule(rule), base) };
        Some(without_idle_set_up(with_landmarks(step, cube), cube))
            .filter(|step| !step.parts.is_empty())
    })
}

/// The pieces or pairs that the stage has yet to solve. An entry without pieces stands for the whole last layer.
fn unfinished_pieces(cube: &Cube, Progress { stage, base, .. }: Progress) -> Vec<Vec<Piece>> {
    let sides = Face::ALL.into_iter().filter(|side| side.axis() != base.axis());
    let mut pieces: Vec<Piece> = match stage {
        MethodStage::Daisy | MethodStage::Cross | MethodStage::DirectCross => {
            sides.map(|side| vec![base, side]).collect()
        }
        MethodStage::Corners => f2l_edges(base).map(|[a, b]| vec![base, a, b]).collect(),
        MethodStage::Middle => f2l_edges(base).map(Vec::from).collect(),
        MethodStage::PocketLayer => pocket::next_corners(cube, base),
        MethodStage::Pairs => return unsolved_pairs(cube, base).map(Vec::from).collect(),
        MethodStage::Twist | MethodStage::PocketTwist if is_upside_down(cube, base) => {
            let corners = f2l_edges(base).map(|[a, b]| vec![base.opposite(), a, b]);
            let twisted = corners
                .filter(|corner| cube3::current_faces(cube, corner).first() != Some(&Face::D));
            return twisted.map(|corner| vec![corner]).chain([Vec::new()]).collect();
        }
        _last_layer => return vec![Vec::new()],
    };
    if !matches!(stage, MethodStage::Daisy | MethodStage::PocketLayer) {
        let solved = SolvedPieces::new(cube);
        pieces.retain(|piece| !solved.contains(piece));
    }
    pieces.into_iter().map(|piece| vec![piece]).collect()
}

/// Carries out the rule's instructions. Returns `None` if one cannot be carried out with the situation's hand.
fn follow(rule: Rule, situation: Situation) -> Option<Vec<Part>> {
    let mut cube = situation.cube.clone();
    let mut parts = Vec::new();
    for instruction in rule.instructions() {
        let part = |moves: &Sequence, times| Part {
            purpose: Purpose::Instruction(instruction),
            moves: moves.clone(),
            times,
        };
        let is_enough = |part: &Part| {
            Situation { cube: &cube.clone().after(&part.all_moves()), ..situation }
                .satisfies(instruction)
        };
        let part = match instruction.motion(situation.hand) {
            Motion::Fixed(moves) => part(&moves, 1),
            Motion::Adjust(turns) => turns.iter().map(|turn| part(turn, 1)).find(is_enough)?,
            Motion::Repeat => {
                let righty = Algorithm::Righty.moves();
                (1..RIGHTY_ORDER).map(|times| part(&righty, times)).find(is_enough)?
            }
        };
        cube.apply_all(&part.all_moves());
        parts.extend(Some(part).filter(|part| !part.moves.is_empty()));
    }
    Some(parts)
}

/// Gives a rule of the last layer the pieces by which the cube is held for it, so that they can be outlined.
fn with_landmarks(mut step: Step, start: &Cube) -> Step {
    let places: &[&[Face]] = match step.reason {
        StepReason::Rule(Rule::Neighbours) => &[&[Face::U, Face::B], &[Face::U, Face::R]],
        StepReason::Rule(Rule::Opposites) => &[&[Face::U, Face::F], &[Face::U, Face::B]],
        StepReason::Rule(Rule::OneCorner | Rule::OneCornerFits) => &[&[Face::U, Face::F, Face::R]],
        _ => return step,
    };
    let set_up = step.parts.iter().take_while(|part| step.is_set_up(part));
    let held = set_up.fold(start.clone(), |cube, part| cube.after(&part.moves));
    let piece_at = |place: &&[Face]| {
        let mut piece: Piece = match **place {
            [a, b, c] => cube3::colours(&held, [a, b, c]).into(),
            _ => cube3::colours(&held, [place[0], place[1]]).into(),
        };
        piece.sort_by_key(|&colour| (colour != step.base.opposite(), colour));
        piece
    };
    step.pieces = places.iter().map(piece_at).sorted().collect();
    step
}

/// Drops set-up turns that only lead back to the same cube, as when an edge has been lined up and turned away already.
fn without_idle_set_up(mut step: Step, start: &Cube) -> Step {
    let set_up = step.parts.iter().take_while(|part| step.is_set_up(part));
    let cubes = set_up.scan(start.clone(), |cube, part| {
        cube.apply_all(&part.moves);
        Some(cube.clone())
    });
    let idle_parts = cubes.positions(|cube| cube == *start).last().map_or(0, |last| last + 1);
    step.parts.drain(..idle_parts);
    step
}
