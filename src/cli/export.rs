//! `twistack export`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use strum::{VariantArray, VariantNames};

use super::console::{BadInput, Console};
use super::{stored, values};
use crate::store::export::{self, Columns, Part};
use crate::text::{Phrase, t};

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
    let book = stored::load(console)?;
    let mut parts = export::parts(&book);
    if let Some(name) = only {
        parts.retain(|part| name == part.session.name || name == part.name);
        if parts.is_empty() {
            return Err(BadInput(t!(text, NoSuchSession, name = name)).into());
        }
    }
    let mut notes = Vec::new();
    let mut bytes = Vec::new();
    let zone = &console.detected.zone;
    match arguments.format {
        ExportFormat::Cstimer => export::cstimer(&parts, &mut bytes),
        ExportFormat::Csv => {
            let columns = Columns::needed_for(&parts);
            notes.extend((columns == Columns::WithSessions).then(|| t!(text, ExportNotForCstimer)));
            export::csv(&parts, columns, zone, &mut bytes)
        }
        ExportFormat::CstimerCsv => {
            let is_unasked =
                |part: &mut Part| part.name != part.session.name && only != Some(&part.name);
            for practice in parts.extract_if(.., is_unasked) {
                notes.push(t!(text, ExportWithoutPractice, name = practice.name));
            }
            if parts.len() > 1 {
                notes.push(t!(text, ExportAsOneSession, count = parts.len()));
            }
            export::csv(&parts, Columns::CsTimers, zone, &mut bytes)
        }
    }?;
    for note in notes {
        let _ = writeln!(io::stderr(), "{}", crate::text::printable(&note));
    }
    Ok(console.write_users_text(&String::from_utf8_lossy(&bytes))?)
}
