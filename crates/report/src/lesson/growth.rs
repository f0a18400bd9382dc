//! How fast trees and times grow, and where that leads.

use nqueens_core::{Size, published};
use nqueens_study::forecast::{BUDGETS, Forecast, NoForecast};
use nqueens_study::growth::{Figures, Fit};
use nqueens_study::units::{digits, exact, factor, list, percent, rough_time, sizes};
use nqueens_study::{Run, Subject, Task};

use super::facts::{Shared, backtracking_tree, code};
use super::{NODES, frame, times};
use crate::document::{Block, figure, prose};
use crate::drawing::Scale;
use crate::drawing::plot::{Kind, Plot, Series};
use crate::drawing::style::{BLUE, Marker, Style};
use crate::table::{Datum, Table};

pub fn section(run: &Run) -> Vec<Block<'_>> {
    let tree = backtracking_tree(run);
    let mut blocks = tree.as_ref().map(|(_, tree)| tree_growth(tree)).unwrap_or_default();
    for task in [Task::Count, Task::All] {
        let entrants = run
            .entrants(task)
            .into_iter()
            .filter(|subject| !run.times(&subject.name, task).is_empty());
        let forecasts: Vec<_> =
            entrants.map(|subject| (subject, Forecast::new(run, subject, task))).collect();
        if !forecasts.is_empty() {
            blocks.extend(time_growth(run, task, &forecasts));
        }
    }
    blocks.extend(tree.and_then(|(task, tree)| levels(run, task, &tree)).into_iter().flatten());
    blocks
}

fn ratio(value: Option<f64>, before: Option<f64>) -> Datum {
    value
        .zip(before)
        .map(|(value, before)| {
            Datum::figure(factor(value / before), format!("{:.3}", value / before))
        })
        .unwrap_or_default()
}

fn tree_growth<'a>(tree: &Shared<'_>) -> Vec<Block<'a>> {
    let nodes = |n: usize| tree.figures.get(&n).map(|&nodes| nodes as f64);
    let known = |n| published::nodes(n).map(Datum::count).unwrap_or_default();
    let row = |(&n, &count): (&usize, &u64)| {
        vec![
            Datum::size(n),
            Datum::count(count),
            ratio(nodes(n), n.checked_sub(1).and_then(nodes)),
            known(n),
        ]
    };
    let mut rows: Vec<_> = tree.figures.iter().map(row).collect();
    let mut text = "An exponential multiplies by the same ratio at each step, while n! multiplies by n. Compare the ratios below with both.".to_owned();

    if let Some(fit) = Fit::new(&tree.points(), Figures::Exact) {
        let (a, k) = fit.shape();
        text += &format!(
            " Fitted to n = {}, the nodes follow (n!)^{a:.2} / {}ⁿ times a constant. Fitted without n = {}, the curve misses those by {} at worst.",
            sizes(&fit.sizes),
            digits(k, 3),
            list(&fit.held_out),
            percent(fit.error)
        );
        let next = fit.sizes[fit.sizes.len() - 1] + 1;
        let mut ahead = vec![next, next + 1, (next + 1).max(19)];
        ahead.dedup();
        for n in ahead {
            let forecast = Datum::forecast(format!("≈ {}", digits(fit.at(n), 2)), fit.at(n));
            rows.push(vec![Datum::size(n), forecast, Datum::default(), known(n)]);
        }
    }
    let table = Table::new(
        "Growth of the backtracking tree",
        ["n", "nodes", "ratio to n − 1", "published nodes"],
        rows,
    );
    vec![
        prose(text),
        Block::Table(
            table.note(format!("{NODES} ≈ marks a forecast; published values are OEIS A319283.")),
        ),
    ]
}

type Forecasts<'a> = [(&'a Subject, Result<Forecast, NoForecast>)];

