//! The system's name, and how much more memory this process may use.

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Such as `Windows 11 Home`. `None` if the system does not say.
pub fn os_version() -> Option<String> {
    System::long_os_version().ok()
}

/// The free memory in bytes, within any limit set by a container, by systemd or by `ulimit`. `None` if the system does not say.
pub fn free_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let free = Some(system.available_memory()).filter(|&free| free > 0)?;
    // A cgroup's own figure for free memory leaves out cached files, although they would be evicted to make room.
    let own = own_process(&mut system);
    let (own_limits, address_space) =
        (own.and_then(Process::cgroup_limits), own.and_then(free_address_space));
    // `System::cgroup_limits` reads only the root cgroup, and so misses a limit such as systemd's `MemoryMax`.
    let limits = [own_limits, system.cgroup_limits()];
    let allowed = limits.into_iter().flatten().map(|it| it.total_memory.saturating_sub(it.rss));
    Some(allowed.chain(address_space).fold(free, u64::min))
}

fn own_process(system: &mut System) -> Option<&Process> {
    let id = sysinfo::get_current_pid().ok()?;
    let only_this = ProcessesToUpdate::Some(&[id]);
    system.refresh_processes_specifics(
        only_this,
        false,
        ProcessRefreshKind::nothing().with_memory(),
    );
    system.process(id)
}

/// What `ulimit -v` and `ulimit -d` leave.
#[cfg(target_os = "linux")]
fn free_address_space(process: &Process) -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    let used = [(Resource::As, process.virtual_memory()), (Resource::Data, process.memory())];
    used.into_iter()
        .filter_map(|(limit, used)| Some(getrlimit(limit).current?.saturating_sub(used)))
        .min()
}

#[cfg(not(target_os = "linux"))]
fn free_address_space(_: &Process) -> Option<u64> {
    None
}
