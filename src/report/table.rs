//! Tables, as aligned text, CSV, Markdown, LaTeX or HTML. What a cell holds stays text in each.

use super::{Language, say};

/// How a report or a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum TableFormat {
    Text,
    Csv,
    Markdown,
    Latex,
    Html,
}

/// One value of a table.
#[derive(Clone, Debug)]
pub enum Cell {
    /// Words, which may come from a user.
    Text(String),
    /// A number, as people read it and as programs do.
    Number(String, String),
}

/// A column's heading.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Column {
    /// The name in CSV, which is the same in every language.
    pub name: String,
    /// The name for people.
    pub title: String,
    /// Whether it holds numbers, which are aligned to the right.
    pub is_numeric: bool,
}

/// A whole table.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[allow(missing_docs)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

impl Cell {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(super) fn count(number: impl TryInto<u64>) -> Self {
        number.try_into().map_or_else(
            |_| Self::text(""),
            |number| Self::Number(super::count(number), number.to_string()),
        )
    }

    pub(super) fn decimal(value: f64) -> Self {
        Self::Number(super::decimal(value), value.to_string())
    }

    pub(super) fn fixed(value: f64, decimals: usize) -> Self {
        Self::Number(format!("{value:.decimals$}"), value.to_string())
    }

    pub(super) fn seconds(seconds: f64) -> Self {
        Self::Number(
            super::duration(std::time::Duration::from_secs_f64(seconds)),
            format!("{seconds:.6}"),
        )
    }

    pub(super) fn or_empty(cell: Option<Self>) -> Self {
        cell.unwrap_or_else(|| Self::text(""))
    }

    /// As people read it.
    pub fn shown(&self) -> &str {
        let (Self::Text(shown) | Self::Number(shown, _)) = self;
        shown
    }
}

/// As people read it.
impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.shown())
    }
}

impl Column {
    /// Columns from their names, with `#` before those of numbers. The titles are the catalogue's `column-` keys.
    pub(super) fn all(language: Language, names: &str) -> Vec<Self> {
        let column = |marked: &str| {
            let name = marked.trim_start_matches('#');
            let title = say!(language, &format!("column-{}", name.replace('_', "-")));
            Self {
                name: name.to_owned(),
                title,
                is_numeric: name != marked,
            }
        };
        names.split(' ').map(column).collect()
    }
}

impl TableFormat {
    /// What comes before the rows. With [`TableFormat::row`] and [`TableFormat::footer`], a table can be streamed.
    pub(crate) fn header(self, columns: &[Column]) -> String {
        let heading = |column: &Column| {
            Cell::text(if self == Self::Csv {
                &column.name
            } else {
                &column.title
            })
        };
        let headings = self.row(&columns.iter().map(heading).collect::<Vec<_>>());
        let alignments = |left, right| {
            columns
                .iter()
                .map(|column| if column.is_numeric { right } else { left })
                .collect::<Vec<_>>()
        };
        match self {
            Self::Text | Self::Csv => headings,
            Self::Html => {
                let heading = |(column, side): (&Column, &str)| {
                    format!(
                        "<th style=\"text-align:{side}\">{}</th>",
                        self.escape(&column.title)
                    )
                };
                format!(
                    "<table><thead><tr>{}</tr></thead><tbody>\n",
                    columns
                        .iter()
                        .zip(alignments("left", "right"))
                        .map(heading)
                        .collect::<String>()
                )
            }
            Self::Markdown => format!("{headings}|{}\n", alignments("---|", "--:|").concat()),
            Self::Latex => {
                format!(
                    "\\begin{{tabular}}{{{}}}\n\\hline\n{headings}\\hline\n",
                    alignments("l", "r").concat()
                )
            }
        }
    }

    /// One row. As text it is not aligned, since that takes the whole [`Table`].
    pub(crate) fn row(self, cells: &[Cell]) -> String {
        let joined = |escape: fn(&str) -> String, gap| {
            cells
                .iter()
                .map(|cell| escape(cell.shown()))
                .collect::<Vec<_>>()
                .join(gap)
        };
        match self {
            Self::Text => joined(str::to_owned, "  ") + "\n",
            Self::Csv => csv_row(cells),
            Self::Markdown => format!("| {} |\n", joined(markdown, " | ")),
            Self::Html => {
                let side = |cell: &Cell| {
                    if matches!(cell, Cell::Text(_)) {
                        "left"
                    } else {
                        "right"
                    }
                };
                let cell = |cell: &Cell| {
                    format!(
                        "<td style=\"text-align:{}\">{}</td>",
                        side(cell),
                        self.escape(cell.shown())
                    )
                };
                format!("<tr>{}</tr>\n", cells.iter().map(cell).collect::<String>())
            }
            // The braces keep a leading `[` or `*` from becoming an argument of the `\\` before it.
            Self::Latex => match joined(latex, " & ") {
                row if row.starts_with(['[', '*']) => format!("{{}}{row} \\\\\n"),
                row => row + " \\\\\n",
            },
        }
    }

