//! Results as csTimer holds them: milliseconds, a penalty and a comment.
//!
//! csTimer has no other kinds of result, so its users write 24 moves as 24 seconds, and put `3/5`, `DNS` or a
//! solution in the comment. Exports follow that custom, and imports undo it. Nothing else may rely on it.

use crate::event::Scoring;
use crate::timing::{Cubes, Millis, MoveCount, Penalty, Solve, SolveResult, fewest};

const MS_A_MOVE: Millis = 1000;
const DNS: &str = "DNS";
/// Stands between a solution and the user's own comment.
const AFTER_SOLUTION: &str = " // ";
/// Stands before a comment that would otherwise be read as a score.
const NO_SCORE: &str = "?/?";

pub fn ms(result: &SolveResult) -> Millis {
    match *result {
        SolveResult::Moves { count, .. } => MS_A_MOVE * Millis::from(count),
        _ => result.ms().unwrap_or(0),
    }
}

/// The solve's own comment, after whatever part of its result csTimer has no field for.
pub fn comment(solve: &Solve, scoring: Scoring) -> String {
    let (start, separator) = match &solve.result {
        SolveResult::Dns => (DNS.into(), " "),
        SolveResult::Moves { solution, .. } => (solution.to_string(), AFTER_SOLUTION),
        SolveResult::MultiBlind { cubes, .. } => (cubes.to_string(), " "),
        SolveResult::Time { .. } if scoring == Scoring::Points => {
            (score_in(&solve.comment).map_or(String::new(), |_| NO_SCORE.into()), " ")
        }
        SolveResult::Time { .. } | SolveResult::Dnf => (String::new(), ""),
    };
    let separator = if start.is_empty() || solve.comment.is_empty() { "" } else { separator };
    format!("{start}{separator}{}", solve.comment)
}

/// Gives a solve that was read as a time and a comment the result that those stand for.
pub fn decode(solve: &mut Solve, scoring: Scoring) {
    match (&solve.result, scoring) {
        (SolveResult::Dnf, _) if strip_word(&mut solve.comment, DNS) => {
            solve.result = SolveResult::Dns;
        }
        // Anything longer is the time that the attempt took.
        (&SolveResult::Time { ms, penalty }, Scoring::Moves)
            if ms <= MS_A_MOVE * fewest::MOST_MOVES as Millis =>
        {
            decode_moves(solve, ms, penalty);
        }
        (&SolveResult::Time { ms, penalty }, Scoring::Points) => {
            if !strip_word(&mut solve.comment, NO_SCORE)
                && let Some(cubes) = score_in(&solve.comment)
            {
                strip_word(&mut solve.comment, &cubes.to_string());
                solve.result = SolveResult::MultiBlind { cubes, ms, penalty };
            }
        }
        _typed_already => {}
    }
}

/// Whole seconds are a number of moves, and a comment that is a solution of that length is the solution.
pub fn decode_moves(solve: &mut Solve, ms: Millis, penalty: Penalty) {
    let count = MoveCount::try_from(ms / MS_A_MOVE).ok();
    let Some(count) = count.filter(|count| *count > 0 && ms.is_multiple_of(MS_A_MOVE)) else {
        return;
    };
    let (start, rest) = solve.comment.split_once(AFTER_SOLUTION).unwrap_or((&solve.comment, ""));
    let is_solution = fewest::judge(start, None) == Ok(count);
    solve.result =
        SolveResult::moves(count, if is_solution { start } else { "" }).with_penalty(penalty);
    if is_solution {
        solve.comment = rest.into();
    }
}

/// The first word that is a score, such as `3/5`.
fn score_in(comment: &str) -> Option<Cubes> {
    let joined = comment.replace(" /", "/").replace("/ ", "/");
    let mut words = joined.split(|mark: char| !mark.is_ascii_digit() && mark != '/');
    words.find_map(Cubes::parse)
}

/// Takes `word` off the start of a comment, if it stands there.
pub fn strip_word(comment: &mut String, word: &str) -> bool {
    let (first, rest) = comment.split_once(' ').unwrap_or((comment, ""));
    let is_there = first == word;
    if is_there {
        *comment = rest.into();
    }
    is_there
}
