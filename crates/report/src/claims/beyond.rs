//! Claims about ideas other than plain backtracking.

use nqueens_core::Technique;
use nqueens_run::growth::{Point, exponent};
use nqueens_run::time::Time;
use nqueens_run::{Run, Task, Timing, TrialOutcome, Trials, Variant};
use nqueens_text::units::{digits, exact, list};

use super::shared::{SMALLEST_TELLING_SIZE, backtracker, right};
use super::words::{code, codes, paragraph, rate};

/// Below this, a search for one board is mostly luck and set-up, and follows no power of n.
const SMALLEST_FITTED: usize = 40;

/// The power of n that a variant's time is expected to follow, if it follows one.
pub fn expected_exponent(variant: &Variant) -> Option<u8> {
    use Technique::{Climb, Formula, MinConflicts, Sideways, Swaps};
    let known = [(Climb, 3), (Sideways, 3), (MinConflicts, 2), (Swaps, 1), (Formula, 1)];
    known.into_iter().find(|(technique, _)| variant.uses(*technique)).map(|known| known.1)
}

/// A variant's time at one size. For a random one it is that of a trial, however that ends.
#[derive(Clone, Copy)]
pub struct Effort {
    pub n: usize,
    pub time: Time,
    pub is_trusted: bool,
    /// If not, this is mostly the time that it takes to give up.
    pub mostly_succeeds: bool,
}

impl Effort {
    /// By ascending size, without the tiny boards, on which there is little or nothing to find.
    pub fn of(run: &Run, variant: &Variant) -> Vec<Self> {
        let mut efforts = Vec::new();
        for n in run.sizes(Task::First).into_iter().filter(|&n| n >= SMALLEST_TELLING_SIZE) {
            let Some(timing) = run.timing(&variant.name, Task::First, n) else { continue };
            let trials =
                Trials::at(run, &variant.name, n).filter(|_| variant.verdict.failed_at != Some(n));
            let time = trials.as_ref().map_or(timing.time, Trials::time);
            let Some(time) = time.filter(|time| time.ns.is_finite()) else { continue };
            let is_trusted = run.doubt(&Timing { time: Some(time), ..timing.clone() }).is_none();
            let mostly_succeeds = trials.is_none_or(|trials| trials.mostly_succeed());
            efforts.push(Self { n, time, is_trusted, mostly_succeeds });
        }
        efforts
    }

    /// Those that a claim can rest on.
    fn trusted(run: &Run, variant: &Variant) -> impl Iterator<Item = Self> + use<> {
        let is_sound = run.machine.is_optimised() && !variant.has_failed();
        Self::of(run, variant).into_iter().filter(move |effort| is_sound && effort.is_trusted)
    }
}

/// The power of n in a variant's time on its largest boards, with the first and last of those.
pub fn measured_exponent(run: &Run, variant: &Variant) -> Option<(f64, [usize; 2])> {
    const NARROWEST_SHARE: usize = 20;
    let is_telling =
        |effort: &Effort| effort.n >= SMALLEST_FITTED && !variant.startup_dominates(effort.time.ns);
    let solving = |effort: Effort| (effort.n, effort.time.ns - variant.startup_ns.unwrap_or(0.0));
    let mut points: Vec<Point> =
        Effort::trusted(run, variant).filter(is_telling).map(solving).collect();
    let to = points.last().filter(|_| variant.goes_far())?.0;
    // The upper half of the axis, if that is more: a slow spell tilts a short line.
    let from = to.div_ceil(NARROWEST_SHARE).min(to.saturating_mul(SMALLEST_FITTED).isqrt());
    points.retain(|&(n, _)| n >= from);
    Some((exponent(&points)?, [points[0].0, to]))
}

/// Backtracking's hardest board, and the larger one that each other idea finds in no more time.
fn reach(run: &Run) -> Option<(Effort, Vec<(&Variant, usize)>)> {
    let efforts = Effort::trusted(run, backtracker(run, Task::First)?);
    let hardest = efforts.max_by(|a, b| a.time.ns.total_cmp(&b.time.ns))?;
    let is_as_quick = |effort: &Effort| effort.mostly_succeeds && effort.time.ns <= hardest.time.ns;
    let largest = |rival| Some((rival, Effort::trusted(run, rival).filter(is_as_quick).last()?.n));
    let mut rivals: Vec<_> =
        right(run).filter(|variant| variant.goes_far()).filter_map(largest).collect();
    rivals.retain(|&(_, n)| n > hardest.n);
    rivals.sort_by_key(|&(_, n)| n);
    (!rivals.is_empty()).then_some((hardest, rivals))
}