    /// What comes after the rows.
    pub(crate) fn footer(self) -> &'static str {
        match self {
            Self::Latex => "\\hline\n\\end{tabular}\n",
            Self::Html => "</tbody></table>\n",
            _ => "",
        }
    }

    /// Text with whatever is markup in this format escaped.
    pub(super) fn escape(self, text: &str) -> String {
        match self {
            Self::Markdown => markdown(text),
            Self::Latex => latex(text),
            Self::Html => super::figures::escape(text),
            Self::Text | Self::Csv => text.to_owned(),
        }
    }
}

impl Table {
    /// The table with only this many rows at each end, if it is much longer.
    pub(super) fn shortened(mut self, rows: usize) -> Self {
        if self.rows.len() > 3 * rows {
            self.rows.splice(
                rows..self.rows.len() - rows,
                [vec![Cell::text("…"); self.columns.len()]],
            );
        }
        self
    }

    /// The whole table.
    pub fn render(&self, format: TableFormat) -> String {
        if format != TableFormat::Text {
            let rows = self.rows.iter().map(|row| format.row(row));
            return [format.header(&self.columns)]
                .into_iter()
                .chain(rows)
                .collect::<String>()
                + format.footer();
        }
        let titles: Vec<Cell> = self
            .columns
            .iter()
            .map(|column| Cell::text(&column.title))
            .collect();
        let lines = || [&titles].into_iter().chain(&self.rows);
        let widest = |column: usize| {
            lines()
                .map(|cells| width(cells[column].shown()))
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<usize> = (0..self.columns.len()).map(widest).collect();
        lines()
            .map(|cells| aligned(cells, &self.columns, &widths))
            .collect()
    }
}

/// A row of text with its cells padded to these widths.
pub(super) fn aligned(cells: &[Cell], columns: &[Column], widths: &[usize]) -> String {
    let mut line = String::new();
    for ((cell, column), &full) in cells.iter().zip(columns).zip(widths) {
        let padding = " ".repeat(full.saturating_sub(width(cell.shown())));
        line.extend(if column.is_numeric {
            [&padding, cell.shown(), "  "]
        } else {
            [cell.shown(), &padding, "  "]
        });
    }
    line.truncate(line.trim_end().len());
    line + "\n"
}

/// The columns that text takes on a terminal.
pub(super) fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

fn csv_row(cells: &[Cell]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(256)
        .from_writer(Vec::new());
    let field = |cell: &Cell| match cell {
        // A spreadsheet would run this as a formula.
        Cell::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{text}")
        }
        Cell::Text(plain) | Cell::Number(_, plain) => plain.clone(),
    };
    writer
        .write_record(cells.iter().map(field))
        .expect("writing to memory cannot fail");
    String::from_utf8(writer.into_inner().expect("as above")).expect("the fields are text")
}

fn markdown(text: &str) -> String {
    let escape = |letter: char| match letter {
        '\\' | '|' | '*' | '_' | '`' | '<' | '>' | '[' | ']' | '&' | '$' | '~' => {
            format!("\\{letter}")
        }
        '\n' | '\r' => " ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

fn latex(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '<' | '>' | '|' => format!("${letter}$"),
        '…' => "\\ldots{}".to_owned(),
        '→' => "$\\to$".to_owned(),
        'µ' => "$\\mu$".to_owned(),
        '∞' => "$\\infty$".to_owned(),
        '×' => "$\\times$".to_owned(),
        '−' => "$-$".to_owned(),
        '≥' => "$\\ge$".to_owned(),
        '\n' | '\r' => " ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_from_users_stays_text() {
        let row = [
            Cell::text("=2*a_b|\"c\",\\input{d}"),
            Cell::Number("-1".into(), "-1".into()),
        ];
        assert_eq!(
            TableFormat::Csv.row(&row),
            "\"'=2*a_b|\"\"c\"\",\\input{d}\",-1\n"
        );
        assert_eq!(
            TableFormat::Markdown.row(&row),
            "| =2\\*a\\_b\\|\"c\",\\\\input{d} | -1 |\n"
        );
        assert_eq!(
            TableFormat::Latex.row(&row),
            "=2*a\\_b$|$\"c\",\\textbackslash{}input\\{d\\} & -1 \\\\\n"
        );
    }

    #[test]
    fn text_is_aligned_by_the_width_of_its_characters() {
        let rows = vec![vec![Cell::text("x"), Cell::count(12_345)]];
        let table = Table {
            columns: Column::all(Language::Chinese, "goal #length"),
            rows,
        };
        assert_eq!(
            table.render(TableFormat::Text),
            "目标    步数\nx     12,345\n"
        );
    }
}
