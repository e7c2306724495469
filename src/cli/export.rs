//! `twistack export`: prints the stored solves in csTimer's format or as CSV.

use anyhow::Result;
use clap::Args;
use strum::{VariantArray, VariantNames};

use super::console::{BadInputError, Console, print_stderr};
use super::{database, values};
use crate::store::export::{self, CsvColumns, ExportSession};
use crate::text::{Phrase, printable, t};

#[derive(Debug, Args)]
pub struct ExportArguments {
    #[arg(long, default_value = "cstimer", help = Phrase::ArgExportFormat)]
    #[arg(ignore_case = true, value_parser = values::choice::<ExportFormat>())]
    format: ExportFormat,
    #[arg(long, value_name = "NAME", help = Phrase::ArgExportSession)]
    session: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum ExportFormat {
    Cstimer,
    Csv,
    CstimerCsv,
}

pub fn run(arguments: &ExportArguments, console: &mut Console) -> Result<()> {
    let only = arguments.session.as_deref();
    let text = &*console.text;
    let warn = |message: String| print_stderr(printable(&message));
    let database = database::load(console)?;
    let mut sessions = export::sessions(&database);
    if let Some(name) = only {
        sessions.retain(|exported| name == exported.info.name || name == exported.name);
        if sessions.is_empty() {
            return Err(BadInputError(t!(text, NoSuchSession, name)).into());
        }
    }
    let mut bytes = Vec::new();
    let zone = &console.detected.time_zone;
    match arguments.format {
        ExportFormat::Cstimer => export::write_json(&sessions, &mut bytes),
        ExportFormat::Csv => {
            let columns = CsvColumns::needed_for(&sessions);
            if columns == CsvColumns::WithSessions {
                warn(t!(text, ExportNotForCstimer));
            }
            export::write_csv(&sessions, columns, zone, &mut bytes)
        }
        ExportFormat::CstimerCsv => {
            // Practice is exported as a session with a longer name. It is left out unless that name was asked for.
            let is_left_out =
                |part: &mut ExportSession| part.name != part.info.name && only != Some(&part.name);
            for practice in sessions.extract_if(.., is_left_out) {
                warn(t!(text, ExportWithoutPractice, name = practice.name));
            }
            if sessions.len() > 1 {
                warn(t!(text, ExportAsOneSession, count = sessions.len()));
            }
            export::write_csv(&sessions, CsvColumns::CsTimerOnly, zone, &mut bytes)
        }
    }?;
    let exported = String::from_utf8_lossy(&bytes);
    Ok(match arguments.format {
        ExportFormat::Cstimer => console.write_json(&exported),
        ExportFormat::Csv | ExportFormat::CstimerCsv => console.write_csv(&exported),
    }?)
}
