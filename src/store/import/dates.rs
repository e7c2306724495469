//! Parses dates as timers write them, and as spreadsheets save them again.

use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};

use super::cells;
use super::error::{ImportError, LineNumber, Result};
use crate::timing::UnixTime;

/// A timestamp this large is in milliseconds: that is from 1973 on, while in seconds it would be after the year 5138.
const MIN_MILLIS: f64 = 1e11;
/// The smallest number that is taken for a timestamp in seconds, which is in 1973.
const MIN_SECONDS: f64 = 1e8;
/// A date cell that has lost its format holds the number of days since this epoch.
const SPREADSHEET_EPOCH: DateTime = DateTime::constant(1899, 12, 30, 0, 0, 0, 0);
const SPREADSHEET_DAYS: std::ops::Range<f64> = 30_000.0..100_000.0;
const MONTHS: [&str; 12] =
    ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"];

/// Converts a timestamp in either seconds or milliseconds.
pub fn to_unix_time(number: f64) -> UnixTime {
    (if number >= MIN_MILLIS { number / 1000.0 } else { number }) as UnixTime
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FirstField {
    Day,
    Month,
    Year,
}

/// How one file writes its dates.
pub struct DateFormat<'a> {
    first: FirstField,
    /// The zone of dates that have no offset.
    zone: &'a TimeZone,
}

impl<'a> DateFormat<'a> {
    /// Works out what `01/02/24` means from the dates in the file that can be read in only one way.
    pub fn detect(
        dates: impl Iterator<Item = (LineNumber, impl AsRef<str>)>,
        zone: &'a TimeZone,
    ) -> Result<DateFormat<'a>> {
        let mut possible = vec![FirstField::Day, FirstField::Month, FirstField::Year];
        let mut ambiguity = None;
        let starts_with_year = |date: &str| date.get(..4).is_some_and(cells::is_digits);
        for (line, date) in dates.filter(|(_, date)| !starts_with_year(date.as_ref())) {
            let read = |first: &FirstField| DateFormat { first: *first, zone }.parse(date.as_ref());
            let readings: Vec<Option<UnixTime>> = possible.iter().map(read).collect();
            let Some(one) = readings.iter().flatten().next() else { continue };
            if ambiguity.is_none() && readings.iter().flatten().any(|other| other != one) {
                ambiguity = Some(ImportError::AmbiguousDate { line, found: date.as_ref().into() });
            }
            possible.retain(|first| read(first).is_some());
            if possible.len() == 1 {
                ambiguity = None;
                break;
            }
        }
        ambiguity.map_or(Ok(DateFormat { first: possible[0], zone }), Err)
    }

    pub fn parse(&self, cell: &str) -> Option<UnixTime> {
        let cell = cell.trim().to_ascii_uppercase();
        let local =
            |time: DateTime, zone: &TimeZone| Some(zone.to_timestamp(time).ok()?.as_second());
        let days = cell.replace(',', ".").parse::<f64>().ok();
        if let Some(days) = days.filter(|days| SPREADSHEET_DAYS.contains(days)) {
            let since = Duration::from_secs((days * 86_400.0).round() as u64);
            return local(SPREADSHEET_EPOCH.checked_add(since).ok()?, self.zone);
        }
        if let Some(number) = cells::parse_integer(&cell).map(|number| number as f64).or(days) {
            return (MIN_SECONDS..1000.0 * MIN_MILLIS)
                .contains(&number)
                .then(|| to_unix_time(number));
        }
        let (cell, offset) = split_offset(&cell)?;
        let zone = offset.map(TimeZone::fixed);
        local(parse_civil(cell, self.first)?, zone.as_ref().unwrap_or(self.zone))
    }
}

/// Splits off the UTC offset: `Z`, `UTC`, `+01:00` or `GMT-0500 (EST)`.
fn split_offset(cell: &str) -> Option<(&str, Option<Offset>)> {
    let Some(clock) = cell.find(':') else { return Some((cell, None)) };
    let Some(sign) = cell[clock..].find(['+', '-']).map(|at| clock + at) else {
        let is_universal = cell.ends_with('Z') || cell.contains("UTC") || cell.contains("GMT");
        return Some((cell, is_universal.then_some(Offset::UTC)));
    };
    let digits = cell[sign + 1..].split(' ').next()?.replace(':', "");
    let number: i32 = digits.parse().ok().filter(|_| digits.len() <= 4)?;
    let minutes = if digits.len() <= 2 { 60 * number } else { number / 100 * 60 + number % 100 };
    let seconds = if cell[sign..].starts_with('-') { -60 * minutes } else { 60 * minutes };
    Some((&cell[..sign], Some(Offset::from_seconds(seconds).ok()?)))
}

/// Parses an upper-case date, which may be followed by a time of day.
fn parse_civil(cell: &str, first: FirstField) -> Option<DateTime> {
    let words: Vec<&str> =
        cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let has_word = |word: &str| words.contains(&word);
    let numbers = cell.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    let month_named_by = |word: &str| (1..).zip(MONTHS).find(|(_, name)| word.starts_with(name));
    let named_month = words.iter().find_map(|word| month_named_by(word)).map(|(month, _)| month);
    let wanted = if named_month.is_some() { 5 } else { 6 };
    let numbers: Vec<i16> = numbers.take(wanted).map(str::parse).collect::<Result<_, _>>().ok()?;

    let day_part = cell.split(' ').next()?;
    let is_dotted = day_part.contains('.');
    // Only two forms are known to start with a two-digit year: `24-03-14`, and the Korean `24. 3. 14.`
    let may_start_with_year = day_part.contains('-') || day_part.ends_with('.');
    let ([year, month, day], time) = match (named_month, numbers.as_slice(), first) {
        (Some(month), &[year @ 32..=i16::MAX, day, ref time @ ..], _) => ([year, month, day], time),
        (Some(month), &[day, year, ref time @ ..], _) => ([year, month, day], time),
        (None, &[year @ 32..=i16::MAX, month, day, ref time @ ..], _) => ([year, month, day], time),
        (None, &[day, month, year, ref time @ ..], FirstField::Day) => ([year, month, day], time),
        (None, &[month, day, year, ref time @ ..], FirstField::Month) if !is_dotted => {
            ([year, month, day], time)
        }
        (None, &[year, month, day, ref time @ ..], FirstField::Year) if may_start_with_year => {
            ([year, month, day], time)
        }
        _no_date => return None,
    };
    let part = |index: usize| i8::try_from(time.get(index).copied().unwrap_or(0)).ok();
    let is_morning = has_word("AM") || has_word("오전");
    let is_afternoon = has_word("PM") || has_word("오후");
    let hour = match (is_morning, is_afternoon) {
        (false, false) => part(0)?,
        (_, true) => part(0)? % 12 + 12,
        (true, false) => part(0)? % 12,
    };
    let year = if year < 100 { year + 2000 } else { year };
    DateTime::new(year, month.try_into().ok()?, day.try_into().ok()?, hour, part(1)?, part(2)?, 0)
        .ok()
}
