//! The worker's analysis of one solve. It runs as two jobs, so that the quick results do not wait for the slow ones.

use itertools::Itertools;

use crate::context::{Context, JobError, JobHandle, ReviewStart, WorkerId};
use crate::cube::{Cube, Sequence};
use crate::method::Colour;
use crate::method::cases::CustomAlgorithms;
use crate::method::review::{RemarkKind, SolveReview};
use crate::method::shortest::{self, Front};
use crate::method::transcript::Transcript;
use crate::method::usual_looking::{SAMPLE_SIZE, UsualLooking};
use crate::solver::Cancel;
use crate::timing::Solve;

/// The shortest cross or XCross on one colour.
#[derive(Clone, Debug)]
pub struct CrossSolution {
    pub colour: Colour,
    pub is_xcross: bool,
    pub moves: Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AnalysisStep {
    Remarks,
    Crosses,
}

#[derive(Debug)]
enum StepOutput {
    Review(SolveReview),
    Crosses(Vec<CrossSolution>),
}

/// The results so far. Each is empty until its step has finished.
#[derive(Debug)]
pub struct Analysis {
    pub review: Option<SolveReview>,
    /// The indices of the remarks that cost most.
    pub highlights: Vec<usize>,
    pub crosses: Vec<CrossSolution>,
    /// The user's algorithms, with which the solve is compared.
    algorithms: CustomAlgorithms,
    finished: Vec<AnalysisStep>,
    job: JobHandle<AnalysisStep, StepOutput>,
}

impl Analysis {
    pub fn new() -> Analysis {
        Analysis {
            review: None,
            highlights: Vec::new(),
            crosses: Vec::new(),
            algorithms: CustomAlgorithms::new(),
            finished: Vec::new(),
            job: JobHandle::new(WorkerId::SolveReview),
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Whether the user has chosen another algorithm since the remarks were made.
    pub fn is_outdated(&self, ctx: &Context) -> bool {
        self.review.is_some() && self.algorithms != ctx.records.custom_algorithms()
    }

    /// Collects the step that has finished, if any, and submits the next one. The step that `start` shows goes first.
    pub fn poll(
        &mut self,
        transcript: &Transcript,
        start: ReviewStart,
        ctx: &mut Context,
    ) -> Result<(), JobError> {
        use AnalysisStep::{Crosses, Remarks};
        if let Some((step, output)) = self.job.poll(&mut ctx.jobs)? {
            self.finished.push(step);
            match output {
                StepOutput::Crosses(crosses) => self.crosses = crosses,
                StepOutput::Review(review) => {
                    self.highlights = review.highlights(&transcript.reconstruction);
                    self.review = Some(review);
                }
            }
        }
        let order = match start {
            ReviewStart::Start => [Remarks, Crosses],
            ReviewStart::Crosses => [Crosses, Remarks],
        };
        let next = order.into_iter().find(|step| !self.finished.contains(step));
        let next = next.filter(|step| !self.job.is_submitted(step));
        let Some((step, cube)) = next.zip(transcript.as_3x3()) else { return Ok(()) };
        let cube = cube.clone();
        let solve = transcript.reconstruction.clone();
        let is_timed = transcript.stored_solve().is_some();
        let neighbours =
            transcript.stored_solve().map(|solve| neighbours(solve, ctx)).unwrap_or_default();
        let algorithms = ctx.records.custom_algorithms();
        self.algorithms = algorithms.clone();
        let colours = ctx.settings.colours().listing_order();
        self.job.submit(step, &mut ctx.jobs, move |step, cancel| {
            Some(match step {
                Crosses => StepOutput::Crosses(solve_crosses(&cube, colours, cancel)?),
                Remarks => {
                    let mut review = SolveReview::new(
                        &solve,
                        &algorithms,
                        &UsualLooking::new(&neighbours),
                        cancel,
                    );
                    review.remarks.retain(|remark| is_timed || remark.kind != RemarkKind::Looking);
                    StepOutput::Review(review)
                }
            })
        });
        Ok(())
    }
}

/// The other solves with moves that are nearest to this one in its session. People get faster, so distant ones say little.
fn neighbours(solve: &Solve, ctx: &Context) -> Vec<Solve> {
    let Some((session, _)) = ctx.records.database.solve(solve.id) else { return Vec::new() };
    let recorded = session.solves().filter(|other| other.id != solve.id && !other.moves.is_empty());
    let distance = |other: &&Solve| other.sort_time().abs_diff(solve.sort_time());
    recorded.k_smallest_by_key(SAMPLE_SIZE, distance).cloned().collect()
}

/// Returns the six crosses and then the six XCrosses, or `None` if the job was cancelled.
fn solve_crosses(cube: &Cube, colours: [Colour; 6], cancel: &Cancel) -> Option<Vec<CrossSolution>> {
    let cross = |colour| {
        Some(CrossSolution {
            colour,
            is_xcross: false,
            moves: shortest::cross(cube, colour, Front::Free),
        })
    };
    let xcross = |colour| {
        let moves = shortest::xcross(cube, colour, Front::Free, cancel)?;
        Some(CrossSolution { colour, is_xcross: true, moves })
    };
    colours.map(cross).into_iter().chain(colours.map(xcross)).collect()
}
