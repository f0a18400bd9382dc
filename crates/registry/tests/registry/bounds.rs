//! Each step of the proof in `docs/complexity.md`, checked at every node of the real solvers.

use std::ops::ControlFlow;

use nqueens_core::{Goal, Observer, Size, Solver, Work};

/// For each node that is not a solution: its queens, its own work and its children.
#[derive(Default)]
struct Nodes {
    path: Vec<(usize, usize)>,
    finished: Vec<(usize, usize, usize)>,
}

impl Observer for Nodes {
    fn worked(&mut self, _: Work) {
        self.path.last_mut().unwrap().0 += 1;
    }

    fn placed(&mut self, _: usize) -> ControlFlow<()> {
        self.path.last_mut().unwrap().1 += 1;
        self.path.push((0, 0));
        ControlFlow::Continue(())
    }

    fn removed(&mut self) {
        let (work, children) = self.path.pop().unwrap();
        self.finished.push((self.path.len(), work, children));
    }
}

fn nodes(solver: &impl Solver, n: usize) -> Vec<(usize, usize, usize)> {
    let mut nodes = Nodes { path: vec![(0, 0)], ..Nodes::default() };
    let _ = solver.search(Size::new(n).unwrap(), &mut nodes);
    nodes.removed();
    nodes.finished.retain(|&(queens, ..)| queens < n);
    nodes.finished
}

#[test]
fn the_work_of_every_node_is_within_its_bounds() {
    for n in 4..=9 {
        for (d, cells, children) in nodes(&nqueens_board_scan::BoardScan, n) {
            assert!(n * d <= 2 * cells && cells <= 3 * n * d, "n = {n}, d = {d}: {cells}");
            assert!(children + 3 * d >= n);
        }
        for (_, lookups, _) in nodes(&nqueens_hash_set::HashSets, n) {
            assert!((n..=3 * n).contains(&lookups));
        }
        assert!(nodes(&nqueens_bitmask::Bitmask, n).iter().all(|&(_, masks, _)| masks == 1));
    }
}

#[test]
fn a_quarter_of_the_nodes_are_deep_and_test_a_row() {
    for n in 1..=11 {
        let levels = nqueens_registry::REFERENCE.tally(Size::new(n).unwrap(), Goal::All).levels;
        let deep: u64 = levels.iter().take(n).skip((n + 1) / 3).sum();
        assert!(4 * deep >= levels.iter().sum(), "n = {n}");
    }
}
