//! Did a program that failed get the input that it wanted? If not, which input would suit it?

use nqueens_run::Outcome;
use nqueens_run::job::{Job, Reply, Transcript};

use super::Inquiry;
use crate::launch::Launch;
use crate::output::ran_out_of_input;
use crate::program::{SMALL_SIZES, SMALLEST_USUAL_SIZE};
use crate::source::Outline;

impl Inquiry<'_> {
    pub fn doubt_its_input(&mut self, seen: &Transcript) {
        if self.program.launch.is_driven() || !seen.was_run || self.program.shell_syntax.is_some() {
            return;
        }
        let printed = seen.first_lines.join("\n");
        let has_run_out = ran_out_of_input(&format!("{}\n{printed}", self.failure.evidence));
        let is_ever_right = self.is_ever_right();
        if !has_run_out && (is_ever_right || !self.may_want_other_input()) {
            return;
        }
        self.failure.doubt("It seems to want more input than it was given, or other input.");
        if is_ever_right {
            return;
        }
        let advice = match self.working_input(&printed) {
            Some(input) => format!("It is right for n = 5 and 6 with this input, so add: --input \"{input}\""),
            None if self.program.has_named_input => "Check the text of --input. In Java, use only one Scanner.".to_owned(),
            None => r#"Give all of its input with --input, as in --input "1\n{n}". There, {n} is the size and \n ends a line."#.to_owned(),
        };
        self.failure.add(&advice);
    }

    fn is_ever_right(&mut self) -> bool {
        let job = self.task.map(Job::Check);
        self.program.right_sizes.borrow().last() >= Some(&SMALLEST_USUAL_SIZE)
            || job.is_some_and(|job| SMALL_SIZES.into_iter().any(|n| self.ask(job, n).is_right()))
    }

    fn may_want_other_input(&mut self) -> bool {
        let outline = self.program.outline();
        let reads_several = outline.is_some_and(|outline| outline.inputs() > 1);
        let wants_words = outline.is_some_and(Outline::reads_words_before_n);
        let has_other_questions = (reads_several || wants_words) && !self.program.has_named_input;
        let is_given_n = self.program.own_size.is_none();
        match self.failure.outcome {
            Outcome::Wrong if is_given_n && outline.is_some_and(Outline::opens_a_file) => true,
            // Its answers follow n, so it has taken that for the size.
            Outcome::Wrong if self.task.is_some() => reads_several && self.waits(),
            Outcome::Wrong | Outcome::Crashed => has_other_questions || self.waits(),
            _ => has_other_questions,
        }
    }

    /// Does it wait, if its input is left open? Two more line ends answer any "Press Enter".
    fn waits(&mut self) -> bool {
        if self.program.outline().is_some_and(Outline::reads_all_as_one_value) {
            return false;
        }
        let mut launch = Launch { leaves_input_open: true, ..self.program.launch.clone() };
        launch.input += "\n\n";
        let reply = self.ask_with(&launch, Job::Identify, self.failure.n);
        matches!(reply, Reply::Timeout | Reply::Excused(_))
    }

    /// Tries the letters and digits of its own prompts as the answers to a menu.
    fn working_input(&mut self, printed: &str) -> Option<String> {
        const MOST_ANSWERS: usize = 9;
        let mut answers = vec!["1", "n"];
        for word in printed.split(|c: char| !c.is_alphanumeric()).chain(["y", "0", "2"]) {
            if word.len() == 1 && !answers.contains(&word) && answers.len() < MOST_ANSWERS {
                answers.push(word);
            }
        }
        let mut launch = self.program.launch.clone();
        for form in [r"?\n{n}", r"{n}\n?", r"1\n{n}\n?", r"{n}\n1\n?"] {
            for typed in answers.iter().map(|answer| form.replace('?', answer)) {
                launch.input = typed.replace(r"\n", "\n") + "\n";
                let job = match self.ask_with(&launch, Job::Identify, 5) {
                    Reply::Prints { printed, .. } => printed.task().map(Job::Check),
                    // Each further try of this form would take as long.
                    Reply::Timeout | Reply::Excused(_) => break,
                    _ => None,
                };
                let is_right = |n| job.is_some_and(|job| self.ask_with(&launch, job, n).is_right());
                if [5, 6].into_iter().all(is_right) {
                    return Some(typed);
                }
            }
        }
        None
    }
}
