//! Heuristics that look at how tiles stand to one another.

use tilestar_puzzle::{Board, Shape, Tile};

use super::home_positions;

/// Each cycle of misplaced tiles takes a jump for every tile, and one more to let the blank in.
pub fn gaschnig(goal: &Board) -> impl FnMut(&[Tile]) -> u32 + use<> {
    let (homes, mut seen) = (goal.cells_by_tile(), vec![false; goal.tiles().len()]);
    move |tiles| {
        seen.fill(false);
        let cycle = |mut cell: usize| {
            let (mut length, mut has_blank) = (0, false);
            while !std::mem::replace(&mut seen[cell], true) {
                (length, has_blank) = (length + 1, has_blank || tiles[cell] == 0);
                cell = homes[usize::from(tiles[cell])].into();
            }
            match length {
                ..2 => 0,
                _ if has_blank => length - 1,
                _ => length + 1,
            }
        };
        (0..tiles.len()).map(cycle).sum()
    }
}

/// Manhattan, plus twice what `count` makes of the homes of the tiles that are in their own row, or column.
pub fn conflicts(
    goal: &Board,
    count: fn(&mut [usize]) -> usize,
) -> impl FnMut(&[Tile]) -> u32 + use<> {
    let (shape, homes) = (goal.shape(), home_positions(goal));
    let mut places = Vec::new();
    move |tiles| {
        let mut total = 0;
        for (lines, is_across) in [(shape, true), (shape.transposed(), false)] {
            let turned =
                |(row, col): (usize, usize)| if is_across { (row, col) } else { (col, row) };
            for line in 0..lines.rows() {
                places.clear();
                for (row, col) in (0..lines.cols()).map(|place| turned((line, place))) {
                    let tile = usize::from(tiles[shape.cell(row, col)]);
                    let (own_line, place) = turned(homes[tile]);
                    total += if tile == 0 {
                        0
                    } else {
                        line.abs_diff(own_line)
                    };
                    places.extend((tile != 0 && own_line == line).then_some(place));
                }
                total += 2 * count(&mut places);
            }
        }
        total as u32
    }
}

/// All but a longest increasing run. The run's least possible ends are kept at the front of the list.
pub fn tiles_that_must_leave(places: &mut [usize]) -> usize {
    let mut longest = 0;
    for next in 0..places.len() {
        let length = places[..longest].partition_point(|&end| end < places[next]);
        places[length] = places[next];
        longest = longest.max(length + 1);
    }
    places.len() - longest
}

/// This counts a tile again for each other that it is in conflict with, though one detour passes them all.
pub fn reversed_pairs(places: &mut [usize]) -> usize {
    (0..places.len())
        .map(|later| {
            places[..later]
                .iter()
                .filter(|&&earlier| earlier > places[later])
                .count()
        })
        .sum()
}

/// Manhattan plus 3S. S has 2 for each tile on the rim whose clockwise neighbour is not the goal's, and 1 for a tile
/// in the centre. It is defined only for a 3x3 goal with the blank in the centre.
pub fn nilsson(goal: &Board) -> Option<impl FnMut(&[Tile]) -> u32 + use<>> {
    const CENTRE: usize = 4;
    const CLOCKWISE: [usize; 9] = [1, 2, 5, 0, CENTRE, 8, 3, 6, 7];
    let (goal, homes) = (goal.clone(), goal.cells_by_tile());
    (goal.shape() == Shape::EIGHT && goal.blank() == CENTRE).then_some(move |tiles: &[Tile]| {
        let score = |cell: usize| {
            let home = homes[usize::from(tiles[cell])].into();
            let sequence = if cell == CENTRE {
                1
            } else {
                2 * usize::from(tiles[CLOCKWISE[cell]] != goal.tiles()[CLOCKWISE[home]])
            };
            (Shape::EIGHT.distance(cell, home) + 3 * sequence) as u32
        };
        (0..9).filter(|&cell| tiles[cell] != 0).map(score).sum()
    })
}
