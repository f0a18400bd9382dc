//! The problem and the solvers, for a reader who has only this page.

use nqueens_core::Technique;
use nqueens_run::Variant;
use nqueens_text::units::{counted, list};

use super::captions::{Words, figure};
use crate::claims::focus::Focus;
use crate::claims::scaling::steps_of_whole_trees;
use crate::claims::theory::{analysed, idea};
use crate::claims::words::code;
use crate::document::{Block, Drawing, Shown, THIS, blocks, prose};
use crate::drawing::boards::{Boards, Panel};
use crate::drawing::style::Style;
use crate::table::{Datum, Table};

pub const STATEMENT: &str = "A solver puts n queens on an n × n board so that no two attack each other. Such a board is a solution.";

const PSEUDOCODE: &str = "\
search(row):
    if row = n: record a solution, and return
    for each safe square of this row:
        put a queen there; search(row + 1); take the queen back";

pub fn section<'a>(focus: &Focus<'_>, has_room_for_a_picture: bool) -> Vec<Block<'a>> {
    let attack = "A square is safe if no queen shares its row, its column or a diagonal.";
    let mut all = Vec::new();
    if analysed(&focus.variants).is_empty() || focus.run.is_beyond_backtracking() {
        all.push(prose(attack));
    } else {
        all.push(prose(format!(
            "{attack} Backtracking fills the rows from the top. Each call of `search` is one node, \
             and the calls that it makes are its children."
        )));
        all.push(Block::Verbatim(PSEUDOCODE.to_owned()));
    }
    all.push(Block::Bullets(focus.variants.iter().map(|variant| introduction(variant)).collect()));
    all.extend(blocks([one_node(focus).filter(|_| has_room_for_a_picture)]));
    all
}

fn introduction(variant: &Variant) -> String {
    let name = code(variant);
    match (idea(variant), &variant.command) {
        (Some(idea), _) => format!("{name} {idea}"),
        (None, Some(command)) => {
            let how = variant.remarks.first().and_then(|remark| remark.lines().next());
            let command = command.replace('`', "'");
            format!("{name} is the program `{command}`. {}", how.unwrap_or_default())
                .trim_end()
                .to_owned()
        }
        (None, None) => format!("{name}: {}.", variant.summary),
    }
}

fn one_node<'a>(focus: &Focus<'_>) -> Option<Shown<'a>> {
    let run = focus.run;
    let node = run.trace.as_ref()?.node.clone()?;
    let row = node.queens.len();
    let scan = focus.using(Technique::Scan);
    let sets = focus.using(Technique::Sets).or(focus.using(Technique::FastSets));
    let masks = focus.using(Technique::Masks).or(focus.using(Technique::Stack));
    let lookups = node.lookups.iter().map(|&column| [row, column]).collect();
    let ways = [
        (scan, "cell", node.cells.clone(), "read an area", "reads the cells above each square"),
        (sets, "lookup", lookups, "test a row", "asks 1 to 3 sets for each square"),
        (masks, "mask", vec![[row, 0]; node.masks], "take one step", "gets the whole row at once"),
    ];
    let mut panels = Vec::new();
    let mut deeds = Vec::new();
    let mut numbers = Table::titled(format!("Steps at a node, n = {}", node.n));
    for (variant, unit, steps, deed, note) in ways {
        let Some(variant) = variant.filter(|_| !steps.is_empty()) else { continue };
        let average = steps_of_whole_trees(run, variant).into_iter().find(|&(n, _)| n == node.n);
        numbers.start_row("variant", &variant.name);
        numbers.put("at this node", Datum::size(steps.len()));
        numbers.put("at the average node", average.map(|(_, steps)| Datum::real(steps)));
        let heading = format!("{}: {}", variant.name, counted(steps.len() as u64, unit));
        let takes_the_row = Some(variant) == masks;
        let colour = Style::of(run, variant).colour;
        panels.push(Panel { heading, note, colour, steps, takes_the_row });
        deeds.push(deed);
    }
    let deeds = list(deeds).replace(" and ", ", or ");
    let words = Words {
        caption: format!("The steps at one node of the search for n = {}", node.n),
        finding: Some(format!("To find the safe squares: {deeds}")),
        subtitle:
            "One dot is one step. The framed row is being tested, and an arrow marks a safe square."
                .to_owned(),
        note: String::new(),
    };
    let lead = [format!("{THIS} shows the work at one node.")];
    let shown = figure(run, "one-node", words, Drawing::Boards(Boards { node, panels }))?;
    Some(shown.with_numbers(numbers.trimmed()).lead(lead))
}
