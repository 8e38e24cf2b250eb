//! Motifs: what small groups of neighbours cost, given their ways home.
//!
//! A table holds a learned number of moves for every filling of a *window*, which is a square of
//! four cells or a cross of five. Each cell gives a digit, and the digits make the entry's number.
//! A move changes only the windows around it.

use tilestar_puzzle::Move;

use super::frame::{ALL_CELLS, BLANK, CLASS_WAYS, CLASSES, Frame, Offset, WALL};
use super::network::StoredWeight;
use crate::lanes::{Lanes, MAX_WIDTH};

/// The two ways in which a board is read. Each has a table of its own.
#[derive(Clone, Copy)]
pub enum Reading {
    /// Windows of tiles that are neighbours now, which show what is hard to do next.
    ByCells,
    /// Windows of tiles that are neighbours in the goal, which show what will be hard to finish.
    ByHomes,
}

impl Reading {
    pub const ALL: [Self; 2] = [Self::ByCells, Self::ByHomes];

    /// Where the entries for a shape of window start.
    fn start(self, window: Window) -> usize {
        let squares = Window::Square.entries();
        let own_table = self as usize * (squares + Window::Cross.entries());
        match window {
            Window::Square => own_table,
            Window::Cross => own_table + squares,
        }
    }
}

/// A shape of window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Window {
    /// It sees each class whole.
    Square,
    /// It sees only the direction of each way home, or its table would be too large.
    Cross,
}

/// A cross has a digit for each of nine directions, then these two.
const BLANK_IN_CROSS: u16 = 9;
const WALL_IN_CROSS: u16 = 10;

/// For each class, its digit in each [`Window`]. A length of 32 lets a mask stand in for a check of
/// the bounds.
const DIGITS: [[u16; 2]; 32] = {
    let mut digits = [[0; 2]; 32];
    let mut class = 0;
    while class < CLASS_WAYS.count() {
        let way = CLASS_WAYS.offset(class);
        let direction = 3 * (way.down.signum() + 1) + way.right.signum() + 1;
        digits[class] = [class as u16, direction as u16];
        class += 1;
    }
    digits[BLANK as usize] = [BLANK as u16, BLANK_IN_CROSS];
    digits[WALL as usize] = [WALL as u16, WALL_IN_CROSS];
    digits
};

impl Window {
    pub const ALL: [Self; 2] = [Self::Square, Self::Cross];

    /// Its cells, as seen from the first, which is its anchor. That one has the highest digit.
    pub fn cells(self) -> &'static [Offset] {
        const ANCHOR: Offset = Offset::ZERO;
        const UP: Offset = Offset::new(-1, 0);
        const LEFT: Offset = Offset::new(0, -1);
        const RIGHT: Offset = Offset::new(0, 1);
        const DOWN: Offset = Offset::new(1, 0);
        const DOWN_RIGHT: Offset = Offset::new(1, 1);
        match self {
            Self::Square => &[ANCHOR, RIGHT, DOWN, DOWN_RIGHT],
            Self::Cross => &[ANCHOR, UP, LEFT, RIGHT, DOWN],
        }
    }

    /// How many digits it tells apart.
    pub fn base(self) -> usize {
        match self {
            Self::Square => CLASSES,
            Self::Cross => usize::from(WALL_IN_CROSS) + 1,
        }
    }

    pub fn digit(self, class: u8) -> usize {
        DIGITS[usize::from(class)][self as usize].into()
    }

    /// What the digit of one of its cells is multiplied by, given that cell's place among them.
    pub fn place_value(self, place: usize) -> usize {
        self.base().pow((self.cells().len() - 1 - place) as u32)
    }

    pub fn entries(self) -> usize {
        self.base().pow(self.cells().len() as u32)
    }
}

/// A number for each window that a move changes.
type Vector = [u32; MAX_WIDTH];

/// The entries that a move leaves and enters, in one reading.
#[derive(Clone, Copy, Default)]
struct Entries {
    before: Vector,
    after: Vector,
}

