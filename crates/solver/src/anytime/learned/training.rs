//! Trains the network on its own play.
//!
//! Players solve random boards a few moves at a time. Each stretch is chosen by a narrow beam, and the network learns to
//! predict, for the board before it, its length plus the prediction for the board after it.

use std::collections::VecDeque;

use tilestar_puzzle::{Board, Goal, Puzzle, Random, Shape};

use super::beam::{Beam, Step};
use super::judge::Judge;
use super::network::{HEAD, HIDDEN, Head, Network, OUTPUT_UNIT, ROWS, Row, STORED_UNIT, WIDTH};
use crate::InstructionSet;
use crate::lanes::{Kernel, Lanes};

const LOOKAHEAD: usize = 16;
const BEAM_WIDTH: usize = 14;
/// The weight of what follows a stretch. Players sometimes never finish, so at 1 the predictions grow without end.
const DISCOUNT: f32 = 0.9;
/// The lessons of a round, all from one shape and goal.
const LESSONS: usize = 768;
const REMEMBERED: usize = 40_000;
const BATCH: usize = 512;
const BATCHES: usize = 5;

/// A board's features and its excess.
type Lesson = (Vec<u16>, f32);

/// Returns the contents of `weights.bin` after some rounds. `report` hears of each round and its mean error.
pub fn train(seed: u64, rounds: usize, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let (mut playing, mut learning) = (Random::new(seed), Random::new(!seed));
    let spread = |row: usize| if row < HEAD { 0.03 } else { 0.3 };
    let rows = (0..ROWS).map(|row| std::array::from_fn(|_| (learning.fraction() as f32 - 0.5) * spread(row))).collect();
    let mut network = Network { rows };
    let (mut memory, mut optimiser, mut beam) = (VecDeque::<Lesson>::new(), Adam::new(), Beam::default());
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let rate = 1.5e-3 * (round as f32 / 100.0).min(1.0) * (1.01 - progress);
        let goal = random_goal(&mut playing);
        let judge = Judge::new(&network, goal.shape(), goal.blank());
        let (lessons, error) = std::thread::scope(|scope| {
            let player = scope.spawn(|| play(&judge, &goal, &mut beam, &mut playing));
            let mut error = 0.0;
            for _ in (0..BATCHES).filter(|_| !memory.is_empty()) {
                let batch = (0..BATCH).map(|_| &memory[learning.below(memory.len())]).collect();
                error = InstructionSet::default().run(Learn {
                    network: &mut network,
                    optimiser: &mut optimiser,
                    batch,
                    rate,
                });
            }
            (player.join().expect("the player finishes"), error)
        });
        memory.extend(lessons);
        memory.drain(..memory.len().saturating_sub(REMEMBERED));
        report(round, error);
    }
    network
        .rows
        .as_flattened()
        .iter()
        .flat_map(|weight| ((weight / STORED_UNIT).round() as i16).to_le_bytes())
        .collect()
}

/// Mostly the common squares, and mostly with the blank in the corner.
fn random_goal(random: &mut Random) -> Board {
    let side = [5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 9, 10, 0, 0, 0, 0][random.below(18)];
    let (rows, cols) = if side > 0 { (side, side) } else { (2 + random.below(15), 2 + random.below(15)) };
    let shape = Shape::new(rows, cols).expect("the sides are in range");
    if !super::knows(shape) || shape.cells() < 12 {
        return random_goal(random);
    }
    let mut tiles = Goal::Last.board(shape).tiles().to_vec();
    if random.below(4) == 0 {
        let home = shape.cell(rows - 1 - random.below(rows.div_ceil(2)), cols - 1 - random.below(cols.div_ceil(2)));
        tiles.swap(home, shape.cells() - 1);
    }
    Board::from_tiles(shape, &tiles).expect("the tiles are the same")
}

fn play(judge: &Judge, goal: &Board, beam: &mut Beam, random: &mut Random) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    while lessons.len() < LESSONS {
        let moves = 8 << random.below(9);
        let start = if random.below(2) == 0 {
            random.board(goal)
        } else {
            goal.after(&random.walk(goal, moves)).expect("a walk is legal")
        };
        let mut puzzle = Puzzle::new(start, goal.clone()).expect("the shapes are the same");
        for _ in 0..(5 * puzzle.manhattan() / 2 + 40) / LOOKAHEAD {
            // A wide beam also meets boards that a good player would avoid.
            let slips = random.below(6).saturating_sub(2);
            let slipped = puzzle.after(&random.walk(puzzle.start(), slips)).expect("a walk is legal");
            let board = judge.board(&slipped);
            if slipped.manhattan() == 0 {
                break;
            }
            beam.start(judge, &board);
            let mut step = Step::Deeper;
            while step == Step::Deeper && beam.depth() < LOOKAHEAD {
                step = beam.step(judge, BEAM_WIDTH, usize::MAX, InstructionSet::default());
            }
            puzzle = slipped.after(&beam.path()).expect("the beam's moves are legal");
            // An excess is never negative. A network that may learn otherwise digs itself holes to fall into.
            let later = (beam.prediction() - puzzle.manhattan() as f32).max(0.0);
            let excess = (beam.depth() + puzzle.manhattan() - slipped.manhattan()) as f32 + DISCOUNT * later;
            lessons.push((judge.rows(&board), excess));
            if step != Step::Deeper {
                break;
            }
        }
    }
    lessons
}

