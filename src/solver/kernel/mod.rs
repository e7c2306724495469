//! The solver's only `unsafe` code: SIMD and prefetch instructions, which have no safe form on stable Rust.
//!
//! There is a kernel for x86-64 and one for 64-bit ARM. Each gives the same answers as [`Portable`], which runs on any
//! other processor, so solutions and scrambles are the same everywhere.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
#[path = "avx2.rs"]
mod native;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[path = "neon.rs"]
mod native;
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon"))))]
mod native {
    pub use super::Portable as Native;

    pub const NAME: &str = "";

    pub fn prefetch<T>(_value: &T) {}

    pub fn compose(first: &super::Cubie, then: &super::Cubie) -> super::Cubie {
        super::compose_portable(first, then)
    }

    impl Native {
        pub fn detect() -> Option<Native> {
            None
        }
    }
}

use self::native::Native;
pub use self::native::prefetch;
use super::cubie::{Cubie, PIECE_MASK, TWIST_UNIT};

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
    match Native::detect() {
        Some(simd) => simd.run(
            #[inline(always)]
            || task.run(simd),
        ),
        None => task.run(Portable),
    }
}

/// The name of the vector instructions in use, such as `AVX2`. `None` if the portable kernel is in use.
pub fn instruction_set() -> Option<&'static str> {
    Native::detect().map(|_| native::NAME)
}

/// `a * b` is `a` and then `b`.
impl std::ops::Mul for Cubie {
    type Output = Cubie;

    #[inline]
    fn mul(self, then: Cubie) -> Cubie {
        native::compose(&self, &then)
    }
}

#[inline(never)]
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

#[derive(Clone, Copy)]
pub struct Portable;

// The loops over sixteen bytes are long once unrolled, so a copy at every use would slow the build.
impl Simd for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(never)]
    fn shuffle(self, values: &Bytes, order: &Bytes) -> Bytes {
        let mut shuffled = [0; 16];
        for (value, &from) in shuffled.iter_mut().zip(order) {
            *value = if from < SELECT_ZERO { values[usize::from(from & 0xF)] } else { 0 };
        }
        shuffled
    }

    #[inline(never)]
    fn greater(self, left: &Bytes, right: &Bytes) -> u16 {
        (0..16).fold(0, |bits, i| bits | u16::from(left[i] > right[i]) << i)
    }

    #[inline(always)]
    fn compose(self, first: &Cubie, then: &Cubie) -> Cubie {
        compose_portable(first, then)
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

    #[test]
    fn byte_vectors_match_their_portable_twins() {
        // Every 64-bit ARM has NEON, so there the comparison is never skipped.
        assert!(instruction_set() == Some("NEON") || !cfg!(target_arch = "aarch64"));
        let Some(fast) = Native::detect() else { return };
        let mut rng = SeededRng::new(Seed(1), 0);
        for _ in 0..1000 {
            let [left, right, order]: [Bytes; 3] =
                [128, 128, 256].map(|bound| std::array::from_fn(|_| rng.below(bound) as u8));
            assert_eq!(fast.run(|| fast.shuffle(&left, &order)), Portable.shuffle(&left, &order));
            assert_eq!(fast.run(|| fast.greater(&left, &right)), Portable.greater(&left, &right));
        }
    }
}
