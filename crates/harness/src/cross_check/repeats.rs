//! Runs a program again and again, because it may be random, and so right by luck.

use std::mem;
use std::time::Duration;

use nqueens_programs::{Interrupted, RUNS, Reply};
use nqueens_study::units;

use super::{Excuses, solve};
use crate::context::Context;
use crate::entrant::Entrant;

/// A size that takes longer than this, beyond the program's start, is run once.
const LONGEST_REPEATED: Duration = Duration::from_secs(1);

/// `passed` has the time of each size's first run. Gives the sizes that are excused after all.
pub fn check(
    context: &mut Context<'_>,
    entrant: &Entrant,
    passed: &[(usize, Duration)],
    limit: Duration,
) -> Result<Excuses, Interrupted> {
    let mut excuses = Excuses::new();
    let Some(program) = entrant.program() else { return Ok(excuses) };
    let Some(task) = program.task else { return Ok(excuses) };
    let Some(quickest) = passed.iter().map(|&(_, time)| time).min() else { return Ok(excuses) };
    let longest = 2 * quickest + LONGEST_REPEATED;
    let quick = passed.iter().filter(|&&(_, time)| time <= longest);
    let mut repeated: Vec<_> = quick.map(|&(n, _)| n).collect();
    for run in 2..=RUNS {
        program.wait_for_a_new_seed(context.runner);
        for n in mem::take(&mut repeated) {
            match solve(context, entrant, task, n, limit)? {
                Reply::Right { .. } => repeated.push(n),
                Reply::Timeout | Reply::Unverifiable(_) => {}
                Reply::Excused(why) => {
                    context.ledger.withdraw_pass(&entrant.name, n);
                    excuses.insert(n, format!("it was right at first, but in run {run} {why}"));
                }
                other => {
                    let mut failure = other.into_failure(n);
                    failure.evidence = format!(
                        "its answers vary. It was right at first, but in run {run} of this size: {}",
                        failure.evidence
                    );
                    context.fail(entrant, failure, Some(task));
                    return Ok(excuses);
                }
            }
        }
    }
    let mut others = context.ledger.verdict(&entrant.name).passed.clone();
    others.retain(|n| !repeated.contains(n));
    context.ledger.remark(&entrant.name, &how_often(&repeated, &others));
    Ok(excuses)
}

fn how_often(repeated: &[usize], others: &[usize]) -> String {
    let mut sentences = Vec::new();
    if !repeated.is_empty() {
        sentences.push(format!(
            "It ran {RUNS} times on each of n = {}, which catches 99 in 100 programs that are wrong one time in four.",
            units::sizes(repeated)
        ));
    }
    if !others.is_empty() {
        sentences.push(format!(
            "It ran fewer times on n = {}, for want of answers in good time.",
            units::sizes(others)
        ));
    }
    sentences.join(" ")
}
