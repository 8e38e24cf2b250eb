//! Columns that know their values, so that a table's header and its rows cannot differ.

use super::cell::{Cell, Column};
use super::whole::Table;
use crate::report::language::{Language, say};

/// The columns of a table that has a row for each `Row`.
pub struct Columns<'a, Row> {
    definitions: Vec<Definition<'a, Row>>,
}

struct Definition<'a, Row> {
    heading: Heading,
    cell: Box<dyn Fn(&Row) -> Cell + 'a>,
}

enum Heading {
    /// The title is looked up only for a header, since a batch defines its columns for each row.
    InCatalogue {
        name: &'static str,
        is_numeric: bool,
    },
    Own(Column),
}

impl<'a, Row> Columns<'a, Row> {
    pub fn new() -> Self {
        /// Room for the columns of most tables. A batch defines them for each row, so growing the
        /// list would show in its time.
        const USUAL_COLUMNS: usize = 12;
        Self {
            definitions: Vec::with_capacity(USUAL_COLUMNS),
        }
    }

    /// Adds a column of text. Its title is the catalogue's `column-NAME`.
    pub fn text<C: Into<Cell>>(&mut self, name: &'static str, cell: impl Fn(&Row) -> C + 'a) {
        let is_numeric = false;
        self.add(Heading::InCatalogue { name, is_numeric }, cell);
    }

    /// Adds a column of numbers. Its title is the catalogue's `column-NAME`.
    pub fn number<C: Into<Cell>>(&mut self, name: &'static str, cell: impl Fn(&Row) -> C + 'a) {
        let is_numeric = true;
        self.add(Heading::InCatalogue { name, is_numeric }, cell);
    }

    /// Adds a column whose title is not in the catalogue.
    pub fn custom<C: Into<Cell>>(&mut self, column: Column, cell: impl Fn(&Row) -> C + 'a) {
        self.add(Heading::Own(column), cell);
    }

    /// Adds the columns of a part of the row. They are empty where a row lacks that part.
    pub fn include<Part: 'a>(
        &mut self,
        columns: Columns<'a, Part>,
        part: impl Fn(&Row) -> Option<&Part> + Copy + 'a,
    ) {
        for Definition { heading, cell } in columns.definitions {
            self.add(heading, move |row| part(row).map(&cell));
        }
    }

    fn add<C: Into<Cell>>(&mut self, heading: Heading, cell: impl Fn(&Row) -> C + 'a) {
        let cell = Box::new(move |row: &Row| cell(row).into());
        self.definitions.push(Definition { heading, cell });
    }

    pub fn headings(&self, language: Language) -> Vec<Column> {
        let column = |definition: &Definition<'a, Row>| match definition.heading {
            Heading::InCatalogue { name, is_numeric } => Column {
                name: name.to_owned(),
                title: say!(language, &format!("column-{}", name.replace('_', "-"))),
                is_numeric,
            },
            Heading::Own(ref column) => column.clone(),
        };
        self.definitions.iter().map(column).collect()
    }

    pub fn cells(&self, row: &Row) -> Vec<Cell> {
        self.definitions
            .iter()
            .map(|definition| (definition.cell)(row))
            .collect()
    }

    pub fn table<'r>(&self, rows: impl IntoIterator<Item = &'r Row>, language: Language) -> Table
    where
        Row: 'r,
    {
        Table {
            caption: None,
            columns: self.headings(language),
            rows: rows.into_iter().map(|row| self.cells(row)).collect(),
        }
    }
}
