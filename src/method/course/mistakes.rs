//! Names a learner's mistake, by comparing the moves that broke their earlier work with the stage's algorithms.
//!
//! Each algorithm is altered in every way in which learners get it wrong. The version that explains the most of the
//! learner's moves names the mistake.

use std::ops::Range;

use itertools::Itertools;

use super::progress::{Progress, is_upside_down, upright_rotation};
use super::steps::{next_step, possible_steps};
use crate::cube::{Amount, Cube, Face, Layers, Move, Sequence, Size};
use crate::method::algorithm::{Algorithm, Hand, mirrored};
use crate::method::cube3::concat;
use crate::method::rule::{Motion, Rule};
use crate::method::step::{Step, StepReason};

/// The first moves of an algorithm may break nothing. It is looked for from this many moves before the break.
const LOOK_BACK: usize = 10;
/// An algorithm that is altered to fewer moves than this could be the start of anything.
const MIN_CERTAIN_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MistakeKind {
    /// This move of the algorithm was made the other way.
    Reversed(Move),
    Doubled(Move),
    /// Only a quarter of this half turn was made.
    Halved(Move),
    LeftOut(Move),
    /// The other hand's version of the moves was made.
    Mirror,
    /// The whole cube was turned, in place of the top or the bottom.
    RotationForTurn {
        made: Move,
        wanted: Move,
    },
    /// The top or the bottom was turned, in place of the whole cube.
    TurnForRotation {
        made: Move,
        wanted: Move,
    },
    WrongMove {
        made: Move,
        wanted: Move,
    },
    /// The moves were right, but the cube was not held or lined up as the rule says.
    WrongHold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// The rule whose moves were tried.
    pub rule: Rule,
    pub hand: Hand,
    /// The rule's moves, and the learner's version of them.
    pub wanted: Sequence,
    pub made: Sequence,
    /// The index of the first move in which the two differ.
    pub differs_at: usize,
    /// How many moves had been made just before the mistake.
    pub position: usize,
    /// Whether the whole algorithm has been made in this wrong way. Until then, the learner may know another.
    pub is_certain: bool,
}

