//! Tries a source as a program that has its size written into it.

use nqueens_run::Outcome;
use nqueens_run::job::{Failure, Job, Printed, Reply};

use super::probe::Probe;
use super::survey::size_with;
use crate::program::{SMALL_SIZES, SMALLEST_USUAL_SIZE};
use crate::source::{SizeLine, Source};

/// Each one that is tried costs up to four builds.
const MOST_SIZE_LINES: usize = 4;

pub fn try_it(probe: &mut Probe<'_>, source: &Source) {
    probe.run_as(source.unchanged());
    let mut lines = SizeLine::all(&source.outline);
    let agreed = agreed_size(&lines);
    // Its output is read for the size that it most likely has.
    let n = agreed.unwrap_or(SMALLEST_USUAL_SIZE);
    let mut own_size = None;
    match probe.ask(Job::Identify, n) {
        Reply::Prints { printed, .. } => {
            probe.fail_for_printing(printed);
            own_size = size_of(printed, agreed);
            if let Printed::Boards { size, .. } = printed {
                lines.retain(|line| line.size == size);
            } else if let (Some(failure), Printed::Denial, None) = (&mut probe.program.failure, printed, agreed) {
                *failure = Failure::unjudged(n, "it reads no n and finds no solution, and we cannot tell its size. Set that in one line, as `n = 8`.");
            }
        }
        // No edit is tried on a program that is at fault as it stands, or that cannot be built.
        Reply::Failed(outcome, evidence) if outcome != Outcome::Unjudged || !probe.program.transcript(n).was_run => {
            return probe.fail(Failure { outcome, n, evidence });
        }
        Reply::Timeout => probe.fail(Failure::unjudged(n, "it reads no n, and gave no answer in time. Make it solve one small size, set in one line, or raise --limit.")),
        other => probe.fail(other.into_failure(n)),
    }
    let unchanged = probe.program.clone();
    let mut why = None;
    let mut failed = None;
    for line in lines.iter().take(MOST_SIZE_LINES) {
        match try_line(probe, source, line) {
            Ok(()) if probe.program.failure.is_none() => return,
            Ok(()) => _ = failed.get_or_insert(probe.program.clone()),
            Err(refusal) => _ = why.get_or_insert(refusal),
        }
    }
    probe.program = failed.unwrap_or(unchanged);
    if probe.program.own_size.is_some() {
        return;
    }
    if let Some(size) = own_size {
        let reply = probe.ask(Job::Identify, size);
        probe.learn(reply);
        probe.ask(probe.program.task.map_or(Job::Identify, Job::Check), size);
    }
    let program = &mut probe.program;
    if let (Some(size), Some(_)) = (own_size, program.task) {
        let why = why.as_deref().unwrap_or("No one line sets that size.");
        program.remarks.push(format!("It runs only at its own size, n = {size}. {why}"));
        program.failure = None;
        program.own_size = Some(size);
        program.smallest_size = size;
        program.largest_size = size;
    } else if let (Some(failure), Some(why), false) = (&mut program.failure, why, program.is_silent)
    {
        failure.add(&why);
    }
}

/// A line sets the size if copies that differ only in it answer for other boards. The error says
/// why this line does not.
fn try_line(probe: &mut Probe<'_>, source: &Source, line: &SizeLine) -> Result<(), String> {
    let place = source.place(line.number);
    let refusal = |failure: Failure| {
        format!("With {place} changed to n = {}, {}", failure.n, failure.evidence)
    };
    probe.run_as(source.edited(line));
    let program = &mut probe.program;
    program.own_size = Some(line.size);
    program.largest_size = program.largest_size.max(line.size);
    program.is_edit_complete = line.is_the_only_place(&source.outline);
    program
        .remarks
        .push(format!("Its size is set in {place}, and is varied in a copy: {}.", line.edit));
    if probe.survey().is_some() {
        return Err(format!("Changing {place} does not change it."));
    }
    let Some(task) = probe.program.task else {
        return Err(probe.program.failure.take().map(refusal).unwrap_or_default());
    };
    // The file as it was written comes first, because nobody can blame our edit for that.
    for n in [line.size].into_iter().chain(SMALL_SIZES.filter(|&n| n != line.size)) {
        match probe.ask(Job::Check(task), n) {
            excused @ Reply::Excused(_) => return Err(refusal(excused.into_failure(n))),
            failed @ Reply::Failed(..) => {
                probe.program.failure = Some(failed.into_failure(n));
                break;
            }
            _ => {}
        }
    }
    Ok(())
}

/// The size on which all the well-named lines agree.
fn agreed_size(lines: &[SizeLine]) -> Option<usize> {
    let mut named = lines.iter().filter(|line| line.is_well_named).map(|line| line.size);
    named.next().filter(|&first| named.all(|size| size == first))
}

/// A count does not show its size, so the source must leave no doubt of it.
fn size_of(printed: Printed, agreed: Option<usize>) -> Option<usize> {
    match printed {
        Printed::Boards { size, .. } => Some(size),
        Printed::Count(count) if size_with(count).is_none() || size_with(count) == agreed => agreed,
        Printed::Misshapen { .. } => agreed,
        _ => None,
    }
}
