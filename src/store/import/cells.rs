//! Parses times, numbers and flags as timers write them, and as spreadsheets save them again.

use crate::timing::typed::parse_digits;
use crate::timing::{Millis, MultiBlindScore, Penalty, SolveResult};

/// A time of a year or more must come from a misread column.
pub const MAX_TIME: Millis = 366 * 86_400_000;
const PLUS_TWO: Millis = 2000;
const HUNDREDTH: Millis = 10;

pub fn is_digits(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|digit| digit.is_ascii_digit())
}

/// csTimer writes `N/A` for a date that it lacks.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell.trim(), "" | "N/A" | "#N/A")
}

pub fn parse_flag(cell: &str) -> Option<bool> {
    match cell.trim().to_lowercase().as_str() {
        "true" | "1" | "yes" | "y" | "x" | "✓" | "dnf" | "dns" | "+2" | "+" => Some(true),
        "false" | "0" | "no" | "n" | "-" => Some(false),
        _neither => None,
    }
}

/// Detects a timestamp that a spreadsheet has rounded, such as `1.70264E+12`, which may be hours off.
pub fn is_rounded_date(cell: &str) -> bool {
    cell.split_once("E+").is_some_and(|(digits, _)| digits.len() < "1.70263986".len())
}

/// Detects a time that a spreadsheet has rounded: it saves 1:02.37 as `01:02.4`.
pub fn is_rounded_time(cell: &str) -> bool {
    matches!(cell.trim().as_bytes(), [_, _, b':', _, _, b'.' | b',', _])
}

/// Converts phase lengths into the timer's reading at the end of each phase but the last.
pub fn phase_ends(lengths: &[Millis]) -> Vec<Millis> {
    let running_total = |end: &mut Millis, length: &Millis| {
        *end += length;
        Some(*end)
    };
    lengths.iter().take(lengths.len().saturating_sub(1)).scan(0, running_total).collect()
}

/// Parses `12.34`, `12,34`, `12.34s`, `1:02.345`, or Twisty Timer's `1h 2:03.450`.
pub fn parse_duration(cell: &str) -> Option<Millis> {
    let cell = cell.trim().trim_end_matches(['s', 'S']);
    let Some((hours, rest)) = cell.split_once(['h', 'H']) else { return parse_clock_time(cell) };
    let hours = 3_600_000 * Millis::from(hours.parse::<u8>().ok()?);
    Some(hours + parse_clock_time(rest).filter(|ms| *ms < 3_600_000)?)
}

fn parse_clock_time(cell: &str) -> Option<Millis> {
    let (whole, fraction) = cell.trim().split_once(['.', ',']).unwrap_or((cell.trim(), ""));
    let parts: Vec<Millis> = whole.split(':').map(parse_digits).collect::<Option<_>>()?;
    if parts.len() > 3 || !(fraction.is_empty() || is_digits(fraction)) {
        return None;
    }
    let seconds = parts.iter().fold(0, |sum, part| 60 * sum + part);
    Some(1000 * seconds + parse_digits(&format!("{fraction:0<3.3}"))?).filter(|ms| *ms < MAX_TIME)
}

/// Parses `12.34`, `14.34+`, `DNF(12.34)`, `DNF`, `DNS` or `3/4 32:10`. `phases` are the phase lengths, if the file has
/// them. They add up to the time without its penalty.
pub fn parse_result(cell: &str, phases: &[Millis]) -> Option<SolveResult> {
    let cell = cell.trim().to_ascii_uppercase();
    match cell.strip_prefix("DNF").map(|rest| rest.trim_matches(['(', ')', ' '])) {
        None if cell == "DNS" => Some(SolveResult::Dns),
        None => parse_score(&cell, phases),
        Some("") => Some(SolveResult::timed(phases.iter().sum(), Penalty::Dnf)),
        Some(inside) => match parse_score(inside, &[])? {
            SolveResult::Time { ms, .. } => Some(SolveResult::timed(ms, Penalty::Dnf)),
            other => Some(other.with_penalty(Penalty::Dnf)),
        },
    }
}

fn parse_score(cell: &str, phases: &[Millis]) -> Option<SolveResult> {
    if let Some((cubes, time)) = cell.split_once(' ')
        && let Some(cubes) = MultiBlindScore::parse(cubes)
    {
        let (ms, penalty) = parse_time(time, phases)?;
        return Some(SolveResult::MultiBlind { cubes, ms, penalty });
    }
    parse_time(cell, phases).map(|(ms, penalty)| SolveResult::Time { ms, penalty })
}

/// Splits `14.34+` into the time and its penalty. The penalty is one +2, unless the phases show that it is several.
fn parse_time(cell: &str, phases: &[Millis]) -> Option<(Millis, Penalty)> {
    let phase_total: Millis = phases.iter().sum();
    let Some(total) = cell.strip_suffix('+') else {
        return Some((parse_duration(cell)?, Penalty::None));
    };
    let total = parse_duration(total)?;
    // Each phase may have been truncated to hundredths.
    let slack = HUNDREDTH * phases.len() as Millis;
    let extra = total.checked_sub(phase_total);
    let stacked = extra.filter(|extra| *extra >= PLUS_TWO && extra % PLUS_TWO < slack);
    let penalty = stacked.map_or(PLUS_TWO, |extra| extra - extra % PLUS_TWO);
    Some((total.checked_sub(penalty)?, Penalty::try_from(penalty as i64).ok()?))
}

/// Parses `12345`, `12,345`, `12345.00` or `1.6E+12`.
pub fn parse_integer(cell: &str) -> Option<u64> {
    let cell = cell.trim().to_ascii_lowercase();
    let groups: Vec<&str> = cell.split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
    if !cell.contains('e') && groups[1..].iter().all(|group| group.len() == 3) {
        return groups.concat().parse().ok();
    }
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    ((0.0..1e18).contains(&number) && number.fract() == 0.0).then_some(number as u64)
}
