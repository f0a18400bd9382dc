//! The tight bounds, their proof, and the counts that agree with them.

use nqueens_core::{Bounds, Technique};
use nqueens_run::Task;
use nqueens_run::explanation::class_name;
use nqueens_text::units::list;

use super::captions::{V, Words, chart, opening};
use super::times;
use crate::claims::equation::Equation;
use crate::claims::focus::Focus;
use crate::claims::scaling::{counts_agree, formula, points, steps_of_whole_trees, work_each};
use crate::claims::theory::{analysed, by_bound, proof};
use crate::document::{Block, Shown, THIS, blocks, paragraphs, prose};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::table::{Datum, Table};
use crate::view::View;

const NOT_FOR_THE_FIRST: &str = "The bounds and this proof are for the whole tree. A search that stops at its first \
    solution visits only a part of it.";
const RECURRENCE: &str = "The scan comes from the notes of a lecture. They give the recurrence T(k) = O(n²) + n·T(k − 1) for k \
    queens left, and conclude O(n!). That recurrence allows n calls at every node, so it proves only O(nⁿ⁺¹). At most k \
    columns are free, and k calls in place of n prove O(n²·n!). The claim O(n!) may still be true, because V is far below n!.";

/// The bounds, for the first screen.
pub fn in_short(focus: &Focus<'_>) -> Option<String> {
    analysed(&focus.variants).first().and(focus.equation.as_ref())?;
    let [steps, memory] =
        [Bounds::node, Bounds::space].map(|bound| by_bound(&focus.variants, bound));
    Some(format!(
        "Θ(f) means \"grows like f\". The steps at a node are {steps}. Memory is {memory}."
    ))
}

pub fn section<'a>(focus: &Focus<'_>, view: &View) -> Vec<Block<'a>> {
    let mut all = blocks([main_table(focus)]);
    if !all.is_empty() {
        let is_whole = focus.task().is_none_or(Task::grows_steadily);
        all.push(prose(if is_whole { "Proof of the time bounds:" } else { NOT_FOR_THE_FIRST }));
        all.push(Block::Numbered(proof(&focus.variants)));
        all.extend(paragraphs([counts_agree(focus)]));
    }
    if !view.is_brief {
        all.extend(blocks([work_chart(focus)]));
        all.extend(focus.using(Technique::Scan).map(|_| prose(RECURRENCE)));
    }
    all
}

/// The bounds alone.
pub fn for_a_terminal(focus: &Focus<'_>) -> Option<Table> {
    let mut table = Table::titled("");
    for (variant, bounds) in analysed(&focus.variants) {
        table.start_row("Proven growth", &variant.name);
        table.put("steps at a node", Datum::from(bounds.node()));
        table.put("memory", Datum::from(bounds.space()));
    }
    table.without_blanks()
}

fn main_table<'a>(focus: &Focus<'_>) -> Option<Shown<'a>> {
    let run = focus.run;
    let mut table = Table::titled("The proven bounds");
    for (variant, bounds) in analysed(&focus.variants) {
        table.start_row("variant", &variant.name);
        table.put("mean steps at a node", Datum::from(bounds.node()));
        table.put("time bound", Datum::from(bounds.time()));
        table.put("in n alone", Datum::from(bounds.time_in_n()));
        table.put("space bound", Datum::from(bounds.space()));
        if let Some(Equation { task, n, .. }) = focus.equation {
            table.caption =
                format!("The proven bounds, and what it takes to {} at n = {n}", task.job());
            table.put("time", times::cell(run, variant, task, n));
            let peak = run.bytes(&variant.name, task, n);
            table.put("memory", peak.map(|peak| Datum::bytes(peak.total())));
        }
    }
    let lead = format!(
        "{THIS} has tight bounds (Θ) and upper bounds (O). V is the number of nodes in the whole tree."
    );
    let table = Shown::table("main", times::explain_marks(run, table).terms(V))?;
    Some(table.lead([lead]))
}

fn work_chart<'a>(focus: &Focus<'_>) -> Option<Shown<'a>> {
    let run = focus.run;
    let variants = || focus.right().filter(|variant| !variant.never_prunes());
    let is_whole = variants().any(|variant| steps_of_whole_trees(run, variant).len() > 2);
    let over = if is_whole { "a whole search".to_owned() } else { opening(run)? };
    let steps = |variant| {
        if is_whole { steps_of_whole_trees(run, variant) } else { points(run, variant, work_each) }
    };
    // Some go much further than others, which would leave those only a corner of the chart.
    let last = variants().filter_map(|variant| Some(steps(variant).pop()?.0)).min()?;
    let mut series = Vec::new();
    let mut powers = Vec::new();
    for variant in variants() {
        let points = steps(variant).into_iter().filter(|&(n, _)| n <= last);
        let mut line = Series::of(run, variant, points);
        if let Some((formula, bounds)) = formula(run, variant).zip(variant.bounds()) {
            line.remark = format!("about {formula}");
            powers.push(class_name(bounds.node_power.into()));
        }
        series.push(line);
    }
    powers.dedup();
    let subtitle = format!("Exact counts, averaged over {over}.");
    let mut words = Words::plain("Steps at a node, as the board grows", subtitle);
    words.finding =
        (!powers.is_empty()).then(|| format!("The steps at a node grow like {}", list(powers)));
    let plot = Plot::against_n("steps at a node", Scale::Linear(Unit::Count), series);
    chart(run, "node-work", words, plot)
}
