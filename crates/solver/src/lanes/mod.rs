//! Vectors of 32-bit lanes, so that a kernel is written once and compiled for each instruction set.
#![allow(unsafe_code)]

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

/// Implements the binary operators of [`Lanes`] for a wrapper, from an expression over the wrapped values.
macro_rules! operators {
    ($lanes:ty, |$a:ident, $b:ident| $($operator:ident::$method:ident => $result:expr,)*) => {$(
        impl std::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            #[allow(clippy::suspicious_arithmetic_impl)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod scalar;

pub use scalar::Scalar;

/// The most lanes that any vector has.
pub const MAX_WIDTH: usize = 16;

/// A vector of `u32`. Arithmetic wraps, and a shift by 32 or more gives 0.
pub trait Lanes:
    bytemuck::Pod
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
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

    /// The lesser of two lanes.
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
        (self >> Self::splat(start)).low(count)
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

/// Memory that vectors of offsets can read.
///
/// It is read lane by lane: gather instructions are slower on AMD and on patched Intel processors.
#[derive(Clone, Copy)]
pub struct Words<'a>(&'a [u8]);

impl<'a> Words<'a> {
    /// The most bytes.
    pub const MAX_BYTES: usize = u32::MAX as usize;

    pub fn new(bytes: &'a [u8]) -> Self {
        assert!((4..=Self::MAX_BYTES).contains(&bytes.len()));
        Self(bytes)
    }

    /// Replaces each byte offset with the little-endian word there. An offset past the last word reads the last word.
    #[inline(always)]
    pub fn fetch<L: Lanes>(self, offsets: &mut L) {
        *offsets = offsets.min(L::splat(self.0.len() as u32 - 4));
        for lane in in_memory(offsets) {
            // SAFETY: the offset is at most that of the last whole word. The write is volatile only so that the
            // compiler does not assemble the vector in a register, which is slower.
            unsafe {
                let word = u32::from_le(
                    self.0
                        .as_ptr()
                        .add(*lane as usize)
                        .cast::<u32>()
                        .read_unaligned(),
                );
                if L::WIDTH > 1 {
                    std::ptr::write_volatile(lane, word)
                } else {
                    *lane = word
                }
            }
        }
    }

    /// The word at one offset.
    #[inline(always)]
    pub fn word(self, mut offset: Scalar) -> Scalar {
        self.fetch(&mut offset);
        offset
    }

    /// Starts to load the cache lines at these offsets.
    #[inline(always)]
    pub fn prefetch<L: Lanes>(self, offsets: &mut L) {
        for offset in in_memory(offsets) {
            let _address = self.0.as_ptr().wrapping_add(*offset as usize);
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a prefetch never faults, and every x86-64 processor has the instruction.
            unsafe {
                std::arch::x86_64::_mm_prefetch(_address.cast(), std::arch::x86_64::_MM_HINT_T0);
            }
            #[cfg(target_arch = "aarch64")]
            // SAFETY: a prefetch never faults and changes no register.
            unsafe {
                std::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
            }
        }
    }
}

/// The lanes, read from memory: that is cheaper than the extractions that the compiler would prefer.
#[inline(always)]
fn in_memory<L: Lanes>(lanes: &mut L) -> &mut [u32] {
    let lanes = if L::WIDTH > 1 {
        std::hint::black_box(lanes)
    } else {
        lanes
    };
    bytemuck::cast_slice_mut(std::slice::from_mut(lanes))
}

/// Work that can be compiled for any vector type. Mark `run` and all that it calls `#[inline(always)]`.
pub trait Kernel {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    /// Every set that this processor has, the fastest first. The last is plain scalar code.
    pub fn available() -> Vec<Self> {
        let levels = [
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512, avx512::is_available()),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx2, avx2::is_available()),
            (Level::Scalar, true),
        ];
        levels
            .into_iter()
            .filter_map(|(level, available)| available.then_some(Self(level)))
            .collect()
    }

    /// `avx512`, `avx2` or `scalar`.
    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Level::Scalar => kernel.run::<Scalar>(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` makes this value, after detecting the features.
            Level::Avx2 => unsafe { avx2::run(kernel) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Level::Avx512 => unsafe { avx512::run(kernel) },
        }
    }
}

impl Default for InstructionSet {
    /// The fastest.
    fn default() -> Self {
        Self::available()[0]
    }
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::Random;

    use super::*;

    /// Every operation, lane by lane, on the given operands.
    struct Exercise<'a>(&'a [u32], &'a [u32], Words<'a>);

    impl Kernel for Exercise<'_> {
        type Output = Vec<Vec<u32>>;

        #[inline(always)]
        fn run<L: Lanes>(self) -> Self::Output {
            let mut results = vec![Vec::new(); 15];
            for (a, b) in self.0.chunks(L::WIDTH).zip(self.1.chunks(L::WIDTH)) {
                let (a, b) = (L::load(a), L::load(b));
                let keep = b.low(1).nonzero();
                results[14].extend(&in_memory(&mut a.compress(keep))[..keep.count_ones() as usize]);
                let mut fetched = [a.low(8), a];
                fetched.iter_mut().for_each(|offsets| self.2.fetch(offsets));
                let (shift, table) = (b.low(6), [3, 1, 4, 15, 9, 26, 5, 35]);
                let lanewise = [
                    a + b,
                    a - b,
                    a * b,
                    a & b,
                    a | b,
                    a ^ b,
                    a << shift,
                    a >> shift,
                    b.low(1).choose(a, b),
                    a.count_ones(),
                    a.dot_halves(b),
                    a.low(3).pick(&table),
                    fetched[0],
                    fetched[1],
                ];
                for (result, mut lanes) in results.iter_mut().zip(lanewise) {
                    result.extend(&*in_memory(&mut lanes));
                }
            }
            results
        }
    }

    #[test]
    fn vectors_agree_with_scalar_code() {
        let mut random = Random::new(7);
        let numbers: Vec<u32> = (0..4096).map(|_| random.bits() as u32).collect();
        let exercise = || {
            Exercise(
                &numbers[..2048],
                &numbers[2048..],
                Words::new(bytemuck::cast_slice(&numbers[..50])),
            )
        };
        for set in InstructionSet::available() {
            assert_eq!(set.run(exercise()), exercise().run::<Scalar>(), "{set:?}");
        }
    }
}
