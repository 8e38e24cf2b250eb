//! Boards in the form that the beam works on.

use tilestar_puzzle::{Move, Puzzle, Shape};

/// An offset in rows and columns.
pub type Offset = (isize, isize);

/// What lies on a cell, roughly: a tile's way home up to 2 in each direction, the blank, or a wall.
pub const CLASSES: usize = 27;
pub const BLANK: u8 = 25;
pub const WALL: u8 = 26;

/// The class of a tile with this way home.
pub fn class((down, right): Offset) -> u8 {
    (5 * (down.clamp(-2, 2) + 2) + right.clamp(-2, 2) + 2) as u8
}

/// How far a tile is from home, or the sum of that over a board.
#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub struct Distance {
    pub manhattan: u16,
    /// The square of the straight distance.
    pub squared: u16,
}

impl Distance {
    #[inline(always)]
    pub fn changed(self, old: Self, new: Self) -> Self {
        Self {
            manhattan: self.manhattan + new.manhattan - old.manhattan,
            squared: self.squared + new.squared - old.squared,
        }
    }
}

/// The geometry of one shape, framed by walls, with one home of the blank.
///
/// Each tile is named by its home, and a wall is 0. A board is the tile on each cell, then the cell of each tile.
pub struct Frame {
    shape: Shape,
    /// The step from a row to the next. One wall stands between them.
    stride: usize,
    /// The number of cells, walls included.
    pub cells: usize,
    /// The cells that are not walls.
    pub inside: Vec<u8>,
    /// The blank's name and home.
    pub blank: u8,
    steps: [u8; 4],
    positions: [[u8; 2]; 256],
    /// By tile, then cell. Rows of 256 would compete for the same sets of the processor's cache.
    classes: Box<[[u8; 256 + 64]; 256]>,
    distances: Box<[[Distance; 256 + 16]; 256]>,
}

impl Frame {
    pub fn new(shape: Shape, home: usize) -> Self {
        let stride = shape.cols() + 1;
        let framed = |cell: usize| (cell + cell / shape.cols() + stride) as u8;
        let mut frame = Self {
            shape,
            stride,
            cells: (shape.rows() + 2) * stride,
            inside: (0..shape.cells()).map(framed).collect(),
            blank: framed(home),
            steps: [0; 4],
            positions: std::array::from_fn(|cell| [(cell / stride) as u8, (cell % stride) as u8]),
            classes: Box::new([[WALL; _]; _]),
            distances: bytemuck::zeroed_box(),
        };
        frame.steps = Move::ALL.map(|step| frame.step(step.offset()));
        for &tile in &frame.inside {
            for &cell in &frame.inside {
                let way @ (down, right) = frame.offset(cell, tile);
                frame.distances[usize::from(tile)][usize::from(cell)] = Distance {
                    manhattan: (down.abs() + right.abs()) as u16,
                    squared: (down * down + right * right) as u16,
                };
                frame.classes[usize::from(tile)][usize::from(cell)] = if tile == frame.blank {
                    BLANK
                } else {
                    class(way)
                };
            }
        }
        frame
    }

    /// A puzzle's start.
    pub fn board(&self, puzzle: &Puzzle) -> Vec<u8> {
        let mut board = vec![0; 2 * self.cells];
        for (&cell, &home) in self.inside.iter().zip(&puzzle.homes()) {
            let tile = self.inside[usize::from(home)];
            (
                board[usize::from(cell)],
                board[self.cells + usize::from(tile)],
            ) = (tile, cell);
        }
        board
    }

    /// The blank's cell.
    pub fn blank_in(&self, board: &[u8]) -> u8 {
        board[self.cells + usize::from(self.blank)]
    }

    /// Moves the blank from a cell to its neighbour.
    #[inline(always)]
    pub fn slide(&self, board: &mut [u8], from: u8, to: u8, tile: u8) {
        (
            board[usize::from(from)],
            board[self.cells + usize::from(tile)],
        ) = (tile, from);
        (
            board[usize::from(to)],
            board[self.cells + usize::from(self.blank)],
        ) = (self.blank, to);
    }

