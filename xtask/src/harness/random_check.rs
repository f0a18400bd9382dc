//! Checks a search that may give up. Only a board that it does give can be wrong.

use std::time::Duration;

use nqueens_core::published;
use nqueens_study::{Outcome, Task};

use super::advice::Lapse;
use super::cross_check::RUNS;
use super::entrant::Entrant;
use super::lab::Lab;
use crate::interrupt::Interrupted;
use crate::worker::{Answer, Job, Reply, SEED};

/// Plain hill climbing solves one start in twenty at n = 10, so this many seeds nearly always give a board.
const MOST_SEEDS: u64 = 200;
/// A slow size is checked on fewer seeds.
const LIMITS_A_SIZE: f64 = 5.0;
/// The board that every local search finds easiest.
const EASY_SIZE: usize = 5;

pub fn check(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    sizes: &[usize],
    limit: Duration,
) -> Result<(), Interrupted> {
    let runs = lab.ledger.run().options.trials.map_or(RUNS, |trials| trials.max(RUNS)) as u64;
    for &n in sizes.iter().filter(|n| entrant.sizes.contains(n)) {
        let is_hopeless = published::solutions(n) == Some(0);
        let seeds = if entrant.is_program() || is_hopeless { runs } else { MOST_SEEDS.max(runs) };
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
            if is_right && seed >= runs
                || spent.as_secs_f64() >= LIMITS_A_SIZE * limit.as_secs_f64()
            {
                break;
            }
        }
        lab.ledger.checked_by_seeds(entrant, n, is_right, has_given_up);
    }
    Ok(())
}

/// Does a program print a right board on any of a few seeds? A wrong one becomes its blemish.
pub fn ever_solves(
    lab: &mut Lab<'_>,
    entrant: &mut Entrant,
    limit: Duration,
) -> Result<Result<bool, Lapse>, Interrupted> {
    let (mut timeouts, n) = (0, EASY_SIZE);
    for seed in 1..=RUNS as u64 {
        match ask(lab, entrant, seed, n, limit)?.reply {
            Reply::Tried { is_solved: true, .. } => return Ok(Ok(true)),
            Reply::Tried { .. } => {}
            Reply::Failed(outcome @ Outcome::Wrong, evidence) => {
                entrant.blemish.get_or_insert(Lapse { outcome, n, evidence });
            }
            // It printed its working states, and the evidence says what to do about that.
            Reply::Failed(Outcome::Unjudged, evidence) => {
                return Ok(Err(Lapse::unjudged(n, evidence)));
            }
            Reply::Timeout if timeouts < 2 => timeouts += 1,
            _ => break,
        }
    }
    Ok(Ok(false))
}

/// What tells one run of a program from another: its steps and its boards, if it printed either.
type Signature = Option<(Option<u64>, Option<u64>)>;

/// Does a program that is given no seed ever answer differently? If two runs in a row agree, the
/// clock may be its seed, and from then on each run waits for a new second.
pub fn varies(
    lab: &mut Lab<'_>,
    entrant: &mut Entrant,
    limit: Duration,
) -> Result<bool, Interrupted> {
    /// Large enough that two searches seldom end alike.
    const USUAL_SIZE: usize = 8;
    /// Enough for a few boards from a search that finds one in seven runs.
    const MOST_QUICK_RUNS: usize = 30;
    const MOST_SLOW_RUNS: usize = 6;
    for n in [USUAL_SIZE, EASY_SIZE] {
        let n = if entrant.sizes.contains(&n) { n } else { *entrant.sizes.end() };
        let most = if entrant.needs_a_new_second { MOST_SLOW_RUNS } else { MOST_QUICK_RUNS };
        let ends = signatures(lab, entrant, n, most, limit)?;
        let telling: Vec<_> = ends.iter().flatten().collect();
        let may_repeat = telling.len() < 2 || telling.windows(2).any(|pair| pair[0] == pair[1]);
        // The text of a source has already shown whether it uses the clock.
        entrant.needs_a_new_second |= may_repeat && entrant.source.is_none();
        if ends.iter().any(|end| *end != ends[0]) {
            return Ok(true);
        }
    }
    entrant.needs_a_new_second &= entrant.source.is_some();
    Ok(false)
}

/// Runs it until enough runs have told something, or `most` times.
fn signatures(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    n: usize,
    most: usize,
    limit: Duration,
) -> Result<Vec<Signature>, Interrupted> {
    const ENOUGH: usize = 6;
    let mut ends: Vec<Signature> = Vec::new();
    while ends.len() < most && ends.iter().flatten().count() < ENOUGH {
        ends.push(match ask(lab, entrant, SEED, n, limit)?.reply {
            Reply::Tried { steps: None, boards: None, .. } => None,
            Reply::Tried { steps, boards, .. } => Some((steps, boards)),
            // A timeout or a failure is too slow to repeat often.
            _ => Some((None, None)),
        });
    }
    Ok(ends)
}

/// Fails each entrant whose blemish its trials did not repeat.
pub fn settle_blemishes(lab: &mut Lab<'_>, entrants: &[Entrant]) {
    for entrant in entrants.iter().filter(|entrant| entrant.is_random) {
        if let Some(lapse) =
            entrant.blemish.clone().filter(|_| !lab.ledger.has_failed(&entrant.name))
        {
            lab.fail(entrant, lapse, Some(Task::First));
        }
    }
}

/// One trial. Its evidence names the seed, so that a failure can be seen again.
pub fn ask(
    lab: &mut Lab<'_>,
    entrant: &Entrant,
    seed: u64,
    n: usize,
    limit: Duration,
) -> Result<Answer, Interrupted> {
    lab.wait_for_a_new_seed(entrant);
    let mut answer = lab.ask_timed(entrant, Job::Trial { seed }, n, limit)?;
    if let (Reply::Failed(_, evidence), true) = (&mut answer.reply, entrant.takes_a_seed()) {
        *evidence = format!("with seed {seed}, {evidence}");
    }
    Ok(answer)
}
