//! How often a random search succeeds, in how many steps, and how long a trial takes.

use nqueens_run::{Run, TrialOutcome, Trials, Variant};

use super::captions::{self, Words};
use crate::claims::shared::{self, SMALLEST_TELLING_SIZE};
use crate::claims::words::rate;
use crate::document::{Block, Shown, blocks};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::{self, Series};
use crate::table::{Datum, Mark, Table};

/// A longer table is for looking things up in.
const MOST_ROWS_SHOWN: usize = 16;

/// With fewer trials, a rate's interval would fill a chart.
const FEWEST_DRAWN: usize = 20;

type TrialRow<'a> = (&'a Variant, Trials<'a>);

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let rows = rows(run);
    let table = table(run, &rows);
    let lead = "One run of a random search says little, so each size is tried many times. A trial finds a board, gives up or \
                is stopped at the limit, and every one counts. Each board was checked.";
    match chart(run) {
        Some(chart) if rows.len() > MOST_ROWS_SHOWN => {
            blocks([Some(chart.lead([lead]).with_numbers(table.named("trials")))])
        }
        chart => blocks([Shown::table("trials", table).map(|table| table.lead([lead])), chart]),
    }
}

/// The main columns of the table, narrow enough for a terminal, and with few rows.
pub fn summary(run: &Run) -> Option<Table> {
    const COLUMNS: [&str; 7] =
        ["variant", "n", "success", "95% interval", "steps to solve", "to give up", "median"];
    let mut rows = rows(run);
    if rows.len() > MOST_ROWS_SHOWN {
        rows.retain(|(_, trials)| trials.n() >= SMALLEST_TELLING_SIZE);
        rows.dedup_by(|later, earlier| later.0.name == earlier.0.name);
    }
    let mut table = table(run, &rows);
    for row in &mut table.rows {
        for (datum, heading) in row.iter_mut().zip(&table.header) {
            if !COLUMNS.contains(&heading.as_str()) {
                datum.text.clear();
            }
        }
    }
    table.without_blanks()
}

fn rows(run: &Run) -> Vec<TrialRow<'_>> {
    run.variants
        .iter()
        .flat_map(|variant| sizes(run, variant).into_iter().map(move |trials| (variant, trials)))
        .collect()
}

/// Without a size that a crash cut short, whose earlier trials would flatter it.
fn sizes<'a>(run: &'a Run, variant: &Variant) -> Vec<Trials<'a>> {
    let mut sizes = Trials::of(run, &variant.name);
    sizes.retain(|trials| {
        variant.verdict.failed_at != Some(trials.n()) || trials.ended(TrialOutcome::Wrong) > 0
    });
    sizes
}

fn chart<'a>(run: &Run) -> Option<Shown<'a>> {
    let line = |variant: &Variant| {
        let mut sizes = sizes(run, variant);
        sizes.retain(|trials| trials.n() > 0 && trials.total() >= FEWEST_DRAWN);
        let mark = |trials: &Trials<'_>| series::Mark {
            whisker: Some(trials.interval()),
            ..(trials.n(), trials.success_rate()).into()
        };
        Series::of(run, variant, sizes.iter().map(mark))
    };
    let lines = run.variants.iter().map(line).collect();
    let plot = Plot::against_n("trials that found a board", Scale::Linear(Unit::Share), lines);
    // One rate alone is no chart.
    plot.marks().nth(1)?;
    let subtitle = format!(
        "Sizes with at least {FEWEST_DRAWN} trials, each limited to {}. Whiskers span the 95% interval.",
        shared::limit(run)
    );
    let words = Words::plain("How often a random search succeeds", subtitle);
    captions::chart(run, "success", words, plot)
}

fn table(run: &Run, rows: &[TrialRow<'_>]) -> Table {
    let limit = shared::limit(run);
    let has_any = |outcome| rows.iter().any(|(_, trials)| trials.ended(outcome) > 0);
    let share = |text, share: f64| Datum {
        unit: "share of 1",
        ..Datum::figure(text, format!("{share:.5}"))
    };
    let mut table = Table::titled("Trials of random search");
    for (variant, trials) in rows {
        let ended = |outcome| has_any(outcome).then(|| Datum::count(trials.ended(outcome) as u64));
        let [low, high] = trials.interval();
        let interval = share(format!("{} to {}", rate(low), rate(high)), low);
        let [median, quartiles] = times(trials, &limit);
        table.start_row("variant", &variant.name);
        table.put("n", Datum::count(trials.n() as u64));
        table.put("trials", Datum::count(trials.total() as u64));
        table.put("success", share(rate(trials.success_rate()), trials.success_rate()));
        table.put("95% interval", interval.with("up to", format!("{high:.5}")));
        table.put("gave up", ended(TrialOutcome::GaveUp));
        table.put("timed out", ended(TrialOutcome::Timeout));
        table.put("wrong", ended(TrialOutcome::Wrong));
        table.put("steps to solve", trials.mean_steps(TrialOutcome::Solved).map(Datum::real));
        table.put("to give up", trials.mean_steps(TrialOutcome::GaveUp).map(Datum::real));
        table.put("unit", Datum::from(&variant.unit));
        table.put("median", median);
        table.put("quartiles", quartiles);
    }
    table = table.trimmed().note(
        "The interval is Wilson's, for the true share. Steps are means, without the placing of a starting board. \
         Times are those of all trials, however they end.",
    );
    if rows.iter().any(|(variant, _)| variant.startup_ns.is_some()) {
        table = table.note("A program's time includes its start-up.");
    }
    if has_any(TrialOutcome::Timeout) {
        table = table
            .note(format!("A trial that timed out took over {limit}, and counts as the longest."));
    }
    table.explain(Mark::Disturbed, "was disturbed by other programs.")
}

fn times(trials: &Trials<'_>, limit: &str) -> [Datum; 2] {
    let Some(time) = trials.time() else { return Default::default() };
    let over = format!("over {limit}");
    let datum = |ns: f64| if ns.is_finite() { Datum::time(ns) } else { Datum::instead(&over) };
    let mut median = datum(time.ns);
    let mut quartiles = datum(time.low);
    let high = datum(time.high);
    if time.low.is_finite() {
        quartiles.text = format!("{} to {}", quartiles.text, high.text);
        quartiles = match high.number {
            Some(high) => quartiles.with("up to", high),
            None => quartiles.with("mark", format!("up to {over}")),
        };
    }
    if trials.is_disturbed() {
        median = median.marked(Mark::Disturbed).with("doubt", "disturbed");
    }
    [median, quartiles]
}
