//! The system's name, and how much more memory this process may use.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// Such as `Windows 11 Home`. `None` if the system does not say.
pub fn os_version() -> Option<String> {
    System::long_os_version().ok()
}

/// The free memory in bytes, within any limit set by a container or by systemd. `None` if the system does not say.
pub fn free_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let free = Some(system.available_memory()).filter(|&free| free > 0)?;
    // A cgroup's own figure for free memory leaves out cached files, although they would be evicted to make room.
    let limits = [own_cgroup_limits(&mut system), system.cgroup_limits()];
    let allowed = limits.into_iter().flatten().map(|it| it.total_memory.saturating_sub(it.rss));
    Some(allowed.fold(free, u64::min))
}

/// `System::cgroup_limits` reads only the root cgroup, and so misses a limit such as systemd's `MemoryMax`.
fn own_cgroup_limits(system: &mut System) -> Option<sysinfo::CGroupLimits> {
    let id = sysinfo::get_current_pid().ok()?;
    let only_this = ProcessesToUpdate::Some(&[id]);
    system.refresh_processes_specifics(only_this, false, ProcessRefreshKind::nothing());
    system.process(id)?.cgroup_limits()
}
