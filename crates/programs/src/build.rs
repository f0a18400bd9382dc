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
use crate::pattern::pattern;
use crate::process::{self, Ending, status};
use crate::verbatim;

/// Many times what any solver takes to compile.
pub const LIMIT: Duration = Duration::from_secs(30);
/// The first errors are the ones that matter, and C++ can print thousands.
const MOST_LINES: usize = 40;

/// What the compiler replied for each folder. Each is built once.
#[derive(Default)]
pub struct Builds(HashMap<String, Reply>);

impl Builds {
    /// Also says whether it was compiled just now.
    pub fn prepare(
        &mut self,
        Request { launch, n, .. }: &Request,
        executor: &mut dyn Executor,
    ) -> Result<(Reply, bool), Interrupted> {
        let (Some(build), Some(folder)) = (&launch.build, &launch.folder) else {
            return Ok((Reply::Compiled { warnings: Vec::new() }, false));
        };
        let folder = with_size(folder, *n);
        if let Some(reply) = self.0.get(&folder) {
            return Ok((reply.clone(), false));
        }
        let reply = match write(build, folder.as_ref(), *n) {
            Ok(()) => try_each(build, &folder, executor)?,
            Err(error) => Reply::unjudged(format!("its copy cannot be written: {error}.")),
        };
        self.0.insert(folder, reply.clone());
        Ok((reply, true))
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

fn try_each(build: &Build, folder: &str, runner: &mut dyn Executor) -> Result<Reply, Interrupted> {
    // A compiler that does not know a standard has said nothing about the source.
    let unknown_standard = pattern("['‘]-std=|`--edition`");
    let mut refusals = Vec::new();
    for words in build.compile.clone() {
        let mut launch = Launch { words, folder: Some(folder.to_owned()), ..Launch::default() };
        // A compiler that is stopped leaves its temporary files behind.
        launch.environment.extend(["TMPDIR", "TMP"].map(|name| (name.into(), folder.into())));
        match runner.execute(&Request { launch, job: Job::Compile, n: 0, limit: LIMIT })?.reply {
            Reply::Failed(Outcome::Unbuilt, said) => refusals.push(said),
            other => return Ok(other),
        }
    }
    let said = refusals
        .iter()
        .min_by_key(|said| (unknown_standard.is_match(said), said.matches("error").count()));
    let lines: Vec<_> = said.iter().flat_map(|said| said.lines()).take(MOST_LINES).collect();
    Ok(Reply::Failed(Outcome::Unbuilt, format!("the compiler says:\n    {}", lines.join("\n    "))))
}

/// Runs one command of a build, in the worker.
pub fn compile(Request { launch, limit, .. }: &Request) -> Reply {
    const MOST_BYTES: usize = 1 << 18;
    let why = match process::run(launch, *limit, true, MOST_BYTES) {
        Ok(Ending::Exited(exit)) => {
            let said = printable(&decode(&[exit.output, exit.errors].concat()));
            let mut lines: Vec<_> = status::own_lines(&said).map(String::from).collect();
            if !exit.status.success() {
                return Reply::Failed(Outcome::Unbuilt, lines.join("\n"));
            }
            lines.retain(|line| line.contains("non-void") && line.contains("-Wreturn"));
            return Reply::Compiled { warnings: lines };
        }
        Ok(Ending::Flooded(_)) => "its messages seem endless.".to_owned(),
        Ok(Ending::Timeout(_)) => format!("it was stopped at the limit of {} s.", limit.as_secs()),
        Ok(Ending::Stopped(why)) => why,
        Err(error) => format!("it cannot be started: {error}."),
    };
    Reply::unjudged(format!("the compiler did not finish, because {why}"))
}
