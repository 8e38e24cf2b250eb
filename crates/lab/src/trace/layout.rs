//! Where the nodes of a tree are drawn.

/// Where a node is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// Its centre from the left, in widths of a node.
    pub x: f64,
    /// Its level from the top.
    pub level: usize,
}

/// Positions for a forest whose parents come before their children. Each parent is centred over its
/// children, and subtrees stand as close as their outlines allow (Reingold and Tilford 1981).
pub fn lay_out(parents: &[Option<usize>]) -> Vec<Position> {
    let mut roots = Vec::new();
    let mut children = vec![Vec::new(); parents.len()];
    for (node, parent) in parents.iter().enumerate() {
        match *parent {
            Some(parent) => children[parent].push(node),
            None => roots.push(node),
        }
    }

    // From the leaves up, find how far each node is to the right of its parent.
    let mut offsets = vec![0.0; parents.len()];
    let mut outlines = vec![Outline::default(); parents.len()];
    for node in (0..parents.len()).rev() {
        outlines[node] = join_under_parent(&children[node], &mut outlines, &mut offsets);
    }
    let left_edge = join_under_parent(&roots, &mut outlines, &mut offsets).left_edge();

    let mut positions: Vec<Position> = Vec::with_capacity(parents.len());
    for (parent, offset) in parents.iter().zip(offsets) {
        positions.push(match *parent {
            Some(parent) => Position {
                x: positions[parent].x + offset,
                level: positions[parent].level + 1,
            },
            None => Position {
                x: offset - left_edge,
                level: 0,
            },
        });
    }
    positions
}

/// Puts subtrees side by side, centred under a parent at 0. It sets their offsets, uses up their
/// outlines, and returns the outline of the whole.
fn join_under_parent(children: &[usize], outlines: &mut [Outline], offsets: &mut [f64]) -> Outline {
    let mut outline = Outline::default();
    let mut width = 0.0;
    for &child in children {
        width = outline.append(std::mem::take(&mut outlines[child]));
        offsets[child] = width;
    }
    let centre = width / 2.0;
    for &child in children {
        offsets[child] -= centre;
    }
    outline.shift -= centre;
    outline.levels.push(Span {
        left: -outline.shift,
        right: -outline.shift,
    });
    outline
}

/// The shape of some trees that stand side by side.
#[derive(Clone, Default)]
struct Outline {
    /// The deepest level is the first, so that a parent can be pushed.
    levels: Vec<Span>,
    /// This is to be added to every span, so that the trees move without a visit to each level.
    shift: f64,
}

/// The centres of the leftmost and the rightmost node of a level.
#[derive(Clone, Copy)]
struct Span {
    left: f64,
    right: f64,
}

impl Outline {
    fn levels_from_top(&self) -> impl Iterator<Item = &Span> {
        self.levels.iter().rev()
    }

    fn left_edge(&self) -> f64 {
        let lefts = self.levels.iter().map(|span| span.left + self.shift);
        lefts.fold(0.0, f64::min)
    }

    /// Puts a tree to the right of these, and returns how far it was moved.
    fn append(&mut self, mut other: Self) -> f64 {
        let mut offset: f64 = 0.0;
        for (own, next) in self.levels_from_top().zip(other.levels_from_top()) {
            let first_free = own.right + self.shift + 1.0;
            offset = offset.max(first_free - next.left - other.shift);
        }
        other.shift += offset;

        // Merging the shallower into the deeper keeps the whole layout's work linear.
        if other.levels.len() > self.levels.len() {
            std::mem::swap(self, &mut other);
        }
        let shift = other.shift - self.shift;
        for (own, merged) in self.levels.iter_mut().rev().zip(other.levels_from_top()) {
            own.left = own.left.min(merged.left + shift);
            own.right = own.right.max(merged.right + shift);
        }
        offset
    }
}

#[cfg(test)]
mod tests {
    use tilestar_puzzle::Random;

    use super::*;

    const NODES: usize = 600;

    /// Two trees, in which a node's parent is at most `reach` places before it.
    fn forest(reach: usize, random: &mut Random) -> Vec<Option<usize>> {
        let mut parents = vec![None, None];
        for node in 2..NODES {
            parents.push(Some(node - 1 - random.below(node.min(reach))));
        }
        parents
    }

    #[test]
    fn nodes_never_overlap_and_parents_are_centred() {
        let mut random = Random::new(1);
        for reach in [2, 5, 50, 1000] {
            let parents = forest(reach, &mut random);
            let positions = lay_out(&parents);
            for (node, own) in positions.iter().enumerate() {
                assert!(own.x > -1e-9);
                for other in &positions[..node] {
                    assert!(other.level != own.level || (other.x - own.x).abs() > 0.999);
                }
                let children = (0..NODES).filter(|&child| parents[child] == Some(node));
                let below: Vec<f64> = children.map(|child| positions[child].x).collect();
                assert!(below.is_sorted());
                if let Some(first) = below.first() {
                    let last = below[below.len() - 1];
                    assert!((first + last - 2.0 * own.x).abs() < 1e-6);
                }
            }
        }
    }
}
