//! Groups each motif with its turned and mirrored forms, so that they learn one cost together.

use crate::anytime::learned::frame::{CLASS_WAYS, Offset};
use crate::anytime::learned::motifs::{Reading, Window};

/// The group of each entry of the motifs' table. Groups are numbered from 0, without gaps.
pub fn motif_groups() -> Vec<u32> {
    let mut groups = Vec::new();
    let mut count = 0;
    for _ in Reading::ALL {
        for window in Window::ALL {
            let images: Vec<Image> = (0..8)
                .map(|symmetry| Image::new(window, symmetry))
                .collect();
            let start = groups.len();
            for entry in 0..window.entries() {
                let first = images
                    .iter()
                    .map(|image| image.of(entry))
                    .fold(entry, usize::min);
                if first == entry {
                    groups.push(count);
                    count += 1;
                } else {
                    groups.push(groups[start + first]);
                }
            }
        }
    }
    groups
}

/// An offset under one of the eight symmetries of a square, which are numbered by three bits.
fn transformed(mut offset: Offset, symmetry: u8) -> Offset {
    if symmetry & 4 != 0 {
        offset = Offset::new(offset.right, offset.down);
    }
    if symmetry & 1 != 0 {
        offset.down = -offset.down;
    }
    if symmetry & 2 != 0 {
        offset.right = -offset.right;
    }
    offset
}

/// What one symmetry does to the entries of one shape of window.
struct Image {
    /// What each digit becomes.
    digits: Vec<usize>,
    cells: Vec<MovedCell>,
}

/// The place values of a cell before and after a symmetry.
struct MovedCell {
    before: usize,
    after: usize,
}

impl Image {
    fn new(window: Window, symmetry: u8) -> Self {
        // The digits of the blank and of a wall stay as they are.
        let mut digits: Vec<usize> = (0..window.base()).collect();
        for class in 0..CLASS_WAYS.count() {
            let way = CLASS_WAYS.offset(class);
            digits[window.digit(way.class())] = window.digit(transformed(way, symmetry).class());
        }
        // A symmetry keeps the window's shape, so the cells match when both are in reading order.
        let offsets = window.cells();
        let mut sources: Vec<usize> = (0..offsets.len()).collect();
        let mut targets = sources.clone();
        sources.sort_by_key(|&place| transformed(offsets[place], symmetry));
        targets.sort_by_key(|&place| offsets[place]);
        let moved = |(source, target)| MovedCell {
            before: window.place_value(source),
            after: window.place_value(target),
        };
        let cells = sources.into_iter().zip(targets).map(moved).collect();
        Self { digits, cells }
    }

    fn of(&self, entry: usize) -> usize {
        let base = self.digits.len();
        let term = |cell: &MovedCell| self.digits[entry / cell.before % base] * cell.after;
        self.cells.iter().map(term).sum()
    }
}
