//! `tilestar completions` and `tilestar man`, from the same definitions as `--help`.

use clap_complete::Shell;

use super::arguments::Man;
use super::{Context, Exit, Failure, help};
use crate::report::{self, say};

pub fn completions(shell: Shell, context: &Context) -> Result<Exit, Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut help::command(context.language()),
        "tilestar",
        &mut script,
    );
    context.console.stream(|out| out.write_all(&script))?;
    Ok(Exit::Answered)
}

pub fn man(arguments: &Man, context: &Context) -> Result<Exit, Failure> {
    let (language, mut command) = (context.language(), help::command(context.language()));
    if let Some(folder) = &arguments.into {
        let written = std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder));
        let reason = |error| {
            say!(
                language,
                "figure-failed",
                path = folder.display().to_string(),
                reason = report::io_error(&error, language)
            )
        };
        return written
            .map(|()| Exit::Answered)
            .map_err(|error| Failure::bad_input(reason(error)));
    }
    for name in &arguments.topic {
        command = command.find_subcommand(name).cloned().ok_or_else(|| {
            Failure::bad_input(say!(language, "usage-unknown-command", word = name))
        })?;
    }
    context
        .console
        .stream(|out| clap_mangen::Man::new(command).render(out))?;
    Ok(Exit::Answered)
}
