//! `tilestar completions` and `tilestar man`, from the same definitions as `--help`.

use std::path::{Path, PathBuf};

use clap_complete::Shell;

use super::{Command, Context, Exit, Failure, help, subcommands};
use crate::error::Error;
use crate::host::output_file;
use crate::options::{Kind, kinds, options};
use crate::report::{say, written};
use crate::request::Request;

options! {
    #[derive(Default)]
    pub struct Completions {
        pub shell: Option<Shell> => shell().positional(),
    }
}

fn shell() -> Kind<Shell> {
    Kind::new("SHELL", |given| given.typed()?.parse().ok()).choices(vec![
        "bash",
        "elvish",
        "fish",
        "powershell",
        "zsh",
    ])
}

impl Request for Completions {
    const NAME: &'static str = "completions";
}

impl Command for Completions {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let shell = self.shell.expect("a lone positional argument is required");
        let mut command = help::command(&subcommands(), context.language());
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, "tilestar", &mut script);
        context.console.stream(|out| out.write_all(&script))?;
        Ok(Exit::Answered)
    }
}

options! {
    #[derive(Default)]
    pub struct Man {
        pub topic: Vec<String> => kinds::text("COMMAND").repeated().positional(),
        pub into: Option<PathBuf> => kinds::path("FOLDER"),
    }
}

impl Request for Man {
    const NAME: &'static str = "man";
}

impl Command for Man {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let language = context.language();
        let mut command = help::command(&subcommands(), language);
        for name in &self.topic {
            let Some(subcommand) = command.find_subcommand(name) else {
                return Err(Failure::Usage(say!(
                    language,
                    "usage-unknown-command",
                    word = name
                )));
            };
            command = subcommand.clone();
        }
        match self.into {
            Some(folder) => {
                if let Err(cause) = std::fs::create_dir_all(&folder) {
                    return Err(Error::Unwritable {
                        path: folder,
                        cause,
                    }
                    .into());
                }
                write_pages(command, &folder)?;
            }
            None => context
                .console
                .stream(|out| clap_mangen::Man::new(command).render(out))?,
        }
        Ok(Exit::Answered)
    }
}

/// Writes the pages of a command and of all its subcommands.
fn write_pages(command: clap::Command, folder: &Path) -> Result<(), Error> {
    for subcommand in command.get_subcommands() {
        if subcommand.get_name() != "help" {
            write_pages(subcommand.clone(), folder)?;
        }
    }
    let page = clap_mangen::Man::new(command);
    let text = written(|out| page.render(out));
    output_file::write(&folder.join(page.get_filename()), text.as_bytes())
}
