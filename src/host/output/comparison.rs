//! A comparison in each format.

use std::io::{self, Write};

use super::format::{Format, json_line};
use crate::Comparison;
use crate::report::{self, Document, Style, TableFormat};

/// Writes a comparison part by part.
pub struct ComparisonWriter {
    format: Format,
    style: Style,
    has_printed: bool,
}

impl ComparisonWriter {
    pub fn new(format: Format, style: Style) -> Self {
        Self {
            format,
            style,
            has_printed: false,
        }
    }

    pub fn write_rows(&mut self, part: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        match self.format.table() {
            None => {
                for row in part.rows() {
                    write!(out, "{}", json_line(row))?;
                }
            }
            Some(csv @ TableFormat::Csv) => {
                let table = report::comparison_table(part, self.style.language);
                if !self.has_printed {
                    write!(out, "{}", csv.header(&table.columns))?;
                }
                for row in &table.rows {
                    write!(out, "{}", csv.row(row))?;
                }
            }
            Some(format) => {
                self.write_document(&report::comparison_tables(part, &self.style), format, out)?
            }
        }
        self.has_printed = true;
        Ok(())
    }

    pub fn write_notes(&self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        match self.format.table() {
            None | Some(TableFormat::Csv) => Ok(()),
            Some(format) => self.write_document(
                &report::comparison_notes(comparison, &self.style),
                format,
                out,
            ),
        }
    }

    fn write_document(
        &self,
        document: &Document,
        format: TableFormat,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.has_printed && !document.blocks.is_empty() {
            writeln!(out)?;
        }
        write!(out, "{}", document.render(format, &self.style))
    }
}
