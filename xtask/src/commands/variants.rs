//! `variants`: what can be named after `--variants`.

use nqueens_core::Size;
use nqueens_harness::tasks_of;
use nqueens_registry::BuiltIn;
use nqueens_text::units::exact;

use crate::console;
use crate::error::Fallible;

pub fn run() -> Fallible {
    let (ladder, beyond): (Vec<_>, Vec<_>) = nqueens_registry::all()
        .partition(|variant| variant.searcher().is_some() || variant.only_counts());
    console::say(table(&ladder))?;
    console::say(
        "\nV is the number of nodes in the backtracking tree. The tasks are count, first and all.\n\
         Variants that are wrong on purpose run only when named, and so do these:\n",
    )?;
    Ok(console::say(table(&beyond))?)
}

fn table(variants: &[BuiltIn]) -> String {
    let rows = variants.iter().map(|&variant| {
        let about = variant.about();
        let tasks = match tasks_of(variant) {
            [only] => only.name(),
            _ => "all three",
        };
        let idea = match variant.largest_size() {
            Size::MAX => about.summary.to_owned(),
            largest => format!("{} (n up to {})", about.summary, exact(largest as u64)),
        };
        [about.name.to_owned(), tasks.to_owned(), about.bound.to_owned(), idea]
    });
    console::table(["variant", "tasks", "bound", "idea"], rows, |_| false)
}
