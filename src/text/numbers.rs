//! Numbers too long to read as bare digits.

use std::fmt::Display;

use super::{Text, t};

impl Text {
    /// A clock's reading within a sentence, where Korean needs its units.
    pub fn spoken_time(&self, reading: String) -> String {
        let is_plain = reading.chars().all(|it| it.is_ascii_digit() || it == ':' || it == '.');
        match reading.split(':').collect::<Vec<_>>().as_slice() {
            &[seconds] if is_plain => t!(self, TimeSeconds, seconds = seconds),
            &[minutes, seconds] if is_plain => {
                t!(self, TimeMinutes, minutes = minutes, seconds = seconds)
            }
            _hours_or_a_penalty => reading.clone(),
        }
    }

    /// In the largest unit of which there are at least two.
    pub fn time_span(&self, seconds: f64) -> String {
        const MINUTE: f64 = 60.0;
        const HOUR: f64 = 60.0 * MINUTE;
        const DAY: f64 = 24.0 * HOUR;
        const YEAR: f64 = 365.25 * DAY;
        let count = |unit: f64| abbreviated(format!("{:.0}", seconds / unit));
        match seconds / 2.0 {
            YEAR.. => t!(self, SpanYears, count = count(YEAR)),
            DAY.. => t!(self, SpanDays, count = count(DAY)),
            HOUR.. => t!(self, SpanHours, count = count(HOUR)),
            MINUTE.. => t!(self, SpanMinutes, count = count(MINUTE)),
            _less => t!(self, SpanSeconds, count = seconds.ceil()),
        }
    }
}

/// `1,048,575`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Grouped up to a trillion, and from there `1.26×10^30`.
pub fn abbreviated(number: impl Display) -> String {
    let digits = number.to_string();
    if digits.len() <= 12 {
        return grouped(digits);
    }
    let leading = format!("{}.{}", &digits[..1], &digits[1..3]);
    match leading.trim_end_matches('0').trim_end_matches('.') {
        "1" => format!("10^{}", digits.len() - 1),
        leading => format!("{leading}×10^{}", digits.len() - 1),
    }
}
