//! Results that are typed: a time, a fewest-moves solution, or multi-blind's cubes.

use std::time::Duration;

use itertools::Itertools;

use crate::context::{Context, ParseResult, Rejection};
use crate::cube::{Sequence, Size};
use crate::event::Scoring;
use crate::text::{Phrase, t};
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{CubeCount, MoveCount, MultiBlindScore, Penalty, Solve, SolveResult, fmc};

pub fn result(
    text: &str,
    scoring: Scoring,
    short: ShortNumber,
    scramble: Option<&Sequence>,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    let text = text.trim();
    match (typed::parse_result(text, short), scoring) {
        (Some(no_score @ (SolveResult::Dnf | SolveResult::Dns)), _) => Ok(no_score),
        (time, Scoring::Time) => time.ok_or_else(|| ctx.rejection(Phrase::BadTime)),
        (_, Scoring::Moves) if !text.contains(char::is_alphabetic) => {
            let count =
                text.parse().ok().filter(|count| (1..=fmc::MAX_MOVES as MoveCount).contains(count));
            count
                .map(|count| SolveResult::moves(count, ""))
                .ok_or_else(|| ctx.rejection(Phrase::BadMoveCount))
        }
        (_, Scoring::Moves) => solution(text, scramble, ctx),
        (_, Scoring::Points) => {
            let result = typed::parse_multi_blind(text)
                .ok_or_else(|| ctx.rejection(Phrase::BadMultiBlind))?;
            in_time(result, ctx)
        }
    }
}

/// A stored solve's new result. Cubes alone, such as `3/5`, keep the time of a multi-blind attempt.
pub fn correction(
    text: &str,
    solve: &Solve,
    scoring: Scoring,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    if let Some(cubes) = MultiBlindScore::parse(text).filter(|_| scoring == Scoring::Points) {
        return with_cubes(&solve.result, cubes, ctx);
    }
    let scramble = Sequence::parse(&solve.scramble, Size::THREE).ok().filter(|it| !it.is_empty());
    Ok(match result(text, scoring, ShortNumber::Seconds, scramble.as_ref(), ctx)? {
        // The time stays, so that the DNF can be taken back.
        SolveResult::Dnf if solve.result != SolveResult::Dns => {
            solve.result.clone().with_penalty(Penalty::Dnf)
        }
        corrected => corrected,
    })
}

pub fn with_cubes(
    timed: &SolveResult,
    cubes: MultiBlindScore,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    let ms = timed.ms().ok_or_else(|| ctx.rejection(Phrase::BadMultiBlind))?;
    in_time(SolveResult::MultiBlind { cubes, ms, penalty: timed.given_penalty() }, ctx)
}

/// Refuses a multi-blind result that took longer than its cubes allow.
fn in_time(result: SolveResult, ctx: &Context) -> ParseResult<SolveResult> {
    match result {
        SolveResult::MultiBlind { cubes, ms, .. }
            if !cubes.is_in_time(Duration::from_millis(ms)) =>
        {
            let minutes = MultiBlindScore::time_limit(cubes.attempted).as_secs() / 60;
            Err(Rejection::Reason(t!(
                ctx.text,
                OverTimeLimit,
                count = cubes.attempted,
                minutes = minutes
            )))
        }
        _ => Ok(result),
    }
}

/// The solution is stored in standard notation, in which `r` would be another move.
pub fn solution(
    text: &str,
    scramble: Option<&Sequence>,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    let refusal = |foul| Rejection::Reason(ctx.text.fmc_error(&foul));
    let count = fmc::check_solution(text, scramble).map_err(refusal)?;
    Ok(SolveResult::moves(count, &fmc::parse_solution(text).map_err(refusal)?.iter().join(" ")))
}

/// `3`, or `3/5` if more or fewer were attempted than scrambled.
pub fn cubes(text: &str, attempted: CubeCount, ctx: &Context) -> ParseResult<MultiBlindScore> {
    let solved = text.trim().parse().ok();
    let cubes = solved.map_or_else(
        || MultiBlindScore::parse(text),
        |solved| MultiBlindScore::new(solved, attempted),
    );
    cubes.ok_or_else(|| Rejection::Reason(t!(ctx.text, BadCubesSolved, most = attempted)))
}
