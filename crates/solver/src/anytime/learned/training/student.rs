//! The weights while they learn.

use tilestar_puzzle::Random;

use super::super::frame::class;
use super::super::motifs::{DIGITS, WINDOWS};
use super::super::network::{HEAD, HIDDEN, Head, OUTPUT_UNIT, ROWS, Row, STORED_UNIT, WIDTH};
use crate::lanes::{Kernel, Lanes};

/// A motif's rate of learning, relative to the network's, and the pull of its cost towards 0.
const MOTIF_RATE: f32 = 2.0;
const MOTIF_DECAY: f32 = 0.1;

/// A board's features and its excess.
pub struct Lesson {
    pub rows: Vec<u16>,
    /// By their [`families`].
    pub motifs: Vec<u32>,
    pub excess: f32,
}

pub struct Student {
    rows: Vec<Row>,
    optimiser: Adam,
    /// By family.
    motifs: Vec<f32>,
}

impl Student {
    pub fn new(families: &[u32], random: &mut Random) -> Self {
        let spread = |row: usize| if row < HEAD { 0.03 } else { 0.3 };
        let row = |row| std::array::from_fn(|_| (random.fraction() as f32 - 0.5) * spread(row));
        let count = families.iter().max().map_or(0, |&last| last as usize + 1);
        Self {
            rows: (0..ROWS).map(row).collect(),
            optimiser: Adam::new(),
            motifs: vec![0.0; count],
        }
    }

    /// The contents of `weights.bin`.
    pub fn stored(&self, families: &[u32]) -> Vec<u8> {
        let stored =
            |weight: &f32| ((weight / STORED_UNIT + 0.5f32.copysign(*weight)) as i16).to_le_bytes();
        let motifs: Vec<_> = self.motifs.iter().map(stored).collect();
        let rows = self.rows.as_flattened().iter().map(stored);
        rows.chain(families.iter().map(|&family| motifs[family as usize]))
            .collect::<Vec<_>>()
            .into_flattened()
    }
}

/// For each entry of the motifs, a number that it shares with its turned and mirrored forms, which cost the same.
pub fn families() -> Vec<u32> {
    let (mut families, mut count) = (Vec::new(), 0);
    let turns = (0..8).map(|turn: u8| {
        move |(a, b): (isize, isize)| {
            let (a, b) = if turn & 4 == 0 { (a, b) } else { (b, a) };
            (
                if turn & 1 == 0 { a } else { -a },
                if turn & 2 == 0 { b } else { -b },
            )
        }
    });
    for (kind, window) in ["by cells", "by homes"]
        .iter()
        .flat_map(|_| WINDOWS.iter().enumerate())
    {
        // For each turn, the weight of the place that each cell goes to, and what each digit becomes.
        let forms = turns.clone().map(|turn| {
            let digit = |way| usize::from(DIGITS[usize::from(class(way))][kind]);
            let mut digits: Vec<usize> = (0..window.digits).collect();
            (0..25)
                .map(|way| (way / 5 - 2, way % 5 - 2))
                .for_each(|way| digits[digit(way)] = digit(turn(way)));
            // A turn keeps the window's shape, so the cells in reading order match.
            let [mut own, mut turned] = [window.cells.to_vec(), window.cells.to_vec()];
            own.sort_unstable();
            turned.sort_unstable_by_key(|&cell| turn(cell));
            let power = |cell| {
                window
                    .cells
                    .iter()
                    .rev()
                    .position(|own| own == cell)
                    .expect("it is the window's")
            };
            let weight = |cell| window.digits.pow(power(cell) as u32);
            (
                turned
                    .iter()
                    .zip(&own)
                    .map(|(from, to)| (weight(from), weight(to)))
                    .collect::<Vec<_>>(),
                digits,
            )
        });
        let (forms, start): (Vec<_>, _) = (forms.collect(), families.len());
        for entry in 0..window.digits.pow(window.cells.len() as u32) {
            let image = |(weights, digits): &(Vec<(usize, usize)>, Vec<usize>)| {
                weights
                    .iter()
                    .map(|(from, to)| digits[entry / from % window.digits] * to)
                    .sum::<usize>()
            };
            let first = forms.iter().map(image).fold(entry, usize::min);
            families.push(if first == entry {
                count
            } else {
                families[start + first]
            });
            count += u32::from(first == entry);
        }
    }
    families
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
        Self {
            gradient: zeros.clone(),
            mean: zeros.clone(),
            square: zeros,
            is_touched: vec![false; ROWS],
        }
    }

    /// Rows that the batch did not use are left alone.
    #[inline(always)]
    fn step(&mut self, rows: &mut [Row], rate: f32) {
        for (row, stored) in rows.iter_mut().enumerate() {
            if !std::mem::take(&mut self.is_touched[row]) && row < HEAD {
                continue;
            }
            let gradient = std::mem::replace(&mut self.gradient[row], [0.0; WIDTH]);
            let (mut mean, mut square, mut weights) = (self.mean[row], self.square[row], *stored);
            for unit in 0..WIDTH {
                // The constants keep idle weights clear of slow denormal numbers.
                mean[unit] = 0.9 * mean[unit] + 0.1 * gradient[unit] + 1e-20;
                square[unit] =
                    0.995 * square[unit] + 0.005 * gradient[unit] * gradient[unit] + 1e-20;
                weights[unit] -=
                    rate * (mean[unit] / (square[unit].sqrt() + 1.0) + 0.03 * weights[unit]);
            }
            (self.mean[row], self.square[row], *stored) = (mean, square, weights);
        }
    }
}

