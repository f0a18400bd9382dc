//! Claims about the cost of a node.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::stats::{Contest, Spread};
use nqueens_study::units::{digits, exact, factor, time};
use nqueens_study::{Run, Subject, Task};

use super::duel::Duel;
use super::shared::{SMALLEST_TELLING_SIZE, Shared, counted_task, trees};
use super::words::{code, codes};

/// Variants that walk one tree, and still differ in time.
pub struct SameTree<'a> {
    subjects: Vec<&'a Subject>,
    task: Task,
    n: usize,
    nodes: u64,
    cheapest: Extreme<'a>,
    dearest: Extreme<'a>,
}

/// The least or the greatest time for each placement.
struct Extreme<'a> {
    each_ns: f64,
    subjects: Vec<&'a Subject>,
    /// Their medians differ from it, but their samples reach it.
    rivals: Vec<&'a Subject>,
}

impl<'a> SameTree<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let task = counted_task(run).filter(|_| run.machine.is_optimised())?;
        let tree = trees(run, task).into_iter().find(Shared::backtracks)?;
        let timed_at = |(&n, &nodes): (&usize, &u64)| {
            let timed = |&subject: &&'a Subject| {
                run.work_count(&subject.name, task, n)?;
                Some((subject, run.settled_time(&subject.name, task, n)?))
            };
            (n, nodes, tree.subjects.iter().filter_map(timed).collect::<Vec<_>>())
        };
        // The largest of the sizes that most of them reached.
        let (n, nodes, times) = tree
            .figures
            .range(SMALLEST_TELLING_SIZE..)
            .map(timed_at)
            .max_by_key(|size| size.2.len())?;
        let spreads = || times.iter().map(|timed| timed.1);
        let by_median = |a: &Spread, b: &Spread| a.median.total_cmp(&b.median);
        let (best, worst) = (spreads().min_by(by_median)?, spreads().max_by(by_median)?);
        let extreme = |end: Spread| {
            let that = |wanted: &dyn Fn(Spread) -> bool| -> Vec<_> {
                times.iter().filter(|timed| wanted(timed.1)).map(|timed| timed.0).collect()
            };
            let is_close = |time: Spread| (time.median / end.median).ln().abs() <= Contest::MARGIN;
            let is_level =
                |time| matches!(Contest::between(time, end), Contest::Tie | Contest::Unknown);
            Extreme {
                each_ns: end.median / (nodes - 1).max(1) as f64,
                subjects: that(&is_close),
                rivals: that(&|time| !is_close(time) && is_level(time)),
            }
        };
        matches!(Contest::between(best, worst), Contest::Faster(_)).then(|| Self {
            subjects: times.iter().map(|timed| timed.0).collect(),
            task,
            n,
            nodes,
            cheapest: extreme(best),
            dearest: extreme(worst),
        })
    }
}

impl fmt::Display for Extreme<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = codes(self.subjects.iter().copied());
        match self.subjects.len() {
            1 => write!(f, "{} for {names}", time(self.each_ns)),
            _ => write!(f, "about {} for {names} alike", time(self.each_ns)),
        }?;
        match &self.rivals[..] {
            [] => Ok(()),
            rivals => write!(f, " (within the noise of {})", codes(rivals.iter().copied())),
        }
    }
}

impl fmt::Display for SameTree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { task, n, cheapest, dearest, .. } = self;
        write!(
            f,
            "{} walk the same tree ({} nodes; {task}, n = {n}). They differ only in the cost of a placement: \
             from {cheapest} to {dearest}, a factor of {}.",
            codes(self.subjects.iter().copied()),
            exact(self.nodes),
            factor(dearest.each_ns / cheapest.each_ns).trim_end_matches('×'),
        )
    }
}

/// A variant's work at one size: units for each square tried, and time for each unit.
#[derive(Clone, Copy)]
struct Rates {
    units: f64,
    each_ns: f64,
}

impl Rates {
    fn of(run: &Run, subject: &Subject, task: Task, n: usize) -> Option<Self> {
        let count = run.work_count(&subject.name, task, n)?;
        let (work, time) = (
            count.work.filter(|&work| work > 0)? as f64,
            run.settled_time(&subject.name, task, n)?,
        );
        Some(Self {
            units: work / count.squares_tried.filter(|&tried| tried > 0)? as f64,
            each_ns: time.median / work,
        })
    }
}

/// The sets do less work than the scan, and yet take longer.
pub struct HashingLoses<'a> {
    n: usize,
    scan: Rates,
    sets: Rates,
    /// If they make the sets' lookups, and beat both at this size.
    arrays: Option<(&'a Subject, Rates)>,
}

impl<'a> HashingLoses<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let best = Duel::of_techniques(run, Technique::Sets, Technique::Scan)?;
        let duels = Duel::each(run, best.challenger, best.baseline, best.task);
        let (duel, scan, sets) = duels.into_iter().rev().find_map(|duel| {
            let rates = |subject| Rates::of(run, subject, duel.task, duel.n);
            Some((duel, rates(duel.baseline)?, rates(duel.challenger)?))
        })?;
        let arrays = run.using(Technique::Arrays).and_then(|arrays| {
            let rates = Rates::of(run, arrays, duel.task, duel.n)?;
            let contest =
                Contest::between(run.settled_time(&arrays.name, duel.task, duel.n)?, duel.times[1]);
            (rates.units == sets.units && matches!(contest, Contest::Faster(_)))
                .then_some((arrays, rates))
        });
        (best.speed_up() < 1.0 && duel.speed_up() < 1.0 && sets.units < scan.units)
            .then_some(Self { n: duel.n, scan, sets, arrays })
    }
}

impl fmt::Display for HashingLoses<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Why does hashing lose to the scan? At n = {} the scan reads only {} cells to test a square, because it stops at the \
             first queen, and all its time comes to {} a cell. The sets need just {} lookups, but at {} each, since every \
             lookup, insertion and removal first runs a hash function. Big-O hides that constant.",
            self.n,
            digits(self.scan.units, 2),
            time(self.scan.each_ns),
            digits(self.sets.units, 2),
            time(self.sets.each_ns),
        )?;
        let Some((arrays, rates)) = self.arrays else { return Ok(()) };
        write!(
            f,
            " {} makes the same few lookups with no hashing, at {} each, and so beats both.",
            code(arrays),
            time(rates.each_ns)
        )
    }
}
