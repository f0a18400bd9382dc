//! How fast each variant's time grows, and where that leads.

use nqueens_run::forecast::{BUDGETS, Forecast};
use nqueens_run::growth::{Fit, ln_factorial};
use nqueens_run::{Run, Task};
use nqueens_text::units::{rough_time, sizes, time};

use crate::claims::shared::right;
use crate::document::{Block, Shown, blocks};
use crate::table::{Datum, Mark, Table};

const OF_FITS: &str = "A fitted curve describes what was measured; it proves nothing. The error is its miss at the \
    largest n, when that size is left out of the fit.";
const OF_FORECASTS: &str = "Forecasts are for this machine, and stop where they could be out by a factor of 2. Under a \
    span of time stands the largest n solved in that time.";

pub fn section<'a>(run: &Run) -> Vec<Block<'a>> {
    blocks([Task::Count, Task::All].into_iter().flat_map(|task| tables(run, task)))
}

fn tables<'a>(run: &Run, task: Task) -> [Option<Shown<'a>>; 2] {
    let mut fits = Table::titled(format!("The measured growth of the time to {}", task.job()));
    let mut reach = Table::titled(format!("How far each variant can {}", task.job()));
    for variant in right(run).filter(|variant| !run.times(&variant.name, task).is_empty()) {
        let forecast = Forecast::new(run, variant, task);
        let fit = forecast.as_ref().ok().map(|forecast| &forecast.fit);
        let startup = variant.startup_ns.map(|ns| format!(" + {}", time(ns))).unwrap_or_default();
        let range = |on: &[usize]| Datum::range(sizes(on), on[0], on[on.len() - 1]);
        fits.start_row("variant", &variant.name);
        fits.put("fitted time", fit.map(|fit| Datum::from(formula(fit) + &startup)));
        fits.put("fitted on n", fit.map(|fit| range(&fit.sizes)));
        fits.put("error", fit.map(|fit| Datum::share(fit.error)));
        fits.put("why there is no fit", forecast.as_ref().err().map(|&why| Datum::from(why)));

        let Ok(forecast) = forecast else { continue };
        let last = forecast.last_measured();
        let rough = |ns| Datum { unit: "ns", ..Datum::forecast(rough_time(ns), ns) };
        reach.start_row("variant", &variant.name);
        reach.put("last n measured", Datum::size(last));
        reach.put("at n + 1", forecast.ahead(last + 1).map(rough));
        reach.put("at n + 2", forecast.ahead(last + 2).map(rough));
        for (span, budget) in BUDGETS {
            let largest = forecast.reach(budget).map(|reach| match reach.is_measured {
                true => Datum::size(reach.n),
                false => Datum::forecast(format!("≈ {}", reach.n), reach.n as f64),
            });
            reach.put(span, largest);
        }
    }
    let fits = fits.note(if reach.rows.is_empty() { "" } else { OF_FITS });
    let reach = reach
        .note(OF_FORECASTS)
        .explain(Mark::Forecast, "≈ marks a forecast; the rest is measured.")
        .explain(Mark::Empty, "A cell is empty where the run supports no figure.");
    [Shown::table(format!("growth-{task}"), fits), Shown::table(format!("forecast-{task}"), reach)]
}

/// The fitted curve, in a form that can be evaluated as it is printed. So the constant is worked
/// out from the rounded figures.
fn formula(fit: &Fit) -> String {
    let rounded = |value: f64| (1e3 * value).round() / 1e3;
    let n = fit.sizes[fit.sizes.len() - 1];
    let k = fit.base();
    let (sign, base) = if k >= 1.0 { ('/', rounded(k)) } else { ('×', rounded(1.0 / k)) };
    let ln_power = n as f64 * base.ln() * if k >= 1.0 { -1.0 } else { 1.0 };
    let constant = time(fit.at(n) / (ln_factorial(n) + ln_power).exp());
    format!("{constant} × n! {sign} {base:.3}ⁿ")
}
