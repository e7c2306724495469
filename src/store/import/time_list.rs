//! Reads a pasted list of times: `1. 12.30[comment]   R U F   @2024-03-14 10:00:00`, or only `12.30, (9.80), DNF`.

use super::dates::DateFormat;
use super::error::{ImportError, ImportWarning, LineNumber, Result};
use super::file::{EditInfo, FileBuilder, ImportOptions, ImportedFile, NameSource};
use super::{cells, puzzles};
use crate::cube::{Sequence, Size};
use crate::timing::{Millis, MultiBlindScore, ScrambleTypeId, Solve, SolveResult};

pub fn read(text: &str, options: &ImportOptions) -> Result<ImportedFile> {
    let mut builder = FileBuilder::new(options);
    let mut sink = builder.unnamed_session(None);
    // ZYX Timer puts the session's name above each list, and its `15.00+` does not include the penalty.
    let is_zyx = session_heading(text.trim_start()).is_some();
    let mut warnings = Vec::new();
    // The last solve and its line. Its scramble may continue on the next line.
    let mut pending: Option<(LineNumber, Solve)> = None;
    let mut has_begun = false;
    // The extra empty line flushes the last pending solve.
    for (line, content) in (1..).zip(text.lines().map(str::trim).chain([""])) {
        let mut solves = parse_line(line, content)?.peekable();
        let has_times = solves.peek().is_some();
        if let Some((_, previous)) = &mut pending
            && !has_times
            && continues_scramble(&previous.scramble, content)
        {
            previous.scramble.extend(["\n", content]);
            continue;
        }
        for next in solves.map(Some).chain((!has_times).then_some(None)) {
            if let Some((line, solve)) = pending.take() {
                let mut solve = split_off_date(line, solve, options)?;
                if is_zyx && let Some(time) = solve.result.final_time() {
                    solve.result =
                        SolveResult::timed(time.as_millis() as Millis, solve.result.penalty());
                }
                sink.push(solve, None);
            }
            pending = next.map(|solve| (line, solve));
        }
        if let Some(name) = session_heading(content).filter(|_| is_zyx) {
            sink = builder.session(name, None, NameSource::User);
            continue;
        }
        if let Some(event) =
            puzzles::parse_event_in_heading(content).filter(|_| !has_times && !is_zyx)
        {
            sink = builder.unnamed_session(Some(ScrambleTypeId::from_event(event)));
            continue;
        }
        // Text above the list is a heading in the user's language, and is skipped without a warning.
        let starts_with_time = || content.split(' ').next().and_then(parse_result).is_some();
        if !has_times && !content.is_empty() && (has_begun || starts_with_time()) {
            ImportWarning::skip_line(line, content, &mut warnings)?;
        }
        has_begun |= has_times;
    }
    if !has_begun {
        return Err(ImportError::UnknownFormat);
    }
    builder.finish(EditInfo::Partial, warnings)
}

fn session_heading(line: &str) -> Option<&str> {
    line.strip_prefix("Session: ").map(str::trim)
}

/// Returns the solves on a line. There are none if the line is not part of a list.
fn parse_line(line: LineNumber, content: &str) -> Result<Box<dyn Iterator<Item = Solve> + '_>> {
    let numbered = content.split_once(". ").filter(|(number, _)| cells::is_digits(number));
    if has_detached_penalty(numbered.map_or(content, |(_, entry)| entry)) {
        return Err(ImportError::AmbiguousPenalty(line));
    }
    if let Some((_, entry)) = numbered {
        let solve = parse_solve(entry.trim_start());
        let solve = solve.ok_or_else(|| ImportError::invalid_cell(line, "Time", entry))?;
        return Ok(Box::new(std::iter::once(solve)));
    }
    // If the line has no full stop, its commas are decimal commas, and separate times only when a space follows.
    let has_points = content.contains('.');
    let times = content
        .split(move |c: char| c.is_whitespace() || c == ';' || c == ',' && has_points)
        .map(|time| time.trim_end_matches(','))
        .filter(|time| !time.is_empty());
    if times.clone().all(|time| parse_solve(time).is_some()) {
        return Ok(Box::new(times.filter_map(parse_solve)));
    }
    let has_moves = |solve: &Solve| solve.scramble.is_empty() || starts_with_move(&solve.scramble);
    match parse_solve(content).filter(has_moves) {
        Some(alone) => Ok(Box::new(std::iter::once(alone))),
        None if times.clone().filter_map(parse_solve).count() > 1 => {
            let found = times.clone().find(|time| parse_solve(time).is_none()).unwrap_or_default();
            Err(ImportError::invalid_cell(line, "Time", found))
        }
        None => Ok(Box::new(std::iter::empty())),
    }
}

