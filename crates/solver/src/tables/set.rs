//! A set of tables in one block of memory, which is also its file's contents.
//!
//! The block holds a directory of offsets, the cohort index, the automaton, and each pattern's table. One block means
//! one base address for a vector's look-ups.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilestar_puzzle::{Limit, Stop};

use super::build::Builder;
use super::cohorts::Cohorts;
use super::index::Index;
use super::{Grid, Locator, Pages, Pattern, Spec, VIEWS, View, automaton, order};
use crate::lanes::{Scalar, Words};
use crate::{Context, Event};

/// The memory that holds tables.
pub trait Block: Send + Sync {
    fn bytes(&self) -> &[u8];

    /// Whether a read or [`Block::is_intact`] has ever failed. This costs no system call.
    fn is_known_damaged(&self) -> bool;

    /// Whether nothing outside the process has written to it or cut it short.
    fn is_intact(&self) -> bool;
}

impl Block for Pages {
    fn bytes(&self) -> &[u8] {
        self
    }

    fn is_known_damaged(&self) -> bool {
        false
    }

    fn is_intact(&self) -> bool {
        true
    }
}

/// The tables of one [`Spec`].
pub struct Tables {
    pub spec: Spec,
    /// That of the spec.
    pub fingerprint: u64,
    pub grid: Grid,
    block: Box<dyn Block>,
    /// The offsets of the block's parts.
    directory: Vec<u32>,
    patterns: Vec<Pattern>,
    views: Vec<(usize, [View; VIEWS])>,
}

/// Room for what a build needs besides its rows: lists of moves, and the rest of the process.
const BYTES_A_COHORT: usize = 200;
const OVERHEAD_BYTES: usize = 18 << 20;

// Places in the directory.
const INDEX: usize = 0;
const AUTOMATON: usize = 1;
const FIRST_TABLE: usize = 2;

impl Tables {
    /// Builds the tables, unless that would take more than `room` bytes at its peak.
    pub fn build(
        spec: Spec,
        room: u64,
        context: &Context,
        limit: &dyn Limit,
    ) -> Result<Self, Stop> {
        let patterns = spec.patterns();
        let sizes = patterns.chunk_by(|a, b| a.tiles() == b.tiles());
        let sizes: Vec<_> = sizes
            .map(|patterns| (Cohorts::new(spec.shape, patterns[0].tiles()), patterns))
            .collect();
        let each_pattern = || {
            sizes
                .iter()
                .flat_map(|(cohorts, patterns)| patterns.iter().map(move |_| cohorts))
        };

        // Pages take no memory until they are written, and a build frees half of its own before it writes its table.
        let index_bytes = Index::bytes(spec.shape, sizes.iter().map(|(cohorts, _)| cohorts));
        let (mut written, mut peak) = (index_bytes, 0);
        for cohorts in each_pattern() {
            peak = peak.max(
                written + 2 * Builder::working_bytes(cohorts) + cohorts.len() * BYTES_A_COHORT,
            );
            written += cohorts.table_bytes();
        }
        if (peak + OVERHEAD_BYTES) as u64 > room {
            return Err(Stop::Memory);
        }
        let _announcement = context.announce(spec, written as u64);

        let automaton = automaton::build(spec.shape, spec.details().pruning_depth, limit)?;
        let parts = [index_bytes, 4 * automaton.len()].into_iter();
        let mut directory =
            vec![(4 * (FIRST_TABLE + patterns.len() + 1)).next_multiple_of(64) as u32];
        for bytes in parts.chain(each_pattern().map(Cohorts::table_bytes)) {
            directory.push(directory[directory.len() - 1] + bytes as u32);
        }
        let part = |place: usize| directory[place] as usize..directory[place + 1] as usize;
        // A look-up reads a whole word, even at the last byte.
        let mut memory = Pages::new(directory[directory.len() - 1] as usize + 3)?;
        write_words(&mut memory, &directory);
        write_words(&mut memory[part(AUTOMATON)], &automaton);

        let index = Index::new(spec.shape, directory[INDEX]);
        index.write(
            &Grid::new(spec.shape),
            sizes.iter().map(|(cohorts, _)| cohorts),
            &mut memory,
        );

        let entries: u64 = each_pattern()
            .map(|cohorts| (cohorts.len() * order::count(cohorts.tiles)) as u64)
            .sum();
        let settled = AtomicU64::new(0);
        let progress = |more| {
            let done = (settled.fetch_add(more, Relaxed) + more) as f64 / entries as f64;
            context.report(Event::BuildProgress { spec, done });
        };
        let mut place = FIRST_TABLE;
        for (cohorts, patterns) in &sizes {
            limit.check()?;
            let edges = cohorts.edges(Words::new(&memory), index);
            let (pool, instructions) = (&context.pool, context.instructions);
            let builder = Builder {
                cohorts,
                edges,
                pool,
                instructions,
                limit,
                progress: &progress,
            };
            for pattern in *patterns {
                let (homes, blank) = (
                    Scalar(pattern.homes),
                    Scalar(pattern.region.trailing_zeros()),
                );
                let goal = index.find(Words::new(&memory), homes, blank);
                builder.build(
                    cohorts.slots[goal.0 as usize] as usize,
                    &mut memory[part(place)],
                )?;
                place += 1;
            }
        }
        Ok(Self::from_block(spec, Box::new(memory)))
    }