fn time_growth<'a>(run: &Run, task: Task, forecasts: &Forecasts<'_>) -> Vec<Block<'a>> {
    let mut blocks = vec![
        prose(
            "A proven bound is a ceiling, and for backtracking a very loose one, because the proof cannot count what the \
             diagonals prune. The fitted curve describes what was measured; it proves nothing.",
        ),
        Block::Table(bounds(run, task, forecasts)),
        Block::Table(time_ratios(run, task, forecasts)),
    ];
    let made: Vec<_> = forecasts
        .iter()
        .filter_map(|(subject, forecast)| Some((*subject, forecast.as_ref().ok()?)))
        .collect();
    if !made.is_empty() {
        blocks.push(prose(
            "Forecasts continue those curves on this machine. The error above is for one size ahead, and it \
             compounds with each further size, so read the longer forecasts as rough.",
        ));
        let steepened = list(
            made.iter()
                .filter(|(_, forecast)| forecast.steepens())
                .map(|(subject, _)| code(subject)),
        );
        if !steepened.is_empty() {
            blocks.push(prose(format!(
                "For {steepened} the forecast is made to steepen until it grows as fast as the number of solutions, \
                 because matching half-boards takes over from listing them on larger boards."
            )));
        }
        blocks.push(forecast_chart(run, task, &made));
        blocks.push(Block::Table(reach(task, &made)));
    }
    let refused = |wanted: fn(&NoForecast) -> bool| {
        let subjects =
            forecasts.iter().filter(|(_, forecast)| forecast.as_ref().is_err_and(wanted));
        Some(list(subjects.map(|(subject, _)| code(subject)))).filter(|names| !names.is_empty())
    };
    blocks.extend(refused(|why| matches!(why, NoForecast::TooFewSizes(_))).map(|names| {
        prose(format!(
            "No forecast for {names}: a fit needs {} measured sizes from n = {} that are not mostly start-up. \
             Measure more, with a wider `--n` or a longer `--limit`.",
            Figures::Noisy.fewest_points(),
            Fit::SMALLEST_SIZE
        ))
    }));
    blocks.extend(refused(|why| *why == NoForecast::PoorFit).map(|names| {
        prose(format!("No forecast for {names}: the curve missed the size left out of its fit by more than a factor of 2."))
    }));
    blocks
}

fn step(run: &Run, subject: &Subject, task: Task, n: usize) -> Datum {
    let median = |n| run.time(&subject.name, task, n).map(|time| time.median);
    ratio(median(n), n.checked_sub(1).and_then(median))
}

fn bounds(run: &Run, task: Task, forecasts: &Forecasts<'_>) -> Table {
    let rows = forecasts.iter().map(|(subject, forecast)| {
        let n = run.times(&subject.name, task).last().map_or(0, |time| time.0);
        let bound = if subject.bound.is_empty() { "not stated" } else { &subject.bound };
        let mut row = vec![
            subject.name.clone().into(),
            bound.into(),
            Datum::size(n),
            step(run, subject, task, n),
        ];
        if let Ok(fit) = forecast.as_ref().map(Forecast::fit) {
            let (_, k) = fit.shape();
            let curve = if k >= 1.0 {
                format!("n! / {k:.2}ⁿ")
            } else {
                format!("n! · {:.2}ⁿ", 1.0 / k)
            };
            row.extend([
                curve.into(),
                sizes(&fit.sizes).into(),
                Datum::figure(percent(fit.error), format!("{:.1}%", 100.0 * fit.error)),
            ]);
        }
        row.resize(7, Datum::default());
        row
    });
    let header = [
        "variant",
        "proven bound",
        "largest n",
        "time ratio to n − 1",
        "fitted growth",
        "fitted on n",
        "error",
    ];
    Table::new(format!("Proven and measured growth of the time to {}", task.job()), header, rows)
        .note("The error is the miss at the largest n when that size is left out of the fit.")
}

fn time_ratios(run: &Run, task: Task, forecasts: &Forecasts<'_>) -> Table {
    let rows = run.sizes(task).into_iter().map(|n| {
        [Datum::size(n)]
            .into_iter()
            .chain(forecasts.iter().map(|(subject, _)| step(run, subject, task, n)))
            .collect::<Vec<_>>()
    });
    let header = ["n"].into_iter().chain(forecasts.iter().map(|(subject, _)| &subject.name[..]));
    let rows = rows.filter(|row| row[1..].iter().any(|datum| datum.number.is_some()));
    Table::new(format!("Ratio of each time to the time at n − 1 ({task})"), header, rows).folded()
}

