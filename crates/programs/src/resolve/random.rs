//! Finds out whether a program is a random search, and what seeds it.

use nqueens_run::job::{Failure, Job, Reply, SEED, Tried};
use nqueens_run::{Outcome, Task};

use super::probe::Probe;
use crate::program::{Program, RUNS};

/// The board that every local search finds easiest.
const EASY_SIZE: usize = 5;

/// Looks for a right board on a few seeds. Says whether that showed anything either way.
pub fn find_a_board(probe: &mut Probe<'_>) -> bool {
    let mut timeouts = 0;
    for seed in 1..=RUNS as u64 {
        let with_seed =
            if probe.program.takes_a_seed() { format!("with seed {seed}, ") } else { "".into() };
        match probe.ask(Job::Trial { seed }, EASY_SIZE) {
            Reply::Tried(trial) if trial.is_solved => {
                probe.program.task = Some(Task::First);
                return true;
            }
            Reply::Tried(_) => {}
            Reply::Failed(outcome @ Outcome::Wrong, evidence) => {
                let failure = Failure { outcome, n: EASY_SIZE, evidence: with_seed + &evidence };
                probe.program.early_failure.get_or_insert(failure);
            }
            // It printed its working states, and the evidence says what to do about that.
            Reply::Failed(Outcome::Unjudged, evidence) => {
                probe.fail(Failure::unjudged(EASY_SIZE, with_seed + &evidence));
                return true;
            }
            Reply::Timeout if timeouts < 2 => timeouts += 1,
            _ => break,
        }
    }
    false
}

/// For a program that finds one board, and that the user says may be random.
pub fn detect(probe: &mut Probe<'_>) {
    if probe.program.takes_a_seed() {
        probe.program.is_random = true;
        return;
    }
    probe.program.is_random = !probe.program.launch.is_driven() && varies(probe);
    let remark = if !probe.program.is_random {
        "It gets no trials, because it is a bare function or gives the same answer every time, as with a fixed seed."
    } else if probe.program.needs_a_new_second {
        "It may seed itself from the clock, so its trials are a second apart. With {seed} in a --program command they need not be."
    } else {
        "It seeds itself, so its trials cannot be repeated. For that, put {seed} in a --program command."
    };
    probe.program.remarks.push(remark.to_owned());
}

/// What tells one run of a program from another: its steps and its boards, if it printed either.
type Signature = Option<(Option<u64>, Option<u64>)>;

/// Does a program that is given no seed ever answer differently? If two runs in a row agree, the
/// clock may be its seed, and from then on each run waits for a new second.
fn varies(probe: &mut Probe<'_>) -> bool {
    /// Large enough that two searches seldom end alike.
    const USUAL_SIZE: usize = 8;
    // The text of a source has already shown whether it uses the clock.
    let is_command = probe.program.source.is_none();
    for n in [USUAL_SIZE, EASY_SIZE] {
        let Program { smallest_size, largest_size, .. } = probe.program;
        let n = if (smallest_size..=largest_size).contains(&n) { n } else { largest_size };
        let runs = signatures(probe, n);
        let known: Vec<_> = runs.iter().flatten().collect();
        if is_command && (known.len() < 2 || known.windows(2).any(|pair| pair[0] == pair[1])) {
            probe.program.needs_a_new_second = true;
        }
        if runs.iter().any(|run| *run != runs[0]) {
            return true;
        }
    }
    if is_command {
        probe.program.needs_a_new_second = false;
    }
    false
}

/// Runs it until enough runs have printed something.
fn signatures(probe: &mut Probe<'_>, n: usize) -> Vec<Signature> {
    const ENOUGH: usize = 6;
    /// Enough for a few boards from a search that finds one in seven runs.
    const MOST_QUICK_RUNS: usize = 30;
    let most = if probe.program.needs_a_new_second { ENOUGH } else { MOST_QUICK_RUNS };
    let mut runs: Vec<Signature> = Vec::new();
    while runs.len() < most && runs.iter().flatten().count() < ENOUGH {
        runs.push(match probe.ask(Job::Trial { seed: SEED }, n) {
            Reply::Tried(Tried { steps: None, boards: None, .. }) => None,
            Reply::Tried(trial) => Some((trial.steps, trial.boards)),
            // A timeout or a failure is too slow to repeat often.
            _ => Some((None, None)),
        });
    }
    runs
}