/// The answer of a run that looks for one board, with no full stop.
pub fn headline(run: &Run) -> Option<String> {
    if let Some((Effort { n: hardest, .. }, rivals)) = reach(run) {
        let (furthest, n) = *rivals.last()?;
        let (name, n) = (code(furthest), exact(n as u64));
        return Some(format!(
            "{name} places {n} queens sooner than plain backtracking places {hardest}"
        ));
    }
    let (n, mut rates) = rates(run)?;
    rates.sort_by(|a, b| b.1.success_rate().total_cmp(&a.1.success_rate()));
    let share =
        |(variant, trials): &(&Variant, Trials<'_>)| (code(variant), rate(trials.success_rate()));
    let (best, most) = share(rates.first()?);
    let worst =
        rates[1..].last().map(share).map(|(worst, least)| format!(", and {worst} in {least}"));
    Some(format!(
        "For {} queens, {best} finds a board in {most} of its trials{}",
        exact(n as u64),
        worst.unwrap_or_default()
    ))
}

pub fn findings(run: &Run) -> Vec<Option<String>> {
    let formula = right(run).find(|variant| variant.uses(Technique::Formula));
    let formula = formula.map(|variant| {
        format!(
            "{} does not search at all: a formula gives it one board, so it cannot count either.",
            code(variant)
        )
    });
    let local = codes(right(run).filter(|variant| variant.is_random && variant.command.is_none()));
    let local = (!local.is_empty()).then(|| {
        format!(
            "Local search ({local}) walks no tree. It starts from a full board and repairs it, so it can reach large boards. \
             But it cannot count the solutions, or prove that there is none."
        )
    });
    let other_ideas = paragraph([local, formula]);
    vec![queens_in_the_same_time(run), other_ideas, smaller_tree(run), success_rates(run)]
}

fn queens_in_the_same_time(run: &Run) -> Option<String> {
    let (Effort { n, time, .. }, rivals) = reach(run)?;
    let each = list(
        rivals.iter().map(|&(rival, n)| format!("{} places {}", code(rival), exact(n as u64))),
    );
    let name = code(backtracker(run, Task::First)?);
    let claim = format!(
        "Backtracking, in {name}, takes {time} to place {n} queens. In no more time, {each}."
    );
    let largest = run.sizes(Task::First).pop().filter(|&n| rivals.iter().any(|rival| rival.1 == n));
    let caveat = largest.map(|n| format!("No board larger than {} was tried.", exact(n as u64)));
    paragraph([Some(claim), caveat])
}

/// How the mean number of steps of a local search grows, over the trials that ran to their end.
pub fn growth_of_steps(run: &Run, variant: &Variant) -> Option<String> {
    /// Below this exponent, a thousand times the queens take under three times the steps.
    const NEARLY_FLAT: f64 = 0.15;

    let mut points = Vec::new();
    for trials in Trials::of(run, &variant.name) {
        let mut steps = 0.0;
        let mut ended = 0;
        for outcome in [TrialOutcome::Solved, TrialOutcome::GaveUp] {
            steps += trials.mean_steps(outcome).unwrap_or(0.0) * trials.ended(outcome) as f64;
            ended += trials.ended(outcome);
        }
        // A timeout would hide the trials that take the most steps.
        if trials.n() >= SMALLEST_FITTED && ended == trials.total() && steps > 0.0 {
            points.push((trials.n(), steps / ended as f64));
        }
    }
    let power = exponent(&points).filter(|_| !variant.has_failed())?;
    let [first, last] = [points[0], points[points.len() - 1]]
        .map(|(n, steps)| format!("{} at n = {}", digits(steps, 2), exact(n as u64)));
    let growth = if power < NEARLY_FLAT {
        "It grows little or not at all.".to_owned()
    } else {
        format!("It grows like n to the power {power:.1}.")
    };
    Some(format!("Its mean number of steps is {first}, and {last}. {growth}"))
}

/// The nodes that looking ahead visits, against those of plain backtracking.
fn smaller_tree(run: &Run) -> Option<String> {
    let mut variants = vec![backtracker(run, Task::First)?];
    variants.extend(right(run).filter(|variant| {
        variant.uses(Technique::LookAhead) || variant.uses(Technique::FewestFirst)
    }));
    run.sizes(Task::First).into_iter().rev().filter(|_| variants.len() > 1).find_map(|n| {
        let nodes = |variant: &&Variant| {
            let nodes = run.work_count(&variant.name, Task::First, n)?.nodes();
            Some(format!("{} for {}", exact(nodes), code(variant)))
        };
        let each = list(variants.iter().map(nodes).collect::<Option<Vec<_>>>()?);
        Some(format!("Looking ahead changes the tree. At n = {n}, the boards visited are {each}."))
    })
}

/// The trials of each random search, on the smallest board that all of them tried.
fn rates(run: &Run) -> Option<(usize, Vec<(&Variant, Trials<'_>)>)> {
    let random: Vec<_> = right(run).filter(|variant| variant.is_random).collect();
    let at = |n| {
        let each =
            random.iter().map(|&variant| Some((variant, Trials::at(run, &variant.name, n)?)));
        Some((n, each.collect::<Option<_>>()?))
    };
    let sizes = Trials::of(run, &random.first()?.name);
    sizes.iter().map(Trials::n).filter(|&n| n >= SMALLEST_TELLING_SIZE).find_map(at)
}

pub fn success_rates(run: &Run) -> Option<String> {
    let (n, rates) = rates(run)?;
    let each = rates.iter().map(|(variant, trials)| {
        let [low, high] = trials.interval().map(rate);
        format!("{} for {} ({low} to {high})", rate(trials.success_rate()), code(variant))
    });
    Some(format!(
        "One attempt by a random search is a trial, and it may fail. At n = {}, the share of trials that find a board is {}. \
         The brackets hold the 95% confidence interval.",
        exact(n as u64),
        list(each)
    ))
}
