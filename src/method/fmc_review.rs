//! Reviews a fewest-moves attempt: the short EOs and DRs that its worksheet lacks, and the best insertions for its skeleton.

use itertools::Itertools;

use super::worksheet::{Progress, Worksheet};
use crate::cube::notation::defines_insertion;
use crate::cube::{Cube, LegalCube, Move, Sequence, Size};
use crate::solver::fmc::{self, Axis, Finish, Side, Step, StepKind};
use crate::solver::{Cancel, Length};

/// Solvers look for every EO of up to four moves, and for some of five if those are few.
const SHORT_EO: Length = 4;
/// Edges that are first oriented later than this were oriented along with other work, and not as a step.
const MAX_OWN_EO: usize = 8;
const MIN_EOS: usize = 4;
const MAX_DRS: usize = 5;
const MAX_FINISHES: usize = 3;

/// An attempt as it was written.
#[derive(Clone, Debug)]
pub struct FmcAttemptSheet {
    pub scramble: Sequence,
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct StepsReview {
    /// How many short EOs there are, and how many of those the worksheet has.
    pub eo_count: usize,
    pub eos_found: usize,
    pub missed_eos: Vec<Step>,
    /// The user's own EO in their best try, and the shortest DRs that follow from it.
    pub own_eo: Option<(Progress, Vec<Step>)>,
    /// The shortest DRs that the worksheet lacks, each after its EO.
    pub missed_drs: Vec<[Step; 2]>,
    pub solution: Vec<Step>,
}

#[derive(Clone, Debug)]
pub struct SkeletonReview {
    pub skeleton: Sequence,
    /// How many corners it leaves, and how many edges.
    pub unsolved: [usize; 2],
    pub finishes: Vec<Finish>,
}

fn legal(cube: &Cube) -> Option<LegalCube> {
    LegalCube::try_from(cube).ok()
}

impl FmcAttemptSheet {
    fn scrambled(&self) -> Option<LegalCube> {
        legal(&Cube::solved(Size::THREE).after(&self.scramble.to_face_turns()))
    }

    /// `None` if the search is cancelled.
    pub fn review_steps(&self, cancel: &Cancel) -> Option<StepsReview> {
        let cube = self.scrambled()?;
        let sheet = Worksheet::new(&self.lines, &self.scramble);
        let is_missed = |steps: &[Step]| {
            let wanted = Progress::from_steps(steps);
            !sheet.lines.iter().any(|line| {
                starts_with(&line.progress.normal, &wanted.normal)
                    && starts_with(&line.progress.inverse, &wanted.inverse)
            })
        };
        let mut eos = fmc::edge_orientations(&cube, SHORT_EO);
        if eos.len() < MIN_EOS {
            eos = fmc::edge_orientations(&cube, SHORT_EO + 1);
        }
        eos.retain(|eo| !eo.moves.is_empty());
        let missed =
            eos.iter().filter(|&eo| is_missed(std::slice::from_ref(eo))).cloned().collect_vec();
        let drs = fmc::domino_reductions(&cube, None, 4 * MAX_DRS, cancel);
        Some(StepsReview {
            eo_count: eos.len(),
            eos_found: eos.len() - missed.len(),
            missed_eos: missed,
            own_eo: self.own_eo(&sheet).and_then(|(progress, axis)| {
                let oriented = legal(&progress.cube(&self.scramble, Side::Normal))?;
                let drs = fmc::domino_reductions(&oriented, Some(axis), MAX_DRS, cancel);
                let drs = drs.into_iter().map(|[_, dr]| dr).filter(|dr| !dr.moves.is_empty());
                // A DR's first move may cancel with the EO's last.
                let total = |dr: &Step| {
                    progress
                        .followed_by(&Progress::from_steps(std::slice::from_ref(dr)))
                        .move_count()
                };
                let drs = drs.sorted_by_key(total).collect();
                Some((progress, drs))
            }),
            missed_drs: drs.into_iter().filter(|steps| is_missed(steps)).take(MAX_DRS).collect(),
            solution: fmc::solve(&cube, cancel)?,
        })
    }

    /// The first point of the best try at which the edges are oriented. It need not be the end of a line.
    fn own_eo(&self, sheet: &Worksheet) -> Option<(Progress, Axis)> {
        let lines = sheet.lines[sheet.best_try(&self.scramble)].iter().map(|line| &line.progress);
        let within = |progress: &Progress| {
            let moves = if progress.inverse.is_empty() { 1..progress.normal.len() } else { 0..0 };
            moves
                .map(|count| Progress {
                    normal: progress.normal[..count].to_vec().into(),
                    ..Progress::default()
                })
                .collect_vec()
        };
        let with_eo = |progress: Progress| match fmc::solved_step(&legal(
            &progress.cube(&self.scramble, Side::Normal),
        )?)? {
            StepKind::Eo(axis) => Some((progress, axis)),
            _later_step => None,
        };
        let points = lines.clone().cloned().chain(lines.flat_map(within));
        points.filter(|progress| progress.move_count() <= MAX_OWN_EO).find_map(with_eo)
    }

    /// Finds insertions for the last skeleton of the best try, as it was before the user's own insertions.
    pub fn review_skeleton(&self, cancel: &Cancel) -> Option<SkeletonReview> {
        let best = Worksheet::new(&self.lines, &self.scramble).best_try(&self.scramble);
        let steps = self.lines[best]
            .iter()
            .filter(|line| !line.trim().is_empty() && !defines_insertion(line))
            .collect_vec();
        let mut lines = Worksheet::new(&steps, &self.scramble).lines;
        lines.retain(|line| {
            line.count.is_some() && !line.is_solved && line.progress.is_whole(&self.scramble)
        });
        let progress = lines.pop()?.progress;
        let skeleton = progress.joined();
        let finishes = fmc::best_insertions(&self.scrambled()?, &skeleton, MAX_FINISHES, cancel);
        Some(SkeletonReview { unsolved: progress.unsolved(&self.scramble), skeleton, finishes })
    }
}

/// Tests whether the moves begin with a step. Its last turns may go either way, and opposite faces may be in either order.
fn starts_with(moves: &[Move], step: &[Move]) -> bool {
    let runs = |moves: &[Move]| {
        let runs = moves.chunk_by(|first, second| first.face.axis() == second.face.axis());
        runs.map(|run| run.iter().copied().sorted_by_key(|turn| turn.face).collect_vec())
            .collect_vec()
    };
    let quarter_turns = |run: &[Move]| {
        run.iter().filter(|turn| turn.amount.quarters() != 2).map(|turn| turn.face).collect_vec()
    };
    let (moves, step) = (runs(moves), runs(step));
    step.split_last().is_none_or(|(last, earlier)| {
        moves.starts_with(earlier)
            && moves.get(earlier.len()).is_some_and(|run| quarter_turns(run) == quarter_turns(last))
    })
}
