//! A valid arrangement of tiles.

use std::fmt;

use smallvec::SmallVec;

use crate::{Move, Shape};

/// A tile's number; 0 is the blank.
pub type Tile = u16;

/// One value for each cell or tile. Boards up to 4x4 need no allocation.
pub(crate) type PerCell<T> = SmallVec<[T; 16]>;

/// A default value for each of this many cells.
#[inline]
pub(crate) fn zeroed<T: Copy + Default>(cells: usize) -> PerCell<T> {
    if cells <= 16 {
        PerCell::from_buf_and_len([T::default(); 16], cells)
    } else {
        vec![T::default(); cells].into()
    }
}

/// A shape filled with the blank and the tiles `1..cells`, each once.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    blank: u16,
    tiles: PerCell<Tile>,
}

/// Why a list of numbers is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum BoardError {
    #[error("a {shape} board has {} cells, not {found}", shape.cells())]
    Count { shape: Shape, found: usize },
    #[error("tile {tile} is too high for a {shape} board, and {missing} is missing")]
    TooHigh {
        shape: Shape,
        cell: usize,
        tile: u32,
        missing: Tile,
    },
    #[error("tile {tile} is repeated, and {missing} is missing")]
    Repeated {
        cell: usize,
        tile: Tile,
        missing: Tile,
    },
}

/// A move that would take the blank off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} leaves the board", index + 1)]
pub struct IllegalMove {
    /// How many moves were made before it.
    pub index: usize,
}

impl Board {
    /// The board with these tiles, row by row.
    pub fn new(shape: Shape, numbers: &[u32]) -> Result<Self, BoardError> {
        if numbers.len() != shape.cells() {
            return Err(BoardError::Count {
                shape,
                found: numbers.len(),
            });
        }
        let (mut tiles, mut seen): (PerCell<Tile>, PerCell<bool>) =
            (zeroed(numbers.len()), zeroed(numbers.len()));
        let (seen, mut first_fault) = (seen.as_mut_slice(), None);
        for (cell, (&number, tile)) in numbers.iter().zip(tiles.iter_mut()).enumerate() {
            match seen.get_mut(number as usize) {
                Some(seen @ false) => (*seen, *tile) = (true, number as Tile),
                _ => first_fault = first_fault.or(Some((cell, number))),
            }
        }
        let Some((cell, tile)) = first_fault else {
            return Ok(Self::from_permutation(shape, tiles));
        };
        let missing = seen
            .iter()
            .position(|seen| !seen)
            .expect("a fault leaves a tile unseen") as Tile;
        Err(match (tile as usize) < numbers.len() {
            true => BoardError::Repeated {
                cell,
                tile: tile as Tile,
                missing,
            },
            false => BoardError::TooHigh {
                shape,
                cell,
                tile,
                missing,
            },
        })
    }

    /// Like [`Board::new`], for numbers that are already tiles.
    pub fn from_tiles(shape: Shape, tiles: &[Tile]) -> Result<Self, BoardError> {
        Self::new(
            shape,
            &tiles
                .iter()
                .map(|&tile| tile.into())
                .collect::<PerCell<u32>>(),
        )
    }

    #[inline]
    pub(crate) fn from_permutation(shape: Shape, tiles: PerCell<Tile>) -> Self {
        let blank = tiles
            .iter()
            .position(|&tile| tile == 0)
            .expect("a permutation has a blank") as u16;
        Self {
            shape,
            blank,
            tiles,
        }
    }

