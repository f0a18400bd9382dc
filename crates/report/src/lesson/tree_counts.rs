//! The table of the `counts` command.

use nqueens_core::Goal;
use nqueens_run::counts::{Quantity, TreeCounts};
use nqueens_text::units::digits;

use crate::table::{Datum, Mark, Table};

/// A longer number is shown as a power of ten, so that the table fits a page.
const MOST_DIGITS: usize = 17;

fn cell(quantity: &Quantity) -> Datum {
    let value: f64 = quantity.digits.parse().unwrap_or_default();
    match quantity.digits.parse::<u128>() {
        _ if quantity.is_estimate => {
            let significant = quantity.digits.trim_end_matches('0').len().max(2);
            Datum::forecast(format!("≈ {}", digits(value, significant)), value)
        }
        Ok(count) if quantity.digits.len() <= MOST_DIGITS => Datum::count(count),
        _ => Datum::figure(digits(value, 4), &quantity.digits).marked(Mark::Rounded),
    }
}

/// Solutions and nodes for each size, as textbooks lay them out.
pub fn tree_counts(rows: &[TreeCounts], goal: Goal) -> Table {
    let rows = rows.iter().map(|row| {
        let nodes = [&row.unpruned_nodes, &row.factorial, &row.nodes_checked, &row.promising_nodes];
        let mut cells =
            vec![Datum::size(row.n), row.solutions.as_ref().map(cell).unwrap_or_default()];
        cells.extend(nodes.map(cell));
        cells
    });
    let caption = if goal == Goal::First {
        "The search up to the first solution"
    } else {
        "The whole search"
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
