//! Parses typed results: a time, a fewest-moves solution or move count, or a multi-blind score.

use std::time::Duration;

use itertools::Itertools;

use crate::context::{Context, ParseResult, Rejection};
use crate::cube::{Sequence, Size};
use crate::event::Scoring;
use crate::text::{Phrase, t};
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{MultiBlindScore, Penalty, SolutionLength, Solve, SolveResult, fmc};

const MAX_MOVES: SolutionLength = fmc::MAX_MOVES as SolutionLength;

/// Parses a result of the kind that `scoring` asks for. A fewest-moves result is a move count or a solution.
pub fn parse_result(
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
        (_, Scoring::Moves) if text.contains(char::is_alphabetic) => {
            parse_solution(text, scramble, ctx)
        }
        (_, Scoring::Moves) => match text.parse::<SolutionLength>() {
            Ok(count @ 1..=MAX_MOVES) => Ok(SolveResult::moves(count, "")),
            _ => Err(ctx.rejection(Phrase::BadMoveCount)),
        },
        (_, Scoring::Points) => match typed::parse_multi_blind(text) {
            Some(result) => check_time_limit(result, ctx),
            None => Err(ctx.rejection(Phrase::BadMultiBlind)),
        },
    }
}

/// Parses a stored solve's new result. A multi-blind score without a time, such as `3/5`, keeps the stored time.
pub fn parse_correction(
    text: &str,
    solve: &Solve,
    scoring: Scoring,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    if let Some(cubes) = MultiBlindScore::parse(text).filter(|_| scoring == Scoring::Points) {
        return with_cubes(&solve.result, cubes, ctx);
    }
    let scramble = Sequence::parse(&solve.scramble, Size::THREE).ok();
    let scramble = scramble.filter(|moves| !moves.is_empty());
    Ok(match parse_result(text, scoring, ShortNumber::Seconds, scramble.as_ref(), ctx)? {
        // The time is kept, so that the DNF can be removed again.
        SolveResult::Dnf if solve.result != SolveResult::Dns => {
            solve.result.clone().with_penalty(Penalty::Dnf)
        }
        corrected => corrected,
    })
}

/// Gives a timed result a multi-blind score.
pub fn with_cubes(
    timed: &SolveResult,
    cubes: MultiBlindScore,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    let ms = timed.ms().ok_or_else(|| ctx.rejection(Phrase::BadMultiBlind))?;
    check_time_limit(SolveResult::MultiBlind { cubes, ms, penalty: timed.given_penalty() }, ctx)
}

/// Rejects a multi-blind result that is over the time limit for its number of cubes.
fn check_time_limit(result: SolveResult, ctx: &Context) -> ParseResult<SolveResult> {
    if let SolveResult::MultiBlind { cubes, ms, .. } = result
        && !cubes.is_in_time(Duration::from_millis(ms))
    {
        let minutes = MultiBlindScore::time_limit(cubes.attempted).as_secs() / 60;
        let reason = t!(ctx.text, OverTimeLimit, count = cubes.attempted, minutes);
        return Err(Rejection::Reason(reason));
    }
    Ok(result)
}

/// Parses a fewest-moves solution. It is rewritten for storing: a judge reads `r` as `R`, but our notation does not.
fn parse_solution(
    text: &str,
    scramble: Option<&Sequence>,
    ctx: &Context,
) -> ParseResult<SolveResult> {
    let reject = |error| Rejection::Reason(ctx.text.fmc_error(&error));
    let count = fmc::check_solution(text, scramble).map_err(reject)?;
    Ok(SolveResult::moves(count, &fmc::parse_solution(text).map_err(reject)?.iter().join(" ")))
}
