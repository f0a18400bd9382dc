//! Calls to the system about other processes. Those for Windows need `unsafe`, so they are here.

/// The largest resident size of any child that this process has waited for, or of theirs.
#[cfg(unix)]
pub fn peak_of_children() -> Option<u64> {
    use nix::sys::resource::{UsageWho, getrusage};

    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss();
    u64::try_from(peak).ok().filter(|&peak| peak > 0).map(|peak| unit * peak)
}

/// The most memory that any one process of a job committed. A launcher such as `py` does its work
/// in a child, so the process that was started would be the wrong one to ask.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn peak_of_job(job: isize) -> Option<u64> {
    use windows_sys::Win32::System::JobObjects::{
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        QueryInformationJobObject,
    };

    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let (buffer, length) = ((&raw mut limits).cast(), size_of_val(&limits) as u32);
    let class = JobObjectExtendedLimitInformation;
    // SAFETY: the buffer is of the type and length that this class writes. A bad handle only fails.
    let is_known =
        unsafe { QueryInformationJobObject(job as _, class, buffer, length, std::ptr::null_mut()) }
            != 0;
    Some(limits.PeakProcessMemoryUsed as u64).filter(|&peak| is_known && peak > 0)
}

/// Starts a process that was created suspended. The standard library does not give its thread.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn resume(child: &std::process::Child) -> bool {
    use std::os::windows::io::{AsRawHandle, RawHandle};

    #[link(name = "ntdll")]
    unsafe extern "system" {
        fn NtResumeProcess(process: RawHandle) -> i32;
    }
    // SAFETY: `child` keeps its handle open during the call.
    unsafe { NtResumeProcess(child.as_raw_handle()) >= 0 }
}
