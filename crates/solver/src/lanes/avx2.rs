//! Eight lanes.
//!
//! Every `unsafe` block here that gives no other reason calls an intrinsic, and rests on the
//! availability that [`Lanes`] requires: the type is private, and only [`run`] names it.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use super::vector::{Kernel, Lanes, operators, shifts_by_splat};

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
struct Avx2(__m256i);

/// For each set of lanes, their indices in order.
static LANES_OF: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let mut rest = set;
        let mut place = 0;
        while rest > 0 {
            table[set][place] = rest.trailing_zeros();
            place += 1;
            rest &= rest - 1;
        }
        set += 1;
    }
    table
};

operators! { Avx2, |a, b|
    Add::add => unsafe { _mm256_add_epi32(a, b) },
    Sub::sub => unsafe { _mm256_sub_epi32(a, b) },
    Mul::mul => unsafe { _mm256_mullo_epi32(a, b) },
    BitAnd::bitand => unsafe { _mm256_and_si256(a, b) },
    BitOr::bitor => unsafe { _mm256_or_si256(a, b) },
    BitXor::bitxor => unsafe { _mm256_xor_si256(a, b) },
    Shl::shl => unsafe { _mm256_sllv_epi32(a, b) },
    Shr::shr => unsafe { _mm256_srlv_epi32(a, b) },
}
shifts_by_splat!(Avx2);

impl Avx2 {
    /// All ones in the lanes that are 0.
    #[inline(always)]
    fn is_zero(self) -> __m256i {
        unsafe { _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()) }
    }
}

// SAFETY: the layout is that of the register, eight `u32`. `min` is the unsigned instruction. And
// `run` may be called only where its target features, which cover these intrinsics, are present.
unsafe impl Lanes for Avx2 {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        // SAFETY: the slicing checks the length.
        Self(unsafe { _mm256_loadu_si256(values[..Self::WIDTH].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        // SAFETY: the slicing checks the length.
        unsafe { _mm256_storeu_si256(values[..Self::WIDTH].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.is_zero())) as u32 ^ 0xff }
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        Self(unsafe { _mm256_blendv_epi8(then.0, otherwise.0, self.is_zero()) })
    }

    #[inline(always)]
    fn compress(self, keep: u32) -> Self {
        let sources = Self::load(&LANES_OF[keep as usize % 256]);
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, sources.0) })
    }

    #[inline(always)]
    fn dot_halves(self, other: Self) -> Self {
        Self(unsafe { _mm256_madd_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        const ONES_IN_NIBBLE: [[u8; 16]; 2] = [[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2];
        // There is no such instruction. Each nibble's count is looked up, and then they are added.
        let table = bytemuck::cast(ONES_IN_NIBBLE);
        let nibbles = Self::splat(0x0f0f_0f0f);
        let low = self & nibbles;
        let high = (self >> 4) & nibbles;
        Self(unsafe {
            let bytes = _mm256_add_epi8(
                _mm256_shuffle_epi8(table, low.0),
                _mm256_shuffle_epi8(table, high.0),
            );
            _mm256_madd_epi16(
                _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)),
                _mm256_set1_epi16(1),
            )
        })
    }

    #[inline(always)]
    fn pick(self, table: &[u32; 8]) -> Self {
        Self(unsafe { _mm256_permutevar8x32_epi32(Self::load(table).0, self.0) })
    }
}
