//! Calls of `search`, `audit` and `compare`.

use super::super::arguments::Command;
use super::super::figure::Figure;
use super::super::{Failure, audit, compare, search};
use super::{Call, Extras, Input, OTHER_COMMAND, Refusal, Reply, json};
use crate::report::{self, Report, TableFormat, TraceTable, figures, written};
use crate::{AuditRecord, Heuristic, Workload};

impl Call {
    /// A textbook search. Its graph is drawn if it is traced, or if `is_drawn` is set.
    pub fn search(&self, input: &Input, is_drawn: bool, extras: &Extras) -> Result<Reply, Refusal> {
        let Command::Search(arguments) = &self.command else {
            panic!("{OTHER_COMMAND}")
        };
        self.with(extras, |context| {
            let (file, style) = (
                Figure::new(arguments.graph.as_deref(), search::GRAPHS, context)?,
                self.style(),
            );
            if let Some(file) = &file {
                file.check_nodes(arguments.graph_nodes, context)?;
            }
            let options = search::options(
                arguments,
                own(extras).next(),
                is_drawn || file.is_some(),
                context,
            )?;
            let search = context
                .tilestar
                .search(self.puzzle(input, context)?, &options);
            let search = search.map_err(|error| {
                Failure::bad_input(report::heuristic_error(&error, style.language))
            })?;
            let tree = search.tree(arguments.graph_nodes.into());
            file.zip(tree.as_ref()).map_or(Ok(()), |(file, tree)| {
                search::draw(&file, &search, tree, &style, context)
            })?;

            let trace = search::trace_limits(arguments, true)
                .and_then(|limits| TraceTable::new(&search, limits, &style));
            let json = written(|out| search::write_json(&search, trace, style.letters, out));
            let figure = tree.map(|tree| figures::graph_svg(&search, &tree, &style));
            let report = |format: TableFormat, pictures: String| {
                let limits = search::trace_limits(arguments, false);
                let opening = written(|out| {
                    report::write_search_opening(&search, limits, format, &style, out)
                });
                [
                    opening,
                    pictures,
                    report::search_result(&search, false, &style).render(format, &style),
                ]
                .concat()
            };
            let graph = figure
                .as_deref()
                .map(report::figure_html)
                .unwrap_or_default();
            let html = report(
                TableFormat::Html,
                [graph, report::film_html(&search.solution)].concat(),
            );
            Ok(Reply {
                json,
                text: report(TableFormat::Text, String::new()),
                html,
                figure,
            })
        })
    }

    /// An audit of a heuristic.
    pub fn audit(&self, extras: &Extras) -> Result<Reply, Refusal> {
        let Command::Audit(arguments) = &self.command else {
            panic!("{OTHER_COMMAND}")
        };
        self.with(extras, |context| {
            let (file, language) = (
                Figure::new(arguments.chart.as_deref(), Figure::CHARTS, context)?,
                context.language(),
            );
            let audit = audit::audit(arguments, own(extras).next(), context)?;
            file.map_or(Ok(()), |file| {
                file.draw(|language| figures::audit_chart(&audit, language), context)
            })?;
            let record = json(&AuditRecord::new(
                &audit,
                report::diagnosis(&audit, language),
            ));
            Ok(self.reply(record, &audit, Some(figures::audit_chart(&audit, language))))
        })
    }

    /// A comparison, on seeded boards if none are given. Its JSON is a list of the rows.
    pub fn compare(&self, input: Option<&Input>, extras: &Extras) -> Result<Reply, Refusal> {
        let Command::Compare(arguments) = &self.command else {
            panic!("{OTHER_COMMAND}")
        };
        self.with(extras, |context| {
            let (file, language) = (
                Figure::new(arguments.chart.as_deref(), Figure::CHARTS, context)?,
                context.language(),
            );
            let mut options = compare::options(arguments, context)?;
            options.heuristics.extend(own(extras));
            let workload = match input {
                Some(input) => Workload::Boards(self.puzzles(input, context)?),
                None => compare::seeded(arguments, context)?,
            };
            let comparison = context.tilestar.compare(workload, &options)?;
            let rows: Vec<_> = comparison.groups.iter().flatten().collect();
            if let Some(error) = rows.iter().find_map(|row| row.error.as_deref()) {
                return Err(Failure::bad_input(report::heuristic_error(error, language)));
            }
            let chart = |language| figures::comparison_chart(&comparison, language);
            file.map_or(Ok(()), |file| file.draw(chart, context))?;
            Ok(self.reply(json(&rows), &comparison, Some(chart(language))))
        })
    }

    pub(super) fn reply(&self, json: String, result: &dyn Report, figure: Option<String>) -> Reply {
        let [text, html] = [TableFormat::Text, TableFormat::Html]
            .map(|format| result.report(format, &self.style()));
        let html = [
            html,
            figure
                .as_deref()
                .map(report::figure_html)
                .unwrap_or_default(),
        ]
        .concat();
        Reply {
            json,
            text,
            html,
            figure,
        }
    }
}

fn own(extras: &Extras) -> impl Iterator<Item = Heuristic> {
    extras.heuristics.iter().cloned().map(Heuristic::External)
}
