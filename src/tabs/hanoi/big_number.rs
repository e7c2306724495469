//! Reads numbers too large for a float, without losing a digit.

use crate::hanoi::MoveCount;

/// A number of decimal places.
pub type Places = u32;

const MOST_DIGITS: usize = 200;

/// `1,000`, `2.5`, `1e30` or `10^30`, times 10 to the `places`, rounded down.
pub fn scaled(text: &str, places: Places) -> Option<MoveCount> {
    let text = text.replace([',', '_', ' '], "").to_ascii_lowercase();
    let (base, power) = match (text.split_once('^'), text.split_once('e')) {
        (Some((base, power)), _) => {
            (digits(base)?.pow(power.parse::<u8>().ok()?.into()).to_string(), 0)
        }
        (_, Some((base, power))) => (base.into(), power.parse::<u8>().ok()?.into()),
        _ => (text.clone(), 0),
    };
    let (whole, fraction) = base.split_once('.').unwrap_or((&base, ""));
    let ten = MoveCount::from(10u8);
    Some(
        digits(&[whole, fraction].concat())? * ten.pow(places + power)
            / ten.pow(fraction.len() as u32),
    )
}

fn digits(text: &str) -> Option<MoveCount> {
    let is_plain = text.len() <= MOST_DIGITS && text.bytes().all(|digit| digit.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

/// Decimal places of a percentage that count, enough to name any one move.
const PERCENT_PLACES: Places = 50;

/// `1000`, `1e30`, `2^64` or `50%`.
pub fn move_number(text: &str, total: &MoveCount) -> Option<MoveCount> {
    let number = match text.strip_suffix('%') {
        Some(percent) => {
            let whole = MoveCount::from(10u8).pow(PERCENT_PLACES + 2);
            let share = scaled(percent, PERCENT_PLACES).filter(|share| *share <= whole)?;
            (share * total + &whole / 2u8) / whole
        }
        None => scaled(text, 0)?,
    };
    (number <= *total).then_some(number)
}
