//! Explains why the number of moves that a program printed is wrong.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::hanoi::{DiskCount, Rules, Solution};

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
    /// A counter was printed before it had counted. For three disks, `^` gives 0 too.
    Zero,
    OneTooMany,
    /// The count is right for a tower of this height. One disk more also gives the number of calls.
    OtherTower(DiskCount),
    Unexplained,
}

impl CountError {
    pub fn needs_big_integers(self) -> bool {
        matches!(
            self,
            CountError::PrintedAsFloat | CountError::Rounded | CountError::Overflow { .. }
        )
    }
}

/// Returns `None` if the count is correct.
pub fn find_count_error(written: &str, solution: &Solution) -> Option<CountError> {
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
    let height = solution.disks().get();
    let is_its_count = |other: &u16| {
        BigInt::from(Solution::new(DiskCount(*other), solution.rules()).count().clone()) == found
    };
    let other_tower = (height.saturating_sub(2).max(2)..=height + 2).find(is_its_count);
    Some(if let Some(bits) = overflow {
        CountError::Overflow { bits }
    } else if correct.bits() > f64::MANTISSA_DIGITS.into() && is_near(&found, &correct) {
        CountError::Rounded
    } else if found == BigInt::ZERO {
        CountError::Zero
    } else if found == &correct + 1 {
        CountError::OneTooMany
    } else if let Some(other) = other_tower {
        CountError::OtherTower(DiskCount(other))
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
    *correct >= &half - 1
        && found.bits() <= bits.into()
        && (is_wrapped || is_saturated || is_shifted)
}
