//! Converts results to and from csTimer's model: milliseconds, a penalty and a comment.
//!
//! csTimer has no other kind of result, so its users write 24 moves as 24 seconds, and put `3/5`, `DNS` or a solution
//! in the comment. Exports follow that convention, and imports undo it. No other module may rely on it.

use super::round_tag;
use crate::event::Scoring;
use crate::timing::{Millis, MultiBlindScore, Penalty, SolutionLength, Solve, SolveResult, fmc};

const MS_PER_MOVE: Millis = 1000;
const DNS: &str = "DNS";
/// Separates a solution from the user's own comment.
const SOLUTION_SEPARATOR: &str = " // ";
/// Is put before a comment that would otherwise be read as a multi-blind score.
const NO_SCORE: &str = "?/?";

pub fn encode_ms(result: &SolveResult) -> Millis {
    match *result {
        SolveResult::Moves { count, .. } => MS_PER_MOVE * Millis::from(count),
        _ => result.ms().unwrap_or(0),
    }
}

/// Returns the solve's comment, prefixed with any part of the result that csTimer has no field for.
pub fn encode_comment(solve: &Solve, scoring: Scoring) -> String {
    let (prefix, separator) = match &solve.result {
        SolveResult::Dns => (DNS.into(), " "),
        SolveResult::Moves { solution, .. } => (solution.to_string(), SOLUTION_SEPARATOR),
        SolveResult::MultiBlind { cubes, .. } => (cubes.to_string(), " "),
        SolveResult::Time { .. } if scoring == Scoring::Points => {
            (find_score(&solve.comment).map_or(String::new(), |_| NO_SCORE.into()), " ")
        }
        SolveResult::Time { .. } | SolveResult::Dnf => (String::new(), ""),
    };
    let separator = if prefix.is_empty() || solve.comment.is_empty() { "" } else { separator };
    round_tag::append(format!("{prefix}{separator}{}", solve.comment), solve)
}

/// Turns an imported time and comment back into the result that they encode.
pub fn decode(solve: &mut Solve, scoring: Scoring) {
    round_tag::extract(solve);
    match (&solve.result, scoring) {
        (SolveResult::Dnf, _) if strip_word(&mut solve.comment, DNS) => {
            solve.result = SolveResult::Dns;
        }
        // A longer time cannot be a move count, so it is how long the attempt took.
        (&SolveResult::Time { ms, penalty }, Scoring::Moves)
            if ms <= MS_PER_MOVE * fmc::MAX_MOVES as Millis =>
        {
            decode_moves(solve, ms, penalty);
        }
        (&SolveResult::Time { ms, penalty }, Scoring::Points) => {
            if !strip_word(&mut solve.comment, NO_SCORE)
                && let Some(cubes) = find_score(&solve.comment)
            {
                strip_word(&mut solve.comment, &cubes.to_string());
                solve.result = SolveResult::MultiBlind { cubes, ms, penalty };
            }
        }
        _typed_already => {}
    }
}

/// Reads whole seconds as a move count. If the comment starts with a solution of that length, that is the solution.
pub fn decode_moves(solve: &mut Solve, ms: Millis, penalty: Penalty) {
    let count = SolutionLength::try_from(ms / MS_PER_MOVE).ok();
    let Some(count) = count.filter(|count| *count > 0 && ms.is_multiple_of(MS_PER_MOVE)) else {
        return;
    };
    let (start, rest) =
        solve.comment.split_once(SOLUTION_SEPARATOR).unwrap_or((&solve.comment, ""));
    let is_solution = fmc::check_solution(start, None) == Ok(count);
    solve.result =
        SolveResult::moves(count, if is_solution { start } else { "" }).with_penalty(penalty);
    if is_solution {
        solve.comment = rest.into();
    }
}

/// Finds the first multi-blind score in a comment, such as `3/5`.
fn find_score(comment: &str) -> Option<MultiBlindScore> {
    let joined = comment.replace(" /", "/").replace("/ ", "/");
    let mut words = joined.split(|c: char| !c.is_ascii_digit() && c != '/');
    words.find_map(MultiBlindScore::parse)
}

/// Removes `word` from the start of a comment, and returns whether it was there.
pub fn strip_word(comment: &mut String, word: &str) -> bool {
    let (first, rest) = comment.split_once(' ').unwrap_or((comment, ""));
    let is_there = first == word;
    if is_there {
        *comment = rest.into();
    }
    is_there
}
