//! Reads a row of Twisty Timer's backup, or of Cubic Timer's extension of it.

use super::columns::Column;
use super::row::{ParsedRow, Row};
use crate::store::import::cells::{self, MAX_TIME};
use crate::store::import::error::Result;
use crate::store::import::puzzles;
use crate::store::spreadsheet::unescape;
use crate::timing::{Millis, MultiBlindScore, Penalty, Solve, SolveResult};

/// The penalty code of a dummy row, which only stores the name of an empty category.
const PLACEHOLDER: u64 = 10;
/// Cubic Timer adds 100 to the penalty code for each +2 of a multi-blind attempt.
const PENALTY_MODULUS: u64 = 100;

/// Returns `None` for a dummy row.
pub fn read(row: &Row) -> Result<Option<ParsedRow>> {
    let code =
        row.parse_optional(Column::Penalty, cells::parse_integer)?.unwrap_or(0) % PENALTY_MODULUS;
    if code == PLACEHOLDER {
        return Ok(None);
    }
    let kinds = [Penalty::None, Penalty::PLUS_TWO, Penalty::Dnf];
    let penalty = row.parse(Column::Penalty, |_| kinds.get(code as usize).copied())?;
    // Any other character here means that a spreadsheet has run two rows together.
    row.parse(Column::Puzzle, |name| name.chars().all(char::is_alphanumeric).then_some(()))?;
    let puzzle = row.get(Column::Puzzle);
    let result = row.parse(Column::Time, |cell| {
        let number = cells::parse_integer(cell)?;
        let (total, cubes) =
            if puzzle == "333mbld" { unpack_multi_blind(number)? } else { (number, None) };
        // Twisty Timer's times already include the +2.
        let ms = total.checked_sub(penalty.added_ms()).filter(|ms| *ms < MAX_TIME)?;
        Some(match cubes {
            Some(cubes) => SolveResult::MultiBlind { cubes, ms, penalty },
            None => SolveResult::timed(ms, penalty),
        })
    })?;
    Ok(Some(ParsedRow {
        session: Some(format!("{puzzle} {}", row.get(Column::Category))),
        scramble_type: Some(puzzles::parse_scramble_type_name(puzzle)),
        solve: Solve {
            comment: unescape(row.get(Column::Comment)),
            ..Solve::new(result, row.get(Column::Scramble).into())
        },
    }))
}

/// Unpacks (1000 − points) × 10⁹ + seconds × 1000 + unsolved. The score is `None` if it is not a possible one.
fn unpack_multi_blind(packed: u64) -> Option<(Millis, Option<MultiBlindScore>)> {
    let points = 1000 - i64::try_from(packed / 1_000_000_000).ok()?;
    let seconds = packed % 1_000_000_000 / 1000;
    let unsolved = (packed % 1000) as i64;
    let solved = points + unsolved;
    let cubes =
        || MultiBlindScore::new(solved.try_into().ok()?, (solved + unsolved).try_into().ok()?);
    (solved >= 0 && points < 1000).then(|| (seconds * 1000, cubes()))
}
