//! The kernel for x86-64.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Bytes, Simd, compose_portable};
use crate::solver::cubie::{Cubie, PIECE_MASK, TWIST_UNIT};

pub const NAME: &str = "AVX2";

/// Starts loading a value into the CPU cache. A table read costs some 20 times less after this.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing that the program can see.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
}

/// A token that exists only if the processor has AVX2, BMI1 and BMI2.
#[derive(Clone, Copy)]
pub struct Native(());

impl Native {
    #[inline]
    pub fn detect() -> Option<Native> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("bmi1") && has!("bmi2")).then_some(Native(()))
    }
}

// SAFETY of each block: `self` proves that the instructions are available, and any 16 bytes are a valid `__m128i`.
impl Simd for Native {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn shuffle(self, values: &Bytes, order: &Bytes) -> Bytes {
        unsafe {
            let [values, order] = transmute::<[Bytes; 2], [__m128i; 2]>([*values, *order]);
            transmute::<__m128i, Bytes>(_mm_shuffle_epi8(values, order))
        }
    }

    #[inline(always)]
    fn greater(self, left: &Bytes, right: &Bytes) -> u16 {
        unsafe {
            let [left, right] = transmute::<[Bytes; 2], [__m128i; 2]>([*left, *right]);
            _mm_movemask_epi8(_mm_cmpgt_epi8(left, right)) as u16
        }
    }

    #[inline(always)]
    fn compose(self, first: &Cubie, then: &Cubie) -> Cubie {
        unsafe { compose_avx2(first, then) }
    }
}

/// For code outside [`Simd::run`]. It is called very often, so it checks only for the instructions that it uses.
#[inline]
pub fn compose(first: &Cubie, then: &Cubie) -> Cubie {
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { compose_avx2(first, then) };
    }
    compose_portable(first, then)
}

#[target_feature(enable = "avx2")]
#[inline]
fn compose_avx2(first: &Cubie, then: &Cubie) -> Cubie {
    // SAFETY: both types are 32 bytes without padding, and any bits are a valid value of either.
    let [first, then] = unsafe { transmute::<[Cubie; 2], [__m256i; 2]>([*first, *then]) };
    let full_turn =
        _mm256_set_m128i(_mm_set1_epi8(3 * TWIST_UNIT as i8), _mm_set1_epi8(2 * TWIST_UNIT as i8));
    let turns = _mm256_andnot_si256(_mm256_set1_epi8(PIECE_MASK as i8), then);
    let sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, then), turns);
    // SAFETY: as above.
    unsafe { transmute::<__m256i, Cubie>(_mm256_min_epu8(sum, _mm256_sub_epi8(sum, full_turn))) }
}
