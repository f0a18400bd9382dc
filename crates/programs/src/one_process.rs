//! Asks for several sizes in one process, as a judge does. That finds state which is never reset.

use std::time::Duration;

use nqueens_run::Task;
use nqueens_run::job::{Failure, Interrupted, Job, Reply};

use crate::executor::Executor;
use crate::launch::{Launch, SIZE_MARK};
use crate::program::Program;

/// The board grows and shrinks. No size comes twice, as none does on LeetCode.
const CALLS: [usize; 4] = [4, 6, 5, 1];
/// Each form of a contest's input, then the same with n = 4 alone, and with n = 4 before n.
const CASES: [[&str; 3]; 3] = [
    ["1\n{n}\n", "1\n4\n", "2\n4\n{n}\n"],
    ["{n}\n0\n", "4\n0\n", "4\n{n}\n0\n"],
    ["{n}\n", "4\n", "4\n{n}\n"],
];

impl Program {
    /// The failure of a size that is right in a process of its own, and not after another size.
    pub fn check_in_one_process(
        &self,
        executor: &mut dyn Executor,
        limit: Duration,
    ) -> Result<Option<Failure>, Interrupted> {
        let alone = self.as_its_judge_runs_it();
        let Some(job) = alone.task.map(Job::Check) else { return Ok(None) };
        for (n, launch) in alone.later_calls() {
            let later = Self { launch, ..alone.clone() };
            let mut failure = match later.ask(executor, job, n, 2 * limit)?.reply {
                Reply::Timeout => Reply::hang(2 * limit, false).into_failure(n),
                failed @ (Reply::Failed(..) | Reply::Excused(_)) => failed.into_failure(n),
                _ => continue,
            };
            if !alone.ask(executor, job, n, limit)?.reply.is_right() {
                break;
            }
            failure
                .evidence
                .insert_str(0, "it is right for this size alone, but not after another size: ");
            failure.add("A judge asks for several sizes in one run. So reset every global or static variable before each search.");
            return Ok(Some(later.with_transcript(failure)));
        }
        Ok(None)
    }

    /// LeetCode calls its function, even if the file has a `main` of its own.
    fn as_its_judge_runs_it(&self) -> Self {
        let mut program = self.clone();
        if let (Some(source), None) = (&self.source, &self.function)
            && let Some(function) = source.outline.function().filter(|it| it.is_for_a_judge)
        {
            program.launch = source.calling(&function);
            program.task = Some(if function.is_named_a_count() { Task::Count } else { Task::All });
            program.function = Some(function);
            program.own_size = None;
            program.quirk = None;
        }
        program
    }

    /// Sizes, each with a launch that asks for others before it.
    fn later_calls(&self) -> Vec<(usize, Launch)> {
        let mut calls = Vec::new();
        let mut launch = self.launch.clone();
        if self.returns_its_answer() && self.function.as_ref().is_some_and(|it| it.is_for_a_judge) {
            let last = launch.words.len() - 1;
            for pair in CALLS.windows(2) {
                let sizes = format!("{},{SIZE_MARK}", pair[0]);
                launch.words[last] = launch.words[last].replace(SIZE_MARK, &sizes);
                calls.push((pair[1], launch.clone()));
            }
        } else if let Some([_, first, both]) =
            CASES.into_iter().find(|form| form[0] == launch.input)
            && self.own_size.is_none()
        {
            launch.first_case = Some(first.to_owned());
            launch.input = both.to_owned();
            calls.push((5, launch));
        }
        calls
    }
}
