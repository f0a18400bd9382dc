//! The equation as bars and as a table. Without counts it is only the times, which is a ranking.

use nqueens_core::Technique;
use nqueens_run::time::Time;
use nqueens_run::{Run, Task};
use nqueens_text::units::{digits, exact, time_beside};

use super::captions::{NODES, Words, figure};
use super::times;
use crate::claims::answer::ranking;
use crate::claims::equation::{Equation, Row};
use crate::claims::focus::Focus;
use crate::claims::race::{reason, slow_steps};
use crate::claims::words::codes;
use crate::document::{Drawing, Shown, THIS};
use crate::drawing::axis::Unit;
use crate::drawing::bars::{Bar, Bars, Column};
use crate::drawing::series::Mark;
use crate::table::{self, Datum, Table, plain_number};
use crate::view::View;

const QUOTIENT: &str = "Time for a step is the measured time ÷ the counted steps, so it includes every other cost. \
    Steps are means over all nodes, and a full board may need none.";
const OF_MASKS: &str = " A bit mask tests a whole row in one step.";
const STARTUP: &str = " ◊ is mostly start-up.";
const CSV_HEADER: &[&str] =
    &["variant", "n", "nodes", "steps_per_node", "ns_per_step", "time_ns", "task", "trusted"];

pub fn chart<'a>(focus: &Focus<'_>, view: &View) -> Option<Shown<'a>> {
    let (run, equation) = (focus.run, focus.equation.as_ref()?);
    let Equation { task, n, ref rows } = *equation;
    if !equation.has_steps() {
        return times_alone(run, equation).filter(|_| rows.len() > 1);
    }
    let is_one_tree = rows.len() > 1 && rows.iter().all(|row| row.nodes == rows[0].nodes);
    let nodes = |row: &Row<'_>| {
        let (label, value) = (exact(row.nodes?), row.nodes? as f64);
        Some(Bar {
            value,
            pale: if is_one_tree { value } else { 0.0 },
            tip: format!("{label} nodes"),
            label,
        })
    };
    let steps = |row: &Row<'_>| {
        let tip = format!("{} {} in the whole search", exact(row.steps?), row.variant.unit);
        Some(Bar { value: row.steps_at_a_node()?, pale: 0.0, label: steps_text(row)?, tip })
    };
    let step_time =
        |row: &Row<'_>| row.step_time().map(|time| time_bar(row, time, time.to_string()));
    let of_nodes = if is_one_tree { "the same for all" } else { "set by the search" };
    let columns = vec![
        column("Nodes", of_nodes, rows, nodes),
        column("× Steps at a node", "set by the algorithm", rows, steps),
        column("× Time for a step", "set by code and CPU", rows, step_time),
        total("= Total time", rows),
    ];

    let finding = equation.race().and_then(|[winner, loser]| {
        let who = match equation.is_won_by(winner) {
            true if winner.has_masks() => "Bit masks win".to_owned(),
            true => format!("{winner} wins"),
            false => format!("{winner} beats {loser}"),
        };
        Some(format!("{who}, with {}", reason(winner, loser)?))
    });
    let caption = format!("Time to {} at n = {n}", task.job());
    // The brief says it in the next line.
    let paradox = slow_steps(equation).filter(|_| !view.is_brief).unwrap_or_default();
    let how = if rows.iter().any(Row::has_masks) { OF_MASKS } else { "" };
    let subtitle = if finding.is_some() { format!("{caption}.{how} {paradox}") } else { paradox };
    let words = Words {
        caption,
        finding,
        subtitle,
        note: QUOTIENT.to_owned() + &of_programs(rows) + &signs(rows),
    };
    let mut bars = Bars::of(run, rows.iter().map(|row| row.variant), columns);
    if let Some(sets) = equation.using(Technique::Sets)
        && equation.control_of(sets).is_some_and(|row| Some(row.variant) == focus.control)
        && let Some(last) = bars.rows.last_mut()
    {
        last.preface = Some(format!(
            "A check: {} with a cheap hash function. Only the time for a step changes.",
            sets.variant.name
        ));
    }
    let lead = format!(
        "Each board that the solver reaches on the way is a node. A step is one unit of work to test \
         squares. {THIS} splits the time into nodes × steps at a node × time for a step."
    );
    Some(
        figure(run, "factors", words, Drawing::Bars(bars))?
            .with_numbers(table(run, equation))
            .lead([lead]),
    )
}

