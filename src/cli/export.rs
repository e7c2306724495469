//! `twistack export`.

use std::io::{self, Write};

use anyhow::Result;

use super::arguments::ExportFormat;
use super::console::{BadInput, Console};
use super::stored;
use crate::store::export::{self, Columns, Part};
use crate::text::t;

pub fn run(format: ExportFormat, only: Option<&str>, console: &mut Console) -> Result<()> {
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
    match format {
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