/// The state of the optimiser of Kingma and Ba, with weight decay.
struct Adam {
    gradient: Vec<Row>,
    mean: Vec<Row>,
    square: Vec<Row>,
    is_touched: Vec<bool>,
}

impl Adam {
    fn new() -> Self {
        let zeros = vec![[0.0; WIDTH]; ROWS];
        Self { gradient: zeros.clone(), mean: zeros.clone(), square: zeros, is_touched: vec![false; ROWS] }
    }

    /// Rows that the batch did not use are left alone.
    #[inline(always)]
    fn step(&mut self, network: &mut Network, rate: f32) {
        for row in 0..ROWS {
            if !std::mem::take(&mut self.is_touched[row]) && row < HEAD {
                continue;
            }
            let gradient = std::mem::replace(&mut self.gradient[row], [0.0; WIDTH]);
            let (mut mean, mut square, mut weights) = (self.mean[row], self.square[row], network.rows[row]);
            for unit in 0..WIDTH {
                // The constants keep idle weights clear of slow denormal numbers.
                mean[unit] = 0.9 * mean[unit] + 0.1 * gradient[unit] + 1e-20;
                square[unit] = 0.995 * square[unit] + 0.005 * gradient[unit] * gradient[unit] + 1e-20;
                weights[unit] -= rate * (mean[unit] / (square[unit].sqrt() + 1.0) + 0.03 * weights[unit]);
            }
            (self.mean[row], self.square[row], network.rows[row]) = (mean, square, weights);
        }
    }
}

/// One step of gradient descent on the Huber loss. Its result is the batch's mean error.
struct Learn<'a> {
    network: &'a mut Network,
    optimiser: &'a mut Adam,
    batch: Vec<&'a Lesson>,
    rate: f32,
}

impl Kernel for Learn<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        let (head, mut slopes, mut total) = (*self.network.head(), <Head as bytemuck::Zeroable>::zeroed(), 0.0);
        for (rows, target) in &self.batch {
            let mut first: Row = [0.0; WIDTH];
            for &row in rows {
                add(&mut first, &self.network.rows[usize::from(row)], 1.0);
            }
            first = first.map(|value| value.max(0.0));
            let mut hidden = head.biases;
            for (weights, &input) in head.weights.iter().zip(&first).filter(|(_, input)| **input > 0.0) {
                add(&mut hidden, weights, input);
            }
            hidden[1..].iter_mut().for_each(|value| *value = value.max(0.0));
            let error = OUTPUT_UNIT * dot(&hidden, &head.outputs) - target;
            total += error.abs();
            let error = error.clamp(-5.0, 5.0);
            let by_hidden: [f32; HIDDEN] =
                std::array::from_fn(
                    |unit| if unit == 0 || hidden[unit] > 0.0 { error * head.outputs[unit] } else { 0.0 },
                );
            add(&mut slopes.outputs, &hidden, error);
            add(&mut slopes.biases, &by_hidden, 1.0);
            let mut by_first: Row = [0.0; WIDTH];
            for unit in (0..WIDTH).filter(|&unit| first[unit] > 0.0) {
                add(&mut slopes.weights[unit], &by_hidden, first[unit]);
                by_first[unit] = dot(&head.weights[unit], &by_hidden);
            }
            for &row in rows {
                add(&mut self.optimiser.gradient[usize::from(row)], &by_first, 1.0);
                self.optimiser.is_touched[usize::from(row)] = true;
            }
        }
        self.optimiser.gradient[HEAD..].copy_from_slice(bytemuck::cast_slice(bytemuck::bytes_of(&slopes)));
        self.optimiser.step(self.network, self.rate);
        total / self.batch.len() as f32
    }
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], values: &[f32; N], factor: f32) {
    let mut result = *sum;
    for unit in 0..N {
        result[unit] += factor * values[unit];
    }
    *sum = result;
}

fn dot(a: &[f32; HIDDEN], b: &[f32; HIDDEN]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
