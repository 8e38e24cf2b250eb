//! Finds the boards in a text: within a line, one under another, or side by side.

use std::borrow::Cow;
use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use super::cells::{Cell, Gap, MAX_DECIMAL_CELLS, cells, is_value, runs};
use super::vocabulary::{GOAL_CAPTIONS, PATH_CAPTIONS, SEARCH_CAPTIONS, START_CAPTIONS};
use crate::notation::readings;
use crate::notation::text::{has_any, normalised};
use crate::notation::words::LETTER_B;
use crate::{Board, Shape};

/// The most numbers without a label, such as the step, g, h and f, before a board on its line.
const MAX_VALUES: usize = 4;

/// Each line is tried as the top of a board. In a block of numbers that has not started one, this
/// bounds the lines that are read again, so that a tall shape costs no more than a small one.
const MAX_REREAD_LINES: usize = 1024;

/// The boards of a text.
#[derive(Default)]
pub struct Grids {
    pub boards: Vec<Shown>,
    /// The lines of each thing that is much like a board, but is none.
    pub damaged: Vec<RangeInclusive<usize>>,
}

/// A board, and where it stands.
pub struct Shown {
    pub board: Board,
    pub first_line: usize,
    pub last_line: usize,
    pub caption: Caption,
}

/// What the words since the board before call a board.
#[derive(Clone, Copy, Default)]
pub struct Caption {
    pub is_start: bool,
    pub is_goal: bool,
    pub begins_path: bool,
    pub is_searched: bool,
}

struct Line<'a> {
    number: usize,
    text: Cow<'a, str>,
    cells: Vec<Cell>,
}

/// The cells of one board. A blank that is written as a space has none.
type Grid<'a> = Vec<Option<Placed<'a>>>;

/// A cell, with its line's place in a band of lines.
#[derive(Clone, Copy)]
struct Placed<'a> {
    row: usize,
    cell: &'a Cell,
}

impl Grids {
    /// Finds the boards, and hands the rest of each line to `other_text`, with its number.
    pub fn find(text: &str, shape: Shape, mut other_text: impl FnMut(usize, &str)) -> Self {
        let mut lines = lines(text, shape);
        let mut finder = Finder::new(shape);
        let mut window = VecDeque::new();
        loop {
            window.extend(lines.by_ref().take(shape.rows() - window.len()));
            if window.is_empty() {
                finder.end_fragment();
                return finder.grids;
            }
            let used = finder.read(window.make_contiguous(), &mut other_text);
            window.drain(..used);
        }
    }
}

/// The lines of a text, without the empty ones and the rules of grids.
fn lines(text: &str, shape: Shape) -> impl Iterator<Item = Line<'_>> {
    let is_list_item = |line: &str| {
        line.trim()
            .strip_suffix(',')
            .is_some_and(|item| item.parse::<u32>().is_ok())
    };
    let mut lines = text.lines().zip(1..);
    std::iter::from_fn(move || {
        loop {
            let (mut last, number) = lines.next()?;
            let mut text = normalised(last);
            // Indented JSON has each number of a list on a line of its own.
            while is_list_item(last)
                && let Some((next, _)) = lines.next()
            {
                *text.to_mut() += normalised(next).trim_start();
                last = next;
            }
            if text.contains(|letter: char| letter.is_alphanumeric() || !letter.is_ascii()) {
                let cells = cells(&text, shape);
                return Some(Line {
                    number,
                    text,
                    cells,
                });
            }
        }
    })
}

struct Finder {
    shape: Shape,
    grids: Grids,
    caption: Caption,
    /// Whether the first board has the number after the last tile for its blank.
    has_numbered_blank: Option<bool>,
    fragment: Fragment,
}

/// Lines in a row that look like a board's rows, but belong to no board.
#[derive(Default)]
struct Fragment {
    first_line: usize,
    last_line: usize,
    rows: usize,
    has_whole_row: bool,
    tiles: HashSet<u32>,
}

impl Finder {
    fn new(shape: Shape) -> Self {
        Self {
            shape,
            grids: Grids::default(),
            caption: Caption::default(),
            has_numbered_blank: None,
            fragment: Fragment::default(),
        }
    }

