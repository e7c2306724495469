//! Cubeast's table: milliseconds, with the penalties included.

use super::row::{Read, Row};
use crate::cube::Size;
use crate::store::import::cells::{self, LONGEST_TIME};
use crate::store::import::problems::Broken;
use crate::timing::{Millis, Penalty, ScrambleType, Solve, TimedMoves};

const PENALTIES: [&str; 2] = ["one_turn_away_two_second_penalty", "inspection_two_second_penalty"];

pub fn read(row: &Row) -> Result<Read, Broken> {
    let millis = |cell: &str| cells::whole_number(cell).filter(|ms| *ms < LONGEST_TIME);
    let mut plus_twos = 0;
    for column in PENALTIES {
        plus_twos += u8::from(row.flag(column)?);
    }
    let (ms, penalty) = if row.flag("dnf")? {
        (row.optional("timer_time", millis)?.unwrap_or(0), Penalty::Dnf)
    } else {
        let added = cells::PLUS_TWO * Millis::from(plus_twos);
        let penalty = if plus_twos == 0 { Penalty::None } else { Penalty::Plus(plus_twos) };
        (row.parse("time", |cell| millis(cell)?.checked_sub(added))?, penalty)
    };
    // `D'[0] B'[21500]`.
    let moves = row.get("solution").trim().replace('[', "@").replace(']', "");
    Ok(Read {
        session: Some(row.get("session_name").trim().to_owned()).filter(|name| !name.is_empty()),
        puzzle: ScrambleType::cube(Size::THREE),
        solve: Solve {
            comment: row.get("description").trim().into(),
            moves: TimedMoves(moves),
            ..Solve::new(ms, penalty, row.get("scramble").trim().into())
        },
    })
}
