//! The memory that a script may use.
//!
//! Rhai limits the size of one value and the depth of calls, but not their product, which is what
//! fills the memory. So a script starts with a small quota. When it meets one of Rhai's limits,
//! that limit is doubled and the script is run again, as long as the most that it could then hold
//! fits in a budget. This costs a running script nothing.

use rhai::{Dynamic, Engine, EvalAltResult};

use super::analysis::Analysis;

/// The bytes that a script may hold, were all its values as large as its largest.
const BUDGET: usize = 256 << 20;
/// What the budget gains for a cell, so that scripts can pass the largest boards around.
const BUDGET_PER_CELL: usize = 16 << 10;
/// An array's item at its largest: an array or a string of its own, with spare capacity.
const ITEM_BYTES: usize = 64;
/// A map's entry at its largest, without the key: a tree's node of its own.
const ENTRY_BYTES: usize = 512;
/// A call from a method such as `filter` takes two levels.
const MAX_LEVELS: usize = 128;
/// The deepest nesting of arrays and maps. Rhai copies, prints and drops them by recursion.
const MAX_NESTING: usize = 400;
/// With no more levels than this, the limit on an expression's depth keeps the stack small.
const FEW_LEVELS: usize = 8;
/// No operation on a text of this many bytes is slow.
const SHORT_TEXT: usize = 1024;
/// The most items, entries or bytes of text in one value, on a small board.
const MAX_VALUE_SIZE: usize = 10_000;
/// What the most items gain for a cell, so that a value can hold several of the largest boards.
const ITEMS_PER_CELL: usize = 8;
/// The quota that a script starts with, unless the board or its own words need more.
const FIRST: Quota = Quota {
    items: 48,
    entries: 4,
    text: 32,
    levels: 4,
};

/// Rhai's limits.
#[derive(Clone, Copy, PartialEq)]
pub struct Quota {
    /// The items of all arrays in one value.
    items: usize,
    /// The entries of all maps in one value.
    entries: usize,
    /// The bytes of all strings in one value.
    text: usize,
    /// The depth of calls.
    levels: usize,
}

impl Quota {
    pub fn smallest(analysis: &Analysis, cells: usize) -> Self {
        Self {
            items: FIRST.items.max(cells),
            text: FIRST.text.max(analysis.longest_word),
            ..FIRST
        }
    }

    pub fn largest(cells: usize) -> Self {
        Self {
            items: MAX_VALUE_SIZE + ITEMS_PER_CELL * cells,
            entries: MAX_VALUE_SIZE + cells,
            text: MAX_VALUE_SIZE,
            levels: MAX_LEVELS,
        }
    }

    /// The quota with more of what an error asks for, unless there is no more.
    pub fn grown(self, error: &EvalAltResult, cells: usize) -> Option<Self> {
        let largest = Self::largest(cells);
        let mut quota = self;
        match error {
            EvalAltResult::ErrorStackOverflow(_) => {
                quota.levels = largest.levels.min(2 * self.levels);
            }
            EvalAltResult::ErrorDataTooLarge(what, _) if what.contains("array") => {
                quota.items = largest.items.min(2 * self.items);
            }
            EvalAltResult::ErrorDataTooLarge(what, _) if what.contains("map") => {
                quota.entries = largest.entries.min(2 * self.entries);
            }
            _ => quota.text = largest.text.min(2 * self.text),
        }
        if quota == self { None } else { Some(quota) }
    }

    /// Whether a script with this quota stays within the budget, whatever it does.
    pub fn fits(self, analysis: &Analysis, cells: usize) -> bool {
        let items = (self.items + analysis.literal_items) as u64;
        let entries = (self.entries + analysis.literal_maps) as u64;
        let text = self.text as u64;
        let value = items * ITEM_BYTES as u64 + entries * (ENTRY_BYTES as u64 + text) + text;
        let values = analysis.values_per_call as u64 * (self.levels as u64 + 1);
        value.saturating_mul(values) <= (BUDGET + BUDGET_PER_CELL * cells) as u64
    }

    /// Whether a value can be nested too deeply, so that each must be looked at when it is read.
    pub fn allows_deep_values(self) -> bool {
        self.items + self.entries > MAX_NESTING
    }

    /// Whether operations can be slow, or the stack deep.
    pub fn needs_watching(self) -> bool {
        self.allows_deep_values() || self.text > SHORT_TEXT || self.levels > FEW_LEVELS
    }

    pub fn apply_to(self, engine: &mut Engine) {
        engine
            .set_max_array_size(self.items)
            .set_max_map_size(self.entries)
            .set_max_string_size(self.text)
            .set_max_call_levels(self.levels);
    }
}

pub fn is_too_deep(value: &Dynamic) -> bool {
    is_deeper(value, MAX_NESTING)
}

/// Whether arrays and maps are nested more than `depth` deep in a value.
fn is_deeper(value: &Dynamic, depth: usize) -> bool {
    let is_deep = |item: &Dynamic| !item.is_int() && (depth == 0 || is_deeper(item, depth - 1));
    if let Ok(array) = value.as_array_ref() {
        array.iter().any(is_deep)
    } else if let Ok(map) = value.as_map_ref() {
        map.values().any(is_deep)
    } else {
        false
    }
}
