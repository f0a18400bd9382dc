//! Whether the answers are right, how they were timed, and how the timing can mislead.

use std::collections::BTreeMap;

use nqueens_run::time::{Contest, Time};
use nqueens_run::{Cell, Machine, Outcome, Run, Sample, Status, Task, Timing, Variant};
use nqueens_text::units::{counted, round_time};

use super::own_work::own_count;
use crate::claims::words::{code, codes, paragraph, spans};
use crate::document::{Block, Shown, blocks, prose};
use crate::table::{Datum, Table};
use crate::view::View;

/// The failures of the cross-check, for the top of the report.
pub fn failures<'a>(run: &Run, view: &View) -> Vec<Block<'a>> {
    let mut all = Vec::new();
    for variant in run.variants.iter().filter(|variant| variant.verdict.outcome.is_failure()) {
        let heading =
            if variant.verdict.outcome.is_proven_fault() { "failed" } else { "incomplete" };
        all.push(Block::Warning(format!(
            "Cross-check {heading}: {} {}.",
            code(variant),
            variant.verdict.summary()
        )));
        if !view.is_brief {
            all.push(Block::Verbatim(variant.verdict.evidence.clone()));
        }
    }
    all
}

/// A run of random searches alone has only medians.
fn has_typical_times(run: &Run) -> bool {
    run.timings.iter().filter_map(|timing| timing.time).any(|time| time.is_typical)
}

/// What a time is, for where the first one is shown.
pub fn what_a_time_is(run: &Run) -> &'static str {
    if has_typical_times(run) {
        "Each solve was timed many times, and each of those timings is a sample. A typical time is an average of the \
         samples. Its interval is the range in which the next run should fall, and a chart draws it as a thin whisker."
    } else {
        "Each solve was timed several times, and each of those timings is a sample. The median is the middle sample. Half \
         of the samples lie between the quartiles, which a chart draws as a thin whisker."
    }
}

/// The machine, the checks and the timing, in one paragraph.
pub fn in_brief<'a>(run: &Run) -> Vec<Block<'a>> {
    let Machine { cpu, cores, os, compiler, .. } = &run.machine;
    let mut machine = format!(
        "This run began at {}, on {cpu} with {} ({os}).",
        run.date,
        counted(*cores as u64, "core"),
    );
    if run.variants.iter().any(|variant| variant.command.is_none()) {
        let compiler = compiler.split(" (").next().unwrap_or_default();
        let how = if run.machine.is_optimised() { "with" } else { "without" };
        machine += &format!(" The Rust solvers were compiled by {compiler}, {how} optimisation.");
    }
    let mut timing =
        format!("A solve was stopped after {}.", round_time(run.options.limit_ns as f64));
    if has_typical_times(run) {
        timing += " The samples are spread over the whole run, and over many processes. Their average is the geometric mean, \
                   which averages their logarithms. An interval is computed as a 90% interval, from how well the parts of the run agree. \
                   A single time misses it more often than a ratio does, because the whole computer can change speed.";
    }
    timing += " Times hold only for this computer.";
    let timing = Some(timing).filter(|_| run.has_results());
    let text = paragraph([Some(machine.replace('`', "'")), cross_check(run), timing]);
    text.into_iter().map(Block::Prose).collect()
}

fn cross_check(run: &Run) -> Option<String> {
    let with =
        |outcome| run.variants.iter().filter(move |variant| variant.verdict.outcome == outcome);
    let passed: Vec<_> = with(Outcome::Passed).collect();
    let mut shared =
        passed.first().map(|variant| variant.verdict.passed.clone()).unwrap_or_default();
    shared.retain(|n| passed.iter().all(|variant| variant.verdict.passed.contains(n)));
    let who = match passed[..] {
        [only] => format!("Cross-check: {}", code(only)),
        [_, _] if run.variants.len() == 2 => "Cross-check passed: both solvers".to_owned(),
        _ if passed.len() == run.variants.len() => {
            format!("Cross-check passed: all {} solvers", passed.len())
        }
        _ => format!("Cross-check: {}", codes(passed.iter().copied())),
    };
    let mut sentences = Vec::new();
    if !shared.is_empty() {
        sentences.push(format!("{who} gave right answers for n = {}.", spans(&shared)));
        let does = |tasks: [Task; 2]| {
            let does_one =
                |variant: &&Variant| tasks.iter().any(|task| variant.verdict.tasks.contains(task));
            passed.iter().copied().filter(does_one).collect::<Vec<_>>()
        };
        if !does([Task::First, Task::All]).is_empty() {
            sentences.push("Each board was tested for attacks.".to_owned());
        }
        let counters = does([Task::Count, Task::All]);
        if !counters.is_empty() {
            let mut counts = "The counts".to_owned();
            if counters.len() < passed.len() {
                counts += &format!(" of {}", codes(counters));
            }
            sentences
                .push(format!("{counts} equal the published numbers of solutions (OEIS A000170)."));
        }
        if run.timings.iter().any(|timing| timing.time.is_some()) {
            sentences.push("The answer of every sample was checked too.".to_owned());
        }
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

/// How an outside program was run and checked.
fn remarks(run: &Run, variant: &Variant) -> Option<String> {
    // A remark may go on to quote a compiler, which `run.json` keeps.
    let remarks = variant.remarks.iter().map(|remark| remark.lines().next().map(String::from));
    Some(format!("{}: {}", code(variant), paragraph(remarks.chain([own_count(run, variant)]))?))
}

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let machine = &run.machine;
    let facts = [
        ("Processor", format!("{}, {}", machine.cpu, counted(machine.cores as u64, "core"))),
        ("System", machine.os.clone()),
        ("Compiler", format!("{}, {} profile", machine.compiler, machine.profile)),
        ("Started", run.date.clone()),
        ("Limit on one solve", round_time(run.options.limit_ns as f64)),
    ];
    let mut variants = Table::titled("The variants and their cross-check");
    for variant in &run.variants {
        let details = [Some(&variant.summary), variant.engine.as_ref(), variant.command.as_ref()];
        let what = details.into_iter().flatten().cloned().collect::<Vec<_>>().join(": ");
        variants.start_row("variant", &variant.name);
        variants.put("what it is", Datum::from(what));
        variants.put("verdict", Datum::from(variant.verdict.summary()));
    }
    let mut all = Vec::new();
    if has_typical_times(run) {
        all.extend(typical_times());
    }
    let mut notes = caveats(run);
    notes.extend(run.variants.iter().filter_map(|variant| remarks(run, variant)));
    if !notes.is_empty() {
        all.push(Block::Bullets(notes));
    }
    let facts = facts.map(|(item, value)| vec![item.into(), value.into()]);
    let facts = Table::new("The machine", ["item", "value"], facts);
    all.extend(blocks([Shown::table("machine", facts), Shown::table("variants", variants)]));
    all
}

fn typical_times<'a>() -> [Block<'a>; 3] {
    [
        prose(
            "Each solve runs in a child process under a hard limit, and its answer is checked after the clock has stopped. \
         One timed solve is a sample. The samples of each size are spread over the whole run, and over many fresh processes.",
        ),
        prose(
            "Every time in this report is a typical time, unless it is called a median. A typical time is the geometric mean of the samples. \
         The quickest and the slowest tenth count as no more extreme than the rest.",
        ),
        prose(format!(
            "An interval says where the next run of this build on this machine should fall. It comes from how well separate \
             parts of this run agree. A change in the machine's own speed can move all times further than that, so quote ratios where you can. \
             A ratio's interval is at least {:.0}% each way, because moving code about in memory changes a time \
             by as much. One variant is faster or slower than another only if the whole interval lies on one side of 1. \
             `timings.csv` has the interval of each time, and `tables/ratios.csv` that of each ratio.",
            100.0 * Contest::MARGIN
        )),
    ]
}

