//! A program together with every process that it starts. Dropping it ends them all.

use std::io;
use std::process::{Child, Command};

#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// Puts a process in a group of its own, which the terminal's Ctrl-C does not reach. It would
/// otherwise die in mid-answer, and seem to be at fault.
pub fn set_apart(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
}

pub struct Group {
    pub child: Child,
    /// Windows ends a job's processes when its last handle closes.
    #[cfg(windows)]
    job: win32job::Job,
}

#[cfg(windows)]
impl Group {
    pub fn start(mut command: Command) -> io::Result<Self> {
        use std::os::windows::{io::AsRawHandle, process::CommandExt};
        const CREATE_SUSPENDED: u32 = 4;

        let job = win32job::Job::create_with_limit_info(
            win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
        )?;
        // It must not run, and start processes of its own, before it is in the job.
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        let group = Self { child, job };
        group.job.assign_process(group.child.as_raw_handle() as isize)?;
        if nqueens_meter::resume(&group.child) {
            Ok(group)
        } else {
            Err(io::Error::other("Windows would not resume it"))
        }
    }

    /// Of its largest process, once it has ended.
    pub fn peak_bytes(&self) -> Option<u64> {
        nqueens_meter::peak_of_job(self.job.handle())
    }
}

#[cfg(unix)]
impl Group {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // Orphans then become our children, even those that left the group.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        set_apart(&mut command);
        Ok(Self { child: command.spawn()? })
    }

    /// Of its largest process, once it has ended. The system keeps one figure for all of a worker's
    /// children, so this is right only for the first program that a worker runs.
    pub fn peak_bytes(&self) -> Option<u64> {
        nqueens_meter::peak_of_children()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = nix::sys::signal::killpg(
            nix::unistd::Pid::from_raw(self.child.id() as i32),
            nix::sys::signal::SIGKILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
        #[cfg(target_os = "linux")]
        end_adopted_children();
    }
}

/// A worker has no children but the program's, so this can end no other process.
#[cfg(target_os = "linux")]
fn end_adopted_children() {
    use std::time::{Duration, Instant};

    use nix::sys::signal::{SIGKILL, kill};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    /// Less than the harness allows a worker for cleaning up.
    const PATIENCE: Duration = Duration::from_millis(300);

    let ourselves = Some(sysinfo::Pid::from_u32(std::process::id()));
    let patience = Instant::now() + PATIENCE;
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if status != WaitStatus::StillAlive {
            continue;
        }
        if Instant::now() > patience {
            return;
        }
        let mut system = System::new();
        let no_details = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, no_details);
        let children = system.processes().values().filter(|child| child.parent() == ourselves);
        for child in children.filter(|child| child.thread_kind().is_none()) {
            let _ = kill(Pid::from_raw(child.pid().as_u32() as i32), SIGKILL);
        }
    }
}
