//! Finds out how a source wants to be run, by trying the ways that its text suggests: as a program
//! that reads n, as a bare function, and as a program with its size written into it.

use nqueens_run::job::{Failure, Interrupted, Printed};

use super::candidate::Candidate;
use super::probe::Probe;
use super::survey::Survey;
use super::{fixed_size, function};
use crate::program::SMALLEST_USUAL_SIZE;
use crate::source::Source;

pub fn best_way(untried: &mut Probe<'_>, source: &Source) -> Result<Candidate, Interrupted> {
    let outline = &source.outline;
    let inputs = outline.input_lines().len();
    let mut ignores_input = true;
    // Of those that get equally far, the one at the end gives the verdict.
    let mut candidates = Vec::new();
    for way in source.reading_n() {
        let mut probe = untried.run_as(way);
        let survey = Survey::of(&mut probe)?;
        ignores_input &=
            matches!(survey, Survey::Constant(Printed::Count(_) | Printed::Boards { .. }));
        let candidate = survey.conclude(&mut probe)?;
        // It may have taken n for something else, such as the number of cases.
        let may_misread = inputs > 1 && !probe.program.has_named_input || outline.opens_a_file();
        if let Ok(kind) = &candidate.found
            && (!may_misread || probe.is_ever_right(kind.task)?)
        {
            return Ok(candidate);
        }
        candidates.insert(0, candidate);
    }
    for (way, is_likely) in source.reading_cases() {
        let mut probe = untried.run_as(way);
        if let Survey::Answers(kind) = Survey::of(&mut probe)? {
            if probe.is_ever_right(kind.task)? {
                return Ok(Candidate::new(probe.program, Ok(kind)));
            } else if is_likely {
                candidates.push(Candidate::new(probe.program, Ok(kind)));
            }
        }
    }
    // A judge calls its function. Any other file is first taken as the program that it is.
    let function = outline.function();
    let is_called_first = function
        .as_ref()
        .is_some_and(|function| function.is_for_a_judge || function.is_leetcodes());
    for is_called in [is_called_first, !is_called_first] {
        if is_called && let Some(function) = &function {
            let candidate = function::candidate(untried, source, function)?;
            if candidate.found.is_ok() {
                return Ok(candidate);
            }
            candidates.push(candidate);
        } else if !is_called && outline.can_run_whole() && (ignores_input || inputs == 0) {
            let candidate = fixed_size::candidate(untried, source)?;
            if candidate.program.edit.is_some() {
                return Ok(candidate);
            }
            candidates.insert(0, candidate);
        }
    }
    Ok(candidates.into_iter().max_by_key(Candidate::progress).unwrap_or_else(|| {
        let why = "it has no `main`, and no function solveNQueens or totalNQueens that needs only n and returns the answer. Add either.";
        Candidate::new(untried.program.clone(), Err(Failure::unjudged(SMALLEST_USUAL_SIZE, why)))
    }))
}
