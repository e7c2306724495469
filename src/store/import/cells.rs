//! Times, numbers and dates as timers write them, and as spreadsheets write them back.

use jiff::civil::DateTime;

use super::LONGEST_TIME;
use crate::timing::{Millis, Penalty};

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

/// The time without its penalty. `bare` is that time, if another column has it.
pub fn result(cell: &str, bare: Option<Millis>) -> Option<(Millis, Penalty)> {
    let cell = cell.trim().to_ascii_uppercase();
    if let Some(rest) = cell.strip_prefix("DNF") {
        let inside = rest.trim_matches(['(', ')', ' ']);
        return Some((
            if inside.is_empty() { bare.unwrap_or(0) } else { duration(inside)? },
            Penalty::Dnf,
        ));
    }
    let Some(total) = cell.strip_suffix('+') else {
        return Some((duration(&cell)?, Penalty::None));
    };
    let total = duration(total)?;
    let stacked = bare
        .and_then(|bare| total.checked_sub(bare))
        .filter(|extra| *extra > 0 && extra % 2000 == 0);
    let penalty = stacked.unwrap_or(2000);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A date with the year first or last, and perhaps a time of day.
pub fn date(cell: &str, order: DateOrder) -> Option<DateTime> {
    // A cell that has lost its format counts days from the spreadsheets' own epoch.
    if let Some(days) = cell
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|days| (30_000.0..100_000.0).contains(days))
    {
        return DateTime::constant(1899, 12, 30, 0, 0, 0, 0)
            .checked_add(std::time::Duration::from_secs((days * 86_400.0).round() as u64))
            .ok();
    }
    let numbers = cell
        .split(|character: char| !character.is_ascii_digit())
        .filter(|number| !number.is_empty());
    let numbers: Vec<i16> = numbers.take(6).map(str::parse).collect::<Result<_, _>>().ok()?;
    let [first, second, third, time @ ..] = &numbers[..] else { return None };
    let is_dotted = cell.trim().split(' ').next().is_some_and(|day| day.contains('.'));
    let (year, month, day) = match order {
        _ if *first > 31 => (*first, *second, *third),
        DateOrder::MonthFirst if !is_dotted => (*third, *first, *second),
        _ => (*third, *second, *first),
    };
    let part = |index: usize| i8::try_from(time.get(index).copied().unwrap_or(0)).ok();
    let has = |marks: [&str; 2]| marks.iter().any(|mark| cell.to_ascii_uppercase().contains(mark));
    let hour = match (has(["AM", "오전"]), has(["PM", "오후"])) {
        (false, false) => part(0)?,
        (_, is_afternoon) => part(0)? % 12 + 12 * i8::from(is_afternoon),
    };
    let year = if year < 100 { year + 2000 } else { year };
    DateTime::new(year, month.try_into().ok()?, day.try_into().ok()?, hour, part(1)?, part(2)?, 0)
        .ok()
}