    /// The tables in a block that [`Tables::bytes`] gave for the same spec.
    pub fn from_block(spec: Spec, block: Box<dyn Block>) -> Self {
        let patterns = spec.patterns();
        let words = Words::new(block.bytes());
        let directory = (0..=FIRST_TABLE + patterns.len())
            .map(|place| words.word(Scalar(4 * place as u32)).0)
            .collect();
        let views = spec
            .homes()
            .into_iter()
            .map(|home| (home, spec.views(home)))
            .collect();
        Self {
            spec,
            fingerprint: spec.fingerprint().expect("this version has the tables"),
            grid: Grid::new(spec.shape),
            block,
            directory,
            patterns,
            views,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        self.block.bytes()
    }

    /// The memory that they take.
    pub fn footprint(&self) -> u64 {
        Pages::footprint(self.bytes().len()) as u64
    }

    /// Whether damage to their file has already shown. It is far cheaper than [`Tables::is_intact`].
    pub fn is_known_damaged(&self) -> bool {
        self.block.is_known_damaged()
    }

    /// Whether the tables are still as they were when they were checked.
    pub fn is_intact(&self) -> bool {
        self.block.is_intact()
    }

    /// The views for a canonical home of the blank, if these tables serve it.
    pub fn views(&self, home: usize) -> Option<&[View; VIEWS]> {
        self.views
            .iter()
            .find_map(|(own, views)| (*own == home).then_some(views))
    }

    pub fn locator(&self, view: &View) -> Locator<'_> {
        let (mut tables, mut row_bytes) = ([0; 8], [0; 8]);
        for (slot, pattern) in view.patterns.iter().enumerate() {
            let place = self
                .patterns
                .iter()
                .position(|own| own == pattern)
                .expect("the view is of these tables");
            let [start, end] = [0, 1].map(|next| self.directory[FIRST_TABLE + place + next]);
            (tables[slot], row_bytes[slot]) =
                (start, (end - start) / order::count(pattern.tiles()) as u32);
        }
        Locator {
            memory: Words::new(self.bytes()),
            index: Index::new(self.spec.shape, self.directory[INDEX]),
            tables,
            row_bytes,
        }
    }

    /// The offset of the automaton's transitions, and its cursor for a path that starts with the blank in a cell.
    pub fn automaton(&self, blank: usize) -> (u32, u32) {
        let start = self.directory[FIRST_TABLE] - 4 * (self.spec.shape.cells() - blank) as u32;
        (
            self.directory[AUTOMATON],
            Words::new(self.bytes()).word(Scalar(start)).0,
        )
    }
}

/// A limit that also fails once the tables' file has changed, as a search may then never end.
pub fn while_intact(tables: Option<&Tables>, limit: &dyn Limit) -> impl Limit {
    /// Each look is a system call, and the search of a usual 4x4 board should make none.
    const CHECKS_A_LOOK: u64 = 64;
    let checks = AtomicU64::new(1);
    move || {
        if let Some(tables) = tables {
            let is_due = checks.fetch_add(1, Relaxed).is_multiple_of(CHECKS_A_LOOK);
            if tables.is_known_damaged() || (is_due && !tables.is_intact()) {
                return Err(Stop::Interrupted);
            }
        }
        limit.check()
    }
}

fn write_words(memory: &mut [u8], words: &[u32]) {
    for (bytes, word) in memory.as_chunks_mut().0.iter_mut().zip(words) {
        *bytes = word.to_le_bytes();
    }
}
