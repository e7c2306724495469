//! Parses results that the user types in.

use super::average::Centis;
use super::multi_blind::MultiBlindScore;
use super::penalty::Penalty;
use super::result::SolveResult;
use super::timer::Millis;

/// A time of a day or more is taken for a typing error.
const MAX_TIME: Millis = 24 * 3_600_000;

/// How to read a time that is only one or two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShortNumber {
    /// `45` is 0.45 s, as in csTimer, where digits fill the time from the right.
    Hundredths,
    Seconds,
}

/// Parses `12.34`, `1:02.34`, `10234` (the same time), `DNF`, `DNF(12.34)` or `DNS`. `14.34+` includes its +2, and
/// `12.34+2` does not.
pub fn parse_result(text: &str, short: ShortNumber) -> Option<SolveResult> {
    let text = text.to_ascii_lowercase().replace(',', ".");
    let text = text.trim();
    if text == "dns" {
        return Some(SolveResult::Dns);
    }
    if let Some(rest) = text.strip_prefix("dnf").or(text.strip_suffix("dnf")) {
        let inside = rest.trim().trim_start_matches('(').trim_end_matches(')');
        let ms = if inside.is_empty() { 0 } else { parse_time(inside, short)? };
        return Some(SolveResult::timed(ms, Penalty::Dnf));
    }
    let (ms, penalty) = match text.split_once('+') {
        None => (parse_time(text, short)?, Penalty::None),
        Some((counted, "")) => {
            (parse_time(counted, short)?.checked_sub(2000).filter(|ms| *ms > 0)?, Penalty::PLUS_TWO)
        }
        Some((raw, added)) => (parse_time(raw, short)?, Penalty::parse_seconds(added)?),
    };
    Some(SolveResult::Time { ms, penalty })
}

/// Parses a target, a cutoff or a time limit: `15`, `12.5`, `1:30` or `15s`. Digits alone are seconds, or moves.
pub fn parse_threshold(text: &str) -> Option<Centis> {
    let text = text.trim().replace(',', ".");
    let ms = parse_clock_time(text.strip_suffix('s').unwrap_or(&text))?;
    (10..MAX_TIME).contains(&ms).then_some(Centis(ms / 10))
}

/// Parses a penalty alone: `+2`, `+4` or `+`.
pub fn parse_penalty(text: &str) -> Option<Penalty> {
    match text.trim().strip_prefix('+')? {
        "" => Some(Penalty::PLUS_TWO),
        added => Penalty::parse_seconds(added).filter(|penalty| *penalty != Penalty::None),
    }
}

/// Parses `3/5 40:30` or `3/5 4030`. Multi-blind times have no hundredths, so the last two digits are seconds.
pub fn parse_multi_blind(text: &str) -> Option<SolveResult> {
    let (cubes, time) = text.trim().split_once(' ')?;
    let time = time.trim();
    let time = if parse_digits(time).is_some() { format!("{time}00") } else { time.into() };
    let timed = parse_result(&time, ShortNumber::Seconds)?;
    let cubes = MultiBlindScore::parse(cubes)?;
    Some(SolveResult::MultiBlind { cubes, ms: timed.ms()?, penalty: timed.penalty() })
}

pub fn parse_digits(digits: &str) -> Option<Millis> {
    let is_unsigned = digits.bytes().all(|digit| digit.is_ascii_digit());
    digits.parse::<u32>().ok().filter(|_| is_unsigned).map(Millis::from)
}

fn parse_time(text: &str, short: ShortNumber) -> Option<Millis> {
    let text = text.trim();
    let ms = match parse_digits(text) {
        Some(seconds) if text.len() <= 2 && short == ShortNumber::Seconds => 1000 * seconds,
        Some(digits) => {
            let [hundredths, seconds, minutes] = [1, 100, 10_000].map(|unit| digits / unit % 100);
            10 * hundredths + 1000 * (seconds + 60 * (minutes + 60 * (digits / 1_000_000)))
        }
        None => parse_clock_time(text)?,
    };
    (1..MAX_TIME).contains(&ms).then_some(ms)
}

fn parse_clock_time(text: &str) -> Option<Millis> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let parts: Vec<Millis> = whole.split(':').map(parse_digits).collect::<Option<_>>()?;
    if parts.len() > 3 || fraction.len() > 3 || parts[1..].iter().any(|part| *part >= 60) {
        return None;
    }
    let seconds = parts.iter().fold(0, |sum, part| 60 * sum + part);
    Some(1000 * seconds + parse_digits(&format!("{fraction:0<3}"))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_a_mat_shows_them() {
        for (typed, expected) in [
            ("1234", Some((12_340, 0))),
            ("987", Some((9870, 0))),
            ("45", Some((450, 0))),
            ("10234", Some((62_340, 0))),
            ("7512", Some((75_120, 0))),
            ("1000234", Some((3_602_340, 0))),
            ("12,3", Some((12_300, 0))),
            ("12.345", Some((12_345, 0))),
            ("1:02", Some((62_000, 0))),
            ("14.34+", Some((12_340, 2000))),
            ("1234+4", Some((12_340, 4000))),
            ("DNF(1:02.50)", Some((62_500, -1))),
            ("dnf", Some((0, -1))),
            ("0", None),
            ("1:75.00", None),
            ("1.5+", None),
            ("12.34+3", None),
            ("12.3456", None),
            ("99999999999999999999", None),
            ("-5", None),
            ("1.2.3", None),
            ("", None),
        ] {
            let found = parse_result(typed, ShortNumber::Hundredths)
                .map(|result| (result.ms().unwrap_or(0), i64::from(result.penalty())));
            assert_eq!(found, expected, "{typed}");
        }
        assert_eq!(
            parse_result("12", ShortNumber::Seconds),
            Some(SolveResult::timed(12_000, Penalty::None))
        );
        assert_eq!(parse_result(" DNS", ShortNumber::Seconds), Some(SolveResult::Dns));
    }
}
