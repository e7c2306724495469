//! Formats large numbers and lengths of time.

use std::fmt::Display;

use super::{Text, t};

impl Text {
    /// Formats a time such as `1:02.34` for use within a sentence, where Korean needs the units.
    pub fn time_in_sentence(&self, time: String) -> String {
        let is_plain = time.chars().all(|c| c.is_ascii_digit() || c == ':' || c == '.');
        match time.split(':').collect::<Vec<_>>().as_slice() {
            &[seconds] if is_plain => t!(self, TimeSeconds, seconds),
            &[minutes, seconds] if is_plain => t!(self, TimeMinutes, minutes, seconds),
            _hours_or_a_penalty => time.clone(),
        }
    }

    /// Formats a duration in the largest unit of which it has at least two, so 90 minutes is not "2 hours".
    pub fn time_span(&self, seconds: f64) -> String {
        const MINUTE: f64 = 60.0;
        const HOUR: f64 = 60.0 * MINUTE;
        const DAY: f64 = 24.0 * HOUR;
        const YEAR: f64 = 365.25 * DAY;
        let count = |unit: f64| abbreviate(format!("{:.0}", seconds / unit));
        match seconds / 2.0 {
            YEAR.. => t!(self, DurationYears, count = count(YEAR)),
            DAY.. => t!(self, DurationDays, count = count(DAY)),
            HOUR.. => t!(self, DurationHours, count = count(HOUR)),
            MINUTE.. => t!(self, DurationMinutes, count = count(MINUTE)),
            _ => t!(self, DurationSeconds, count = seconds.ceil()),
        }
    }
}

/// Adds thousands separators, as in `1,048,575`.
pub fn group_digits(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Adds thousands separators below a trillion. Larger numbers are written like `1.26×10^30`.
pub fn abbreviate(number: impl Display) -> String {
    let digits = number.to_string();
    if digits.len() <= 12 {
        return group_digits(digits);
    }
    let leading = format!("{}.{}", &digits[..1], &digits[1..3]);
    match leading.trim_end_matches('0').trim_end_matches('.') {
        "1" => format!("10^{}", digits.len() - 1),
        leading => format!("{leading}×10^{}", digits.len() - 1),
    }
}
