//! Parses numbers that are too large for a float, without losing a digit.

use crate::hanoi::MoveCount;

type DecimalPlaces = u32;

const MAX_DIGITS: usize = 200;

/// Parses `1,000`, `2.5`, `1e30` or `10^30`, multiplies it by 10^`places` and rounds down: `2.567` at 2 places is 256.
pub fn parse_scaled(text: &str, places: DecimalPlaces) -> Option<MoveCount> {
    let text = text.replace([',', '_', ' '], "").to_ascii_lowercase();
    let (base, power) = match (text.split_once('^'), text.split_once('e')) {
        (Some((base, power)), _) => {
            (parse_digits(base)?.pow(power.parse::<u8>().ok()?.into()).to_string(), 0)
        }
        (_, Some((base, power))) => (base.into(), power.parse::<u8>().ok()?.into()),
        _ => (text.clone(), 0),
    };
    let (whole, fraction) = base.split_once('.').unwrap_or((&base, ""));
    let ten = MoveCount::from(10u8);
    let digits = parse_digits(&[whole, fraction].concat())?;
    Some(digits * ten.pow(places + power) / ten.pow(fraction.len() as u32))
}

fn parse_digits(text: &str) -> Option<MoveCount> {
    let is_plain = text.len() <= MAX_DIGITS && text.bytes().all(|digit| digit.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

/// The decimal places of a percentage that are kept. This many can name any single move of any tower.
const PERCENT_PLACES: DecimalPlaces = 50;

/// Parses `1000`, `1e30`, `2^64` or `50%`. Returns `None` for a number above `total`.
pub fn parse_move_number(text: &str, total: &MoveCount) -> Option<MoveCount> {
    let number = match text.strip_suffix('%') {
        Some(percent) => {
            let whole = MoveCount::from(10u8).pow(PERCENT_PLACES + 2);
            let share = parse_scaled(percent, PERCENT_PLACES).filter(|share| *share <= whole)?;
            (share * total + &whole / 2u8) / whole
        }
        None => parse_scaled(text, 0)?,
    };
    (number <= *total).then_some(number)
}
