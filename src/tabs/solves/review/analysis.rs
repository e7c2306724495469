//! What the worker finds out about a solve, in parts, so that the quick ones do not wait for the slow.

use crate::context::{Context, JobError, JobHandle, ReviewStart, WorkerId};
use crate::cube::{Cube, Face, Sequence};
use crate::method::review::{RemarkKind, SolveReview};
use crate::method::transcript::Transcript;
use crate::method::{Colour, shortest};
use crate::solver::Cancel;

#[derive(Clone, Debug)]
pub struct CrossLine {
    pub colour: Colour,
    pub is_extended: bool,
    pub moves: Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Remarks,
    Crosses,
    LastLayer,
}

#[derive(Debug)]
enum Answer {
    Review(SolveReview),
    Crosses(Vec<CrossLine>),
}

#[derive(Debug)]
pub struct Findings {
    pub review: Option<SolveReview>,
    pub leads: Vec<usize>,
    pub crosses: Option<Vec<CrossLine>>,
    done: Vec<Part>,
    job: JobHandle<Part, Answer>,
}

impl Findings {
    pub fn new() -> Findings {
        Findings {
            review: None,
            leads: Vec::new(),
            crosses: None,
            done: Vec::new(),
            job: JobHandle::new(WorkerId::SolvesReview),
        }
    }

    pub fn is_working(&self) -> bool {
        self.job.is_running()
    }

    /// Takes in the last part, and orders the next.
    pub fn work_on(
        &mut self,
        transcript: &Transcript,
        opening: ReviewStart,
        ctx: &mut Context,
    ) -> Result<(), JobError> {
        if let Some((part, answer)) = self.job.poll(&mut ctx.jobs)? {
            self.done.push(part);
            match answer {
                Answer::Crosses(lines) => self.crosses = Some(lines),
                Answer::Review(review) => {
                    self.leads = review.highlights(&transcript.solve);
                    self.review = Some(review);
                }
            }
        }
        let order = match opening {
            ReviewStart::Start => [Part::Remarks, Part::Crosses, Part::LastLayer],
            ReviewStart::Crosses => [Part::Crosses, Part::Remarks, Part::LastLayer],
        };
        let next = order.into_iter().find(|part| !self.done.contains(part));
        let Some((part, cube)) =
            next.zip(transcript.as_3x3()).filter(|(part, _)| !self.job.is_submitted(part))
        else {
            return Ok(());
        };
        let cube = cube.clone();
        let solve = transcript.solve.clone();
        let is_timed = transcript.stored_solve().is_some();
        let so_far = self.review.clone();
        let own = ctx.records.own_algorithms();
        let colours = ctx.settings.colours().listing_order().map(|place| Face::ALL[place]);
        self.job.submit(part, &mut ctx.jobs, move |part, cancel| {
            Some(match part {
                Part::Crosses => Answer::Crosses(crosses(&cube, colours, cancel)?),
                Part::LastLayer => Answer::Review(so_far?.with_last_layer(&solve, cancel)),
                Part::Remarks => {
                    let mut review = SolveReview::new(&solve, &own, cancel);
                    review.remarks.retain(|remark| is_timed || remark.kind != RemarkKind::Looking);
                    Answer::Review(review)
                }
            })
        });
        Ok(())
    }
}

fn crosses(cube: &Cube, colours: [Colour; 6], cancel: &Cancel) -> Option<Vec<CrossLine>> {
    let plain = colours.map(|colour| {
        Some(CrossLine { colour, is_extended: false, moves: shortest::cross(cube, colour) })
    });
    let extended = |colour| {
        Some(CrossLine {
            colour,
            is_extended: true,
            moves: shortest::xcross(cube, colour, cancel)?,
        })
    };
    plain.into_iter().chain(colours.map(extended)).collect()
}
