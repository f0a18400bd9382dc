//! Two programs in the equation's terms: their trees, and their steps at a node.

use nqueens_run::explanation::{Counted, Explanation};
use nqueens_text::units::{digits, exact, list};

use super::words::{ALIKE, steps, times};

/// Its nodes and its steps at size `n`.
fn work(program: &Explanation, n: usize) -> Option<(u64, u64)> {
    let size = program.sizes.iter().find(|size| size.n == n)?;
    Some((size.nodes?, size.lines[program.heaviest()?].steps()))
}

/// Why one program does less work than another: a sentence with no full stop, and the reason.
pub fn difference(one: &Explanation, other: &Explanation) -> (String, String) {
    let both = format!("`{}` and `{}`", one.name, other.name);
    let shared =
        |size: &Counted| Some((size.n, [(one, work(one, size.n)?), (other, work(other, size.n)?)]));
    if one.task.grows_steadily() != other.task.grows_steadily() {
        let why = "One stops at its first solution, and the other searches the whole tree.";
        return (format!("{both} do different jobs"), why.to_owned());
    }
    let Some((n, mut pair)) = one.sizes.iter().rev().find_map(shared) else {
        return (
            format!("{both} cannot be compared"),
            "We need the nodes of both at one size.".to_owned(),
        );
    };
    pair.sort_by_key(|&(_, (_, steps))| steps);
    let [(better, (nodes, few)), (worse, (other_nodes, many))] = pair;
    let gain = many as f64 / few as f64;
    let verdict = if gain < ALIKE {
        format!("At n = {n}, {both} take about the same number of steps")
    } else {
        format!(
            "At n = {n}, `{}` takes {} as many steps as `{}`",
            worse.name,
            times(gain),
            better.name
        )
    };
    let trees = if nodes == other_nodes {
        format!("Both visit the same {} nodes.", exact(nodes))
    } else {
        let size = if nodes < other_nodes { "smaller" } else { "larger" };
        format!(
            "`{}` has a {size} tree: {} nodes instead of {}.",
            better.name,
            exact(nodes),
            exact(other_nodes)
        )
    };
    let [each, other_each] = [few as f64 / nodes as f64, many as f64 / other_nodes as f64];
    let at_a_node = if each.max(other_each) < ALIKE * each.min(other_each) {
        format!("Each takes about {} steps at a node.", digits(each, 2))
    } else {
        format!(
            "`{}` takes {} at a node instead of {}.",
            better.name,
            steps(each),
            digits(other_each, 2)
        )
    };
    let partial = list(
        [one, other].iter().filter(|it| it.unseen().is_some()).map(|it| format!("`{}`", it.name)),
    );
    let doubt = if partial.is_empty() {
        partial
    } else {
        format!(", but some work of {partial} may not be counted")
    };
    (verdict + &doubt, format!("{trees} {at_a_node}"))
}
