//! The defaults that depend on the machine.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::{Cache, Settings, Tilestar};

/// All cores, half the memory that the process may use, and the cache in `TILESTAR_CACHE` or the platform's folder.
pub fn machine_settings() -> Settings {
    let defaults = Settings::default();
    Settings {
        threads: std::thread::available_parallelism().map_or(1, usize::from),
        memory_limit: usable_memory().map_or(defaults.memory_limit, |bytes| bytes / 2),
        cache: cache_folder().map(Cache::new),
        ..defaults
    }
}

fn cache_folder() -> Option<PathBuf> {
    let named = std::env::var_os("TILESTAR_CACHE").filter(|folder| !folder.is_empty());
    let platform = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .cache_dir()
                .join("tilestar"),
        )
    };
    named.map(PathBuf::from).or_else(platform)
}

/// The machine's memory, or the limit of this process's container, job or shell if that is less.
fn usable_memory() -> Option<u64> {
    let process = sysinfo::get_current_pid().ok()?;
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let remove_dead = false;
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[process]),
        remove_dead,
        ProcessRefreshKind::nothing(),
    );
    let own_group = system
        .process(process)
        .and_then(sysinfo::Process::cgroup_limits);
    let container = own_group.or_else(|| system.cgroup_limits());

    let mut limits = resource_limits();
    limits.push(system.total_memory());
    limits.extend(container.map(|container| container.total_memory));
    // A size that could not be found out is 0.
    limits.into_iter().filter(|&bytes| bytes > 0).min()
}

/// What `ulimit -v` and `ulimit -d` set, as judges and batch systems do.
fn resource_limits() -> Vec<u64> {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit};
        [Resource::As, Resource::Data]
            .into_iter()
            .filter_map(|resource| getrlimit(resource).current)
            .collect()
    }
    #[cfg(not(target_os = "linux"))]
    Vec::new()
}

/// A solver with [`machine_settings`].
impl Default for Tilestar {
    fn default() -> Self {
        Self::new(machine_settings())
    }
}
