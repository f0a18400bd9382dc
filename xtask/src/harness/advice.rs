//! The words for a failure that takes more than one run's output to understand.

use std::time::Duration;

use nqueens_core::judge::Fault;
use nqueens_core::published;
use nqueens_study::Outcome;
use nqueens_study::units::round_time;

use super::entrant::Entrant;
use crate::worker::Reply;

/// A failure, before it is recorded.
#[derive(Clone)]
pub struct Lapse {
    pub outcome: Outcome,
    pub n: usize,
    pub evidence: String,
}

impl Lapse {
    pub fn unjudged(n: usize, evidence: String) -> Self {
        Self { outcome: Outcome::Unjudged, n, evidence }
    }

    pub fn hang(entrant: &Entrant, n: usize, limit: Duration) -> Self {
        let suspect = if entrant.is_program() {
            "a loop that never ends, or a wait for more input"
        } else {
            "a loop that never ends"
        };
        let limit = round_time(limit.as_nanos() as f64);
        let evidence = format!(
            "it timed out on this tiny board, with no answer in {limit}. Look for {suspect}."
        );
        Self { outcome: Outcome::Hangs, n, evidence }
    }
}

/// A command that needs a shell is at fault before anything else is.
pub fn advised(entrant: &Entrant, lapse: Lapse, has_trials: bool) -> Lapse {
    if let Some(syntax) = &entrant.shell_syntax {
        return Lapse::unjudged(
            lapse.n,
            format!(
                "its command has `{syntax}`, which needs a shell, and none is used. `|`, `>` and `NAME=value` mean nothing here.\n\
                 Leave out {{n}}, and n is sent to standard input. For anything more, put the line in a script and name that."
            ),
        );
    }
    if entrant.is_program()
        && !has_trials
        && !entrant.is_random
        && lapse.evidence.contains(&Fault::NoBoard.to_string())
    {
        let evidence =
            format!("{}\nIf it is a random search that gave up, add --trials 20.", lapse.evidence);
        return Lapse { evidence, ..lapse };
    }
    lapse
}

/// A source that cannot find its other files is not at fault: only one was copied.
pub fn of_other_files(lapse: &mut Lapse, opens_a_file: bool) {
    const SIGNS: [&str; 6] = [
        "Cannot find module",
        "Cannot find package",
        "ModuleNotFoundError",
        "undefined reference",
        "Undefined symbols",
        "unresolved external",
    ];
    let is_missing = SIGNS.iter().any(|sign| lapse.evidence.contains(sign));
    let remedy = if is_missing {
        "Install what it lacks; or if that is a file of yours, build it yourself and use --program."
    } else if opens_a_file && lapse.outcome != Outcome::Unbuilt {
        "It opens a file, so make it read n from standard input and print its answer."
    } else {
        return;
    };
    lapse.evidence += &format!("\nA copy of this one file is run, in a scratch folder. {remedy}");
    if lapse.outcome != Outcome::Unbuilt {
        lapse.outcome = Outcome::Unjudged;
    }
}

/// For a program that fails on a board of 1 to 3, and is right on one of 4.
pub fn tiny_boards(n: usize) -> &'static str {
    match published::solutions(n) {
        Some(0) => "\nn = 2 and 3 have no solution, which it must allow for. --n 4..8 skips them.",
        _ => "\nn = 1 has one solution, and n = 2 and 3 have none. --n 4..8 skips them.",
    }
}

/// Our edit of a source never earns it a failure.
pub fn excused_if_edited(entrant: &Entrant, n: usize, reply: Reply) -> Reply {
    match reply {
        Reply::Failed(_, evidence) if entrant.own_size.is_some_and(|own| own != n) => {
            Reply::Excused(broken_copy(&evidence))
        }
        reply => reply,
    }
}

pub fn broken_copy(evidence: &str) -> String {
    /// Enough for a compiler's first error, or the end of a traceback.
    const MOST_LINES: usize = 10;
    let evidence: Vec<_> = evidence.lines().take(MOST_LINES).collect();
    format!(
        "our edited copy broke, either from the edit or from a fault of the program's own: {}",
        evidence.join("\n")
    )
}
