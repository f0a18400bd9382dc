//! Guards the promise that the observer's hooks cost at most 5%.
//!
//! It counts instructions with valgrind's callgrind, which a busy machine cannot disturb.

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::{env, io};

use nqueens_benches::plain_twin;
use nqueens_core::Size;

const MOST_OVERHEAD: f64 = 0.05;
/// Tells this executable, when it runs under valgrind, what to do.
const SUBJECT: &str = "NQUEENS_HOOKS_SUBJECT";

fn main() -> io::Result<ExitCode> {
    if let Ok(subject) = env::var(SUBJECT) {
        let n = black_box(Size::new(11).map_err(io::Error::other)?);
        black_box(match nqueens_registry::find(&subject) {
            Some(variant) => variant.count(n),
            None if subject == "twin" => plain_twin(n.full_mask()).into(),
            None => 0,
        });
        return Ok(ExitCode::SUCCESS);
    }
    let start_up = match instructions("nothing") {
        Err(error) if error.kind() == io::ErrorKind::NotFound && env::var_os("CI").is_none() => {
            println!("hooks: skipped, because valgrind is not installed");
            return Ok(ExitCode::SUCCESS);
        }
        counted => counted?,
    };
    let (hooked, plain) = (instructions("bitmask")? - start_up, instructions("twin")? - start_up);
    let overhead = hooked / plain - 1.0;
    println!(
        "hooks: bitmask runs {hooked} instructions at n = 11 and its plain twin {plain}: {:+.2}%",
        100.0 * overhead
    );
    Ok(if overhead <= MOST_OVERHEAD { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn instructions(subject: &str) -> io::Result<f64> {
    let mut valgrind = Command::new("valgrind");
    valgrind
        .args(["--tool=callgrind", "--callgrind-out-file=/dev/null"])
        .arg(env::current_exe()?)
        .env(SUBJECT, subject);
    let log = String::from_utf8_lossy(&valgrind.output()?.stderr).into_owned();
    let count = log.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok());
    count.ok_or_else(|| io::Error::other(format!("no instruction count in:\n{log}")))
}
