//! The kernel for 64-bit ARM, such as Apple silicon.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Bytes, SELECT_ZERO, Simd};
use crate::solver::cubie::{Cubie, PIECE_MASK, TWIST_UNIT};

pub const NAME: &str = "NEON";

/// Starts loading a value into the CPU cache. Stable Rust has no intrinsic for this on ARM.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    // SAFETY: a prefetch never faults, and changes nothing that the program can see.
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{address}]",
            address = in(reg) std::ptr::from_ref(value),
            options(readonly, nostack, preserves_flags),
        );
    }
}

/// This file is compiled only for targets that always have NEON, so there is nothing to detect or enable.
#[derive(Clone, Copy)]
pub struct Native(());

impl Native {
    #[inline(always)]
    pub fn detect() -> Option<Native> {
        Some(Native(()))
    }
}

// SAFETY of each block: the target has NEON, and any 16 bytes are a valid `uint8x16_t`.
impl Simd for Native {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn shuffle(self, values: &Bytes, order: &Bytes) -> Bytes {
        unsafe {
            let [values, order] = transmute::<[Bytes; 2], [uint8x16_t; 2]>([*values, *order]);
            // NEON gives zero for every index from 16 up, while the other kernels ignore bits 4 to 6.
            let order = vandq_u8(order, vdupq_n_u8(SELECT_ZERO | 0xF));
            transmute::<uint8x16_t, Bytes>(vqtbl1q_u8(values, order))
        }
    }

    #[inline(always)]
    fn greater(self, left: &Bytes, right: &Bytes) -> u16 {
        // NEON cannot gather one bit from each byte. So each byte keeps the bit for its place, and each half is summed.
        const BITS: Bytes = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];
        unsafe {
            let [left, right, bits] =
                transmute::<[Bytes; 3], [uint8x16_t; 3]>([*left, *right, BITS]);
            let kept = vandq_u8(vcgtq_u8(left, right), bits);
            u16::from_le_bytes([vaddv_u8(vget_low_u8(kept)), vaddv_u8(vget_high_u8(kept))])
        }
    }

    #[inline(always)]
    fn compose(self, first: &Cubie, then: &Cubie) -> Cubie {
        compose(first, then)
    }
}

#[inline(always)]
pub fn compose(first: &Cubie, then: &Cubie) -> Cubie {
    Cubie {
        edges: compose_half(&first.edges, &then.edges, 2 * TWIST_UNIT),
        corners: compose_half(&first.corners, &then.corners, 3 * TWIST_UNIT),
    }
}

#[inline(always)]
fn compose_half(first: &Bytes, then: &Bytes, full_turn: u8) -> Bytes {
    // SAFETY: as above.
    unsafe {
        let [first, then] = transmute::<[Bytes; 2], [uint8x16_t; 2]>([*first, *then]);
        let mask = vdupq_n_u8(PIECE_MASK);
        let sum = vaddq_u8(vqtbl1q_u8(first, vandq_u8(then, mask)), vbicq_u8(then, mask));
        transmute::<uint8x16_t, Bytes>(vminq_u8(sum, vsubq_u8(sum, vdupq_n_u8(full_turn))))
    }
}
