//! Claims about finding one board, by ideas other than plain backtracking.

use std::fmt;

use nqueens_core::Technique;
use nqueens_study::growth::Point;
use nqueens_study::stats::Spread;
use nqueens_study::units::{bytes, exact, list, time};
use nqueens_study::{Run, Subject, Task, Trials};

use super::scaling::{SMALLEST_FITTED, Slope};
use super::shared::SMALLEST_TELLING_SIZE;
use super::words::{code, rate};

/// The power of n that a variant's time is expected to follow, if it follows one.
pub fn expected_exponent(subject: &Subject) -> Option<u8> {
    use Technique::{Climb, Formula, MinConflicts, Sideways, Swaps};
    let known = [(Climb, 3), (Sideways, 3), (MinConflicts, 2), (Swaps, 1), (Formula, 1)];
    known.into_iter().find(|(technique, _)| subject.uses(*technique)).map(|known| known.1)
}

/// The one that stands for plain backtracking.
fn backtracker(run: &Run) -> Option<&Subject> {
    let mut candidates = run.using(Technique::Masks).into_iter().chain(run.variants.iter().rev());
    candidates.find(|subject| subject.backtracks() && !subject.verdict.outcome.is_failure())
}

/// A variant's time at one size. For a random one it is that of a trial, however that ends.
#[derive(Clone, Copy)]
pub struct Effort {
    pub n: usize,
    pub time: Spread,
    pub is_settled: bool,
    pub is_disturbed: bool,
    /// If not, this is mostly the time that it takes to give up.
    pub mostly_succeeds: bool,
}

impl Effort {
    /// By ascending size, without the tiny boards, on which there is little or nothing to find.
    pub fn of(run: &Run, subject: &Subject) -> Vec<Self> {
        let of_trials = |trials: Trials<'_>| {
            let time = trials.time().filter(|time| time.median.is_finite())?;
            let (is_disturbed, mostly_succeeds) = (trials.is_disturbed(), trials.mostly_succeed());
            let is_telling = time.samples >= Spread::FEWEST_SAMPLES
                && time.median >= run.machine.shortest_time_ns();
            let is_right = subject.verdict.failed_at != Some(trials.n());
            is_right.then_some(Self {
                n: trials.n(),
                time,
                is_settled: is_telling && !is_disturbed,
                is_disturbed,
                mostly_succeeds,
            })
        };
        let of_samples = |n| {
            let timing = run.timing(&subject.name, Task::First, n)?;
            let (is_settled, is_disturbed) = (run.doubt(timing).is_none(), timing.is_disturbed);
            Some(Self { n, time: timing.time?, is_settled, is_disturbed, mostly_succeeds: true })
        };
        let mut efforts: Vec<_> = match subject.is_random {
            true => Trials::of(run, &subject.name).into_iter().filter_map(of_trials).collect(),
            false => run.sizes(Task::First).into_iter().filter_map(of_samples).collect(),
        };
        efforts.retain(|effort| effort.n >= SMALLEST_TELLING_SIZE);
        efforts
    }

    /// Those that a claim can rest on.
    fn settled(run: &Run, subject: &Subject) -> impl Iterator<Item = Self> + use<> {
        let is_sound = run.machine.is_optimised() && !subject.verdict.outcome.is_failure();
        Self::of(run, subject).into_iter().filter(move |effort| is_sound && effort.is_settled)
    }
}

/// The slope of a variant's time on its largest boards. A search of a tree has none.
pub fn measured_exponent(run: &Run, subject: &Subject) -> Option<Slope> {
    let is_telling = |effort: &Effort| {
        effort.n >= SMALLEST_FITTED && !subject.startup_dominates(effort.time.median)
    };
    let solving =
        |effort: Effort| (effort.n, effort.time.median - subject.startup_ns.unwrap_or(0.0));
    let points: Vec<Point> =
        Effort::settled(run, subject).filter(is_telling).map(solving).collect();
    Slope::of(&points).filter(|_| subject.goes_far())
}

/// How many queens another idea places in the time that backtracking takes on its hardest board.
pub struct Wall<'a> {
    backtracker: (&'a Subject, Effort),
    rivals: Vec<(&'a Subject, usize)>,
}

impl<'a> Wall<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let backtracker = backtracker(run)?;
        let hardest = Effort::settled(run, backtracker)
            .max_by(|a, b| a.time.median.total_cmp(&b.time.median))?;
        let reach = |subject: &'a Subject| {
            let is_as_quick = |effort: &Effort| {
                effort.mostly_succeeds && effort.time.median <= hardest.time.median
            };
            let n = Effort::settled(run, subject).filter(is_as_quick).last()?.n;
            (subject.goes_far() && n > hardest.n).then_some((subject, n))
        };
        let rivals: Vec<_> = run.variants.iter().filter_map(reach).collect();
        (!rivals.is_empty()).then_some(Self { backtracker: (backtracker, hardest), rivals })
    }
}

