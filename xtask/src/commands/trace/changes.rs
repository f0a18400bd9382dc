//! The steps of a search that changes one board, rather than walking a tree.

use std::io::{self, BufWriter, Write};

use nqueens_core::draw;
use nqueens_extras::{Attempt, Change, LooseBoard};
use nqueens_registry::BuiltIn;
use nqueens_report::Player;
use nqueens_text::units::counted;

use super::steps::cut_after;
use crate::error::{Error, Fallible};

pub fn print(variant: BuiltIn, n: usize, seed: u64, most_lines: usize) -> Fallible {
    let mut out = BufWriter::new(io::stdout());
    let about = variant.about();
    let seeded = if variant.is_random() { format!(", seed {seed}") } else { String::new() };
    writeln!(out, "{}, n = {n}{seeded}. Squares are (row, column), from 1.\n", about.name)?;

    let mut board = LooseBoard::new(n);
    let mut lines = 0;
    let mut steps = 0;
    let mut restarts = 0;
    let mut written = Ok(());
    let attempt = variant.follow(n, seed, &mut |change| {
        lines += 1;
        steps += u64::from(change.is_step());
        restarts += u64::from(change == Change::Restarted);
        if lines <= most_lines && written.is_ok() {
            written = writeln!(out, "{lines:4}  {}", apply(change, &mut board, n));
        }
    });
    written?;
    attempt.judge(n).map_err(|mistake| Error::of_solver(about.name, n, mistake))?;

    writeln!(out)?;
    if lines > most_lines {
        write!(out, "{}\nHow it ends: ", cut_after(most_lines))?;
    }
    let after = match about.unit.strip_suffix('s') {
        Some(step) if restarts > 0 => {
            format!(" after {} and {}", counted(steps, step), counted(restarts, "restart"))
        }
        Some(step) => format!(" after {}", counted(steps, step)),
        None => String::new(),
    };
    match attempt {
        Attempt::Found(_) if n == 0 => writeln!(out, "Solved{after}: the empty board"),
        Attempt::Found(columns) => {
            let board: Vec<_> = columns.into_iter().map(|column| column as usize).collect();
            writeln!(out, "Solved{after}: {}", draw::vector(&board))
        }
        Attempt::Impossible => writeln!(out, "No solution for n = {n}."),
        Attempt::GaveUp => {
            writeln!(out, "It gave up{after}, which does not show that there is no solution.")
        }
    }?;
    Ok(out.flush()?)
}

/// Adds the search to a player, and says whether it had more steps.
pub fn record(
    player: &mut Player,
    variant: BuiltIn,
    n: usize,
    seed: u64,
    most_steps: usize,
) -> bool {
    let mut board = LooseBoard::new(n);
    let mut changes = Vec::new();
    let mut is_cut = false;
    let attempt = variant.follow(n, seed, &mut |change| {
        is_cut = changes.len() == most_steps;
        if !is_cut {
            let text = apply(change, &mut board, n);
            changes.push((change, text, board.attacking_pairs()));
        }
    });
    let seed = variant.is_random().then_some(seed);
    player.add_changes(variant.about(), (n, seed), &changes, (!is_cut).then_some(&attempt));
    is_cut
}

/// Makes the change on a board of our own, which counts the pairs, and says what it did.
fn apply(change: Change, board: &mut LooseBoard, n: usize) -> String {
    let action = match change {
        Change::Put(square) => {
            board.put(square);
            format!("put a queen on {square}")
        }
        Change::Moved(to) => {
            let from = board.queen(to.row);
            board.put(to);
            if from == to {
                format!("keep {from} where it is")
            } else {
                format!("move {from} to {to}")
            }
        }
        Change::Swapped(one, other) => {
            let from = [one, other].map(|square| board.queen(square.row));
            board.put(one);
            board.put(other);
            format!("swap the columns of {} and {}", from[0], from[1])
        }
        Change::Restarted => {
            *board = LooseBoard::new(n);
            return "clear the board, and start again".to_owned();
        }
    };
    format!("{action}: {}", counted(board.attacking_pairs(), "attacking pair"))
}
