//! Tries a source as a program that has its size written into it.

use nqueens_study::Outcome;

use super::candidate::Candidate;
use super::probe::{Probe, SIZES};
use super::survey::{AnswerKind, Survey, size_with};
use crate::program::{Failure, SMALLEST_USUAL_SIZE, broken_copy};
use crate::protocol::{Interrupted, Job, Printed, Reply};
use crate::source::{SizeLine, Source};

/// Each one that is tried costs up to three builds.
const MOST_SIZE_LINES: usize = 4;

pub fn candidate(untried: &mut Probe<'_>, source: &Source) -> Result<Candidate, Interrupted> {
    let mut probe = untried.run_as(source.unchanged());
    let n = SMALLEST_USUAL_SIZE;
    let survey = match probe.ask(Job::Identify, n)? {
        Reply::Prints { printed, .. } => Survey::Constant(printed),
        Reply::Failed(outcome, evidence) => Survey::Fails(Failure { outcome, n, evidence }),
        _ => Survey::Fails(Failure::unjudged(
            n,
            "it reads no n, and gave no answer in time. Make it solve one small size, set in one line, or raise --limit.",
        )),
    };
    let mut lines = SizeLine::all(&source.outline);
    match &survey {
        Survey::Constant(Printed::Boards { size, .. }) => lines.retain(|line| line.size == *size),
        Survey::Constant(Printed::Nothing) => lines.clear(),
        Survey::Fails(failure) if failure.outcome != Outcome::Unjudged => lines.clear(),
        _ => {}
    }
    let mut refusals = Vec::new();
    for line in lines.iter().take(MOST_SIZE_LINES) {
        match edited(probe.run_as(source.edited(line)), line)? {
            Ok(candidate) => return Ok(candidate),
            Err(why) => refusals.push(why),
        }
    }
    if let Some(size) = own_size(&survey, &lines)
        && let Some(kind) = AnswerKind::of(probe.ask(Job::Identify, size)?)
    {
        let why = refusals.first().map_or("No one line sets that size.", String::as_str);
        let mut program = probe.program;
        program.remarks.push(format!(
            "It is judged only at its own size, n = {size}. Make it read n, and it will be judged and plotted at the others. {why}"
        ));
        program.own_size = Some(size);
        program.sizes = size..=size;
        return Ok(Candidate::new(program, Ok(kind)));
    }
    let mut candidate = survey.conclude(&mut probe)?;
    if let (Err(failure), Some(why)) = (&mut candidate.found, refusals.first()) {
        failure.evidence += &format!("\n{why}");
    }
    Ok(candidate)
}

/// A line sets the size if copies that differ only in it are right on other boards.
fn edited(mut probe: Probe<'_>, line: &SizeLine) -> Result<Result<Candidate, String>, Interrupted> {
    let number = line.number;
    let broke = |n: usize, evidence: &str| {
        Ok(Err(format!("With line {number} changed to n = {n}, {}", broken_copy(evidence))))
    };
    let kind = match Survey::of(&mut probe)? {
        Survey::Answers(kind) => kind,
        Survey::Constant(_) => {
            return Ok(Err(format!("Changing line {number} does not change it.")));
        }
        Survey::Fails(failure) => return broke(failure.n, &failure.evidence),
    };
    for n in SIZES {
        match probe.ask(Job::Check(kind.task), n)? {
            Reply::Right { .. } => {}
            Reply::Failed(_, evidence) => return broke(n, &evidence),
            _ => return broke(n, "it gave no answer"),
        }
    }
    let mut program = probe.program;
    program.own_size = Some(line.size);
    program.sizes = *program.sizes.start()..=line.size.max(*program.sizes.end());
    let edit = &line.edit;
    program.remarks.push(format!("Line {number} sets its size, and is varied in a copy: {edit}."));
    Ok(Ok(Candidate::new(program, Ok(kind))))
}

/// A count does not show its size, so the source must leave no doubt of it.
fn own_size(survey: &Survey, lines: &[SizeLine]) -> Option<usize> {
    let mut named = lines.iter().filter(|line| line.is_well_named).map(|line| line.size);
    let agreed = named.next().filter(|&first| named.all(|size| size == first));
    match *survey {
        Survey::Constant(Printed::Boards { size, .. }) => Some(size),
        Survey::Constant(Printed::Count(count)) if size_with(count).is_none() => agreed,
        Survey::Constant(Printed::Count(count)) if size_with(count) == agreed => agreed,
        Survey::Constant(Printed::Misshapen { .. }) => agreed,
        _ => None,
    }
}
