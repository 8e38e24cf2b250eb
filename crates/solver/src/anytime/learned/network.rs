//! A small network that predicts how many moves a board needs beyond its Manhattan distance.
//!
//! Its first layer is a sum of rows, one for each feature of the board, so a move updates it with a few additions.
//! Features are relative to the tiles' homes and the blank's, so one network serves every shape and goal.

use std::sync::LazyLock;

use super::frame::{BLANK, CLASSES, Offset, class};

/// The width of the first layer.
pub const WIDTH: usize = 64;
/// The width of the second. Its unit 0 is linear.
pub const HIDDEN: usize = 16;
pub type Row = [f32; WIDTH];

const PLACES: usize = 17 * 17;

// The first row of each group of weights.
pub const BIAS: usize = 0;
pub const CONFLICT: usize = 1;
const WAYS: usize = 2;
const CELLS: usize = WAYS + 19 * 19;
const HOMES: usize = CELLS + PLACES * CLASSES;
const REMOTENESS: usize = HOMES + PLACES * 9;
pub const HEAD: usize = REMOTENESS + 24 * 9;
pub const ROWS: usize = HEAD + size_of::<Head>() / size_of::<Row>();

/// The moves in one unit of the output.
pub const OUTPUT_UNIT: f32 = 4.0;
/// Stored weights are 16-bit multiples of this.
pub const STORED_UNIT: f32 = 1.0 / 2048.0;

/// Numbers the offsets in a square, to which others are clamped.
fn number((down, right): Offset, least: isize, most: isize) -> usize {
    ((down.clamp(least, most) - least) * (most - least + 1) + right.clamp(least, most) - least)
        as usize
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

/// The layers after the first.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Head {
    pub weights: [[f32; HIDDEN]; WIDTH],
    pub biases: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
    padding: [f32; WIDTH - 2 * HIDDEN],
}

impl Head {
    pub fn of(rows: &[Row]) -> &Self {
        bytemuck::from_bytes(bytemuck::cast_slice(&rows[HEAD..ROWS]))
    }
}

/// All that was learned.
pub struct Weights<'a> {
    pub rows: Vec<Row>,
    /// The table of [`super::motifs`], as stored.
    pub motifs: &'a [[u8; 2]],
}

impl<'a> Weights<'a> {
    /// Reads little-endian `i16`: the network's rows, then the motifs.
    pub fn read(bytes: &'a [u8]) -> Self {
        let (rows, motifs) = bytes.as_chunks().0.split_at(ROWS * WIDTH);
        let weight = |bytes: [u8; 2]| f32::from(i16::from_le_bytes(bytes)) * STORED_UNIT;
        Self {
            rows: rows
                .as_chunks()
                .0
                .iter()
                .map(|row| row.map(weight))
                .collect(),
            motifs,
        }
    }

    /// The weights that the example `train` made.
    pub fn shipped() -> &'static Weights<'static> {
        static SHIPPED: LazyLock<Weights<'_>> =
            LazyLock::new(|| Weights::read(include_bytes!("weights.bin")));
        &SHIPPED
    }
}