/// One step of gradient descent on the Huber loss. Its result is the batch's mean error.
pub struct Learn<'a> {
    pub student: &'a mut Student,
    pub batch: Vec<&'a Lesson>,
    pub rate: f32,
}

impl Kernel for Learn<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        let Student {
            rows: network,
            optimiser,
            motifs: costs,
        } = self.student;
        let (head, mut slopes, mut total) = (
            *Head::of(network),
            <Head as bytemuck::Zeroable>::zeroed(),
            0.0,
        );
        for Lesson {
            rows,
            motifs,
            excess,
        } in &self.batch
        {
            let mut first: Row = [0.0; WIDTH];
            for &row in rows {
                add(&mut first, &network[usize::from(row)], 1.0);
            }
            first = first.map(|value| value.max(0.0));
            let mut hidden = head.biases;
            for (weights, &input) in head
                .weights
                .iter()
                .zip(&first)
                .filter(|(_, input)| **input > 0.0)
            {
                add(&mut hidden, weights, input);
            }
            hidden[1..]
                .iter_mut()
                .for_each(|value| *value = value.max(0.0));
            let cost: f32 = motifs.iter().map(|&motif| costs[motif as usize]).sum();
            let error = OUTPUT_UNIT * dot(&hidden, &head.outputs) + cost - excess;
            total += error.abs();
            let error = error.clamp(-5.0, 5.0);
            for &motif in motifs {
                costs[motif as usize] -=
                    MOTIF_RATE * self.rate * (error + MOTIF_DECAY * costs[motif as usize]);
            }
            let by_hidden: [f32; HIDDEN] = std::array::from_fn(|unit| {
                if unit == 0 || hidden[unit] > 0.0 {
                    error * head.outputs[unit]
                } else {
                    0.0
                }
            });
            add(&mut slopes.outputs, &hidden, error);
            add(&mut slopes.biases, &by_hidden, 1.0);
            let mut by_first: Row = [0.0; WIDTH];
            for unit in (0..WIDTH).filter(|&unit| first[unit] > 0.0) {
                add(&mut slopes.weights[unit], &by_hidden, first[unit]);
                by_first[unit] = dot(&head.weights[unit], &by_hidden);
            }
            for &row in rows {
                add(&mut optimiser.gradient[usize::from(row)], &by_first, 1.0);
                optimiser.is_touched[usize::from(row)] = true;
            }
        }
        optimiser.gradient[HEAD..]
            .copy_from_slice(bytemuck::cast_slice(bytemuck::bytes_of(&slopes)));
        optimiser.step(network, self.rate);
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
