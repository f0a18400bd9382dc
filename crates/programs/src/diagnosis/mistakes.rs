//! What a wrong answer shows about the mistake behind it, and whether it is a mistake at all.

use nqueens_core::{Size, published};
use nqueens_study::units::list;
use nqueens_study::{Outcome, Task};

use super::errors::OUTSIDE_AN_ARRAY;
use crate::pattern::pattern;
use crate::program::{Failure, Program, RUNS};
use crate::protocol::{Executor, Job, Printed, Reply};
use crate::source::Language;

/// Different mistakes give different numbers of solutions on these boards.
const SIZES: [usize; 3] = [4, 5, 6];

/// The variants that have a slip of the lecture notes, and where to look for that slip.
const SLIPS: [(&str, &str); 2] = [
    (
        "faulty-column",
        "scans the wrong rows of the column. That scan must cover every row above the new queen, whatever the queen's column is",
    ),
    (
        "faulty-undo",
        "never takes a queen off the board. When the rows below a queen cannot be filled, a search must make her square empty again, and try the next one",
    ),
];

pub fn find(
    program: &Program,
    executor: &mut dyn Executor,
    failure: &mut Failure,
    task: Option<Task>,
) {
    let seen = program.transcript(failure.n);
    if program.own_size.is_some()
        && program.source.as_ref().is_some_and(|source| source.outline.reads_a_number())
    {
        return failure.doubt("It reads a value, but its boards do not follow that value. So it may have been given the wrong input.");
    }
    if seen.gave_up && !program.is_random && is_random(program, executor, failure.n, task) {
        return failure.doubt("It uses chance, so it may be a search that is allowed to give up. If so, add --trials 20.");
    }
    if let Some(line) = &seen.attack {
        failure.add(&format!(
            "If it tests a square before it places a queen, look at how that test checks the {line}. It must cover every queen that is already placed."
        ));
    } else if !program.is_random && !compare_counts(program, executor, failure, task) {
        if reads_outside_an_array(program, executor, failure.n, task) {
            failure.add(&format!(
                "A copy with checks on its arrays was stopped by them. {OUTSIDE_AN_ARRAY}"
            ));
        } else if seen.gave_up && task == Some(Task::First) && program.mentions_chance.is_none() {
            failure.add("If it is a random search that gave up, add --trials 20.");
        }
    }
    if let (Some(edit), Some(own_size)) = (&program.edit, program.own_size)
        && failure.n != own_size
    {
        let as_written = if edit.is_right_as_written {
            format!("it counts as right only at its own size, n = {own_size}")
        } else {
            format!("it could not be judged at its own size, n = {own_size}")
        };
        failure.outcome = Outcome::Unjudged;
        failure.evidence = format!(
            "{as_written}. With {}, our copy is wrong at n = {}: {}",
            edit.description, failure.n, failure.evidence
        );
    }
}

/// Its text says so, or it finds a board where it has just found none.
fn is_random(program: &Program, executor: &mut dyn Executor, n: usize, task: Option<Task>) -> bool {
    match program.mentions_chance {
        _ if task == Some(Task::Count) => false,
        Some(mentions) => mentions,
        None => (0..RUNS).any(|_| {
            matches!(program.run_again(executor, Job::Check(Task::First), n), Reply::Right { .. })
        }),
    }
}

/// How many solutions it gives, whether or not they are valid.
fn found(program: &Program, executor: &mut dyn Executor, n: usize) -> Option<u128> {
    let Reply::Prints { printed, .. } = program.run_again(executor, Job::Identify, n) else {
        return None;
    };
    match printed {
        Printed::Count(count) => Some(count),
        Printed::Boards { count, .. } => Some(count as u128),
        Printed::Misshapen { .. } => None,
        Printed::Nothing | Printed::Words | Printed::Denial => Some(0),
    }
}

/// Says whether its numbers of solutions follow a pattern that is known.
fn compare_counts(
    program: &Program,
    executor: &mut dyn Executor,
    failure: &mut Failure,
    task: Option<Task>,
) -> bool {
    let counts = SIZES.into_iter().map(|n| found(program, executor, n));
    let (Some(task), Some(counts)) = (task, counts.collect::<Option<Vec<_>>>()) else {
        return false;
    };
    let observed = format!("For n = {}, it finds {} solutions.", list(SIZES), list(&counts));
    let most = if task == Task::First { 1 } else { u128::MAX };
    for (name, slip) in SLIPS {
        let count = |n| Some(nqueens_registry::find(name)?.count(Size::new(n).ok()?).min(most));
        // One board at each size is what a right program gives too.
        if counts != [1; 3] && SIZES.into_iter().filter_map(count).eq(counts.iter().copied()) {
            failure.add(&format!("{observed} So does the variant {name}, which {slip}."));
            return true;
        }
    }
    if SIZES.into_iter().filter_map(published::unique_solutions).eq(counts.iter().copied()) {
        failure.add(&format!(
            "{observed} Those are the right numbers if a board's turns and mirror images count as one, but nqueens counts each of them."
        ));
        let mut words = program.transcript(SIZES[0]).first_lines.concat();
        words.extend(program.source.as_ref().map(|source| source.outline.text.as_str()));
        if pattern("(?i)unique|fundamental|symmetr|rotat").is_match(&words) {
            failure.outcome = Outcome::Unjudged;
        }
        return true;
    }
    if task == Task::All
        && !program.returns_its_answer
        && let Some(shown @ 2..) = found(program, executor, 7)
        && found(program, executor, 8) == Some(shown)
    {
        failure.doubt(&format!(
            "It shows {shown} boards for both n = 7 and n = 8, so it may stop early on purpose. Print one board, or all of them."
        ));
        return true;
    }
    false
}

/// C and C++ go on after such a read, with whatever was in the memory there.
fn reads_outside_an_array(
    program: &Program,
    executor: &mut dyn Executor,
    n: usize,
    task: Option<Task>,
) -> bool {
    let language = program.source.as_ref().map(|source| source.outline.language);
    let (Some(Language::C | Language::Cpp), Some(launch)) =
        (language, program.launch.with_bounds_checks())
    else {
        return false;
    };
    let checked = Program { launch, own_size: None, ..program.clone() };
    let job = task.map_or(Job::Identify, Job::Check);
    matches!(checked.run_again(executor, job, n), Reply::Failed(Outcome::Crashed, _))
}
