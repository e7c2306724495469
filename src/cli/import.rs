//! `twistack import`.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::console::{BadInput, Console};
use super::{input, stored};
use crate::puzzle::Event;
use crate::settings::Language;
use crate::store::import::{self, Context, MAX_BYTES};
use crate::store::merge::{self, Output, Report, Stored};
use crate::store::{self, Journal};
use crate::text::{Text, printable, t};
use crate::timing::Id;

/// Enough for another import of the largest file to finish.
const PATIENCE: Duration = Duration::from_secs(10);
/// The session of a file that has no name.
const PASTED: &str = "imported";

fn read_bytes(path: &Path, text: &Text) -> Result<Vec<u8>, BadInput> {
    let too_large = || BadInput(t!(text, ImportTooLarge, file = path.display().to_string()));
    if path.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let read = input::open(path, text)?.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| input::read_error(path.display(), &error, text))?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

pub fn read(
    path: &Path,
    event: Option<Event>,
    console: &Console,
) -> Result<import::File, BadInput> {
    let text = &*console.text;
    let zone = &console.detected.zone;
    let is_korean = console.settings.language(&console.detected) == Language::Korean;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let context = Context {
        name: if stem == input::STDIN { PASTED } else { &stem },
        event,
        zone,
        legacy_encoding: if is_korean { encoding_rs::EUC_KR } else { encoding_rs::WINDOWS_1252 },
    };
    let name = path.display().to_string();
    import::read(read_bytes(path, text)?, &context).map_err(|broken| {
        BadInput(t!(text, ImportRefused, file = &name, reason = broken.in_words(text)))
    })
}

/// `patience` is how long to wait for another program that is writing.
pub fn add(file: &import::File, patience: Duration, text: &Text) -> Result<Report> {
    let mut journal = Journal::new(store::journal_path()?);
    let mut known = Stored::default();
    let merged =
        journal.writer(patience, |entry| known.apply(entry)).and_then(|(mut writer, _)| {
            let output = Output {
                now: jiff::Timestamp::now().as_second(),
                new_id: &mut || Id(rand::random()),
                write: &mut |entry| writer.push(entry),
            };
            let report = merge::merge(known, file, output);
            writer.commit().map(|()| report)
        });
    let report = merged.map_err(|trouble| stored::failure(&journal, &trouble, text))?;
    stored::warn(&journal, text);
    Ok(report)
}

pub fn run(path: &Path, event: Option<Event>, console: &mut Console) -> Result<()> {
    let text = &*console.text;
    let file = read(path, event, console)?;
    let report = add(&file, PATIENCE, text)?;
    for note in &file.notes {
        let name = printable(&path.to_string_lossy());
        let _ = writeln!(io::stderr(), "{name}: {}", note.in_words(text));
    }
    for line in report.in_words(text, &console.detected.zone) {
        writeln!(console.out, "{line}")?;
    }
    Ok(())
}
