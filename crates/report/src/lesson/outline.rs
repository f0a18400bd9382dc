//! Which sections a report has, and in what order.

use nqueens_core::Technique;
use nqueens_run::{Run, Task};

use super::focus::compared;
use super::{
    bounds, glossary, growth, large, local_search, main_table, memory, method, node_cost, pairs,
    problem, ranking, search, short_answer, tasks, threads, times, trade_offs, tree_size, trials,
};
use crate::claims::theory::analysed;
use crate::document::{Document, Shown, blocks};
use crate::view::View;

const OF_PROGRAMS: &str = "A comparison of N-Queens programs";

pub fn of<'a>(run: &'a Run, view: &View) -> Document<'a> {
    let mut outline =
        if run.is_beyond_backtracking() { beyond(run, view) } else { backtracking(run, view) };
    // An argument about a few of a class's programs would single them out for no reason.
    if ranking::is_needed(run) {
        outline.title = OF_PROGRAMS;
        outline
            .appendix
            .insert(1, ("The problem and the solvers", problem::section(run, &compared(run))));
        outline.appendix.insert(2, ("The programs that did not pass", method::failures(run, view)));
        for (_, blocks) in &mut outline.appendix {
            blocks.retain(|block| !ranking::is_a_tangle(block));
        }
        outline.argument = vec![
            ("The short answer", ranking::short_answer(run)),
            ("The ranking", ranking::section(run)),
            ("Machine and method", method::in_brief(run)),
        ];
    }
    outline
}

fn backtracking<'a>(run: &'a Run, view: &View) -> Document<'a> {
    let variants = &compared(run);
    let is_own = variants.iter().all(|variant| variant.uses(Technique::Other));
    let mut times = tasks::of_the_argument(run, variants, view);
    times.extend(blocks([pairs::verdicts(run, variants)]));
    let space = match &analysed(variants)[..] {
        [] => memory::peaks(run),
        solvers => memory::space(run, solvers),
    };
    let mut argument = vec![
        ("The short answer", short_answer::section(run, variants)),
        ("The problem and the solvers", problem::section(run, variants)),
        ("The work that each solver does", bounds::section(run, variants)),
        ("Time against n", times),
        ("The cost of a node", blocks([node_cost::time_chart(run)])),
        ("Space", blocks([space])),
    ];
    if !view.is_brief {
        argument.push(("Random search", trials::section(run)));
        argument.push(("Threads", threads::section(run)));
    }
    argument.push(("Conclusion", short_answer::conclusion(run, variants)));
    argument.push(("Machine and method", method::in_brief(run)));
    Document {
        title: if is_own { OF_PROGRAMS } else { "Why one N-Queens algorithm beats another" },
        argument,
        appendix: vec![
            ("Glossary", glossary::section()),
            ("How the search works", search::section(run, view)),
            ("The four side by side", blocks([main_table::table(run)])),
            ("The size of the tree", tree_size::section(run)),
            ("The work of a node", node_cost::section(run)),
            ("Memory", memory::section(run)),
            ("Every variant against n", tasks::section(run)),
            (
                "One against another",
                blocks([pairs::speed_ups(run).and_then(|table| Shown::table("speed-ups", table))]),
            ),
            ("Growth and forecasts", growth::section(run)),
        ],
        ..Document::default()
    }
}

/// A lesson of its own, with no tree to draw and no n! to fit.
fn beyond<'a>(run: &'a Run, view: &View) -> Document<'a> {
    let mut variants = compared(run);
    let problem = problem::section(run, &variants);
    variants.retain(|variant| variant.uses(Technique::Other));
    let mut times = large::times(run);
    let mut trials = trials::section(run);
    if view.is_brief && !times.is_empty() {
        trials.clear();
    }
    times.extend(blocks([pairs::verdicts(run, &variants)]));
    let every_time = Shown::table("time-first", times::table(run, Task::First).folded());
    Document {
        title: "Beyond backtracking: finding one board",
        argument: vec![
            ("The short answer", large::short_answer(run)),
            ("The problem and the solvers", problem),
            ("Time against n", times),
            ("Random search", trials),
            ("Why local search scales", local_search::section(run)),
            ("What each gives up", trade_offs::section(run)),
            ("Machine and method", method::in_brief(run)),
        ],
        appendix: vec![
            ("Glossary", glossary::section()),
            ("Memory", large::memory(run)),
            ("More times", blocks([every_time])),
        ],
        ..Document::default()
    }
}
