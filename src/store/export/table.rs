//! Writes csTimer's CSV format, with extra columns where one session of times is not enough.

use std::io::{self, Write};
use std::time::Duration;

use jiff::tz::TimeZone;

use super::inner_turns::with_ranges;
use super::sessions::Part;
use crate::event::Scoring;
use crate::puzzle::Puzzle;
use crate::store::cstimer_result;
use crate::store::detect::Detector;
use crate::store::spreadsheet::guarded;
use crate::text::local_time;
use crate::timing::{Penalty, ScrambleType, Solve, SolveResult, written};

const FIRST_COLUMNS: [&str; 6] = ["No.", "Time", "Comment", "Scramble", "Date", "P.1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// Only csTimer's own columns, because csTimer reads every column from the sixth on as a phase.
    CsTimers,
    /// `Session` and `Puzzle` are the seventh and eighth columns. Further phases follow, and then any solutions.
    WithSessions,
}

impl Columns {
    /// csTimer's columns are enough for one session of plain times whose scrambles show its event.
    pub fn needed_for(sessions: &[Part]) -> Columns {
        let is_plain = |session: &Part| {
            let mut detector = Detector::default();
            session.solves.iter().for_each(|solve| detector.add(solve));
            session.solves.is_empty()
                || detector.event().map(ScrambleType::of).as_ref() == Ok(&session.session.puzzle)
                    && session.session.puzzle.scoring() == Scoring::Time
                    && session.solves.iter().all(|solve| solve.result != SolveResult::Dns)
        };
        if sessions.len() <= 1 && sessions.iter().all(is_plain) {
            Columns::CsTimers
        } else {
            Columns::WithSessions
        }
    }
}

/// Returns the `Time` cell, the `Comment` cell and the length of each phase.
fn result_cells(
    solve: &Solve,
    scoring: Scoring,
    columns: Columns,
) -> (String, String, Vec<Duration>) {
    let result = &solve.result;
    let mut phases: Vec<Duration> = solve.phase_lengths().collect();
    if columns == Columns::WithSessions && !matches!(result, SolveResult::Time { .. }) {
        return (result.to_string(), solve.comment.clone(), phases);
    }
    // csTimer computes the time from the phases, so there must be at least one.
    let time = Duration::from_millis(cstimer_result::ms(result));
    if phases.is_empty() {
        phases.push(time);
    }
    (written(time, result.penalty()), cstimer_result::comment(solve, scoring), phases)
}

pub fn csv(
    sessions: &[Part],
    columns: Columns,
    zone: &TimeZone,
    out: &mut impl Write,
) -> io::Result<()> {
    let phases = sessions.iter().map(Part::phases).max().unwrap_or(1);
    let mut table = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(out);
    let mut solves = sessions.iter().flat_map(|session| &session.solves);
    let has_solutions =
        columns == Columns::WithSessions && solves.any(|solve| !solve.result.solution().is_empty());
    let mut write = |mut row: Vec<String>, session_cells: [String; 2], solution: &str| {
        row.extend(has_solutions.then(|| guarded(solution)));
        if columns == Columns::WithSessions {
            row.splice(FIRST_COLUMNS.len()..FIRST_COLUMNS.len(), session_cells);
        }
        table.write_record(row)
    };
    let mut header = FIRST_COLUMNS.map(String::from).to_vec();
    header.extend((2..=phases).map(|phase| format!("P.{phase}")));
    write(header, ["Session", "Puzzle"].map(String::from), "Solution")?;
    for session in sessions {
        let scoring = session.session.puzzle.scoring();
        for (number, solve) in (1..).zip(&session.solves) {
            let (result, comment, lengths) = result_cells(solve, scoring, columns);
            let size = solve.puzzle_in(session.session).and_then(Puzzle::size);
            let scramble = guarded(&with_ranges(&solve.scramble, size));
            let date = solve.date.and_then(|date| local_time(date, zone)).unwrap_or_default();
            let mut row = vec![format!("{number}"), result, guarded(&comment), scramble, date];
            // A single `+` does not say how many +2s a time includes, but the sum of the phases shows it.
            let lengths = lengths.into_iter().map(|length| written(length, Penalty::None));
            row.extend(lengths.chain(std::iter::repeat(String::new())).take(phases));
            let session_cells = [guarded(&session.name), guarded(&session.session.puzzle.0)];
            write(row, session_cells, solve.result.solution())?;
        }
    }
    table.flush()
}
