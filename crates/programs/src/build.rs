//! Makes the folder that a launch runs in, and compiles what is in it.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use nqueens_run::Outcome;
use nqueens_run::job::{Interrupted, Job, Reply};
use nqueens_text::{decode, printable};

use crate::executor::{Executor, Request};
use crate::launch::{Build, Launch, PIECE_MARK, with_size};
use crate::process::{self, Ending, status};
use crate::verbatim;

/// Many times what any solver takes to compile.
const LIMIT: Duration = Duration::from_secs(30);
/// The first errors are the ones that matter, and C++ can print thousands.
const MOST_LINES: usize = 40;

/// The compiler's warnings that could explain a failure, or else the verdict and its evidence.
pub type Built = Result<Vec<String>, (Outcome, String)>;

/// Each folder is built once.
#[derive(Default)]
pub struct Builds(HashMap<String, Built>);

impl Builds {
    /// Also says whether it was compiled just now.
    pub fn prepare(
        &mut self,
        Request { launch, n, .. }: &Request,
        executor: &mut dyn Executor,
    ) -> Result<(Built, bool), Interrupted> {
        let (Some(build), Some(folder)) = (&launch.build, &launch.folder) else {
            return Ok((Ok(Vec::new()), false));
        };
        let folder = with_size(folder, *n);
        if let Some(built) = self.0.get(&folder) {
            return Ok((built.clone(), false));
        }
        let built = match write(build, folder.as_ref(), *n) {
            Ok(()) => try_each_command(build, &folder, executor)?,
            Err(error) => Err((
                Outcome::Unjudged,
                format!("its copy cannot be written: {error}. Make room in the temporary folder."),
            )),
        };
        self.0.insert(folder, built.clone());
        Ok((built, true))
    }
}

fn write(build: &Build, folder: &Path, n: usize) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (name, text) in &build.ours {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    let (name, text) = &build.copy;
    fs::write(folder.join(name), verbatim::bytes(&text.replace(PIECE_MARK, &n.to_string())))
}

fn try_each_command(
    build: &Build,
    folder: &str,
    executor: &mut dyn Executor,
) -> Result<Built, Interrupted> {
    let mut refusals = Vec::new();
    for words in build.compile.clone() {
        // A compiler that is stopped leaves its temporary files behind.
        let environment = vec![("TMPDIR".to_owned(), folder.to_owned())];
        let launch =
            Launch { words, folder: Some(folder.to_owned()), environment, ..Launch::default() };
        match executor.execute(&Request { launch, job: Job::Compile, n: 0, limit: LIMIT })?.reply {
            Reply::Compiled { warnings } => return Ok(Ok(warnings)),
            // A compiler that does not know a standard has said nothing about the source.
            Reply::Failed(Outcome::Unbuilt, said) => {
                if refusals.is_empty()
                    || !["'-std=", "‘-std=", "`--edition`"]
                        .iter()
                        .any(|option| said.contains(option))
                {
                    refusals.push(said);
                }
            }
            other => return Ok(Err((Outcome::Unjudged, other.into_failure(0).evidence))),
        }
    }
    let said = refusals.iter().min_by_key(|said| said.matches("error").count());
    let mut lines: Vec<_> = said.iter().flat_map(|said| said.lines()).collect();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES.., ["… and more"]);
    }
    Ok(Err((Outcome::Unbuilt, format!("the compiler says:\n    {}", lines.join("\n    ")))))
}

/// Runs one command of a build, in the worker.
pub fn compile(Request { launch, limit, .. }: &Request) -> Reply {
    const MOST_BYTES: usize = 1 << 16;
    let why = match process::run(launch, *limit, true, MOST_BYTES) {
        Ok(Ending::Exited(exit)) => {
            let said = printable(&decode(&[exit.output, exit.errors].concat()));
            let lines = status::own_lines(&said).map(String::from);
            if !exit.status.success() {
                return Reply::Failed(Outcome::Unbuilt, lines.collect::<Vec<_>>().join("\n"));
            }
            let lacks_return =
                |line: &String| line.contains("non-void") && line.contains("-Wreturn");
            return Reply::Compiled { warnings: lines.filter(lacks_return).collect() };
        }
        Ok(Ending::Flooded(said)) => {
            return Reply::Failed(Outcome::Unbuilt, printable(&decode(&said)));
        }
        Ok(Ending::Timeout(_)) => format!("it was stopped at the limit of {} s.", limit.as_secs()),
        Ok(Ending::Stopped(why)) => why,
        Err(error) => format!("it cannot be started: {error}."),
    };
    Reply::unjudged(format!("the compiler did not finish, because {why}"))
}