fn caveats(run: &Run) -> Vec<String> {
    let mut caveats = Vec::new();
    // Trials differ by their seeds, so their spread is no noise.
    let is_sampled = |timing: &&Timing| {
        run.variant(&timing.cell.variant).is_none_or(|variant| !variant.is_random)
    };
    let times: Vec<Time> =
        run.timings.iter().filter(is_sampled).filter_map(|timing| timing.time).collect();
    let samples = || times.iter().map(|time| time.samples);
    if let Some((fewest, most)) = samples().min().zip(samples().max()) {
        let range = if fewest == most {
            counted(most as u64, "sample")
        } else {
            format!("{fewest} to {most} samples")
        };
        let noisy = times.iter().filter(|time| time.is_noisy()).count();
        let remedy = if noisy > 0 {
            " Close other programs and plug the laptop in for steadier times."
        } else {
            ""
        };
        caveats.push(format!(
            "Each time{} comes from {range}. Noisy times: {noisy} of {}.{remedy}",
            if run.trials.is_empty() { "" } else { " of a variant that is not random" },
            times.len()
        ));
    }
    if !run.trials.is_empty() {
        let first = run.options.seed.unwrap_or(1);
        let mut sentence = "The trials of each size".to_owned();
        if run.trials.iter().all(|trial| trial.seed.is_some()) {
            sentence += &format!(" have the seeds from {first} up, and");
        }
        sentence += " are listed in `trials.csv`.";
        if run.options.trials.is_none() {
            sentence += " Slower sizes get fewer trials; `--trials` sets the number.";
        }
        caveats.push(sentence);
    }
    let is_dropped = |sample: &&Sample| {
        let Cell { variant, task, n } = &sample.cell;
        sample.is_disturbed
            && run.timing(variant, *task, *n).is_some_and(|timing| !timing.is_disturbed)
    };
    let dropped = run.samples.iter().filter(is_dropped).count();
    if dropped > 0 {
        let all = counted(run.samples.len() as u64, "sample");
        caveats.push(format!("Left out, because other programs held them up: {dropped} of {all}."));
    }
    let mut skipped = BTreeMap::new();
    for timing in run.timings.iter().filter(|t| t.status == Status::Skipped && !t.note.is_empty()) {
        *skipped.entry(&timing.note).or_insert(0u64) += 1;
    }
    let reason = |(note, cells)| format!("{} ({note})", counted(cells, "cell"));
    let reasons: Vec<_> = skipped.into_iter().map(reason).collect();
    if !reasons.is_empty() {
        caveats.push(format!("Skipped: {}.", reasons.join("; ")));
    }
    let is_timed = |name: &str| Task::EVERY.iter().any(|&task| !run.times(name, task).is_empty());
    let general = [
        (!run.work.is_empty(), "Counts of nodes and work hold on every computer."),
        (
            !times.is_empty() && run.machine.cores > 1,
            "Where a processor also has slower efficiency cores, the system may run a solve or a thread on one, unnoticed.",
        ),
        (!times.is_empty(), "Times, and ratios of times, hold for this processor and compiler."),
        (
            run.variants.iter().any(|variant| variant.command.is_none() && is_timed(&variant.name)),
            "Before each solve of a built-in variant, the processor is made to forget the branches of the last one.",
        ),
        (
            times.iter().any(|time| time.ns < 1e3),
            "Times under a microsecond are mostly set-up and the clock's own cost.",
        ),
    ];
    caveats.extend(
        general.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()),
    );
    caveats
}
