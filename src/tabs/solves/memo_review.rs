//! The review of a blindfold attempt: its memo, a check of the user's own, and why it was a DNF.

use crate::components::memo_entry::{MemoCommand, MemoEntry};
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{AppCommand, Context, JobHandle, WorkerId};
use crate::cube::{Cube, Sequence, Size};
use crate::method::blindfold::{self, Diagnosis, MemoScheme};
use crate::puzzle::{Moves, Puzzle};
use crate::text::Phrase;
use crate::timing::Solve;

#[derive(Debug)]
pub struct MemoReview {
    pub solve: Solve,
    /// One for each cube. A multi-blind attempt has several.
    pub cubes: Vec<(Sequence, MemoEntry)>,
    pub shown: usize,
    /// The attempt's moves, with `R R` written as `R2`. They are empty if none were recorded.
    pub moves: Sequence,
    /// The diagnosis for these settings. It is `None` inside if the moves solve the cube.
    pub diagnosis: Option<(MemoScheme, Option<Diagnosis>)>,
    job: JobHandle<MemoScheme, Option<Diagnosis>>,
}

#[derive(Clone, Debug)]
pub enum MemoReviewCommand {
    Entry(MemoCommand),
    ShowCube(usize),
    App(AppCommand),
}

impl MemoReview {
    /// Returns `None` if the solve has no scramble that can be read.
    pub fn new(solve: &Solve, scrambles: Vec<Sequence>) -> Option<MemoReview> {
        let recorded = solve.moves.parse(Puzzle::THREE).unwrap_or_default();
        let entry = |scramble: Sequence| {
            let cube = Cube::solved(Size::THREE).after(&scramble);
            (scramble, MemoEntry::new(cube))
        };
        (!scrambles.is_empty()).then(|| MemoReview {
            solve: solve.clone(),
            cubes: scrambles.into_iter().map(entry).collect(),
            shown: 0,
            moves: recorded
                .iter()
                .map(|played| played.turn)
                .collect::<Moves>()
                .merge_repeats()
                .to_sequence(),
            diagnosis: None,
            job: JobHandle::new(WorkerId::SolveReview),
        })
    }

    pub fn entry(&self) -> &MemoEntry {
        &self.cubes[self.shown].1
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty() && self.cubes.len() == 1
    }

    /// Diagnoses the attempt, and does so again whenever the buffers or the hold change.
    pub fn after_input(&mut self, ctx: &mut Context) {
        match self.job.poll(&mut ctx.jobs) {
            Ok(finished) => self.diagnosis = finished.or(self.diagnosis.take()),
            Err(_) => ctx.notify_job_failed(),
        }
        let scheme = MemoScheme::new(&ctx.settings);
        self.diagnosis.take_if(|(diagnosed, _)| *diagnosed != scheme);
        if self.has_moves() && self.diagnosis.is_none() {
            let (cube, moves) = (self.entry().cube.clone(), self.moves.clone());
            self.job.submit(scheme, &mut ctx.jobs, move |scheme, _| {
                Some(blindfold::diagnose(&cube, &moves, scheme))
            });
        }
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, MemoReviewCommand> {
        let mut bindings = ctx.bindings();
        bindings.include(self.entry().bindings(ctx), MemoReviewCommand::Entry);
        let neighbours = [self.shown.saturating_sub(1), (self.shown + 1).min(self.cubes.len() - 1)];
        for (action, cube) in [Action::ScrollUp, Action::ScrollDown].into_iter().zip(neighbours) {
            let show = bindings.action(action, MemoReviewCommand::ShowCube(cube));
            show.label(Phrase::FooterOtherCube)
                .about(Phrase::BindingOtherCube)
                .only_if(cube != self.shown);
        }
        let drill = MemoReviewCommand::App(AppCommand::OpenTracing);
        bindings.action(Action::Trace, drill).label(Phrase::FooterTrace).rank(FooterRank::Common);
        bindings
    }

    pub fn run(&mut self, command: MemoReviewCommand, ctx: &mut Context) {
        match command {
            MemoReviewCommand::Entry(command) => self.cubes[self.shown].1.run(command),
            MemoReviewCommand::ShowCube(cube) => self.shown = cube,
            MemoReviewCommand::App(command) => ctx.send_to_app(command),
        }
    }
}
