//! `tilestar audit`.

use super::arguments::{Audit, OneHeuristic};
use super::figure::Figure;
use super::{Context, Exit, Failure, input, search};
use crate::report::{self, figures};
use crate::{AuditOptions, AuditRecord, Halt, Heuristic, Letters, Shape};

pub fn run(arguments: &Audit, context: &Context) -> Result<Exit, Failure> {
    let (language, style) = (context.language(), context.console.style(Letters::Blank));
    let chart = Figure::new(arguments.chart.as_deref(), Figure::CHARTS, context)?;
    let audit = audit(arguments, None, context)?;

    match arguments.format.table() {
        Some(format) => context.console.print(
            &report::audit_report(&audit, Some(&option(&arguments.heuristic)), &style)
                .render(format, &style),
        )?,
        None => context.print_json(&AuditRecord::new(
            &audit,
            report::diagnosis(&audit, language),
        ))?,
    }
    chart.map_or(Ok(()), |chart| {
        chart.draw(|language| figures::audit_chart(&audit, language), context)
    })?;
    Ok(if audit.admissible() == Some(false) {
        Exit::No
    } else {
        Exit::Answered
    })
}

/// The audit of the caller's own heuristic, or else of the one that the arguments name.
pub fn audit(
    arguments: &Audit,
    own: Option<Heuristic>,
    context: &Context,
) -> Result<crate::Audit, Failure> {
    let goal = input::goal_board(&arguments.target, Shape::EIGHT, context)?;
    let heuristic = own
        .or(search::heuristic(&arguments.heuristic, context)?)
        .unwrap_or_default();
    let samples = arguments
        .samples
        .map_or(AuditOptions::default().samples, |samples| samples as usize);
    let audit = context.tilestar.audit(
        &heuristic,
        &goal,
        AuditOptions {
            samples,
            seed: arguments.seed,
        },
        context.shared.time_limit,
    );
    audit.map_err(|halt| {
        Failure::Said(
            report::halt(&halt, context.language()),
            if let Halt::Stopped(stop) = halt {
                stop.into()
            } else {
                Exit::BadInput
            },
        )
    })
}

/// The option that named the heuristic, quoted for a shell.
fn option(heuristic: &OneHeuristic) -> String {
    let quoted = |text: &str| format!("'{}'", text.replace('\'', r"'\''"));
    match heuristic {
        OneHeuristic {
            formula: Some(formula),
            ..
        } => format!("--formula {}", quoted(formula)),
        OneHeuristic {
            script: Some(path), ..
        } => format!("--script {}", quoted(&path.to_string_lossy())),
        OneHeuristic {
            command: Some(command),
            ..
        } => format!("--command {}", quoted(command)),
        _ => format!(
            "--heuristic {}",
            heuristic.heuristic.unwrap_or_default().name()
        ),
    }
}
