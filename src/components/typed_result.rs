//! Results that are typed: a time, a fewest-moves solution, or multi-blind's cubes.

use std::time::Duration;

use itertools::Itertools;

use crate::context::{Outcome, Refusal, Shell};
use crate::cube::{Sequence, Size};
use crate::event::Scoring;
use crate::text::{Phrase, t};
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{CubeCount, Cubes, MoveCount, Penalty, Solve, SolveResult, fewest};

pub fn result(
    text: &str,
    scoring: Scoring,
    short: ShortNumber,
    scramble: Option<&Sequence>,
    shell: &Shell,
) -> Outcome<SolveResult> {
    let text = text.trim();
    match (typed::result(text, short), scoring) {
        (Some(no_score @ (SolveResult::Dnf | SolveResult::Dns)), _) => Ok(no_score),
        (time, Scoring::Time) => time.ok_or_else(|| shell.refusal(Phrase::BadTime)),
        (_, Scoring::Moves) if !text.contains(char::is_alphabetic) => {
            let count = text
                .parse()
                .ok()
                .filter(|count| (1..=fewest::MOST_MOVES as MoveCount).contains(count));
            count
                .map(|count| SolveResult::moves(count, ""))
                .ok_or_else(|| shell.refusal(Phrase::BadMoveCount))
        }
        (_, Scoring::Moves) => solution(text, scramble, shell),
        (_, Scoring::Points) => {
            let result =
                typed::multi_blind(text).ok_or_else(|| shell.refusal(Phrase::BadMultiBlind))?;
            in_time(result, shell)
        }
    }
}

/// A stored solve's new result. Cubes alone, such as `3/5`, keep the time of a multi-blind attempt.
pub fn correction(
    text: &str,
    solve: &Solve,
    scoring: Scoring,
    shell: &Shell,
) -> Outcome<SolveResult> {
    if let Some(cubes) = Cubes::parse(text).filter(|_| scoring == Scoring::Points) {
        return with_cubes(&solve.result, cubes, shell);
    }
    let scramble = Sequence::parse(&solve.scramble, Size::THREE).ok().filter(|it| !it.is_empty());
    Ok(match result(text, scoring, ShortNumber::Seconds, scramble.as_ref(), shell)? {
        // The time stays, so that the DNF can be taken back.
        SolveResult::Dnf if solve.result != SolveResult::Dns => {
            solve.result.clone().with_penalty(Penalty::Dnf)
        }
        corrected => corrected,
    })
}

pub fn with_cubes(timed: &SolveResult, cubes: Cubes, shell: &Shell) -> Outcome<SolveResult> {
    let ms = timed.ms().ok_or_else(|| shell.refusal(Phrase::BadMultiBlind))?;
    in_time(SolveResult::MultiBlind { cubes, ms, penalty: timed.given_penalty() }, shell)
}

/// Refuses a multi-blind result that took longer than its cubes allow.
fn in_time(result: SolveResult, shell: &Shell) -> Outcome<SolveResult> {
    match result {
        SolveResult::MultiBlind { cubes, ms, .. }
            if !cubes.is_in_time(Duration::from_millis(ms)) =>
        {
            let minutes = Cubes::time_limit(cubes.attempted).as_secs() / 60;
            Err(Refusal::Because(t!(
                shell.text,
                OverTimeLimit,
                count = cubes.attempted,
                minutes = minutes
            )))
        }
        _ => Ok(result),
    }
}

/// The solution is stored in standard notation, in which `r` would be another move.
pub fn solution(text: &str, scramble: Option<&Sequence>, shell: &Shell) -> Outcome<SolveResult> {
    let refusal = |foul| Refusal::Because(shell.text.foul(&foul));
    let count = fewest::judge(text, scramble).map_err(refusal)?;
    Ok(SolveResult::moves(count, &fewest::moves(text).map_err(refusal)?.iter().join(" ")))
}

/// `3`, or `3/5` if more or fewer were attempted than scrambled.
pub fn cubes(text: &str, attempted: CubeCount, shell: &Shell) -> Outcome<Cubes> {
    let solved = text.trim().parse().ok();
    let cubes = solved.map_or_else(|| Cubes::parse(text), |solved| Cubes::new(solved, attempted));
    cubes.ok_or_else(|| Refusal::Because(t!(shell.text, BadCubesSolved, most = attempted)))
}
