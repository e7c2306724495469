//! The cache folder that keeps the proof table, and the checks that memory and disk have room for it.

mod proof_tables;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use self::proof_tables::{Fallback, ProofTables};
use crate::platform::{free_memory, replace_file};
use crate::solver::{ByteCount, Cancel, Table, TableError, TableSize};

const FILE: &str = "proofs.table";
/// The table is written under this name, and renamed only once it is complete.
const UNFINISHED: &str = "proofs.table.unfinished";

/// The memory that the program needs besides the table, while it builds or uses one.
const OTHER_MEMORY: ByteCount = 100_000_000;
/// The default size is at most the free memory divided by this.
const DEFAULT_DIVISOR: ByteCount = 4;
/// A larger table saves less time on one cube than it takes to load from a disk.
const LARGEST_DEFAULT: TableSize = TableSize::Gb1;

/// The sizes that `twistack tables build` offers, smallest first. 4 GB is left out, because it is no faster than 2 GB.
pub const SIZES: &[TableSize] =
    &[TableSize::Mb250, TableSize::Mb500, TableSize::Gb1, TableSize::Gb2, TableSize::Gb8];

#[derive(Clone, Debug)]
pub struct TableCache {
    folder: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub enum CacheError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("the table needs {needed} bytes of memory, and {free} are free")]
    LowMemory { needed: ByteCount, free: ByteCount },
    #[error("the table needs {needed} bytes on disk, and {free} are free")]
    LowDisk { needed: ByteCount, free: ByteCount },
    #[error("another process is building the table")]
    Busy,
}

impl From<io::Error> for CacheError {
    fn from(error: io::Error) -> CacheError {
        CacheError::Table(error.into())
    }
}

impl TableCache {
    /// The user's cache, under `XDG_CACHE_HOME` or `LOCALAPPDATA`.
    pub fn for_user() -> anyhow::Result<TableCache> {
        Ok(TableCache::in_folder(&etcetera::choose_base_strategy()?.cache_dir()))
    }

    pub fn in_folder(folder: &Path) -> TableCache {
        TableCache { folder: folder.join("twistack") }
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    pub fn has_file(&self) -> bool {
        self.file().exists()
    }

    pub fn load(&self, threads: NonZeroUsize, cancel: &Cancel) -> Result<Table, CacheError> {
        check_memory(Table::size_of_file(&self.file())?)?;
        Ok(Table::load(&self.file(), threads, cancel)?)
    }

    /// Prepares to write a table. Every failure that can be foreseen happens here, before the long build.
    pub fn reserve(&self, size: TableSize) -> Result<Reservation<'_>, CacheError> {
        check_memory(size)?;
        fs::create_dir_all(&self.folder)?;
        let lock = self.lock()?;
        let file = File::create(self.folder.join(UNFINISHED))?;
        let reserved = Reservation { cache: self, file, _lock: lock };
        let free = fs4::available_space(&self.folder)?;
        if free < size.bytes() {
            return Err(CacheError::LowDisk { needed: size.bytes(), free });
        }
        // This fails now if the system limits the size of files.
        reserved.file.set_len(size.bytes())?;
        reserved.file.set_len(0)?;
        Ok(reserved)
    }

    /// Removes the table, and any file that a killed build left behind. Returns whether there was either.
    pub fn remove(&self) -> Result<bool, CacheError> {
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

    /// Locks the folder, or on Windows a file in it. The system releases the lock when the process ends, however that happens.
    fn lock(&self) -> Result<File, CacheError> {
        let file = if cfg!(unix) {
            File::open(&self.folder)?
        } else {
            File::create(self.folder.join("lock"))?
        };
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(CacheError::Busy),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// The exclusive right to write the table. If it is dropped without saving, the folder is left as it was.
pub struct Reservation<'a> {
    cache: &'a TableCache,
    file: File,
    _lock: File,
}

impl Reservation<'_> {
    pub fn save(mut self, table: &Table, cancel: &Cancel) -> Result<(), CacheError> {
        table.write_to(&mut self.file, cancel)?;
        self.file.sync_all()?;
        Ok(replace_file(&self.cache.folder.join(UNFINISHED), &self.cache.file())?)
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.cache.folder.join(UNFINISHED));
    }
}

pub fn largest_within(bytes: ByteCount) -> Option<TableSize> {
    SIZES.iter().copied().rfind(|size| size.bytes() <= bytes)
}

pub fn default_size() -> TableSize {
    let fitting =
        free_memory().map_or(Some(LARGEST_DEFAULT), |free| largest_within(free / DEFAULT_DIVISOR));
    fitting.unwrap_or(SIZES[0]).min(LARGEST_DEFAULT)
}

/// Without this check the system would grant the memory anyway, and kill the process when it is used.
fn check_memory(size: TableSize) -> Result<(), CacheError> {
    let needed = size.bytes() + OTHER_MEMORY;
    match free_memory() {
        Some(free) if free < needed => Err(CacheError::LowMemory { needed, free }),
        Some(_) | None => Ok(()),
    }
}
