//! Checks a search that may give up. Only a board that it does give can be wrong.

use std::time::Duration;

use nqueens_core::published;
use nqueens_study::{Outcome, Task};

use super::advice::Lapse;
use super::cross_check::RUNS;
use super::entrant::Entrant;
use super::lab::Lab;
use crate::interrupt::Interrupted;
use crate::worker::{Answer, Job, Reply};

/// Plain hill climbing solves one start in twenty of n = 10, and so one of this many.
const MOST_SEEDS: u64 = 200;
/// The board that every local search finds easiest.
const EASY_SIZE: usize = 5;

pub fn check(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    for &n in sizes.iter().filter(|n| entrant.sizes.contains(n)) {
        let is_hopeless = published::solutions(n) == Some(0);
        let seeds = if entrant.is_program() || is_hopeless { RUNS as u64 } else { MOST_SEEDS };
        let (mut is_right, mut has_given_up, mut spent) = (false, false, Duration::ZERO);
        for seed in 1..=seeds {
            let reply = ask(lab, entrant, seed, n, limit)?.reply;
            spent += reply.elapsed().unwrap_or(limit);
            match reply {
                Reply::Tried { is_solved: true, .. } => is_right = true,
                Reply::Tried { .. } => has_given_up = true,
                Reply::Failed(outcome, evidence) => {
                    lab.fail(entrant, Lapse { outcome, n, evidence }, Some(Task::First));
                    return Ok(());
                }
                _ => {}
            }
            if is_right && seed >= RUNS as u64 || spent >= 3 * limit {
                break;
            }
        }
        match !is_right && has_given_up {
            true => lab.ledger.gave_up(&entrant.name, n),
            false => lab.ledger.checked(entrant, n, is_right),
        }
    }
    Ok(())
}

/// Does a program print a right board on any of a few seeds?
pub fn ever_solves(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    limit: Duration,
) -> Result<bool, Interrupted> {
    let mut timeouts = 0;
    for seed in 1..=RUNS as u64 {
        match ask(lab, entrant, seed, EASY_SIZE, limit)?.reply {
            Reply::Tried { is_solved: true, .. } => return Ok(true),
            Reply::Tried { .. } | Reply::Failed(Outcome::Wrong, _) => {}
            Reply::Timeout if timeouts < 2 => timeouts += 1,
            _ => break,
        }
    }
    Ok(false)
}

/// One trial. Its evidence names the seed, so that a failure can be seen again.
pub fn ask(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    seed: u64,
    n: usize,
    limit: Duration,
) -> Result<Answer, Interrupted> {
    if entrant.source.as_ref().is_some_and(|source| source.is_seeded_by_clock()) {
        lab.runner.wait(Duration::from_secs(1));
    }
    let mut answer = lab.ask_timed(entrant, Job::Trial { seed }, n, limit)?;
    if let (Reply::Failed(_, evidence), true) = (&mut answer.reply, entrant.takes_a_seed()) {
        *evidence = format!("with seed {seed}, {evidence}");
    }
    Ok(answer)
}
