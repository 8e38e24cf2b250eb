//! A small network that predicts how many moves a board needs beyond its Manhattan distance.
//!
//! Its first layer is a sum of rows, one for each feature of the board, so a move updates it with a few additions.
//! Features are relative to the tiles' homes and the blank's, so one network serves every shape and goal.

use std::sync::LazyLock;

/// The width of the first layer.
pub const WIDTH: usize = 64;
/// The width of the second. Its unit 0 is linear.
pub const HIDDEN: usize = 16;
pub type Row = [f32; WIDTH];

/// An offset in rows and columns.
pub type Offset = (isize, isize);

/// What lies on a cell, roughly: a tile's way home up to 2 in each direction, the blank, or a wall.
pub const CLASSES: usize = 27;
pub const AT_HOME: u8 = 12;
pub const BLANK: u8 = 25;
pub const WALL: u8 = 26;

const PLACES: usize = 17 * 17;

// The first row of each group of weights.
pub const BIAS: usize = 0;
pub const CONFLICT: usize = 1;
const WAYS: usize = 2;
const CELLS: usize = WAYS + 19 * 19;
const HOMES: usize = CELLS + PLACES * CLASSES;
const REMOTENESS: usize = HOMES + PLACES * 9;
const PAIRS: usize = REMOTENESS + 24 * 9;
pub const HEAD: usize = PAIRS + 2 * CLASSES * CLASSES;
pub const ROWS: usize = HEAD + size_of::<Head>() / size_of::<Row>();

/// The moves in one unit of the output.
pub const OUTPUT_UNIT: f32 = 4.0;
/// Stored weights are 16-bit multiples of this.
pub const STORED_UNIT: f32 = 1.0 / 2048.0;

/// Numbers the offsets in a square, to which others are clamped.
fn number((down, right): Offset, least: isize, most: isize) -> usize {
    ((down.clamp(least, most) - least) * (most - least + 1) + right.clamp(least, most) - least) as usize
}

pub fn class(way: Offset) -> u8 {
    number(way, -2, 2) as u8
}

/// The features of a tile, from its cell and its home as seen from the blank's home. A tile at home has none.
pub fn tile_features(cell: Offset, home: Offset) -> impl Iterator<Item = usize> {
    let way = (home.0 - cell.0, home.1 - cell.1);
    let length = |(down, right): Offset| down.unsigned_abs() + right.unsigned_abs();
    let features = [
        WAYS + number(way, -9, 9),
        CELLS + number(cell, -11, 5) * CLASSES + usize::from(class(way)),
        HOMES + number(home, -11, 5) * 9 + number(way, -1, 1),
        REMOTENESS + length(home).min(23) * 9 + length(way).min(8),
    ];
    features.into_iter().filter(move |_| cell != home)
}

pub fn blank_feature(cell: Offset) -> usize {
    CELLS + number(cell, -11, 5) * CLASSES + usize::from(BLANK)
}

/// The feature of two neighbours' classes, unless both are settled.
pub fn pair_feature(is_vertical: bool, first: u8, second: u8) -> Option<usize> {
    let is_settled = [first, second].iter().all(|class| [AT_HOME, WALL].contains(class));
    (!is_settled)
        .then(|| PAIRS + (usize::from(is_vertical) * CLASSES + usize::from(first)) * CLASSES + usize::from(second))
}

/// The layers after the first.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Head {
    pub weights: [[f32; HIDDEN]; WIDTH],
    pub biases: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
    padding: [f32; WIDTH - 2 * HIDDEN],
}

pub struct Network {
    pub rows: Vec<Row>,
}

impl Network {
    /// The weights that the example `train` made.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            let weight = |bytes: [u8; 2]| f32::from(i16::from_le_bytes(bytes)) * STORED_UNIT;
            let rows = include_bytes!("weights.bin").as_chunks().0.as_chunks::<WIDTH>().0;
            Network { rows: rows.iter().map(|row| row.map(weight)).collect() }
        });
        &SHIPPED
    }

    pub fn head(&self) -> &Head {
        bytemuck::from_bytes(bytemuck::cast_slice(&self.rows[HEAD..ROWS]))
    }
}
