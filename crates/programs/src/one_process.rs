//! Asks for several sizes in one process, as a judge does. That finds state which is never reset.

use std::time::Duration;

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
        let Some(job) = self.task.map(Job::Check) else { return Ok(None) };
        for (n, launch) in self.later_calls() {
            let later = Self { launch, ..self.clone() };
            let mut failure = match later.ask(executor, job, n, 2 * limit)?.reply {
                Reply::Timeout => Reply::hang(2 * limit, false).into_failure(n),
                failed @ (Reply::Failed(..) | Reply::Excused(_)) => failed.into_failure(n),
                _ => continue,
            };
            if !self.ask(executor, job, n, limit)?.reply.is_right() {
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

    /// Sizes, each with a launch that asks for others before it.
    fn later_calls(&self) -> Vec<(usize, Launch)> {
        let mut calls = Vec::new();
        let Some(outline) = self.outline().filter(|_| self.own_size.is_none()) else {
            return calls;
        };
        if self.returns_its_answer()
            && self.function.as_ref().is_some_and(|function| function.is_for_a_judge)
        {
            let mut launch = self.launch.clone();
            let last = launch.words.len() - 1;
            for pair in CALLS.windows(2) {
                launch.words[last] =
                    launch.words[last].replace(SIZE_MARK, &format!("{},{SIZE_MARK}", pair[0]));
                calls.push((pair[1], launch.clone()));
            }
        }
        let has_cases = [outline.counts_its_cases(), true, outline.reads_until_the_end()];
        for ([usual, first, both], has_cases) in CASES.into_iter().zip(has_cases) {
            if has_cases && self.launch.input == usual {
                let launch = Launch {
                    input: both.to_owned(),
                    first_case: Some(first.to_owned()),
                    ..self.launch.clone()
                };
                calls.push((5, launch));
            }
        }
        calls
    }
}
