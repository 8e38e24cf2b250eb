//! The route on which the blank tours a large board, so that it works on every part in turn.

use super::grid::Grid;

/// A board with a side shorter than this is toured only lengthwise.
const THIN_SIDE: usize = 12;
/// From this width on, a beam counts as wide.
const WIDE_BEAM: usize = 48;

/// How the blank follows its route. The values were tuned on uniform boards.
pub struct TourStyle {
    /// The width of the bands that it follows.
    band: usize,
    /// How far it may stray from their middle.
    pub slack: i32,
    /// The moves that it spends on each step along a band.
    moves_a_step: f64,
    /// The most moves that it adds to those, where the tiles' ways home are mixed.
    moves_where_mixed: f64,
    /// See `Objective::adapt`.
    pub drift_penalty: f64,
}

impl TourStyle {
    /// A wide beam finds useful loops anywhere.
    const FOR_WIDE_BEAM: Self = Self {
        band: 6,
        slack: 6,
        moves_a_step: 7.0,
        moves_where_mixed: 0.0,
        drift_penalty: 1.0,
    };
    /// A narrow beam does best on narrow bands, where the tiles form lanes to and fro.
    const FOR_NARROW_BEAM: Self = Self {
        band: 2,
        slack: 3,
        moves_a_step: 1.4,
        moves_where_mixed: 4.0,
        drift_penalty: 1.5,
    };
    /// On a thin board, every step forth must be taken back.
    const FOR_THIN_BOARD: Self = Self {
        drift_penalty: 1.9,
        ..Self::FOR_WIDE_BEAM
    };

    pub fn new(grid: &Grid, beam_width: usize) -> Self {
        if is_thin(grid) {
            Self::FOR_THIN_BOARD
        } else if beam_width < WIDE_BEAM {
            Self::FOR_NARROW_BEAM
        } else {
            Self::FOR_WIDE_BEAM
        }
    }

    /// The moves to spend at a waypoint, given how mixed the tiles' ways are there, from 0 to 1.
    pub fn moves_at_waypoint(&self, mix: f64) -> f64 {
        self.moves_a_step + self.moves_where_mixed * mix * mix
    }

    /// The cells of a route to and fro over the board, from the corner nearest the blank. One pass
    /// goes by columns, and the next by rows.
    pub fn waypoints(&self, grid: &Grid, pass: usize) -> Vec<usize> {
        let shape = grid.unsolved_shape();
        let sides = [shape.rows(), shape.cols()];
        // These are the axes along the bands and across them.
        let along = if is_thin(grid) {
            usize::from(shape.cols() > shape.rows())
        } else {
            pass % 2
        };
        let across = 1 - along;
        let blank = grid.position(grid.blank);
        let from_nearest_edge = |axis: usize, distance: usize| {
            if 2 * blank[axis] > sides[axis] {
                sides[axis] - distance
            } else {
                1 + distance
            }
        };
        let bands = sides[across].div_ceil(self.band);
        let mut waypoints = Vec::with_capacity(bands * sides[along]);
        for band in 0..bands {
            let middle = (2 * band + 1) * sides[across] / (2 * bands);
            let is_forth = band % 2 == 0;
            for step in 0..sides[along] {
                let distance = if is_forth {
                    step
                } else {
                    sides[along] - 1 - step
                };
                let mut position = [0; 2];
                position[along] = from_nearest_edge(along, distance);
                position[across] = from_nearest_edge(across, middle);
                waypoints.push(grid.cell(position));
            }
        }
        waypoints
    }
}

pub fn is_thin(grid: &Grid) -> bool {
    let shape = grid.unsolved_shape();
    shape.rows().min(shape.cols()) < THIN_SIDE
}
