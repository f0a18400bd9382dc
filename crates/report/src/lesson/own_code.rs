//! What `explain` shows of a program: its listing, its findings, a chart and a table.

use nqueens_run::Run;
use nqueens_run::explanation::{Counts, Explanation, Role, class_name};
use nqueens_text::printable;
use nqueens_text::units::{exact, list};

use super::captions::{Words, chart};
use super::outline::finish;
use crate::claims::difference::difference;
use crate::claims::own_code::{findings, headline, model, two_places};
use crate::claims::scaling::steps_by_size;
use crate::claims::theory::proof;
use crate::document::{Block, Document, Exhibit, Listing, Shown, blocks, prose};
use crate::drawing::axis::{Scale, Unit};
use crate::drawing::plot::Plot;
use crate::drawing::series::Series;
use crate::table::{Datum, Table};

pub const TERMS: &str = "A node is a partly filled board that the search reaches. A step is one run of a program's busiest \
    line, or one item of a list that a line goes through.";
const NO_TIMES: &str = "Steps are not time: a step can be slower in one program than in another. The command `compare` measures that.";
const CSV_HEADER: &[&str] =
    &["name", "n", "function", "calls", "line", "runs", "power", "nodes", "steps", "growth"];

/// One program's part of the page, and of the terminal.
pub struct Account {
    pub listing: Listing,
    /// These are prose. The headline has no full stop.
    pub headline: String,
    pub findings: Vec<String>,
}

impl Account {
    pub fn of(run: &Run, program: &Explanation) -> Self {
        Self {
            listing: listing(program),
            headline: headline(run, program),
            findings: findings(run, program),
        }
    }
}

/// The first program against each of the others.
pub fn differences(programs: &[Explanation]) -> Vec<String> {
    let mut all = Vec::new();
    for other in programs.iter().skip(1) {
        let (verdict, reason) = difference(&programs[0], other);
        all.push(format!("{verdict}. {reason}"));
    }
    all.extend((programs.len() > 1).then(|| NO_TIMES.to_owned()));
    all
}

fn listing(program: &Explanation) -> Listing {
    let size = program.largest();
    let most = size.lines.iter().map(|counts| counts.steps()).max().unwrap_or(1);
    let busiest = program.busiest();
    let header = [&format!("runs at n = {}", size.n), "for each node", "", &program.name];
    let mut rows = vec![(header.map(String::from), 0.0)];
    // A notebook's program has lines of our own, which have no place in a cell.
    for (index, line) in
        program.lines.iter().enumerate().filter(|(_, line)| line.place.contains("line"))
    {
        let counts = size.lines[index];
        let runs = if counts.runs > 0 { exact(counts.runs) } else { String::new() };
        let is_once = size.nodes.is_some_and(|nodes| nodes.abs_diff(counts.runs) <= 1);
        let role = program.role(index);
        let mut growth = match (role, program.power(index, |line| line.runs)) {
            (Role::SetUp, _) => String::new(),
            (Role::Output, _) => "(output)".to_owned(),
            _ if is_once => "once".to_owned(),
            (_, Some(power))
                if (power - power.round()).abs() < 0.2 && (-0.2..3.2).contains(&power) =>
            {
                format!("like {}", class_name(power.round() as usize))
            }
            (_, Some(power)) => format!("like n^{power:.1}"),
            (_, None) => "unclear".to_owned(),
        };
        if busiest == Some(index) {
            growth += ", busiest";
        }
        if counts.hides(Counts::items) && role == Role::Search {
            growth += ", hides a loop";
        }
        let label = line.place.replace(", line ", ":").replace("line ", "");
        let text = printable(&line.text.replace('\t', "    "));
        rows.push(([runs, growth, label, text], counts.steps() as f64 / most as f64));
    }
    Listing(rows)
}

