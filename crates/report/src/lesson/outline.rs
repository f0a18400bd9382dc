//! Which sections a report has, and in what order.

use nqueens_core::Technique;
use nqueens_study::{Run, Subject, Task};

use super::{
    bounds, glossary, growth, ladder, large, local_search, memory, method, node_cost, placements,
    problem, ranking, search, short_answer, tasks, threads, times, trade_offs, tree_size, trials,
    verdicts,
};
use crate::claims::theory::analysed;
use crate::document::{Block, Shown, blocks};
use crate::view::View;

/// As many solvers as three pages can explain.
const MOST_COMPARED: usize = 8;
/// Beside the main variants, they have room for this many of the user's own.
const MOST_OWN: usize = 2;
/// Of a larger run, the argument keeps to the main variants.
const SMALL_RUN: usize = 7;

pub type Parts<'a> = Vec<(&'static str, Vec<Block<'a>>)>;

pub struct Outline<'a> {
    pub title: &'static str,
    /// All that the brief has.
    pub argument: Parts<'a>,
    pub appendix: Parts<'a>,
}

/// The variants that the argument is about.
pub fn compared(run: &Run) -> Vec<&Subject> {
    let mut subjects: Vec<_> = run.variants.iter().collect();
    if ranking::is_needed(run) {
        return subjects;
    }
    if run.is_beyond_backtracking() {
        subjects.truncate(MOST_COMPARED + MOST_OWN);
        return subjects;
    }
    if subjects.len() > SMALL_RUN && subjects.iter().filter(|s| s.is_main()).count() > 1 {
        let mut own = subjects.clone();
        own.retain(|subject| subject.uses(Technique::Other));
        own.sort_by_key(|subject| subject.verdict.outcome.is_failure());
        own.truncate(MOST_OWN);
        subjects.retain(|s| s.is_main() || s.uses(Technique::FastSets) || own.contains(s));
    }
    subjects.truncate(MOST_COMPARED);
    subjects
}

pub fn of<'a>(run: &'a Run, view: &View) -> Outline<'a> {
    let mut outline =
        if run.is_beyond_backtracking() { beyond(run, view) } else { backtracking(run, view) };
    // An argument about a few of a class's programs would single them out for no reason.
    if ranking::is_needed(run) {
        outline.title = "A comparison of N-Queens programs";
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

fn backtracking<'a>(run: &'a Run, view: &View) -> Outline<'a> {
    let subjects = &compared(run);
    let is_own = subjects.iter().all(|subject| subject.uses(Technique::Other));
    let mut times = tasks::of_the_argument(run, subjects, view);
    times.extend(blocks([verdicts::table(run, subjects)]));
    let space = match &analysed(subjects)[..] {
        [] => memory::peaks(run),
        solvers => memory::space(run, solvers),
    };
    let mut argument = vec![
        ("The short answer", short_answer::section(run, subjects)),
        ("The problem and the solvers", problem::section(run, subjects)),
        ("The work that each solver does", bounds::section(run, subjects)),
        ("Time against n", times),
        ("The cost of a node", blocks([node_cost::time_chart(run)])),
        ("Space", blocks([space])),
    ];
    if !view.is_brief {
        argument.push(("Random search", trials::section(run)));
        argument.push(("Threads", threads::section(run)));
    }
    argument.push(("Conclusion", short_answer::conclusion(run, subjects)));
    argument.push(("Machine and method", method::in_brief(run)));
    Outline {
        title: if is_own {
            "A comparison of N-Queens programs"
        } else {
            "Why one N-Queens algorithm beats another"
        },
        argument,
        appendix: vec![
            ("Glossary", glossary::section()),
            ("How the search works", search::section(run, view)),
            ("The size of the tree", tree_size::section(run)),
            ("The work of a node", node_cost::section(run)),
            ("Memory", memory::section(run)),
            ("Every variant against n", tasks::section(run)),
            ("One against another", ladder::section(run)),
            ("Growth and forecasts", growth::section(run)),
            ("A node in a whole search", placements::section(run)),
        ],
    }
}

/// A lesson of its own, with no tree to draw and no n! to fit.
fn beyond<'a>(run: &'a Run, view: &View) -> Outline<'a> {
    let mut subjects = compared(run);
    let problem = problem::section(run, &subjects);
    subjects.retain(|subject| subject.uses(Technique::Other));
    let mut times = large::times(run);
    let mut trials = trials::section(run);
    if view.is_brief && !times.is_empty() {
        trials.clear();
    }
    times.extend(blocks([verdicts::table(run, &subjects)]));
    let every_time = Shown::table("time-first", times::table(run, Task::First).folded());
    Outline {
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
    }
}
