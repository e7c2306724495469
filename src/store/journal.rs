//! The journal: the append-only file `solves.jsonl`.
//!
//! Several running copies may share it. Every read or write opens and locks the file anew, and first reads the lines
//! that the others have added.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::line::{self, LineError, LineReader};
use crate::timing::{JournalEntry, JournalError, SolveDatabase};

const BUFFER_SIZE: usize = 1 << 16;
/// This many of the bytes last read must be unchanged, or else the file has been replaced.
const TAIL_SIZE: u64 = 4096;
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(10);
/// After this long, a reader goes ahead without the lock.
const READ_LOCK_TIMEOUT: Duration = Duration::from_millis(300);

/// How the entries just read relate to those read earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadOutcome {
    Continued,
    /// The file was replaced or deleted, and the entries just read are its whole content.
    Restarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LockState {
    /// The lock is held, or the file system has no locks.
    Acquired,
    /// Another process holds the lock, and may be in the middle of writing a line.
    Contended,
}

#[derive(Default)]
pub struct Journal {
    path: PathBuf,
    /// How much of the file has been read, in bytes and in lines.
    offset: u64,
    lines: usize,
    /// The bytes just before `offset`.
    tail: Vec<u8>,
    reader: LineReader,
    has_newer_format: bool,
    damaged_lines: Vec<usize>,
}

impl Journal {
    pub fn new(path: PathBuf) -> Journal {
        Journal { path, ..Journal::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns what is wrong with the lines read so far.
    pub fn error(&self) -> Option<JournalError> {
        let damaged = (!self.damaged_lines.is_empty())
            .then(|| JournalError::DamagedLines(self.damaged_lines.clone()));
        self.has_newer_format.then_some(JournalError::NewerFormat).or(damaged)
    }

    /// Calls `on_entry` with each entry that has not been read yet.
    pub fn read(
        &mut self,
        on_entry: impl FnMut(JournalEntry),
    ) -> Result<ReadOutcome, JournalError> {
        let file = match File::open(&self.path) {
            Ok(file) => file,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(self.restart()),
            Err(error) => return Err(error.into()),
        };
        if file.metadata()?.len() == self.offset && self.is_same_file(&file)? {
            return Ok(ReadOutcome::Continued);
        }
        // In a folder that cannot be written to, there may be no lock file, but then there is no writer either.
        let lock_file = self.open_lock_file(&file).ok();
        let try_lock = || lock_file.as_ref().map_or(Ok(()), File::try_lock_shared);
        let state = lock(try_lock, READ_LOCK_TIMEOUT);
        Ok(self.read_new_lines(&file, state, on_entry)?)
    }

    /// Reads the whole of a journal that has not been read yet. After an error, the database holds what could be read.
    pub fn load(&mut self) -> (SolveDatabase, Result<ReadOutcome, JournalError>) {
        SolveDatabase::build(|add| self.read(add))
    }

    /// Takes the lock, which is held until the transaction is dropped, and passes any unread entries to `on_entry`.
    pub fn begin_write(
        &mut self,
        timeout: Duration,
        on_entry: impl FnMut(JournalEntry),
    ) -> Result<(Transaction<'_>, ReadOutcome), JournalError> {
        let file = self.open_to_write()?;
        let lock_file = self.open_lock_file(&file)?;
        if lock(|| lock_file.try_lock(), timeout) == LockState::Contended {
            return Err(JournalError::Locked);
        }
        let outcome = self.read_new_lines(&file, LockState::Acquired, on_entry)?;
        let pending = if self.is_torn() { vec![b'\n'] } else { Vec::new() };
        let end = self.offset;
        let transaction = Transaction {
            journal: self,
            file,
            _lock: lock_file,
            pending,
            lines: 0,
            end,
            failure: None,
        };
        Ok((transaction, outcome))
    }

    /// Append mode is for Unix only, because Windows cannot truncate a file that is open for appending. On Windows the
    /// lock always works, and keeps writers apart.
    fn open_to_write(&self) -> io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = File::options();
        options.read(true).write(true).append(cfg!(unix)).create(true).truncate(false);
        options.open(&self.path)
    }

    /// Returns the file to lock. On Windows a locked file cannot be read by other programs, so a long import would shut
    /// out the app and backups. There the lock is taken on an empty file beside the journal.
    fn open_lock_file(&self, journal: &File) -> io::Result<File> {
        if cfg!(windows) {
            let path = self.path.with_added_extension("lock");
            File::options().write(true).create(true).truncate(false).open(path)
        } else {
            journal.try_clone()
        }
    }

    /// Whether the file stops in the middle of a line.
    fn is_torn(&self) -> bool {
        self.tail.last().is_some_and(|last| *last != b'\n')
    }

    /// A file that cannot be read just now is an error, and must not be taken for one that was replaced.
    fn is_same_file(&self, file: &File) -> io::Result<bool> {
        match read_tail(file, self.offset) {
            Ok(found) => Ok(found == self.tail),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
            Err(error) => Err(error),
        }
    }

    fn restart(&mut self) -> ReadOutcome {
        let had_read = self.offset > 0;
        *self = Journal::new(self.path.clone());
        if had_read { ReadOutcome::Restarted } else { ReadOutcome::Continued }
    }

    fn read_new_lines(
        &mut self,
        file: &File,
        state: LockState,
        mut on_entry: impl FnMut(JournalEntry),
    ) -> io::Result<ReadOutcome> {
        let outcome =
            if self.is_same_file(file)? { ReadOutcome::Continued } else { self.restart() };
        let mut reader = BufReader::with_capacity(BUFFER_SIZE, file);
        reader.seek(SeekFrom::Start(self.offset))?;
        let mut starts_a_line = !self.is_torn();
        let mut line = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            if state == LockState::Contended && !line.ends_with(b"\n") {
                break;
            }
            self.offset += line.len() as u64;
            self.lines += usize::from(std::mem::replace(&mut starts_a_line, true));
            match self.reader.read(&line, &mut on_entry) {
                Ok(()) => {}
                Err(LineError::NewerFormat) => self.has_newer_format = true,
                Err(LineError::Damaged) => self.damaged_lines.push(self.lines),
            }
            line.clear();
        }
        self.reader.finish(&mut on_entry);
        self.tail = read_tail(file, self.offset)?;
        Ok(outcome)
    }
}

