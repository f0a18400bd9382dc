//! `variants`: what can be named after `--variants`.

use crate::console;
use crate::failure::Fallible;
use crate::harness::tasks_of;

pub fn run() -> Fallible {
    let rows = nqueens_registry::entries().map(|entry| {
        let about = entry.about();
        let tasks = match tasks_of(entry)[..] {
            [only] => only.name(),
            _ => "all three",
        };
        vec![about.name, tasks, about.bound, about.summary]
    });
    let header = vec!["variant", "tasks", "bound", "idea"];
    console::say(console::table([header].into_iter().chain(rows), |_| false))?;
    Ok(console::say(
        "\nThe tasks are count, first and all. Variants that are wrong on purpose run only when named.",
    )?)
}
