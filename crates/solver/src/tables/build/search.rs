//! Builds one pattern's table by breadth-first search, a whole row of orders at a time.
//!
//! Each cohort has a row of `N` words, with a bit for each order. A move leads from the cohorts of
//! one parity to those of the other. So at each level one half of the rows takes in all that the
//! other half has seen, and the search needs no separate frontier.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilestar_puzzle::{Limit, Stop};

use super::edges::Edges;
use super::rows::{self, ORDERS_A_WORD};
use super::transpose::{STRIP, Transposition};
use crate::context::Context;
use crate::lanes::{Kernel, Lanes};
use crate::tables::cohorts::Cohorts;
use crate::tables::order;
use crate::tables::pages::Pages;

/// The size of a thread's task. Smaller tables are not worth a second thread.
const TASK_BYTES: usize = 1 << 20;

/// What the builds of all patterns of one size share.
pub struct TableBuilder<'a> {
    pub cohorts: &'a Cohorts,
    pub edges: Edges,
    pub context: &'a Context,
    pub limit: &'a dyn Limit,
    /// Told the number of entries that each level settles.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl TableBuilder<'_> {
    /// The size of an array with a row for each cohort. A build needs two, besides its result.
    pub fn row_array_bytes(cohorts: &Cohorts) -> usize {
        cohorts.len() * 4 * rows::words(cohorts.tiles)
    }

    /// Writes the table whose goal is the sorted order in slot `goal`.
    pub fn build(&self, goal: usize, table: &mut [u8]) -> Result<(), Stop> {
        match self.cohorts.tiles {
            ..=4 => self.build_with_rows::<1>(goal, table),
            5 => self.build_with_rows::<{ rows::words(5) }>(goal, table),
            6 => self.build_with_rows::<{ rows::words(6) }>(goal, table),
            7 => self.build_with_rows::<{ rows::words(7) }>(goal, table),
            _ => self.build_with_rows::<{ rows::words(8) }>(goal, table),
        }
    }

    fn build_with_rows<const N: usize>(&self, goal: usize, table: &mut [u8]) -> Result<(), Stop> {
        let mut seen = Pages::new(Self::row_array_bytes(self.cohorts))?;
        let mut entries = Pages::new(Self::row_array_bytes(self.cohorts))?;
        let mut statuses = vec![Status::default(); self.cohorts.len()];
        let all_rows = Rows::<N> {
            first_slot: 0,
            seen: bytemuck::cast_slice_mut(&mut seen),
            entries: bytemuck::cast_slice_mut(&mut entries),
            statuses: &mut statuses,
        };
        self.search(goal, all_rows)?;
        // The table's pages are written only now, and take the place of these.
        drop(seen);
        drop(statuses);
        self.transpose::<N>(bytemuck::cast_slice(&entries), table)
    }

    /// Fills the rows' entries with bit 1 of every distance.
    fn search<const N: usize>(&self, goal: usize, rows: Rows<'_, N>) -> Result<(), Stop> {
        // The sorted order has rank 0.
        rows.seen[goal][0] = 1;
        rows.statuses[goal] = Status {
            orders_seen: 1,
            grew: true,
        };
        let (mut sources, mut targets) = rows.split_at(self.cohorts.even);
        if goal >= self.cohorts.even {
            mem::swap(&mut sources, &mut targets);
        }
        for distance in 1.. {
            let settled = self.search_level(distance, &sources, &mut targets)?;
            if settled == 0 {
                break;
            }
            (self.progress)(settled);
            mem::swap(&mut sources, &mut targets);
        }
        Ok(())
    }

    /// Settles the entries at one distance, and returns how many they are.
    fn search_level<const N: usize>(
        &self,
        distance: u32,
        sources: &Rows<'_, N>,
        targets: &mut Rows<'_, N>,
    ) -> Result<u64, Stop> {
        let settled = AtomicU64::new(0);
        let tasks = targets.chunks(TASK_BYTES / size_of::<[u32; N]>());
        self.context.pool.try_for_each(tasks, |targets| {
            let level = Level {
                edges: &self.edges,
                all_orders: order::count(self.cohorts.tiles) as u32,
                is_entry_set: distance & 2 != 0,
                sources,
                targets,
            };
            settled.fetch_add(self.context.instructions.run(level), Relaxed);
            self.limit.check()
        })?;
        Ok(settled.into_inner())
    }

    fn transpose<const N: usize>(&self, rows: &[[u32; N]], table: &mut [u8]) -> Result<(), Stop> {
        // A word of a working row becomes a run of rows of the table, one for each of its orders.
        let run_bytes = ORDERS_A_WORD * self.cohorts.row_bytes();
        let mut runs: Vec<_> = table.chunks_mut(run_bytes).enumerate().collect();
        runs.sort_by_key(|&(run, _)| rows::word_of_run(self.cohorts.tiles, run));
        let mut runs_by_word: Vec<&mut [u8]> = runs.into_iter().map(|(_, run)| run).collect();

        let strips = runs_by_word.chunks_mut(STRIP).enumerate();
        self.context.pool.try_for_each(strips, |(strip, runs)| {
            self.context.instructions.run(Transposition {
                cohorts: self.cohorts,
                rows,
                first_word: strip * STRIP,
                runs,
            });
            self.limit.check()
        })
    }
}

