//! The longest increasing subsequence, on which the count of linear conflicts rests.

/// The length of the longest strictly increasing subsequence. It overwrites `values`.
///
/// Of the tiles that are in their own row or column, only those of such a subsequence can stay
/// there. Each of the others must step out and back in to let them pass.
///
/// ```
/// assert_eq!(tilestar_puzzle::longest_rising_run(&mut [2, 0, 3, 1, 4]), 3);
/// ```
#[inline]
pub fn longest_rising_run<T: Copy + Ord>(values: &mut [T]) -> usize {
    // For each `i` below `longest`, `values[i]` is the least value that ends a run of `i + 1`.
    let mut longest = 0;
    for next in 0..values.len() {
        let value = values[next];
        if longest == 0 || values[longest - 1] < value {
            values[longest] = value;
            longest += 1;
        } else {
            let place = values[..longest].partition_point(|&end| end < value);
            values[place] = value;
        }
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    /// The same length, by trying every subsequence.
    fn by_brute_force(values: &[usize]) -> usize {
        let mut longest = 0;
        for subset in 0..1_u32 << values.len() {
            let places = (0..values.len()).filter(|place| subset >> place & 1 == 1);
            if places.map(|place| values[place]).is_sorted_by(|a, b| a < b) {
                longest = longest.max(subset.count_ones() as usize);
            }
        }
        longest
    }

    #[test]
    fn agrees_with_brute_force() {
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let length = random.below(9);
            let mut values: Vec<usize> = (0..length).map(|_| random.below(8)).collect();
            let expected = by_brute_force(&values);
            assert_eq!(longest_rising_run(&mut values), expected);
        }
    }
}
