//! Why one row of the equation beats another.

use nqueens_core::Technique;
use nqueens_run::Run;
use nqueens_text::units::{digits, exact, list, time};

use super::equation::{Equation, Row};
use super::focus::Focus;
use super::pool::Pool;
use super::shared::trusted;
use super::words::{ALIKE, paragraph, relation, spans, steps, times};

/// The factor that gives `winner` most of its lead, as what it needs instead of what `loser` needs.
pub fn reason(winner: &Row<'_>, loser: &Row<'_>) -> Option<String> {
    let (nodes, other_nodes) = (winner.nodes?, loser.nodes?);
    let (each, other_each) = (winner.steps_at_a_node()?, loser.steps_at_a_node()?);
    let (step, other_step) = (winner.step_time()?, loser.step_time()?);
    let gains = [
        (other_nodes as f64 / nodes as f64, format!("{} nodes", exact(nodes)), exact(other_nodes)),
        (other_each / each, format!("{} at a node", steps(each)), digits(other_each, 2)),
        (other_step.ns / step.ns, format!("{step} for a step"), other_step.to_string()),
    ];
    let (_, own, other) = gains.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    // Start-up, and work that was not counted, would both pass for slow steps.
    let is_sound = |row: &Row<'_>| !row.is_mostly_startup() && !row.may_lack_steps();
    (winner.beats(loser) && is_sound(winner) && is_sound(loser))
        .then(|| format!("{own} instead of {other}"))
}

/// Why the winner beats the loser, and how sure its lead is.
pub fn lead(equation: &Equation<'_>, [winner, loser]: [&Row<'_>; 2]) -> Option<String> {
    let ratio = loser.against(winner)?;
    let wins =
        if equation.is_won_by(winner) { "wins".to_owned() } else { format!("beats {loser}") };
    let price = price(winner, loser).unwrap_or_default();
    let why = match reason(winner, loser) {
        Some(why) => format!("{winner} {wins} because it needs {why}{price}."),
        None => format!("{winner} takes {}, against {} for {loser}.", winner.time?, loser.time?),
    };
    let noise = format!("It is {} times as fast (90% interval).", ratio.interval_text());
    let has_interval = winner.beats(loser) && ratio.is_of_typical_times();
    paragraph([Some(why), has_interval.then_some(noise), startup(&[winner, loser])])
}

/// What a winner with fewer steps pays for each, if that takes away from its lead.
fn price(winner: &Row<'_>, loser: &Row<'_>) -> Option<String> {
    let slower = winner.step_time()?.ns / loser.step_time()?.ns;
    (slower > ALIKE).then(|| format!(", though each step takes {} as long", times(slower)))
}

/// How the winner compares with one more row.
pub fn against(winner: &Row<'_>, row: &Row<'_>) -> Option<String> {
    let outcome = relation([winner.variant, row.variant], winner.against(row)?);
    let why = reason(winner, row).map(|why| format!(", because it needs {why}"));
    paragraph([Some(format!("{outcome}{}.", why.unwrap_or_default())), startup(&[row])])
}

/// How much of these rows' times is the start of a process.
pub fn startup(rows: &[&Row<'_>]) -> Option<String> {
    let each = list(
        rows.iter().filter_map(|row| Some(format!("{} for {row}", time(row.variant.startup_ns?)))),
    );
    let most = " Where that is most of a time, it says little about the algorithm.";
    let most = if rows.iter().any(|row| row.is_mostly_startup()) { most } else { "" };
    (!each.is_empty()).then(|| format!("That includes a start-up of {each}.{most}"))
}

/// Why the sets lose, although they do less.
pub fn slow_steps(equation: &Equation<'_>) -> Option<String> {
    let [sets, scan] = equation.paradox()?;
    let slower = times(sets.step_time()?.ns / scan.step_time()?.ns);
    Some(format!(
        "{sets} takes fewer steps than {scan}, but it loses, because each step takes {slower} as long."
    ))
}

/// What the same sets gain from another hash function.
pub fn cheap_hash(equation: &Equation<'_>) -> Option<String> {
    let [sets, _] = equation.paradox()?;
    let (before, after) = (sets.time?, equation.control_of(sets)?.time?);
    Some(format!("Hashing is slow: a cheap hash cuts {before} to {after}."))
}

/// The masks without recursion against those with it: a verdict with no full stop, and its sizes.
pub fn recursion(focus: &Focus<'_>) -> Option<(String, String)> {
    let pair = [focus.using(Technique::Stack)?, focus.using(Technique::Masks)?];
    let pool = Pool::of(focus.run, &focus.with_control(), focus.equation.as_ref()?.task)?;
    Some((relation(pair, pool.ratio(pair)?), spans(&pool.sizes)))
}

/// The n at which the winner takes as long as the loser does now, and what that gains, in words.
pub fn size_in_the_same_time(run: &Run, equation: &Equation<'_>) -> Option<(f64, String)> {
    let [winner, loser] = equation.race()?;
    if !winner.beats(loser) || winner.nodes? != loser.nodes? || !equation.task.grows_steadily() {
        return None;
    }
    let budget = loser.trusted?.ns;
    let time = |n| Some(trusted(run, winner.variant, equation.task, n)?.ns);
    let last = (equation.n..).take_while(|&n| time(n).is_some_and(|ns| ns <= budget)).last()?;
    let size = last as f64 + (budget / time(last)?).ln() / (time(last + 1)? / time(last)?).ln();
    let gain = match (size - equation.n as f64).round() as usize {
        0 => "not even one more row".to_owned(),
        1 => "only about one more row".to_owned(),
        rows => format!("only about {rows} more rows"),
    };
    Some((size, gain))
}
