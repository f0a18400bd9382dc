//! `variants`: what can be named after `--variants`.

use crate::console;
use crate::failure::Outcome;

pub fn run() -> Outcome {
    let rows = nqueens_registry::all().map(|variant| {
        let about = variant.about();
        vec![
            about.name,
            if variant.searcher().is_some() { "all three" } else { "count" },
            about.bound,
            about.summary,
        ]
    });
    let header = vec!["variant", "tasks", "bound", "idea"];
    console::say(console::table([header].into_iter().chain(rows), |_| false))?;
    Ok(console::say(
        "\nThe tasks are count, first and all. Variants that are wrong on purpose run only when named.",
    )?)
}
