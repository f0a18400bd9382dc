//! `report`: draws a saved run again, or a part of it. It reads files, and runs nothing.

use std::path::{self, Component, Path, PathBuf};

use nqueens_report::{BRIEF, Medium, REPORT_HTML, View};
use nqueens_run::{Choice, Run, Task, files};
use nqueens_text::printable;

use crate::arguments::{self, Sizes};
use crate::error::{Error, Fallible};
use crate::{checkout, console};

/// As long as a variant's name may be.
const LONGEST_LABEL: usize = 32;

#[derive(clap::Args)]
pub struct ReportArguments {
    /// A folder that `compare` wrote, such as reports/latest
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write only the argument, on three pages, in DIR/brief unless you name --out
    #[arg(long)]
    brief: bool,
    /// Show only these variants, with commas between; or main, large, or none for only your own programs
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    variants: Vec<String>,
    /// Show only these sizes of whole solves: 8, or 8,10,12, or 4..12
    #[arg(long = "n", value_name = "SIZES", value_parser = arguments::sizes, allow_hyphen_values = true)]
    sizes: Option<Sizes>,
    /// Show only these tasks, of count, first and all
    #[arg(long, value_name = "T,U", value_delimiter = ',')]
    tasks: Vec<Task>,
    /// Rename a variant, such as "hash-set=Three sets"; may be repeated
    #[arg(long = "label", value_name = "NAME=TEXT", value_parser = label)]
    labels: Vec<(String, String)>,
    /// Where the charts are going
    #[arg(long)]
    size: Option<SizeName>,
    /// Draw time and nodes on a linear axis
    #[arg(long)]
    linear: bool,
    /// Write the report here, and leave DIR as it is
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SizeName {
    /// 16 cm wide
    Page,
    /// 8 cm wide
    Half,
    /// A projector
    Slide,
}

fn label(text: &str) -> Result<(String, String), String> {
    let (name, label) =
        text.split_once('=').ok_or("write NAME=TEXT, such as \"hash-set=Three sets\"")?;
    // In a report's prose, a backtick would end the name.
    let label = printable(label).replace('`', "'").split_whitespace().collect::<Vec<_>>().join(" ");
    match label.chars().count() {
        1..=LONGEST_LABEL => Ok((name.trim().to_owned(), label)),
        _ => Err(format!("the text after = must have from 1 to {LONGEST_LABEL} characters")),
    }
}

pub fn run(arguments: ReportArguments) -> Fallible {
    let ReportArguments { folder, brief, variants, sizes, tasks, labels, size, linear, out } =
        arguments;
    let whole = files::load(&folder)?;
    let is_the_usual = |out: &&PathBuf| brief && real_path(out) == real_path(&folder.join(BRIEF));
    let target = out.as_ref().filter(|out| !is_the_usual(out)).unwrap_or(&folder);
    let place = real_path(target);
    let is_in_place = place == real_path(&folder);
    if !is_in_place && files::holds_a_run(&place) {
        return Err(Error::Usage(format!(
            "{} holds another run, whose report would be replaced: name a different --out folder",
            target.display()
        )));
    }
    let sizes = sizes.map(|sizes| sizes.0).unwrap_or_default();
    let run = Choice { variants, sizes, tasks, labels }.of(&whole).map_err(Error::Usage)?;

    let medium = size.map(|size| match size {
        SizeName::Page => Medium::Page,
        SizeName::Half => Medium::Half,
        SizeName::Slide => Medium::Slide,
    });
    let mut view = View { medium, is_brief: brief, is_linear: linear, ..checkout::view() };
    let is_plain = run == whole && !linear && size.is_none();
    if !is_plain || !is_in_place {
        view.command = Some(typed_command(view.program()));
    }

    if !is_in_place {
        make_way(&run, &view, target)?;
    }
    let warnings = nqueens_report::write_report(&run, &view, target)?;
    nqueens_report::warnings(&run).iter().chain(&warnings).for_each(console::warn);
    nqueens_report::part(&run).into_iter().for_each(console::note);
    if is_in_place && !is_plain && !brief {
        console::note(
            "The saved data is unchanged. For the usual report, run this again with no options.",
        );
    }
    let written = if is_in_place && brief { target.join(BRIEF) } else { target.clone() };
    Ok(console::say(format!("Report: {}", written.join(REPORT_HTML).display()))?)
}

pub fn make_way(run: &Run, view: &View, folder: &Path) -> Fallible {
    if let Some(earlier) = nqueens_report::set_aside_another(run, view, folder)? {
        let (folder, earlier) = (folder.display(), earlier.display());
        console::note(format!("{folder} held a different report. That report is now in {earlier}"));
    }
    Ok(())
}

/// Where a path will lead once its missing folders are made. `run/new/..` then leads to `run`.
fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

/// A page is handed in and pasted from, so it names no folder that a path of the user's passes through,
/// and holds nothing that a shell would act on. A word in capitals stands in for those.
fn typed_command(program: &str) -> String {
    let mut words = vec![program.to_owned()];
    for argument in std::env::args_os().skip(1) {
        let argument = argument.to_string_lossy();
        let parts = if argument.starts_with("--") { 2 } else { 1 };
        for word in argument.splitn(parts, '=') {
            let stand_in = match words.last().map(String::as_str) {
                Some("--out") => "OUT",
                Some("--label") => "NAME=TEXT",
                _ => "RUN",
            };
            let path = Path::new(word);
            let has_folders = path.components().count() > 1 && !path.starts_with("reports");
            let is_private = has_folders && stand_in != "NAME=TEXT";
            let word = console::shell_word(word).filter(|_| !is_private);
            words.push(word.unwrap_or_else(|| stand_in.to_owned()));
        }
    }
    words.join(" ")
}
