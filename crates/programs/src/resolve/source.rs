//! Finds out how a source wants to be run, by trying the ways that its text suggests: as a program
//! that reads n, as a bare function, and as a program with its size written into it.

use nqueens_study::Outcome;
use nqueens_study::units::list;

use super::candidate::Candidate;
use super::probe::Probe;
use super::survey::Survey;
use super::{fixed_size, function};
use crate::program::{Failure, SMALLEST_USUAL_SIZE};
use crate::protocol::{Interrupted, Printed};
use crate::source::Source;

pub fn best_way(untried: &mut Probe<'_>, source: &Source) -> Result<Candidate, Interrupted> {
    let mut best = furthest(untried, source)?;
    if let Err(failure) = &mut best.found {
        explain_other_files(failure, source);
    }
    Ok(best)
}

fn furthest(untried: &mut Probe<'_>, source: &Source) -> Result<Candidate, Interrupted> {
    let inputs = source.outline.input_lines();
    let may_misread_input = inputs.len() > 1 || source.outline.opens_a_file();
    let mut ignores_input = true;
    // Of those that get equally far, the one at the end gives the verdict.
    let mut candidates = Vec::new();
    for way in source.reading_n() {
        let mut probe = untried.run_as(way);
        let survey = Survey::of(&mut probe)?;
        ignores_input &=
            matches!(survey, Survey::Constant(Printed::Count(_) | Printed::Boards { .. }));
        let mut candidate = survey.conclude(&mut probe)?;
        // It may have taken n for something else, such as the number of cases.
        if let Ok(kind) = &candidate.found
            && may_misread_input
            && let Some(failure) = probe.never_right(kind.task)?
        {
            candidate.found = Err(failure);
        }
        match &mut candidate.found {
            Ok(_) => return Ok(candidate),
            Err(failure) => explain_other_inputs(failure, &inputs),
        }
        candidates.insert(0, candidate);
    }
    // This is too long a shot for its failure to be worth telling.
    if let Some(way) = source.reading_cases() {
        let mut probe = untried.run_as(way);
        if let Survey::Answers(kind) = Survey::of(&mut probe)?
            && probe.never_right(kind.task)?.is_none()
        {
            return Ok(Candidate::new(probe.program, Ok(kind)));
        }
    }
    match function::find(untried, source)? {
        function::Found::Solver(candidate) => return Ok(candidate),
        function::Found::Doubtful(candidate) => candidates.insert(0, candidate),
        function::Found::Nothing => {}
    }
    if source.can_run_whole() && (ignores_input || inputs.is_empty()) {
        candidates.insert(0, fixed_size::candidate(untried, source)?);
    }
    Ok(candidates.into_iter().max_by_key(Candidate::progress).unwrap_or_else(|| {
        let why = "it has no `main`, and no function solveNQueens or totalNQueens that takes n and returns the answer. Add either.";
        Candidate::new(untried.program.clone(), Err(Failure::unjudged(SMALLEST_USUAL_SIZE, why)))
    }))
}

/// `inputs` has the line of each value that the source reads.
fn explain_other_inputs(failure: &mut Failure, inputs: &[usize]) {
    if inputs.len() < 2 || failure.outcome == Outcome::Unbuilt {
        return;
    }
    let mut lines = inputs.to_vec();
    lines.dedup();
    let place = if lines.len() > 1 { "lines" } else { "line" };
    failure.evidence += &format!(
        "\nIt reads more than one value, on {place} {}, and is given only n. Make it read just n.",
        list(lines)
    );
    if failure.outcome == Outcome::Wrong {
        failure.outcome = Outcome::Unjudged;
    }
}

/// A source that cannot find its other files is not at fault: only one was copied.
fn explain_other_files(failure: &mut Failure, source: &Source) {
    /// What Node, Python and the linkers say.
    const SIGNS: [&str; 6] = [
        "Cannot find module",
        "Cannot find package",
        "ModuleNotFoundError",
        "undefined reference",
        "Undefined symbols",
        "unresolved external",
    ];
    let is_built = failure.outcome != Outcome::Unbuilt;
    let remedy = if SIGNS.iter().any(|sign| failure.evidence.contains(sign)) {
        "Install what it lacks; or if that is a file of yours, build it yourself and use --program."
    } else if is_built && source.outline.opens_a_file() {
        "It opens a file, so make it read n from standard input and print its answer."
    } else {
        return;
    };
    failure.evidence += &format!("\nA copy of this one file is run, in a scratch folder. {remedy}");
    if is_built {
        failure.outcome = Outcome::Unjudged;
    }
}
