//! Figures that no run could have saved.

use nqueens_core::published;

use crate::interval::Time;
use crate::stats::Spread;
use crate::units::{exact, time};
use crate::{NodeCost, Run, Status, Subject, Task, Timing, Trial, TrialOutcome, WorkCount};

/// A spreadsheet may round a time to three digits.
const ROUNDING: f64 = 1.01;

/// Says what is impossible about a row of `timings.csv`.
pub fn timing(run: &Run, timing: &Timing) -> Result<(), String> {
    let cell = &timing.cell;
    let has_failed =
        run.subject(&cell.variant).is_some_and(|subject| subject.verdict.outcome.is_failure());
    // A run that was killed may have saved the row, and not yet the verdict.
    if matches!(timing.status, Status::Wrong | Status::Crashed) && !has_failed && run.finished {
        return Err(format!(
            "the status is {}, but run.json says that {} did not fail",
            timing.status.name(),
            cell.variant
        ));
    }
    let right = match (cell.task, published::solutions(cell.n)) {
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
    match timing.time {
        Some(Spread { median, .. }) if median > ROUNDING * limit => {
            Err(format!("the median, {}, is over the run's limit of {}", time(median), time(limit)))
        }
        time => time.map_or(Ok(()), spread),
    }
}

fn spread(Spread { median, low, high, samples }: Spread) -> Result<(), String> {
    if low > ROUNDING * median || median > ROUNDING * high {
        let [median, low, high] = [median, low, high].map(time);
        Err(format!("the median, {median}, is not between its quartiles, {low} and {high}"))
    } else if samples == 0 {
        Err("it has a time but no samples".to_owned())
    } else {
        Ok(())
    }
}

/// Says what is impossible about a typical time.
pub fn typical(typical: Time) -> Result<(), String> {
    if typical.low > ROUNDING * typical.ns || typical.ns > ROUNDING * typical.high {
        let [ns, low, high] = [typical.ns, typical.low, typical.high].map(time);
        return Err(format!("the typical time, {ns}, is not inside its interval, {low} to {high}"));
    }
    Ok(())
}

/// Says what is impossible about a row of `node_cost.csv`, after those already in `run`.
pub fn node_cost(run: &Run, cost: &NodeCost) -> Result<(), String> {
    if cost.n == 0 || cost.placements == 0 {
        Err("n and placements must be above 0".to_owned())
    } else if run.node_costs.iter().any(|other| other.variant == cost.variant && other.n == cost.n)
    {
        Err(format!("{}, n = {} has a row already", cost.variant, cost.n))
    } else {
        cost.time.map_or(Ok(()), spread)
    }
}

/// Says what is impossible about a row of `trials.csv`.
pub fn trial(run: &Run, trial: &Trial) -> Result<(), String> {
    let Trial { variant, n, .. } = trial;
    let subject = run.subject(variant).filter(|subject| subject.is_random);
    let subject =
        subject.ok_or_else(|| format!("run.json does not say that {variant} is random"))?;
    let limit = run.options.limit_ns as f64;
    match (trial.outcome, trial.elapsed_ns.unwrap_or(0) as f64) {
        _ if *n > subject.largest_size() => {
            Err(format!("n = {n} is too large: {variant} stops at {}", subject.largest_size()))
        }
        (TrialOutcome::Solved, _) if published::solutions(*n) == Some(0) => {
            Err(format!("the outcome is solved, but n = {n} has no solution"))
        }
        (TrialOutcome::Wrong, _) if run.finished && !subject.verdict.outcome.is_failure() => {
            Err(format!("the outcome is wrong, but run.json says that {variant} did not fail"))
        }
        (_, elapsed) if elapsed > ROUNDING * limit => {
            Err(format!("its time, {}, is over the run's limit of {}", time(elapsed), time(limit)))
        }
        _ => Ok(()),
    }
}

/// Says what is impossible about a row of `work.csv`. Somebody's own solver counts as it likes.
pub fn work(run: &Run, count: &WorkCount) -> Result<(), String> {
    let is_rung = run.subject(&count.cell.variant).is_some_and(Subject::is_rung);
    match count.squares_tried {
        Some(tried) if is_rung && tried < count.placements => {
            Err("it has fewer squares tried than placements".to_owned())
        }
        _ => Ok(()),
    }
}

/// A warning if some rows have a typical time, and others that should have one do not.
pub fn lost_typical_times(run: &Run) -> Option<String> {
    let mut have_one = Vec::new();
    for timing in run.timings.iter().filter(|timing| timing.time.is_some()) {
        if run.subject(&timing.cell.variant).is_some_and(|subject| !subject.is_random) {
            have_one.push(timing.typical.is_some());
        }
    }
    have_one.extend(
        run.node_costs.iter().filter(|cost| cost.time.is_some()).map(|cost| cost.typical.is_some()),
    );
    if have_one.contains(&true) && have_one.contains(&false) {
        return Some("Some rows of timings.csv or node_cost.csv have lost their typical_ns, so their medians are shown as if they were typical times. Restore the files, or run `compare` again.".to_owned());
    }
    None
}

/// A warning if times lie outside the samples that they were worked out from.
pub fn against_samples(run: &Run) -> Option<String> {
    let is_outside = |timing: &&Timing| {
        let own = run.samples.iter().filter(|sample| sample.cell == timing.cell);
        let samples: Vec<_> = own.map(|sample| sample.each_ns()).collect();
        let Some(spread) = timing.time.filter(|spread| samples.len() >= spread.samples) else {
            return false;
        };
        let typical = timing.typical.map(|typical| typical.ns);
        // Each is rounded to a whole nanosecond.
        [spread.median].into_iter().chain(typical).any(|ns| {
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
