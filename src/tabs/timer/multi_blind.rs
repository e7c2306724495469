//! Multi-blind: choosing the number of cubes, showing each cube's scramble, and scoring the attempt.
//!
//! The time is stored as soon as the stopwatch stops. The number of cubes solved is then added to it as an edit.

use super::scramble_commands::ScrambleCommand;
use super::{Awaiting, TimerTab};
use crate::components::{solve_edits, typed_result};
use crate::context::input::{Action, Bindings};
use crate::context::{Context, ParseResult, Rejection};
use crate::event::Scoring;
use crate::text::{Phrase, t};
use crate::timing::{CubeCount, Id, MultiBlindScore, SolveResult};

impl TimerTab {
    pub(super) fn bind_cubes<'a>(
        &'a self,
        bindings: &mut Bindings<'a, ScrambleCommand>,
        ctx: &'a Context,
    ) {
        let cubes = self.scrambles.current().map_or(1, |scramble| scramble.cubes.len());
        if cubes > 1 {
            for (action, step) in [(Action::Up, cubes - 1), (Action::Down, 1)] {
                let show = ScrambleCommand::ShowCube((self.scrambles.cube_shown + step) % cubes);
                bindings
                    .action(action, show)
                    .label(Phrase::FooterCube)
                    .about(Phrase::BindingOtherCube);
            }
        }
        bindings.with_argument(Action::Cubes, move |text| {
            if self.scoring(ctx) != Scoring::Points {
                return Err(ctx.rejection(Phrase::OnlyForMultiBlind));
            }
            let allowed = MultiBlindScore::MIN_CUBES..=MultiBlindScore::MAX_CUBES;
            let count = text.parse().ok().filter(|count| allowed.contains(count));
            let count = count.ok_or_else(|| ctx.rejection(Phrase::BadCubeCount))?;
            Ok(ScrambleCommand::SetCubeCount(count))
        });
    }

    /// Asks for the score if the solve just stored is multi-blind. Until then, it is too early to announce a best.
    pub(super) fn ask_for_cubes_solved(&mut self, id: Id, ctx: &mut Context) {
        if let Some(attempted) = self.attempt.cube_count() {
            self.awaiting = Awaiting::CubesSolved(id, attempted);
            self.confetti_since = None;
            ctx.notice = None;
        }
    }

    pub(super) fn store_cubes_solved(&mut self, id: Id, result: SolveResult, ctx: &mut Context) {
        self.input.commit();
        self.awaiting = Awaiting::Nothing;
        solve_edits::replace_result(id, result, ctx);
        self.celebrate_if_best(ctx);
    }
}

/// Parses `3`, or `3/5` if more or fewer cubes were attempted than scrambled. Returns the new result of solve `id`.
pub fn parse_cubes_solved(
    text: &str,
    id: Id,
    attempted: CubeCount,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    let score = match text.trim().parse() {
        Ok(solved) => MultiBlindScore::new(solved, attempted),
        Err(_) => MultiBlindScore::parse(text),
    };
    let score =
        score.ok_or_else(|| Rejection::Reason(t!(ctx.text, BadCubesSolved, most = attempted)))?;
    let (_, solve) = ctx.records.database.solve(id).ok_or(Rejection::NoEffect)?;
    typed_result::with_cubes(&solve.result, score, ctx)
}
