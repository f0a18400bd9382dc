//! `explain`: the calls, the busiest line and the growth of the user's own program.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use nqueens_core::Size;
use nqueens_harness::plan::USUAL_LIMIT;
use nqueens_programs::SourceFile;
use nqueens_report::own_code::{self, Account};
use nqueens_report::{REPORT_HTML, View, plain};
use nqueens_run::explanation::Explanation;
use nqueens_run::{Run, Variant, files};
use nqueens_text::units::list;

use super::check::Format;
use crate::error::{Error, Fallible};
use crate::progress::ConsoleProgress;
use crate::selection::{Running, Selection};
use crate::{console, summary};

/// A size that is named is counted only if the check could solve it, so that gets more time.
const FOR_A_NAMED_SIZE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct ExplainArguments {
    /// Your Python, Java, C, C++, JavaScript or Rust file or notebook; name two to see why one does less work
    #[arg(required = true, value_name = "FILE", value_parser = SourceFile::parse)]
    files: Vec<SourceFile>,
    #[command(flatten)]
    running: Running,
    /// How to print the counts; csv has a row for each program and size
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write a page for your essay into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(ExplainArguments { files, running, format, out }: ExplainArguments) -> Fallible {
    let selection = Selection::of_sources(files, running);
    let date = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let mut run = Run { date, ..Run::default() };
    run.options.sizes = selection.sizes();
    if run.options.sizes.iter().flatten().any(|n| !(1..=Size::MAX).contains(n)) {
        return Err(Error::Usage(format!(
            "lines are counted for n from 1 to {}: name such sizes with --n",
            Size::MAX
        )));
    }
    if let Some(folder) = out.as_ref().filter(|folder| files::holds_a_run(folder)) {
        return Err(Error::Usage(format!(
            "{} holds a run, whose report would be replaced: name a different --out folder",
            folder.display()
        )));
    }
    let usual = if run.options.sizes.is_some() { FOR_A_NAMED_SIZE } else { USUAL_LIMIT };
    let limit = selection.running.limit.unwrap_or(usual);
    let lineup = selection.lineup(&[])?;
    let (run, programs) =
        nqueens_harness::explain(run, lineup, limit, &mut ConsoleProgress::new(None))?;

    // The page comes first, so that `explain --out DIR | head` still writes it.
    let page = out.filter(|_| !programs.is_empty());
    if let Some(folder) = &page {
        super::report::make_way(&run, &View::default(), folder)?;
        nqueens_report::write_explanation(&run, &programs, folder)?.iter().for_each(console::warn);
    }
    let printed = print(&run, &programs, format);
    if let Some(folder) = page {
        console::note(format!("Page: {}", folder.join(REPORT_HTML).display()));
    }
    summary::conclusion(&run.variants)?;
    let is_explained = |name: &String| programs.iter().any(|program| program.name == *name);
    let uncounted =
        list(sources(&run).map(|source| &source.name).filter(|name| !is_explained(name)));
    if !uncounted.is_empty() {
        return Err(Error::Failed(format!("the lines of {uncounted} could not be counted")));
    }
    Ok(printed?)
}

fn sources(run: &Run) -> impl Iterator<Item = &Variant> {
    run.variants.iter().filter(|variant| variant.command.is_some())
}

fn print(run: &Run, programs: &[Explanation], format: Format) -> io::Result<()> {
    for source in sources(run) {
        let program = programs.iter().find(|program| program.name == source.name);
        let verdict = summary::verdict(run, source, &source.name);
        match (format, program) {
            (Format::Csv, _) => console::note(verdict),
            (Format::Text, None) => console::say(verdict + "\n")?,
            (Format::Text, Some(program)) => {
                let Account { listing, headline, findings } = Account::of(run, program);
                console::say(format!("{verdict}\n\n{}\n", listing.text()))?;
                console::say(console::wrapped(&plain(&(headline + ".")), ""))?;
                for finding in findings {
                    console::say(console::wrapped(&plain(&finding), "- "))?;
                }
                console::say("")?;
            }
        }
    }
    match format {
        _ if programs.is_empty() => Ok(()),
        Format::Csv => console::say(own_code::table(programs).csv().trim_end()),
        Format::Text => {
            let mut paragraphs = vec![own_code::TERMS.to_owned()];
            paragraphs.extend(own_code::differences(programs));
            let paragraphs: Vec<_> =
                paragraphs.iter().map(|text| console::wrapped(&plain(text), "")).collect();
            console::say(paragraphs.join("\n\n"))
        }
    }
}
