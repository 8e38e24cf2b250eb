//! Makes examples by solving random boards with the current weights.

use tilestar_puzzle::{Board, Goal, Puzzle, Random, Shape};

use super::model::Example;
use crate::InstructionSet;
use crate::anytime::learned::beam::{Beam, Limits, Status};
use crate::anytime::learned::evaluator::Evaluator;
use crate::anytime::learned::motifs::for_each_entry;
use crate::anytime::learned::network::{MAX_SIDE, Weights, supports};

/// The moves of a stretch.
const STRETCH: usize = 16;
/// The weight of what follows a stretch. Play sometimes never finishes, so at 1 the predictions
/// would grow without end.
const DISCOUNT: f32 = 0.92;
/// The least examples of a round, which are all of one shape and goal.
const EXAMPLES_A_ROUND: usize = 768;

/// A round's shape is one of these squares, or with the odds of four more of them any rectangle.
const SQUARE_SIDES: [usize; 14] = [5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 9, 10];
const RECTANGLE_ODDS: usize = 4;
const LEAST_CELLS: usize = 12;
/// One goal in this many has its blank anywhere in the lower right quarter, and not in the corner.
const GOALS_A_RANDOM_HOME: usize = 4;
/// Half the starts are uniform, and half are a random walk of one of these lengths from the goal.
const WALKS: [usize; 9] = [8, 16, 32, 64, 128, 256, 512, 1024, 2048];
/// One of these numbers of random moves comes before each stretch, since a wide beam also meets
/// boards that good play would avoid.
const EXPLORING_MOVES: [usize; 6] = [0, 0, 0, 1, 2, 3];
/// A game is given up after two and a half times the Manhattan distance, and this many moves more.
const SPARE_MOVES: usize = 40;

pub struct Player<'a> {
    /// The group of each entry of the motifs.
    groups: &'a [u32],
    random: Random,
    beam: Beam,
}

impl<'a> Player<'a> {
    pub fn new(groups: &'a [u32], random: Random) -> Self {
        Self {
            groups,
            random,
            beam: Beam::new(0.0),
        }
    }

    /// Plays one round, with a beam of this width.
    pub fn play(&mut self, weights: &Weights<'_>, width: usize) -> Vec<Example> {
        let goal = self.random_goal();
        let evaluator = Evaluator::new(weights, &goal);
        let mut examples = Vec::new();
        while examples.len() < EXAMPLES_A_ROUND {
            let puzzle = self.random_puzzle(&goal);
            self.play_game(&evaluator, puzzle, width, &mut examples);
        }
        examples
    }

    /// Solves a puzzle a stretch at a time, and adds an example for each stretch.
    fn play_game(
        &mut self,
        evaluator: &Evaluator<'_>,
        mut puzzle: Puzzle,
        width: usize,
        examples: &mut Vec<Example>,
    ) {
        let max_moves = 5 * puzzle.manhattan() / 2 + SPARE_MOVES;
        for _ in 0..max_moves / STRETCH {
            let exploring = self.pick(&EXPLORING_MOVES);
            let walk = self.random.walk(puzzle.start(), exploring);
            let before = puzzle.after(&walk).expect("a walk is legal");
            if before.manhattan() == 0 {
                return;
            }
            let board = evaluator.frame.board(&before);
            let status = self.search_stretch(evaluator, &board, width);
            puzzle = before
                .after(&self.beam.path())
                .expect("the beam's moves are legal");

            let stretch_excess = self.beam.depth() + puzzle.manhattan() - before.manhattan();
            // An excess is never negative. A model that may learn otherwise leads the beam into
            // boards that only look good.
            let later_excess = (self.beam.prediction() - puzzle.manhattan() as f32).max(0.0);
            let excess = stretch_excess as f32 + DISCOUNT * later_excess;
            examples.push(self.example(evaluator, &board, excess));
            if status != Status::Searching {
                return;
            }
        }
    }

    fn search_stretch(&mut self, evaluator: &Evaluator<'_>, board: &[u8], width: usize) -> Status {
        let limits = Limits {
            width,
            max_length: usize::MAX,
        };
        self.beam.start(evaluator, board);
        let mut status = Status::Searching;
        while status == Status::Searching && self.beam.depth() < STRETCH {
            status = self.beam.step(evaluator, limits, InstructionSet::default());
        }
        status
    }

    fn example(&self, evaluator: &Evaluator<'_>, board: &[u8], excess: f32) -> Example {
        let features = evaluator.features(board);
        let mut motifs = Vec::new();
        for_each_entry(&evaluator.frame, board, |entry| {
            motifs.push(self.groups[entry])
        });
        Example {
            features: features.iter().map(|&row| row as u16).collect(),
            motifs,
            excess,
        }
    }

    fn random_puzzle(&mut self, goal: &Board) -> Puzzle {
        let moves = self.pick(&WALKS);
        let start = if self.random.below(2) == 0 {
            self.random.board(goal)
        } else {
            let walk = self.random.walk(goal, moves);
            goal.after(&walk).expect("a walk is legal")
        };
        Puzzle::new(start, goal.clone()).expect("the shapes are the same")
    }

    fn random_goal(&mut self) -> Board {
        let shape = self.random_shape();
        let mut tiles = Goal::Last.board(shape).tiles().to_vec();
        if self.random.below(GOALS_A_RANDOM_HOME) == 0 {
            let row = shape.rows() - 1 - self.random.below(shape.rows().div_ceil(2));
            let col = shape.cols() - 1 - self.random.below(shape.cols().div_ceil(2));
            tiles.swap(shape.cell(row, col), shape.cells() - 1);
        }
        Board::from_tiles(shape, &tiles).expect("the tiles are the same")
    }

    fn random_shape(&mut self) -> Shape {
        loop {
            let choice = self.random.below(SQUARE_SIDES.len() + RECTANGLE_ODDS);
            let shape = match SQUARE_SIDES.get(choice) {
                Some(&side) => Shape::new(side, side),
                None => Shape::new(self.random_side(), self.random_side()),
            };
            let shape = shape.expect("the sides are in range");
            if supports(shape) && shape.cells() >= LEAST_CELLS {
                return shape;
            }
        }
    }

    fn random_side(&mut self) -> usize {
        2 + self.random.below(MAX_SIDE - 1)
    }

    fn pick(&mut self, choices: &[usize]) -> usize {
        choices[self.random.below(choices.len())]
    }
}
