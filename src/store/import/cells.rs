//! Times, numbers and names as timers write them, and as spreadsheets write them back.

use crate::timing::{Millis, Penalty, ScrambleType};

/// A year; anything longer is a misread column.
pub const LONGEST_TIME: Millis = 366 * 86_400_000;
pub const PLUS_TWO: Millis = 2000;
const HUNDREDTH: Millis = 10;

/// Other timers' names for puzzles, by csTimer's.
const PUZZLES: [(&str, &[&str]); 14] = [
    ("333", &["3x3", "3x3x3"]),
    ("222so", &["222", "2x2", "2x2x2"]),
    ("444wca", &["444", "4x4", "4x4x4"]),
    ("555wca", &["555", "5x5", "5x5x5"]),
    ("666wca", &["666", "6x6", "6x6x6"]),
    ("777wca", &["777", "7x7", "7x7x7"]),
    ("skbso", &["skewb"]),
    ("mgmp", &["mega", "minx", "megaminx"]),
    ("pyrso", &["pyra", "pyram", "pyraminx"]),
    ("sqrs", &["sq1", "square-1"]),
    ("clkwca", &["clock"]),
    ("333ni", &["333bld", "333bl"]),
    ("333fm", &["333fmc"]),
    ("r3ni", &["333mbld"]),
];

pub fn puzzle(name: &str) -> ScrambleType {
    let known = PUZZLES
        .iter()
        .find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(name)));
    ScrambleType(known.map_or(name, |(cstimers, _)| cstimers).into())
}

pub fn is_digits(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|digit| digit.is_ascii_digit())
}

/// csTimer writes `N/A` for a date that it lacks.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell.trim(), "" | "N/A" | "#N/A")
}

pub fn flag(cell: &str) -> Option<bool> {
    match cell.trim().to_ascii_lowercase().as_str() {
        "true" | "1" | "yes" | "dnf" => Some(true),
        "false" | "0" | "no" => Some(false),
        _neither => None,
    }
}

/// As `1.70264E+12`, which has lost hours.
pub fn is_rounded_date(cell: &str) -> bool {
    cell.split_once("E+").is_some_and(|(digits, _)| digits.len() < "1.70263986".len())
}

/// As `01:02.4`, which is how a spreadsheet saves 1:02.37.
pub fn is_rounded_time(cell: &str) -> bool {
    matches!(cell.trim().as_bytes(), [_, _, b':', _, _, b'.' | b',', _])
}

/// The readings at the end of each phase but the last.
pub fn phase_ends(lengths: &[Millis]) -> Vec<Millis> {
    (1..lengths.len())
        .scan(0, |end, phase| {
            *end += lengths[phase - 1];
            Some(*end)
        })
        .collect()
}

/// `12.34`, `12,34` or `1:02.345`.
pub fn duration(cell: &str) -> Option<Millis> {
    let (whole, fraction) = cell.trim().split_once(['.', ',']).unwrap_or((cell.trim(), ""));
    let digits =
        |part: &str| part.parse::<u32>().ok().filter(|_| !part.starts_with('+')).map(Millis::from);
    let parts: Vec<Millis> = whole
        .split(':')
        .map(digits)
        .collect::<Option<_>>()
        .filter(|parts: &Vec<_>| parts.len() <= 3)?;
    let thousandths = fraction
        .bytes()
        .all(|digit| digit.is_ascii_digit())
        .then(|| format!("{fraction:0<3.3}"))?;
    Some(parts.iter().fold(0, |sum, part| 60 * sum + part) * 1000 + digits(&thousandths)?)
        .filter(|ms| *ms < LONGEST_TIME)
}

/// The time without its penalty. The phases add up to that time, where the file has them.
pub fn result(cell: &str, phases: &[Millis]) -> Option<(Millis, Penalty)> {
    let bare: Millis = phases.iter().sum();
    let cell = cell.trim().to_ascii_uppercase();
    if let Some(rest) = cell.strip_prefix("DNF") {
        let inside = rest.trim_matches(['(', ')', ' ']);
        return Some((if inside.is_empty() { bare } else { duration(inside)? }, Penalty::Dnf));
    }
    let Some(total) = cell.strip_suffix('+') else {
        return Some((duration(&cell)?, Penalty::None));
    };
    let total = duration(total)?;
    // Each phase may have been cut to hundredths.
    let slack = HUNDREDTH * phases.len() as Millis;
    let stacked =
        total.checked_sub(bare).filter(|extra| *extra >= PLUS_TWO && extra % PLUS_TWO < slack);
    let penalty = stacked.map_or(PLUS_TWO, |extra| extra - extra % PLUS_TWO);
    Some((total.checked_sub(penalty)?, Penalty::try_from(penalty as i64).ok()?))
}

/// `12345`, `12,345`, `12345.00` or `1.6E+12`.
pub fn whole_number(cell: &str) -> Option<u64> {
    let cell = cell.trim().to_ascii_lowercase();
    let groups: Vec<&str> = cell.split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
    if !cell.contains('e') && groups[1..].iter().all(|group| group.len() == 3) {
        return groups.concat().parse().ok();
    }
    cell.replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|number| (0.0..1e18).contains(number) && number.fract() == 0.0)
        .map(|number| number as u64)
}
