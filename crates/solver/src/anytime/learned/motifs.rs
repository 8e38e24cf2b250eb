//! Motifs: what small groups of neighbours cost, given their ways home.
//!
//! A table holds a learned number of moves for every filling of a *window*, which is a square of four cells or a cross
//! of five. The board is read twice: by cells, which shows what is hard to do next, and by homes, which shows what
//! will be hard to finish. A move changes only the windows around it.

use super::frame::{BLANK, Frame, Offset, WALL};
use crate::lanes::{Lanes, MAX_WIDTH};

/// A shape of window.
pub struct Window {
    pub cells: &'static [Offset],
    /// How many things it tells apart on a cell.
    pub digits: usize,
    /// Where its table starts, within a reading's.
    pub start: usize,
}

/// A square sees classes whole. A cross sees only their directions, or its table would be too large.
pub const WINDOWS: [Window; 2] = [
    Window {
        cells: &[(0, 0), (0, 1), (1, 0), (1, 1)],
        digits: 27,
        start: 0,
    },
    Window {
        cells: &[(0, 0), (-1, 0), (0, -1), (0, 1), (1, 0)],
        digits: 11,
        start: 27usize.pow(4),
    },
];

/// The entries for one way to read the board.
const READING: usize = WINDOWS[1].start + 11usize.pow(5);

/// For each class, its digit in each window.
pub const DIGITS: [[u16; 2]; 32] = {
    const DIRECTIONS: [u16; 5] = [0, 0, 1, 2, 2];
    let (mut digits, mut class) = ([[0; 2]; 32], 0);
    while class < BLANK as usize {
        digits[class] = [
            class as u16,
            3 * DIRECTIONS[class / 5] + DIRECTIONS[class % 5],
        ];
        class += 1;
    }
    (digits[BLANK as usize], digits[WALL as usize]) = ([BLANK as u16, 9], [WALL as u16, 10]);
    digits
};

/// A number for each window that a move changes.
type Vector = [u32; MAX_WIDTH];

/// The windows over some cells, and the `N` cells that they cover. Each window's entry is a weighted sum of the cells'
/// digits, so all are found at once, a window to a lane.
struct Stencil<const N: usize> {
    starts: Vector,
    /// The changing cells come first.
    steps: [u8; N],
    /// A weight for each of a class's digits.
    weights: [Vector; N],
}

impl<const N: usize> Stencil<N> {
    fn new(frame: &Frame, reading: usize, changing: &[Offset]) -> Self {
        let (mut cells, mut anchors) = (changing.to_vec(), Vec::new());
        let (mut starts, mut weights) = ([0; MAX_WIDTH], [[0; MAX_WIDTH]; N]);
        for (kind, window) in WINDOWS.iter().enumerate() {
            for (cell, own) in changing
                .iter()
                .flat_map(|cell| window.cells.iter().map(move |own| (cell, own)))
            {
                let anchor = (cell.0 - own.0, cell.1 - own.1);
                let lane = place(&mut anchors, (kind, anchor));
                starts[lane] = (reading * READING + window.start) as u32;
                for (power, own) in (0..).zip(window.cells.iter().rev()) {
                    let covered = place(&mut cells, (anchor.0 + own.0, anchor.1 + own.1));
                    weights[covered][lane] = (window.digits.pow(power) as u32) << (16 * kind);
                }
            }
        }
        Self {
            starts,
            steps: std::array::from_fn(|cell| frame.step(cells[cell])),
            weights,
        }
    }

    /// The entries before and after the first cells change from their present classes to `changed`.
    #[inline(always)]
    fn entries<L: Lanes, const CHANGED: usize>(
        &self,
        centre: u8,
        class: impl Fn(u8) -> u8,
        changed: [u8; CHANGED],
        [before, after]: &mut [Vector; 2],
    ) {
        for lane in (0..MAX_WIDTH).step_by(L::WIDTH) {
            let mut shared = L::load(&self.starts[lane..]);
            for cell in CHANGED..N {
                shared =
                    shared + self.term(cell, lane, class(centre.wrapping_add(self.steps[cell])));
            }
            let (mut old, mut new) = (shared, shared);
            for (cell, &changed) in changed.iter().enumerate() {
                old = old + self.term(cell, lane, class(centre.wrapping_add(self.steps[cell])));
                new = new + self.term(cell, lane, changed);
            }
            old.store(&mut before[lane..]);
            new.store(&mut after[lane..]);
        }
    }

