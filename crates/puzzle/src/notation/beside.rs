//! Boards side by side.
//!
//! Nothing has to mark where one ends and the next begins. The lines are cut into equal parts, and
//! the cut is right if the parts are boards. A wide board has no such cut, as it repeats no tile.

use super::readings::{self, TileSet, Values, Wait, Window};
use super::record::{FEWEST_CELLS, ReadError};
use super::row::{Cells, Gap, Spelling};
use crate::{Board, Shape};

const MAX_BOARDS: usize = 8;
/// Of this many lines, one holds neither blank of a start and its goal.
const LINES_WITH_A_FULL_ONE: usize = 3;

/// Boards from left to right.
pub struct Beside {
    pub boards: Vec<Result<Board, ReadError>>,
    /// How many rows they take up.
    pub rows: usize,
}

/// The boards that start here side by side, in the given shape if there is one.
pub fn read(window: Window<'_>, size: Option<Shape>) -> Result<Option<Beside>, Wait> {
    for spelling in Spelling::ALL {
        let block = Block {
            window,
            spelling,
            size,
        };
        if let Some(beside) = block.boards()? {
            return Ok(Some(beside));
        }
    }
    Ok(None)
}

/// The lines that start here, and one way to read them.
struct Block<'a> {
    window: Window<'a>,
    spelling: Spelling,

    size: Option<Shape>,
}

/// The cells of a whole line, which brackets or an arrow may have cut into several rows.
struct Line {
    cells: Cells,
    /// The place of the row after it.
    end: usize,
}

impl Block<'_> {
    fn boards(&self) -> Result<Option<Beside>, Wait> {
        let Some(full) = self.full_line()? else {
            return Ok(None);
        };
        let cells = full.values.len();
        for count in 2..=MAX_BOARDS.min(cells / 2) {
            if cells.is_multiple_of(count)
                && let Some(beside) = self.cut(&full, count)?
            {
                return Ok(Some(beside));
            }
        }
        Ok(None)
    }

    /// A line without an empty cell: the longest of the first few.
    fn full_line(&self) -> Result<Option<Cells>, Wait> {
        let Some(first) = self.line(0)? else {
            return Ok(None);
        };
        let Line { mut cells, mut end } = first;
        if cells.values.len() < FEWEST_CELLS {
            return Ok(None);
        }
        for _ in 1..LINES_WITH_A_FULL_ONE {
            let Some(line) = self.line(end)? else {
                break;
            };
            end = line.end;
            if cells.with_blanks(&line.cells).is_some() {
                cells = line.cells;
            }
        }
        Ok(Some(cells))
    }

    /// The line that starts with this row, if it goes on with the block.
    fn line(&self, start: usize) -> Result<Option<Line>, Wait> {
        let first = self.window.get(start)?;
        let Some(first) = first.filter(|row| start == 0 || row.gap < Gap::Label) else {
            return Ok(None);
        };
        let mut cells = Cells::default();
        let mut end = start;
        while let Some(row) = self.window.get(end)?.filter(|row| row.line == first.line) {
            let more = row.cells(self.spelling);
            let Some(more) = more.filter(|_| end - start < MAX_BOARDS) else {
                return Ok(None);
            };
            cells.append(more, row.column);
            end += 1;
        }
        Ok(Some(Line { cells, end }))
    }

    /// The boards that this many parts make.
    fn cut(&self, full: &Cells, count: usize) -> Result<Option<Beside>, Wait> {
        let width = full.values.len() / count;
        let mut lines: Vec<Values> = Vec::new();
        let mut line_numbers = Vec::new();
        let mut rows = 0;
        let mut seen: Vec<TileSet> = (0..count).map(|_| TileSet::default()).collect();
        while lines.len() < Shape::MAX_SIDE
            && let Some(line) = self.line(rows)?
            && let Some(values) = line.cells.with_blanks(full)
        {
            let is_repeat = |&(place, &tile): &(usize, &u32)| !seen[place / width].insert(tile);
            let repeats = values.iter().enumerate().filter(is_repeat).count();
            // A slip repeats a tile or two, and the first line of the next boards repeats them all.
            if 2 * repeats > values.len() {
                break;
            }
            lines.push(values);
            line_numbers.push(self.window.skip(rows).first().line);
            rows = line.end;
        }
        let shape = match lines.len() {
            1 if rows == 1 && width > FEWEST_CELLS => self.size.or(Shape::square(width)),
            height => Shape::new(height, width).ok(),
        };
        let fits = |shape: &Shape| {
            shape.cells() == lines.len() * width && self.size.is_none_or(|size| size == *shape)
        };
        let Some(shape) = shape.filter(fits) else {
            return Ok(None);
        };
        let board = |part: usize| {
            let own = |line: &Values| Values::from(&line[part * width..][..width]);
            let values: Values = lines.iter().flat_map(own).collect();
            readings::checked_board(shape, &values, |cell| line_numbers[cell / width])
        };
        let boards: Vec<_> = (0..count).map(board).collect();
        let valid = boards.iter().filter(|board| board.is_ok()).count();
        // One good board shows a pair with a slip, unless the lines are a batch of whole boards.
        let is_batch = lines
            .get(1)
            .is_some_and(|line| readings::is_any_board(line));
        let is_faulty_pair = count == 2 && valid == 1 && shape.cells() > FEWEST_CELLS && !is_batch;
        Ok((valid == count || is_faulty_pair).then_some(Beside { boards, rows }))
    }
}
