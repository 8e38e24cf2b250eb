//! Finds a board's node. A look-up touches one cache line where a general hash table's touches two, and a large search
//! spends most of its time waiting for those.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use tilestar_puzzle::Stop;

use crate::store::NodeId;

/// Open addressing over groups of slots. A slot is 0, or a node's number under some bits of its board's hash.
pub struct Index {
    groups: Vec<Group>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Group([u32; 8]);

/// Where a board is, or would go.
#[derive(Clone, Copy)]
pub struct Slot {
    pub node: Option<NodeId>,
    group: usize,
    place: usize,
    tag: u32,
}

impl Index {
    pub fn new() -> Self {
        Self {
            groups: vec![Group::default(); 128],
        }
    }

    /// The nodes that it has room for. Few groups overflow while it is this empty.
    pub fn capacity(&self) -> usize {
        5 * self.groups.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Group>() * self.groups.len()
    }

    pub fn clear_and_double(&mut self) -> Result<(), Stop> {
        let groups = 2 * self.groups.len();
        self.groups = Vec::new();
        self.groups
            .try_reserve_exact(groups)
            .map_err(|_| Stop::Memory)?;
        self.groups.resize(groups, Group::default());
        Ok(())
    }

    #[inline]
    pub fn touch(&self, key: &impl Hash) {
        std::hint::black_box(self.groups[self.locate(key).0].0[0]);
    }

    #[inline(always)]
    pub fn find(&self, key: &impl Hash, is_same: impl Fn(NodeId) -> bool) -> Slot {
        let (mut group, tag, number_bits) = self.locate(key);
        loop {
            let slots = &self.groups[group].0;
            // The slots are compared all at once, without a branch.
            if slots
                .iter()
                .fold(false, |any, slot| any | (slot & !number_bits == tag))
                && let Some(place) = slots
                    .iter()
                    .position(|slot| slot & !number_bits == tag && is_same(slot & number_bits))
            {
                return Slot {
                    node: Some(slots[place] & number_bits),
                    group,
                    place,
                    tag,
                };
            }
            let used = slots.iter().map(|&slot| u32::from(slot != 0)).sum::<u32>() as usize;
            if used < slots.len() {
                return Slot {
                    node: None,
                    group,
                    place: used,
                    tag,
                };
            }
            group = (group + 1) & (self.groups.len() - 1);
        }
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, node: NodeId) {
        self.groups[slot.group].0[slot.place] = slot.tag | node;
    }

    /// A key's first group, its bits of the hash (never 0), and the bits that are left for a node's number.
    #[inline]
    fn locate(&self, key: &impl Hash) -> (usize, u32, u32) {
        // The fast hasher alone leaves too much of a board's pattern in the low bits.
        let product = u128::from(FxBuildHasher.hash_one(key)) * 0x9e37_79b9_7f4a_7c15;
        let (hash, number_bits) = (
            product as u64 ^ (product >> 64) as u64,
            8 * self.groups.len() as u32 - 1,
        );
        (
            hash as usize & (self.groups.len() - 1),
            ((hash >> 32) as u32 | 1 << 31) & !number_bits,
            number_bits,
        )
    }
}
