//! A board that is solved in place, line by line, towards the lower right corner.

use tilestar_puzzle::{Board, Goal, Move, Puzzle, Shape};

/// Cells are numbered with a frame of locked ones around them. A tile is named by its home.
pub struct Grid {
    shape: Shape,
    /// A row has `1 << shift` cells.
    shift: u32,
    /// The blank's cell keeps the name of the tile that left it.
    pub tiles: Vec<u32>,
    /// Where each tile is.
    pub cells: Vec<u32>,
    pub is_locked: Vec<bool>,
    pub blank: usize,
    /// The upper left cell of the part that is not solved yet.
    corner: usize,
    pub path: Vec<Move>,
}

/// The first row or column of the unsolved part.
#[derive(Clone, Copy)]
pub struct Line {
    pub first: usize,
    pub length: usize,
    /// The steps to the next cell of the line, and to the next line.
    pub along: usize,
    pub across: usize,
}

impl Line {
    pub fn cell(self, place: usize) -> usize {
        self.first + place * self.along
    }
}

impl Grid {
    /// The goal must have its blank last.
    pub fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let shift = (shape.cols() + 2).next_power_of_two().ilog2();
        let framed = |cell: usize| (cell / shape.cols() + 1) << shift | (cell % shape.cols() + 1);
        let size = (shape.rows() + 2) << shift;
        let (mut tiles, mut cells, mut is_locked) =
            (vec![0; size], vec![0; size], vec![true; size]);
        for (cell, &home) in puzzle.homes().iter().enumerate() {
            let (cell, home) = (framed(cell), framed(home.into()));
            (tiles[cell], cells[home], is_locked[cell]) = (home as u32, cell as u32, false);
        }
        let (blank, corner) = (framed(puzzle.start().blank()), framed(0));
        Self {
            shape,
            shift,
            tiles,
            cells,
            is_locked,
            blank,
            corner,
            path: Vec::new(),
        }
    }

    #[inline]
    pub fn position(&self, cell: usize) -> [usize; 2] {
        [cell >> self.shift, cell & ((1 << self.shift) - 1)]
    }

    pub fn cell(&self, [row, col]: [usize; 2]) -> usize {
        row << self.shift | col
    }

    #[inline]
    pub fn distance(&self, a: usize, b: usize) -> usize {
        let (a, b) = (self.position(a), self.position(b));
        a[0].abs_diff(b[0]) + a[1].abs_diff(b[1])
    }

    #[inline]
    pub fn neighbour(&self, cell: usize, step: Move) -> usize {
        let (down, right) = step.offset();
        cell.wrapping_add_signed((down << self.shift) + right)
    }

    #[inline]
    pub fn cell_of(&self, tile: usize) -> usize {
        self.cells[tile] as usize
    }

    #[inline]
    pub fn slide(&mut self, step: Move) {
        let to = self.neighbour(self.blank, step);
        let tile = self.tiles[to];
        (self.tiles[self.blank], self.cells[tile as usize]) = (tile, self.blank as u32);
        self.blank = to;
        super::windows::join(&mut self.path, &[step]);
    }

    /// The shape of the unsolved part.
    pub fn rest(&self) -> Shape {
        let [row, col] = self.position(self.corner);
        Shape::new(self.shape.rows() + 1 - row, self.shape.cols() + 1 - col)
            .expect("two rows and columns stay")
    }

    /// The cells of the unsolved part, row by row.
    pub fn rest_cells(&self) -> impl Iterator<Item = usize> {
        let rest = self.rest();
        (0..rest.cells()).map(move |cell| self.corner + self.cell(rest.position(cell).into()))
    }

    /// The unsolved part, as a puzzle of its own.
    pub fn rest_puzzle(&self) -> Puzzle {
        let number = |cell: usize| {
            let [row, col] = self.position(self.tiles[cell] as usize - self.corner);
            self.rest().cell(row, col) as u32 + 1
        };
        let numbers: Vec<u32> = self
            .rest_cells()
            .map(|cell| if cell == self.blank { 0 } else { number(cell) })
            .collect();
        let start = Board::new(self.rest(), &numbers);
        Puzzle::toward(
            start.expect("the unsolved part has its own tiles"),
            &Goal::Last,
        )
        .expect("it fits")
    }

    /// The line to solve next: the shorter one, which keeps the rest square. The last 2x2 has none.
    pub fn line(&self) -> Option<Line> {
        let (rest, first, down) = (self.rest(), self.corner, 1 << self.shift);
        let (length, along, across) = if rest.rows() >= rest.cols() {
            (rest.cols(), 1, down)
        } else {
            (rest.rows(), down, 1)
        };
        (rest.cells() > 4).then_some(Line {
            first,
            length,
            along,
            across,
        })
    }

    /// The positions of the tiles within some rows and columns of the blank.
    pub fn around_blank(&self, reach: usize) -> impl Iterator<Item = [usize; 2]> {
        let blank = self.position(self.blank);
        let span = move |middle: usize, side: usize| {
            middle.saturating_sub(reach).max(1)..side.min(middle + reach) + 1
        };
        let (rows, cols) = (
            span(blank[0], self.shape.rows()),
            span(blank[1], self.shape.cols()),
        );
        rows.flat_map(move |row| cols.clone().map(move |col| [row, col]))
            .filter(move |&position| position != blank)
    }

    pub fn is_home(&self, tile: usize) -> bool {
        self.cell_of(tile) == tile
    }

    /// Puts a solved line out of play.
    pub fn retire(&mut self, line: Line) {
        (0..line.length).for_each(|place| self.is_locked[line.cell(place)] = true);
        self.corner += line.across;
    }
}
