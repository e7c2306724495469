//! Twisty Timer's backup, and Cubic Timer's additions to it.

use super::row::{Read, Row};
use crate::store::import::cells::{self, LONGEST_TIME};
use crate::store::import::problems::Broken;
use crate::store::spreadsheet::unguarded;
use crate::timing::{Millis, Penalty, Solve};

const TIME: &str = "Time(millis)";
/// Marks the row that only keeps an empty category's name.
const PLACEHOLDER: u64 = 10;
/// Cubic Timer counts the +2s of a multi-blind attempt in the hundreds.
const PENALTY_KINDS: u64 = 100;

/// `None` for a row that is no solve.
pub fn read(row: &Row) -> Result<Option<Read>, Broken> {
    let code = row.optional("Penalty", cells::whole_number)?.unwrap_or(0) % PENALTY_KINDS;
    if code == PLACEHOLDER {
        return Ok(None);
    }
    let kinds = [Penalty::None, Penalty::PLUS_TWO, Penalty::Dnf];
    let penalty = row.parse("Penalty", |_| kinds.get(code as usize).copied())?;
    // Anything else here is the rest of a row that a spreadsheet has run into the one before.
    row.parse("Puzzle", |name| name.trim().chars().all(char::is_alphanumeric).then_some(()))?;
    let puzzle = row.get("Puzzle").trim();
    let (total, cubes) = match puzzle {
        "333mbld" => row.parse(TIME, |cell| multi_blind(cells::whole_number(cell)?))?,
        _timed => (row.parse(TIME, cells::whole_number)?, String::new()),
    };
    // Its times already include the +2.
    let included = if penalty == Penalty::PLUS_TWO { cells::PLUS_TWO } else { 0 };
    let ms = row.parse(TIME, |_| total.checked_sub(included).filter(|ms| *ms < LONGEST_TIME))?;
    let comment = format!("{cubes} {}", unguarded(row.get("Comment").trim())).trim().into();
    Ok(Some(Read {
        session: Some(format!("{puzzle} {}", row.get("Category").trim())),
        puzzle: cells::puzzle(puzzle),
        solve: Solve { comment, ..Solve::new(ms, penalty, row.get("Scramble").trim().into()) },
    }))
}

/// From (1000 − points) × 10⁹ + seconds × 1000 + unsolved. The cubes go in the comment, where csTimer reads them.
fn multi_blind(packed: u64) -> Option<(Millis, String)> {
    let points = 1000 - i64::try_from(packed / 1_000_000_000).ok()?;
    let seconds = packed % 1_000_000_000 / 1000;
    let unsolved = (packed % 1000) as i64;
    let solved = points + unsolved;
    (solved >= 0 && points < 1000)
        .then(|| (seconds * 1000, format!("{solved}/{}", solved + unsolved)))
}
