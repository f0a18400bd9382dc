//! The tight bounds, beside the work that was counted.

use nqueens_core::Bounds;
use nqueens_run::growth::ln_factorial;
use nqueens_run::time::Time;
use nqueens_run::{Run, Task, Variant};
use nqueens_text::units::{digits, exact, factor, list};

use crate::claims::shared::{SMALLEST_TELLING_SIZE, backtracking_tree};
use crate::claims::theory::{analysed, with_exponent};
use crate::claims::words::codes;
use crate::document::{Block, Shown, blocks, prose};
use crate::table::{Datum, Table};

/// Two sizes this far apart are compared, if the run has them.
const SPAN: usize = 4;

pub fn section<'a>(run: &Run, variants: &[&Variant]) -> Vec<Block<'a>> {
    let solvers = analysed(variants);
    if solvers.is_empty() {
        return Vec::new();
    }
    let reasons = [
        (
            2,
            "At a node with d queens, the scan reads between n·d/2 and 3·n·d cells. Those queens attack at most 3d squares \
             of a row. So until d is about n/3, each further queen at least doubles the number of nodes, and at least half of \
             all nodes have that many queens or more. At most half of those are solutions. So V/4 nodes or more each cost Θ(n²).",
        ),
        (
            1,
            "A node tests n squares, with one to three lookups each. A lookup is expected to take constant time.",
        ),
        (
            0,
            "A node takes a fixed number of operations, as long as a row fits in one machine word, the largest integer that the processor handles in one step.",
        ),
    ];
    let mut proofs = Vec::new();
    for (exponent, reason) in reasons {
        let alike = with_exponent(variants, exponent);
        if let Some(bounds) = alike.first().and_then(|variant| variant.bounds()) {
            proofs.push(format!("{} for {}. {reason}", bounds.time(), codes(alike)));
        }
    }
    let mut all = vec![
        prose(
            "Let V be the number of nodes in the whole tree. An upper bound, written O(…), cannot show that one solver is \
             slower than another. So these bounds are tight, written Θ(…): they hold from above and from below, apart \
             from a constant factor.",
        ),
        Block::Bullets(proofs),
    ];
    all.extend(blocks([counted_work(run, &solvers)]));
    if !with_exponent(variants, 2).is_empty() {
        all.push(prose(
            "This scan comes from the notes of a lecture. They give the recurrence T(k) = O(n²) + n·T(k − 1) for k queens left, and \
             conclude O(n!). That recurrence allows n calls at every node, so it proves only O(nⁿ⁺¹). At most k columns \
             are free, and k calls in place of n prove O(n²·n!). The claim O(n!) may still be true, because V is far below \
             n!. But it hides the factor n² that makes the scan slow.",
        ));
    }
    all
}

/// One solver at one size.
struct Count {
    work: u64,
    nodes: u64,
    time: Option<Time>,
}

fn count(run: &Run, variant: &Variant, task: Task, n: usize) -> Option<Count> {
    let count = run.work_count(&variant.name, task, n)?;
    let time = run.trusted_time(&variant.name, task, n).filter(|_| run.machine.is_optimised());
    Some(Count { work: count.work.filter(|&work| work > 0)?, nodes: count.nodes(), time })
}

fn counted_work<'a>(run: &Run, solvers: &[(&Variant, Bounds)]) -> Option<Shown<'a>> {
    let (task, tree) = backtracking_tree(run)?;
    let mut shared: Vec<_> = tree.figures.range(SMALLEST_TELLING_SIZE..).map(|(&n, _)| n).collect();
    shared.retain(|&n| solvers.iter().all(|(variant, _)| count(run, variant, task, n).is_some()));
    let is_timed = |&n: &usize| {
        solvers.iter().all(|(variant, _)| run.trusted_time(&variant.name, task, n).is_some())
    };
    if shared.iter().any(is_timed) {
        shared.retain(is_timed);
    }
    let last = *shared.last()?;
    let mut sizes = vec![*shared.iter().find(|&&n| n + SPAN >= last)?, last];
    sizes.dedup();

    let mut table = Table::titled(format!("The bounds, and the work to {}", task.job()));
    let mut all_counts = Vec::new();
    for (variant, bounds) in solvers {
        let counts: Vec<_> = sizes.iter().filter_map(|&n| count(run, variant, task, n)).collect();
        table.start_row("solver", &variant.name);
        table.put("bound", Datum::from(bounds.time()));
        table.put(format!("work, n = {last}"), Datum::count(counts.last()?.work));
        table.put("unit", Datum::from(&variant.unit));
        for (count, &n) in counts.iter().zip(&sizes) {
            let bound = count.nodes as f64 * (n as f64).powi(bounds.node_power.into());
            table.put(format!("work ÷ bound, n = {n}"), Datum::real(count.work as f64 / bound));
        }
        for (count, n) in counts.iter().zip(&sizes) {
            let each = count.time.map(|time| Datum::measured(time.divided_by(count.work)));
            table.put(format!("time ÷ work, n = {n}"), each);
        }
        all_counts.push(counts);
    }
    let nodes = list(sizes.iter().map(|n| format!("{} at n = {n}", exact(tree.figures[n]))));
    let table = table
        .note(format!("The tree has V nodes: {nodes}, where n! is about {}.", digits(ln_factorial(last).exp(), 3)))
        .note("Work is counted exactly, so it is the same on every computer. For a tight bound, work ÷ bound changes little with n.");
    Some(Shown::table("bounds", table)?.remarks(time_follows_work(&sizes, &all_counts)))
}

fn time_follows_work(sizes: &[usize], all_counts: &[Vec<Count>]) -> Option<String> {
    /// The work must grow by this power of the drift in a unit's time, or more.
    const LEAST_POWER: i32 = 4;

    let mut least_growth = f64::INFINITY;
    let mut most_drift = 1.0_f64;
    for counts in all_counts {
        let [first, last] = &counts[..] else { return None };
        let growth = last.work as f64 / first.work as f64;
        let drift = last.time?.ns / first.time?.ns / growth;
        least_growth = least_growth.min(growth);
        most_drift = most_drift.max(drift).max(1.0 / drift);
    }
    if least_growth < most_drift.powi(LEAST_POWER) {
        return None;
    }
    Some(format!(
        "The time follows the work. From n = {} to {}, the work of every solver here grows about {} or more. The time for \
         one unit of work changes by a factor of at most about {}.",
        sizes[0],
        sizes[1],
        factor(least_growth),
        digits(most_drift, 2)
    ))
}
