//! What a program's output, and the way that it ended, say about it.

mod driven;
mod exit;
mod judge;
mod own_count;
mod phrases;
mod shape;
#[cfg(test)]
mod tests;
mod trial;

use nqueens_study::Task;

pub use self::judge::TOO_LONG;
use crate::process::Exit;
use crate::protocol::{Job, Reply, Request};

pub fn judge_exit(mut exit: Exit, request: &Request) -> Reply {
    if let Job::Trial { .. } = request.job {
        return trial::judge(exit, request);
    }
    if !request.launch.is_driven() && matches!(request.job.task(), None | Some(Task::First)) {
        own_count::take_from(&mut exit.output);
    }
    exit::judge(&exit, request)
}
