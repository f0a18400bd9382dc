//! The example on the front page of `nqueens_core`, with a test around its last lines.

use std::ops::ControlFlow;

use nqueens_core::{About, Observer, Searcher, Size, Solver, Variant};

struct Simple;

impl Solver for Simple {
    const ABOUT: About = About::new("simple", "Compare a square with each queen above it");

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        place(n.get(), &mut Vec::new(), observer)
    }
}

fn place(n: usize, queens: &mut Vec<usize>, observer: &mut impl Observer) -> ControlFlow<()> {
    if queens.len() == n {
        return observer.solved();
    }
    for column in 0..n {
        if is_safe(queens, column) {
            queens.push(column);
            observer.placed(column)?; // `?` returns when the observer has seen enough
            place(n, queens, observer)?;
            queens.pop();
            observer.removed();
        }
    }
    ControlFlow::Continue(())
}

fn is_safe(queens: &[usize], column: usize) -> bool {
    let row = queens.len();
    (0..row).all(|above| queens[above] != column && queens[above].abs_diff(column) != row - above)
}

#[test]
fn it_counts_and_finds() -> Result<(), nqueens_core::TooLarge> {
    // The same search counts the solutions or stops at the first. Only the observer differs.
    assert_eq!(Simple.count(Size::new(8)?), 92);
    assert_eq!(Simple.first(Size::new(4)?), Some(vec![1, 3, 0, 2]));
    Ok(())
}
