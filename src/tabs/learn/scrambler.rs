//! Makes, in the background, a scramble that sets up a stage or a case to practise, and puts it on a board.

use crate::components::board::{Board, History};
use crate::context::input::Bindings;
use crate::context::{Context, JobError, JobHandle, Rejection, WorkerId};
use crate::cube::random::SeededRng;
use crate::cube::{Seed, Sequence};
use crate::method::drills::{self, DrillRequest, Exercise};
use crate::puzzle::Moves;
use crate::settings::Key;

#[derive(Debug)]
pub struct Scrambler {
    /// The scramble that is on the board.
    pub scramble: Option<Moves>,
    job: JobHandle<DrillRequest, Sequence>,
}

impl Scrambler {
    pub fn new() -> Scrambler {
        Scrambler { scramble: None, job: JobHandle::new(WorkerId::LearnDrill) }
    }

    pub fn is_waiting(&self) -> bool {
        self.job.is_running()
    }

    pub fn request(&mut self, exercise: Exercise, rng: &mut SeededRng, ctx: &mut Context) {
        let seed = Seed(rng.below(usize::MAX) as u64);
        let request = DrillRequest { exercise, white: ctx.white_face(), seed };
        self.job.submit(request, &mut ctx.jobs, |&request, _| Some(drills::scramble(request)));
    }

    /// Takes the scramble if it has just arrived, for a user who will turn it on a smart cube.
    pub fn poll(&mut self, ctx: &mut Context) -> Result<Option<Sequence>, JobError> {
        Ok(self.job.poll(&mut ctx.jobs)?.map(|(_, scramble)| scramble))
    }

    /// Puts the scramble on the board if it has just arrived, and returns whether it has.
    pub fn apply_if_ready(
        &mut self,
        board: &mut Board,
        ctx: &mut Context,
    ) -> Result<bool, JobError> {
        let Some((request, scramble)) = self.job.poll(&mut ctx.jobs)? else {
            return Ok(false);
        };
        let scramble = scramble.into();
        board.replace(History::scrambled(request.exercise.size().into(), &scramble));
        self.scramble = Some(scramble);
        Ok(true)
    }
}

/// Swallows letters and digits while a scramble is awaited. Otherwise a `q` that was meant as a turn would quit.
pub fn ignore_turns<'a, C: Clone + 'a>(bindings: &mut Bindings<'a, C>) {
    let is_turn_key = |key| matches!(key, Key::Char(c) if c.is_alphanumeric());
    bindings.any_key(move |key| is_turn_key(key).then_some(Err(Rejection::NoEffect)));
}
