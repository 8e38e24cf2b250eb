//! What a vector can do, and the work that is written over vectors.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

/// The most lanes that any vector has.
pub const MAX_WIDTH: usize = 16;

/// A vector of `u32`. Arithmetic wraps. A shift by a vector gives 0 in the lanes that shift by 32 or
/// more. A shift by a number, which must be below 32, is much cheaper in WebAssembly.
///
/// # Safety
///
/// Unsafe code reads and writes memory without checks, trusting these invariants:
///
/// 1. *Layout.* The type is exactly `WIDTH` values of `u32`, in the order of its lanes, and `WIDTH`
///    is from 1 to [`MAX_WIDTH`].
/// 2. *Clamping.* In every lane, `a.min(splat(b))` is at most `b`, as an unsigned number.
/// 3. *Availability.* The type can be named only by code that runs on a processor with every
///    instruction that its methods use. So those methods are safe to call.
pub unsafe trait Lanes:
    bytemuck::Pod
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The number of lanes.
    const WIDTH: usize;

    /// The same value in every lane.
    fn splat(value: u32) -> Self;

    /// The first `WIDTH` values.
    fn load(values: &[u32]) -> Self;

    /// Overwrites the first `WIDTH` values.
    fn store(self, values: &mut [u32]);

    /// A bit for each lane that is not 0.
    fn nonzero(self) -> u32;

    /// `then` in the lanes that are not 0, and `otherwise` in the rest.
    fn choose(self, then: Self, otherwise: Self) -> Self;

    /// The lanes whose bit is set in `keep`, moved to the front. The other lanes hold any value.
    fn compress(self, keep: u32) -> Self;

    /// The dot product in each lane, of its two halves as `i16`.
    fn dot_halves(self, other: Self) -> Self;

    /// The lesser value in each lane.
    fn min(self, other: Self) -> Self;

    /// The number of set bits in each lane.
    fn count_ones(self) -> Self;

    /// `table[lane]`, for lanes below 8.
    fn pick(self, table: &[u32; 8]) -> Self;

    /// The lowest `count` bits.
    #[inline(always)]
    fn low(self, count: u32) -> Self {
        self & Self::splat((1 << count) - 1)
    }

    /// The bit field of `count` bits that starts at bit `start`.
    #[inline(always)]
    fn field(self, start: u32, count: u32) -> Self {
        (self >> start).low(count)
    }

    /// `1 << lane`.
    #[inline(always)]
    fn bit(self) -> Self {
        Self::splat(1) << self
    }

    /// The set of the bits below bit `lane`.
    #[inline(always)]
    fn bits_below(self) -> Self {
        self.bit() - Self::splat(1)
    }
}

/// Work that can be compiled for any vector type.
///
/// Mark `run` and all that it calls `#[inline(always)]`: only code that is inlined into an
/// instruction set's entry point is compiled with its instructions.
pub trait Kernel {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// Implements the binary operators of [`Lanes`] for a wrapper, from an expression over the wrapped
/// values.
macro_rules! operators {
    ($lanes:ty, |$a:ident, $b:ident| $($operator:ident::$method:ident => $result:expr,)*) => {$(
        impl std::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            #[allow(clippy::suspicious_arithmetic_impl)]
            fn $method(self, other: Self) -> Self {
                let $a = self.0;
                let $b = other.0;
                Self($result)
            }
        }
    )*};
}
pub(super) use operators;

/// Implements the shifts by a number, for vectors whose shifts by a vector cost no more.
macro_rules! shifts_by_splat {
    ($lanes:ty) => {
        impl std::ops::Shl<u32> for $lanes {
            type Output = Self;

            #[inline(always)]
            fn shl(self, count: u32) -> Self {
                self << Self::splat(count)
            }
        }

        impl std::ops::Shr<u32> for $lanes {
            type Output = Self;

            #[inline(always)]
            fn shr(self, count: u32) -> Self {
                self >> Self::splat(count)
            }
        }
    };
}
pub(super) use shifts_by_splat;
