//! Writes csTimer's CSV format, with extra columns where one session of times is not enough.

use std::io::{self, Write};
use std::time::Duration;

use jiff::tz::TimeZone;

use super::inner_turns::to_range_notation;
use super::sessions::ExportSession;
use crate::event::Scoring;
use crate::puzzle::Puzzle;
use crate::store::detect::EventDetector;
use crate::store::spreadsheet::escape;
use crate::store::{cstimer_result, round_tag};
use crate::text::local_time;
use crate::timing::{Penalty, ScrambleTypeId, Solve, SolveResult, format_with_penalty};

const FIRST_COLUMNS: [&str; 6] = ["No.", "Time", "Comment", "Scramble", "Date", "P.1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CsvColumns {
    /// Only csTimer's own columns, because csTimer reads every column from the sixth on as a phase.
    CsTimerOnly,
    /// `Session` and `Puzzle` are the seventh and eighth columns. Further phases follow, and then any solutions.
    WithSessions,
}

impl CsvColumns {
    /// csTimer's columns are enough for one session of plain times whose scrambles show its event.
    pub fn needed_for(sessions: &[ExportSession]) -> CsvColumns {
        let is_plain = |session: &ExportSession| {
            let mut detector = EventDetector::default();
            session.solves.iter().for_each(|solve| detector.add(solve));
            session.solves.is_empty()
                || detector.event().map(ScrambleTypeId::from_event).as_ref()
                    == Ok(&session.info.scramble_type)
                    && session.info.scramble_type.scoring() == Scoring::Time
                    && session.solves.iter().all(|solve| solve.result != SolveResult::Dns)
        };
        if sessions.len() <= 1 && sessions.iter().all(is_plain) {
            CsvColumns::CsTimerOnly
        } else {
            CsvColumns::WithSessions
        }
    }
}

/// Returns the `Time` cell, the `Comment` cell and the length of each phase.
fn result_cells(
    solve: &Solve,
    scoring: Scoring,
    columns: CsvColumns,
) -> (String, String, Vec<Duration>) {
    let result = &solve.result;
    let mut phases: Vec<Duration> = solve.phase_lengths().collect();
    if columns == CsvColumns::WithSessions && !matches!(result, SolveResult::Time { .. }) {
        return (result.to_string(), round_tag::append(solve.comment.clone(), solve), phases);
    }
    // csTimer computes the time from the phases, so there must be at least one.
    let time = Duration::from_millis(cstimer_result::encode_ms(result));
    if phases.is_empty() {
        phases.push(time);
    }
    (
        format_with_penalty(time, result.penalty()),
        cstimer_result::encode_comment(solve, scoring),
        phases,
    )
}

pub fn write_csv(
    sessions: &[ExportSession],
    columns: CsvColumns,
    zone: &TimeZone,
    out: &mut impl Write,
) -> io::Result<()> {
    let phases = sessions.iter().map(ExportSession::phase_count).max().unwrap_or(1);
    let mut table = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(out);
    let mut solves = sessions.iter().flat_map(|session| &session.solves);
    let has_solutions = columns == CsvColumns::WithSessions
        && solves.any(|solve| !solve.result.solution().is_empty());
    let mut write = |mut row: Vec<String>, session_cells: [String; 2], solution: &str| {
        row.extend(has_solutions.then(|| escape(solution)));
        if columns == CsvColumns::WithSessions {
            row.splice(FIRST_COLUMNS.len()..FIRST_COLUMNS.len(), session_cells);
        }
        table.write_record(row)
    };
    let mut header = FIRST_COLUMNS.map(String::from).to_vec();
    header.extend((2..=phases).map(|phase| format!("P.{phase}")));
    write(header, ["Session", "Puzzle"].map(String::from), "Solution")?;
    for session in sessions {
        let scoring = session.info.scramble_type.scoring();
        for (number, solve) in (1..).zip(&session.solves) {
            let (result, comment, lengths) = result_cells(solve, scoring, columns);
            let size = solve.puzzle_in(session.info).and_then(Puzzle::size);
            let scramble = escape(&to_range_notation(&solve.scramble, size));
            let date = solve.date.and_then(|date| local_time(date, zone)).unwrap_or_default();
            let mut row = vec![format!("{number}"), result, escape(&comment), scramble, date];
            // A single `+` does not say how many +2s a time includes, but the sum of the phases shows it.
            let lengths =
                lengths.into_iter().map(|length| format_with_penalty(length, Penalty::None));
            row.extend(lengths.chain(std::iter::repeat(String::new())).take(phases));
            let session_cells = [escape(&session.name), escape(&session.info.scramble_type.0)];
            write(row, session_cells, solve.result.solution())?;
        }
    }
    table.flush()
}
