//! What `check` and `compare` print when they end.

use std::io;
use std::path::Path;

use nqueens_boards::text::printable;
use nqueens_study::files::REPORT_HTML;
use nqueens_study::units::list;
use nqueens_study::{Outcome, Run, Subject, Task};
use textwrap::core::display_width;

use crate::error::{Error, Fallible};
use crate::{checkout, console};

/// Prints a line for each subject, and the evidence against those that failed.
pub fn print_verdicts(run: &Run) -> io::Result<()> {
    let subjects = &run.variants;
    let width = subjects.iter().map(|subject| display_width(&subject.name)).max().unwrap_or(0);
    console::say("Cross-check")?;
    for subject in subjects {
        let padding = " ".repeat(width - display_width(&subject.name));
        print_verdict(run, subject, &format!("{}{padding}", subject.name))?;
    }
    let total = subjects.len();
    if total > 1 && subjects.iter().all(|subject| subject.verdict.outcome == Outcome::Passed) {
        let sizes = |subject: &Subject| subject.verdict.passed.iter().filter(|&&n| n > 0).count();
        let is_even = subjects.iter().all(|subject| sizes(subject) == sizes(&subjects[0]));
        let scope = if is_even { "" } else { " That holds for each at the sizes shown." };
        let judges = if subjects.iter().any(|subject| subject.verdict.tasks == [Task::First]) {
            "gave right answers"
        } else {
            "agree with each other, the validator and the published counts"
        };
        console::say(format!("All {total} {judges}.{scope}"))?;
    }
    Ok(())
}

pub fn print_verdict(run: &Run, subject: &Subject, name: &str) -> io::Result<()> {
    console::say(format!("  {name}  {}", subject.verdict.summary()))?;
    let own_count = nqueens_report::own_count(run, subject);
    for text in [&subject.verdict.evidence].into_iter().chain(&subject.remarks).chain(&own_count) {
        printable(text).lines().try_for_each(|line| console::say(format!("    {line}")))?;
    }
    Ok(())
}

/// Fails if any subject did.
pub fn conclusion(subjects: &[Subject]) -> Fallible {
    let mut failed = Vec::new();
    let mut unjudged = Vec::new();
    for Subject { name, verdict, .. } in subjects {
        if verdict.outcome.is_proven_fault() {
            failed.push(name);
        } else if verdict.outcome.is_failure() {
            unjudged.push(name);
        }
    }
    let mut problems = Vec::new();
    if !failed.is_empty() {
        problems.push(format!("{} failed the cross-check", list(failed)));
    }
    if !unjudged.is_empty() {
        problems.push(format!("{} could not be judged", list(unjudged)));
    }
    if problems.is_empty() { Ok(()) } else { Err(Error::Failed(problems.join("; "))) }
}

/// Prints the verdicts, a few of the times, and where the report is.
pub fn print_run(run: &Run, folder: &Path) -> io::Result<()> {
    print_verdicts(run)?;
    for table in nqueens_report::closing_tables(run) {
        console::say(format!("\n{}", console::captioned(&table)))?;
    }
    if let Some(text) = nqueens_report::crossover(run) {
        console::say(format!("\n{}", text.replace('`', "")))?;
    }
    nqueens_report::warnings(run).iter().for_each(console::warn);
    console::say(format!("\nReport: {}", folder.join(REPORT_HTML).display()))?;
    if !run.has_results() {
        return Ok(());
    }
    let program = checkout::view().program();
    let folder = console::shell_word(&folder.to_string_lossy()).unwrap_or("DIR".to_owned());
    console::say(format!("For three pages to hand in, run: {program} report {folder} --brief"))
}
