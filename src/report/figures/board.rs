//! Small pictures of boards.

use super::geometry::{Point, Rect, Size};
use super::svg::{INK, PLAIN, Svg, fill};
use crate::{Board, Shape, Tile};

/// The colour behind the tiles of a board that stands alone.
pub const TRAY: &str = "rgb(30,41,59)";
pub const TILE: &str = "#eff6ff";

/// Where the cells of a board lie in a figure.
#[derive(Clone, Copy)]
pub struct Grid {
    pub shape: Shape,
    /// The side of a cell.
    pub side: f64,
    /// The space around the cells.
    pub padding: f64,
}

impl Grid {
    /// The size of the whole board, with its padding.
    pub fn size(self) -> Size {
        let length = |cells: usize| cells as f64 * self.side + 2.0 * self.padding;
        Size::new(length(self.shape.cols()), length(self.shape.rows()))
    }

    /// A cell of the board whose top left corner is at this point.
    pub fn cell(self, corner: Point, cell: usize) -> Rect {
        let (row, col) = self.shape.position(cell);
        let first = corner.moved(self.padding, self.padding);
        let corner = first.moved(col as f64 * self.side, row as f64 * self.side);
        Rect::new(corner, Size::square(self.side))
    }

    /// A figure with only the board's tray.
    pub fn tray(self) -> Svg {
        let mut svg = Svg::default();
        svg.rect(Rect::new(Point::ORIGIN, self.size()), &fill(TRAY));
        svg
    }
}

/// The colours of a board's tiles and of their numbers.
#[derive(Clone, Copy)]
pub struct TileColours {
    pub tile: &'static str,
    pub number: &'static str,
}

/// Each tile with its cell. The blank is left out.
pub fn numbered_cells(board: &Board) -> impl Iterator<Item = (usize, Tile)> {
    let cells = board.tiles().iter().copied().enumerate();
    cells.filter(|&(_, tile)| tile != 0)
}

/// Draws the tiles of a board whose top left corner is at this point.
pub fn draw_tiles(svg: &mut Svg, board: &Board, grid: Grid, corner: Point, colours: TileColours) {
    const GAP: f64 = 0.6;
    // Numbers with more digits need a smaller font.
    let font_share = match board.tiles().len() {
        ..=10 => 0.7,
        11..=100 => 0.56,
        _ => 0.4,
    };
    svg.add(format_args!("<g {}>", fill(colours.tile)));
    for (cell, _) in numbered_cells(board) {
        svg.rect(grid.cell(corner, cell).grown(-GAP), r#"rx="1.5""#);
    }
    svg.add(format_args!(
        r#"</g><g {} text-anchor="middle">"#,
        fill(colours.number)
    ));
    for (cell, tile) in numbered_cells(board) {
        let centre = grid.cell(corner, cell).centre();
        svg.text(centre, grid.side * font_share, &tile.to_string(), PLAIN);
    }
    svg.add(format_args!("</g>"));
}

/// A small picture of a board, perhaps with one tile marked.
pub fn board_svg(board: &Board, marked: Option<Tile>) -> String {
    const MARK_WIDTH: f64 = 3.0;
    let grid = Grid {
        shape: board.shape(),
        side: 30.0,
        padding: 3.0,
    };
    let colours = TileColours {
        tile: TILE,
        number: INK,
    };
    let mut svg = grid.tray();
    draw_tiles(&mut svg, board, grid, Point::ORIGIN, colours);
    if let Some(tile) = marked {
        let cell = board.cells_by_tile()[usize::from(tile)];
        let outline = grid
            .cell(Point::ORIGIN, cell.into())
            .grown(-MARK_WIDTH / 2.0);
        let pen = format!(r##"fill="none" stroke="#f59e0b" stroke-width="{MARK_WIDTH}""##);
        svg.rect(outline, &pen);
    }
    svg.finish(grid.size(), &board.to_string())
}