    /// Reads the first line, or the band of boards that it starts. Returns the number of lines used.
    fn read(&mut self, window: &[Line<'_>], other_text: &mut impl FnMut(usize, &str)) -> usize {
        let mut lines = &window[..1];
        let mut found = self.within_line(&window[0]);
        if found.is_empty()
            && let Some(band) = self.band(window)
        {
            (lines, found) = (window, band);
        } else {
            self.note_damaged_runs(&window[0], &found);
        }
        if found.is_empty() {
            self.extend_fragment(&window[0]);
        } else {
            self.end_fragment();
        }

        let mut rests: Vec<Vec<u8>> = lines
            .iter()
            .map(|line| line.text.as_bytes().into())
            .collect();
        for placed in found.iter().flat_map(|(_, grid)| grid).flatten() {
            rests[placed.row][placed.cell.bytes.clone()].fill(b' ');
        }
        for (line, rest) in lines.iter().zip(&rests) {
            let rest = str::from_utf8(rest).expect("whole characters were erased");
            if !rest.trim().is_empty() {
                self.read_caption(rest);
                other_text(line.number, rest);
            }
        }
        for (board, grid) in &found {
            self.add(board, grid, lines);
            self.caption.begins_path = false;
        }
        if !found.is_empty() {
            self.caption = Caption::default();
        }
        lines.len()
    }

    fn read_caption(&mut self, text: &str) {
        if text.contains(char::is_alphabetic) {
            let text = text.to_ascii_lowercase();
            self.caption.is_start |= has_any(&text, &START_CAPTIONS);
            self.caption.is_goal |= has_any(&text, &GOAL_CAPTIONS);
            self.caption.begins_path |= has_any(&text, &PATH_CAPTIONS);
            self.caption.is_searched |= has_any(&text, &SEARCH_CAPTIONS);
        }
    }

    fn add(&mut self, board: &Board, grid: &Grid<'_>, lines: &[Line<'_>]) {
        let first_line = lines[0].number;
        // One program writes its blank in one way, so a 9 among boards with a 0 is a wrong tile.
        let highest = self.shape.cells() as u32;
        let is_numbered = grid[board.blank()].is_some_and(|blank| blank.cell.number == highest);
        if *self.has_numbered_blank.get_or_insert(is_numbered) != is_numbered {
            self.grids.damaged.push(first_line..=first_line);
        }
        self.grids.boards.push(Shown {
            board: board.clone(),
            first_line,
            last_line: lines[lines.len() - 1].number,
            caption: self.caption,
        });
    }

