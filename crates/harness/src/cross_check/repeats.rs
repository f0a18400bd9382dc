//! Runs a program again and again, because it may be random, and so right by luck.

use std::mem;
use std::time::Duration;

use nqueens_programs::{Program, RUNS};
use nqueens_run::job::{Interrupted, Reply};
use nqueens_text::units;

use super::one_size::{Excuses, solve};
use crate::context::Context;
use crate::runnable::Runnable;

/// A size that takes longer than this, beyond the program's start, is run once.
const LONGEST_REPEATED: Duration = Duration::from_secs(1);
/// A run that takes less than this costs nothing worth saving.
const INSTANT: Duration = Duration::from_millis(10);
/// The largest board that even a slow language solves at once.
const USUAL_SIZE: usize = 8;

/// `passed` has the time of each size's first run. Gives the sizes that are excused after all.
pub fn check(
    context: &mut Context<'_>,
    variant: &Runnable,
    passed: &[(usize, Duration)],
    limit: Duration,
) -> Result<Excuses, Interrupted> {
    let mut excuses = Excuses::new();
    let Some(program) = variant.program() else { return Ok(excuses) };
    let Some(task) = program.task else { return Ok(excuses) };
    // A driver has already repeated these, without starting the program again. That shows nothing
    // about what it prints, or about chance that is used once and remembered.
    let is_plain = program.returns_its_answer && program.mentions_chance == Some(false);
    let agrees = |n: &usize| is_plain && program.transcript(*n).calls_agree == Some(true);
    let agreed: Vec<_> = passed.iter().map(|&(n, _)| n).filter(agrees).collect();
    let mut repeated = worth_repeating(program, passed);
    repeated.retain(|n| !agreed.contains(n));
    for run in 2..=RUNS {
        if repeated.is_empty() {
            break;
        }
        program.wait_for_a_new_seed(context.runner);
        for n in mem::take(&mut repeated) {
            match solve(context, variant, task, n, limit)? {
                Reply::Right { .. } => repeated.push(n),
                Reply::Timeout | Reply::Unverifiable(_) => {}
                Reply::Excused(why) => {
                    context.ledger.withdraw_pass(&variant.name, n);
                    excuses.insert(n, format!("it was right at first, but in run {run} {why}"));
                }
                other => {
                    let mut failure = other.into_failure(n);
                    failure.evidence = format!(
                        "its answers vary. It was right at first, but in run {run} of this size: {}",
                        failure.evidence
                    );
                    context.fail(variant, failure, Some(task));
                    return Ok(excuses);
                }
            }
        }
    }
    repeated.extend(agreed);
    repeated.sort_unstable();
    let mut others = context.ledger.verdict(&variant.name).passed.clone();
    others.retain(|n| !repeated.contains(n));
    if !passed.is_empty() {
        context.ledger.remark(&variant.name, &how_often(&repeated, &others));
    }
    Ok(excuses)
}

/// Every quick size of a program that shows a sign of chance. Chance may also hide, so any other
/// program is repeated at one size, or at two if its text cannot be read.
fn worth_repeating(program: &Program, passed: &[(usize, Duration)]) -> Vec<usize> {
    let quickest = passed.iter().map(|&(_, time)| time).min().unwrap_or_default();
    let mut quick = passed.to_vec();
    quick.retain(|&(_, time)| time <= 2 * quickest + LONGEST_REPEATED);
    let varies = quick.iter().any(|&(n, _)| program.transcript(n).calls_agree == Some(false));
    let usual = quick.iter().rposition(|&(n, _)| n <= USUAL_SIZE).unwrap_or(0);
    let mut sizes = Vec::new();
    for (place, &(n, time)) in quick.iter().enumerate() {
        let is_chosen = match program.mentions_chance {
            Some(true) => true,
            Some(false) => place == usual,
            None => place + 2 >= quick.len(),
        };
        if is_chosen || varies || time < INSTANT {
            sizes.push(n);
        }
    }
    sizes
}

fn how_often(repeated: &[usize], others: &[usize]) -> String {
    let mut sentences = Vec::new();
    if !repeated.is_empty() {
        sentences.push(format!(
            "It ran {RUNS} times or more on each of n = {}, which catches 99 in 100 programs that are wrong there one time in four.",
            units::sizes(repeated)
        ));
    }
    if !others.is_empty() {
        sentences
            .push(format!("To save time, it ran fewer times on n = {}.", units::sizes(others)));
    }
    sentences.join(" ")
}
