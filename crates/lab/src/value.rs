//! Values of g, h and f, which need not be whole.

/// Values that differ by less than this differ only by rounding.
pub const EPSILON: f64 = 1e-7;

/// Serialises a value of h or f as `4` and not `4.0` if it is whole, as most are.
pub fn serialize_value<S: serde::Serializer>(
    value: &f64,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if value.fract() == 0.0 {
        serializer.serialize_i64(*value as i64)
    } else {
        serializer.serialize_f64(*value)
    }
}
