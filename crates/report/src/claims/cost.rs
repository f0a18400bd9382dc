//! Claims about the cost of a node.

use nqueens_core::Technique;
use nqueens_study::interval::{Ratio, Time};
use nqueens_study::stats::Contest;
use nqueens_study::units::{digits, exact};
use nqueens_study::{Run, Subject, Task};

use super::duel::Duel;
use super::shared::{SMALLEST_TELLING_SIZE, Shared, counted_task, trees};
use super::words::{code, codes, factor_and_interval};

/// Variants that walk one tree, and still differ in time.
pub fn same_tree(run: &Run) -> Option<String> {
    let task = counted_task(run).filter(|_| run.machine.is_optimised())?;
    let tree = trees(run, task).into_iter().find(Shared::backtracks)?;
    let timed_at = |(&n, &nodes): (&usize, &u64)| {
        let timed = tree.subjects.iter().filter_map(|&subject| {
            run.work_count(&subject.name, task, n)?;
            Some((subject, run.trusted_time(&subject.name, task, n)?))
        });
        (n, nodes, timed.collect::<Vec<_>>())
    };
    // The largest of the sizes that most of them reached.
    let sizes = tree.figures.range(SMALLEST_TELLING_SIZE..).map(timed_at);
    let (n, nodes, times) = sizes.max_by_key(|size| size.2.len())?;
    let by_time = |a: &Time, b: &Time| a.ns.total_cmp(&b.ns);
    let best = times.iter().map(|timed| timed.1).min_by(by_time)?;
    let worst = times.iter().map(|timed| timed.1).max_by(by_time)?;
    let ratio = Ratio::of(worst, best);
    let Contest::Slower(_) = ratio.contest() else { return None };
    let placements = (nodes - 1).max(1);
    Some(format!(
        "{} walk the same tree ({} nodes; {task}, n = {n}). They differ only in the cost of a placement: \
         from {} to {}, which is {}.",
        codes(times.iter().map(|timed| timed.0)),
        exact(nodes),
        extreme(&times, best, placements),
        extreme(&times, worst, placements),
        factor_and_interval(ratio, "as much"),
    ))
}

/// The least or the greatest time for each placement, and the variants that have it.
fn extreme(times: &[(&Subject, Time)], end: Time, placements: u64) -> String {
    let mut alike = Vec::new();
    let mut noisy = Vec::new();
    for &(subject, time) in times {
        match Ratio::of(time, end).contest() {
            _ if time == end => alike.push(subject),
            Contest::Tie => alike.push(subject),
            Contest::Unknown => noisy.push(subject),
            Contest::Faster(_) | Contest::Slower(_) => {}
        }
    }
    let each = end.divided_by(placements).text();
    let mut words = match alike[..] {
        [only] => format!("{each} for {}", code(only)),
        _ => format!("about {each} for {} alike", codes(alike)),
    };
    if !noisy.is_empty() {
        words += &format!(" (too noisy to tell from {})", codes(noisy));
    }
    words
}

/// A variant's work at one size: units for each square tried, and time for each unit.
#[derive(Clone, Copy)]
struct Rates {
    units: f64,
    each: Time,
}

impl Rates {
    fn of(run: &Run, subject: &Subject, task: Task, n: usize) -> Option<Self> {
        let count = run.work_count(&subject.name, task, n)?;
        let work = count.work.filter(|&work| work > 0)?;
        let time = run.trusted_time(&subject.name, task, n)?;
        Some(Self {
            units: work as f64 / count.squares_tried.filter(|&tried| tried > 0)? as f64,
            each: time.divided_by(work),
        })
    }
}

/// The sets do less work than the scan, and yet take longer.
pub fn hashing_loses(run: &Run) -> Option<String> {
    let best = Duel::of_techniques(run, Technique::Sets, Technique::Scan)?;
    let duels = Duel::each(run, best.challenger, best.baseline, best.task);
    let (duel, scan, sets) = duels.into_iter().rev().find_map(|duel| {
        let rates = |subject| Rates::of(run, subject, duel.task, duel.n);
        Some((duel, rates(duel.baseline)?, rates(duel.challenger)?))
    })?;
    if best.speed_up() >= 1.0 || duel.speed_up() >= 1.0 || sets.units >= scan.units {
        return None;
    }
    let mut claim = format!(
        "Why does hashing lose to the scan? At n = {} the scan reads only {} cells to test a square, because it stops at the \
         first queen, and all its time comes to {} a cell. The sets need just {} lookups, but at {} each, since every \
         lookup, insertion and removal first runs a hash function. Big-O hides that constant.",
        duel.n,
        digits(scan.units, 2),
        scan.each.text(),
        digits(sets.units, 2),
        sets.each.text(),
    );
    if let Some(arrays) = run.using(Technique::Arrays)
        && let Some(rates) = Rates::of(run, arrays, duel.task, duel.n)
        && let Some(time) = run.trusted_time(&arrays.name, duel.task, duel.n)
        && rates.units == sets.units
        && matches!(Ratio::of(time, duel.times[1]).contest(), Contest::Faster(_))
    {
        claim += &format!(
            " {} makes the same few lookups with no hashing, at {} each, and so beats both.",
            code(arrays),
            rates.each.text()
        );
    }
    Some(claim)
}
