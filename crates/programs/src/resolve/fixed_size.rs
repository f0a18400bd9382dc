//! Tries a source as a program that has its size written into it.

use nqueens_run::Outcome;
use nqueens_run::job::{Failure, Interrupted, Job, Printed, Reply};

use super::candidate::{AnswerKind, Candidate};
use super::probe::Probe;
use super::survey::{Survey, size_with};
use crate::program::{Edit, SMALL_SIZES, SMALLEST_USUAL_SIZE};
use crate::source::{SizeLine, Source};

/// Each one that is tried costs up to four builds.
const MOST_SIZE_LINES: usize = 4;

pub fn candidate(untried: &mut Probe<'_>, source: &Source) -> Result<Candidate, Interrupted> {
    let mut probe = untried.run_as(source.unchanged());
    let mut lines = SizeLine::all(&source.outline);
    // Its output is read for the size that it most likely has.
    let n = agreed_size(&lines).unwrap_or(SMALLEST_USUAL_SIZE);
    let survey = match probe.ask(Job::Identify, n)? {
        Reply::Prints { printed, .. } => Survey::Constant(printed),
        Reply::Failed(outcome, evidence) => Survey::Fails(Failure { outcome, n, evidence }),
        _ => Survey::Fails(Failure::unjudged(
            n,
            "it reads no n, and gave no answer in time. Make it solve one small size, set in one line, or raise --limit.",
        )),
    };
    match &survey {
        Survey::Constant(Printed::Boards { size, .. }) => lines.retain(|line| line.size == *size),
        Survey::Fails(failure) if failure.outcome != Outcome::Unjudged => lines.clear(),
        _ => {}
    }
    let mut why = None;
    let mut failed = None;
    for line in lines.iter().take(MOST_SIZE_LINES) {
        match edited(probe.run_as(source.edited(line)), source, line)? {
            Ok(candidate) if candidate.found.is_ok() => return Ok(candidate),
            Ok(candidate) => _ = failed.get_or_insert(candidate),
            Err(refusal) => _ = why.get_or_insert(refusal),
        }
    }
    if let Some(candidate) = failed {
        return Ok(candidate);
    }
    if let (Some(why), true) = (&mut why, lines.len() > MOST_SIZE_LINES) {
        *why += &format!("\nOnly the {MOST_SIZE_LINES} likeliest lines were tried.");
    }
    if let Some(size) = own_size(&survey, &lines)
        && let Some(kind) = AnswerKind::of(probe.ask(Job::Identify, size)?)
    {
        let why = why.as_deref().unwrap_or("No one line sets that size.");
        let mut program = probe.program;
        program.remarks.push(format!("It runs only at its own size, n = {size}. {why}"));
        program.own_size = Some(size);
        program.smallest_size = size;
        program.largest_size = size;
        return Ok(Candidate::new(program, Ok(kind)));
    }
    let mut candidate = survey.conclude(&mut probe)?;
    if let (Err(failure), Some(why), false) = (&mut candidate.found, why, candidate.is_silent) {
        failure.evidence += &format!("\n{why}");
    }
    Ok(candidate)
}

/// A line sets the size if copies that differ only in it answer for other boards. The error says
/// why this line does not.
fn edited(
    mut probe: Probe<'_>,
    source: &Source,
    line: &SizeLine,
) -> Result<Result<Candidate, String>, Interrupted> {
    let place = source.place(line.number);
    let refusal = |n: usize, why: &str| Ok(Err(format!("With {place} changed to n = {n}, {why}")));
    let mut edit = Edit {
        description: format!("{place} changed ({})", line.edit),
        is_complete: line.is_the_only_place(&source.outline),
        is_right_as_written: false,
    };
    probe.program.own_size = Some(line.size);
    probe.program.edit = Some(edit.clone());
    let kind = match Survey::of(&mut probe)? {
        Survey::Answers(kind) => kind,
        Survey::Constant(_) => return Ok(Err(format!("Changing {place} does not change it."))),
        Survey::Fails(failure) => return refusal(failure.n, &failure.evidence),
    };
    let program = &mut probe.program;
    program.task = Some(kind.task);
    program.largest_size = program.largest_size.max(line.size);
    let remark = format!("Its size is set in {place}, and is varied in a copy: {}.", line.edit);
    program.remarks.push(remark);
    // The file as it was written comes first, because nobody can blame our edit for that.
    for n in [line.size].into_iter().chain(SMALL_SIZES.filter(|&n| n != line.size)) {
        match probe.ask(Job::Check(kind.task), n)? {
            Reply::Right { .. } if n == line.size => {
                edit.is_right_as_written = true;
                probe.program.edit = Some(edit.clone());
            }
            Reply::Right { .. } => {}
            Reply::Excused(why) => return refusal(n, &why),
            failed @ Reply::Failed(..) => {
                return Ok(Ok(Candidate::new(probe.program, Err(failed.into_failure(n)))));
            }
            _ if n == line.size => {}
            _ => return refusal(n, "it gave no answer."),
        }
    }
    Ok(Ok(Candidate::new(probe.program, Ok(kind))))
}

/// The size on which all the well-named lines agree.
fn agreed_size(lines: &[SizeLine]) -> Option<usize> {
    let mut named = lines.iter().filter(|line| line.is_well_named).map(|line| line.size);
    named.next().filter(|&first| named.all(|size| size == first))
}

/// A count does not show its size, so the source must leave no doubt of it.
fn own_size(survey: &Survey, lines: &[SizeLine]) -> Option<usize> {
    let agreed = agreed_size(lines);
    match *survey {
        Survey::Constant(Printed::Boards { size, .. }) => Some(size),
        Survey::Constant(Printed::Count(count)) if size_with(count).is_none() => agreed,
        Survey::Constant(Printed::Count(count)) if size_with(count) == agreed => agreed,
        Survey::Constant(Printed::Misshapen { .. }) => agreed,
        _ => None,
    }
}
