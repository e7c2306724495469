//! The stored solves, for commands, which say on standard error what is wrong with them.

use std::io::{self, Write};

use anyhow::{Error, Result, anyhow};

use super::console::Console;
use super::database;
use crate::store::{self, Journal};
use crate::text::{Text, printable};
use crate::timing::{Book, Trouble};

pub fn failure(journal: &Journal, trouble: &Trouble, text: &Text) -> Error {
    anyhow!("{}: {}", printable(&journal.path().to_string_lossy()), text.trouble(trouble))
}

pub fn warn(journal: &Journal, text: &Text) {
    if let Some(trouble) = journal.trouble() {
        let _ = writeln!(io::stderr(), "{}", failure(journal, &trouble, text));
    }
}

pub fn load(console: &Console) -> Result<Book> {
    let text = &console.text;
    if let Some(notice) = database::take_in(console) {
        let _ = writeln!(io::stderr(), "{}", notice.message);
    }
    let mut journal = Journal::new(store::journal_path()?);
    let (book, reading) = journal.load();
    reading.map_err(|trouble| failure(&journal, &trouble, text))?;
    warn(&journal, text);
    Ok(book)
}
