//! The sentences that open the report. Each is `None` unless the run supports it.

use nqueens_core::Technique;
use nqueens_study::forecast::{BUDGETS, Forecast};
use nqueens_study::growth::ln_factorial;
use nqueens_study::stats::Contest;
use nqueens_study::units::{exact, factor, list, time};
use nqueens_study::{Run, Subject, Task};

use super::facts::{
    Duel, SMALLEST_TELLING_SIZE, Shared, backtracking_tree, code, counted_task, rungs, trees,
};

const MOST: usize = 6;

pub fn findings(run: &Run) -> Vec<String> {
    // Counts hold in any build; times only in an optimised one.
    let timed = |finding: Option<String>| finding.filter(|_| run.machine.is_optimised());
    let guests = run.variants.iter().filter(|subject| subject.uses(Technique::Other));
    let own = guests.filter_map(|guest| timed(guest_finding(run, guest))).take(2);
    let lessons = [
        pruning(run),
        timed(same_tree(run)),
        timed(hashing(run)),
        timed(recursion(run)),
        growth(run),
        timed(engineering(run)),
    ];
    own.chain(lessons.into_iter().flatten()).take(MOST).collect()
}

fn guest_finding(run: &Run, guest: &Subject) -> Option<String> {
    let baseline = run.using(Technique::Scan).or(rungs(run).first().copied())?;
    let duel = Duel::best(run, guest, baseline).filter(|_| !guest.verdict.outcome.is_failure())?;
    let own = run.time(&guest.name, duel.task, duel.n)?.median;
    let caveat = match guest.startup_ns {
        Some(startup) if guest.startup_dominates(own) => {
            format!(", but that is mostly its start-up of {}", time(startup))
        }
        Some(startup) => format!(", its start-up of {} included", time(startup)),
        None => String::new(),
    };
    Some(format!("{}{caveat}.", duel.sentence()))
}

fn pruning(run: &Run) -> Option<String> {
    let (task, tree) = backtracking_tree(run)?;
    let unpruned = [Technique::Exhaustive, Technique::Permutations]
        .into_iter()
        .filter_map(|technique| run.using(technique));
    let mut measured = unpruned.filter_map(|subject| {
        let mut shared = tree.figures.iter().rev();
        shared.find_map(|(&n, &nodes)| {
            Some((subject, n, nodes, run.work_count(&subject.name, task, n)?.nodes()))
        })
    });
    if let Some((subject, n, nodes, unpruned)) =
        measured.find(|found| found.1 >= SMALLEST_TELLING_SIZE)
    {
        let (ratio, nodes, unpruned) =
            (factor(unpruned as f64 / nodes as f64), exact(nodes), exact(unpruned));
        return Some(format!(
            "Pruning shrinks the tree {ratio}: at n = {n} backtracking visits {nodes} nodes where {} visits {unpruned}.",
            code(subject)
        ));
    }
    let (&n, &nodes) = tree.figures.last_key_value()?;
    let ratio = ln_factorial(n).exp() / nodes as f64;
    (ratio >= 2.0).then(|| {
        format!(
            "At n = {n} backtracking visits {} nodes; n! is {} as many.",
            exact(nodes),
            factor(ratio)
        )
    })
}

fn same_tree(run: &Run) -> Option<String> {
    let task = counted_task(run)?;
    let tree = trees(run, task)
        .into_iter()
        .find(Shared::backtracks)
        .filter(|tree| tree.subjects.len() > 1)?;
    let n =
        run.largest_shared_size(&tree.subjects, task).filter(|&n| n >= SMALLEST_TELLING_SIZE)?;
    let mut times: Vec<_> =
        tree.subjects.iter().filter_map(|&s| Some((s, run.time(&s.name, task, n)?))).collect();
    times.sort_by(|a, b| a.1.median.total_cmp(&b.1.median));
    let ((fastest, best), (slowest, worst)) = (times[0], times[times.len() - 1]);
    let Contest::Faster(ratio) = Contest::between(best, worst) else { return None };
    let nodes = *tree.figures.get(&n)?;
    let each = |median: f64| time(median / nodes.saturating_sub(1).max(1) as f64);
    Some(format!(
        "{} walk the same tree ({} nodes; {task}, n = {n}). They differ only in the cost of a placement: \
         from {} for {} to {} for {}, a factor of {}.",
        list(tree.subjects.iter().map(|subject| code(subject))),
        exact(nodes),
        each(best.median),
        code(fastest),
        each(worst.median),
        code(slowest),
        factor(ratio).trim_end_matches('×'),
    ))
}

fn hashing(run: &Run) -> Option<String> {
    let sets =
        Duel::of_techniques(run, Technique::Sets, Technique::Scan).map(|duel| match duel.contest {
            Contest::Slower(_) => {
                format!("O(1) is not always faster than O(n): {}.", duel.sentence())
            }
            _ => format!("{}.", duel.sentence()),
        });
    let arrays = Duel::of_techniques(run, Technique::Arrays, Technique::Sets)
        .map(|duel| format!("Making the same lookups without hashing, {}.", duel.sentence()));
    [sets, arrays].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

fn recursion(run: &Run) -> Option<String> {
    let duel = Duel::of_techniques(run, Technique::Stack, Technique::Masks)?;
    let lead = match duel.contest {
        Contest::Faster(_) => "Removing the recursion changes only a constant",
        _ => "Removing the recursion gains nothing",
    };
    Some(format!("{lead}: {}.", duel.sentence()))
}

fn growth(run: &Run) -> Option<String> {
    let (_, tree) = backtracking_tree(run)?;
    let ratio_at = |n: usize| {
        Some(*tree.figures.get(&n)? as f64 / *tree.figures.get(&n.checked_sub(1)?)? as f64)
    };
    let ratios: Vec<_> =
        tree.figures.keys().filter(|&&n| n >= 8).filter_map(|&n| Some((n, ratio_at(n)?))).collect();
    let [(first_n, first), .., (last_n, last)] = ratios[..] else { return None };
    ratios.is_sorted_by(|a, b| a.1 < b.1).then(|| {
        format!(
            "The tree grows faster at every step, which no plain exponential does: {} from n = {} to {first_n}, but {} from {} to {last_n}.",
            factor(first),
            first_n - 1,
            factor(last),
            last_n - 1
        )
    })
}

fn engineering(run: &Run) -> Option<String> {
    let (_, day) = BUDGETS[BUDGETS.len() - 1];
    let baseline = run.using(Technique::Scan)?;
    let reach =
        |subject: &Subject, task: Task| Some(Forecast::new(run, subject, task).ok()?.reach(day)?.n);
    rungs(run).into_iter().rev().take_while(|top| top.name != baseline.name).find_map(|top| {
        let duel = Duel::best(run, top, baseline)
            .filter(|duel| matches!(duel.contest, Contest::Faster(_)))?;
        let (low, high) = (reach(baseline, duel.task)?, reach(top, duel.task)?);
        (high >= low).then(|| {
            format!(
                "Speed buys few sizes. {}; yet given a day each, they are forecast to reach n ≈ {high} and n ≈ {low}.",
                duel.sentence()
            )
        })
    })
}
