//! The answer of a run: one line, and the few findings behind it. Every kind of run has one.

use nqueens_core::Technique;
use nqueens_run::{Outcome, Run, Task, Variant};
use nqueens_text::units::{exact, list};

use super::equation::{Equation, Row};
use super::focus::Focus;
use super::shared::{BY_PREFERENCE, SMALLEST_TELLING_SIZE, limit, timeouts, trusted};
use super::words::{code, codes, paragraph, relation, steps};
use super::{beyond, race, space, tree};

pub struct Answer {
    /// It has no full stop.
    pub headline: String,
    pub findings: Vec<String>,
}

impl Answer {
    pub fn of(focus: &Focus<'_>) -> Self {
        let run = focus.run;
        let (headline, mut findings) = match &focus.equation {
            Some(equation) => (headline(focus, equation), findings(focus, equation)),
            None if run.is_a_class() => of_a_class(run),
            None => (beyond::headline(run), beyond::findings(run)),
        };
        let headline = headline.unwrap_or_else(|| without_a_comparison(focus));
        findings.extend(run.options.tasks.iter().map(|&task| out_of_reach(focus, task)));
        Self { headline, findings: findings.into_iter().flatten().collect() }
    }
}

fn headline(focus: &Focus<'_>, equation: &Equation<'_>) -> Option<String> {
    let Equation { task, n, ref rows } = *equation;
    let job = task.job();
    let start = if task == Task::Count { "For".to_owned() } else { format!("To {job} for") };
    if let Some(race @ [winner, loser]) = equation.race() {
        if let Some((verdict, sizes)) = race::recursion(focus).filter(|_| winner.is_twin_of(loser))
        {
            return Some(format!("To {job} at n = {sizes}, {verdict}"));
        }
        let outcome = relation(race.map(|row| row.variant), winner.against(loser)?);
        let has_startup = race.iter().any(|row| row.variant.startup_ns.is_some());
        let caveat = if has_startup { ", with start-up included" } else { "" };
        return Some(format!("{start} {n} queens, {outcome}{caveat}"));
    }
    // Counts hold even where no time can be trusted.
    let mut counted: Vec<_> = rows.iter().filter_map(|row| Some((row, row.steps?))).collect();
    counted.sort_by_key(|&(_, steps)| steps);
    match (&counted[..], rows.iter().find(|row| row.trusted.is_some())) {
        (&[(one, few), .., (other, many)], _) if few < many => {
            let (few, many) = (exact(few), exact(many));
            Some(format!("{start} {n} queens, {one} takes {few} steps, and {other} takes {many}"))
        }
        (_, Some(row)) => Some(format!("{row} takes {} to {job} for {n} queens", row.time?)),
        (&[(row, steps), ..], _) => {
            Some(format!("{row} takes {} steps to {job} for {n} queens", exact(steps)))
        }
        _ => None,
    }
}

fn findings(focus: &Focus<'_>, equation: &Equation<'_>) -> Vec<Option<String>> {
    let run = focus.run;
    let mut all = Vec::new();
    if let Some(race @ [winner, loser]) = equation.race() {
        let recursion = race::recursion(focus).map(|(verdict, _)| verdict);
        let mut told = vec![winner.variant, loser.variant];
        told.extend(equation.paradox().into_iter().flatten().map(|row| row.variant));
        told.extend(
            recursion.as_ref().and(focus.using(Technique::Stack)).into_iter().chain(focus.control),
        );
        let are_twins = winner.is_twin_of(loser);
        all.push(race::lead(equation, race).filter(|_| !are_twins));
        // A winner that counts no steps must not hide the reason among those that do.
        if winner.steps.is_none() {
            let mut counted = Equation { rows: equation.rows.clone(), ..*equation };
            counted.rows.retain(|row| row.steps.is_some());
            all.push(counted.race().and_then(|[best, other]| race::against(best, other)));
        }
        all.push(paragraph([race::slow_steps(equation), race::cheap_hash(equation)]));
        let others = equation.rows.iter().filter(|row| !told.contains(&row.variant));
        all.extend(others.map(|row| race::against(winner, row)));
        let recursion = recursion.filter(|_| !are_twins);
        all.push(space::with_the_least(focus, recursion).map(|sentences| sentences + "."));
    } else {
        let is_in_doubt =
            equation.rows.iter().any(|row| row.time.is_some() && row.trusted.is_none());
        all.push(is_in_doubt.then(|| {
            "Some times cannot be trusted, so there is no winner. The counts are exact.".to_owned()
        }));
        all.extend(equation.rows.first().filter(|_| equation.rows.len() == 1).map(product));
        all.push(tree::next_row(run, equation.rows[0].variant, equation));
    }
    let has_a_row =
        |variant| equation.rows.iter().any(|row| row.variant == variant && row.time.is_some());
    for variant in focus.right().filter(|&variant| !variant.is_random && !has_a_row(variant)) {
        let mut tasks = [equation.task].into_iter().chain(BY_PREFERENCE);
        let fate = tasks.find_map(|task| fate(run, variant, task));
        all.push(Some(
            fate.unwrap_or(format!("{} has no trusted time at these sizes", code(variant))) + ".",
        ));
    }
    all.push(beyond::success_rates(run).filter(|_| focus.right().any(|variant| variant.is_random)));
    all
}

