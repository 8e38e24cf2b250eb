//! A hash table from a board to the number of its node.
//!
//! A look-up touches one cache line where a general hash table's touches two, and a large search
//! spends most of its time waiting for those. The table holds no boards, only numbers, so the
//! caller confirms each match.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use tilestar_puzzle::Stop;

use crate::node::NodeId;

/// The slots that are searched together. They fill half a cache line.
const GROUP_SLOTS: usize = 8;
/// With no more nodes than this for each group, few groups overflow.
const NODES_PER_GROUP: usize = 5;
const FIRST_GROUPS: usize = 128;
/// 2^64 over the golden ratio, the usual multiplier for mixing bits.
const MIXER: u128 = 0x9e37_79b9_7f4a_7c15;
const EMPTY: u32 = 0;
/// Every tag has this bit, so that no full slot looks empty.
const FULL: u32 = 1 << 31;

/// Open addressing over groups of slots. The number of groups is a power of two.
pub struct Index {
    groups: Vec<Group>,
}

/// A full slot has a node's number in its low bits. The rest are a tag: some bits of the board's
/// hash, which rule out most other boards without a look at them. Slots fill from the first.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Group {
    slots: [u32; GROUP_SLOTS],
}

/// Where a key is, or would go.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// The node that is there now.
    pub node: Option<NodeId>,
    group: usize,
    place: usize,
    tag: u32,
}

impl Index {
    pub fn new() -> Self {
        Self {
            groups: vec![Group::default(); FIRST_GROUPS],
        }
    }

    /// The nodes that it has room for. Their numbers must be below this too.
    pub fn capacity(&self) -> usize {
        NODES_PER_GROUP * self.groups.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Group>() * self.groups.len()
    }

    /// Replaces the table with an empty one of twice the size. The old one is freed first.
    pub fn clear_and_double(&mut self) -> Result<(), Stop> {
        let groups = 2 * self.groups.len();
        self.groups = Vec::new();
        self.groups
            .try_reserve_exact(groups)
            .map_err(|_| Stop::Memory)?;
        self.groups.resize(groups, Group::default());
        Ok(())
    }

    /// Loads a key's group into the processor's cache.
    #[inline]
    pub fn prefetch(&self, key: &impl Hash) {
        let group = self.wrapped(hash(key) as usize);
        std::hint::black_box(self.groups[group].slots[0]);
    }

    /// The slot of the node for which `has_key` holds, or else an empty one for the key.
    #[inline(always)]
    pub fn find(&self, key: &impl Hash, has_key: impl Fn(NodeId) -> bool) -> Slot {
        let hash = hash(key);
        let number_mask = (GROUP_SLOTS * self.groups.len()) as u32 - 1;
        let tag = ((hash >> 32) as u32 | FULL) & !number_mask;
        let has_tag = |slot: u32| slot & !number_mask == tag;

        let mut group = self.wrapped(hash as usize);
        loop {
            let slots = &self.groups[group].slots;
            // Unlike `any`, this has no branch, so the compiler compares all the slots at once.
            let is_tag_here = slots.iter().fold(false, |any, &slot| any | has_tag(slot));
            if is_tag_here {
                for (place, &slot) in slots.iter().enumerate() {
                    let node = slot & number_mask;
                    if has_tag(slot) && has_key(node) {
                        return Slot {
                            node: Some(node),
                            group,
                            place,
                            tag,
                        };
                    }
                }
            }
            let full: u32 = slots.iter().map(|&slot| u32::from(slot != EMPTY)).sum();
            let place = full as usize;
            if place < GROUP_SLOTS {
                return Slot {
                    node: None,
                    group,
                    place,
                    tag,
                };
            }
            group = self.wrapped(group + 1);
        }
    }

    /// Puts a node in a slot that was found since the table last changed.
    #[inline]
    pub fn set(&mut self, slot: Slot, node: NodeId) {
        self.groups[slot.group].slots[slot.place] = slot.tag | node;
    }

    /// The remainder by the number of groups.
    #[inline]
    fn wrapped(&self, group: usize) -> usize {
        group & (self.groups.len() - 1)
    }
}

#[inline]
fn hash(key: &impl Hash) -> u64 {
    // The fast hasher alone leaves too much of a board's pattern in the low bits.
    let product = u128::from(FxBuildHasher.hash_one(key)) * MIXER;
    product as u64 ^ (product >> 64) as u64
}
