//! `tilestar completions` and `tilestar man`, from the same definitions as `--help`.

use std::io;
use std::path::Path;

use clap_complete::Shell;

use super::arguments::Man;
use super::{Context, Exit, Failure, help};
use crate::host::output_file;
use crate::report::say;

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
        let written = std::fs::create_dir_all(folder).and_then(|()| write_pages(command, folder));
        written.map_err(|error| Failure::unwritable(folder, &error, language))?;
        return Ok(Exit::Answered);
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

/// Writes the pages of a command and of all its subcommands.
fn write_pages(command: clap::Command, folder: &Path) -> io::Result<()> {
    for subcommand in command.get_subcommands() {
        if subcommand.get_name() != "help" {
            write_pages(subcommand.clone(), folder)?;
        }
    }
    let page = clap_mangen::Man::new(command);
    let mut text = Vec::new();
    page.render(&mut text)?;
    output_file::write(&folder.join(page.get_filename()), &text)
}