    /// The board's shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tile in each cell, row by row.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tiles of each row.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.shape.cols())
    }

    /// The blank's cell.
    #[inline]
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The cell of each tile, the blank's first.
    pub fn cells_by_tile(&self) -> SmallVec<[u16; 16]> {
        let mut cells: PerCell<u16> = zeroed(self.tiles.len());
        let slots = cells.as_mut_slice();
        self.tiles
            .iter()
            .enumerate()
            .for_each(|(cell, &tile)| slots[usize::from(tile)] = cell as u16);
        cells
    }

    /// Makes a move and returns the tile that slid, or `None` if the blank would leave the board.
    #[inline]
    pub fn slide(&mut self, step: Move) -> Option<Tile> {
        let blank = self.blank();
        self.follow(&[step]).ok().map(|()| self.tiles[blank])
    }

    /// The board after a path.
    pub fn after(&self, path: &[Move]) -> Result<Self, IllegalMove> {
        let mut board = self.clone();
        board.follow(path).map(|()| board)
    }

    /// Makes a path's moves, up to the first illegal one.
    #[inline]
    fn follow(&mut self, path: &[Move]) -> Result<(), IllegalMove> {
        let (shape, tiles, mut blank) = (
            self.shape,
            self.tiles.as_mut_slice(),
            usize::from(self.blank),
        );
        let mut position = shape.position(blank);
        let result = path.iter().enumerate().try_for_each(|(index, &step)| {
            position = shape.step(position, step).ok_or(IllegalMove { index })?;
            let next = shape.cell(position.0, position.1);
            (tiles[blank], blank) = (tiles[next], next);
            Ok(())
        });
        (tiles[blank], self.blank) = (0, blank as u16);
        result
    }

    /// This board, then the board after each move, up to the first illegal one.
    pub fn walk<'a>(&self, path: &'a [Move]) -> impl Iterator<Item = Self> + use<'a> {
        let mut steps = path.iter();
        std::iter::successors(Some(self.clone()), move |board| {
            board.after(&[*steps.next()?]).ok()
        })
    }

    /// The tile that each move slides, up to the first illegal one.
    pub fn tiles_moved(&self, path: &[Move]) -> Vec<Tile> {
        let mut board = self.clone();
        path.iter().map_while(|&step| board.slide(step)).collect()
    }

    /// This board with its first two tiles exchanged, which reaches exactly the goals that this one cannot.
    pub fn twin(&self) -> Self {
        let mut twin = self.clone();
        let first = if self.blank < 2 { 2 } else { 0 };
        twin.tiles.swap(first, first + 1);
        twin
    }
}

impl Clone for Board {
    #[inline]
    fn clone(&self) -> Self {
        // The derived version would clone tile by tile.
        Self {
            tiles: PerCell::from_slice(&self.tiles),
            ..*self
        }
    }
}

/// One line, such as `1 2 3/4 5 6/7 8 0`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // One write is several times as fast as one for each tile.
        let mut text = String::with_capacity(3 * self.tiles.len());
        for row in self.rows() {
            for &tile in row {
                text.push_str(itoa::Buffer::new().format(tile));
                text.push(' ');
            }
            text.pop();
            text.push('/');
        }
        f.pad(&text[..text.len() - 1])
    }
}

/// A flat list of the tiles.
impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tiles().serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faults_name_the_cell_and_the_missing_tile() {
        let shape = Shape::new(2, 2).unwrap();
        assert_eq!(
            Board::new(shape, &[1, 2, 0]),
            Err(BoardError::Count { shape, found: 3 })
        );
        assert_eq!(
            Board::new(shape, &[1, 2, 1, 0]),
            Err(BoardError::Repeated {
                cell: 2,
                tile: 1,
                missing: 3
            })
        );
        assert_eq!(
            Board::new(shape, &[1, 7, 3, 0]),
            Err(BoardError::TooHigh {
                shape,
                cell: 1,
                tile: 7,
                missing: 2
            })
        );
    }

    #[test]
    fn a_path_stops_at_its_first_illegal_move() {
        let board = Board::new(Shape::new(2, 2).unwrap(), &[1, 2, 3, 0]).unwrap();
        assert_eq!(
            board.after(&[Move::Up, Move::Left]).unwrap().to_string(),
            "0 1/3 2"
        );
        assert_eq!(
            board.after(&[Move::Up, Move::Up]),
            Err(IllegalMove { index: 1 })
        );
    }
}
