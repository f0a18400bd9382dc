//! `counts`: the textbook's table of solutions and nodes.

use nqueens_core::{Goal, Size};
use nqueens_harness::catch_panic;
use nqueens_registry::{FASTEST, REFERENCE};
use nqueens_run::counts::TreeCounts;

use crate::arguments::{self, Sizes};
use crate::console;
use crate::error::{Error, Fallible};

#[derive(clap::Args)]
pub struct CountsArguments {
    /// Board sizes: 8, or 8,10,12, or 4..12 (which includes 12)
    #[arg(long = "n", value_name = "SIZES", default_value = "4,8,12,14", value_parser = arguments::sizes, allow_hyphen_values = true)]
    sizes: Sizes,
    /// Count only up to the first solution
    #[arg(long)]
    first: bool,
    /// How to print the table
    #[arg(long, value_enum, default_value = "text")]
    format: TableFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TableFormat {
    Text,
    Csv,
    Markdown,
    Latex,
}

pub fn run(CountsArguments { sizes, first, format }: CountsArguments) -> Fallible {
    let goal = if first { Goal::First } else { Goal::All };
    let sizes = sizes.0.into_iter().map(Size::new).collect::<Result<Vec<_>, _>>();
    let sizes = sizes.map_err(|error| Error::Usage(error.to_string()))?;
    let row = |n: Size| {
        let counts = catch_panic(|| TreeCounts::new(n, goal, REFERENCE, FASTEST));
        let counts = counts.and_then(|counts| counts.map_err(|mistake| mistake.to_string()));
        counts.map_err(|what| Error::Failed(format!("the search failed at n = {n}: {what}")))
    };
    let status = |_| Some("searching (Ctrl-C stops)".to_owned());
    let rows: Vec<_> =
        console::with_status(status, |_| sizes.into_iter().map(row).collect::<Fallible<_>>())?;
    let table = nqueens_report::tree_counts(&rows, goal);
    let text = match format {
        TableFormat::Text => console::captioned(&table),
        TableFormat::Csv => csv(&rows),
        TableFormat::Markdown => table.markdown(),
        TableFormat::Latex => table.latex(),
    };
    Ok(console::say(text.trim_end())?)
}

fn csv(rows: &[TreeCounts]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.serialize(row).expect("a row is plain data");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory can be written")).into_owned()
}