/// Appends entries: either all of them, or none if a write fails.
pub struct Transaction<'a> {
    journal: &'a mut Journal,
    file: File,
    _lock: File,
    pending: Vec<u8>,
    lines: usize,
    /// The file's length after the bytes written so far, unless another process has appended too.
    end: u64,
    failure: Option<io::Error>,
}

impl Transaction<'_> {
    pub fn push(&mut self, entry: &JournalEntry) {
        if self.failure.is_some() || self.journal.has_newer_format {
            return;
        }
        line::write_line(entry, &mut self.pending);
        self.lines += 1;
        if self.pending.len() >= BUFFER_SIZE {
            self.failure = self.write_pending().err();
        }
    }

    pub fn commit(mut self) -> Result<(), JournalError> {
        if self.journal.has_newer_format {
            return Err(JournalError::NewerFormat);
        }
        if self.lines == 0 {
            return Ok(());
        }
        let written = self.failure.take().map_or_else(|| self.write_pending(), Err);
        if let Err(error) = written.and_then(|()| self.file.sync_data()) {
            // Roll back only if the file ends with our lines. Without locks, another process may have appended more.
            if self.file.metadata().is_ok_and(|metadata| metadata.len() == self.end) {
                let _ = self.file.set_len(self.journal.offset);
            }
            return Err(error.into());
        }
        if self.journal.offset == 0 {
            // A new file survives a crash only once its folder is synced. Not every system can sync a folder.
            for folder in self.journal.path.ancestors().skip(1).take(2) {
                let _ = File::open(folder).and_then(|folder| folder.sync_all());
            }
        }
        // If another process wrote meanwhile, keep the old offset, so that the next read gets its lines and ours.
        if self.file.metadata().is_ok_and(|metadata| metadata.len() == self.end)
            && let Ok(tail) = read_tail(&self.file, self.end)
        {
            self.journal.offset = self.end;
            self.journal.lines += self.lines;
            self.journal.tail = tail;
        }
        Ok(())
    }

    /// Unlike `write_all`, this counts the bytes written before a failure, which the rollback needs.
    fn write_pending(&mut self) -> io::Result<()> {
        self.file.seek(SeekFrom::End(0))?;
        while !self.pending.is_empty() {
            match self.file.write(&self.pending) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => {
                    self.end += count as u64;
                    self.pending.drain(..count);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

fn read_tail(mut file: &File, end: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; end.min(TAIL_SIZE) as usize];
    file.seek(SeekFrom::Start(end - bytes.len() as u64))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn lock(mut try_lock: impl FnMut() -> Result<(), TryLockError>, timeout: Duration) -> LockState {
    let began = Instant::now();
    loop {
        match try_lock() {
            // A file system without locks, such as NFS when it returns ENOLCK, must not stop solves from being saved.
            Ok(()) | Err(TryLockError::Error(_)) => return LockState::Acquired,
            Err(TryLockError::WouldBlock) if began.elapsed() >= timeout => {
                return LockState::Contended;
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_POLL_INTERVAL),
        }
    }
}

impl From<io::Error> for JournalError {
    fn from(error: io::Error) -> JournalError {
        JournalError::Io(error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_read_for_a_moment_is_not_read_twice() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("solves.jsonl");
        fs::write(&path, include_bytes!("../../tests/cases/every-record.jsonl")).unwrap();
        let mut journal = Journal::new(path.clone());
        let mut count = 0;
        journal.read(|_| count += 1).unwrap();
        assert!(count > 0);

        // Reads fail on this handle as they do on Windows while another program has locked the file.
        let unreadable = File::options().write(true).open(&path).unwrap();
        assert!(journal.read_new_lines(&unreadable, LockState::Contended, drop).is_err());
        assert_eq!(journal.read(|entry| panic!("{entry:?}")), Ok(ReadOutcome::Continued));
    }

    #[test]
    fn only_a_lock_that_is_held_stops_a_writer() {
        const ENOLCK: i32 = 37;
        let no_locks = || Err(TryLockError::Error(io::Error::from_raw_os_error(ENOLCK)));
        assert_eq!(lock(no_locks, Duration::ZERO), LockState::Acquired);
        assert_eq!(lock(|| Err(TryLockError::WouldBlock), Duration::ZERO), LockState::Contended);
    }
}
