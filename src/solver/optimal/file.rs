//! The proof table's file: a header with the version, a checksum and the size, and then the table's memory as it is.

use std::cmp::Ordering;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use crc32fast::Hasher;
use strum::VariantArray;

use super::size::{ByteCount, TableSize};
use super::table::{Table, TableError, Word};
use crate::solver::budget::Cancel;
use crate::solver::parallel;

const MAGIC: &[u8; 16] = b"twistack proofs\n";
/// The version must go up with any change to the keys, the filters' layouts or the bit patterns.
const VERSION: u32 = 1;
const HEADER_BYTES: usize = 32;
/// A chunk is small enough to be checksummed while it is still in the CPU cache.
const CHUNK_BYTES: usize = 256 << 10;

struct Header {
    size: TableSize,
    checksum: u32,
}

impl Header {
    fn to_bytes(&self) -> Vec<u8> {
        let (version, checksum) = (VERSION.to_le_bytes(), self.checksum.to_le_bytes());
        [&MAGIC[..], &version, &checksum, &self.size.bytes().to_le_bytes()].concat()
    }

    fn read(path: &Path) -> Result<Header, TableError> {
        // Opening a pipe would wait for a writer.
        let metadata = std::fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(TableError::NotATable);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(HEADER_BYTES as ByteCount).read_to_end(&mut bytes)?;
        if bytes.iter().zip(MAGIC).any(|(own, wanted)| own != wanted) {
            return Err(TableError::NotATable);
        }
        let fields = bytes.get(MAGIC.len()..).unwrap_or_default();
        let [version, checksum, low, high] = fields.as_chunks().0 else {
            return Err(TableError::Cut);
        };
        let found = u32::from_le_bytes(*version);
        if found != VERSION {
            return Err(TableError::OtherVersion { found });
        }
        let is_named = |size: &&TableSize| size.bytes().to_le_bytes()[..] == [*low, *high].concat();
        let size = *TableSize::VARIANTS.iter().find(is_named).ok_or(TableError::Damaged)?;
        let whole =
            HEADER_BYTES as ByteCount + size.words() as ByteCount * size_of::<Word>() as ByteCount;
        match metadata.len().cmp(&whole) {
            Ordering::Less => Err(TableError::Cut),
            Ordering::Greater => Err(TableError::Damaged),
            Ordering::Equal => Ok(Header { size, checksum: u32::from_le_bytes(*checksum) }),
        }
    }
}

impl Table {
    /// Writes the table in the form that [`Table::load`] reads. Output that an error cuts short will not load.
    pub fn write_to(&self, out: &mut impl Write, cancel: &Cancel) -> Result<(), TableError> {
        let header = Header { size: self.size(), checksum: crc32fast::hash(&self.memory) };
        out.write_all(&header.to_bytes())?;
        for chunk in self.memory.chunks(CHUNK_BYTES) {
            if cancel.is_cancelled() {
                return Err(TableError::Cancelled);
            }
            out.write_all(chunk)?;
        }
        Ok(out.flush()?)
    }

    /// The size of the table in a file, from its header and length alone.
    pub fn size_of_file(path: &Path) -> Result<TableSize, TableError> {
        Ok(Header::read(path)?.size)
    }

    /// Reads a file into memory, and checks all of it against its checksum.
    ///
    /// The file is not memory-mapped, because a mapped file gets no huge pages, and could change after it was checked.
    pub fn load(path: &Path, threads: NonZeroUsize, cancel: &Cancel) -> Result<Table, TableError> {
        let Header { size, checksum } = Header::read(path)?;
        let mut table = Table::empty(size)?;
        let part_length = table.memory.len().div_ceil(threads.get());
        let parts = table.memory.chunks_mut(part_length).enumerate();
        let sums = parallel::map_on_threads(parts, |(i, part)| {
            read_part(path, (HEADER_BYTES + i * part_length) as ByteCount, part, cancel)
        });
        let mut whole = Hasher::new();
        for sum in sums {
            whole.combine(&sum?);
        }
        if whole.finalize() == checksum { Ok(table) } else { Err(TableError::Damaged) }
    }
}

fn read_part(
    path: &Path,
    start: ByteCount,
    part: &mut [u8],
    cancel: &Cancel,
) -> Result<Hasher, TableError> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(start))?;
    let mut sum = Hasher::new();
    for chunk in part.chunks_mut(CHUNK_BYTES) {
        if cancel.is_cancelled() {
            return Err(TableError::Cancelled);
        }
        file.read_exact(chunk)?;
        sum.update(chunk);
    }
    Ok(sum)
}
