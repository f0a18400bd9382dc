//! Finds out how a source wants to be run, by trying the ways that its text suggests: as a program
//! that reads n, as a bare function, and as a program with its size written into it.

use nqueens_run::Outcome;
use nqueens_run::job::{Failure, Printed};

use super::probe::Probe;
use super::{fixed_size, function};
use crate::program::{Program, SMALLEST_USUAL_SIZE};
use crate::source::{Function, Outline, Source};

pub fn find_a_way(probe: &mut Probe<'_>, source: &Source) {
    let outline = &source.outline;
    let inputs = outline.inputs();
    // It may take n for something else, such as the number of cases.
    let may_misread = inputs > 1 && !probe.program.has_named_input || outline.opens_a_file();
    let mut ignores_input = true;
    // Of those that get equally far, the one at the end gives the verdict.
    let mut tried = Vec::new();
    for launch in source.reading_n() {
        probe.run_as(launch);
        ignores_input &= matches!(probe.survey(), Some(Printed::Count(_) | Printed::Boards { .. }));
        if probe.program.task.is_some() && (!may_misread || probe.is_ever_right()) {
            return;
        }
        tried.insert(0, probe.program.clone());
    }
    for (launch, is_likely) in source.reading_cases() {
        probe.run_as(launch);
        probe.survey();
        if probe.is_ever_right() {
            return;
        } else if is_likely && probe.program.task.is_some() {
            tried.push(probe.program.clone());
        }
    }
    // LeetCode calls its function. Any other file is first taken as the program that it is.
    let function = outline.function();
    if let Some(function) = function.as_ref().filter(|it| it.is_leetcodes)
        && can_call(probe, source, function, &mut tried)
    {
        return;
    }
    if outline.can_run_whole() && (ignores_input || inputs == 0) && !outline.reads_into_n() {
        fixed_size::try_it(probe, source);
        let program = &probe.program;
        if program.task.is_some() && program.smallest_size < program.largest_size {
            return;
        }
        tried.insert(0, program.clone());
    }
    if let Some(function) = function.as_ref().filter(|it| !it.is_leetcodes)
        && !tried.iter().any(has_a_verdict)
        && can_call(probe, source, function, &mut tried)
    {
        return;
    }
    match tried.into_iter().max_by_key(progress) {
        Some(best) => probe.program = best,
        None => {
            let why = "it has no `main`, and no function solveNQueens or totalNQueens that needs only n and returns the answer. Add either.";
            probe.fail(Failure::unjudged(SMALLEST_USUAL_SIZE, why));
        }
    }
}

/// If not, its failure joins `tried`, where it wins a tie only with a program that was silent too.
fn can_call(
    probe: &mut Probe<'_>,
    source: &Source,
    function: &Function,
    tried: &mut Vec<Program>,
) -> bool {
    function::try_it(probe, source, function);
    if probe.program.task.is_some() {
        return true;
    }
    let place = if probe.program.is_silent { tried.len() } else { 0 };
    tried.insert(place, probe.program.clone());
    false
}

/// A function that is right must not clear a program that is not.
fn has_a_verdict(program: &Program) -> bool {
    match &program.failure {
        Some(failure) if failure.outcome == Outcome::Unjudged => {
            !program.is_silent && program.outline().is_some_and(Outline::reads_a_number)
        }
        Some(_) => true,
        None => program.own_size.is_none() || program.right_sizes.borrow().is_empty(),
    }
}

/// The way that got furthest gives the best evidence.
fn progress(program: &Program) -> u8 {
    match program.failure.as_ref().map(|failure| failure.outcome) {
        None if program.own_size.is_some() => 5,
        None => 4,
        _ if program.is_silent => 0,
        Some(Outcome::Unbuilt) => 1,
        Some(Outcome::Crashed | Outcome::Hangs) => 2,
        Some(_) => 3,
    }
}
