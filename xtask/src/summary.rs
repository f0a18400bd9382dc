//! What `check` and `compare` print when they end.

use std::io;
use std::path::Path;

use nqueens_report::{BRIEF, REPORT_HTML, Summary};
use nqueens_run::{Outcome, Run, Task, Variant};
use nqueens_text::printable;
use nqueens_text::units::list;
use textwrap::core::display_width;

use crate::console;
use crate::error::{Error, Fallible};

/// Prints a line for each variant, and the evidence against those that failed.
pub fn print_verdicts(run: &Run) -> io::Result<()> {
    let variants = &run.variants;
    print_list(run, &variants.iter().collect::<Vec<_>>())?;
    let total = variants.len();
    if total > 1 && variants.iter().all(|variant| variant.verdict.outcome == Outcome::Passed) {
        let sizes = |variant: &Variant| variant.verdict.passed.iter().filter(|&&n| n > 0).count();
        let is_even = variants.iter().all(|variant| sizes(variant) == sizes(&variants[0]));
        let scope = if is_even { "" } else { " That holds for each at the sizes shown." };
        let judges = if variants.iter().any(|variant| variant.verdict.tasks == [Task::First]) {
            "gave right answers"
        } else {
            "agree with each other, the validator and the published counts"
        };
        console::say(format!("All {total} {judges}.{scope}"))?;
    }
    Ok(())
}

fn print_list(run: &Run, variants: &[&Variant]) -> io::Result<()> {
    let width = variants.iter().map(|variant| display_width(&variant.name)).max().unwrap_or(0);
    console::say("Cross-check")?;
    for variant in variants {
        let padding = " ".repeat(width - display_width(&variant.name));
        console::say(verdict(run, variant, &format!("{}{padding}", variant.name)))?;
    }
    Ok(())
}

pub fn verdict(run: &Run, variant: &Variant, name: &str) -> String {
    let mut all = format!("  {name}  {}", variant.verdict.summary());
    let own_count = nqueens_report::own_count(run, variant);
    let evidence = variant.verdict.private_evidence.as_ref().unwrap_or(&variant.verdict.evidence);
    for text in [evidence].into_iter().chain(&variant.remarks).chain(&own_count) {
        all.extend(printable(text).lines().map(|line| format!("\n    {line}")));
    }
    all
}

/// Fails if any variant did.
pub fn conclusion(variants: &[Variant]) -> Fallible {
    let mut failed = Vec::new();
    let mut unjudged = Vec::new();
    for Variant { name, verdict, .. } in variants {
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

/// Prints the answer, what it rests on, and where the report is.
pub fn print_run(run: &Run, named_tasks: &[Task], folder: &Path) -> io::Result<()> {
    print_what_needs_attention(run)?;
    let Summary { headline, equation, findings, tables } = Summary::of(run, named_tasks);
    console::say(console::wrapped(&headline, ""))?;
    let mut parts = Vec::from_iter(equation.as_ref().map(console::captioned));
    parts.push(
        findings
            .iter()
            .map(|finding| console::wrapped(finding, "- "))
            .collect::<Vec<_>>()
            .join("\n"),
    );
    parts.extend(tables.iter().map(console::captioned));
    parts.retain(|part| !part.is_empty());
    console::say(parts.join("\n\n"))?;
    let warnings = nqueens_report::warnings(run);
    warnings.iter().for_each(console::warn);
    console::say(format!("\nReport: {}", folder.join(REPORT_HTML).display()))?;
    if run.has_results() {
        let purpose = if warnings.is_empty() { "To hand in" } else { "Brief" };
        console::say(format!("{purpose}: {}", folder.join(BRIEF).join(REPORT_HTML).display()))?;
    }
    Ok(())
}

/// Our own solvers share one line, unless one of them has something to say.
fn print_what_needs_attention(run: &Run) -> io::Result<()> {
    let is_plain = |Variant { command, verdict, .. }: &Variant| {
        command.is_none() && verdict.outcome == Outcome::Passed && verdict.gave_up.is_empty()
    };
    let (plain, others): (Vec<_>, Vec<_>) =
        run.variants.iter().partition(|variant| is_plain(variant));
    match plain[..] {
        [] => {}
        [only] => console::say(format!("{} passed the cross-check.", only.name))?,
        [_, _] if others.is_empty() => console::say("Both variants passed the cross-check.")?,
        _ if others.is_empty() => {
            console::say(format!("All {} variants passed the cross-check.", plain.len()))?
        }
        _ => console::say(format!("{} built-in variants passed the cross-check.", plain.len()))?,
    }
    if !others.is_empty() {
        print_list(run, &others)?;
        console::say("")?;
    }
    Ok(())
}