/// `12.30 +2` may or may not include the penalty, and `11.00 DNF` may be one solve or two.
fn has_detached_penalty(entry: &str) -> bool {
    let mut words = entry.split_whitespace();
    let (Some(time), Some(second)) = (words.next(), words.next()) else { return false };
    let second = second.trim_matches(['(', ')']);
    let is_penalty = ["+", "+2", "DNF"].iter().any(|penalty| second.eq_ignore_ascii_case(penalty));
    let is_in_a_row = words.next().is_some_and(|third| parse_solve(third).is_some());
    is_penalty && !is_in_a_row && !time.ends_with([',', ';']) && parse_solve(time).is_some()
}

fn starts_with_move(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default().trim_end_matches(['+', '-']);
    // An FTO's `BR` would be two moves of a cube.
    let is_fto_face = matches!(word.trim_end_matches(['\'', '’']), "BL" | "BR");
    is_fto_face || Sequence::parse(word, Size::THREE).is_ok_and(|moves| moves.len() == 1)
}

/// Megaminx and relay scrambles take several lines. A relay numbers its lines as `2)`.
fn continues_scramble(scramble: &str, line: &str) -> bool {
    let numbered = line.split_once(") ").filter(|(number, _)| cells::is_digits(number));
    let moves = numbered.map_or(line, |(_, rest)| rest);
    !scramble.is_empty() && (starts_with_move(moves) || line.starts_with('@'))
}

/// An entry is a time, optional phases after `=`, an optional `[comment]`, and then the scramble.
fn parse_solve(entry: &str) -> Option<Solve> {
    // A multi-blind result such as `3/5 40:30` contains a space.
    let first_word = entry.split(' ').next().unwrap_or_default();
    let has_cubes =
        MultiBlindScore::parse(first_word.trim_start_matches(['D', 'N', 'F', '('])).is_some();
    let mut ends = entry.match_indices([' ', '\t', '[']).map(|(end, _)| end);
    let (times, rest) = entry.split_at(ends.nth(has_cubes.into()).unwrap_or(entry.len()));
    let (comment, rest) = match rest.strip_prefix('[') {
        Some(rest) => rest.rsplit_once(']')?,
        None => ("", rest),
    };
    // csTimer puts round brackets around the results that an average drops, together with their comments.
    let (times, rest) = match times.strip_prefix('(') {
        Some(times) if comment.is_empty() => (times.strip_suffix(')')?, rest),
        Some(times) => (times, rest.strip_prefix(')')?),
        None => (times, rest),
    };
    let (total, lengths) = times.split_once('=').unwrap_or((times, ""));
    let lengths: Vec<Millis> =
        lengths.split_terminator('+').map(cells::parse_duration).collect::<Option<_>>()?;
    let result = parse_result(total)?;
    Some(Solve {
        comment: comment.into(),
        phases: cells::phase_ends(&lengths),
        ..Solve::new(result, rest.trim().into())
    })
}

/// A bare number could be anything, so a time needs its decimals or its minutes.
fn parse_result(time: &str) -> Option<SolveResult> {
    let looks_like_time = time.contains(['.', ',', ':'])
        || ["DNF", "DNS"].iter().any(|word| time.eq_ignore_ascii_case(word));
    cells::parse_result(time, &[]).filter(|_| looks_like_time)
}

fn split_off_date(line: LineNumber, mut solve: Solve, options: &ImportOptions) -> Result<Solve> {
    if let Some((scramble, date)) = solve.scramble.rsplit_once('@') {
        let date_format = DateFormat::detect([(line, date)].into_iter(), options.zone)?;
        let unreadable = || ImportError::invalid_cell(line, "Date", date);
        if !cells::is_blank(date) {
            solve.date = Some(date_format.parse(date).ok_or_else(unreadable)?);
        }
        solve.scramble = scramble.trim_end().into();
    }
    Ok(solve)
}
