//! What the processes that this one has started are using, while they run.

use std::iter::successors;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs have ended before the first look.
const LEAST_PAUSE: Duration = Duration::from_millis(100);
/// A slow look is followed by a longer pause, up to half a second, so that it disturbs times less.
const PAUSE_FOR_A_LOOK: u32 = 20;

#[derive(Clone, Copy)]
pub struct Usage {
    pub bytes: u64,
    pub processor_time: Duration,
    /// When that time last changed.
    pub last_worked: Instant,
}

/// It looks from a thread of its own, which ends when this is dropped.
pub struct Watch {
    usage: Arc<Mutex<Usage>>,
    _until_dropped: Sender<()>,
}

impl Watch {
    pub fn start() -> Self {
        let mut last =
            Usage { bytes: 0, processor_time: Duration::ZERO, last_worked: Instant::now() };
        let usage = Arc::new(Mutex::new(last));
        let shared = Arc::clone(&usage);
        let (_until_dropped, dropped) = mpsc::channel();
        thread::spawn(move || {
            let mut pause = LEAST_PAUSE;
            while dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let start = Instant::now();
                last = look(last);
                *shared.lock().unwrap_or_else(PoisonError::into_inner) = last;
                pause = LEAST_PAUSE.max(PAUSE_FOR_A_LOOK * start.elapsed()).min(5 * LEAST_PAUSE);
            }
        });
        Self { usage, _until_dropped }
    }

    pub fn usage(&self) -> Usage {
        *self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn look(last: Usage) -> Usage {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    // Windows reuses the number of a parent that has ended, but no child is older than its parent.
    let parent = |child: &&Process| {
        system.process(child.parent()?).filter(|parent| parent.start_time() <= child.start_time())
    };
    let ourselves = Pid::from_u32(std::process::id());
    let mut now = Usage { bytes: 0, processor_time: Duration::ZERO, ..last };
    for process in system.processes().values() {
        let mut ancestors = successors(parent(&process), parent).take(system.processes().len());
        if ancestors.any(|ancestor| ancestor.pid() == ourselves) {
            now.bytes += process.memory();
            now.processor_time += Duration::from_millis(process.accumulated_cpu_time());
        }
    }
    if now.processor_time != last.processor_time {
        now.last_worked = Instant::now();
    }
    now
}