fn column(
    heading: &str,
    note: &'static str,
    rows: &[Row<'_>],
    bar: impl Fn(&Row<'_>) -> Option<Bar>,
) -> Column {
    let missing =
        || Bar { label: "unknown".to_owned(), tip: "not measured".to_owned(), ..Bar::default() };
    let bars = rows.iter().map(|row| bar(row).unwrap_or_else(missing)).collect();
    Column { heading: heading.to_owned(), note, is_result: false, bars }
}

fn total(heading: &str, rows: &[Row<'_>]) -> Column {
    let bar = |row: &Row<'_>| Some(time_bar(row, row.time?, total_text(row, rows)?));
    Column { is_result: true, ..column(heading, "shorter is better", rows, bar) }
}

fn signs(rows: &[Row<'_>]) -> String {
    let is_doubted = rows.iter().any(|row| row.time.is_some() && row.trusted.is_none());
    let doubt = if is_doubted { " ? marks a time that cannot be trusted." } else { "" };
    let startup = if rows.iter().any(Row::is_mostly_startup) { STARTUP } else { "" };
    format!("{doubt}{startup}")
}

fn startup_sign(row: &Row<'_>) -> &'static str {
    if row.is_mostly_startup() { "◊" } else { "" }
}

/// What a step is, in each program whose lines were counted.
fn of_programs(rows: &[Row<'_>]) -> String {
    let counted = rows.iter().filter(|row| row.variant.command.is_some() && row.steps.is_some());
    let sentence = |row: &Row<'_>| {
        let doubt = if row.may_lack_steps() { ", which may not be all its work" } else { "" };
        format!(" The steps of {} are the {}{doubt}.", row.variant.name, row.variant.unit)
    };
    counted.map(sentence).collect()
}

/// In the unit of the slowest row.
fn total_text(row: &Row<'_>, rows: &[Row<'_>]) -> Option<String> {
    let slowest = rows.iter().filter_map(|row| row.time).map(|time| time.ns).fold(0.0, f64::max);
    let time = row.time?;
    Some(time_beside(time.ns, row.trusted.map_or(Time::NOISY, Time::doubt), slowest))
}

fn time_bar(row: &Row<'_>, time: Time, label: String) -> Bar {
    let is_doubted = row.trusted.is_none();
    Bar {
        value: time.ns,
        pale: if is_doubted { time.ns } else { 0.0 },
        label: label + if is_doubted { "?" } else { "" } + startup_sign(row),
        tip: Mark::of_time(0, time, is_doubted).text(Unit::Nanoseconds),
    }
}

/// Such as "63 cells". A unit is plural, so its noun is the word that ends in s.
fn steps_text(row: &Row<'_>) -> Option<String> {
    let noun = row.variant.unit.split(' ').find(|word| word.ends_with('s')).unwrap_or("steps");
    Some(format!("{} {noun}", digits(row.steps_at_a_node()?, 2)))
}

fn table(run: &Run, equation: &Equation<'_>) -> Table {
    let Equation { task, n, ref rows } = *equation;
    let mut table = Table::titled(format!(
        "Time = nodes × steps at a node × time for a step, to {}",
        task.job()
    ));
    for row in rows {
        let exactly = |text, value| Datum::figure(text, plain_number(value));
        let time = row.time.map(|_| times::cell(run, row.variant, task, n));
        table.start_row("variant", &row.variant.name);
        table.put("n", Datum::size(n));
        table.put("nodes", row.nodes.map(Datum::count));
        table.put(
            "steps at a node",
            steps_text(row).zip(row.steps_at_a_node()).map(|(text, steps)| exactly(text, steps)),
        );
        table
            .put("time for a step", row.step_time().map(|time| exactly(time.to_string(), time.ns)));
        table.put("time", time);
        table.put("task", Datum::from(task.name()));
        table.put("trusted", Datum::from(if row.trusted.is_some() { "yes" } else { "no" }));
    }
    table.csv_header = Some(CSV_HEADER);
    times::with_signs(run, table).terms(NODES).named("factors")
}

/// The same, narrow enough for a terminal, with a bar for each time.
pub fn for_a_terminal(focus: &Focus<'_>) -> Option<Table> {
    const LONGEST_BAR: f64 = 12.0;
    let equation = focus.equation.as_ref().filter(|equation| equation.has_steps())?;
    let mut rows: Vec<_> = equation.rows.iter().collect();
    rows.retain(|row| Some(row.variant) != focus.control);
    let slowest = rows.iter().filter_map(|row| row.trusted).map(|time| time.ns).fold(0.0, f64::max);
    let mut table = Table::titled("");
    for row in rows {
        let bar = row.trusted.filter(|_| equation.rows.len() > 1).map(|time| {
            match (LONGEST_BAR * time.ns / slowest).round() as usize {
                0 => Datum::from("|"),
                length => Datum::from("#".repeat(length)),
            }
        });
        let timed = |text: String| {
            let datum = Datum::instead(&text);
            if row.is_mostly_startup() { datum.marked(table::Mark::Startup) } else { datum }
        };
        table.start_row("", &row.variant.name);
        table.put("nodes", row.nodes.map(Datum::count));
        table.put("× steps at a node", steps_text(row).map(|text| Datum::instead(&text)));
        table.put(
            "× time for a step",
            row.trusted.and(row.step_time()).map(|time| timed(time.to_string())),
        );
        table.put("= time", row.trusted.and(total_text(row, &equation.rows)).map(timed));
        table.put("", bar);
    }
    let terms = "A node is a partly filled board. A step is one unit of work to test squares.";
    let table = table.without_blanks()?.note(terms.to_owned() + &of_programs(&equation.rows));
    Some(times::explain_marks(focus.run, table))
}

pub fn class_ranking<'a>(run: &Run, task: Task) -> Option<Shown<'a>> {
    times_alone(run, &ranking(run, task)?)
}

fn times_alone<'a>(run: &Run, equation: &Equation<'_>) -> Option<Shown<'a>> {
    let Equation { task, n, ref rows } = *equation;
    let mut note = "Close times may change places in another run.".to_owned() + &signs(rows);
    if rows.iter().any(|row| row.variant.command.is_some()) {
        note += " The language matters, as well as the algorithm. A whole program's time includes its start-up.";
    }
    if rows.iter().any(|row| row.time.is_some_and(|time| !time.is_typical)) {
        note += " The time of a random search or of an older run is a median.";
    }
    let variants: Vec<_> = rows.iter().map(|row| row.variant).collect();
    let mut absent = run.variants_in(task);
    absent.retain(|&variant| !variant.has_failed() && !variants.contains(&variant));
    let subtitle = if absent.is_empty() {
        String::new()
    } else {
        format!("No time at this n: {}.", codes(absent))
    };
    let words =
        Words { note, ..Words::plain(format!("Time to {} at n = {n}", task.job()), subtitle) };
    let bars = Bars::of(run, variants.iter().copied(), vec![total("Time", rows)]);
    let numbers = times::of_sizes(run, &variants, task, &[n]);
    Some(figure(run, &format!("ranking-{task}"), words, Drawing::Bars(bars))?.with_numbers(numbers))
}