/// One row of the equation, in words.
fn product(row: &Row<'_>) -> Option<String> {
    let (nodes, each) = (exact(row.nodes?), steps(row.steps_at_a_node()?));
    let step = row.trusted.and(row.step_time()).map(|time| format!("A step takes {time}."));
    paragraph([Some(format!("{row} visits {nodes} nodes, and takes {each} at each.")), step])
}

/// What became of a variant that has no place in a comparison: its last time, or its first timeout.
fn fate(run: &Run, variant: &Variant, task: Task) -> Option<String> {
    let (name, job) = (code(variant), task.job());
    let timed =
        |n| Some(format!("{name} takes {} to {job} at n = {n}", trusted(run, variant, task, n)?));
    let stopped = |n| format!("{name} could not {job} at n = {n} in {}", limit(run));
    let last_time = run.sizes(task).into_iter().rev().find_map(timed);
    last_time.or(timeouts(run, variant, task).first().map(stopped))
}

/// Says so, if every solve of a task passed the limit.
fn out_of_reach(focus: &Focus<'_>, task: Task) -> Option<String> {
    let (run, job) = (focus.run, task.job());
    let n = focus.right().flat_map(|variant| timeouts(run, variant, task)).min()?;
    let is_hopeless = focus.right().all(|variant| run.times(&variant.name, task).is_empty());
    let remedy = "Choose a smaller `--n`, or a longer `--limit`.";
    is_hopeless.then(|| format!("No solver could {job} at n = {n} in {}. {remedy}", limit(run)))
}

fn without_a_comparison(focus: &Focus<'_>) -> String {
    let run = focus.run;
    let mut timed = run.timings.iter().filter(|timing| timing.time.is_some());
    let is_too_hard = |&task: &Task| out_of_reach(focus, task).is_some();
    if focus.right().next().is_none() && !focus.variants.is_empty() {
        let failed = codes(focus.variants.iter().copied());
        format!("{failed} did not pass the check, so there is no time to compare")
    } else if !run.finished {
        "The run was stopped before it had an answer".to_owned()
    } else if !run.has_results() && Task::EVERY.iter().any(is_too_hard) {
        format!("No solve ended within the limit of {}", limit(run))
    } else if !run.has_results() {
        "Nothing was timed in this run".to_owned()
    } else if timed.all(|timing| timing.cell.n < SMALLEST_TELLING_SIZE) {
        format!("Boards below n = {SMALLEST_TELLING_SIZE} are too small to compare solvers")
    } else {
        let fate = focus.right().find_map(|variant| fate(run, variant, Task::First));
        fate.unwrap_or("No time of this run can be trusted".to_owned())
    }
}

/// A class's programs at the largest n for which three in four have a time, the fastest first.
pub fn ranking(run: &Run, task: Task) -> Option<Equation<'_>> {
    let mut variants = run.variants_in(task);
    variants.retain(|variant| !variant.has_failed());
    run.sizes(task).into_iter().rev().find_map(|n| {
        let mut ranking = Equation::at(run, &variants, task, n);
        ranking.rows.retain(|row| row.time.is_some());
        ranking.rows.sort_by_key(|row| row.time.map(|time| time.ns as u64));
        (ranking.rows.len() > 1 && 4 * ranking.rows.len() >= 3 * variants.len()).then_some(ranking)
    })
}

fn of_a_class(run: &Run) -> (Option<String>, Vec<Option<String>>) {
    let programs = || run.variants.iter().filter(|variant| variant.command.is_some());
    let passed = programs().filter(|variant| variant.verdict.outcome == Outcome::Passed).count();
    let range = |task: Task| {
        let Equation { n, rows, .. } = ranking(run, task)?;
        let (first, last) = (rows.first()?, rows.last()?);
        let (job, least, most) = (task.job(), first.trusted?, last.trusted?);
        let range = format!(
            "To {job} at n = {n}, the times go from {least} for {first} to {most} for {last}."
        );
        paragraph([Some(range), race::startup(&[first, last])])
    };
    let mut findings = Vec::from(Task::EVERY.map(range));
    let failed = run.variants.iter().filter(|variant| variant.has_failed());
    let failed =
        list(failed.map(|variant| format!("{} ({})", code(variant), variant.verdict.summary())));
    findings.push((!failed.is_empty()).then(|| format!("These are not ranked: {failed}.")));
    (Some(format!("{passed} of {} programs passed the check", programs().count())), findings)
}
