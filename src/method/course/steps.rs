//! Picks a rule that applies, and follows its instructions to make the next step of a solve.

use itertools::Itertools;

use super::conditions::Situation;
use super::pocket;
use super::progress::{Progress, upright_rotation, upside_down_rotation};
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
        let set_up = step.parts.iter().filter(|part| step.is_set_up(part)).count();
        (is_last_resort, step.pieces != focus, rule, set_up)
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
        Some(without_idle_set_up(step, cube)).filter(|step| !step.parts.is_empty())
    })
}

/// The pieces or pairs that the stage has yet to solve. A stage of the last layer has one entry, without pieces.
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
