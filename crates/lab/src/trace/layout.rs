//! Where the nodes of a tree are drawn.

/// Positions for a forest whose parents come before their children. Each parent is centred over its children, and
/// subtrees stand as close as their outlines allow (Reingold and Tilford 1981).
pub fn lay_out(parents: &[Option<usize>]) -> Vec<(f64, usize)> {
    let top = parents.len();
    let mut children = vec![Vec::new(); top + 1];
    parents
        .iter()
        .enumerate()
        .for_each(|(number, parent)| children[parent.unwrap_or(top)].push(number));
    let (mut outlines, mut offsets) = (vec![Outline::default(); top + 1], vec![0.0; top]);
    for number in (0..top).rev().chain([top]) {
        let mut outline = Outline::default();
        for &child in &children[number] {
            offsets[child] = outline.append(std::mem::take(&mut outlines[child]));
        }
        let centre = children[number]
            .last()
            .map_or(0.0, |&last| offsets[last] / 2.0);
        children[number]
            .iter()
            .for_each(|&child| offsets[child] -= centre);
        outline.shift -= centre;
        outline.levels.push((-outline.shift, -outline.shift));
        outlines[number] = outline;
    }
    let left = outlines[top]
        .levels
        .iter()
        .map(|level| level.0 + outlines[top].shift)
        .fold(0.0, f64::min);
    let mut positions: Vec<(f64, usize)> = Vec::with_capacity(top);
    for (parent, offset) in parents.iter().zip(offsets) {
        positions.push(parent.map_or((offset - left, 0), |parent| {
            (positions[parent].0 + offset, positions[parent].1 + 1)
        }));
    }
    positions
}

/// The leftmost and rightmost centres on each level of some trees, the deepest first, less `shift`.
#[derive(Clone, Default)]
struct Outline {
    levels: Vec<(f64, f64)>,
    shift: f64,
}

impl Outline {
    /// Puts a tree to the right of these, and returns how far. The work is only the shallower one's depth.
    fn append(&mut self, mut other: Self) -> f64 {
        let facing = self.levels.iter().rev().zip(other.levels.iter().rev());
        let offset = facing
            .map(|(left, right)| left.1 + self.shift + 1.0 - right.0 - other.shift)
            .fold(0.0, f64::max);
        other.shift += offset;
        if other.levels.len() > self.levels.len() {
            std::mem::swap(self, &mut other);
        }
        let shift = other.shift - self.shift;
        for (own, other) in self.levels.iter_mut().rev().zip(other.levels.iter().rev()) {
            *own = (own.0.min(other.0 + shift), own.1.max(other.1 + shift));
        }
        offset
    }
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::Random;

    use super::*;

    #[test]
    fn nodes_never_overlap_and_parents_are_centred() {
        let mut random = Random::new(1);
        for reach in [2, 5, 50, 1000] {
            let parents: Vec<_> = (0..600usize)
                .map(|node| (node > 1).then(|| node - 1 - random.below(node.min(reach))))
                .collect();
            let positions = lay_out(&parents);
            for (node, &(x, level)) in positions.iter().enumerate() {
                assert!(
                    x > -1e-9
                        && positions[..node]
                            .iter()
                            .all(|other| other.1 != level || (other.0 - x).abs() > 0.999)
                );
                let below: Vec<f64> = (0..600)
                    .filter(|&child| parents[child] == Some(node))
                    .map(|child| positions[child].0)
                    .collect();
                assert!(
                    below.is_sorted()
                        && below
                            .first()
                            .is_none_or(
                                |first| (first + below[below.len() - 1] - 2.0 * x).abs() < 1e-6
                            )
                );
            }
        }
    }
}