impl Mistake {
    /// The step's algorithm was begun after `position` moves, before its set-up was finished.
    pub fn wrong_hold(step: &Step, position: usize) -> Option<Mistake> {
        let StepReason::Rule(rule) = step.reason else { return None };
        Some(Mistake {
            kind: MistakeKind::WrongHold,
            rule,
            hand: step.hand,
            wanted: Sequence::default(),
            made: Sequence::default(),
            differs_at: 0,
            position,
            is_certain: true,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The learner is part of the way through one of the stage's algorithms. These moves would finish it.
    Unfinished(Sequence),
    Mistake(Mistake),
    Unknown,
}

/// The moves of a rule that follow its set-up.
#[derive(Clone)]
struct Routine {
    rule: Rule,
    hand: Hand,
    moves: Sequence,
}

/// How well one version of a routine explains the moves from one start.
struct Reading {
    explained: usize,
    diagnosis: Diagnosis,
}

impl Reading {
    /// A move that was right can only go wrong by being made again, or by not being finished.
    fn blames_move_before(&self, on_track: usize) -> bool {
        let Diagnosis::Mistake(Mistake { kind, position, .. }) = self.diagnosis else {
            return false;
        };
        position < on_track && !matches!(kind, MistakeKind::Doubled(_) | MistakeKind::Halved(_))
    }

    /// A last move that was left out explains no move. It shows only in the move that came instead.
    fn is_cut_short_after(&self, on_track: usize) -> bool {
        matches!(
            &self.diagnosis,
            Diagnosis::Mistake(Mistake { kind: MistakeKind::LeftOut(_), position, .. }) if *position >= on_track
        )
    }
}

/// `moves` lead from `start` to the learner's cube. `progress` was last intact after `on_track.start` of them, and the
/// moves up to `on_track.end` are known to be right. `shown` is the step that was on screen, if there is one.
pub fn diagnose(
    start: &Cube,
    moves: &[Move],
    on_track: Range<usize>,
    progress: Progress,
    shown: Option<&Step>,
) -> Diagnosis {
    let from = on_track.end;
    let latest = Attempt::new(start.clone().after(&moves[..from]), moves, from, progress);
    if let Some(mistake) = latest.missed_bottom_turn() {
        return Diagnosis::Mistake(mistake);
    }
    let mut routines = routines(progress);
    if let Some(step) = shown {
        routines.retain(|one| (StepReason::Rule(one.rule), one.hand) == (step.reason, step.hand));
    }
    let look_back = if shown.is_some() { 0 } else { LOOK_BACK };
    let starts = (on_track.start.saturating_sub(look_back)..=on_track.end).rev();
    let attempts =
        starts.map(|from| Attempt::new(start.clone().after(&moves[..from]), moves, from, progress));
    // An algorithm starts from a cube on which the earlier work is intact.
    let readings =
        attempts.filter(|attempt| progress.is_kept_by(&attempt.cube)).flat_map(|attempt| {
            let readings = routines.iter().flat_map(|routine| attempt.readings(routine));
            let explains_break = |reading: &Reading| {
                let reaches_break = attempt.position_after(reading.explained) > on_track.end;
                match shown {
                    // Someone who follows the screen cannot have gone on to the next step.
                    Some(_) => reaches_break && !reading.blames_move_before(on_track.end),
                    None => reaches_break || reading.is_cut_short_after(on_track.end),
                }
            };
            readings.filter(explains_break).collect_vec()
        });
    // The first of equally good readings is the likeliest.
    let best = readings.min_by_key(|reading| std::cmp::Reverse(reading.explained));
    best.map_or(Diagnosis::Unknown, |reading| reading.diagnosis)
}

fn routines(progress: Progress) -> Vec<Routine> {
    let mut routines = Vec::new();
    for &rule in progress.stage.rules() {
        for &hand in rule.hands() {
            let motions = rule.instructions().into_iter().map(|one| one.motion(hand));
            let after_set_up = motions.skip_while(|motion| matches!(motion, Motion::Adjust(_)));
            let choices = after_set_up.map(|motion| match motion {
                Motion::Adjust(turns) => turns[1..].to_vec(),
                Motion::Fixed(moves) => vec![moves],
                Motion::Repeat => vec![Algorithm::Righty.moves()],
            });
            let versions = choices.multi_cartesian_product();
            let versions = versions.map(|parts| concat(&parts.iter().collect_vec()));
            let turning = versions.filter(|moves| moves.iter().any(|turn| !is_rotation(*turn)));
            routines.extend(turning.map(|moves| Routine { rule, hand, moves }));
        }
    }
    routines
}

fn is_rotation(turn: Move) -> bool {
    turn.layers == Layers::Whole
}

fn common_prefix(first: &[Move], second: &[Move]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

/// The learner's moves from one point on, with turns of the same layer merged: `R R` is `R2`, and `R R'` is nothing.
struct Attempt {
    cube: Cube,
    progress: Progress,
    from: usize,
    made: Vec<Move>,
    /// For each merged move, how many moves had been made at its end.
    ends: Vec<usize>,
}

impl Attempt {
    fn new(cube: Cube, moves: &[Move], from: usize, progress: Progress) -> Attempt {
        let (mut made, mut ends) = (Vec::<Move>::new(), Vec::new());
        for (end, &turn) in (1..).zip(moves).skip(from) {
            let same_layer =
                made.pop_if(|last| (last.face, last.layers) == (turn.face, turn.layers));
            ends.truncate(made.len());
            let earlier = same_layer.map_or(0, |last| last.amount.quarters());
            if let Some(amount) = Amount::from_quarters(earlier + turn.amount.quarters()) {
                made.push(Move { amount, ..turn });
                ends.push(end);
            }
        }
        Attempt { cube, progress, from, made, ends }
    }

    fn position_after(&self, merged_moves: usize) -> usize {
        merged_moves.min(self.ends.len()).checked_sub(1).map_or(self.from, |last| self.ends[last])
    }

    /// Between two twists only the bottom may be turned. Righty at this point would twist the finished corner again.
    fn missed_bottom_turn(&self) -> Option<Mistake> {
        let is_between_twists =
            self.progress.stage.is_twist() && self.progress.is_kept_by(&self.cube);
        let step = is_between_twists.then(|| next_step(&self.cube, self.progress, &[]))??;
        let StepReason::Rule(rule) = step.reason else { return None };
        let wanted = step.all_moves().first().copied().filter(|turn| turn.face == Face::D)?;
        let made = *self.made.first()?;
        let righty = Algorithm::Righty.moves();
        let (kind, is_certain) = match (made.face, made.layers) {
            (Face::U, Layers::FACE) => (MistakeKind::WrongMove { made, wanted }, true),
            _ if made == righty[0] => {
                (MistakeKind::LeftOut(wanted), self.made.starts_with(&righty))
            }
            _ => return None,
        };
        Some(Mistake {
            kind,
            rule,
            hand: step.hand,
            wanted: vec![wanted].into(),
            made: vec![made].into(),
            differs_at: 0,
            position: self.from,
            is_certain,
        })
    }

    fn readings(&self, routine: &Routine) -> Vec<Reading> {
        let wanted = &routine.moves;
        let is_repeated = matches!(routine.rule, Rule::TwistCorner);
        let whole_repeats = self.made.chunks(wanted.len()).take_while(|chunk| **chunk == **wanted);
        let skipped = if is_repeated { whole_repeats.count() * wanted.len() } else { 0 };
        let made = &self.made[skipped..];
        let right = common_prefix(made, wanted);
        let mistake = |kind, differs_at: usize, length: usize, is_certain| Mistake {
            kind,
            rule: routine.rule,
            hand: routine.hand,
            wanted: wanted.clone(),
            made: made.iter().copied().take(length).collect(),
            differs_at,
            position: self.position_after(skipped + differs_at),
            is_certain,
        };
        let reading = |explained, diagnosis| Reading { explained: skipped + explained, diagnosis };
        if right == wanted.len() || skipped > 0 && !is_upside_down(&self.cube, self.progress.base) {
            return vec![reading(right, Diagnosis::Mistake(self.hold_mistake(routine)))];
        }
        // Nobody should be told to finish an algorithm that would break their work.
        let unfinished = |rest: Vec<Move>| match is_repeated
            || self.progress.is_kept_by(&self.cube.clone().after(wanted))
        {
            true => Diagnosis::Unfinished(rest.into()),
            false => {
                Diagnosis::Mistake(Mistake { is_certain: false, ..self.hold_mistake(routine) })
            }
        };
        let Some(&wrong) = made.get(right) else {
            return vec![reading(right, unfinished(wanted[right..].to_vec()))];
        };
        let is_half_made = Move { amount: Amount::Half, ..wrong } == wanted[right];
        if is_half_made && right + 1 == made.len() {
            let rest = [&[wrong], &wanted[right + 1..]].concat();
            return vec![reading(made.len(), unfinished(rest))];
        }
        if is_repeated && right == 0 && (wrong.face, wrong.layers) == (Face::U, Layers::Whole) {
            let cube = self.cube.clone().after(&self.made[..skipped]);
            let next = next_step(&cube, self.progress, &[])
                .and_then(|step| step.all_moves().first().copied());
            let same_way = Move { face: Face::D, layers: Layers::FACE, ..wrong.inverse() };
            let wanted = next.filter(|turn| turn.face == Face::D).unwrap_or(same_way);
            let kind = MistakeKind::RotationForTurn { made: wrong, wanted };
            let wanted = vec![wanted].into();
            let mistake = Mistake { wanted, ..mistake(kind, 0, 1, true) };
            return vec![reading(made.len(), Diagnosis::Mistake(mistake))];
        }
        let readings =
            alterations(wanted, made, right).into_iter().filter_map(|(kind, altered)| {
                let matched = common_prefix(made, &altered);
                let is_whole = matched == altered.len();
                // Any move at all fits a wrong move, so that move itself is no evidence.
                let is_guess = matches!(kind, MistakeKind::WrongMove { .. });
                let is_certain = is_whole && matched >= MIN_CERTAIN_LENGTH;
                let mistake = mistake(kind, right, matched.max(right + 1), is_certain);
                (matched > right || is_whole && right + 1 == wanted.len())
                    .then(|| reading(matched - usize::from(is_guess), Diagnosis::Mistake(mistake)))
            });
        readings.collect()
    }

    /// The routine was made correctly, so either the cube called for its mirror image, or it was not held right.
    fn hold_mistake(&self, routine: &Routine) -> Mistake {
        let mirror = Hand::Left.adapt(&routine.moves);
        let wants_mirror = |step: &Step| {
            let moves = step.all_moves();
            moves.ends_with(&mirror)
                && !moves[..moves.len() - mirror.len()].iter().any(|&turn| is_rotation(turn))
        };
        let is_upright = upright_rotation(&self.cube, self.progress.base).is_empty();
        let mirror_step = (is_upright && mirror != routine.moves)
            .then(|| possible_steps(&self.cube, self.progress).find(wants_mirror));
        let (kind, hand, wanted, differs_at) = match mirror_step.flatten() {
            Some(step) => (MistakeKind::Mirror, step.hand, mirror, 0),
            None => (MistakeKind::WrongHold, routine.hand, routine.moves.clone(), usize::MAX),
        };
        let (rule, made) = (routine.rule, routine.moves.clone());
        Mistake {
            kind,
            rule,
            hand,
            wanted,
            made,
            differs_at,
            position: self.from,
            is_certain: true,
        }
    }
}

/// The ways of getting `wanted` wrong that keep its first `right` moves, likeliest first. `made` is longer than that.
fn alterations(wanted: &[Move], made: &[Move], right: usize) -> Vec<(MistakeKind, Sequence)> {
    let replaced = |index: usize, with: &[Move]| {
        Sequence::from([&wanted[..index], with, &wanted[index + 1..]].concat())
            .simplified(Size::THREE)
    };
    let (turn, wrong) = (wanted[right], made[right]);
    let mut all = Vec::new();
    if turn.amount != Amount::Half {
        all.push((MistakeKind::Reversed(turn), replaced(right, &[turn.inverse()])));
        all.push((MistakeKind::Doubled(turn), replaced(right, &[turn, turn])));
    } else if (Move { amount: Amount::Half, ..wrong }) == turn {
        all.push((MistakeKind::Halved(turn), replaced(right, &[wrong])));
    }
    // The right layers in the right order, with several turned by the wrong amount, are named after the first slip.
    let layers = |turn: &Move| (turn.face, turn.layers);
    let attempt = made.get(..wanted.len());
    if let Some(attempt) =
        attempt.filter(|moves| moves.iter().map(layers).eq(wanted.iter().map(layers)))
    {
        let first_slip = all.iter().find(|(_, altered)| altered.get(right) == Some(&wrong));
        all.extend(first_slip.map(|&(kind, _)| (kind, attempt.to_vec().into())));
    }
    // When a move is left out, its neighbours may cancel, so the learner's moves can differ before that move.
    let left_out = (right..wanted.len().min(right + 3)).map(|i| (wanted[i], replaced(i, &[])));
    all.extend(left_out.map(|(turn, altered)| (MistakeKind::LeftOut(turn), altered)));
    let mirror =
        wanted[..right].iter().copied().chain(wanted[right..].iter().map(|&t| mirrored(t)));
    if right == 0 || is_rotation(wanted[right - 1]) {
        all.push((MistakeKind::Mirror, mirror.collect()));
    }
    let (made, is_vertical) = (wrong, [wrong, turn].iter().all(|one| one.face.axis() == Face::U));
    let kind = match (is_rotation(made), is_rotation(turn)) {
        (true, false) if is_vertical => MistakeKind::RotationForTurn { made, wanted: turn },
        (false, true) if is_vertical => MistakeKind::TurnForRotation { made, wanted: turn },
        _ => MistakeKind::WrongMove { made, wanted: turn },
    };
    all.push((kind, replaced(right, &[wrong])));
    all
}
