//! What a reader needs to know about the computer and the build.

use std::{env, thread};

use nqueens_study::Machine;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

pub fn describe() -> Machine {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let brand =
        system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|brand| !brand.is_empty());
    let mut machine = Machine::default();
    machine.cpu = brand.unwrap_or("unknown processor").to_owned();
    machine.cores = thread::available_parallelism().map_or(1, usize::from);
    machine.os = format!("{} {}", env::consts::OS, env::consts::ARCH);
    machine.compiler = nqueens_registry::COMPILER.to_owned();
    machine.profile =
        if nqueens_registry::is_optimised() { Machine::OPTIMISED } else { "debug" }.to_owned();
    machine
}
