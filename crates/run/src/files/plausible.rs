//! Figures that no run could have saved.

use nqueens_core::published;

use crate::time::Time;
use crate::{Cell, NodeCost, Run, Status, Task, Timing, Trial, TrialOutcome, Variant, WorkCount};
use nqueens_text::units::{exact, time};

/// A spreadsheet may round a time to three digits.
const ROUNDING: f64 = 1.01;

/// Says what is impossible about a row of `timings.csv`.
pub fn timing(run: &Run, timing: &Timing) -> Result<(), String> {
    let Cell { variant, task, n } = &timing.cell;
    let has_failed = run.variant(variant).is_some_and(Variant::has_failed);
    // A run that was killed may have saved the row, and not yet the verdict.
    if matches!(timing.status, Status::Wrong | Status::Crashed) && !has_failed && run.finished {
        let status = timing.status.name();
        return Err(format!(
            "the status is {status}, but run.json says that {variant} did not fail"
        ));
    }
    let right = match (task, published::solutions(*n)) {
        (Task::First, total) => Some(total.unwrap_or(1).min(1)),
        (_, total) => total,
    };
    if let Some((found, right)) =
        timing.solutions.zip(right).filter(|(found, right)| found != right)
    {
        return Err(format!(
            "solutions is {}, but only the right answer, {}, is ever saved",
            exact(found),
            exact(right)
        ));
    }
    let limit = run.options.limit_ns as f64;
    match timing.median {
        Some(Time { ns, .. }) if ns > ROUNDING * limit => {
            Err(format!("the median, {}, is over the run's limit of {}", time(ns), time(limit)))
        }
        _ => Ok(()),
    }
}

pub fn interval(Time { ns, low, high, samples, is_typical }: Time) -> Result<(), String> {
    let is_inside = low <= ROUNDING * ns && ns <= ROUNDING * high;
    let [ns, low, high] = [ns, low, high].map(time);
    if samples == 0 {
        Err("it has a time but no samples".to_owned())
    } else if is_inside {
        Ok(())
    } else if is_typical {
        Err(format!("the typical time, {ns}, is not inside its interval, {low} to {high}"))
    } else {
        Err(format!("the median, {ns}, is not between its quartiles, {low} and {high}"))
    }
}

/// Says what is impossible about a row of `node_cost.csv`, after those already in `run`.
pub fn node_cost(run: &Run, cost: &NodeCost) -> Result<(), String> {
    if cost.n == 0 || cost.placements == 0 {
        Err("n and placements must be above 0".to_owned())
    } else if run.node_costs.iter().any(|other| other.variant == cost.variant && other.n == cost.n)
    {
        Err(format!("{}, n = {} has a row already", cost.variant, cost.n))
    } else {
        Ok(())
    }
}

/// Says what is impossible about a row of `trials.csv`.
pub fn trial(run: &Run, trial: &Trial) -> Result<(), String> {
    let Trial { variant: name, n, .. } = trial;
    let variant = run.variant(name).filter(|variant| variant.is_random);
    let variant = variant.ok_or_else(|| format!("run.json does not say that {name} is random"))?;
    let limit = run.options.limit_ns as f64;
    match (trial.outcome, trial.elapsed_ns.unwrap_or(0) as f64) {
        _ if *n > variant.largest_size() => {
            Err(format!("n = {n} is too large: {name} stops at {}", variant.largest_size()))
        }
        (TrialOutcome::Solved, _) if published::solutions(*n) == Some(0) => {
            Err(format!("the outcome is solved, but n = {n} has no solution"))
        }
        (TrialOutcome::Wrong, _) if run.finished && !variant.has_failed() => {
            Err(format!("the outcome is wrong, but run.json says that {name} did not fail"))
        }
        (_, elapsed) if elapsed > ROUNDING * limit => {
            Err(format!("its time, {}, is over the run's limit of {}", time(elapsed), time(limit)))
        }
        _ => Ok(()),
    }
}

/// Says what is impossible about a row of `work.csv`. Somebody's own solver counts as it likes.
pub fn work(run: &Run, count: &WorkCount) -> Result<(), String> {
    let is_rung = run.variant(&count.cell.variant).is_some_and(Variant::is_rung);
    match count.squares_tried {
        Some(tried) if is_rung && tried < count.placements => {
            Err("it has fewer squares tried than placements".to_owned())
        }
        _ => Ok(()),
    }
}

/// A warning if some rows have a typical time, and others that should have one do not.
pub fn lost_typical_times(run: &Run) -> Option<String> {
    let is_sampled = |t: &&Timing| run.variant(&t.cell.variant).is_some_and(|v| !v.is_random);
    let mut times: Vec<_> = run.timings.iter().filter(is_sampled).filter_map(|t| t.time).collect();
    times.extend(run.node_costs.iter().filter_map(|cost| cost.time));
    let is_mixed = times.iter().any(|time| time.is_typical != times[0].is_typical);
    is_mixed.then(|| "Some rows of timings.csv or node_cost.csv have lost their typical_ns, so their medians are shown as if they were typical times. Restore the files, or run `compare` again.".to_owned())
}

/// A warning if times lie outside the samples that they were worked out from.
pub fn against_samples(run: &Run) -> Option<String> {
    let is_outside = |timing: &&Timing| {
        let own = run.samples.iter().filter(|sample| sample.cell == timing.cell);
        let samples: Vec<_> = own.map(|sample| sample.elapsed_ns as f64).collect();
        let times = [timing.time, timing.median].into_iter().flatten();
        // Each is rounded to a whole nanosecond.
        times.filter(|time| samples.len() >= time.samples).any(|Time { ns, .. }| {
            samples.iter().all(|each| ns > ROUNDING * each + 1.0)
                || samples.iter().all(|&each| ROUNDING * ns + 1.0 < each)
        })
    };
    let cell = &run.timings.iter().find(is_outside)?.cell;
    Some(format!(
        "The time of {}, {}, n = {} in timings.csv lies outside its samples in samples.csv: one of the files was edited.",
        cell.variant, cell.task, cell.n
    ))
}
