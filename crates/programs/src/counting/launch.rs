//! Builds and runs a copy that counts its lines.

use std::path::Path;
use std::time::Duration;

use nqueens_run::Task;
use nqueens_run::explanation::Counts;
use nqueens_run::job::{Interrupted, Job, Reply};

use crate::executor::{Executor, Request};
use crate::launch::Launch;
use crate::program::Program;
use crate::source::{Language, Source, llvm_tool, words};

const FOR_PYTHON: &str = include_str!("../../drivers/count.py");
const FOR_JAVASCRIPT: &str = include_str!("../../drivers/count.cjs");
const JAVA_COUNTER: &str = include_str!("../../drivers/NqueensCounter.java");
const JAVA_TALLY: &str = include_str!("../../drivers/NqueensTally.java");

impl Program {
    /// The counts of each line in one run that is right, or why there are none.
    pub fn count_lines(
        &self,
        executor: &mut dyn Executor,
        task: Task,
        n: usize,
        limit: Duration,
    ) -> Result<Result<Vec<Counts>, String>, Interrupted> {
        let Some(source) = &self.source else { return Ok(Err("it is no source file.".into())) };
        let Some(launch) = counting(&self.launch, source) else {
            return Ok(Err(format!("its compiler cannot count lines. {}", remedy(source))));
        };
        let request = Request { launch, job: Job::CountLines(task), n, limit };
        let why = match executor.execute(&request)?.reply {
            Reply::Counted(Ok(counts)) => return Ok(Ok(source.counts_of_its_lines(counts))),
            Reply::Counted(Err(why)) => format!("{why}. {}", remedy(source)),
            Reply::Timeout => format!("counting took over {} s.", limit.as_secs()),
            other => format!("that run failed: {}", other.into_failure(n).evidence),
        };
        Ok(Err(why))
    }

    /// How many lines a copy that counts runs in about three seconds.
    pub fn countable_runs(&self) -> f64 {
        let is_python = self.outline().is_some_and(|outline| outline.language == Language::Python);
        if is_python { 12e6 } else { 300e6 }
    }
}

fn counting(plain: &Launch, source: &Source) -> Option<Launch> {
    let mut launch = plain.in_another_folder("counted")?;
    let build = launch.build.as_mut().filter(|_| !source.toolchain.is_msvc)?;
    let file = build.copy.0.clone();
    let mut options = Vec::new();
    match source.outline.language {
        Language::Python => {
            build.ours.push(("driver/count.py", FOR_PYTHON));
            launch.words.splice(2..2, words(["driver/count.py", &file]));
        }
        Language::JavaScript => {
            build.ours.push(("driver/count.cjs", FOR_JAVASCRIPT));
            launch.words.splice(1..1, words(["--require", "./driver/count.cjs"]));
            launch.environment.push(("NQUEENS_COUNTED".to_owned(), file.clone()));
        }
        Language::Java => {
            let [counter, tally] = ["ours/NqueensCounter.java", "ours/NqueensTally.java"];
            build.ours.extend([(counter, JAVA_COUNTER), (tally, JAVA_TALLY)]);
            let compiler = words([&launch.words[0], "-XX:TieredStopAtLevel=1", counter, &file]);
            for command in &mut build.compile {
                command.splice(..1, compiler.clone());
            }
            options.push(tally);
        }
        language @ (Language::C | Language::Cpp) => {
            options.extend(["-O0", "--coverage", "-fprofile-update=atomic"]);
            // Without optimisation, a plain `inline` function of C would be missing.
            options.extend((language == Language::C).then_some("-fgnu89-inline"));
            // On macOS, the name gcov stands for LLVM's.
            let is_llvms = source.toolchain.tool.contains("clang") && !cfg!(target_os = "macos");
            let mut gcov = if is_llvms { words(["llvm-cov", "gcov"]) } else { words(["gcov"]) };
            gcov.extend(words(["-t", "-b", "-r"]));
            launch.readers.push(gcov);
        }
        Language::Rust => {
            options.push("-Cinstrument-coverage");
            launch.environment.push(("LLVM_PROFILE_FILE".to_owned(), "raw".to_owned()));
            let program = Path::new(&launch.words[0]).file_name()?.to_str()?;
            let [merge, export] = ["llvm-profdata", "llvm-cov"].map(llvm_tool);
            launch.readers = vec![
                words([&merge, "merge", "raw", "-o", "merged"]),
                words([
                    &export,
                    "export",
                    "--format=lcov",
                    "--instr-profile=merged",
                    program,
                    &file,
                ]),
            ];
        }
    }
    for command in &mut build.compile {
        command.extend(options.iter().map(|&option| option.to_owned()));
    }
    launch.counted_file = file;
    Some(launch)
}

fn remedy(source: &Source) -> &'static str {
    match source.outline.language {
        Language::Rust => "Install its tools with `rustup component add llvm-tools`.",
        Language::C | Language::Cpp => source.outline.language.how_to_install(),
        _ => "Let the program reach its end, without stopping its own process.",
    }
}