/// The rows of a range of slots.
struct Rows<'a, const N: usize> {
    first_slot: usize,
    /// The orders that the search has reached.
    seen: &'a mut [[u32; N]],
    /// Bit 1 of their distances.
    entries: &'a mut [[u32; N]],
    statuses: &'a mut [Status],
}

/// How a row stands.
#[derive(Clone, Copy, Default)]
struct Status {
    orders_seen: u32,
    /// Whether it grew at its last turn. Only then can it add anything to its neighbours.
    grew: bool,
}

impl<const N: usize> Rows<'_, N> {
    fn split_at(self, middle: usize) -> (Self, Self) {
        let seen = self.seen.split_at_mut(middle);
        let entries = self.entries.split_at_mut(middle);
        let statuses = self.statuses.split_at_mut(middle);
        let first = Self {
            first_slot: self.first_slot,
            seen: seen.0,
            entries: entries.0,
            statuses: statuses.0,
        };
        let second = Self {
            first_slot: self.first_slot + middle,
            seen: seen.1,
            entries: entries.1,
            statuses: statuses.1,
        };
        (first, second)
    }

    /// The same rows, in ranges of at most this length.
    fn chunks(&mut self, length: usize) -> impl Iterator<Item = Rows<'_, N>> {
        let mut chunks = Vec::new();
        let mut rest = Rows {
            first_slot: self.first_slot,
            seen: self.seen,
            entries: self.entries,
            statuses: self.statuses,
        };
        while rest.seen.len() > length {
            let (chunk, after) = rest.split_at(length);
            chunks.push(chunk);
            rest = after;
        }
        chunks.push(rest);
        chunks.into_iter()
    }
}

/// One level of the search, for a range of rows. Its output is the number of entries settled.
struct Level<'a, 'b, const N: usize> {
    edges: &'a Edges,
    all_orders: u32,
    /// Bit 1 of this level's distance.
    is_entry_set: bool,
    /// All rows of the other parity.
    sources: &'a Rows<'b, N>,
    targets: Rows<'a, N>,
}

impl<const N: usize> Kernel for Level<'_, '_, N> {
    type Output = u64;

    /// The compiler vectorises these loops by itself, for the instruction set that `L` stands for.
    #[inline(always)]
    fn run<L: Lanes>(mut self) -> u64 {
        let mut reached = [0; N];
        let mut scratch = [[0; N]; 2];
        let mut settled = 0;
        for row in 0..self.targets.statuses.len() {
            let Status { orders_seen, .. } = self.targets.statuses[row];
            let mut fresh = 0;
            if orders_seen < self.all_orders && self.gather(row, &mut reached, &mut scratch) {
                fresh = self.settle(row, &mut reached);
                reached.fill(0);
            }
            self.targets.statuses[row] = Status {
                orders_seen: orders_seen + fresh,
                grew: fresh > 0,
            };
            settled += u64::from(fresh);
        }
        settled
    }
}

impl<const N: usize> Level<'_, '_, N> {
    /// Adds to `reached` the orders that one move brings into a row from the neighbours that grew,
    /// and says whether there were such neighbours.
    #[inline(always)]
    fn gather(&self, row: usize, reached: &mut [u32; N], scratch: &mut [[u32; N]; 2]) -> bool {
        let mut has_any = false;
        for edge in self.edges.leading_to(self.targets.first_slot + row) {
            let source = edge.source as usize - self.sources.first_slot;
            if self.sources.statuses[source].grew {
                let orders = &self.sources.seen[source];
                rows::add_slid(reached, orders, edge.old_place, edge.new_place, scratch);
                has_any = true;
            }
        }
        has_any
    }

    /// Enters the orders that are new to a row, and returns how many they are. It leaves only those
    /// in `reached`.
    #[inline(always)]
    fn settle(&mut self, row: usize, reached: &mut [u32; N]) -> u32 {
        let mut fresh = 0;
        for (reached, seen) in reached.iter_mut().zip(&mut self.targets.seen[row]) {
            *reached &= !*seen;
            *seen |= *reached;
            fresh += reached.count_ones();
        }
        if self.is_entry_set {
            for (entries, reached) in self.targets.entries[row].iter_mut().zip(reached) {
                *entries |= *reached;
            }
        }
        fresh
    }
}
