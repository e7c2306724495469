//! Numbers too long to read as bare digits.

use std::fmt::Display;

use super::{Text, t};

impl Text {
    /// In the largest unit of which there are at least two.
    pub fn time_span(&self, seconds: f64) -> String {
        let units = [
            ("span-years", 31_557_600.0),
            ("span-days", 86_400.0),
            ("span-hours", 3600.0),
            ("span-minutes", 60.0),
        ];
        match units.into_iter().find(|(_, length)| seconds >= 2.0 * length) {
            Some((id, length)) => {
                t!(self, id, count = abbreviated(format!("{:.0}", seconds / length)))
            }
            None => t!(self, "span-seconds", count = seconds.ceil()),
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
