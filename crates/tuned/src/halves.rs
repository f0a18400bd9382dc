//! Lists every way to fill one half of the board in a given set of columns.
//!
//! This is the same join again, one level down. A half is two *bands* of at most five rows, which
//! is few enough to tabulate in advance for every set of columns. To list a half, share its
//! columns between the bands in every way, and keep the pairs that agree at the cut between them.

use std::ops::Range;

use nqueens_core::Square;

use crate::cut::Cut;
use crate::kernel::Kernel;
use crate::list::List;
use crate::piece::{Columns, Layout, Middle, TALLEST_HALF, subsets};
use crate::sieve::Sieve;

/// The tables for one half, around one set of middle queens.
pub struct Half {
    upper: Band,
    lower: Band,
    /// The ways to pick the upper band's columns out of the half's.
    picks: Vec<Columns>,
}

impl Half {
    /// The half whose first row is `first_row`.
    pub fn new(middle: &Middle, first_row: usize) -> Self {
        let Layout { n, half } = middle.layout;
        let split = first_row + half / 2;
        let inner = Cut { n, upper_end: split, lower_start: split };
        let outer = middle.layout.central_cut();
        Self {
            upper: Band::new(middle, first_row..split, inner, outer),
            lower: Band::new(middle, split..first_row + half, inner, outer),
            picks: subsets(half, half / 2).collect(),
        }
    }

    /// Fills `keys` with the key, at the board's central cut, of each way to use `columns`.
    pub fn list(&self, columns: Columns, kernel: &dyn Kernel, keys: &mut List) {
        // The subsets of `columns`, numbered so that a pick is an index.
        let mut parts = [0; 1 << TALLEST_HALF];
        let mut part: Columns = 0;
        for slot in &mut parts[..1 << columns.count_ones()] {
            *slot = part;
            part = part.wrapping_sub(columns) & columns;
        }

        let sieve = |&pick: &Columns| {
            let part = parts[pick as usize];
            let ((masks, additions), (tests, values)) =
                (self.upper.ways(part), self.lower.ways(columns ^ part));
            Sieve { masks, additions, tests, values, flip: 0 }
        };
        let sieves: Vec<_> = self.picks.iter().map(sieve).collect();
        keys.clear();
        // Room is needed for every pair, though few pass. Going in batches keeps that room small.
        for batch in sieves.chunks(42) {
            let pairs = batch.iter().map(|sieve| sieve.masks.len() * sieve.tests.len()).sum();
            keys.append(pairs, |room| kernel.sift(batch, room));
        }
    }
}

/// Every way to fill a few rows, grouped by the columns used.
struct Band {
    /// For each set of columns, where its group starts and ends.
    groups: Vec<[u32; 2]>,
    /// Keys at the cut between this band and its neighbour.
    inner: Vec<u64>,
    /// Keys at the board's central cut.
    outer: Vec<u64>,
}

/// A square of a band, or a set of queens on such squares.
#[derive(Clone, Copy, Default)]
struct Queens {
    /// Every diagonal in use: the `\` ones, and the `/` ones.
    diagonals: [u64; 2],
    inner: u64,
    outer: u64,
}

struct BandRow {
    /// The columns that no middle queen attacks here.
    open: Columns,
    squares: Vec<Queens>,
}

impl Band {
    fn new(middle: &Middle, rows: Range<usize>, inner: Cut, outer: Cut) -> Self {
        let columns = middle.free_columns();
        let row = |row| {
            let squares = columns.iter().map(|&column| Square::new(row, column));
            let queen = |square: Square| Queens {
                diagonals: [1 << (square.column + inner.n - 1 - row), 1 << (square.column + row)],
                inner: inner.key(square),
                outer: outer.key(square),
            };
            let open = squares
                .clone()
                .enumerate()
                .map(|(bit, square)| Columns::from(!middle.attacks(square)) << bit);
            BandRow { open: open.sum(), squares: squares.map(queen).collect() }
        };
        let rows: Vec<BandRow> = rows.map(row).collect();

        let mut band =
            Self { groups: vec![[0; 2]; 1 << columns.len()], inner: Vec::new(), outer: Vec::new() };
        for set in subsets(columns.len(), rows.len()) {
            let start = band.inner.len() as u32;
            band.fill(&rows, set, Queens::default());
            band.groups[set as usize] = [start, band.inner.len() as u32];
        }
        band
    }

    /// Plain backtracking, over the few rows of a band.
    fn fill(&mut self, rows: &[BandRow], unused: Columns, placed: Queens) {
        let Some((row, rows_below)) = rows.split_first() else {
            self.inner.push(placed.inner);
            self.outer.push(placed.outer);
            return;
        };
        let mut choices = unused & row.open;
        while choices != 0 {
            let column = choices.trailing_zeros();
            choices &= choices - 1;
            let (queen, [falling, rising]) = (row.squares[column as usize], placed.diagonals);
            if falling & queen.diagonals[0] | rising & queen.diagonals[1] == 0 {
                let diagonals = [falling | queen.diagonals[0], rising | queen.diagonals[1]];
                let placed = Queens {
                    diagonals,
                    inner: placed.inner | queen.inner,
                    outer: placed.outer | queen.outer,
                };
                self.fill(rows_below, unused ^ 1 << column, placed);
            }
        }
    }

    /// The inner and the outer keys of the ways to use exactly these columns.
    fn ways(&self, columns: Columns) -> (&[u64], &[u64]) {
        let [start, end] = self.groups[columns as usize].map(|index| index as usize);
        (&self.inner[start..end], &self.outer[start..end])
    }
}
