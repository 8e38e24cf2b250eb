//! What stands before and after the results.

use super::{html, latex};
use crate::report::figures::tikz;
use crate::report::language::Language;
use crate::report::table::TableFormat;

/// Without it, Excel reads a CSV file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Where results go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// Into a file of their own.
    File,
    /// To standard output, from where LaTeX is pasted into a document.
    Stream,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Bare,
    Spreadsheet,
    LatexFragment,
    LatexDocument,
    HtmlDocument,
}

/// The opening and the closing of some results.
#[derive(Clone, Debug)]
pub struct Frame {
    kind: Kind,
    language: Language,
    title: String,
    engine: latex::Engine,
}

impl Frame {
    /// The frame for a format of reports. Other formats have none.
    pub fn new(
        format: Option<TableFormat>,
        placement: Placement,
        language: Language,
        title: &str,
    ) -> Self {
        let kind = match (format, placement) {
            (Some(TableFormat::Csv), Placement::File) => Kind::Spreadsheet,
            (Some(TableFormat::Latex), Placement::File) => Kind::LatexDocument,
            (Some(TableFormat::Latex), Placement::Stream) => Kind::LatexFragment,
            (Some(TableFormat::Html), _) => Kind::HtmlDocument,
            _ => Kind::Bare,
        };
        Self {
            kind,
            language,
            title: title.to_owned(),
            engine: latex::Engine::for_language(language),
        }
    }

    /// Whether the results are a whole document, which has figures.
    pub fn is_document(&self) -> bool {
        matches!(self.kind, Kind::LatexDocument | Kind::HtmlDocument)
    }

    /// The figure that `draw` makes as SVG, as a part of the document. Other results have none.
    pub fn figure(&self, draw: impl FnOnce() -> Option<String>) -> Option<String> {
        match self.kind {
            Kind::LatexDocument => Some(format!("\n{}\n", tikz(&draw()?))),
            Kind::HtmlDocument => Some(html::figure(&draw()?)),
            _ => None,
        }
    }

    /// Makes the opening suit this part of the results. An English report may hold a Chinese name.
    pub fn allow_for(&mut self, utf8: &[u8]) {
        if self.kind == Kind::LatexDocument {
            self.engine = self.engine.max(latex::Engine::for_text(utf8));
        }
    }

    /// What comes before the results.
    pub fn opening(&self) -> String {
        match self.kind {
            Kind::Bare => String::new(),
            Kind::Spreadsheet => BYTE_ORDER_MARK.to_owned(),
            Kind::LatexFragment => latex::fragment_opening(self.engine, self.language),
            Kind::LatexDocument => latex::document_opening(self.engine),
            Kind::HtmlDocument => html::opening(&self.title, self.language),
        }
    }

    /// What comes after them.
    pub fn closing(&self) -> &'static str {
        match self.kind {
            Kind::Bare | Kind::Spreadsheet => "",
            Kind::LatexFragment => latex::FRAGMENT_CLOSING,
            Kind::LatexDocument => latex::DOCUMENT_CLOSING,
            Kind::HtmlDocument => html::CLOSING,
        }
    }
}
