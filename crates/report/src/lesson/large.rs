//! One board, from eight queens to millions: time and memory on log-log axes.

use nqueens_core::Technique;
use nqueens_run::time::Time;
use nqueens_run::{Run, Task};
use nqueens_text::units::exact;

use super::captions::{Words, chart};
use super::times;
use crate::claims::beyond::{Effort, expected_exponent, measured_exponent};
use crate::claims::shared::{limit, right};
use crate::document::Shown;
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Mark;
use crate::table::{Datum, Table};

/// On smaller boards the searches that go far show only set-up and luck, and their lines tangle.
const SMALLEST_DRAWN: usize = 100;
const READING: &str =
    "Both axes are logarithmic, so a time that grows like a power of n is a straight line.";

/// Nothing, unless some variant has several sizes. One size makes no line.
pub fn time_chart<'a>(run: &Run, name: &str) -> Option<Shown<'a>> {
    let mut words = Words::plain("Time to find one board", READING);
    words.note =
        format!("A line ends where its next size took over {} or was not tried.", limit(run));
    let mark = |effort: &Effort| {
        let capped =
            Time { high: effort.time.high.min(run.options.limit_ns as f64), ..effort.time };
        Mark::of_time(effort.n, capped, !effort.is_trusted || !effort.mostly_succeeds)
    };
    let mut series = Vec::new();
    let mut is_cut = false;
    for variant in &run.variants {
        let mut marks: Vec<_> = Effort::of(run, variant).iter().map(mark).collect();
        let small = marks.partition_point(|mark| mark.n < SMALLEST_DRAWN);
        if variant.goes_far() && marks.len() > small + 1 {
            is_cut |= marks.drain(..small).count() > 0;
        }
        series.extend(times::lines(run, variant, Task::First, marks));
    }
    let mut plot = Plot::against_n("time", Scale::Log(Unit::Nanoseconds), series);
    plot.x_scale = Scale::Log(Unit::Side);
    plot.data().find(|series| series.marks.len() > 1)?;
    if is_cut {
        words.note += &format!(" Lines that reach wide boards start at n = {SMALLEST_DRAWN}.");
    }
    if plot.marks().any(|mark| mark.is_doubted) {
        words.note += " At a hollow mark, half or more of the trials found no board, or the time is in doubt.";
    }
    chart(run, name, words, plot)
}

/// Nothing, unless the run has several sizes to grow over.
pub fn table(run: &Run) -> Option<Table> {
    run.variants.iter().find(|variant| Effort::of(run, variant).len() > 1)?;
    let mut table = Table::titled("The largest board that each found in this run");
    for variant in right(run).filter(|variant| !Effort::of(run, variant).is_empty()) {
        let largest = Effort::of(run, variant).into_iter().rfind(|effort| effort.mostly_succeeds);
        let fitted = measured_exponent(run, variant);
        let range = |[from, to]: [usize; 2]| {
            Datum::range(format!("{} to {}", exact(from as u64), exact(to as u64)), from, to)
        };
        let n = largest.map(|effort| Datum::count(effort.n as u64));
        let exponent = |power: f64| Datum::figure(format!("{power:.1}"), format!("{power:.2}"));
        let expected = fitted.and(expected_exponent(variant));
        table.start_row("variant", &variant.name);
        table.put("n", n.unwrap_or(Datum::instead(times::MOSTLY_FAILS)));
        table.put("time", largest.map(|effort| times::cell(run, variant, Task::First, effort.n)));
        table.put("exponent", fitted.map(|(power, _)| exponent(power)));
        table.put("expected", expected.map(|power| Datum::size(power.into())));
        table.put("fitted on n", fitted.map(|(_, sizes)| range(sizes)));
    }
    let mut table = table.without_blanks()?;
    if table.header.iter().any(|heading| heading == "exponent") {
        table = table.note(
            "A time with exponent p grows like nᵖ. Compare each only with its expected value, because the sizes differ. \
             Set-up lowers an exponent, and slow memory raises it.",
        );
    }
    if let Some(variant) = run.using(Technique::FewestFirst) {
        table = table
            .note(format!("{} still searches a tree, and is quick only by luck.", variant.name));
    }
    Some(times::explain_marks(run, table))
}
