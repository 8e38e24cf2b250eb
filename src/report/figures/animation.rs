//! A solution as a moving picture.

use super::raster::{NoPicture, pixels};
use super::svg::{INK, Svg};
use crate::{Board, Move, Tile};

/// The most moves that are animated.
pub const MAX_ANIMATED_MOVES: usize = 20_000;
/// The most cells that an animated board has.
pub const MAX_ANIMATED_CELLS: usize = 1024;

const MARGIN: usize = 8;
const TRAY: [u8; 3] = [0x1e, 0x29, 0x3b];
/// The pause at each end, in hundredths of a second.
const PAUSE: u16 = 120;

/// The pixels of a cell's side.
fn cell_size(board: &Board) -> usize {
    (480 / board.shape().rows().max(board.shape().cols())).clamp(28, 80)
}

/// The hundredths of a second that a move takes. Long solutions run faster.
fn pace(moves: usize) -> u16 {
    (2400 / moves.max(1)).clamp(4, 40) as u16
}

fn corner(board: &Board, cell: usize) -> (usize, usize) {
    let (row, col) = board.shape().position(cell);
    (
        MARGIN + col * cell_size(board),
        MARGIN + row * cell_size(board),
    )
}

/// The board, with the markup that `extra` gives inside each tile's group.
fn picture(board: &Board, extra: impl Fn(Tile) -> String) -> String {
    let (side, mut svg) = (cell_size(board) as f64, Svg::default());
    let size = (
        board.shape().cols() as f64 * side + 2.0 * MARGIN as f64,
        board.shape().rows() as f64 * side + 2.0 * MARGIN as f64,
    );
    svg.rect(
        (0.0, 0.0),
        size,
        &format!(r#"fill="rgb({},{},{})""#, TRAY[0], TRAY[1], TRAY[2]),
    );
    for (cell, &tile) in board
        .tiles()
        .iter()
        .enumerate()
        .filter(|&(_, &tile)| tile != 0)
    {
        let (x, y) = corner(board, cell);
        svg.add(format_args!(
            r#"<g transform="translate({x} {y})">{}"#,
            extra(tile)
        ));
        svg.rect(
            (2.0, 2.0),
            (side - 4.0, side - 4.0),
            &format!(r##"rx="{:.1}" fill="#eff6ff""##, side / 9.0),
        );
        let size = side * if board.tiles().len() > 100 { 0.3 } else { 0.42 };
        svg.centred(
            (side / 2.0, side / 2.0),
            size,
            &tile.to_string(),
            r#"font-weight="bold""#,
        );
        svg.add(format_args!("</g>"));
    }
    svg.finish(size, &board.to_string())
}

/// An SVG file in which the tiles slide, over and over.
pub fn animated_svg(start: &Board, path: &[Move]) -> String {
    let (pace, pause) = (f64::from(pace(path.len())), f64::from(PAUSE));
    let whole = 2.0 * pause + pace * path.len() as f64;
    // For each tile, the times at which it is in each cell.
    let mut stops: Vec<Vec<(f64, usize)>> = start
        .cells_by_tile()
        .iter()
        .map(|&cell| vec![(0.0, cell.into())])
        .collect();
    let mut board = start.clone();
    for (&step, made) in path.iter().zip(0..) {
        let (to, time) = (board.blank(), pause + pace * f64::from(made));
        let tile = board.slide(step).expect("the path is legal");
        stops[usize::from(tile)].extend([(time, board.blank()), (time + 0.7 * pace, to)]);
    }
    picture(start, |tile| {
        let stops = &stops[usize::from(tile)];
        let all = stops
            .iter()
            .copied()
            .chain([(whole, stops[stops.len() - 1].1)]);
        let place = |cell| format!("{} {}", corner(start, cell).0, corner(start, cell).1);
        let (times, places): (Vec<_>, Vec<_>) = all
            .map(|(time, cell)| (format!("{:.6}", time / whole), place(cell)))
            .unzip();
        format!(
            r#"<animateTransform attributeName="transform" type="translate" dur="{}s" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
            whole / 100.0,
            times.join(";"),
            places.join(";"),
        )
    })
}

/// The same as a GIF file. The tiles are drawn once, and each frame holds only the two cells that change.
/// `go_on` is asked before each move.
pub fn animated_gif(
    start: &Board,
    path: &[Move],
    go_on: &dyn Fn() -> bool,
) -> Result<Vec<u8>, NoPicture> {
    let sheet = pixels(&picture(start, |_| String::new()));
    let (width, height, side) = (
        sheet.width() as u16,
        sheet.height() as u16,
        cell_size(start),
    );
    let mut first = gif::Frame::from_rgba_speed(width, height, &mut sheet.take(), 10);
    let palette = first.palette.take().expect("quantising gives a palette");
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette)
        .expect("writing to memory cannot fail");
    first.delay = PAUSE;
    encoder
        .set_repeat(gif::Repeat::Infinite)
        .and_then(|()| encoder.write_frame(&first))
        .expect("as above");

    let (pace, sprites, mut board) = (pace(path.len()), start.cells_by_tile(), start.clone());
    let frames = usize::from(pace / 8).max(1);
    for (made, &step) in path.iter().enumerate() {
        if !go_on() {
            return Err(NoPicture::Interrupted);
        }
        let to = corner(start, board.blank());
        let tile = board.slide(step).expect("the path is legal");
        let (from, sprite) = (
            corner(start, board.blank()),
            corner(start, sprites[usize::from(tile)].into()),
        );
        let (left, top, size) = (
            from.0.min(to.0),
            from.1.min(to.1),
            (from.0.abs_diff(to.0) + side, from.1.abs_diff(to.1) + side),
        );
        for frame in 1..=frames {
            let between = |from: usize, to: usize| (from * (frames - frame) + to * frame) / frames;
            let (x, y) = (between(from.0, to.0) - left, between(from.1, to.1) - top);
            let mut buffer = vec![first.buffer[0]; size.0 * size.1];
            for row in 0..side {
                buffer[(y + row) * size.0 + x..][..side].copy_from_slice(
                    &first.buffer[(sprite.1 + row) * usize::from(width) + sprite.0..][..side],
                );
            }
            let rest = if made + 1 == path.len() {
                PAUSE
            } else {
                pace - 4 * (frames as u16 - 1)
            };
            let mut image =
                gif::Frame::from_indexed_pixels(size.0 as u16, size.1 as u16, buffer, None);
            (image.left, image.top, image.delay) = (
                left as u16,
                top as u16,
                if frame == frames { rest } else { 4 },
            );
            encoder.write_frame(&image).expect("as above");
        }
    }
    Ok(encoder.into_inner().expect("as above"))
}

/// A small picture of a board, perhaps with one tile marked.
pub fn board_svg(board: &Board, marked: Option<Tile>) -> String {
    const SIDE: f64 = 30.0;
    let (mut svg, shape) = (Svg::default(), board.shape());
    let size = (
        shape.cols() as f64 * SIDE + 6.0,
        shape.rows() as f64 * SIDE + 6.0,
    );
    svg.rect(
        (0.0, 0.0),
        size,
        &format!(r#"fill="rgb({},{},{})""#, TRAY[0], TRAY[1], TRAY[2]),
    );
    svg.tiles((3.0, 3.0), SIDE, board, "#eff6ff", INK);
    if let Some((row, col)) =
        marked.map(|tile| shape.position(board.cells_by_tile()[usize::from(tile)].into()))
    {
        let corner = (4.5 + col as f64 * SIDE, 4.5 + row as f64 * SIDE);
        svg.rect(
            corner,
            (SIDE - 3.0, SIDE - 3.0),
            r##"fill="none" stroke="#f59e0b" stroke-width="3""##,
        );
    }
    svg.finish(size, &board.to_string())
}