/// The entries that a move leaves and enters.
#[derive(Clone, Copy, Default)]
pub struct Change {
    by_cells: Entries,
    by_homes: Entries,
}

/// The windows over some changing cells, and the `N` cells that they cover.
///
/// Each window's entry is a weighted sum of the cells' digits, so all are found at once, a window
/// to a lane.
struct Stencil<const N: usize> {
    /// Where each window's part of the table starts.
    starts: Vector,
    /// The step from the centre to each covered cell. The changing cells come first.
    steps: [u8; N],
    /// For each covered cell, its place value in each window. That is in the low half of the lane
    /// for a square, and in the high half for a cross.
    place_values: [Vector; N],
}

impl<const N: usize> Stencil<N> {
    fn new(frame: &Frame, reading: Reading, changing: &[Offset]) -> Self {
        let mut covered = changing.to_vec();
        let mut windows = Vec::new();
        let mut starts = [0; MAX_WIDTH];
        let mut place_values = [[0; MAX_WIDTH]; N];
        for window in Window::ALL {
            let half = 16 * window as u32;
            for anchor in anchors_over(changing, window) {
                let lane = find_or_add(&mut windows, (window, anchor));
                starts[lane] = reading.start(window) as u32;
                for (place, &offset) in window.cells().iter().enumerate() {
                    let cell = find_or_add(&mut covered, anchor + offset);
                    place_values[cell][lane] = (window.place_value(place) as u32) << half;
                }
            }
        }
        Self {
            starts,
            steps: std::array::from_fn(|cell| frame.step(covered[cell])),
            place_values,
        }
    }

    /// Finds the entries before and after the changing cells get new classes.
    #[inline(always)]
    fn find<L: Lanes, const CHANGING: usize>(
        &self,
        centre: u8,
        class_at: impl Fn(u8) -> u8,
        new_classes: [u8; CHANGING],
        entries: &mut Entries,
    ) {
        for lane in (0..MAX_WIDTH).step_by(L::WIDTH) {
            let mut unchanged = L::load(&self.starts[lane..]);
            for cell in CHANGING..N {
                let class = class_at(centre.wrapping_add(self.steps[cell]));
                unchanged = unchanged + self.term(cell, lane, class);
            }
            let mut before = unchanged;
            let mut after = unchanged;
            for (cell, &new_class) in new_classes.iter().enumerate() {
                let old_class = class_at(centre.wrapping_add(self.steps[cell]));
                before = before + self.term(cell, lane, old_class);
                after = after + self.term(cell, lane, new_class);
            }
            before.store(&mut entries.before[lane..]);
            after.store(&mut entries.after[lane..]);
        }
    }

    /// What a covered cell of some class adds to the entries of the windows from `lane` on.
    #[inline(always)]
    fn term<L: Lanes>(&self, cell: usize, lane: usize, class: u8) -> L {
        let [square, cross] = DIGITS[usize::from(class) % DIGITS.len()];
        let digits = L::splat(u32::from(square) | u32::from(cross) << 16);
        digits.dot_halves(L::load(&self.place_values[cell][lane..]))
    }
}

/// The anchors at which a window covers any of some cells. One may come more than once.
fn anchors_over(cells: &[Offset], window: Window) -> impl Iterator<Item = Offset> {
    let anchors = move |&cell: &Offset| window.cells().iter().map(move |&own| cell - own);
    cells.iter().flat_map(anchors)
}

/// The place of an item in a list, to which it is added if it is new.
fn find_or_add<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    if let Some(place) = list.iter().position(|own| *own == item) {
        return place;
    }
    list.push(item);
    list.len() - 1
}

// By cells a move changes two neighbours, which lie in 6 squares and 8 crosses.
const WINDOWS_BY_CELLS: usize = 14;
const COVERED_BY_CELLS: usize = 18;
// By homes it changes only its tile's home, which lies in 4 squares and 5 crosses.
const WINDOWS_BY_HOMES: usize = 9;
const COVERED_BY_HOMES: usize = 13;

