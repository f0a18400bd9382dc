//! Where theory and time disagree: the constant factors that a bound hides.

use nqueens_core::{Size, Technique};
use nqueens_run::{NodeCost, Variant};
use nqueens_text::units::digits;

use super::captions::{Words, chart, opening};
use crate::claims::crossover::Crossover;
use crate::claims::equation::{Equation, Row};
use crate::claims::focus::Focus;
use crate::claims::pool::Pool;
use crate::claims::scaling::other_costs;
use crate::claims::shared::ratio;
use crate::claims::words::{code, paragraph, times};
use crate::document::{Section, Shown, THIS, blocks, paragraphs};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::{Note, Plot};
use crate::drawing::series::{Mark, Series};

/// Wider boards would squeeze the crossing into a corner of the chart.
const WIDEST_DRAWN: usize = 64;

pub fn section<'a>(focus: &Focus<'_>, has_room: bool) -> Section<'a> {
    let equation = focus.equation.as_ref();
    let crossover =
        focus.using(Technique::Sets).and_then(|sets| Crossover::against_the_scan(focus.run, sets));
    let paradox = equation.and_then(hash_function);
    let title =
        if paradox.is_some() { "Where theory and time disagree" } else { "The time for a node" };
    let overhead = equation
        .and_then(|equation| other_costs(focus.run, equation.using(Technique::Scan)?, equation.n));
    let mut all = paragraphs([paradox, paragraph([smaller_lead(focus), overhead])]);
    let crossing = crossover.as_ref().map(Crossover::sentences);
    let pointer = format!("{THIS} shows the smaller sizes.");
    match time_chart(focus, crossover).filter(|_| has_room) {
        Some(chart) => all.extend(blocks([Some(chart.lead(crossing).lead([pointer]))])),
        None => all.extend(paragraphs([crossing])),
    }
    (title, all)
}

fn hash_function(equation: &Equation<'_>) -> Option<String> {
    let [sets, scan] = equation.paradox()?;
    let (loss, cell, lookup) =
        (times(sets.against(scan)?.value), scan.step_time()?, sets.step_time()?);
    let why = format!(
        "{sets} has a better bound than {scan}, but takes {loss} as long at n = {}. A bound hides the time for a step: \
         {cell} for a cell, and {lookup} for a lookup with its share of inserts and removals. A lookup first runs a hash function, and Rust's SipHash is \
         slow for small integers (Rust Project, n.d.).",
        equation.n
    );
    let test = |control: &Row<'_>| {
        let (own, other) = (control.time?, scan.time?);
        Some(format!(
            "As a test, {control} makes the same lookups with the cheap FxHash, and takes {own} against the scan's {other}."
        ))
    };
    paragraph([Some(why), equation.control_of(sets).and_then(test)])
}

/// The growth of the masks' lead over the scan, against what the bounds predict.
fn smaller_lead(focus: &Focus<'_>) -> Option<String> {
    let (run, task) = (focus.run, focus.task().filter(|task| task.grows_steadily())?);
    let pair = [focus.using(Technique::Scan)?, focus.using(Technique::Masks)?];
    let [from, _, .., to] = Pool::of(run, &pair, task)?.sizes[..] else { return None };
    let (first, last) = (ratio(run, pair, task, from)?.value, ratio(run, pair, task, to)?.value);
    let predicted = first * (to as f64 / from as f64).powi(2);
    let [name, first_text, last_text, predicted_text] =
        [code(pair[1]), digits(first, 2), digits(last, 2), digits(predicted, 2)];
    let claim = format!(
        "At n = {from}, {name} leads the scan by a factor of {first_text}. Growth like n² would make it {predicted_text} at n = {to}, \
         but it is {last_text}."
    );
    (last < predicted).then_some(claim)
}

fn time_chart<'a>(focus: &Focus<'_>, crossover: Option<Crossover<'_>>) -> Option<Shown<'a>> {
    let run = focus.run;
    let level = crossover.as_ref().and_then(Crossover::level);
    let widest = WIDEST_DRAWN.max((level.unwrap_or(0.0) as usize + 1).next_power_of_two());
    let mark = |cost: &NodeCost| {
        Some(Mark::of_time(cost.n, cost.time_each()?, cost.trusted_each().is_none()))
    };
    let line = |variant: &Variant| {
        let marks = run.costs_of(&variant.name).into_iter().filter_map(mark);
        Series::of(run, variant, marks.filter(|mark| mark.n <= widest))
    };
    let lines = focus.right().map(line).collect();
    let mut plot = Plot::against_n("time for a node", Scale::Linear(Unit::Nanoseconds), lines);
    plot.x_scale = Scale::Linear(Unit::Side);
    let subtitle = format!("The average over {}.", opening(run)?);
    let mut words = Words::plain("Time for a node, as the board grows", subtitle);
    if let Some((level, Crossover { variant, scan, .. })) = level.zip(crossover) {
        words.finding =
            Some(format!("{} beats {} only above n ≈ {level:.0}", code(variant), code(scan)));
        words.subtitle += " The crossing depends on the computer.";
        let marks = line(scan).marks;
        let pair = marks.windows(2).find(|pair| level <= pair[1].n as f64)?;
        let [(left, low), (right, high)] = [pair[0].at(), pair[1].at()];
        let at = (level, low + (high - low) * (level - left) / (right - left));
        plot.notes.push(Note { from: at, to: at, text: format!("equal near n = {level:.0}") });
    }
    if focus.using(Technique::Masks).or(focus.using(Technique::Stack)).is_some() {
        words.note += &format!("Masks stop at n = {}.", Size::MAX);
    }
    if plot.marks().any(|mark| mark.is_doubted) {
        words.note += " A hollow mark was disturbed, or has too few samples.";
    }
    chart(run, "node-cost", words, plot)
}
