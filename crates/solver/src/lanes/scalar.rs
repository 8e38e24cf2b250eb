//! One lane, for any processor.

use super::vector::{Lanes, operators, shifts_by_splat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Scalar(pub u32);

operators! { Scalar, |a, b|
    Add::add => a.wrapping_add(b),
    Sub::sub => a.wrapping_sub(b),
    Mul::mul => a.wrapping_mul(b),
    BitAnd::bitand => a & b,
    BitOr::bitor => a | b,
    BitXor::bitxor => a ^ b,
    Shl::shl => a.unbounded_shl(b),
    Shr::shr => a.unbounded_shr(b),
}
shifts_by_splat!(Scalar);

// SAFETY: it is one `u32`, `min` is that of `u32`, and it uses no special instruction.
unsafe impl Lanes for Scalar {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        Self(values[0])
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        values[0] = self.0;
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        u32::from(self.0 != 0)
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        std::hint::select_unpredictable(self.0 != 0, then, otherwise)
    }

    #[inline(always)]
    fn compress(self, _keep: u32) -> Self {
        self
    }

    #[inline(always)]
    fn dot_halves(self, other: Self) -> Self {
        let product =
            |shift: u32| i32::from((self.0 >> shift) as i16) * i32::from((other.0 >> shift) as i16);
        Self(product(0).wrapping_add(product(16)) as u32)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(self.0.count_ones())
    }

    #[inline(always)]
    fn pick(self, table: &[u32; 8]) -> Self {
        Self(table[self.0 as usize % 8])
    }
}
