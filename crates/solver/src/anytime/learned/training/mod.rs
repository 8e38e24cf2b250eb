//! Trains the network and the motifs on their own play.
//!
//! Players solve random boards a few moves at a time. Each stretch is chosen by a narrow beam, and the network learns to
//! predict, for the board before it, its length plus the prediction for the board after it.

mod student;

use std::collections::VecDeque;

use student::{Learn, Lesson, Student};
use tilestar_puzzle::{Board, Goal, Puzzle, Random, Shape};

use super::beam::{Beam, Step};
use super::judge::Judge;
use super::motifs::Motifs;
use super::network::Weights;
use crate::InstructionSet;

const LOOKAHEAD: usize = 16;
/// The beam's width in the first round and the last: many quick lessons early, and better ones when the weights settle.
const BEAM_WIDTHS: (usize, usize) = (10, 26);
/// The weight of what follows a stretch. Players sometimes never finish, so at 1 the predictions grow without end.
const DISCOUNT: f32 = 0.92;
/// The lessons of a round, all from one shape and goal.
const LESSONS: usize = 768;
const REMEMBERED: usize = 40_000;
const BATCH: usize = 512;
const BATCHES: usize = 4;
const RATE: f32 = 1e-3;

/// Returns the contents of `weights.bin` after some rounds. `report` hears of each round and its mean error.
pub fn train(seed: u64, rounds: usize, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let (mut playing, mut learning) = (Random::new(seed), Random::new(!seed));
    let families = student::families();
    let (mut student, mut memory, mut beam) = (
        Student::new(&families, &mut learning),
        VecDeque::new(),
        Beam::default(),
    );
    let mut stored = student.stored(&families);
    for round in 0..rounds {
        let rate = RATE * (round as f32 / 100.0).min(1.0) * (1.01 - round as f32 / rounds as f32);
        let width = BEAM_WIDTHS.0 + (BEAM_WIDTHS.1 - BEAM_WIDTHS.0 + 1) * round / rounds;
        let (lessons, error);
        (lessons, error, stored) = std::thread::scope(|scope| {
            let player = scope.spawn(|| {
                play(
                    &Weights::read(&stored),
                    &families,
                    &mut beam,
                    width,
                    &mut playing,
                )
            });
            let mut error = 0.0;
            for _ in (0..BATCHES).filter(|_| !memory.is_empty()) {
                let batch = (0..BATCH)
                    .map(|_| &memory[learning.below(memory.len())])
                    .collect();
                error = InstructionSet::default().run(Learn {
                    student: &mut student,
                    batch,
                    rate,
                });
            }
            let stored = student.stored(&families);
            (player.join().expect("the player finishes"), error, stored)
        });
        memory.extend(lessons);
        memory.drain(..memory.len().saturating_sub(REMEMBERED));
        report(round, error);
    }
    stored
}

/// Mostly the common squares, and mostly with the blank in the corner.
fn random_goal(random: &mut Random) -> Board {
    let side = [5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 9, 10, 0, 0, 0, 0][random.below(18)];
    let (rows, cols) = if side > 0 {
        (side, side)
    } else {
        (2 + random.below(15), 2 + random.below(15))
    };
    let shape = Shape::new(rows, cols).expect("the sides are in range");
    if !super::knows(shape) || shape.cells() < 12 {
        return random_goal(random);
    }
    let mut tiles = Goal::Last.board(shape).tiles().to_vec();
    if random.below(4) == 0 {
        let home = shape.cell(
            rows - 1 - random.below(rows.div_ceil(2)),
            cols - 1 - random.below(cols.div_ceil(2)),
        );
        tiles.swap(home, shape.cells() - 1);
    }
    Board::from_tiles(shape, &tiles).expect("the tiles are the same")
}

fn play(
    weights: &Weights<'_>,
    families: &[u32],
    beam: &mut Beam,
    width: usize,
    random: &mut Random,
) -> Vec<Lesson> {
    let goal = &random_goal(random);
    let judge = &Judge::new(weights, goal.shape(), goal.blank());
    let mut lessons = Vec::new();
    while lessons.len() < LESSONS {
        let moves = 8 << random.below(9);
        let start = if random.below(2) == 0 {
            random.board(goal)
        } else {
            goal.after(&random.walk(goal, moves))
                .expect("a walk is legal")
        };
        let mut puzzle = Puzzle::new(start, goal.clone()).expect("the shapes are the same");
        for _ in 0..(5 * puzzle.manhattan() / 2 + 40) / LOOKAHEAD {
            // A wide beam also meets boards that a good player would avoid.
            let slips = random.below(6).saturating_sub(2);
            let slipped = puzzle
                .after(&random.walk(puzzle.start(), slips))
                .expect("a walk is legal");
            let board = judge.frame.board(&slipped);
            if slipped.manhattan() == 0 {
                break;
            }
            beam.start(judge, &board);
            let mut step = Step::Deeper;
            while step == Step::Deeper && beam.depth() < LOOKAHEAD {
                step = beam.step(judge, width, usize::MAX, InstructionSet::default());
            }
            puzzle = slipped
                .after(&beam.path())
                .expect("the beam's moves are legal");
            // An excess is never negative. A network that may learn otherwise digs itself holes to fall into.
            let later = (beam.prediction() - puzzle.manhattan() as f32).max(0.0);
            let excess =
                (beam.depth() + puzzle.manhattan() - slipped.manhattan()) as f32 + DISCOUNT * later;
            let mut motifs = Vec::new();
            Motifs::entries(&judge.frame, &board, |entry| motifs.push(families[entry]));
            lessons.push(Lesson {
                rows: judge.rows(&board).map(|row| row as u16).collect(),
                motifs,
                excess,
            });
            if step != Step::Deeper {
                break;
            }
        }
    }
    lessons
}
