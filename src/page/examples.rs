//! The boards and the scripts that the page offers.

use crate::Builtin;

/// A classic board.
pub struct ExampleBoard {
    /// Its variant of the catalogue's message `example`.
    pub key: &'static str,
    pub board: &'static str,
    pub goal: &'static str,
    /// A heuristic that suits it.
    pub heuristic: Builtin,
}

/// A script to try in the audit.
pub struct ExampleScript {
    /// Its variant of the catalogue's message `example-script`.
    pub key: &'static str,
    pub source: &'static str,
}

pub const BOARDS: &[ExampleBoard] = &[
    ExampleBoard {
        key: "nilsson",
        board: "2 8 3/1 6 4/7 0 5",
        goal: "spiral",
        heuristic: Builtin::Misplaced,
    },
    ExampleBoard {
        key: "lab",
        board: "5 4 1/6 7 0/2 8 3",
        goal: "last",
        heuristic: Builtin::Manhattan,
    },
    ExampleBoard {
        key: "aima",
        board: "7 2 4/5 0 6/8 3 1",
        goal: "first",
        heuristic: Builtin::Manhattan,
    },
    ExampleBoard {
        key: "hardest",
        board: "8 6 7/2 5 4/3 0 1",
        goal: "last",
        heuristic: Builtin::LinearConflict,
    },
    ExampleBoard {
        key: "korf",
        board: "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3",
        goal: "first",
        heuristic: Builtin::Pdb,
    },
    ExampleBoard {
        key: "loyd",
        board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
        goal: "last",
        heuristic: Builtin::Manhattan,
    },
];

pub const SCRIPTS: &[ExampleScript] = &[
    ExampleScript {
        key: "doubled",
        source: "2 * manhattan",
    },
    ExampleScript {
        key: "greatest",
        source: "max(manhattan, gaschnig)",
    },
    ExampleScript {
        key: "sum",
        source: "manhattan + misplaced",
    },
    ExampleScript {
        key: "constant",
        source: "9",
    },
    ExampleScript {
        key: "blank",
        source: include_str!("../../examples/heuristics/with_blank.rhai"),
    },
];
