//! What to take away, what the run cannot show, and the sources.

use nqueens_core::Technique;
use nqueens_run::{Outcome, Task, Variant};
use nqueens_text::units::exact;

use crate::claims::equation::Equation;
use crate::claims::focus::Focus;
use crate::claims::theory::analysed;
use crate::claims::words::{code, codes, paragraph, times};
use crate::claims::{beyond, space};
use crate::document::{Section, paragraphs};

const HUGE_TREE: &str = "Faster nodes cannot make a large n feasible. V is at least the number of solutions, which grows faster \
    than any exponential (Simkin, 2023).";
const OEIS: &str = "OEIS Foundation (n.d.). Sequence A000170. https://oeis.org/A000170";
const RICHARDS: &str = "Richards, M. (1997). Backtracking algorithms in MCPL using bit patterns and recursion. Technical report UCAM-CL-TR-433, University of Cambridge.";
const RUST: &str =
    "Rust Project (n.d.). HashMap. https://doc.rust-lang.org/std/collections/struct.HashMap.html";
const SIMKIN: &str = "Simkin, M. (2023). The number of n-queens configurations. Advances in Mathematics, 427, 109127.";

pub fn sections<'a>(focus: &Focus<'_>) -> Vec<Section<'a>> {
    if !focus.run.has_results() {
        return Vec::new();
    }
    let is_beyond = focus.run.is_beyond_backtracking();
    let lessons = if is_beyond { of_one_board(focus) } else { of_backtracking(focus) };
    let counts = |task| {
        focus.right().any(|variant| {
            variant.verdict.outcome == Outcome::Passed && variant.verdict.tasks.contains(&task)
        })
    };
    let cited = [
        (OEIS, counts(Task::Count) || counts(Task::All)),
        (RICHARDS, focus.variants.iter().any(|variant| variant.uses(Technique::Masks))),
        (RUST, focus.equation.as_ref().and_then(Equation::paradox).is_some()),
        (SIMKIN, is_about_the_whole_tree(focus)),
    ];
    let references =
        paragraphs(cited.map(|(source, is_cited)| is_cited.then(|| source.to_owned())));
    vec![("Conclusion", paragraphs([lessons, limits(focus)])), ("References", references)]
}

fn of_backtracking(focus: &Focus<'_>) -> Option<String> {
    let equation = focus.equation.as_ref()?;
    let race =
        equation.race().filter(|[winner, loser]| winner.beats(loser) && equation.is_won_by(winner));
    let speed = race.and_then(|[winner, loser]| {
        let who = if winner.has_masks() { "bit masks".to_owned() } else { winner.to_string() };
        let does_less =
            winner.nodes == loser.nodes && winner.steps.is_some() && winner.steps < loser.steps;
        let why = if does_less { ", with fewer steps on the same tree" } else { "" };
        let lead = times(loser.against(winner)?.value);
        Some(format!(
            "For speed, choose {who}: {lead} as fast as {loser} at n = {}{why}.",
            equation.n
        ))
    });
    let memory =
        space::leanest(focus).map(|(least, _)| format!("For space, choose {}.", code(least)));
    let bound = equation.paradox().map(|[sets, _]| {
        format!("On small boards, the better bound of {sets} loses to slow hashing.")
    });
    paragraph([speed, memory, bound, is_about_the_whole_tree(focus).then(|| HUGE_TREE.to_owned())])
}

fn is_about_the_whole_tree(focus: &Focus<'_>) -> bool {
    let is_whole = focus.equation.as_ref().is_some_and(|equation| equation.task.grows_steadily());
    is_whole && !analysed(&focus.variants).is_empty()
}

fn of_one_board(focus: &Focus<'_>) -> Option<String> {
    let built_in = || focus.right().filter(|variant| !variant.uses(Technique::Other));
    let trees = codes(built_in().filter(|variant| !variant.goes_far()));
    paragraph([
        beyond::headline(focus.run).map(|headline| headline + "."),
        built_in().any(|variant| variant.goes_far()).then(|| "If one board is enough, there is no need to search a tree. The price is that you see only a few of the solutions.".to_owned()),
        (!trees.is_empty()).then(|| format!("To count or list them all, you need a search of the tree, such as {trees}.")),
    ])
}

fn limits(focus: &Focus<'_>) -> Option<String> {
    let task = focus.task().unwrap_or(Task::First);
    let largest = focus
        .right()
        .filter_map(|variant| focus.run.times(&variant.name, task).pop())
        .map(|(n, _)| n)
        .max();
    let times = largest.map(|n| {
        format!(
            "The times come from one computer, and from finished searches up to n = {}. Another computer or language can \
             reorder close solvers.",
            exact(n as u64)
        )
    });
    let own = || focus.right().filter(|variant| variant.uses(Technique::Other));
    let growth = |variant: &Variant| {
        Some(format!(
            "By its counts, the work of {} at a node {}.",
            code(variant),
            variant.node_growth.as_ref()?
        ))
    };
    let unproven = own()
        .next()
        .map(|_| format!("This report proves no bound for the code of {}.", codes(own())));
    paragraph([times, paragraph(own().map(growth)), unproven])
}
