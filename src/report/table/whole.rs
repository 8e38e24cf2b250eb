//! A table that is held in memory.

use super::cell::{Cell, Column};
use super::format::{TableFormat, aligned, titles, widen};

/// A whole table.
#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// The table with only this many rows at each end, if that leaves out more than as many again.
    pub fn shortened(mut self, end_rows: usize) -> Self {
        if self.rows.len() > 3 * end_rows {
            let middle = end_rows..self.rows.len() - end_rows;
            let ellipsis = vec![Cell::text("…"); self.columns.len()];
            self.rows.splice(middle, [ellipsis]);
        }
        self
    }

    pub fn render(&self, format: TableFormat) -> String {
        if format == TableFormat::Text {
            return self.aligned_text();
        }
        let mut text = format.header(&self.columns);
        for row in &self.rows {
            text += &format.row(row);
        }
        text + format.footer()
    }

    fn aligned_text(&self) -> String {
        let titles = titles(&self.columns);
        let lines = || [&titles].into_iter().chain(&self.rows);
        let mut widths = vec![0; self.columns.len()];
        for cells in lines() {
            widen(&mut widths, cells);
        }
        lines()
            .map(|cells| aligned(cells, &self.columns, &widths))
            .collect()
    }
}