    /// The board with these cells, if they make one.
    fn board<'a>(&self, grid: Grid<'a>) -> Option<(Board, Grid<'a>)> {
        let number = |placed: &Option<Placed<'_>>| placed.map_or(0, |placed| placed.cell.number);
        let numbers: Vec<u32> = grid.iter().map(number).collect();
        Some((readings::board(self.shape, &numbers).ok()?, grid))
    }

    /// The boards that lie wholly within a line.
    fn within_line<'a>(&self, line: &'a Line<'_>) -> Vec<(Board, Grid<'a>)> {
        let size = self.shape.cells();
        let board = |cells: &'a [Cell]| self.board(placed(0, cells).map(Some).collect());
        let mut found = Vec::new();
        for run in runs(&line.cells).filter(|run| run.len() >= size) {
            if run.len().is_multiple_of(size)
                && let Some(boards) = run.chunks(size).map(board).collect::<Option<Vec<_>>>()
            {
                found.extend(boards);
                continue;
            }
            // In `Step 3 4 1 3 …` the first number is the word's.
            let before = line.text[..run[0].bytes.start].trim_end();
            let run = if before.ends_with(char::is_alphabetic) && run.len() > size {
                &run[first_word_length(run)..]
            } else {
                run
            };
            // Other numbers share the run, so the board is the one that is most set apart.
            let Some(last_start) = run.len().checked_sub(size) else {
                continue;
            };
            let apartness = |start| gap_at(run, start).min(gap_at(run, start + size));
            let mut starts: Vec<usize> = (0..=last_start.min(MAX_VALUES)).collect();
            starts.retain(|&start| apartness(start) >= Gap::Medium && last_start < size);
            let boards = starts
                .into_iter()
                .filter_map(|start| Some((apartness(start), board(&run[start..start + size])?)));
            let mut boards: Vec<_> = boards.collect();
            boards.sort_by_key(|(apartness, _)| *apartness);
            if let Some((widest, board)) = boards.pop()
                && boards.last().is_none_or(|(next, _)| *next < widest)
            {
                found.push(board);
            }
        }
        found
    }

    /// The boards that stand side by side on these lines.
    fn band<'a>(&self, lines: &'a [Line<'_>]) -> Option<Vec<(Board, Grid<'a>)>> {
        let cols = self.shape.cols();
        if lines.len() < self.shape.rows() || lines.iter().any(|line| line.cells.len() < cols - 1) {
            return None;
        }
        if self.fragment.rows * lines.len() > MAX_REREAD_LINES {
            return None;
        }
        let boards = |rows: Vec<Grid<'a>>| {
            let width = rows[0].len();
            if width == 0
                || !width.is_multiple_of(cols)
                || rows.iter().any(|row| row.len() != width)
            {
                return None;
            }
            let grid = |left| {
                rows.iter()
                    .flat_map(|row| &row[left..left + cols])
                    .copied()
                    .collect()
            };
            let lefts = (0..width).step_by(cols);
            lefts.map(|left| self.board(grid(left))).collect()
        };
        boards(counted_rows(lines, cols))
            .or_else(|| boards(aligned_rows(lines)?))
            .or_else(|| boards(rows_with_hole(lines, cols)?))
    }

    /// Notes a run that is about as long as a board, and has nearly all of its tiles.
    fn note_damaged_runs(&mut self, line: &Line<'_>, found: &[(Board, Grid<'_>)]) {
        let size = self.shape.cells();
        let used = found.iter().flat_map(|(_, grid)| grid).flatten();
        let mut used = used.map(|placed| placed.cell.bytes.start).peekable();
        for run in runs(&line.cells) {
            let end = run[run.len() - 1].bytes.end;
            let has_board = std::iter::from_fn(|| used.next_if(|&start| start < end)).count() > 0;
            if !has_board && run.len() + 1 >= size {
                let tiles: HashSet<u32> = self.tiles(run).collect();
                let is_list_of_tiles = run.len() > size + 2 * MAX_VALUES && !tiles.contains(&0);
                if tiles.len() + 2 >= size && tiles.len() > 2 && !is_list_of_tiles {
                    self.grids.damaged.push(line.number..=line.number);
                }
            }
        }
    }

    fn extend_fragment(&mut self, line: &Line<'_>) {
        let rows: Vec<_> = runs(&line.cells).filter(|run| !is_value(run)).collect();
        let longest = rows.iter().map(|run| run.len()).max().unwrap_or(0);
        // A row may lack a tile, and have a space for the blank.
        if longest == 0 || longest + 2 < self.shape.cols() {
            return self.end_fragment();
        }
        if self.fragment.rows == 0 {
            self.fragment.first_line = line.number;
        }
        self.fragment.last_line = line.number;
        // Boards side by side have wider gaps between them than a list of tiles has.
        let is_even = |run: &&[Cell]| {
            run[1..]
                .iter()
                .all(|cell| cell.gap == Gap::Narrow && cell.number != 0)
        };
        let is_list = longest > self.shape.cols() + 1 && rows.iter().all(is_even);
        let is_whole = |run: &&[Cell]| {
            let has_gap = run[1..].iter().any(|cell| cell.gap != Gap::None);
            run.len() + usize::from(has_gap) >= self.shape.cols()
        };
        self.fragment.has_whole_row |= !is_list && rows.iter().any(is_whole);
        self.fragment.rows += 1;
        let tiles: Vec<u32> = rows.iter().flat_map(|run| self.tiles(run)).collect();
        self.fragment.tiles.extend(tiles);
    }

    /// Notes the fragment if it is a board but for one row.
    fn end_fragment(&mut self) {
        if self.fragment.rows == 0 {
            return;
        }
        let fragment = std::mem::take(&mut self.fragment);
        let rows = self.shape.rows();
        let cols = self.shape.cols();
        let fewest_tiles = ((rows - 1) * cols - 1).max(cols);
        let has_rows = fragment.has_whole_row && fragment.rows >= (rows - 1).max(2);
        if has_rows && fragment.tiles.len() >= fewest_tiles {
            self.grids
                .damaged
                .push(fragment.first_line..=fragment.last_line);
        }
    }

    /// The numbers of a run that a board could have.
    fn tiles(&self, run: &[Cell]) -> impl Iterator<Item = u32> {
        let size = self.shape.cells() as u32;
        let numbers = run.iter().map(|cell| cell.number);
        numbers.filter(move |&number| number < size || number == LETTER_B)
    }
}

fn placed(row: usize, cells: &[Cell]) -> impl Iterator<Item = Placed<'_>> {
    cells.iter().map(move |cell| Placed { row, cell })
}