    /// What an offset adds to a cell, modulo 256.
    #[inline(always)]
    pub fn step(&self, (down, right): Offset) -> u8 {
        (down * self.stride as isize + right) as u8
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: u8, step: Move) -> u8 {
        cell.wrapping_add(self.steps[step as usize])
    }

    #[inline(always)]
    pub fn offset(&self, from: u8, to: u8) -> Offset {
        let (from, to) = (
            self.positions[usize::from(from)],
            self.positions[usize::from(to)],
        );
        (
            isize::from(to[0]) - isize::from(from[0]),
            isize::from(to[1]) - isize::from(from[1]),
        )
    }

    #[inline(always)]
    pub fn class(&self, tile: u8, cell: u8) -> u8 {
        self.classes[usize::from(tile)][usize::from(cell)]
    }

    #[inline(always)]
    pub fn distance(&self, tile: u8, cell: u8) -> Distance {
        self.distances[usize::from(tile)][usize::from(cell)]
    }

    /// Each tile but the blank, with its cell.
    fn tiles(&self, board: &[u8]) -> impl Iterator<Item = (u8, u8)> {
        self.inside
            .iter()
            .map(|&cell| (board[usize::from(cell)], cell))
            .filter(|&(tile, _)| tile != self.blank)
    }

    pub fn total_distance(&self, board: &[u8]) -> Distance {
        let add = |total: Distance, (tile, cell)| {
            total.changed(Distance::default(), self.distance(tile, cell))
        };
        self.tiles(board).fold(Distance::default(), add)
    }

    /// The pairs of tiles that are both in their own row or column, in the wrong order.
    pub fn total_conflicts(&self, board: &[u8]) -> usize {
        let lines = self
            .tiles(board)
            .flat_map(|(tile, cell)| [(tile, cell, 0), (tile, cell, 1)]);
        let own_lines =
            lines.filter(|&(tile, cell, axis)| self.line(tile, axis) == self.line(cell, axis));
        own_lines
            .map(|(tile, cell, axis)| self.conflicts(board, tile, cell, axis))
            .sum::<usize>()
            / 2
    }

    /// Whether a tile enters or leaves its own line when it moves between two neighbouring cells.
    #[inline(always)]
    pub fn crosses_own_line(&self, tile: u8, a: u8, b: u8) -> bool {
        // The squares of 0 and 1 are the only ones that differ by 1.
        self.distance(tile, a)
            .squared
            .abs_diff(self.distance(tile, b).squared)
            == 1
    }

    /// The conflicts that a step of the blank adds, if its tile crosses its own line.
    #[inline(always)]
    pub fn new_conflicts(&self, board: &[u8], from: u8, step: Move) -> i8 {
        let (to, axis) = (
            self.neighbour(from, step),
            usize::from(matches!(step, Move::Left | Move::Right)),
        );
        let tile = board[usize::from(to)];
        let (cell, sign) = if self.line(tile, axis) == self.line(from, axis) {
            (from, 1)
        } else {
            (to, -1)
        };
        sign * self.conflicts(board, tile, cell, axis) as i8
    }

    /// A cell's row or column.
    #[inline(always)]
    fn line(&self, cell: u8, axis: usize) -> u8 {
        self.positions[usize::from(cell)][axis]
    }

    /// The tiles that share a tile's own line with it, belong there too, and are on its wrong side.
    #[inline(always)]
    fn conflicts(&self, board: &[u8], tile: u8, cell: u8, axis: usize) -> usize {
        let line = self.line(cell, axis);
        let (first, step, count) = [
            (usize::from(line) * self.stride, 1, self.shape.cols()),
            (
                self.stride + usize::from(line),
                self.stride,
                self.shape.rows(),
            ),
        ][axis];
        let mut conflicts = 0;
        for place in (0..count).map(|place| first + place * step) {
            let other = board[place];
            let is_crossed = (other < tile) != (place < usize::from(cell));
            conflicts += usize::from(
                (self.line(other, axis) == line)
                    & (other != self.blank)
                    & (other != tile)
                    & is_crossed,
            );
        }
        conflicts
    }
}
