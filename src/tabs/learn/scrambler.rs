//! Orders a scramble that sets up something to practise, and puts it on a board.

use crate::components::board::{Board, History};
use crate::context::input::Bindings;
use crate::context::{Context, JobError, JobHandle, Rejection, WorkerId};
use crate::cube::random::SeededRng;
use crate::cube::{Seed, Sequence};
use crate::method::drills::{self, DrillRequest, Exercise};
use crate::puzzle::Moves;
use crate::settings::Key;

#[derive(Debug)]
pub struct Dealer {
    /// The one on the board.
    pub scramble: Option<Moves>,
    job: JobHandle<DrillRequest, Sequence>,
}

impl Dealer {
    pub fn new() -> Dealer {
        Dealer { scramble: None, job: JobHandle::new(WorkerId::LearnDrill) }
    }

    pub fn is_waiting(&self) -> bool {
        self.job.is_running()
    }

    pub fn order(&mut self, exercise: Exercise, rng: &mut SeededRng, ctx: &mut Context) {
        let seed = Seed(rng.below(usize::MAX) as u64);
        let order = DrillRequest { exercise, white: ctx.white(), seed };
        self.job.submit(order, &mut ctx.jobs, |&order, _| Some(drills::scramble(order)));
    }

    /// Returns whether the scramble has just come.
    pub fn deal(&mut self, board: &mut Board, ctx: &mut Context) -> Result<bool, JobError> {
        let Some((order, scramble)) = self.job.poll(&mut ctx.jobs)? else {
            return Ok(false);
        };
        let scramble = scramble.into();
        board.replace(History::scrambled(order.exercise.size().into(), &scramble));
        self.scramble = Some(scramble);
        Ok(true)
    }
}

/// While the cube is about to be replaced, the keys that would turn it do nothing. One of them is q.
pub fn ignore_turns<'a, C: Clone + 'a>(bindings: &mut Bindings<'a, C>) {
    bindings.any_key(|key| {
        matches!(key, Key::Char(letter) if letter.is_alphanumeric())
            .then_some(Err(Rejection::NoEffect))
    });
}
