//! Prints what clap returns in place of parsed arguments: help, the version, or an error in the user's language.

use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use itertools::Itertools;

use super::console::print_error;
use super::help;
use super::values::ValueError;
use crate::settings::{Choice, Language, Settings};
use crate::term;
use crate::text::{Phrase, Text, t};

pub fn report(mut error: clap::Error, stored: &Settings) -> ExitCode {
    let language = find_language(stored);
    if error.kind() == ErrorKind::DisplayHelp {
        // The first parse had no help texts, so parse again with them.
        error = help::command(language).try_get_matches().err().unwrap_or(error);
    }
    let needs_translation = error.use_stderr() && language != Language::English;
    match needs_translation.then(|| translate(&error, &Text::new(language))).flatten() {
        Some(message) => print_error(&message),
        None => _ = error.print(),
    }
    ExitCode::from(error.exit_code() as u8)
}

/// The arguments could not be parsed, so this looks for `--lang` by hand.
fn find_language(stored: &Settings) -> Language {
    let args = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect_vec();
    let joined = args.iter().filter_map(|arg| arg.strip_prefix("--lang="));
    let apart = args.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let lang = joined.chain(apart).find_map(Language::from_name).unwrap_or(stored.lang);
    Settings { lang, ..Settings::default() }.language(&term::detect())
}

/// Lays the error out as clap does. Returns `None` for the kinds of error that our grammar cannot cause.
fn translate(error: &clap::Error, text: &Text) -> Option<String> {
    let mut paragraphs = vec![headline(error, text)?];
    let tips = tips(error, text);
    paragraphs.extend((!tips.is_empty()).then(|| format!("  {}", tips.join("\n  "))));
    if let Some((_heading, usage)) = context(error, ContextKind::Usage).concat().split_once(' ') {
        paragraphs.push(format!("{}: {usage}", t!(text, ClapUsage)));
    }
    paragraphs.push(t!(text, ClapTryHelp));
    Some(paragraphs.join("\n\n"))
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::Strings(values)) => values.clone(),
        Some(ContextValue::StyledStrs(values)) => values.iter().map(ToString::to_string).collect(),
        value => value.iter().map(ToString::to_string).collect(),
    }
}

/// Says what is wrong, followed by any list of arguments or values that belongs to it.
fn headline(error: &clap::Error, text: &Text) -> Option<String> {
    let get = |kind| context(error, kind).join(", ");
    let [argument, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue].map(get);
    let mut list = Vec::new();
    let headline = match error.kind() {
        ErrorKind::UnknownArgument => t!(text, ClapUnknownArgument, argument),
        ErrorKind::InvalidSubcommand => {
            t!(text, ClapUnknownCommand, command = get(ContextKind::InvalidSubcommand))
        }
        ErrorKind::TooManyValues => t!(text, ClapUnexpectedValue, argument, value),
        ErrorKind::InvalidUtf8 => t!(text, ClapInvalidUtf8),
        ErrorKind::InvalidValue if value.is_empty() => t!(text, ClapMissingValue, argument),
        ErrorKind::InvalidValue => t!(text, ClapInvalidValue, argument, value),
        ErrorKind::ValueValidation => {
            let reason = reason(error.source()?, text);
            format!("{}: {reason}", t!(text, ClapInvalidValue, argument, value))
        }
        ErrorKind::MissingRequiredArgument => {
            list = context(error, ContextKind::InvalidArg);
            t!(text, ClapMissingArguments)
        }
        ErrorKind::ArgumentConflict => match &context(error, ContextKind::PriorArg)[..] {
            [other] if *other == argument => t!(text, ClapRepeated, argument),
            [other] => t!(text, ClapConflict, argument, other),
            others => {
                list = others.to_vec();
                t!(text, ClapConflicts, argument)
            }
        },
        _ => return None,
    };
    let values = get(ContextKind::ValidValue);
    list.extend((!values.is_empty()).then(|| t!(text, ClapPossibleValues, values)));
    Some([headline].into_iter().chain(list).join("\n  "))
}

/// Says why a value parser rejected a value.
fn reason(source: &(dyn Error + 'static), text: &Text) -> String {
    match (source.downcast_ref(), source.downcast_ref().map(ParseIntError::kind)) {
        (Some(error), _) => ValueError::message(error, text),
        (_, Some(IntErrorKind::InvalidDigit)) => t!(text, ClapInvalidDigit),
        (_, Some(IntErrorKind::Empty)) => t!(text, ClapEmptyNumber),
        (_, Some(IntErrorKind::PosOverflow)) => t!(text, ClapNumberTooLarge),
        (_, Some(IntErrorKind::NegOverflow)) => t!(text, ClapNumberTooSmall),
        _ => source.to_string(),
    }
}

fn tips(error: &clap::Error, text: &Text) -> Vec<String> {
    let mut tips = Vec::new();
    for (kind, phrase) in [
        (ContextKind::SuggestedSubcommand, Phrase::ClapSimilarCommand),
        (ContextKind::SuggestedArg, Phrase::ClapSimilarArgument),
        (ContextKind::SuggestedValue, Phrase::ClapSimilarValue),
    ] {
        let names = context(error, kind).join("', '");
        tips.extend((!names.is_empty()).then(|| format!("{} '{names}'", text.phrase(phrase))));
    }
    // clap offers the remaining tips only as finished English sentences.
    let argument = &context(error, ContextKind::InvalidArg).concat();
    for tip in context(error, ContextKind::Suggested) {
        tips.push(match tip.strip_suffix(" exists") {
            Some(usage) => t!(text, ClapExistsElsewhere, usage),
            None if tip.starts_with("to pass") => t!(text, ClapPassAsValue, argument),
            None if tip.starts_with("subcommand") => t!(text, ClapRemoveDashes, command = argument),
            None => format!("tip: {tip}"),
        });
    }
    tips
}