fn forecast_chart<'a>(run: &Run, task: Task, made: &[(&Subject, &Forecast)]) -> Block<'a> {
    let (_, day) = BUDGETS[BUDGETS.len() - 1];
    let series = made.iter().map(|(subject, forecast)| {
        let ahead = (forecast.last_measured().0 + 1..=Size::MAX).map(|n| (n, forecast.time(n)));
        Series {
            forecast: ahead.take_while(|point| point.1 <= 7.0 * day).collect(),
            ..times::series(run, subject, task)
        }
    });
    let frame = frame(
        run,
        format!("Forecast: time to {}", task.job()),
        "Solid marks are measured. Hollow marks on dashed lines are forecasts.",
    );
    figure(
        format!("forecast-{task}"),
        Plot::against_n("time for one solve (logarithmic scale)", Scale::LogTime, series.collect())
            .draw(&frame),
    )
}

fn reach(task: Task, made: &[(&Subject, &Forecast)]) -> Table {
    let rows = made.iter().map(|(subject, forecast)| {
        let (last, median) = forecast.last_measured();
        let ahead = [1, 2]
            .map(|more| forecast.time(last + more))
            .map(|ns| Datum::forecast(rough_time(ns), ns));
        let reaches = BUDGETS.map(|(_, budget)| match forecast.reach(budget) {
            Some(reach) if reach.is_measured => Datum::size(reach.n),
            Some(reach) => Datum::forecast(format!("≈ {}", reach.n), reach.n as f64),
            None => Datum::default(),
        });
        let ahead = ahead.map(|datum| Datum { is_time: true, ..datum });
        [subject.name.clone().into(), Datum::size(last), Datum::time(median)]
            .into_iter()
            .chain(ahead)
            .chain(reaches)
            .collect()
    });
    let header = ["variant", "last n", "its time", "at n + 1", "at n + 2"].map(String::from);
    let header = header.into_iter().chain(BUDGETS.map(|(name, _)| name.to_owned()));
    Table::new(format!("How far each variant can {}", task.job()), header, rows)
        .note("The last four columns give the largest n solved in that time. ≈ marks a forecast; the rest is measured.")
}

fn levels<'a>(run: &Run, task: Task, tree: &Shared<'_>) -> Option<[Block<'a>; 3]> {
    let counts = tree
        .figures
        .keys()
        .flat_map(|&n| tree.subjects.iter().filter_map(move |s| run.work_count(&s.name, task, n)));
    let mut counts: Vec<_> = counts.filter(|count| count.levels.len() > 4).collect();
    counts.dedup_by_key(|count| count.cell.n);
    let largest = *counts.last()?;
    let (n, levels) = (largest.cell.n, &largest.levels);
    let (widest, &most) = levels.iter().enumerate().max_by_key(|level| level.1)?;
    let text = format!(
        "Where is the work? For n = {n} the tree is widest with {widest} queens on the board, at {} nodes, and ends in {} \
         solutions. Up to that level each row multiplies the choices; after it, pruning wins.",
        exact(most),
        exact(levels[n])
    );
    let points = levels.iter().enumerate().map(|(level, &nodes)| (level, nodes as f64));
    let series = Series {
        kind: Kind::Columns,
        ..Series::new("", Style::new(BLUE, Marker::Circle, 1.0), points)
    };
    let plot = Plot {
        x_label: "level: queens on the board",
        ..Plot::against_n("nodes", Scale::Linear, vec![series])
    };
    let chart = plot.draw(&frame(
        run,
        format!("Nodes on each level of the backtracking tree, n = {n}"),
        NODES,
    ));

    counts.retain(|count| [4, 8, n].contains(&count.cell.n));
    let rows = (0..=n).map(|level| {
        let nodes = counts.iter().map(|count| {
            count.levels.get(level).map(|&nodes| Datum::count(nodes)).unwrap_or_default()
        });
        [Datum::size(level)].into_iter().chain(nodes).collect()
    });
    let header = ["level".to_owned()]
        .into_iter()
        .chain(counts.iter().map(|count| format!("n = {}", count.cell.n)));
    Some([
        prose(text),
        figure("levels", chart),
        Block::Table(Table::new("Nodes on each level", header, rows).note(NODES).folded()),
    ])
}
