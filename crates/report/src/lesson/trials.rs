//! How often a random search succeeds, in how many steps, and how long a trial takes.

use nqueens_study::units::{list, round_time, time};
use nqueens_study::{Run, Subject, TrialOutcome, Trials};

use super::captions::framed;
use crate::claims::shared::SMALLEST_TELLING_SIZE;
use crate::claims::words::rate;
use crate::document::{Block, Shown, blocks};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::drawing::style::Style;
use crate::table::{Datum, Mark, Table};

/// A longer table is for looking things up in.
const MOST_ROWS_SHOWN: usize = 16;

/// With fewer trials, a rate's interval would fill a chart.
const FEWEST_DRAWN: usize = 20;

type TrialRow<'a> = (&'a Subject, Trials<'a>);

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let rows = rows(run);
    let table = table(run, "Trials of random search", &rows, true, true);
    let is_long = rows.len() > MOST_ROWS_SHOWN;
    let mut shown =
        [chart(run), Shown::table("trials", if is_long { table.folded() } else { table })];
    if let Some(first) = shown.iter_mut().find(|shown| shown.is_some()) {
        *first = first.take().map(|first| first.lead([
            "One run of a random search says little, so each size is tried many times. A trial finds a board, gives up or \
             is stopped at the limit, and every one counts. Each board was checked.",
        ]));
    }
    blocks(shown)
}

/// The table in two halves, each narrow enough for a terminal, and with few rows.
pub fn summary(run: &Run) -> Vec<Table> {
    let mut rows = rows(run);
    let is_long = rows.len() > MOST_ROWS_SHOWN;
    rows.retain(|(_, trials)| !is_long || trials.n() >= SMALLEST_TELLING_SIZE);
    rows.dedup_by(|later, earlier| is_long && later.0.name == earlier.0.name);
    let of = if is_long { ", on the smallest board" } else { "" };
    let halves = [
        table(run, &format!("Success of random search{of}"), &rows, true, false),
        table(run, &format!("Steps and time of a trial{of}"), &rows, false, true),
    ];
    halves.into_iter().filter_map(Table::without_blanks).collect()
}

fn rows(run: &Run) -> Vec<TrialRow<'_>> {
    run.variants
        .iter()
        .flat_map(|subject| sizes(run, subject).into_iter().map(move |trials| (subject, trials)))
        .collect()
}

/// Without a size that a crash cut short, whose earlier trials would flatter it.
fn sizes<'a>(run: &'a Run, subject: &Subject) -> Vec<Trials<'a>> {
    let mut sizes = Trials::of(run, &subject.name);
    sizes.retain(|trials| {
        subject.verdict.failed_at != Some(trials.n()) || trials.ended(TrialOutcome::Wrong) > 0
    });
    sizes
}

fn chart<'a>(run: &Run) -> Option<Shown<'a>> {
    let line = |subject: &Subject| {
        let sizes: Vec<_> = sizes(run, subject)
            .into_iter()
            .filter(|trials| trials.n() > 0 && trials.total() >= FEWEST_DRAWN)
            .collect();
        let whisker =
            |trials: &Trials<'_>| (trials.n(), trials.interval()[0], trials.interval()[1]);
        let points = sizes.iter().map(|trials| (trials.n(), trials.success_rate()));
        Series {
            whiskers: sizes.iter().map(whisker).collect(),
            ..Series::new(&subject.name, Style::of(run, subject), points)
        }
    };
    let plot = Plot::against_n(
        "trials that found a board",
        Scale::Linear(Unit::Share),
        run.variants.iter().map(line).collect(),
    );
    // One rate alone is no chart.
    plot.series.iter().flat_map(|series| &series.points).nth(1)?;
    let subtitle = format!(
        "Sizes with at least {FEWEST_DRAWN} trials, each limited to {}. Whiskers span the 95% interval.",
        round_time(run.options.limit_ns as f64)
    );
    framed(run, "success", "How often a random search succeeds", &subtitle, plot)
}

fn table(
    run: &Run,
    caption: &str,
    rows: &[TrialRow<'_>],
    has_rates: bool,
    has_costs: bool,
) -> Table {
    let limit = round_time(run.options.limit_ns as f64);
    let has_any = |outcome| rows.iter().any(|(_, trials)| trials.ended(outcome) > 0);
    let is_shown = |outcome| outcome == TrialOutcome::GaveUp || has_any(outcome);
    let others = [
        ("gave up", TrialOutcome::GaveUp),
        ("timed out", TrialOutcome::Timeout),
        ("wrong", TrialOutcome::Wrong),
    ];
    let others: Vec<_> = others.into_iter().filter(|other| is_shown(other.1)).collect();

    let mut header = vec!["variant", "n"];
    let mut notes = Vec::new();
    if has_rates {
        header.extend(
            ["trials", "success", "95% interval"]
                .into_iter()
                .chain(others.iter().map(|other| other.0)),
        );
        notes.push(
            "The interval is a confidence interval for the true share, by Wilson's formula."
                .to_owned(),
        );
    }
    if has_costs {
        header.extend(["steps to solve", "to give up", "median", "quartiles"]);
        let counting = rows.iter().map(|row| row.0).filter(|subject| subject.command.is_none());
        let mut units: Vec<_> =
            counting.map(|subject| format!("{} for {}", subject.unit, subject.name)).collect();
        units.dedup();
        let units = if units.is_empty() {
            String::new()
        } else {
            format!(": {}, without the placing of a starting board", list(units))
        };
        notes.push(format!("Steps are means, in each variant's own unit{units}. Times are those of all trials, however they end."));
    }
    let mut startups: Vec<_> = rows
        .iter()
        .filter_map(|(subject, _)| {
            Some(format!("{} for {}", time(subject.startup_ns?), subject.name))
        })
        .collect();
    startups.dedup();
    if has_costs && !startups.is_empty() {
        notes.push(format!("A program's time includes its start-up: {}.", list(startups)));
    }
    notes.extend(
        has_any(TrialOutcome::Timeout).then(|| {
            format!("A trial that timed out took over {limit}, and counts as the longest.")
        }),
    );
    let cells = rows.iter().map(|(subject, trials)| {
        let mut cells = vec![subject.name.clone().into(), Datum::count(trials.n() as u64)];
        if has_rates {
            cells.extend(rates(trials));
            cells.extend(others.iter().map(|other| Datum::count(trials.ended(other.1) as u64)));
        }
        if has_costs {
            let steps = |outcome| trials.mean_steps(outcome).map(Datum::real).unwrap_or_default();
            cells.extend([TrialOutcome::Solved, TrialOutcome::GaveUp].map(steps));
            cells.extend(times(trials, &limit));
        }
        cells
    });
    let table = Table::new(caption, header, cells).note(notes.join(" "));
    table.explain(Mark::Disturbed, "was disturbed by other programs.")
}

fn rates(trials: &Trials<'_>) -> [Datum; 3] {
    let share = |text, share: f64| Datum {
        unit: "share of 1",
        ..Datum::figure(text, format!("{share:.5}"))
    };
    let [low, high] = trials.interval();
    [
        Datum::count(trials.total() as u64),
        share(rate(trials.success_rate()), trials.success_rate()),
        share(format!("{} to {}", rate(low), rate(high)), low).with("up to", format!("{high:.5}")),
    ]
}

fn times(trials: &Trials<'_>, limit: &str) -> [Datum; 2] {
    let Some(time) = trials.time() else { return Default::default() };
    let over = format!("over {limit}");
    let datum =
        |ns: f64| if ns.is_finite() { Datum::time(ns) } else { Datum::instead("mark", &over) };
    let mut median = datum(time.median);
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
