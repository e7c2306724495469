//! The solver's only `unsafe` code: SIMD and prefetch instructions, which have no safe form on stable Rust.
//!
//! Each operation has a portable version that gives the same answer, and the choice is made at run time.

#![allow(unsafe_code)]

use super::cubie::{Cubie, PIECE_MASK, TWIST_UNIT};

/// Starts loading a value into the CPU cache. A table read costs some 20 times less after this.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing that the program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// `a * b` is `a` and then `b`.
impl std::ops::Mul for Cubie {
    type Output = Cubie;

    #[inline]
    fn mul(self, then: Cubie) -> Cubie {
        #[cfg(target_arch = "x86_64")]
        if std::arch::is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { compose_avx2(&self, &then) };
        }
        compose_portable(&self, &then)
    }
}

fn compose_portable(first: &Cubie, then: &Cubie) -> Cubie {
    let half = |first: &[u8; 16], then: &[u8; 16], full_turn: u8| {
        then.map(|source| {
            let sum = first[usize::from(source & PIECE_MASK)] + (source & !PIECE_MASK);
            sum.min(sum.wrapping_sub(full_turn))
        })
    };
    Cubie {
        edges: half(&first.edges, &then.edges, 2 * TWIST_UNIT),
        corners: half(&first.corners, &then.corners, 3 * TWIST_UNIT),
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn compose_avx2(first: &Cubie, then: &Cubie) -> Cubie {
    use std::arch::x86_64::*;
    // SAFETY: both types are 32 bytes without padding, and any bits are a valid value of either.
    let [first, then] = unsafe { std::mem::transmute::<[Cubie; 2], [__m256i; 2]>([*first, *then]) };
    let full_turn =
        _mm256_set_m128i(_mm_set1_epi8(3 * TWIST_UNIT as i8), _mm_set1_epi8(2 * TWIST_UNIT as i8));
    let turns = _mm256_andnot_si256(_mm256_set1_epi8(PIECE_MASK as i8), then);
    let sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, then), turns);
    // SAFETY: as above.
    unsafe {
        std::mem::transmute::<__m256i, Cubie>(_mm256_min_epu8(sum, _mm256_sub_epi8(sum, full_turn)))
    }
}

pub type Bytes = [u8; 16];
/// In a shuffle's `order`, this selects the value 0.
pub const SELECT_ZERO: u8 = 0x80;

/// Operations on sixteen bytes at once, so that a search can be generic over the instruction set.
pub trait Simd: Copy + Send {
    /// Enables the instructions. The other methods are fast only inside this call, and only if inlined into `work`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Byte `i` of the result is `values[order[i]]`.
    fn shuffle(self, values: &Bytes, order: &Bytes) -> Bytes;

    /// Bit `i` is set if `left[i] > right[i]`. All values must be under 128.
    fn greater(self, left: &Bytes, right: &Bytes) -> u16;

    /// The cube that results from applying `first` and then `then`.
    fn compose(self, first: &Cubie, then: &Cubie) -> Cubie;
}

/// Work that is compiled once for each implementation of [`Simd`]. All of its hot code must be inlined.
pub trait SimdTask {
    type Output;

    fn run(self, simd: impl Simd) -> Self::Output;
}

pub fn run_fastest<T: SimdTask>(task: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = Avx2::detect() {
        return simd.run(
            #[inline(always)]
            || task.run(simd),
        );
    }
    task.run(Portable)
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn shuffle(self, values: &Bytes, order: &Bytes) -> Bytes {
        let mut shuffled = [0; 16];
        for (value, &from) in shuffled.iter_mut().zip(order) {
            *value = if from < SELECT_ZERO { values[usize::from(from & 0xF)] } else { 0 };
        }
        shuffled
    }

    #[inline(always)]
    fn greater(self, left: &Bytes, right: &Bytes) -> u16 {
        (0..16).fold(0, |bits, i| bits | u16::from(left[i] > right[i]) << i)
    }

    #[inline(always)]
    fn compose(self, first: &Cubie, then: &Cubie) -> Cubie {
        compose_portable(first, then)
    }
}

/// A token that exists only if the processor has AVX2, BMI1 and BMI2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("bmi1") && has!("bmi2")).then_some(Avx2(()))
    }
}

// SAFETY of each block: `self` proves that the instructions are available, and any 16 bytes are a valid `__m128i`.
#[cfg(target_arch = "x86_64")]
impl Simd for Avx2 {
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
        use std::arch::x86_64::{__m128i, _mm_shuffle_epi8};
        unsafe {
            let [values, order] =
                std::mem::transmute::<[Bytes; 2], [__m128i; 2]>([*values, *order]);
            std::mem::transmute::<__m128i, Bytes>(_mm_shuffle_epi8(values, order))
        }
    }

    #[inline(always)]
    fn greater(self, left: &Bytes, right: &Bytes) -> u16 {
        use std::arch::x86_64::{__m128i, _mm_cmpgt_epi8, _mm_movemask_epi8};
        unsafe {
            let [left, right] = std::mem::transmute::<[Bytes; 2], [__m128i; 2]>([*left, *right]);
            _mm_movemask_epi8(_mm_cmpgt_epi8(left, right)) as u16
        }
    }

    #[inline(always)]
    fn compose(self, first: &Cubie, then: &Cubie) -> Cubie {
        unsafe { compose_avx2(first, then) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::random::{Seed, SeededRng};
    use crate::solver::scramble::random_cubie;

    #[test]
    fn the_vector_path_matches_the_portable_one() {
        let mut rng = SeededRng::new(Seed(1), 0);
        for _ in 0..2000 {
            let first = random_cubie(&mut rng);
            let then = random_cubie(&mut rng);
            assert_eq!(first * then, compose_portable(&first, &then));
            assert_eq!(compose_portable(&first, &first.inverse()), Cubie::SOLVED);
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn byte_vectors_match_their_portable_twins() {
        let Some(fast) = Avx2::detect() else { return };
        let mut rng = SeededRng::new(Seed(1), 0);
        for _ in 0..1000 {
            let [left, right, order]: [Bytes; 3] =
                [128, 128, 256].map(|bound| std::array::from_fn(|_| rng.below(bound) as u8));
            assert_eq!(fast.run(|| fast.shuffle(&left, &order)), Portable.shuffle(&left, &order));
            assert_eq!(fast.run(|| fast.greater(&left, &right)), Portable.greater(&left, &right));
        }
    }
}
