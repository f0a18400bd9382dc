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
        let opens_a_file = self.program.own_size.is_none()
            && self.program.outline().is_some_and(Outline::opens_a_file);
        if opens_a_file && self.failure.outcome == Outcome::Wrong && !self.is_ever_right() {
            self.failure.outcome = Outcome::Unjudged;
        }
        let printed = seen.first_lines.join("\n");
        if !ran_out_of_input(&format!("{}\n{printed}", self.failure.evidence))
            && (self.is_ever_right() || !self.may_want_other_input())
        {
            return;
        }
        self.failure.doubt("It seems to want more input than it was given, or other input.");
        let advice = match self.working_input(&printed) {
            Some(input) => format!("It is right for n = 5 and 6 with this input, so add: --input \"{input}\""),
            None => r#"Give all of its input with --input, as in --input "1\n{n}". There, {n} is the size and \n ends a line."#.to_owned(),
        };
        self.failure.add(&advice);
    }

    fn is_ever_right(&mut self) -> bool {
        let was_right = self.program.right_sizes.borrow().last() >= Some(&SMALLEST_USUAL_SIZE);
        was_right
            || self.task.is_some_and(|task| {
                SMALL_SIZES
                    .into_iter()
                    .any(|n| matches!(self.ask(Job::Check(task), n), Reply::Right { .. }))
            })
    }

    fn may_want_other_input(&mut self) -> bool {
        let outline = self.program.outline();
        let reads_several = outline.is_some_and(|outline| outline.input_lines().len() > 1);
        let wants_words = outline.is_some_and(Outline::reads_words_before_n);
        let has_other_questions = (reads_several || wants_words) && !self.program.has_named_input;
        match self.failure.outcome {
            // Its answers follow n, so it has taken that for the size.
            Outcome::Wrong if self.task.is_some() => reads_several && self.waits(),
            Outcome::Wrong | Outcome::Crashed => has_other_questions || self.waits(),
            _ => has_other_questions,
        }
    }

    /// Does it wait, if its input is left open? Two more line ends answer any "Press Enter".
    fn waits(&mut self) -> bool {
        let input = format!("{}\n\n", self.program.launch.input);
        let launch = Launch { input, leaves_input_open: true, ..self.program.launch.clone() };
        !self.program.outline().is_some_and(Outline::reads_all_as_one_value)
            && matches!(
                self.ask_with(launch, Job::Identify, self.failure.n),
                Reply::Timeout | Reply::Excused(_)
            )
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
        for form in [r"?\n{n}", r"{n}\n?", r"1\n{n}\n?", r"{n}\n1\n?"] {
            for typed in answers.iter().map(|answer| form.replace('?', answer)) {
                let launch = Launch {
                    input: typed.replace(r"\n", "\n") + "\n",
                    ..self.program.launch.clone()
                };
                let job = match self.ask_with(launch.clone(), Job::Identify, 5) {
                    Reply::Prints { printed, .. } => printed.task().map(Job::Check),
                    // Each further try of this form would take as long.
                    Reply::Timeout | Reply::Excused(_) => break,
                    _ => None,
                };
                if job.is_some_and(|job| {
                    [5, 6].into_iter().all(|n| {
                        matches!(self.ask_with(launch.clone(), job, n), Reply::Right { .. })
                    })
                }) {
                    return Some(typed);
                }
            }
        }
        None
    }
}
