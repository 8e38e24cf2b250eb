//! Tables, as aligned text, CSV, Markdown, LaTeX or HTML. What a cell holds stays text in each.

mod cell;
mod columns;
mod format;
mod whole;

pub use cell::{Cell, Column};
pub use columns::Columns;
pub use format::{COLUMN_GAP, TableFormat, aligned, titles, widen};
pub use whole::Table;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Language;

    #[test]
    fn text_from_users_stays_text() {
        let row = [Cell::text("=2*a_b|\"c\",\\input{d}"), Cell::decimal(-1.0)];
        assert_eq!(
            TableFormat::Csv.row(&row),
            "\"'=2*a_b|\"\"c\"\",\\input{d}\",-1\n"
        );
        assert_eq!(
            TableFormat::Markdown.row(&row),
            "| =2\\*a\\_b\\|\"c\",\\\\input{d} | -1 |\n"
        );
        assert_eq!(
            TableFormat::Latex.row(&row).replace("\\allowbreak{}", ""),
            "=2*a\\_b$|$\"c\",\\textbackslash{}input\\{d\\} & -1 \\\\\n"
        );
    }

    #[test]
    fn text_is_aligned_by_the_width_of_its_characters() {
        let mut columns = Columns::<u64>::new();
        columns.text("goal", |_| Cell::text("x"));
        columns.number("length", |&length| Cell::count(length));
        let table = columns.table(&[12_345], Language::Chinese);
        assert_eq!(
            table.render(TableFormat::Text),
            "目标    步数\nx     12,345\n"
        );
    }

    #[test]
    fn the_columns_of_a_missing_part_are_empty() {
        let mut part = Columns::<u64>::new();
        part.number("length", |&length| Cell::count(length));
        let mut columns = Columns::<Option<u64>>::new();
        columns.include(part, Option::as_ref);
        columns.text("goal", |_| Cell::text("x"));
        let table = columns.table(&[Some(1000), None], Language::Chinese);
        assert_eq!(table.render(TableFormat::Csv), "length,goal\n1000,x\n,x\n");
    }
}
