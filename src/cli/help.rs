//! Gives clap its help texts from the message catalogue.
//!
//! The grammar holds only message ids, as in `#[arg(help = Phrase::ArgSeed)]`, so parsing needs no catalogue. The ids
//! are replaced by their texts when help is printed. In a debug build, a flag or command without a message panics
//! there.

use clap::builder::{Str, StyledStr};
use clap::{Arg, ArgAction, Command, CommandFactory};
use itertools::Itertools;

use super::commands::Arguments;
use crate::settings::Language;
use crate::text::{Phrase, Text, t};

impl From<Phrase> for StyledStr {
    fn from(phrase: Phrase) -> StyledStr {
        phrase.id().into()
    }
}

impl From<Phrase> for Str {
    fn from(phrase: Phrase) -> Str {
        phrase.id().into()
    }
}

/// Returns the grammar with its help texts in the given language.
pub fn command(language: Language) -> Command {
    let text = Text::new(language);
    let command = fill_in_texts(Arguments::command(), &text);
    if language == Language::English { command } else { translate_built_ins(command, &text) }
}

fn fill_in_texts(command: Command, text: &Text) -> Command {
    // Leaked, because clap wants headings to be `&'static str`.
    let look_up = |id: &str| &*text.format(id, None).leak();
    let about = look_up(&command.get_about().unwrap_or_default().to_string());
    let examples = command.get_after_help().map(|id| look_up(&id.to_string()));
    let command = command.about(about).after_help(examples).mut_args(|arg| {
        let help = look_up(&arg.get_help().unwrap_or_default().to_string());
        let heading = arg.get_help_heading().map(look_up);
        arg.help(help).help_heading(heading)
    });
    command.mut_subcommands(|subcommand| fill_in_texts(subcommand, text))
}

/// Replaces the English that clap adds by itself: the headings, `--help`, `--version` and the `help` command.
fn translate_built_ins(mut command: Command, text: &Text) -> Command {
    // Headings appear in the order of their first arguments, and clap would add `--help` after the global flags.
    let help_flag = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let help_flag = help_flag.display_order(usize::MAX);
    command = command.mut_subcommands(|child| child.disable_help_flag(true).arg(&help_flag));
    // This makes clap add its remaining built-ins. `Command::build` would also copy every command under `help`.
    command.render_usage();
    if command.get_name() == "help" {
        command = command.about(t!(text, ClapHelpCommand));
    }
    let (style, usage) = (*command.get_styles().get_usage(), t!(text, ClapUsage));
    let usage = format!("{style}{usage}:{style:#}");
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(&*t!(text, ClapCommands).leak())
        .mut_args(|arg| translate_arg(arg, text))
        .mut_subcommands(|subcommand| translate_built_ins(subcommand, text))
}

fn translate_arg(mut arg: Arg, text: &Text) -> Arg {
    let mut help = vec![match arg.get_action() {
        ArgAction::Help => t!(text, ClapHelpFlag),
        ArgAction::Version => t!(text, ClapVersionFlag),
        _ if arg.get_id() == "subcommand" => t!(text, ClapHelpArgument),
        _ => arg.get_help().unwrap_or_default().to_string(),
    }];
    if arg.get_action().takes_values() {
        let default = arg.get_default_values().first().map(|value| value.to_string_lossy());
        help.extend(default.map(|value| t!(text, ClapDefault, value)));
        let values = arg.get_possible_values().iter().map(|value| value.get_name()).join(", ");
        help.extend((!values.is_empty()).then(|| t!(text, ClapPossibleValues, values)));
        arg = arg.hide_default_value(true).hide_possible_values(true);
    }
    if let Some(index) = arg.get_index() {
        arg = arg.help_heading(&*t!(text, ClapArguments).leak()).display_order(index);
    } else if arg.get_help_heading().is_none() {
        arg = arg.help_heading(&*t!(text, ClapOptions).leak());
    }
    arg.help(help.join(" "))
}
