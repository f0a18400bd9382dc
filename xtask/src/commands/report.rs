//! `report`: draws a saved run again. It reads files, and runs nothing.

use std::path::PathBuf;

use nqueens_study::files::{self, REPORT_HTML};

use crate::console;
use crate::failure::Fallible;

#[derive(clap::Args)]
pub struct ReportArguments {
    /// A folder that `compare` wrote, such as reports/latest
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(ReportArguments { folder }: ReportArguments) -> Fallible {
    let run = files::load(&folder)?;
    nqueens_report::write_report(&run, &folder)?;
    nqueens_report::warnings(&run).iter().for_each(console::warn);
    Ok(console::say(format!("Report: {}", folder.join(REPORT_HTML).display()))?)
}
