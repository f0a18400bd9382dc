//! Guards the promise that the observer's hooks cost at most 5%.
//!
//! It counts instructions with valgrind's callgrind, which a busy machine cannot disturb.

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::{env, io};

use nqueens_benches::twin;
use nqueens_core::{Size, judge};
use nqueens_registry::DEFAULT;

const MOST_OVERHEAD: f64 = 0.05;
/// Tells this executable, when it runs under valgrind, what to do.
const TO_RUN: &str = "NQUEENS_HOOKS_RUN";
/// Before a name, asks for that variant's twin.
const TWIN: &str = "twin of ";

fn main() -> io::Result<ExitCode> {
    if let Ok(asked) = env::var(TO_RUN) {
        let name = asked.trim_start_matches(TWIN);
        let variant = DEFAULT.iter().find(|variant| variant.about().name == name);
        if let Some((variant, twin)) = variant.zip(twin(name)) {
            let n = black_box(Size::new(size_for(name)).map_err(io::Error::other)?);
            let count = if name == asked { variant.count(n) } else { twin(n.get()).into() };
            assert_eq!(judge::count(n.get(), count), Ok(()));
        }
        return Ok(ExitCode::SUCCESS);
    }
    let start_up = match instructions("nothing") {
        Err(error) if error.kind() == io::ErrorKind::NotFound && env::var_os("CI").is_none() => {
            println!("hooks: skipped, because valgrind is not installed");
            return Ok(ExitCode::SUCCESS);
        }
        counted => counted?,
    };
    let mut is_within = true;
    let teaching = DEFAULT.iter().filter(|variant| variant.searcher().is_some());
    let rungs = teaching
        .map(|variant| variant.about())
        .filter(|about| about.technique != nqueens_core::Technique::Other);
    for name in rungs.map(|about| about.name) {
        assert!(twin(name).is_some(), "{name} has no twin in src/lib.rs");
        let (hooked, plain) =
            (instructions(name)? - start_up, instructions(&format!("{TWIN}{name}"))? - start_up);
        let (overhead, n) = (hooked / plain - 1.0, size_for(name));
        println!(
            "hooks: {name} runs {hooked} instructions at n = {n} and its plain twin {plain}: {:+.2}%",
            100.0 * overhead
        );
        is_within &= overhead <= MOST_OVERHEAD;
    }
    Ok(if is_within { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Each takes millions of instructions, and about a second under valgrind.
fn size_for(name: &str) -> usize {
    match name {
        "brute-force" => 7,
        "permutations" | "hash-set" | "fast-hash" => 9,
        _ => 11,
    }
}

fn instructions(asked: &str) -> io::Result<f64> {
    let mut valgrind = Command::new("valgrind");
    valgrind
        .args(["--tool=callgrind", "--callgrind-out-file=/dev/null"])
        .arg(env::current_exe()?)
        .env(TO_RUN, asked);
    let output = valgrind.output()?;
    let log = String::from_utf8_lossy(&output.stderr);
    let count = log.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok());
    count
        .filter(|_| output.status.success())
        .ok_or_else(|| io::Error::other(format!("no instruction count in:\n{log}")))
}
