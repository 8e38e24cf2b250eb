//! Sixteen lanes.
//!
//! Every `unsafe` block here that gives no other reason calls an intrinsic, and rests on the
//! availability that [`Lanes`] requires: the type is private, and only [`run`] names it.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use super::vector::{Kernel, Lanes, operators, shifts_by_splat};

pub fn is_available() -> bool {
    super::avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vpopcntdq")
}

#[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512vpopcntdq,bmi1,bmi2,popcnt")]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
struct Avx512(__m512i);

operators! { Avx512, |a, b|
    Add::add => unsafe { _mm512_add_epi32(a, b) },
    Sub::sub => unsafe { _mm512_sub_epi32(a, b) },
    Mul::mul => unsafe { _mm512_mullo_epi32(a, b) },
    BitAnd::bitand => unsafe { _mm512_and_epi32(a, b) },
    BitOr::bitor => unsafe { _mm512_or_epi32(a, b) },
    BitXor::bitxor => unsafe { _mm512_xor_epi32(a, b) },
    Shl::shl => unsafe { _mm512_sllv_epi32(a, b) },
    Shr::shr => unsafe { _mm512_srlv_epi32(a, b) },
}
shifts_by_splat!(Avx512);

// SAFETY: the layout is that of the register, sixteen `u32`. `min` is the unsigned instruction. And
// `run` may be called only where its target features, which cover these intrinsics, are present.
unsafe impl Lanes for Avx512 {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        // SAFETY: the slicing checks the length.
        Self(unsafe { _mm512_loadu_si512(values[..Self::WIDTH].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        // SAFETY: the slicing checks the length.
        unsafe { _mm512_storeu_si512(values[..Self::WIDTH].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) }.into()
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        Self(unsafe { _mm512_mask_blend_epi32(self.nonzero() as u16, otherwise.0, then.0) })
    }

    #[inline(always)]
    fn compress(self, keep: u32) -> Self {
        // Merging into the source avoids the zeroing form's false dependency on AMD processors.
        Self(unsafe { _mm512_mask_compress_epi32(self.0, keep as u16, self.0) })
    }

    #[inline(always)]
    fn dot_halves(self, other: Self) -> Self {
        Self(unsafe { _mm512_madd_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm512_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(unsafe { _mm512_popcnt_epi32(self.0) })
    }

    #[inline(always)]
    fn pick(self, table: &[u32; 8]) -> Self {
        Self(unsafe {
            _mm512_permutexvar_epi32(self.0, _mm512_zextsi256_si512(bytemuck::cast(*table)))
        })
    }
}
