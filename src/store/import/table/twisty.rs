//! Twisty Timer's backup, and Cubic Timer's additions to it.

use super::columns::Column;
use super::row::{Read, Row};
use crate::store::import::cells::{self, LONGEST_TIME};
use crate::store::import::problems::Broken;
use crate::store::import::puzzles;
use crate::store::spreadsheet::unguarded;
use crate::timing::{Cubes, Millis, Penalty, Solve, SolveResult};

/// Marks the row that only keeps an empty category's name.
const PLACEHOLDER: u64 = 10;
/// Cubic Timer counts the +2s of a multi-blind attempt in the hundreds.
const PENALTY_KINDS: u64 = 100;

/// `None` for a row that is no solve.
pub fn read(row: &Row) -> Result<Option<Read>, Broken> {
    let code = row.optional(Column::Penalty, cells::whole_number)?.unwrap_or(0) % PENALTY_KINDS;
    if code == PLACEHOLDER {
        return Ok(None);
    }
    let kinds = [Penalty::None, Penalty::PLUS_TWO, Penalty::Dnf];
    let penalty = row.parse(Column::Penalty, |_| kinds.get(code as usize).copied())?;
    // Anything else here is the rest of a row that a spreadsheet has run into the one before.
    row.parse(Column::Puzzle, |name| name.chars().all(char::is_alphanumeric).then_some(()))?;
    let puzzle = row.get(Column::Puzzle);
    let result = row.parse(Column::Time, |cell| {
        let number = cells::whole_number(cell)?;
        let (total, cubes) =
            if puzzle == "333mbld" { multi_blind(number)? } else { (number, None) };
        // Its times already include the +2.
        let included = if penalty == Penalty::PLUS_TWO { cells::PLUS_TWO } else { 0 };
        let ms = total.checked_sub(included).filter(|ms| *ms < LONGEST_TIME)?;
        Some(match cubes {
            Some(cubes) => SolveResult::MultiBlind { cubes, ms, penalty },
            None => SolveResult::timed(ms, penalty),
        })
    })?;
    Ok(Some(Read {
        session: Some(format!("{puzzle} {}", row.get(Column::Category))),
        puzzle: Some(puzzles::named(puzzle)),
        solve: Solve {
            comment: unguarded(row.get(Column::Comment)),
            ..Solve::new(result, row.get(Column::Scramble).into())
        },
    }))
}

/// From (1000 − points) × 10⁹ + seconds × 1000 + unsolved. No cubes are given where they make no possible score.
fn multi_blind(packed: u64) -> Option<(Millis, Option<Cubes>)> {
    let points = 1000 - i64::try_from(packed / 1_000_000_000).ok()?;
    let seconds = packed % 1_000_000_000 / 1000;
    let unsolved = (packed % 1000) as i64;
    let solved = points + unsolved;
    let cubes = || Cubes::new(solved.try_into().ok()?, (solved + unsolved).try_into().ok()?);
    (solved >= 0 && points < 1000).then(|| (seconds * 1000, cubes()))
}
