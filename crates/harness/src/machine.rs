//! What a reader needs to know about the computer and the build.

use std::time::{Duration, Instant};
use std::{env, iter, thread};

use nqueens_run::Machine;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

pub fn describe() -> Machine {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let brand =
        system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|brand| !brand.is_empty());
    let profile = if nqueens_registry::is_optimised() { Machine::OPTIMISED } else { "debug" };
    Machine {
        cpu: brand.unwrap_or("unknown processor").to_owned(),
        cores: thread::available_parallelism().map_or(1, usize::from),
        os: format!("{} {}", env::consts::OS, env::consts::ARCH),
        compiler: nqueens_registry::COMPILER.to_owned(),
        profile: profile.to_owned(),
        clock_step_ns: clock_step().as_nanos() as u64,
    }
}

/// The least time that the clock is seen to move by, over enough tries to miss any interrupt.
fn clock_step() -> Duration {
    const TRIES: usize = 1000;
    let step = |_| {
        let start = Instant::now();
        iter::repeat_with(|| start.elapsed()).find(|elapsed| !elapsed.is_zero())
    };
    (0..TRIES).filter_map(step).min().unwrap_or_default()
}