    #[inline(always)]
    fn term<L: Lanes>(&self, cell: usize, lane: usize, class: u8) -> L {
        let [square, cross] = DIGITS[usize::from(class % 32)];
        L::splat(u32::from(square) | u32::from(cross) << 16)
            .dot_halves(L::load(&self.weights[cell][lane..]))
    }
}

/// The place of an item in a list, to which it is added if it is new.
fn place<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|own| *own == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// The entries that a move leaves and enters, in each reading.
pub type Change = [[Vector; 2]; 2];

pub struct Motifs<'a> {
    table: &'a [[u8; 2]],
    /// For each move.
    by_cells: [Stencil<18>; 4],
    by_homes: Stencil<13>,
}

impl<'a> Motifs<'a> {
    /// The windows of each stencil.
    const LANES: [usize; 2] = [14, 9];

    pub fn new(table: &'a [[u8; 2]], frame: &Frame) -> Self {
        let by_cells =
            tilestar_puzzle::Move::ALL.map(|step| Stencil::new(frame, 0, &[(0, 0), step.offset()]));
        Self {
            table,
            by_cells,
            by_homes: Stencil::new(frame, 1, &[(0, 0)]),
        }
    }

    /// Every entry of a board, but for windows that hold only walls and tiles at home, and crosses centred on a wall.
    /// Those cost nothing.
    pub fn entries(frame: &Frame, board: &[u8], mut add: impl FnMut(usize)) {
        for reading in 0..2 {
            let mut digits = [DIGITS[usize::from(WALL)]; 256];
            let mut is_unsettled = [false; 256];
            for &cell in &frame.inside {
                let own = board[reading * frame.cells + usize::from(cell)];
                let class = if reading == 0 {
                    frame.class(own, cell)
                } else {
                    frame.class(cell, own)
                };
                digits[usize::from(cell)] = DIGITS[usize::from(class)];
                is_unsettled[usize::from(cell)] = own != cell || class == BLANK;
            }
            for (kind, window) in WINDOWS.iter().enumerate() {
                for anchor in (0..=frame.cells as u8).map(|cell| cell.wrapping_sub(1)) {
                    let cells = window
                        .cells
                        .iter()
                        .map(|&own| usize::from(anchor.wrapping_add(frame.step(own))));
                    let (entry, counts) = cells.fold((0, false), |(entry, counts), cell| {
                        (
                            entry * window.digits + usize::from(digits[cell][kind]),
                            counts | is_unsettled[cell],
                        )
                    });
                    if counts
                        && (kind == 0 || digits[usize::from(anchor)] != DIGITS[usize::from(WALL)])
                    {
                        add(reading * READING + window.start + entry);
                    }
                }
            }
        }
    }

    /// The cost of a board, in stored units.
    pub fn total(&self, frame: &Frame, board: &[u8]) -> i32 {
        let mut total = 0;
        Self::entries(frame, board, |entry| total += self.cost(entry));
        total
    }

    /// Finds the entries that change when the blank at `from` makes a legal step. `board` must have room after it.
    #[inline(always)]
    pub fn find<L: Lanes>(
        &self,
        frame: &Frame,
        board: &[u8],
        from: u8,
        step: usize,
        change: &mut Change,
    ) {
        // Cells off the board are walls, whatever is read there.
        let (tiles, cells) = (&board[..256], &board[frame.cells..][..256]);
        let tile = tiles[usize::from(from.wrapping_add(self.by_cells[step].steps[1]))];
        let class = frame.class(tile, from);
        let by_cell = |cell: u8| frame.class(tiles[usize::from(cell)], cell);
        self.by_cells[step].entries::<L, 2>(from, by_cell, [class, BLANK], &mut change[0]);
        let by_home = |tile: u8| frame.class(tile, cells[usize::from(tile)]);
        self.by_homes
            .entries::<L, 1>(tile, by_home, [class], &mut change[1]);
    }

    /// What a change adds to the cost.
    #[inline(always)]
    pub fn added(&self, change: &Change) -> i32 {
        let mut added = 0;
        for ([before, after], lanes) in change.iter().zip(Self::LANES) {
            for lane in 0..lanes {
                added += self.cost(after[lane] as usize) - self.cost(before[lane] as usize);
            }
        }
        added
    }

    #[inline(always)]
    fn cost(&self, entry: usize) -> i32 {
        i16::from_le_bytes(self.table[entry]).into()
    }
}
