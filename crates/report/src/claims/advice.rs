//! What a program would have to change to reach the next class.

use nqueens_run::explanation::{Counted, Explanation, Growth, Unseen};
use nqueens_run::{SearchTree, Task};

pub fn advice(program: &Explanation) -> Option<String> {
    let tree = program.tree.as_ref().map(|tree| tree.kind);
    if tree.is_some_and(|tree| !tree.is_pruned()) {
        return Some("To visit fewer nodes, test each queen as you place it, and go back at once if it is attacked.".to_owned());
    }
    let Growth { class, is_at_least } = program.growth()?;
    let heaviest = program.heaviest();
    // One copy for each node is no worse than a scan, but one for each test of a square is.
    let Counted { lines, nodes, .. } = program.largest();
    let matters = |index: usize| class < 2 || Some(lines[index].calls / 3) > *nodes;
    let unseen = program.unseen().filter(|&(index, _)| matters(index)).map(|(_, unseen)| unseen);
    let change = match class {
        _ if program.hiding(|line| line.searched) == heaviest || matches!(unseen, Some(Unseen::Search(_))) => {
            "keep the taken columns and diagonals in sets or in arrays of flags, which answer in one step. Then a node grows like n"
        }
        _ if program.hiding(|line| line.copied) == heaviest || matches!(unseen, Some(Unseen::Copy)) => {
            "share one board between all calls, change it in place, and undo the change after the call"
        }
        0 if is_at_least || tree != Some(SearchTree::Backtracking) || program.task == Task::First => return None,
        0 => return Some("A node takes the same steps on every board, which cannot be bettered. To halve the nodes, search half of the first row and count each board twice, as `mirror` does.".to_owned()),
        1 => "keep the attacked squares as bits of three integers, and take the free squares from those, as `bitmask` does. Then it grows like 1",
        2 => "keep the taken columns and diagonals in three sets or arrays, as `hash-set` does. A test then takes three lookups, and a node grows like n",
        _ => "test a square only against its column and its two diagonals, as `board-scan` does. Then it grows like n²",
    };
    Some(format!("To make a node cheaper, {change}."))
}
