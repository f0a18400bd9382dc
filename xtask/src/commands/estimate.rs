//! `estimate`: the size of the backtracking tree, by random descents.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use nqueens_core::{Size, draw, published};
use nqueens_extras::estimate::{Estimate, Interval, Probe};
use nqueens_text::units::{digits, exact};
use serde_json::json;

use crate::error::Fallible;
use crate::{arguments, console};

/// Up to this many probes, each one is listed.
const MOST_LISTED: u64 = 100;
/// Fewer probes say too little about their own spread.
const FEWEST_RELIABLE: u64 = 10;

#[derive(clap::Args)]
pub struct EstimateArguments {
    /// The side of the board, from 0 to 32
    #[arg(value_parser = arguments::size, allow_negative_numbers = true)]
    n: Size,
    /// Random descents to average, at least 2; up to 100 are listed one by one
    #[arg(long, value_name = "K", default_value_t = 100_000, value_parser = arguments::number::<2, 100_000_000>, allow_hyphen_values = true)]
    probes: u64,
    /// The same seed gives the same probes
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = arguments::number::<0, { u64::MAX }>, allow_hyphen_values = true)]
    seed: u64,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
}

pub fn run(EstimateArguments { n, probes, seed, json }: EstimateArguments) -> Fallible {
    let mut listed = Vec::new();
    let done = AtomicU64::new(0);
    let status = |_| {
        Some(format!("{} of {} probes (Ctrl-C stops)", exact(done.load(Relaxed)), exact(probes)))
    };
    let estimate = console::with_status(status, |_| {
        Estimate::new(n, probes, seed, |probe| {
            done.fetch_add(1, Relaxed);
            if probes <= MOST_LISTED {
                listed.push(probe.clone());
            }
        })
    });
    let figures = [
        ("nodes", estimate.nodes, published::nodes(n.get())),
        ("squares tried", estimate.squares_tried, published::squares_tried(n.get())),
        ("solutions", estimate.solutions, published::solutions(n.get())),
    ];

    if json {
        let mut object = json!({ "n": n.get(), "probes": probes, "seed": seed });
        for (name, Interval { estimate, low, high }, exact) in figures {
            // Every published value fits the 64 bits of a JSON number.
            object[name.replace(' ', "_")] =
                json!({ "estimate": estimate, "low": low, "high": high, "exact": exact });
        }
        return Ok(console::say(format!("{object:#}"))?);
    }
    console::say(format!(
        "The backtracking tree for n = {n}, from {} random probes (seed {seed})\n",
        exact(probes)
    ))?;
    if !listed.is_empty() {
        console::say(probe_table(&listed))?;
        console::say(
            "\nA probe that finds m1, m2, … free squares in its rows estimates 1 + m1 + m1·m2 + … nodes.\n",
        )?;
    }
    console::say(summary_table(figures))?;
    console::say(
        "\nNodes are placements plus the root (\"promising nodes\"). Squares tried include the attacked\n\
         ones; add 1 for the root to get a textbook's \"nodes checked\". Exact values are from the OEIS.",
    )?;
    if probes < FEWEST_RELIABLE {
        console::warn(format!(
            "intervals from fewer than {FEWEST_RELIABLE} probes are unreliable. Use more --probes."
        ));
    } else if estimate.solved_probes < Estimate::FEWEST_SOLVED
        && published::solutions(n.get()) != Some(0)
        && n.get() > 1
    {
        console::warn(format!(
            "{} of the probes reached a solution, so that estimate is rough. Use more --probes.",
            estimate.solved_probes
        ));
    }
    Ok(())
}

/// In full while a float still holds every digit.
fn whole(value: f64) -> String {
    if value < 1e15 { exact(value.round() as u64) } else { digits(value, 4) }
}

fn probe_table(probes: &[Probe]) -> String {
    let header = [
        "probe",
        "columns picked",
        "free squares in each row",
        "nodes",
        "squares tried",
        "solutions",
    ];
    let rows = probes.iter().enumerate().map(|(index, probe)| {
        let choices: Vec<_> = probe.choices.iter().map(u32::to_string).collect();
        let mut row =
            vec![(index + 1).to_string(), draw::vector(&probe.columns), choices.join(" ")];
        row.extend([probe.nodes, probe.squares_tried, probe.solutions].map(whole));
        row
    });
    console::table(header, rows, |column| !(1..=2).contains(&column))
}

fn summary_table(figures: [(&str, Interval, Option<u128>); 3]) -> String {
    let header = ["", "estimate", "95% interval", "exact", "error"];
    let rows = figures.into_iter().map(|(name, Interval { estimate, low, high }, known)| {
        let rounded = |value| digits(value, 4);
        let error = known
            .filter(|&known| known > 0)
            .map(|known| format!("{:+.1}%", 100.0 * (estimate / known as f64 - 1.0)));
        vec![
            name.to_owned(),
            rounded(estimate),
            format!("{} to {}", rounded(low), rounded(high)),
            known.map_or_else(|| "not known".to_owned(), exact),
            error.unwrap_or_default(),
        ]
    });
    console::table(header, rows, |column| column > 0)
}
