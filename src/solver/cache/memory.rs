//! Which size of table the memory has room for.

use strum::VariantArray;

use super::Trouble;
use crate::solver::{ByteCount, TableSize};

/// What the program needs besides, while it builds or uses a table.
const OTHER_MEMORY: ByteCount = 100_000_000;
/// The default takes at most this part of the free memory.
const DEFAULT_PART: ByteCount = 4;
/// A larger one gains less on one cube than it takes to load from a disk.
const LARGEST_DEFAULT: TableSize = TableSize::Gb1;

/// Those that `twistack tables build` makes, from the smallest.
pub const SIZES: &[TableSize] = TableSize::VARIANTS.split_at(1).1;

pub fn largest_within(bytes: ByteCount) -> Option<TableSize> {
    SIZES.iter().copied().rfind(|size| size.bytes() <= bytes)
}

pub fn default_size() -> TableSize {
    let fitting =
        free_memory().map_or(Some(LARGEST_DEFAULT), |free| largest_within(free / DEFAULT_PART));
    fitting.unwrap_or(SIZES[0]).min(LARGEST_DEFAULT)
}

/// Within a container's limit, if there is one. `None` where the system does not say.
fn free_memory() -> Option<ByteCount> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    // A container's own figure for what is free leaves out files in its cache, which would make way.
    let allowed =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let free = Some(system.available_memory()).filter(|&free| free > 0)?;
    Some(allowed.map_or(free, |allowed| allowed.min(free)))
}

/// The system would grant the memory anyway, and kill the process when it is used.
pub fn check_memory(size: TableSize) -> Result<(), Trouble> {
    let needed = size.bytes() + OTHER_MEMORY;
    match free_memory() {
        Some(free) if free < needed => Err(Trouble::LittleMemory { needed, free }),
        Some(_) | None => Ok(()),
    }
}