/// The cells of a run's first word, which are several if its digits were taken for a compact row.
fn first_word_length(run: &[Cell]) -> usize {
    1 + run[1..]
        .iter()
        .take_while(|cell| cell.gap == Gap::None)
        .count()
}

/// How clearly the cell at this place is parted from the one before.
fn gap_at(run: &[Cell], place: usize) -> Gap {
    if place == 0 || place == run.len() {
        return Gap::Label;
    }
    let before = &run[place - 1];
    let cell = &run[place];
    let ends_compact_word = before.gap == Gap::None;
    let follows_bullet = place == 1 && before.is_sign;
    if cell.gap != Gap::None && (ends_compact_word || follows_bullet) {
        Gap::Wide
    } else {
        cell.gap
    }
}

/// Each line's cells, from the runs that have whole rows.
fn counted_rows<'a>(lines: &'a [Line<'_>], cols: usize) -> Vec<Grid<'a>> {
    let row = |(row, line): (usize, &'a Line<'_>)| {
        let mut cells = Vec::new();
        for run in runs(&line.cells).filter(|run| run.len() >= cols) {
            // The number of a label, as in `Step 3  4 1 3`, is no cell.
            let has_value = run[0].gap == Gap::Label && run.len() % cols != 0;
            let is_value_beside = is_value(run) && !cells.is_empty();
            if has_value || is_value_beside {
                cells.extend(placed(row, &run[first_word_length(run)..]).map(Some));
            } else {
                cells.extend(placed(row, run).map(Some));
            }
        }
        cells
    };
    lines.iter().enumerate().map(row).collect()
}

/// The rows of one board whose columns are ragged, and whose blank is a space.
fn rows_with_hole<'a>(lines: &'a [Line<'_>], cols: usize) -> Option<Vec<Grid<'a>>> {
    /// The blank, with a space on each side.
    const HOLE_WIDTH: usize = 3;
    let indent = lines.iter().map(|line| line.cells[0].columns.start).min()?;
    let row = |(row, line): (usize, &'a Line<'_>)| {
        let mut cells: Grid<'a> = placed(row, &line.cells).map(Some).collect();
        if cells.len() < cols {
            let gaps = || {
                line.cells
                    .windows(2)
                    .map(|pair| pair[1].columns.start - pair[0].columns.end)
            };
            let holes: Vec<usize> = (1..)
                .zip(gaps())
                .filter(|&(_, gap)| gap >= HOLE_WIDTH)
                .map(|(place, _)| place)
                .collect();
            let place = match holes[..] {
                [] if line.cells[0].columns.start >= indent + HOLE_WIDTH - 1 => 0,
                [] => cells.len(),
                [only] => only,
                _ => return None,
            };
            cells.insert(place, None);
        }
        // Where the numbers all have one digit, only a list of tiles has ragged columns.
        (cells.len() == cols && cols * lines.len() > MAX_DECIMAL_CELLS).then_some(cells)
    };
    lines.iter().enumerate().map(row).collect()
}

/// Each line's cells, from the columns in which numbers stand one under another. This finds a blank
/// that is a space, and leaves out borders and values beside the board.
fn aligned_rows<'a>(lines: &'a [Line<'_>]) -> Option<Vec<Grid<'a>>> {
    let mut numbers = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        let cells = runs(&line.cells).filter(|run| !is_value(run));
        numbers.extend(cells.flat_map(|run| placed(row, run)));
    }
    numbers.retain(|placed| !placed.cell.is_sign);
    numbers.sort_by_key(|placed| placed.cell.columns.start);

    let mut rows: Vec<Grid<'a>> = vec![Vec::new(); lines.len()];
    let overlap = |a: &Placed<'_>, b: &Placed<'_>| b.cell.columns.start < a.cell.columns.end;
    let mut previous: Option<(usize, bool)> = None;
    for column in numbers.chunk_by(overlap) {
        let is_in_board = column.len() + 1 >= lines.len();
        // A number that is only a space away from a board is a cell too many.
        if let Some((end, was_in_board)) = previous
            && was_in_board != is_in_board
            && column[0].cell.columns.start <= end + 1
        {
            return None;
        }
        previous = Some((column[column.len() - 1].cell.columns.end, is_in_board));
        if is_in_board {
            let width = rows[0].len();
            rows.iter_mut().for_each(|row| row.push(None));
            for &placed in column {
                if rows[placed.row][width].replace(placed).is_some() {
                    return None;
                }
            }
        }
    }
    Some(rows)
}
