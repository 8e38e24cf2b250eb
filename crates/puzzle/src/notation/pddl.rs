//! PDDL problems of the sliding-tile domains: `(at t5 x1 y2)` or `(at t_5 p_2_1)`.

use super::{Fault, ReadError, Record};
use crate::{Board, Shape};

/// A tile, its row and its column, as the problem numbers them.
type Place = [usize; 3];

pub fn read(text: &str, line: usize) -> Result<Record, ReadError> {
    let code: Vec<&str> = text
        .lines()
        .filter_map(|line| line.split(';').next())
        .collect();
    let code = code.join(" ").to_lowercase();
    let (mut sections, mut section): ([Vec<Place>; 2], _) = (Default::default(), None);
    for form in code.split('(') {
        let mut words = form
            .split(')')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        let tile_is_named = match words.next().unwrap_or_default() {
            "at" => true,
            "blank" | "empty" => false,
            head => {
                if head.starts_with(':') {
                    section = [":init", ":goal"].iter().position(|&name| name == head);
                }
                continue;
            }
        };
        let arguments: Vec<&str> = words.collect();
        let digits = arguments
            .iter()
            .flat_map(|word| word.split(|letter: char| !letter.is_ascii_digit()));
        let numbers = (!tile_is_named)
            .then_some(0)
            .into_iter()
            .chain(digits.filter_map(|digits| digits.parse().ok()));
        let [tile, first, second]: Place = numbers
            .collect::<Vec<_>>()
            .try_into()
            .map_err(|_| Fault::Pddl.at(line))?;
        // Separate coordinates are x then y; a single name has the row first.
        let is_x_first = arguments.len() == 2 + usize::from(tile_is_named);
        if let Some(section) = section {
            sections[section].push(if is_x_first {
                [tile, second, first]
            } else {
                [tile, first, second]
            });
        }
    }
    let span = |axis: usize| {
        let coordinates = sections.iter().flatten().map(|place| place[axis]);
        Some((coordinates.clone().min()?, coordinates.max()?))
    };
    let ((top, bottom), (left, right)) = span(1).zip(span(2)).ok_or(Fault::Pddl.at(line))?;
    let shape = Shape::new(
        (bottom - top).saturating_add(1),
        (right - left).saturating_add(1),
    );
    let shape = shape.map_err(|_| Fault::Pddl.at(line))?;
    let [start, goal] = sections.map(|places| {
        let mut tiles = vec![0; shape.cells()];
        for [tile, row, col] in places {
            tiles[shape.cell(row - top, col - left)] = tile.try_into().unwrap_or(u32::MAX);
        }
        Board::new(shape, &tiles).map_err(|_| Fault::Pddl.at(line))
    });
    Record::new(start?, Some(goal?), line)
}
