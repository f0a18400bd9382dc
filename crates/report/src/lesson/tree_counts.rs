//! The table of the `counts` command.

use nqueens_core::Goal;
use nqueens_run::counts::TreeCounts;
use nqueens_text::units::digits;

use crate::table::{Datum, Mark, Table};

/// A longer number is shown as a power of ten, so that the table fits a page.
const MOST_DIGITS: usize = 17;

fn cell(count: &str, is_estimate: bool) -> Datum {
    let Ok(value) = count.parse() else { return Datum::default() };
    match count.parse::<u128>() {
        _ if is_estimate => {
            let significant = count.trim_end_matches('0').len().max(2);
            Datum::forecast(format!("≈ {}", digits(value, significant)), value)
        }
        Ok(exact) if count.len() <= MOST_DIGITS => Datum::count(exact),
        _ => Datum::figure(digits(value, 4), count).marked(Mark::Rounded),
    }
}

/// Solutions and nodes for each size, as textbooks lay them out.
pub fn tree_counts(rows: &[TreeCounts], goal: Goal) -> Table {
    let rows = rows.iter().map(|row| {
        vec![
            Datum::size(row.n),
            cell(&row.solutions, row.solutions_estimated == 1),
            cell(&row.unpruned_nodes, false),
            cell(&row.factorial, false),
            cell(&row.nodes_checked, row.nodes_estimated == 1),
            cell(&row.promising_nodes, row.nodes_estimated == 1),
        ]
    });
    let caption = match goal {
        Goal::First => "The search up to the first solution",
        Goal::All => "The whole search",
    };
    Table::new(caption, ["n", "solutions", "unpruned nodes", "n!", "nodes checked", "promising nodes"], rows)
        .note(
            "The unpruned tree has one queen in each row. Backtracking checks some of its nodes, and those that are not \
             attacked are promising. Each count of nodes includes the root.",
        )
        .explain(Mark::Rounded, "The longest exact figures are rounded; CSV has every digit.")
        .explain(Mark::Forecast, "≈ marks Knuth's estimate, where the tree is too large to walk node by node.")
        .explain(Mark::Empty, "Too few random descents found a solution to estimate an empty cell.")
}
