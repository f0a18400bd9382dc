//! `variants`: what can be named after `--variants`.

use nqueens_core::Size;
use nqueens_harness::tasks_of;
use nqueens_registry::RegistryEntry;
use nqueens_study::units::exact;

use crate::console;
use crate::error::Fallible;

pub fn run() -> Fallible {
    let (ladder, beyond): (Vec<_>, Vec<_>) =
        nqueens_registry::entries().partition(|entry| entry.counter().is_some());
    console::say(table(&ladder))?;
    console::say(
        "\nThe tasks are count, first and all. Variants that are wrong on purpose run only when named, and so do these:\n",
    )?;
    Ok(console::say(table(&beyond))?)
}

fn table(entries: &[RegistryEntry]) -> String {
    let rows = entries.iter().map(|&entry| {
        let about = entry.about();
        let tasks = match tasks_of(entry)[..] {
            [only] => only.name(),
            _ => "all three",
        };
        let idea = match entry.largest_size() {
            Size::MAX => about.summary.to_owned(),
            largest => format!("{} (n up to {})", about.summary, exact(largest as u64)),
        };
        [about.name.to_owned(), tasks.to_owned(), about.bound.to_owned(), idea]
    });
    console::table(["variant", "tasks", "bound", "idea"], rows, |_| false)
}
