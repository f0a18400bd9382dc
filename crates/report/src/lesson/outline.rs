//! Which sections a report has, and in what order. The brief has the same argument, and less of it.

use nqueens_core::Technique;
use nqueens_run::{Run, Task, Variant};

use super::{
    captions, conclusion, constants, experiment, factors, forecasts, glossary, large, local_search,
    memory, method, pairs, problem, records, search, theory, threads, times, trade_offs, tree_size,
    trials,
};
use crate::claims::answer::Answer;
use crate::claims::focus::Focus;
use crate::claims::words::codes;
use crate::document::{
    Block, Document, Exhibit, Figure, Section, Shown, THIS, blocks, paragraphs, prose,
};
use crate::view::View;

/// As many solvers as three pages can explain, with a proof and without one.
const MOST_IN_A_BRIEF: usize = 6;
const MOST_BEYOND_BACKTRACKING: usize = 9;

fn focus<'a>(run: &'a Run, view: &View) -> Focus<'a> {
    let focus = Focus::of(run);
    if !view.is_brief || run.is_a_class() {
        return focus;
    }
    let most =
        if run.is_beyond_backtracking() { MOST_BEYOND_BACKTRACKING } else { MOST_IN_A_BRIEF };
    focus.narrowed(most)
}

/// The right variants that the user asked for, and that this view has no room for.
pub fn left_out<'a>(run: &'a Run, view: &View) -> Vec<&'a Variant> {
    let shown = focus(run, view).variants;
    Focus::of(run).right().filter(|variant| !shown.contains(variant)).collect()
}

pub fn document<'a>(run: &'a Run, view: &View) -> Document<'a> {
    let focus = &focus(run, view);
    let mut document = if run.is_a_class() {
        class(focus, view)
    } else if run.is_beyond_backtracking() {
        beyond(focus, view)
    } else {
        backtracking(focus, view)
    };
    let Answer { headline, findings } = Answer::of(focus);
    let mut opening: Vec<_> = captions::warnings(run).into_iter().map(Block::Warning).collect();
    if !run.is_a_class() {
        opening.extend(method::failures(run, view));
    }
    opening.extend(captions::part(run).map(Block::Prose));
    let left_out = codes(left_out(run, view));
    if !left_out.is_empty() {
        opening.push(prose(format!("The run also has {left_out}. The full report covers them.")));
    }
    match &mut document.opening[..] {
        [Block::Shown(first), ..] => {
            first.lead = format!("{} {}", problem::STATEMENT, first.lead).trim_end().to_owned()
        }
        _ => opening.push(prose(problem::STATEMENT)),
    }
    opening.append(&mut document.opening);
    opening.extend((!findings.is_empty()).then_some(Block::Findings(findings)));
    opening.extend(theory::in_short(focus).filter(|_| !view.is_brief).map(Block::Prose));

    document.appendix.insert(0, ("Glossary", glossary::section()));
    document.appendix.push(("Method and caveats", method::section(run)));
    document.appendix.retain(|(_, blocks)| !blocks.is_empty() && !view.is_brief);
    document.argument.retain(|(_, blocks)| !blocks.is_empty());
    document =
        Document { headline, opening, date: run.date.clone(), view: view.clone(), ..document };
    finish(&mut document, run);
    document
}

fn backtracking<'a>(focus: &Focus<'a>, view: &View) -> Document<'a> {
    let run = focus.run;
    // On three pages, each further variant or warning takes the place of a picture.
    let crowd =
        if view.is_brief { focus.variants.len() + captions::warnings(run).len() } else { 0 };
    let mut argument: Vec<Section<'a>> = vec![
        ("The problem", problem::section(focus, crowd < MOST_IN_A_BRIEF)),
        ("Theory", theory::section(focus, view)),
        ("Experiment", experiment::section(focus)),
        constants::section(focus, crowd < MOST_IN_A_BRIEF - 1),
        ("Space", memory::section(focus, view)),
    ];
    if !view.is_brief {
        argument[2].1.extend(blocks([pairs::verdicts(focus)]));
        argument.push(("The search tree", search::section(run, view)));
        argument.push(("Random search", trials::section(run)));
    }
    argument.push(("Threads", threads::section(run)));
    argument.extend(conclusion::sections(focus));
    let is_own = focus.variants.iter().all(|variant| variant.uses(Technique::Other));
    Document {
        topic: if is_own { OF_PROGRAMS } else { "Why one N-Queens algorithm beats another" },
        opening: blocks([factors::chart(focus, view)]),
        argument,
        appendix: if view.is_brief { Vec::new() } else { appendix(run) },
        ..Document::default()
    }
}

