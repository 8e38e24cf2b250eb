//! Builds one pattern's table by breadth-first search, a whole row of orders at a time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilestar_puzzle::{Limit, Stop};

use super::cohorts::{Cohorts, Edge};
use super::transpose::{STRIP, Transposition};
use super::{Pages, order, rows};
use crate::ThreadPool;
use crate::lanes::{InstructionSet, Kernel, Lanes};

/// What the builds of all patterns of one size share.
pub struct Builder<'a> {
    pub cohorts: &'a Cohorts,
    /// The moves into each slot, and where each slot's list starts.
    pub edges: (Vec<Edge>, Vec<u32>),
    pub pool: &'a ThreadPool,
    pub instructions: InstructionSet,
    pub limit: &'a dyn Limit,
    /// Told the number of entries that each level settles.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// How a row stands.
#[derive(Clone, Copy, Default)]
struct Tally {
    orders_seen: u32,
    /// Whether it grew at its last turn. Only then can it add anything to its neighbours.
    grew: bool,
}

/// The size of a thread's task. Smaller tables are not worth a second thread.
const TASK_BYTES: usize = 1 << 20;

impl Builder<'_> {
    /// The memory that a build needs besides its result.
    pub fn working_bytes(cohorts: &Cohorts) -> usize {
        cohorts.len() * 4 * rows::words(cohorts.tiles)
    }

    /// Writes the table whose goal is the sorted order in slot `goal`.
    pub fn build(&self, goal: usize, table: &mut [u8]) -> Result<(), Stop> {
        match self.cohorts.tiles {
            ..=4 => self.build_rows::<1>(goal, table),
            5 => self.build_rows::<{ rows::words(5) }>(goal, table),
            6 => self.build_rows::<{ rows::words(6) }>(goal, table),
            7 => self.build_rows::<{ rows::words(7) }>(goal, table),
            _ => self.build_rows::<{ rows::words(8) }>(goal, table),
        }
    }

    fn build_rows<const N: usize>(&self, goal: usize, table: &mut [u8]) -> Result<(), Stop> {
        let mut pages = [
            Pages::new(Self::working_bytes(self.cohorts))?,
            Pages::new(Self::working_bytes(self.cohorts))?,
        ];
        let [seen, bits] = pages
            .each_mut()
            .map(|pages| bytemuck::cast_slice_mut(pages).as_chunks_mut::<N>().0);
        self.search(goal, seen, bits)?;
        let [seen, bits] = pages;
        drop(seen);

        // A word of a working row becomes a run of 24 rows of the table.
        let (tiles, row_bytes) = (self.cohorts.tiles, self.cohorts.row_bytes());
        let mut runs: Vec<_> = table.chunks_mut(24 * row_bytes).enumerate().collect();
        runs.sort_by_key(|&(run, _)| rows::word_of_run(tiles, run));
        let mut runs: Vec<&mut [u8]> = runs.into_iter().map(|(_, run)| run).collect();
        let rows = bytemuck::cast_slice(&bits).as_chunks::<N>().0;
        self.pool.try_for_each(
            runs.chunks_mut(STRIP).zip((0..).step_by(STRIP)),
            |(runs, first_word)| {
                self.instructions.run(Transposition {
                    cohorts: self.cohorts,
                    rows,
                    first_word,
                    runs,
                });
                self.limit.check()
            },
        )
    }

    /// Fills `bits` with bit 1 of every entry's distance.
    fn search<const N: usize>(
        &self,
        goal: usize,
        seen: &mut [[u32; N]],
        bits: &mut [[u32; N]],
    ) -> Result<(), Stop> {
        let (even, rows_a_task) = (self.cohorts.even, TASK_BYTES / (4 * N));
        let mut tallies = vec![Tally::default(); seen.len()];
        (seen[goal][0], tallies[goal]) = (
            1,
            Tally {
                orders_seen: 1,
                grew: true,
            },
        );
        for distance in 1.. {
            // The cohorts of one parity read those of the other, so the search needs no separate frontier.
            let odd_turn = (goal >= even) ^ (distance % 2 == 1);
            let (first, first_source) = if odd_turn { (even, 0) } else { (0, even) };
            let (seen, sources) = halves(seen, even, odd_turn);
            let (tallies, source_tallies) = halves(&mut tallies, even, odd_turn);
            let bits = halves(bits, even, odd_turn).0;

            let settled = AtomicU64::new(0);
            let tasks = seen
                .chunks_mut(rows_a_task)
                .zip(bits.chunks_mut(rows_a_task));
            let tasks = tasks
                .zip(tallies.chunks_mut(rows_a_task))
                .zip((first..).step_by(rows_a_task));
            self.pool
                .try_for_each(tasks, |(((seen, bits), tallies), first)| {
                    let bits = (distance & 2 != 0).then_some(bits);
                    let task = Turn {
                        builder: self,
                        first,
                        seen,
                        bits,
                        tallies,
                        first_source,
                        sources,
                        source_tallies,
                    };
                    settled.fetch_add(self.instructions.run(task), Relaxed);
                    self.limit.check()
                })?;
            match settled.into_inner() {
                0 => break,
                settled => (self.progress)(settled),
            }
        }
        Ok(())
    }
}

/// The half whose turn it is, and the other.
fn halves<T>(items: &mut [T], even: usize, odd_turn: bool) -> (&mut [T], &[T]) {
    let (even, odd) = items.split_at_mut(even);
    if odd_turn { (odd, even) } else { (even, odd) }
}

/// One level of the search, for a run of cohorts. Its result is the number of entries settled.
struct Turn<'a, const N: usize> {
    builder: &'a Builder<'a>,
    first: usize,
    seen: &'a mut [[u32; N]],
    /// Present on the levels whose bit is set.
    bits: Option<&'a mut [[u32; N]]>,
    tallies: &'a mut [Tally],
    first_source: usize,
    sources: &'a [[u32; N]],
    source_tallies: &'a [Tally],
}

impl<const N: usize> Kernel for Turn<'_, N> {
    type Output = u64;

    /// The compiler vectorises these loops by itself, for the instruction set that `L` stands for.
    #[inline(always)]
    fn run<L: Lanes>(mut self) -> u64 {
        let ((edges, starts), all_orders) = (
            &self.builder.edges,
            order::count(self.builder.cohorts.tiles) as u32,
        );
        let (mut reached, mut scratch, mut settled) = ([0; N], [[0; N]; 2], 0);
        for (row, (seen, tally)) in self.seen.iter_mut().zip(self.tallies).enumerate() {
            tally.grew = false;
            if tally.orders_seen == all_orders {
                continue;
            }
            let mut any = false;
            for edge in
                &edges[starts[self.first + row] as usize..starts[self.first + row + 1] as usize]
            {
                let source = edge.source as usize - self.first_source;
                if self.source_tallies[source].grew {
                    rows::add_slid(
                        &mut reached,
                        &self.sources[source],
                        (edge.old, edge.new),
                        &mut scratch,
                    );
                    any = true;
                }
            }
            if !any {
                continue;
            }
            let mut fresh = 0;
            for (reached, seen) in reached.iter_mut().zip(seen) {
                *reached &= !*seen;
                *seen |= *reached;
                fresh += reached.count_ones();
            }
            if let Some(bits) = &mut self.bits {
                for (bits, reached) in bits[row].iter_mut().zip(&reached) {
                    *bits |= reached;
                }
            }
            reached.fill(0);
            *tally = Tally {
                orders_seen: tally.orders_seen + fresh,
                grew: fresh > 0,
            };
            settled += u64::from(fresh);
        }
        settled
    }
}
