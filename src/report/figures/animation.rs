//! A solution as an SVG file that moves. Times are in hundredths of a second, as in a GIF.

use super::board::{Grid, TILE, numbered_cells};
use super::geometry::{Point, Rect, Size};
use super::svg::BOLD;
use crate::report::text::joined;
use crate::{Board, Move, Shape, Tile};

/// The most moves that are animated.
pub const MAX_ANIMATED_MOVES: usize = 20_000;
/// The most cells that an animated board has.
pub const MAX_ANIMATED_CELLS: usize = 1024;

/// The pause at the start and at the goal.
pub(super) const PAUSE: u16 = 120;
/// The share of a move's time in which its tile slides. It rests for the remainder.
const SLIDING_SHARE: f64 = 0.7;

/// The time that each move takes. Long solutions run faster.
pub(super) fn move_time(moves: usize) -> u16 {
    const ALL_MOVES: usize = 2400;
    const FASTEST: usize = 4;
    const SLOWEST: usize = 40;
    (ALL_MOVES / moves.max(1)).clamp(FASTEST, SLOWEST) as u16
}

/// The cells of an animated board. Each begins and ends at a whole pixel.
pub(super) fn grid(shape: Shape) -> Grid {
    const LONGER_SIDE: usize = 480;
    const SMALLEST_CELL: usize = 28;
    const LARGEST_CELL: usize = 80;
    let side = LONGER_SIDE / shape.rows().max(shape.cols());
    Grid {
        shape,
        side: side.clamp(SMALLEST_CELL, LARGEST_CELL) as f64,
        padding: 8.0,
    }
}

/// The board, with each tile in a group of its own. `motion` gives the markup that moves a group.
pub(super) fn picture(board: &Board, motion: impl Fn(Tile) -> String) -> String {
    const GAP: f64 = 2.0;
    let grid = grid(board.shape());
    let face = Rect::new(Point::ORIGIN, Size::square(grid.side)).grown(-GAP);
    let rounded = format!(r#"rx="{:.1}" fill="{TILE}""#, grid.side / 9.0);
    // Numbers of three digits need a smaller font.
    let font_share = if board.tiles().len() > 100 { 0.3 } else { 0.42 };

    let mut svg = grid.tray();
    for (cell, tile) in numbered_cells(board) {
        let place = translation(grid, cell);
        svg.add(format_args!(
            r#"<g transform="translate({place})">{}"#,
            motion(tile)
        ));
        svg.rect(face, &rounded);
        svg.centred_text(
            face.centre(),
            grid.side * font_share,
            &tile.to_string(),
            BOLD,
        );
        svg.add(format_args!("</g>"));
    }
    svg.finish(grid.size(), &board.to_string())
}

/// The arguments of the `translate` that puts a tile in a cell.
fn translation(grid: Grid, cell: usize) -> String {
    let Point { x, y } = grid.cell(Point::ORIGIN, cell).corner;
    format!("{x} {y}")
}

/// A time at which a tile is in a cell. Between two of these it moves evenly.
#[derive(Clone, Copy)]
struct Keyframe {
    time: f64,
    cell: usize,
}

/// An SVG file in which the tiles slide, over and over.
///
/// # Panics
/// If the path leaves the board.
pub fn animated_svg(start: &Board, path: &[Move]) -> String {
    let grid = grid(start.shape());
    let duration = 2.0 * f64::from(PAUSE) + f64::from(move_time(path.len())) * path.len() as f64;
    let seconds = duration / 100.0;
    let keyframes = keyframes_by_tile(start, path, duration);
    picture(start, |tile| {
        let keyframes = &keyframes[usize::from(tile)];
        let times = keyframes
            .iter()
            .map(|frame| format!("{:.6}", frame.time / duration));
        let places = keyframes.iter().map(|frame| translation(grid, frame.cell));
        format!(
            "<animateTransform attributeName=\"transform\" type=\"translate\" dur=\"{seconds}s\" \
             repeatCount=\"indefinite\" keyTimes=\"{}\" values=\"{}\"/>",
            joined(times, ";"),
            joined(places, ";"),
        )
    })
}

fn keyframes_by_tile(start: &Board, path: &[Move], duration: f64) -> Vec<Vec<Keyframe>> {
    let mut keyframes = vec![Vec::new(); start.tiles().len()];
    let mut add =
        |tile: Tile, time, cell| keyframes[usize::from(tile)].push(Keyframe { time, cell });
    for (cell, tile) in numbered_cells(start) {
        add(tile, 0.0, cell);
    }
    let move_time = f64::from(move_time(path.len()));
    let mut board = start.clone();
    for (made, &step) in path.iter().enumerate() {
        let time = f64::from(PAUSE) + move_time * made as f64;
        let to = board.blank();
        let tile = board.slide(step).expect("the path is legal");
        let from = board.blank();
        add(tile, time, from);
        add(tile, time + SLIDING_SHARE * move_time, to);
    }
    for (cell, tile) in numbered_cells(&board) {
        add(tile, duration, cell);
    }
    keyframes
}
