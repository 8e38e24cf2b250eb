//! Which node stands for another after an update.

use rustc_hash::FxHashMap;

/// In an update, the new node takes the earlier one's place, and with that its children.
#[derive(Default)]
pub struct Heirs(FxHashMap<u32, u32>);

impl Heirs {
    /// Notes an update.
    pub fn add(&mut self, earlier: u32, heir: u32) {
        self.0.insert(earlier, heir);
    }

    /// The node that has this one's place now, which is itself unless it was updated.
    pub fn latest(&self, mut node: u32) -> u32 {
        while let Some(&heir) = self.0.get(&node) {
            node = heir;
        }
        node
    }
}