const OF_PROGRAMS: &str = "A comparison of N-Queens programs";

fn appendix(run: &Run) -> Vec<Section<'_>> {
    vec![
        ("Every variant against n", experiment::every_task(run)),
        ("The size of each tree", tree_size::section(run)),
        ("Growth and forecasts", forecasts::section(run)),
        ("Every count and peak", records::section(run)),
    ]
}

fn class<'a>(focus: &Focus<'a>, view: &View) -> Document<'a> {
    let run = focus.run;
    let mut appendix = appendix(run);
    appendix.insert(0, ("The programs", problem::section(focus, false)));
    appendix.insert(1, ("The programs that did not pass", method::failures(run, view)));
    appendix.push(("Random search", trials::section(run)));
    let mut argument = vec![("Method", method::in_brief(focus))];
    argument.extend(conclusion::sections(focus).pop());
    Document {
        topic: OF_PROGRAMS,
        opening: blocks(Task::EVERY.map(|task| factors::class_ranking(run, task))),
        argument,
        appendix,
        ..Document::default()
    }
}

/// A lesson of its own, with no tree to draw and no n! to fit.
fn beyond<'a>(focus: &Focus<'a>, view: &View) -> Document<'a> {
    let run = focus.run;
    let opening = blocks([large::time_chart(run, "time-large")]);
    let mut experiment = method::in_brief(focus);
    experiment.extend(paragraphs([method::timing(focus)]));
    experiment.extend(blocks([large::table(run).and_then(|table| Shown::table("large", table))]));
    if !view.is_brief || opening.is_empty() {
        experiment.extend(blocks([pairs::verdicts(focus)]));
        experiment.extend(trials::section(run));
    }
    let mut argument = vec![
        ("The problem", problem::section(focus, false)),
        ("Why local search scales", local_search::section(run)),
        ("Experiment", experiment),
        ("What each gives up", trade_offs::section(run)),
    ];
    argument.extend(conclusion::sections(focus));
    let peaks = memory::in_each_solve(run, "memory-large", focus.right(), Task::First);
    let appendix = vec![
        ("Every time", blocks([Shown::table("time-first", times::table(run, Task::First))])),
        ("Memory", blocks([peaks])),
        ("Every count and peak", records::section(run)),
    ];
    Document {
        topic: "Beyond backtracking: finding one board",
        opening,
        argument,
        appendix,
        ..Document::default()
    }
}

/// Numbers the figures and tables, and applies the view to them.
pub fn finish(document: &mut Document<'_>, run: &Run) {
    let mut figures = 0;
    let mut tables = 0;
    let sections = document.argument.iter_mut().chain(&mut document.appendix);
    for block in document.opening.iter_mut().chain(sections.flat_map(|(_, blocks)| blocks)) {
        let Block::Shown(shown) = block else { continue };
        let (kind, count, table) = match &mut shown.exhibit {
            Exhibit::Table(table) => ("Table", &mut tables, Some(table)),
            Exhibit::Figure(figure) => {
                if document.view.is_linear
                    && let Some(other) = figure.on_the_other_scale().filter(Figure::is_linear)
                {
                    **figure = other;
                }
                ("Figure", &mut figures, figure.numbers.as_mut())
            }
            Exhibit::Player(_) => continue,
        };
        table.into_iter().for_each(|table| table.is_of_a_part = run.part.is_some());
        *count += 1;
        shown.number = format!("{kind} {count}");
        shown.lead = shown.lead.replace(THIS, &shown.number);
    }
}
