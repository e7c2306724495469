//! Help and usage errors, in the user's language.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::settings::{Choice, Language, Settings};
use crate::term;
use crate::text::{printable, usage};

/// The arguments could not be parsed, so `--lang` is looked for by hand.
fn language(stored: &Settings) -> Language {
    let words: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let joined = words.iter().filter_map(|word| word.strip_prefix("--lang="));
    let apart = words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let lang = joined.chain(apart).find_map(Language::named).unwrap_or(stored.lang);
    Settings { lang, ..Settings::default() }.language(&term::detect())
}

pub fn report(error: &clap::Error, stored: &Settings) -> ExitCode {
    let code = ExitCode::from(error.exit_code() as u8);
    if language(stored) != Language::Korean {
        let _ = error.print();
        return code;
    }
    let korean = usage::in_korean(&error.render().to_string());
    let words: String = korean.lines().map(|line| printable(line) + "\n").collect();
    let _ = if error.use_stderr() {
        write!(io::stderr(), "{words}")
    } else {
        write!(io::stdout(), "{words}")
    };
    code
}