/// The table of costs, with the stencils for one [`Frame`].
pub struct Motifs<'a> {
    table: &'a [StoredWeight],
    /// For each move.
    by_cells: [Stencil<COVERED_BY_CELLS>; 4],
    by_homes: Stencil<COVERED_BY_HOMES>,
}

impl<'a> Motifs<'a> {
    pub fn new(table: &'a [StoredWeight], frame: &Frame) -> Self {
        let by_cells =
            |step| Stencil::new(frame, Reading::ByCells, &[Offset::ZERO, Offset::of(step)]);
        Self {
            table,
            by_cells: Move::ALL.map(by_cells),
            by_homes: Stencil::new(frame, Reading::ByHomes, &[Offset::ZERO]),
        }
    }

    /// The cost of a board, in stored units.
    pub fn total(&self, frame: &Frame, board: &[u8]) -> i32 {
        let mut total = 0;
        for_each_entry(frame, board, |entry| total += self.cost(entry));
        total
    }

    /// Finds the entries that change when the blank at `from` makes a legal step.
    ///
    /// `board` must be followed by [`ALL_CELLS`] more bytes, of any value: cells off the board are
    /// walls, whatever is read there.
    #[inline(always)]
    pub fn find_change<L: Lanes>(
        &self,
        frame: &Frame,
        board: &[u8],
        from: u8,
        step: Move,
        change: &mut Change,
    ) {
        let tiles = &board[..ALL_CELLS];
        let cells = &board[frame.cells..][..ALL_CELLS];
        let tile = tiles[usize::from(frame.neighbour(from, step))];
        let class = frame.class(tile, from);
        let by_cell = |cell: u8| frame.class(tiles[usize::from(cell)], cell);
        let by_home = |tile: u8| frame.class(tile, cells[usize::from(tile)]);
        self.by_cells[step as usize].find::<L, 2>(
            from,
            by_cell,
            [class, BLANK],
            &mut change.by_cells,
        );
        self.by_homes
            .find::<L, 1>(tile, by_home, [class], &mut change.by_homes);
    }

    /// What a change adds to the cost.
    #[inline(always)]
    pub fn added_cost(&self, change: &Change) -> i32 {
        self.difference(&change.by_cells, WINDOWS_BY_CELLS)
            + self.difference(&change.by_homes, WINDOWS_BY_HOMES)
    }

    #[inline(always)]
    fn difference(&self, entries: &Entries, windows: usize) -> i32 {
        let mut added = 0;
        for lane in 0..windows {
            let before = self.cost(entries.before[lane] as usize);
            let after = self.cost(entries.after[lane] as usize);
            added += after - before;
        }
        added
    }

    #[inline(always)]
    fn cost(&self, entry: usize) -> i32 {
        i16::from_le_bytes(self.table[entry]).into()
    }
}

/// Visits the entry of every window of a board. It skips those that cost nothing: windows that hold
/// only walls and tiles at home, and crosses centred on a wall.
pub fn for_each_entry(frame: &Frame, board: &[u8], mut visit: impl FnMut(usize)) {
    let at_home = Offset::ZERO.class();
    for reading in Reading::ALL {
        let mut classes = [WALL; ALL_CELLS];
        for &cell in &frame.inside {
            classes[usize::from(cell)] = match reading {
                Reading::ByCells => frame.class(board[usize::from(cell)], cell),
                Reading::ByHomes => frame.class(cell, frame.cell_of(board, cell)),
            };
        }
        for window in Window::ALL {
            let start = reading.start(window);
            // The square over the board's first corner has its anchor just before cell 0.
            for anchor in (-1..frame.cells as isize).map(|cell| cell as u8) {
                if window == Window::Cross && classes[usize::from(anchor)] == WALL {
                    continue;
                }
                let mut entry = 0;
                let mut has_cost = false;
                for &offset in window.cells() {
                    let class = classes[usize::from(anchor.wrapping_add(frame.step(offset)))];
                    entry = entry * window.base() + window.digit(class);
                    has_cost |= class != WALL && class != at_home;
                }
                if has_cost {
                    visit(start + entry);
                }
            }
        }
    }
}
