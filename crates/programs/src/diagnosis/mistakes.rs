//! What a wrong answer shows about the mistake behind it, and whether it is a mistake at all.

use nqueens_core::published;
use nqueens_run::job::{Job, Printed, Reply};
use nqueens_run::{Outcome, Task};
use nqueens_text::units::list;

use super::Inquiry;
use super::errors::OUTSIDE_AN_ARRAY;
use crate::pattern::pattern;
use crate::program::{RUNS, SMALL_SIZES, SMALLEST_USUAL_SIZE};
use crate::source::Outline;

/// The variants that have a slip of the lecture notes, and where to look for that slip.
const SLIPS: [(&str, &str); 2] = [
    (
        "faulty-column",
        "scans the wrong rows of the column. That scan must cover every row above the new queen, whatever the queen's column is",
    ),
    (
        "faulty-undo",
        "never takes a queen off the board. When the rows below a queen cannot be filled, a search must make her square empty again, and try the next one",
    ),
];

impl Inquiry<'_> {
    pub fn find_mistake(&mut self) {
        let program = self.program;
        let seen = program.transcript(self.failure.n);
        if program.own_size.is_some()
            && !program.has_named_input
            && program.outline().is_some_and(Outline::reads_a_number)
        {
            return self.failure.doubt("It reads a value, but its boards do not follow that value. So it may have been given the wrong input. Give the right one with --input.");
        }
        if seen.gave_up && !program.is_random && self.is_random() {
            return self.failure.doubt("It uses chance, so it may be a search that is allowed to give up. If so, run `check` or `compare` with --trials 20.");
        }
        if let Some(line) = &seen.attack {
            self.failure.add(&format!(
                "If it tests a square before it places a queen, look at how that test checks the {line}. It must cover every queen that is already placed."
            ));
        } else if !program.is_random && !self.compare_counts() {
            let wants_one_board = self.task == Some(Task::First);
            if self.reads_outside_an_array() {
                let observed = "A copy with checks on its arrays was stopped by them.";
                self.failure.add(&format!("{observed} {OUTSIDE_AN_ARRAY}"));
            } else if seen.gave_up && wants_one_board && program.mentions_chance.is_none() {
                self.failure.add("If it is a random search that gave up, run `check` or `compare` with --trials 20.");
            }
        }
    }

    /// Its text says so, or it finds a board where it has just found none.
    fn is_random(&mut self) -> bool {
        let job = Job::Check(Task::First);
        match self.program.mentions_chance {
            _ if self.task == Some(Task::Count) => false,
            Some(mentions) => mentions,
            None => (0..RUNS).any(|_| self.ask(job, self.failure.n).is_right()),
        }
    }

    /// How many solutions it gives, whether or not they are valid.
    fn found(&mut self, n: usize) -> Option<u128> {
        let Reply::Prints { printed, .. } = self.ask(Job::Identify, n) else { return None };
        match printed {
            Printed::Count(count) => Some(count),
            Printed::Boards { count, .. } => Some(count as u128),
            Printed::Misshapen { .. } => None,
            Printed::Nothing | Printed::Words | Printed::Denial => Some(0),
        }
    }

    /// Says whether its numbers of solutions follow a pattern that is known.
    fn compare_counts(&mut self) -> bool {
        let counts: Option<Vec<_>> = SMALL_SIZES.map(|n| self.found(n)).collect();
        let (Some(task), Some(counts)) = (self.task, counts) else { return false };
        let observed =
            format!("For n = {}, it finds {} solutions.", list(SMALL_SIZES), list(&counts));
        let most = if task == Task::First { 1 } else { u128::MAX };
        for (name, slip) in SLIPS {
            let count = |n| Some(nqueens_registry::named(name)?.count(n, &|_| {}).ok()?.min(most));
            // One board at each size is what a right program gives too.
            if counts != [1; 3] && SMALL_SIZES.filter_map(count).eq(counts.iter().copied()) {
                self.failure.add(&format!("{observed} So does the variant {name}, which {slip}."));
                return true;
            }
        }
        if SMALL_SIZES.filter_map(published::unique_solutions).eq(counts) {
            self.failure.add(&format!(
                "{observed} Those are the right numbers if a board's turns and mirror images count as one, but nqueens counts each of them."
            ));
            let mut words = self.program.transcript(SMALLEST_USUAL_SIZE).first_lines.concat();
            words.extend(self.program.outline().map(|outline| outline.text.as_str()));
            if pattern("(?i)unique|fundamental|symmetr|rotat").is_match(&words) {
                self.failure.outcome = Outcome::Unjudged;
            }
            return true;
        }
        if task == Task::All
            && !self.program.returns_its_answer()
            && let Some(shown @ 2..) = self.found(7)
            && self.found(8) == Some(shown)
        {
            self.failure.doubt(&format!(
                "It shows {shown} boards for both n = 7 and n = 8, so it may stop early on purpose. Print one board, or all of them."
            ));
            return true;
        }
        false
    }

    /// C and C++ go on after such a read, with whatever was in the memory there.
    fn reads_outside_an_array(&mut self) -> bool {
        if !self.program.outline().is_some_and(|outline| outline.language.is_c_family()) {
            return false;
        }
        let Some(launch) = self.program.launch.with_bounds_checks() else { return false };
        let job = self.task.map_or(Job::Identify, Job::Check);
        matches!(self.ask_with(&launch, job, self.failure.n), Reply::Failed(Outcome::Crashed, _))
    }
}
