//! `tilestar audit`.

use super::format::{Format, json_line};
use super::{Command, Context, Exit, Failure};
use crate::options::{Nested, options};
use crate::report::{self, figures};
use crate::request::{AuditRequest, Request};
use crate::{AuditRecord, Letters};

options! {
    #[derive(Default)]
    pub struct Audit {
        pub request: AuditRequest => Nested,
        pub format: Format => Format::for_reports(),
    }
}

impl Request for Audit {
    const NAME: &'static str = AuditRequest::NAME;
}

impl Command for Audit {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let style = context.console.style(Letters::Blank);
        let audit = self.request.answer(&context.tilestar)?;
        let text = match self.format.table() {
            Some(format) => {
                let source = self.request.heuristic.source();
                report::audit_report(&audit, Some(source), &style).render(format, &style)
            }
            None => json_line(&AuditRecord::new(
                &audit,
                report::diagnosis(&audit, style.language),
            )),
        };
        context.console.print(&text)?;
        context
            .console
            .illustrate(|| Some(figures::audit_chart(&audit, style.language)))?;
        if let Some(file) = &self.request.chart {
            context.draw(style, |figures| figures.audit_chart(file, &audit))?;
        }
        Ok(Exit::of_verdict(audit.admissible() != Some(false)))
    }
}
