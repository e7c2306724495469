//! The solver's only `unsafe`: vector and prefetch instructions, which have no safe form on stable Rust.
//!
//! Each has a portable twin that gives the same answer, and the choice is made at run time.

#![allow(unsafe_code)]

use super::cubie::{Cubie, PIECE, TURN};

/// Asks for a value that will be read soon. A table read costs some 20 times less after this.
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

#[inline]
pub fn compose(first: &Cubie, then: &Cubie) -> Cubie {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { compose_avx2(first, then) };
    }
    compose_portable(first, then)
}

fn compose_portable(first: &Cubie, then: &Cubie) -> Cubie {
    let half = |first: &[u8; 16], then: &[u8; 16], full_turn: u8| {
        then.map(|source| {
            let sum = first[usize::from(source & PIECE)] + (source & !PIECE);
            sum.min(sum.wrapping_sub(full_turn))
        })
    };
    Cubie {
        edges: half(&first.edges, &then.edges, 2 * TURN),
        corners: half(&first.corners, &then.corners, 3 * TURN),
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn compose_avx2(first: &Cubie, then: &Cubie) -> Cubie {
    use std::arch::x86_64::*;
    // SAFETY: both types are 32 bytes without padding, and any bits are a valid value of either.
    let [first, then] = unsafe { std::mem::transmute::<[Cubie; 2], [__m256i; 2]>([*first, *then]) };
    let full_turn = _mm256_set_m128i(_mm_set1_epi8(3 * TURN as i8), _mm_set1_epi8(2 * TURN as i8));
    let turns = _mm256_andnot_si256(_mm256_set1_epi8(PIECE as i8), then);
    let sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, then), turns);
    // SAFETY: as above.
    unsafe {
        std::mem::transmute::<__m256i, Cubie>(_mm256_min_epu8(sum, _mm256_sub_epi8(sum, full_turn)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::random::{Dice, Seed};
    use crate::solver::scramble::random_cubie;

    #[test]
    fn the_vector_path_matches_the_portable_one() {
        let mut dice = Dice::new(Seed(1), 0);
        for _ in 0..2000 {
            let first = random_cubie(&mut dice);
            let then = random_cubie(&mut dice);
            assert_eq!(compose(&first, &then), compose_portable(&first, &then));
            assert_eq!(compose_portable(&first, &first.inverse()), Cubie::SOLVED);
        }
    }
}
