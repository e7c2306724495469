//! The trainer's search for other algorithms for a case, of which the user may choose one.

use crate::components::scroll::ListScroll;
use crate::context::input::RowIndex;
use crate::context::{Context, JobError, JobHandle, WorkerId};
use crate::cube::Cube;
use crate::method::cases::Case;
use crate::method::effort::{Effort, without_aufs};
use crate::method::find::{self, FindError, FindRequest, Found, LayerSet};

const COUNT: usize = 8;

#[derive(Debug)]
pub struct AlgorithmSearch {
    pub case: Case,
    /// `None` for the usual layers.
    pub layers: Option<LayerSet>,
    /// The algorithm in use and those that were found, the easiest first.
    pub rows: Vec<Found>,
    pub error: Option<FindError>,
    pub selected: RowIndex,
    pub scroll: ListScroll,
    job: JobHandle<(), Result<Vec<Found>, FindError>>,
}

impl AlgorithmSearch {
    pub fn start(case: Case, layers: Option<LayerSet>, ctx: &mut Context) -> AlgorithmSearch {
        let request = FindRequest {
            case: Cube::solved(case.set.size).after(&case.standard_algorithm().inverse()),
            goal: case.set.goal,
            layers: layers.clone(),
            count: COUNT,
        };
        let mut job = JobHandle::new(WorkerId::LearnFind);
        job.submit((), &mut ctx.jobs, move |(), cancel| Some(find::find(&request, cancel)));
        let moves = case.algorithm(&ctx.records.custom_algorithms()).clone();
        let rows = vec![Found { effort: Effort::of_algorithm(&moves), moves }];
        AlgorithmSearch {
            case,
            layers,
            rows,
            error: None,
            selected: 0,
            scroll: ListScroll::default(),
            job,
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn poll(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        match self.job.poll(&mut ctx.jobs)? {
            Some(((), Ok(found))) => {
                let in_use = without_aufs(&self.rows[0].moves).to_vec();
                let trimmed = found.iter().map(|found| (without_aufs(&found.moves), found.effort));
                let others = trimmed.filter(|(moves, _)| **moves != in_use);
                self.rows.extend(
                    others.map(|(moves, effort)| Found { moves: moves.to_vec().into(), effort }),
                );
                self.rows.sort_by_key(|row| row.effort);
            }
            Some(((), Err(error))) => self.error = Some(error),
            None => {}
        }
        Ok(())
    }

    pub fn cancel(mut self, ctx: &mut Context) {
        self.job.cancel(&mut ctx.jobs);
    }
}
