//! Ends `beebtrack count` with a message when memory is short, before the system kills it without one.

use super::warning::warn;
use anyhow::{Result, ensure};
use std::ops::RangeInclusive;
use std::thread;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const MEGABYTE: u64 = 1_000_000;
/// The count is stopped when less than this is free, since the next allocation might fail.
const RESERVE: u64 = 40 * MEGABYTE;
const INTERVAL: Duration = Duration::from_millis(20);

fn size(megabytes: u64) -> String {
    if megabytes < 1000 {
        format!("{megabytes} MB")
    } else {
        format!("{:.1} GB", megabytes as f64 / 1000.0)
    }
}

/// How many bytes are free, within any limit that a container, systemd or Slurm has put on this process.
/// `None` if the system does not say.
fn spare(system: &mut System) -> Option<u64> {
    system.refresh_memory();
    // macOS reports little memory as available but frees more on demand, so its total is used.
    let own = if cfg!(target_os = "macos") {
        system.total_memory()
    } else {
        system.available_memory() + system.free_swap()
    };
    let process = system.process(Pid::from_u32(std::process::id()));
    let limits = process.and_then(|process| process.cgroup_limits());
    let contained = limits.map_or(u64::MAX, |limits| {
        limits.total_memory.saturating_sub(limits.rss) + limits.free_swap
    });
    (own > 0).then_some(own.min(contained))
}

/// Reports a count's expected need, and fails if even the low end is not free. Then a thread watches memory.
pub fn require(megabytes: Option<RangeInclusive<u64>>) -> Result<()> {
    let Ok(mut system) = System::new() else {
        return Ok(());
    };
    let this_process = ProcessesToUpdate::Some(&[Pid::from_u32(std::process::id())]);
    system.refresh_processes_specifics(this_process, false, ProcessRefreshKind::nothing());
    let available = spare(&mut system).unwrap_or(u64::MAX);
    #[cfg(unix)]
    let available = available.min(super::unix::memory_limit());
    if let Some(need) = megabytes {
        let most = size(*need.end());
        let needs = format!("this count needs up to about {most} of memory");
        let available = available / MEGABYTE;
        ensure!(
            *need.start() <= available,
            "{needs}, and only {} is available",
            size(available)
        );
        warn(needs);
    }
    #[cfg(unix)]
    super::unix::explain_failed_allocation();
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(INTERVAL);
            if spare(&mut system).is_some_and(|spare| spare < RESERVE) {
                warn("there is not enough memory to finish");
                std::process::exit(2);
            }
        }
    })?;
    Ok(())
}
