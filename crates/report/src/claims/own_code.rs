//! What the counts of a program's own lines show. Each claim keeps to what was counted.

use nqueens_core::Technique;
use nqueens_run::explanation::{Counted, Counts, Explanation, Growth, Role, Unseen, class_name};
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::{counted, digits, exact, list};

use super::advice::advice;
use super::words::{code, paragraph, steps};

pub const PROOF: &str = "docs/complexity.md#the-cost-of-a-node";

/// The one of our four whose node has the same class.
pub fn model<'a>(run: &'a Run, program: &Explanation) -> Option<&'a Variant> {
    let is_pruned = program.tree.as_ref().is_none_or(|tree| tree.kind.is_pruned());
    match program.growth().filter(|growth| is_pruned && !growth.is_at_least)?.class {
        0 if program.search.is_none() => run.using(Technique::Stack),
        0 => run.using(Technique::Masks),
        1 => run.using(Technique::Sets),
        2 => run.using(Technique::Scan),
        _ => None,
    }
}

/// It has no full stop.
pub fn headline(run: &Run, program: &Explanation) -> String {
    let name = &program.name;
    match (program.growth(), model(run, program)) {
        (Some(growth), Some(model)) => {
            format!("`{name}` works like {}: its work at a node {growth}", code(model))
        }
        (Some(growth), None) => format!("The work of `{name}` at a node {growth}"),
        _ if no_search(program).is_some() => format!("`{name}` does no search of its own"),
        _ => format!("It is unclear how the work of `{name}` at a node grows"),
    }
}

pub fn findings(run: &Run, program: &Explanation) -> Vec<String> {
    if let Some(nothing) = no_search(program) {
        return vec![nothing];
    }
    let all = [
        Some(tree(program)),
        busiest(program),
        hidden(program),
        output(program),
        Some(growth(run, program)),
        advice(program),
    ];
    all.into_iter().flatten().collect()
}

/// The place of a line, to start a sentence.
fn place(program: &Explanation, index: usize) -> String {
    let place = &program.lines[index].place;
    place[..1].to_uppercase() + &place[1..]
}

fn no_search(program: &Explanation) -> Option<String> {
    let Counted { n, lines, nodes, usual_nodes, .. } = program.largest();
    let others = (0..lines.len()).filter(|&index| program.role(index) != Role::Output);
    let most = others.map(|index| lines[index].runs).max()?;
    (nodes.is_none() && 4 * most < *usual_nodes).then(|| {
        format!(
            "At n = {n}, backtracking visits {} nodes, but no line here runs more than {}, apart from any output. So this \
             file looks its answer up, uses a formula, or leaves the search to another file or process. There is no growth to measure.",
            exact(*usual_nodes),
            counted(most, "time")
        )
    })
}

fn tree(program: &Explanation) -> String {
    let Counted { n, lines, nodes, usual_nodes, .. } = program.largest();
    let calls = program.function().zip(program.search).map(|(name, index)| {
        format!("`{name}` is called {} at n = {n}.", counted(lines[index].calls, "time"))
    });
    let calls = calls.unwrap_or("We found no function that calls itself.".to_owned());
    let until = if program.task == Task::First { ", up to the first solution" } else { "" };
    let known = match &program.tree {
        Some(tree) if Some(tree.line) == program.search => {
            format!("That equals {}{until}.", tree.figure)
        }
        Some(tree) => {
            let runs = counted(lines[tree.line].runs, "time");
            format!(
                "{} runs {runs} at n = {n}. That equals {}{until}.",
                place(program, tree.line),
                tree.figure
            )
        }
        None if nodes.is_some() => {
            "We could not match that to a known tree, so we take each call as a node.".to_owned()
        }
        None => {
            "We could not match any of its counts to a known tree, so we cannot tell its nodes."
                .to_owned()
        }
    };
    let size = match *nodes {
        Some(nodes) if nodes != *usual_nodes => format!(
            " It visits {} nodes, where plain backtracking visits {}.",
            exact(nodes),
            exact(*usual_nodes)
        ),
        Some(nodes) if program.search.is_none_or(|index| lines[index].calls != nodes) => {
            format!(" That tree has {} nodes.", exact(nodes))
        }
        _ => String::new(),
    };
    let chance = if program.may_vary {
        " It seems to use chance or threads, so another run may give other counts."
    } else {
        ""
    };
    format!("{calls} {known}{size}{chance}")
}

