//! Establishes that each entrant is right, smallest board first.
//!
//! Every task's answer is held against the same solution set and published count. So entrants
//! that pass agree with each other, and each one's three tasks agree among themselves.

use std::collections::BTreeSet;
use std::mem;
use std::time::Duration;

use nqueens_core::Size;
use nqueens_study::{Task, units};

use super::advice::{self, Lapse};
use super::entrant::Entrant;
use super::lab::Lab;
use super::random_check;
use super::survey::TELLING_SIZES;
use crate::interrupt::Interrupted;
use crate::worker::{Job, Reply};

/// Even brute force in a slow language finishes such a board at once, so silence is a hang.
const TINY: usize = 5;
/// The least time allowed for a tiny board: enough for a Java compiler to start.
pub const PATIENCE: Duration = Duration::from_secs(3);
/// A program that is wrong one time in four passes this many runs with a chance of 0.75¹⁷, or 0.8%.
pub const RUNS: usize = 17;
/// A size that takes longer than this, beyond the program's start, is run once.
const LONGEST_REPEATED: Duration = Duration::from_secs(1);

/// Gives every entrant that has not failed yet its verdict.
pub fn cross_check(
    lab: &mut Lab<'_>,
    entrants: &[Entrant],
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    for (done, entrant) in entrants.iter().enumerate() {
        if !lab.ledger.has_failed(&entrant.name) {
            let share = done as f64 / entrants.len() as f64;
            lab.audience.stage(share, format!("checking {}", entrant.name));
            let check = if entrant.is_random { random_check::check } else { check };
            check(lab, entrant, sizes, limit)?;
        }
    }
    lab.publish(true);
    Ok(())
}

fn check(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    let mut sizes: BTreeSet<_> =
        sizes.iter().copied().filter(|n| entrant.sizes.contains(n)).collect();
    sizes.extend(entrant.own_size);
    let (mut is_too_slow, mut passed, mut excused) = (false, Vec::new(), Vec::new());
    'sizes: for n in sizes {
        // Past a mask's width only a first board is asked for, and that may be quick again.
        let mut time = (!is_too_slow || n > Size::MAX).then_some(Duration::ZERO);
        // The list comes first, because it gives the best evidence: a board.
        for &task in entrant.tasks.iter().rev().filter(|&&task| n <= entrant.largest_size(task)) {
            if time.is_none() {
                break;
            }
            match solve(lab, entrant, task, n, limit)? {
                Reply::Right { elapsed, .. } => time = Some(elapsed),
                Reply::Failed(outcome, mut evidence) => {
                    let usual = *TELLING_SIZES.start();
                    if entrant.is_program()
                        && n < usual
                        && matches!(solve(lab, entrant, task, usual, limit)?, Reply::Right { .. })
                    {
                        evidence += advice::tiny_boards(n);
                    }
                    lab.fail(entrant, Lapse { outcome, n, evidence }, Some(task));
                    return Ok(());
                }
                Reply::Excused(why) => {
                    excused.push((n, why));
                    continue 'sizes;
                }
                _ => (time, is_too_slow) = (None, task.grows_steadily()),
            }
        }
        lab.ledger.checked(entrant, n, time.is_some());
        passed.extend(time.map(|time| (n, time)));
    }
    if entrant.is_program() {
        excused.extend(repeat(lab, entrant, &passed, limit)?);
    }
    excused.sort();
    if let Some((first, why)) = excused.first() {
        let sizes = units::sizes(&excused.iter().map(|(n, _)| *n).collect::<Vec<_>>());
        lab.ledger.remark(
            &entrant.name,
            &format!("It is not judged for n = {sizes}. At n = {first}, {why}"),
        );
    }
    Ok(())
}

fn solve(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    task: Task,
    n: usize,
    limit: Duration,
) -> Result<Reply, Interrupted> {
    let limit = if n <= TINY { limit.max(PATIENCE) } else { limit };
    Ok(match lab.ask(entrant, Job::Check(task), n, limit)? {
        Reply::Timeout if n <= TINY => {
            let Lapse { outcome, evidence, .. } = Lapse::hang(entrant, n, limit);
            advice::excused_if_edited(entrant, n, Reply::Failed(outcome, evidence))
        }
        reply => reply,
    })
}

/// A program may be random, and so right by luck. `passed` has the time of each size's first run.
/// Gives the sizes that are excused after all, and why.
fn repeat(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    passed: &[(usize, Duration)],
    limit: Duration,
) -> Result<Vec<(usize, String)>, Interrupted> {
    let mut excused = Vec::new();
    let (Some(&task), Some(quickest)) =
        (entrant.tasks.first(), passed.iter().map(|size| size.1).min())
    else {
        return Ok(excused);
    };
    let is_quick = |&&(_, time): &&(usize, Duration)| time <= 2 * quickest + LONGEST_REPEATED;
    let mut repeated: Vec<_> = passed.iter().filter(is_quick).map(|size| size.0).collect();
    for run in 2..=RUNS {
        lab.wait_for_a_new_seed(entrant);
        for n in mem::take(&mut repeated) {
            match solve(lab, entrant, task, n, limit)? {
                Reply::Right { .. } => repeated.push(n),
                Reply::Failed(outcome, evidence) => {
                    let evidence = format!(
                        "its answers vary. It was right at first, but in run {run} of this size: {evidence}"
                    );
                    lab.fail(entrant, Lapse { outcome, n, evidence }, Some(task));
                    return Ok(excused);
                }
                Reply::Excused(why) => {
                    lab.ledger.withdraw_pass(&entrant.name, n);
                    excused.push((n, format!("it was right at first, but in run {run} {why}")));
                }
                _ => {}
            }
        }
    }
    let mut others = lab.ledger.verdict(&entrant.name).passed.clone();
    others.retain(|n| !repeated.contains(n));
    let often = (!repeated.is_empty()).then(|| {
        format!(
            "It ran {RUNS} times on each of n = {}, which catches 99 in 100 programs that are wrong one time in four.",
            units::sizes(&repeated)
        )
    });
    let seldom = (!others.is_empty()).then(|| {
        format!(
            "It ran fewer times on n = {}, for want of answers in good time.",
            units::sizes(&others)
        )
    });
    lab.ledger
        .remark(&entrant.name, &often.into_iter().chain(seldom).collect::<Vec<_>>().join(" "));
    Ok(excused)
}
