//! Follows the contenders of a comparison, and reports how far they have come.

use std::sync::{Mutex, MutexGuard};

use super::Contender;
use crate::api::progress::{LabProgress, Reporter, RunPlace};

pub struct Tracker<'a> {
    reporter: Reporter<'a>,
    contenders: &'a [Contender],
    /// The runs of one contender.
    runs_each: usize,
    columns: Mutex<Vec<ColumnProgress>>,
}

#[derive(Clone, Default)]
struct ColumnProgress {
    done: usize,
    running: Option<RunPlace>,
}

impl<'a> Tracker<'a> {
    pub fn new(reporter: Reporter<'a>, contenders: &'a [Contender], runs_each: usize) -> Self {
        Self {
            reporter,
            contenders,
            runs_each,
            columns: Mutex::new(vec![ColumnProgress::default(); contenders.len()]),
        }
    }

    /// Notes that the contender of a column starts a run. Its first is always reported.
    pub fn start_run(&self, column: usize, place: RunPlace) {
        if !self.reporter.is_watched() {
            return;
        }
        let has_run_before = {
            let progress = &mut self.columns()[column];
            let earlier = progress.running.replace(place);
            progress.done += usize::from(earlier.is_some());
            earlier.is_some()
        };
        if !has_run_before || self.reporter.is_due() {
            self.report();
        }
    }

    pub fn end_column(&self, column: usize) {
        self.columns()[column] = ColumnProgress {
            done: self.runs_each,
            running: None,
        };
    }

    /// Is called all through a run, so that a long one is reported however soon it followed the last.
    pub fn tick(&self) {
        if self.reporter.is_due() {
            self.report();
        }
    }

    fn report(&self) {
        let columns = self.columns().clone();
        for (contender, column) in self.contenders.iter().zip(&columns) {
            if let Some(run) = column.running {
                self.reporter.report(LabProgress::Comparing {
                    contender,
                    run,
                    done: columns.iter().map(|column| column.done).sum(),
                    runs: self.runs_each * columns.len(),
                });
                return;
            }
        }
    }

    fn columns(&self) -> MutexGuard<'_, Vec<ColumnProgress>> {
        self.columns.lock().expect("nothing panics under this lock")
    }
}
