//! A solution as a GIF file. Times are in hundredths of a second.
//!
//! The start is drawn once. Each later frame copies a tile from it, and covers only the two cells
//! that change.

use gif::{Encoder, Frame, Repeat};
use tilestar_puzzle::Unlimited;

use super::animation::{PAUSE, grid, move_time, picture};
use super::geometry::Point;
use super::raster::pixels;
use crate::report::text::IN_MEMORY;
use crate::{Board, Limit, Move, Stop};

/// How long a frame is shown while its tile is on the way.
const FRAME_TIME: u16 = 4;
/// From 1 for the best palette to 30 for the quickest. The `gif` crate recommends this.
const QUANTISING_SPEED: i32 = 10;

#[derive(Clone, Copy)]
struct Pixel {
    x: usize,
    y: usize,
}

/// One tile's move. Each place is the top left corner of a cell.
struct Slide {
    from: Pixel,
    to: Pixel,
    /// Where the tile is in the first frame.
    sprite: Pixel,
    /// The side of a cell.
    side: usize,
}

/// A GIF file in which the tiles slide, over and over.
///
/// # Panics
/// If the path leaves the board.
pub fn animated_gif(start: &Board, path: &[Move]) -> Vec<u8> {
    animated_gif_within(start, path, &Unlimited).expect("there is no limit")
}

/// The same, but the limit is checked before each move.
pub fn animated_gif_within(
    start: &Board,
    path: &[Move],
    limit: &dyn Limit,
) -> Result<Vec<u8>, Stop> {
    let mut first = first_frame(start);
    let palette = first.palette.take().expect("quantising gives a palette");
    let mut encoder =
        Encoder::new(Vec::new(), first.width, first.height, &palette).expect(IN_MEMORY);
    encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
    encoder.write_frame(&first).expect(IN_MEMORY);

    let grid = grid(start.shape());
    let corner = |cell| {
        let Point { x, y } = grid.cell(Point::ORIGIN, cell).corner;
        Pixel {
            x: x as usize,
            y: y as usize,
        }
    };
    // A tile slides for about half of its move's time, and then rests.
    let move_time = move_time(path.len());
    let frames = (move_time / 2 / FRAME_TIME).max(1);
    let rest = move_time - FRAME_TIME * (frames - 1);

    let start_cells = start.cells_by_tile();
    let mut board = start.clone();
    for (made, &step) in path.iter().enumerate() {
        limit.check()?;
        let to = corner(board.blank());
        let tile = board.slide(step).expect("the path is legal");
        let slide = Slide {
            from: corner(board.blank()),
            to,
            sprite: corner(start_cells[usize::from(tile)].into()),
            side: grid.side as usize,
        };
        for number in 1..=frames {
            let mut frame = slide.frame(&first, number.into(), frames.into());
            frame.delay = if number < frames {
                FRAME_TIME
            } else if made + 1 < path.len() {
                rest
            } else {
                PAUSE
            };
            encoder.write_frame(&frame).expect(IN_MEMORY);
        }
    }
    Ok(encoder.into_inner().expect(IN_MEMORY))
}

fn first_frame(start: &Board) -> Frame<'static> {
    let still = pixels(&picture(start, |_| String::new()));
    let width = still.width() as u16;
    let height = still.height() as u16;
    let mut frame = Frame::from_rgba_speed(width, height, &mut still.take(), QUANTISING_SPEED);
    frame.delay = PAUSE;
    frame
}

impl Slide {
    /// The two cells, with the tile `number / frames` of the way.
    fn frame(&self, first: &Frame<'_>, number: usize, frames: usize) -> Frame<'static> {
        let left = self.from.x.min(self.to.x);
        let top = self.from.y.min(self.to.y);
        let width = self.from.x.abs_diff(self.to.x) + self.side;
        let height = self.from.y.abs_diff(self.to.y) + self.side;
        let between = |from: usize, to: usize| (from * (frames - number) + to * number) / frames;
        let x = between(self.from.x, self.to.x) - left;
        let y = between(self.from.y, self.to.y) - top;

        let tray_colour = first.buffer[0];
        let mut buffer = vec![tray_colour; width * height];
        for row in 0..self.side {
            let source = (self.sprite.y + row) * usize::from(first.width) + self.sprite.x;
            let target = (y + row) * width + x;
            buffer[target..][..self.side].copy_from_slice(&first.buffer[source..][..self.side]);
        }
        let mut frame = Frame::from_indexed_pixels(width as u16, height as u16, buffer, None);
        frame.left = left as u16;
        frame.top = top as u16;
        frame
    }
}
