//! The order of nodes in OPEN.

/// What orders OPEN before age does: one number, and then another. The least goes first.
///
/// The two are held as one, so that a comparison needs no branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(i128);

impl Priority {
    /// It goes before all others.
    pub const FIRST: Self = Self(i128::MIN);

    #[inline]
    pub fn new(first: i64, second: i64) -> Self {
        Self((i128::from(first) << i64::BITS) + i128::from(second))
    }
}

/// A whole number in the same order as a value of h or f, in which sums that differ only by
/// rounding tie.
#[inline]
pub fn rank(value: f64) -> i64 {
    // Floats near this are about a millionth apart, so adding it rounds the value to that. It also
    // makes the value positive, and positive floats are ordered as their bits are.
    const OFFSET: f64 = (3u64 << 31) as f64;
    (value + OFFSET).to_bits() as i64
}
