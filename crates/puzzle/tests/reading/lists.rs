//! One tile on each line, and lists of each tile's position.

use tilestar_puzzle::Board;
use tilestar_puzzle::notation::Remark;

use crate::{A, FIRST, all_read_as, random_pairs, read, remarks};

fn column(board: &Board) -> String {
    board.to_string().replace([' ', '/'], "\n")
}

/// The cell of each tile, found by search.
fn positions(board: &Board, separator: &str) -> String {
    let cell = |tile: usize| board.tiles().iter().position(|&own| own as usize == tile);
    let tiles = 0..board.tiles().len();
    let cells: Vec<String> = tiles.map(|tile| cell(tile).unwrap().to_string()).collect();
    cells.join(separator)
}

#[test]
fn a_column_is_read_with_or_without_its_size() {
    for (first, second) in random_pairs(&[(3, 3), (4, 4), (5, 5), (11, 11)], 150) {
        let side = first.shape().rows();
        let (one, other) = (column(&first), column(&second));
        for text in [
            one.clone(),
            format!("{side}\n{one}"),
            format!("{side} {side}\n{one}"),
        ] {
            assert_eq!(read(&text), [first.to_string()], "{text}");
        }
        for text in [
            format!("{one}\n{other}"),
            format!("{one}\n\n{other}"),
            format!("{side}\n{one}\n{side}\n{other}"),
        ] {
            assert_eq!(
                read(&text),
                [first.to_string(), second.to_string()],
                "{text}"
            );
        }
    }
    all_read_as(&["1 2 0/3 4 5/6 7 8"], &["3\n1\n2\n0\n3\n4\n5\n6\n7\n8"]);
    all_read_as(&["1 2 3/4 0 5"], &["2 3\n1\n2\n3\n4\n_\n5"]);
    all_read_as(&[A], &["9\n2\n8\n3\n1\n0\n4\n7\n6\n5", "8\n283104765"]);
}

#[test]
fn a_faulty_column_is_one_error() {
    for (text, error) in [
        (
            "1 2 3 4 4 6 7 8 0",
            "line 5: tile 4 is repeated, and 5 is missing",
        ),
        (
            "3 1 2 3 4 4 6 7 8 0",
            "line 6: tile 4 is repeated, and 5 is missing",
        ),
        (
            "1 2 3 4 6 7 8 0",
            "line 1: 8 numbers are not a 3x3 board, which lacks 5",
        ),
    ] {
        assert_eq!(read(&text.replace(' ', "\n")), [error]);
    }
}

#[test]
fn a_long_faulty_column_is_one_error() {
    let numbers: String = (100..60_000).map(|tile| format!("{tile}\n")).collect();
    assert_eq!(
        read(&format!("256 256\n{numbers}")),
        ["line 2: a 256x256 board has 65536 cells, not 59900"]
    );
}

#[test]
fn positions_are_never_read_as_tiles() {
    let titles = [
        "starting positions for each tile:",
        "Position of each tile",
        "\x1b[1;32mposition of each tile:\x1b[0m",
        "cell_of_each_tile =",
        "每个数字的位置：",
        "各数码所在位置",
    ];
    for (start, goal) in random_pairs(&[(3, 3), (4, 4), (2, 3), (4, 3)], 10) {
        let size = format!("{} {}", start.shape().rows(), start.shape().cols());
        for title in titles {
            for separator in ["\n", " "] {
                let [own, homes] = [&start, &goal].map(|board| positions(board, separator));
                let text = format!("{size}\n{title}\n{own}\ngoal positions:\n{homes}\n");
                assert_eq!(read(&text), [format!("{start} > {goal}")], "{text}");
                assert_eq!(remarks(&text), [Remark::Positions]);
            }
        }
    }
}

#[test]
fn doubtful_positions_are_refused_unless_both_readings_agree() {
    all_read_as(
        &["line 2: these numbers may be each tile's cell or each cell's tile"],
        &[
            "Tile positions:\n2 8 3 1 0 4 7 6 5",
            "positions\n283104765",
            "list [position of each tile]\n283104765",
            "position of the tiles:\n283104765",
            "line n has the cell of tile n\n283104765",
            "\npos = [2, 8, 3, 1, 0, 4, 7, 6, 5]",
            "\npositions = [2, 8, 3, 1, 0, 4, 7, 6, 5]",
            "数字的位置：\n283104765",
            "# the position of each tile\n2 8 3/1 0 4/7 6 5",
            "position of each tile:\n2 8 3 1 9 4 7 6 5",
        ],
    );
    all_read_as(&[FIRST], &["goal positions:\n012345678"]);
    all_read_as(
        &[A],
        &[
            "Start position:\n283104765",
            "初始位置：\n283104765",
            "The tile at each position:\n283104765",
        ],
    );
}