/// A row for each program and size.
pub fn table(programs: &[Explanation]) -> Table {
    let mut table = Table::titled("The calls and the busiest line of each search");
    for program in programs {
        let busiest = program.busiest();
        let heaviest = program.heaviest();
        let power =
            busiest.and_then(|index| program.power(index, |line| line.runs)).map(two_places);
        let growth = program.growth().map_or("unclear".to_owned(), |growth| growth.name());
        for size in &program.sizes {
            let count = |index: Option<usize>, figure: fn(Counts) -> u64| {
                Some(Datum::count(figure(size.lines[index?])))
            };
            table.start_row("program", &program.name);
            table.put("n", Datum::size(size.n));
            table.put("function", program.function().map(Datum::from));
            table.put("calls", count(program.search, |line| line.calls));
            table.put("busiest line", busiest.map(|index| Datum::size(index + 1)));
            table.put("runs", count(busiest, |line| line.runs));
            table.put("power", power.clone().map(|power| Datum::figure(power.clone(), power)));
            table.put("nodes", size.nodes.map(Datum::count));
            table.put("steps", count(heaviest, Counts::steps));
            table.put("growth", Datum::from(&growth));
        }
    }
    table.csv_header = Some(CSV_HEADER);
    table.note(
        "Runs are those of the busiest line, and for each node they follow n to the given power. Steps also count the \
         items of a list that a line goes through. Growth is that of the steps at a node.",
    )
}

/// `programs` is not empty.
pub fn document<'a>(run: &Run, programs: &'a [Explanation]) -> Document<'a> {
    let mut document = Document {
        topic: "Where an N-Queens program does its work",
        date: run.date.clone(),
        ..Document::default()
    };
    document.headline = match programs {
        [one, other] => difference(one, other).0,
        [only] => headline(run, only),
        _ => format!("The work of {} programs at a node", programs.len()),
    };
    document.opening.push(prose(TERMS));
    document.opening.extend(blocks([steps_chart(run, programs)]));
    let mut answer = Vec::new();
    for program in programs {
        let Account { listing, headline, findings } = Account::of(run, program);
        let mut section =
            vec![prose("The darker a line, the more steps it takes."), Block::Listing(listing)];
        if programs.len() == 1 {
            answer = findings;
        } else {
            section.insert(0, Block::Findings(findings));
            answer.push(headline + ".");
        }
        document.argument.push((&program.name, section));
    }
    document.opening.push(Block::Findings([answer, differences(programs)].concat()));
    document.argument.push((
        "Every size",
        blocks([Some(Shown::new(Exhibit::Table(table(programs).named("counts"))))]),
    ));
    let models: Vec<_> = run
        .variants
        .iter()
        .filter(|&variant| programs.iter().any(|program| model(run, program) == Some(variant)))
        .collect();
    if !models.is_empty() {
        let terms = prose(
            "V is the number of nodes in the backtracking tree. This proof is for our solvers, and not for your code.",
        );
        document.appendix.push(("The proof", vec![terms, Block::Numbered(proof(&models))]));
    }
    finish(&mut document, run);
    document
}

fn steps_chart<'a>(run: &Run, programs: &[Explanation]) -> Option<Shown<'a>> {
    let task = programs[0].task;
    let mut series = Vec::new();
    for program in
        programs.iter().filter(|program| program.task.grows_steadily() == task.grows_steadily())
    {
        let Some(line) = program.heaviest() else { continue };
        let points = program.sizes.iter().filter_map(|size| {
            Some((size.n, size.lines[line].steps() as f64 / size.nodes? as f64))
        });
        let remark = program.growth().map(|growth| growth.name()).unwrap_or_default();
        series.push(Series { remark, ..Series::of(run, run.variant(&program.name)?, points) });
    }
    series.iter().find(|series| !series.marks.is_empty())?;
    for variant in &run.variants {
        let Some(bounds) = variant.bounds() else { continue };
        let points = steps_by_size(run, variant, task);
        series
            .push(Series { remark: bounds.node().to_owned(), ..Series::of(run, variant, points) });
    }
    let subtitle =
        format!("Exact counts beside our four, averaged over the search to {}.", task.job());
    let mut words = Words::plain("Steps at a node, beside the four built-in solvers", subtitle);
    let grows = |program: &Explanation| Some(format!("`{}` {}", program.name, program.growth()?));
    let growths = list(programs.iter().take(2).filter_map(grows));
    words.finding = (!growths.is_empty()).then(|| format!("At a node, {growths}"));
    words.note = "Each line has its own kind of step, so compare the shapes more than the heights. Θ marks a proven bound.".to_owned();
    chart(
        run,
        "node-work",
        words,
        Plot::against_n("steps at a node", Scale::Linear(Unit::Count), series),
    )
}
