//! The folder that keeps the table for proofs.

mod memory;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use self::memory::check_memory;
use crate::solver::{ByteCount, Cancel, Table, TableError, TableSize};
pub use memory::{SIZES, default_size, largest_within};

const FILE: &str = "proofs.table";
/// It gets the other name only once it is whole.
const UNFINISHED: &str = "proofs.table.unfinished";

#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
}

#[derive(Debug)]
pub enum Trouble {
    Table(TableError),
    LittleMemory {
        needed: ByteCount,
        free: ByteCount,
    },
    LittleDisk {
        needed: ByteCount,
        free: ByteCount,
    },
    /// Another process is building.
    Busy,
}

impl From<TableError> for Trouble {
    fn from(error: TableError) -> Trouble {
        Trouble::Table(error)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        Trouble::Table(error.into())
    }
}

impl Cache {
    /// Under `XDG_CACHE_HOME`.
    pub fn of_user() -> anyhow::Result<Cache> {
        Ok(Cache::under(&etcetera::choose_base_strategy()?.cache_dir()))
    }

    pub fn under(folder: &Path) -> Cache {
        Cache { folder: folder.join("twistack") }
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    pub fn has_file(&self) -> bool {
        self.file().exists()
    }

    pub fn load(&self, threads: NonZeroUsize, cancel: &Cancel) -> Result<Table, Trouble> {
        check_memory(Table::size_of_file(&self.file())?)?;
        Ok(Table::load(&self.file(), threads, cancel)?)
    }

    /// Whatever can be known to fail does so here, before the work.
    pub fn reserve(&self, size: TableSize) -> Result<Reserved<'_>, Trouble> {
        check_memory(size)?;
        fs::create_dir_all(&self.folder)?;
        let lock = self.lock()?;
        let file = File::create(self.folder.join(UNFINISHED))?;
        let reserved = Reserved { cache: self, file, _lock: lock };
        let free = fs4::available_space(&self.folder)?;
        if free < size.bytes() {
            return Err(Trouble::LittleDisk { needed: size.bytes(), free });
        }
        // It meets a limit on the size of files.
        reserved.file.set_len(size.bytes())?;
        reserved.file.set_len(0)?;
        Ok(reserved)
    }

    /// Also what a killed build has left. Returns whether there was anything.
    pub fn remove(&self) -> Result<bool, Trouble> {
        if !self.folder.exists() {
            return Ok(false);
        }
        let _lock = self.lock()?;
        let mut was_there = false;
        for name in [FILE, UNFINISHED] {
            match fs::remove_file(self.folder.join(name)) {
                Ok(()) => was_there = true,
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(was_there)
    }

    /// The system lifts it when the process ends, however that happens.
    fn lock(&self) -> Result<File, Trouble> {
        let file = if cfg!(unix) {
            File::open(&self.folder)?
        } else {
            File::create(self.folder.join("lock"))?
        };
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(Trouble::Busy),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// The right to write the table. Dropped, it leaves the folder as it was.
pub struct Reserved<'a> {
    cache: &'a Cache,
    file: File,
    _lock: File,
}

impl Reserved<'_> {
    pub fn save(mut self, table: &Table, cancel: &Cancel) -> Result<(), Trouble> {
        table.write_to(&mut self.file, cancel)?;
        self.file.sync_all()?;
        Ok(fs::rename(self.cache.folder.join(UNFINISHED), self.cache.file())?)
    }
}

impl Drop for Reserved<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.cache.folder.join(UNFINISHED));
    }
}
