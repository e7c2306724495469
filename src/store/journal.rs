//! The append-only file of records.
//!
//! Every use opens and locks it afresh, and first reads what other running copies have added since.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::timing::{Record, Trouble};

const VERSION: u32 = 1;

/// Each line carries the version, so no single damaged line can hide it.
#[derive(Serialize, Deserialize)]
struct Line<R> {
    v: u32,
    #[serde(flatten)]
    record: R,
}

pub enum Parsed {
    Record(Record),
    Blank,
    Newer,
    Damaged,
}

pub fn parse(line: &[u8]) -> Parsed {
    #[derive(Deserialize)]
    struct Version {
        v: u64,
    }
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    match serde_json::from_slice(line) {
        Ok(Line { v: VERSION, record }) => Parsed::Record(record),
        _ if line.trim_ascii().is_empty() => Parsed::Blank,
        _ if serde_json::from_slice(line).is_ok_and(|Version { v }| v > VERSION.into()) => {
            Parsed::Newer
        }
        _ => Parsed::Damaged,
    }
}

pub fn lines_of(records: &[Record]) -> String {
    let line = |record| {
        serde_json::to_string(&Line { v: VERSION, record }).expect("a record is plain data") + "\n"
    };
    records.iter().map(line).collect()
}

pub struct Journal {
    path: PathBuf,
    /// How much of the file has been read, in bytes and in lines.
    offset: u64,
    lines: usize,
    /// The file stops in the middle of a line.
    is_torn: bool,
    is_newer: bool,
    damaged: Vec<usize>,
}

impl Journal {
    pub fn new(path: PathBuf) -> Journal {
        Journal { path, offset: 0, lines: 0, is_torn: false, is_newer: false, damaged: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What is wrong with the lines read so far.
    pub fn trouble(&self) -> Option<Trouble> {
        let damaged = (!self.damaged.is_empty()).then(|| Trouble::Damaged(self.damaged.clone()));
        self.is_newer.then_some(Trouble::Newer).or(damaged)
    }

    /// Hands over the records that have not been read yet.
    pub fn read(&mut self, each: impl FnMut(Record)) -> Result<(), Trouble> {
        match File::open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            opened => opened
                .and_then(|file| lock(file.lock_shared()).and_then(|()| self.catch_up(&file, each)))
                .map_err(disk),
        }
    }

    /// Catches up, then appends and syncs the records that `decide` returns, all under one lock.
    pub fn append<S>(
        &mut self,
        state: &mut S,
        each: impl Fn(&mut S, Record),
        decide: impl FnOnce(&S) -> Vec<Record>,
    ) -> Result<(), Trouble> {
        let file = self.open_to_append().map_err(disk)?;
        self.catch_up(&file, |record| each(state, record)).map_err(disk)?;
        if self.is_newer {
            return Err(Trouble::Newer);
        }
        self.write(&file, &decide(state)).map_err(disk)
    }

    fn open_to_append(&self) -> io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().read(true).append(true).create(true).open(&self.path)?;
        lock(file.lock())?;
        Ok(file)
    }

    fn write(&mut self, mut file: &File, records: &[Record]) -> io::Result<()> {
        if records.is_empty() {
            return Ok(());
        }
        let text = if self.is_torn { "\n" } else { "" }.to_owned() + &lines_of(records);
        if let Err(error) = file.write_all(text.as_bytes()).and_then(|()| file.sync_data()) {
            // Only our own unfinished write is taken back; nobody else can write while we hold the lock.
            let _ = file.set_len(self.offset);
            return Err(error);
        }
        if self.offset == 0 {
            // A new file is only safe once its folder knows of it. Not every system can sync a folder.
            for folder in self.path.ancestors().skip(1).take(2) {
                let _ = File::open(folder).and_then(|folder| folder.sync_all());
            }
        }
        self.offset += text.len() as u64;
        self.lines += records.len();
        self.is_torn = false;
        Ok(())
    }

    fn catch_up(&mut self, file: &File, mut each: impl FnMut(Record)) -> io::Result<()> {
        if file.metadata()?.len() < self.offset {
            *self = Journal::new(self.path.clone());
        }
        let mut reader = BufReader::with_capacity(1 << 16, file);
        reader.seek(SeekFrom::Start(self.offset))?;
        let mut line = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            self.offset += line.len() as u64;
            self.lines += usize::from(!self.is_torn);
            self.is_torn = !line.ends_with(b"\n");
            match parse(&line) {
                Parsed::Record(record) => each(record),
                Parsed::Blank => {}
                Parsed::Newer => self.is_newer = true,
                Parsed::Damaged => self.damaged.push(self.lines),
            }
            line.clear();
        }
        Ok(())
    }
}

/// A file system without locks must not stop solves from being saved.
fn lock(locked: io::Result<()>) -> io::Result<()> {
    locked.or_else(
        |error| if error.kind() == io::ErrorKind::Unsupported { Ok(()) } else { Err(error) },
    )
}

fn disk(error: io::Error) -> Trouble {
    Trouble::Disk(error.to_string())
}
