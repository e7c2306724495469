//! Explains why the number of moves that a program printed is wrong.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::hanoi::{Rules, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountError {
    /// The count has a decimal point or an exponent.
    PrintedAsFloat,
    /// The count lost its last digits in floating point.
    Rounded,
    Overflow {
        bits: u32,
    },
    /// The program computed `2^n` in a language where `^` is exclusive or.
    Xor,
    OneTooMany,
    /// The program counted calls, of which there are about twice as many as moves.
    CountedCalls,
    Unexplained,
}

/// Returns `None` if the count is correct.
pub fn find_error(written: &str, solution: &Solution) -> Option<CountError> {
    let correct = BigInt::from(solution.count().clone());
    let written = written.replace(',', "");
    let Ok(found) = written.parse::<BigInt>() else { return Some(CountError::PrintedAsFloat) };
    if found == correct {
        return None;
    }
    let disks = u32::from(solution.disks().get());
    // Both widths can overflow to the same value (all ones), so 64 bits is reported whenever that is also too narrow.
    let overflow = [64, 32].into_iter().find(|&bits| is_overflow(&found, &correct, disks, bits));
    let is_xor =
        [(2 ^ disks).wrapping_sub(1), 2 ^ disks.wrapping_sub(1)].map(BigInt::from).contains(&found);
    let is_classic = solution.rules() == Rules::CLASSIC;
    Some(if correct.bits() > f64::MANTISSA_DIGITS.into() && is_near(&found, &correct) {
        CountError::Rounded
    } else if let Some(bits) = overflow {
        CountError::Overflow { bits }
    } else if found == &correct + 1 {
        CountError::OneTooMany
    } else if is_classic && found == &correct * 2 + 1 {
        CountError::CountedCalls
    } else if is_classic && is_xor {
        CountError::Xor
    } else {
        CountError::Unexplained
    })
}

/// Whether the two numbers agree to about the precision of a `double`.
fn is_near(found: &BigInt, correct: &BigInt) -> bool {
    let ratio = found.to_f64().zip(correct.to_f64()).map(|(found, correct)| found / correct);
    ratio.is_some_and(|ratio| (ratio - 1.0).abs() < 1e-14)
}

/// Whether `found` is what an integer of this width gives by wrapping, by saturating, or by too large a shift.
fn is_overflow(found: &BigInt, correct: &BigInt, disks: u32, bits: u32) -> bool {
    let modulus = BigInt::from(1) << bits;
    let half: BigInt = &modulus / 2;
    let is_wrapped = (correct - found) % &modulus == BigInt::ZERO;
    let is_saturated = [&half - 1, &half - 2, -&half, &modulus - 2].contains(found);
    let is_shifted = *found == (BigInt::from(1) << (disks % bits)) - 1;
    *correct >= half && found.bits() <= bits.into() && (is_wrapped || is_saturated || is_shifted)
}
