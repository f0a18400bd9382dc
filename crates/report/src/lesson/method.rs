//! Whether the answers are right, how they were timed, and how the timing can mislead.

use nqueens_study::stats::{Contest, Spread};
use nqueens_study::units::{counted, percent, round_time, sizes};
use nqueens_study::{Outcome, Run, Status};

use super::facts::code;
use crate::document::{Block, prose};
use crate::table::Table;

/// The cross-check's verdict, for the top of the report.
pub fn verdict(run: &Run) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for subject in run.variants.iter().filter(|subject| subject.verdict.outcome.is_failure()) {
        blocks.push(Block::Warning(format!(
            "Cross-check failed: {} {}.",
            code(subject),
            subject.verdict.summary()
        )));
        blocks.push(Block::Verbatim(subject.verdict.evidence.clone()));
    }
    let passed: Vec<_> =
        run.variants.iter().filter(|subject| subject.verdict.outcome == Outcome::Passed).collect();
    let mut shared =
        passed.first().map(|subject| subject.verdict.passed.clone()).unwrap_or_default();
    shared.retain(|n| passed.iter().all(|subject| subject.verdict.passed.contains(n)));
    let right = "with the validator and the published counts";
    let text = match (&passed[..], passed.len() == run.variants.len()) {
        _ if shared.is_empty() => return blocks,
        ([only], _) => format!("Cross-check: {} agrees {right}", code(only)),
        (_, true) => format!("Cross-check passed: all {} variants agree {right}", passed.len()),
        (_, false) => format!(
            "Cross-check: {} of {} variants agree {right}",
            passed.len(),
            run.variants.len()
        ),
    };
    blocks.push(prose(format!(
        "{text} for n = {}, and the answer of every timed sample was checked.",
        sizes(&shared)
    )));
    blocks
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
    let variants = run.variants.iter().map(|subject| {
        let details = [Some(&subject.summary), subject.engine.as_ref(), subject.command.as_ref()];
        let what = details.into_iter().flatten().cloned().collect::<Vec<_>>().join(": ");
        vec![subject.name.clone().into(), what.into(), subject.verdict.summary().into()]
    });
    vec![
        prose(format!(
            "Each solve runs in a child process under a hard limit. A size's samples are taken in rounds across the \
             variants, so that a slow spell of the machine does not land on one of them, and a sample of a very short \
             solve is the mean of a few. Two times tie when their quartiles overlap or their medians are within {}.",
            percent(Contest::MARGIN).replace(".0", "")
        )),
        Block::Bullets(caveats(run)),
        Block::Table(Table::new(
            "The machine",
            ["item", "value"],
            facts.map(|(item, value)| vec![item.into(), value.into()]),
        )),
        Block::Table(Table::new(
            "The variants and their cross-check",
            ["variant", "what it is", "verdict"],
            variants,
        )),
    ]
}

fn caveats(run: &Run) -> Vec<String> {
    let mut caveats = Vec::new();
    let times: Vec<Spread> = run.timings.iter().filter_map(|timing| timing.time).collect();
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
        caveats.push(format!("Each time is the median of {range}. Noisy times, marked * in the tables: {noisy} of {}.{remedy}", times.len()));
    }
    let mut reasons: Vec<_> = run
        .timings
        .iter()
        .filter(|t| t.status == Status::Skipped && !t.note.is_empty())
        .map(|t| &t.note)
        .collect();
    reasons.sort();
    let reasons: Vec<_> =
        reasons.chunk_by(|a, b| a == b).map(|same| format!("{} {}", same.len(), same[0])).collect();
    if !reasons.is_empty() {
        caveats.push(format!("Cells that were skipped: {}.", reasons.join("; ")));
    }
    caveats.extend([
        "Counts of nodes and work hold on every computer. Times, and ratios of times, hold for this processor and compiler.",
        "Before each solve the processor is made to forget the branches of the last one. Times under a microsecond are mostly set-up and the clock's own cost.",
        "A hash set's cost depends on its hash function. Rust's default, SipHash, is built to resist attack, and another language's sets may rank differently.",
    ].map(String::from));
    caveats
}
