//! The table that says which of two variants is faster.

use nqueens_run::time::Contest;
use nqueens_run::{Task, Variant};

use crate::claims::focus::Focus;
use crate::claims::pool::Pool;
use crate::claims::words::{spans, standing};
use crate::document::Shown;
use crate::table::{Datum, Table, plain_number};

/// With more solvers than this, each is compared only with the first.
const MOST_FOR_EVERY_PAIR: usize = 6;

pub fn verdicts<'a>(focus: &Focus<'_>) -> Option<Shown<'a>> {
    let mut variants = focus.with_control();
    // On boards of such different sizes, an average would say nothing.
    variants.retain(|variant| variant.command.is_some() || !focus.run.is_beyond_backtracking());
    let pools: Vec<_> =
        Task::EVERY.into_iter().filter_map(|task| Pool::of(focus.run, &variants, task)).collect();
    variants.retain(|variant| pools.iter().any(|pool| pool.time(variant).is_some()));
    let baselines = if variants.len() > MOST_FOR_EVERY_PAIR { 1 } else { variants.len() };
    let mut table = Table::titled("Which solver is faster?");
    for (place, baseline) in variants.iter().enumerate().take(baselines) {
        for variant in &variants[place + 1..] {
            table.start_row("solver", &variant.name);
            table.put("against", Datum::from(&baseline.name));
            pools
                .iter()
                .for_each(|pool| table.put(pool.task.name(), cell(pool, [variant, baseline])));
        }
    }
    for Pool { task, sizes, .. } in &pools {
        let note = format!("The task \"{task}\" is to {}, at n = {}.", task.job(), spans(sizes));
        table = table.note(note);
    }
    let table = table.note(
        "Each figure is the geometric mean over those sizes. Solvers within a quarter of each other are called about as fast, \
         because another processor can reverse such a gap.",
    );
    Some(Shown::table("verdicts", table)?.lead([
        "A verdict at one size is partly noise, so each of these takes the sizes together.",
    ]))
}

/// Such as "2.0× slower (1.8 to 2.2)".
fn cell(pool: &Pool<'_>, pair: [&Variant; 2]) -> Option<Datum> {
    let times = [pool.time(pair[0])?, pool.time(pair[1])?];
    let Some(ratio) = pool.ratio(pair) else {
        return Some(Datum::instead("the order changes with n"));
    };
    let gap = ratio.gap();
    let side = if ratio.value < 1.0 { "faster" } else { "slower" };
    let (verdict, mut text) = match standing(ratio) {
        Contest::Tie => ("about as fast", format!("about as fast ({} {side})", gap.text())),
        Contest::Unknown => ("too noisy to tell", "too noisy to tell".to_owned()),
        _ if gap.is_of_typical_times() => {
            (side, format!("{} {side} ({})", gap.text(), gap.interval_text()))
        }
        _ => (side, format!("{} {side}", gap.text())),
    };
    if pair.iter().zip(times).any(|(variant, time)| variant.startup_dominates(time.ns)) {
        text += ", timing mostly start-up";
    }
    let datum = Datum { unit: "time ratio", ..Datum::figure(text, plain_number(ratio.value)) };
    Some(datum.with("verdict", verdict))
}
