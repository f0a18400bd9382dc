//! Whether the answers are right, how they were timed, and how the timing can mislead.

use nqueens_run::{Machine, Outcome, Run, Task, Variant};
use nqueens_text::units::counted;

use super::captions::compiler;
use super::own_work::own_count;
use crate::claims::focus::Focus;
use crate::claims::shared::limit;
use crate::claims::words::{code, codes, paragraph, spans};
use crate::document::{Block, Shown, blocks, paragraphs};
use crate::table::{Datum, Table};
use crate::view::View;

const TYPICAL: [&str; 3] = [
    "Each solve runs in a child process, and its answer is checked after the clock has stopped. Before each solve of a \
     built-in variant, the processor is made to forget the branches of the last one.",
    "A time is the geometric mean of its samples, unless it is called a median. The quickest and the slowest tenth count \
     as no more extreme than the rest. Samples that other programs held up are left out.",
    "An interval shows how well separate parts of this run agree. The machine's speed drifts between runs, and no run \
     can see that. So the next run often finds a single time outside its interval. Ratios repeat better, so quote those. \
     `timings.csv` has the interval of each time, and `tables/ratios.csv` that of each ratio.",
];

/// The failures of the cross-check, for the top of the report.
pub fn failures<'a>(run: &Run, view: &View) -> Vec<Block<'a>> {
    let mut all = Vec::new();
    for variant in run.variants.iter().filter(|variant| variant.has_failed()) {
        let heading =
            if variant.verdict.outcome.is_proven_fault() { "failed" } else { "incomplete" };
        let verdict = variant.verdict.summary();
        all.push(Block::Warning(format!("Cross-check {heading}: {} {verdict}.", code(variant))));
        if !view.is_brief {
            all.push(Block::Verbatim(variant.verdict.evidence.clone()));
        }
    }
    all
}

/// The machine and the checks.
pub fn in_brief<'a>(focus: &Focus<'_>) -> Vec<Block<'a>> {
    let run = focus.run;
    let Machine { cpu, cores, os, .. } = &run.machine;
    let mut machine =
        format!("The computer was {cpu} with {} ({os}).", counted(*cores as u64, "core"));
    if focus.variants.iter().any(|variant| variant.command.is_none()) {
        let how = if run.machine.is_optimised() { "with" } else { "without" };
        machine +=
            &format!(" The Rust code was compiled by {}, {how} optimisation.", compiler(run));
    }
    paragraphs([paragraph([Some(machine.replace('`', "'")), cross_check(&focus.with_control())])])
}

/// How the times of the argument were taken, with the number of their samples.
pub fn timing(focus: &Focus<'_>) -> Option<String> {
    let task = focus.task()?;
    let sampled = focus.with_control().into_iter().filter(|variant| !variant.is_random);
    let times: Vec<_> = sampled.flat_map(|variant| focus.run.times(&variant.name, task)).collect();
    let samples = || times.iter().map(|(_, time)| time.samples);
    let (fewest, most) = (samples().min()?, samples().max()?);
    let count = if fewest == most {
        counted(most as u64, "sample")
    } else {
        format!("{fewest} to {most} samples")
    };
    let how = match times.iter().any(|(_, time)| time.is_typical) {
        true => {
            "It is their geometric mean, with the extreme 10% at each end set to the nearest kept value. Intervals are 90% (Student's t) within this run; another run may differ more."
        }
        false => "It is a median: the middle sample.",
    };
    let limit = limit(focus.run);
    Some(format!(
        "A sample is one timed solve, limited to {limit}. The solvers' samples were interleaved. Each time comes from {count}. {how}"
    ))
}

fn cross_check(variants: &[&Variant]) -> Option<String> {
    let with = |outcome| {
        variants.iter().copied().filter(move |variant| variant.verdict.outcome == outcome)
    };
    let passed: Vec<_> = with(Outcome::Passed).collect();
    let does = |task| passed.iter().any(|variant| variant.verdict.tasks.contains(&task));
    let mut sentences = Vec::new();
    if !passed.is_empty() {
        let is_everyone = passed.len() > 1 && passed.len() == variants.len();
        let who =
            if is_everyone { "All solvers".to_owned() } else { codes(passed.iter().copied()) };
        let gives_boards = does(Task::First) || does(Task::All);
        let gives_counts = does(Task::Count) || does(Task::All);
        let tests = match (gives_boards, gives_counts) {
            (true, true) => {
                "boards for attacks, and counts against the published ones (OEIS Foundation, n.d.)"
            }
            (false, true) => "counts against the published ones (OEIS Foundation, n.d.)",
            (_, false) => "boards for attacks",
        };
        sentences.push(format!("{who} passed a check of every answer: {tests}."));
    }
    for variant in passed.iter().filter(|variant| !variant.verdict.unchecked.is_empty()) {
        let slow = spans(&variant.verdict.unchecked);
        sentences.push(format!("{} gave no answer in time for n = {slow}.", code(variant)));
    }
    let unchecked = codes(with(Outcome::Unchecked));
    if !unchecked.is_empty() {
        sentences.push(format!("Not checked, so neither right nor wrong: {unchecked}."));
    }
    paragraph(sentences.into_iter().map(Some))
}

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let mut notes = vec![
        format!("The run began at {}, with {}.", run.date, run.machine.compiler).replace('`', "'"),
    ];
    if run.timings.iter().filter_map(|timing| timing.time).any(|time| time.is_typical) {
        notes.extend(TYPICAL.map(String::from));
    }
    if !run.trials.is_empty() {
        notes.push(
            "Every trial is listed in `trials.csv`, with its seed if it was given one.".to_owned(),
        );
    }
    let mut variants = Table::titled("The variants and their cross-check");
    for variant in &run.variants {
        let details = [Some(&variant.summary), variant.engine.as_ref(), variant.command.as_ref()];
        let what = details.into_iter().flatten().cloned().collect::<Vec<_>>().join(": ");
        variants.start_row("variant", &variant.name);
        variants.put("what it is", Datum::from(what));
        variants.put("verdict", Datum::from(variant.verdict.summary()));
        // A remark may go on to quote a compiler, which `run.json` keeps.
        let remarks = variant.remarks.iter().map(|remark| remark.lines().next().map(String::from));
        let remarks = paragraph(remarks.chain([own_count(run, variant)]));
        notes.extend(remarks.map(|remarks| format!("{}: {remarks}", code(variant))));
    }
    let mut all = vec![Block::Bullets(notes)];
    all.extend(blocks([Shown::table("variants", variants)]));
    all
}