impl fmt::Display for Wall<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (subject, hardest) = self.backtracker;
        let rivals = self
            .rivals
            .iter()
            .map(|(rival, n)| format!("{} places {}", code(rival), exact(*n as u64)));
        write!(
            f,
            "Backtracking, in {}, takes {} to place {} queens. In no more time, {}.",
            code(subject),
            time(hardest.time.median),
            hardest.n,
            list(rivals)
        )
    }
}

/// Each measured exponent, beside the expected one.
pub struct Powers<'a>(Vec<(&'a Subject, Slope)>);

impl<'a> Powers<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let slopes = run
            .variants
            .iter()
            .filter_map(|subject| Some((subject, measured_exponent(run, subject)?)));
        Some(Self(slopes.collect())).filter(|claim| !claim.0.is_empty())
    }
}

impl fmt::Display for Powers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.0.iter().map(|(subject, slope)| {
            let expected = expected_exponent(subject).map(|power| format!(" (expected: {power})"));
            format!("{slope} for {}{}", code(subject), expected.unwrap_or_default())
        });
        write!(f, "On the largest boards, time grows like n to the power {}.", list(each))
    }
}

/// The placements that looking ahead makes, against those of plain backtracking.
pub struct SmallerTree<'a> {
    task: Task,
    n: usize,
    placements: Vec<(&'a Subject, u64)>,
}

impl<'a> SmallerTree<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let plain = backtracker(run)?;
        let others = [Technique::LookAhead, Technique::FewestFirst]
            .into_iter()
            .filter_map(|technique| run.using(technique));
        let subjects: Vec<_> =
            [plain].into_iter().chain(others).filter(|s| !s.verdict.outcome.is_failure()).collect();
        let at = |task, n| {
            let placements = |&subject: &&'a Subject| {
                Some((subject, run.work_count(&subject.name, task, n)?.placements))
            };
            Some(Self {
                task,
                n,
                placements: subjects.iter().map(placements).collect::<Option<_>>()?,
            })
        };
        let largest = |task| run.sizes(task).into_iter().rev().find_map(|n| at(task, n));
        Task::EVERY.into_iter().filter(|_| subjects.len() > 1).find_map(largest)
    }
}

impl fmt::Display for SmallerTree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self
            .placements
            .iter()
            .map(|(subject, count)| format!("{} for {}", exact(*count), code(subject)));
        write!(
            f,
            "With and without looking ahead, the placements to {} at n = {} are {}.",
            self.task.job(),
            self.n,
            list(each)
        )
    }
}

/// What a queue of boards holds, against a search that holds one.
pub struct QueueHolds<'a> {
    task: Task,
    n: usize,
    /// The queue's peak, then backtracking's.
    peaks: [(&'a Subject, u64); 2],
}

impl<'a> QueueHolds<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let subjects = [run.using(Technique::Queue)?, backtracker(run)?];
        let at = |task, n| {
            let [queue, plain] =
                subjects.map(|subject| Some((subject, run.bytes(&subject.name, task, n)?.total())));
            Some(Self { task, n, peaks: [queue?, plain?] })
        };
        Task::EVERY
            .into_iter()
            .find_map(|task| run.sizes(task).into_iter().rev().find_map(|n| at(task, n)))
    }
}

impl fmt::Display for QueueHolds<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [queue, plain] = self
            .peaks
            .map(|(subject, peak)| format!("{} holds {}", code(subject), bytes(peak as f64)));
        write!(
            f,
            "A queue keeps a whole level of the tree. To {} at n = {}, {queue}, where {plain}.",
            self.task.job(),
            self.n
        )
    }
}

/// How often each random search succeeds, on the smallest board that all of them tried.
pub struct Chances<'a>(Vec<(&'a Subject, Trials<'a>)>);

impl<'a> Chances<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        let random = || {
            run.variants
                .iter()
                .filter(|subject| subject.is_random && !subject.verdict.outcome.is_failure())
        };
        let at = |n| {
            random().map(|subject| Some((subject, Trials::at(run, &subject.name, n)?))).collect()
        };
        let sizes = Trials::of(run, &random().next()?.name);
        sizes.iter().map(Trials::n).filter(|&n| n >= SMALLEST_TELLING_SIZE).find_map(at).map(Self)
    }
}

impl fmt::Display for Chances<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.0.iter().map(|(subject, trials)| {
            let [low, high] = trials.interval().map(rate);
            format!("{} for {} ({low} to {high})", rate(trials.success_rate()), code(subject))
        });
        write!(
            f,
            "At n = {}, the share of trials that find a board, with its 95% interval, is {}.",
            exact(self.0[0].1.n() as u64),
            list(each)
        )
    }
}
