//! Finds out how a source wants to be run, by trying the ways that its text suggests: as a program
//! that reads n, as a bare function, and as a program with its size written into it.

use nqueens_run::Outcome;
use nqueens_run::job::{Failure, Interrupted, Printed};
use nqueens_text::units::list;

use super::candidate::Candidate;
use super::probe::Probe;
use super::survey::Survey;
use super::{fixed_size, function};
use crate::program::SMALLEST_USUAL_SIZE;
use crate::source::Source;

pub fn best_way(untried: &mut Probe<'_>, source: &Source) -> Result<Candidate, Interrupted> {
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
            candidate = Candidate::new(probe.program, Err(failure));
        }
        match &mut candidate.found {
            Ok(_) => return Ok(candidate),
            Err(failure) => explain_other_inputs(failure, source),
        }
        candidates.insert(0, candidate);
    }
    // This is too long a shot for its failure to be worth telling.
    for way in source.reading_cases() {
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
    if source.outline.can_run_whole() && (ignores_input || inputs.is_empty()) {
        candidates.insert(0, fixed_size::candidate(untried, source)?);
    }
    Ok(candidates.into_iter().max_by_key(Candidate::progress).unwrap_or_else(|| {
        let why = "it has no `main`, and no function solveNQueens or totalNQueens that needs only n and returns the answer. Add either.";
        Candidate::new(untried.program.clone(), Err(Failure::unjudged(SMALLEST_USUAL_SIZE, why)))
    }))
}

fn explain_other_inputs(failure: &mut Failure, source: &Source) {
    let mut lines = source.outline.input_lines();
    if failure.outcome == Outcome::Wrong && (lines.len() > 1 || source.outline.opens_a_file()) {
        failure.outcome = Outcome::Unjudged;
    }
    if failure.outcome == Outcome::Unbuilt {
        return;
    }
    if let Some(line) = source.outline.line_that_wants_words() {
        failure.doubt(&format!(
            "The `scanf` in {} waits for words before the number, and it is given only n.",
            source.place(line)
        ));
    } else if lines.len() > 1 {
        lines.dedup();
        let places = list(lines.into_iter().take(5).map(|line| source.place(line)));
        failure.add(&format!(
            "Its code reads more than one value, in {places}, and it is given only n."
        ));
    }
}
