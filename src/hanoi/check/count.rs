//! Why a printed count is not the minimum.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::hanoi::{Rules, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountFlaw {
    /// It has a decimal point or an exponent.
    PrintedAsFloat,
    Rounded,
    Overflow {
        bits: u32,
    },
    /// `2^n` in a language where that is an exclusive or.
    Caret,
    OneTooMany,
    /// Calls, of which there are about twice as many.
    Calls,
    Unexplained,
}

/// `None` if it is right.
pub fn flaw(written: &str, solution: &Solution) -> Option<CountFlaw> {
    let right = BigInt::from(solution.count().clone());
    let written = written.replace(',', "");
    let Ok(found) = written.parse::<BigInt>() else { return Some(CountFlaw::PrintedAsFloat) };
    if found == right {
        return None;
    }
    let disks = u32::from(solution.disks().get());
    // All ones is what either width leaves, so the wider is named wherever it is too narrow.
    let overflow = [64, 32].into_iter().find(|&bits| is_overflow(&found, &right, disks, bits));
    let is_caret =
        [(2 ^ disks).wrapping_sub(1), 2 ^ disks.wrapping_sub(1)].map(BigInt::from).contains(&found);
    let is_classic = solution.rules() == Rules::CLASSIC;
    Some(if right.bits() > f64::MANTISSA_DIGITS.into() && is_near(&found, &right) {
        CountFlaw::Rounded
    } else if let Some(bits) = overflow {
        CountFlaw::Overflow { bits }
    } else if found == &right + 1 {
        CountFlaw::OneTooMany
    } else if is_classic && found == &right * 2 + 1 {
        CountFlaw::Calls
    } else if is_classic && is_caret {
        CountFlaw::Caret
    } else {
        CountFlaw::Unexplained
    })
}

/// As near as a `double` comes.
fn is_near(found: &BigInt, right: &BigInt) -> bool {
    let ratio = found.to_f64().zip(right.to_f64()).map(|(found, right)| found / right);
    ratio.is_some_and(|ratio| (ratio - 1.0).abs() < 1e-14)
}

/// Wrapped round, stuck at an end of the range, or shifted by too much.
fn is_overflow(found: &BigInt, right: &BigInt, disks: u32, bits: u32) -> bool {
    let modulus = BigInt::from(1) << bits;
    let half: BigInt = &modulus / 2;
    let is_wrapped = (right - found) % &modulus == BigInt::ZERO;
    let is_stuck = [&half - 1, &half - 2, -&half, &modulus - 2].contains(found);
    let is_shifted = *found == (BigInt::from(1) << (disks % bits)) - 1;
    *right >= half && found.bits() <= bits.into() && (is_wrapped || is_stuck || is_shifted)
}