/// Such as ": 50 for each node", if it has nodes.
fn at_each_node(program: &Explanation, count: u64) -> String {
    let each = |nodes| format!(": {} for each node", digits(count as f64 / nodes as f64, 2));
    program.largest().nodes.map(each).unwrap_or_default()
}

fn busiest(program: &Explanation) -> Option<String> {
    let index = program.busiest()?;
    let runs = program.largest().lines[index].runs;
    let each = at_each_node(program, runs);
    Some(format!(
        "{} is the busiest line of the search. It runs {}{each}.",
        place(program, index),
        counted(runs, "time")
    ))
}

fn hidden(program: &Explanation) -> Option<String> {
    let items = |figure: fn(Counts) -> u64, deed: &str| {
        let index = program.hiding(figure)?;
        let items = figure(program.largest().lines[index]);
        let each = at_each_node(program, items);
        Some(format!(
            "{} hides a loop: it {deed}. That takes {} items{each}.",
            place(program, index),
            exact(items)
        ))
    };
    let unseen = program.unseen().map(|(index, unseen)| {
        let deed = match unseen {
            Unseen::Search(name) => format!("calls `{name}`, which may search a list item by item"),
            Unseen::Copy => "may build or copy a list, a string or a board".to_owned(),
            Unseen::Call(name) => format!("calls `{name}`, which we cannot see into"),
        };
        format!("{} {deed}. So the true work may be more than we counted.", place(program, index))
    });
    let searched = items(|line| line.searched, "searches a list or a string, one item at a time");
    paragraph([
        searched,
        items(|line| line.copied, "builds or copies a list, a string or a board"),
        unseen,
    ])
}

fn output(program: &Explanation) -> Option<String> {
    let Counted { lines, solutions, .. } = program.largest();
    let index = program.lines_of(Role::Output).max_by_key(|&index| lines[index].steps())?;
    let each = lines[index].steps() as f64 / *solutions as f64;
    let how =
        if lines[index].hides(|line| line.searched) { ", because it searches a list" } else { "" };
    (each > 2.0).then(|| {
        format!(
            "{} takes {} for each solution{how}. That is the cost of the output, so it is kept apart from the search.",
            place(program, index),
            steps(each)
        )
    })
}

fn growth(run: &Run, program: &Explanation) -> String {
    let sizes = list(program.fitted().map(|size| size.n));
    let power = program.heaviest().and_then(|index| program.power(index, Counts::steps));
    let (Some(power), Some(unit)) = (power, program.unit()) else {
        return "The growth is unclear. To see it, we need its nodes at three sizes from n = 6 up, where plain backtracking visits at least 5n nodes."
            .to_owned();
    };
    let fit = format!(
        "For n = {sizes}, the {unit} for each node follow n to the power {}.",
        two_places(power)
    );
    let meaning = match (program.growth(), model(run, program)) {
        (Some(Growth { class, .. }), Some(model)) => format!(
            "Counts prove no bound. But {} has the same growth, and `{PROOF}` proves that its node is Θ({}).",
            code(model),
            class_name(class)
        ),
        (Some(growth), None) => format!("So the work at a node {growth}. Counts prove no bound."),
        (None, _) => "But these counts do not settle on one whole power, so the growth is unclear."
            .to_owned(),
    };
    format!("{fit} {meaning}")
}

/// Never "-0.00".
pub fn two_places(power: f64) -> String {
    format!("{:.2}", (100.0 * power).round() / 100.0 + 0.0)
}
