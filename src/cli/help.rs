//! Help and usage errors, in the user's language.

use std::ffi::OsString;
use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, Parser};

use super::Exit;
use super::arguments::Arguments;
use super::console::Console;
use crate::report::{Language, say};

/// The language that `--lang` names, or else the locale's. It is needed before the arguments can be judged.
pub fn language(arguments: &[OsString]) -> Language {
    let words: Vec<&str> = arguments.iter().filter_map(|word| word.to_str()).collect();
    let named = |(place, word): (usize, &&'_ str)| match word.strip_prefix("--lang")? {
        "" => Language::from_locale(words.get(place + 1)?),
        rest => Language::from_locale(rest.strip_prefix('=')?),
    };
    let locale = || Language::from_locale(&sys_locale::get_locale()?);
    words
        .iter()
        .enumerate()
        .find_map(named)
        .or_else(locale)
        .unwrap_or_default()
}

/// The arguments, or else the status after help or an error has been printed.
pub fn parse(arguments: &[OsString], language: Language) -> Result<Arguments, Exit> {
    let (error, mut command) = match try_parse(arguments, language) {
        Ok(parsed) => return Ok(parsed),
        Err(failure) => *failure,
    };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let _ = error.print();
            return Err(Exit::Answered);
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            let _ = write!(anstream::stderr(), "{}", command.render_help().ansi());
        }
        _ => {
            Console::new(language, None).error(&usage_error(&error, &command, language));
            let hint = say!(
                language,
                "usage-hint",
                command = command.get_bin_name().unwrap_or("tilestar")
            );
            let _ = writeln!(std::io::stderr(), "{hint}");
        }
    }
    Err(Exit::BadInput)
}

/// The arguments, or else what is wrong with them.
pub fn parse_quietly(arguments: &[OsString], language: Language) -> Result<Arguments, String> {
    try_parse(arguments, language).map_err(|failure| usage_error(&failure.0, &failure.1, language))
}

/// The arguments, or else the error with the subcommand that it is about.
fn try_parse(
    arguments: &[OsString],
    language: Language,
) -> Result<Arguments, Box<(clap::Error, Command)>> {
    // The catalogue is read only if there is something to say.
    Arguments::try_parse_from(arguments).map_err(|plain_error| {
        let mut command = command(language);
        let error = command
            .try_get_matches_from_mut(arguments)
            .err()
            .unwrap_or(plain_error);
        let named = |command: &'_ Command, word: &OsString| command.find_subcommand(word).cloned();
        Box::new((
            error,
            arguments.iter().fold(command, |command, word| {
                named(&command, word).unwrap_or(command)
            }),
        ))
    })
}

/// The definition of the command, with its help.
pub fn command(language: Language) -> Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .global(true);
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let command = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args([help, version]);
    let mut command = translated(command.max_term_width(110), "tilestar", language);
    // Building adds the `help` subcommand.
    command.build();
    command.mut_subcommand("help", |help| help.about(say!(language, "about-help")))
}

/// A command's texts are `about-KEY` and `examples-KEY`. An option's is `help-KEY-OPTION`, or else `help-OPTION`.
fn translated(command: Command, key: &str, language: Language) -> Command {
    let heading = |key: &str| {
        format!(
            "{0}{1}{0:#}",
            anstyle::Style::new().bold().underline(),
            say!(language, key)
        )
    };
    let examples = say!(language, &format!("examples-{key}")).replace('\n', "\n  ");
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        heading("heading-usage")
    );
    let option = |option: Arg| {
        let name = option.get_id().as_str().replace('_', "-");
        let own = format!("help-{key}-{name}");
        let text = say!(
            language,
            &if language.has(&own) {
                own
            } else {
                format!("help-{name}")
            }
        );
        let is_shared = option.is_global_set() && name != "format" || name == "version";
        let kind = if option.is_positional() {
            "heading-arguments"
        } else if is_shared {
            "heading-shared"
        } else {
            "heading-options"
        };
        // The texts name the values and defaults themselves, since clap would do so in English.
        let takes_value = option.get_action().takes_values();
        option
            .help(text)
            .help_heading(say!(language, kind))
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
    };
    let subcommand = |subcommand: Command| {
        let name = subcommand.get_name();
        let key = if key == "tilestar" {
            name.to_owned()
        } else {
            format!("{key}-{name}")
        };
        translated(subcommand, &key, language)
    };
    command
        .about(say!(language, &format!("about-{key}")))
        .help_template(template)
        .after_help(format!("{}\n  {examples}", heading("heading-examples")))
        .subcommand_help_heading(say!(language, "heading-commands"))
        .mut_args(option)
        .mut_subcommands(subcommand)
}

fn usage_error(error: &clap::Error, command: &Command, language: Language) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let name = argument.split(' ').next().unwrap_or_default();
    let option = command.get_arguments().find(|option| {
        option
            .get_long()
            .is_some_and(|long| name == format!("--{long}"))
    });
    let help = option
        .and_then(Arg::get_help)
        .map(ToString::to_string)
        .unwrap_or_default();
    let message = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(language, "usage-no-value", option = name, help = help)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(
                language,
                "usage-bad-value",
                option = name,
                value = value,
                help = help
            )
        }
        ErrorKind::UnknownArgument => say!(language, "usage-unknown", word = argument),
        ErrorKind::InvalidSubcommand => {
            say!(
                language,
                "usage-unknown-command",
                word = context(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::MissingRequiredArgument => say!(language, "usage-missing", argument = argument),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            prior if prior == argument => say!(language, "usage-twice", option = name),
            prior => say!(language, "usage-conflict", option = argument, other = prior),
        },
        _ => say!(language, "usage-other"),
    };
    let suggestions = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    match suggestions
        .into_iter()
        .map(context)
        .find(|suggestion| !suggestion.is_empty())
    {
        Some(suggestion) => format!(
            "{message}\n{}",
            say!(language, "usage-suggestion", suggestion = suggestion)
        ),
        None => message,
    }
}
