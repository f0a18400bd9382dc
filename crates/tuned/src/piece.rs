//! Cuts the count into independent pieces, and uses symmetry to do a quarter of them.
//!
//! A piece fixes the queens of the *middle* rows, and says which of the other columns go to the
//! top half. An even board needs no middle row and an odd one needs one. Past n = 21 more middle
//! rows are fixed, so that the halves, and with them the memory, stop growing.
//!
//! ```text
//!     T . T . .     the top half takes columns 1 and 3
//!     T . T . .
//!     . . . Q .     the middle row
//!     . B . . B     the bottom half takes the rest
//!     . B . . B
//! ```
//!
//! Mirroring the board, or turning it upside down, maps the solutions of one piece onto those of
//! another. So only the first of a piece's four images is counted, and weighted.

use nqueens_core::{Size, Square};

use crate::cut::Cut;

/// The tallest half. Its tables take about 80 MB; one more row would need five times that.
pub const TALLEST_HALF: usize = 10;

/// Which rows are the top half, the middle and the bottom half.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub n: usize,
    /// Rows in each half.
    pub half: usize,
}

impl Layout {
    /// The cut between the halves, which takes in the middle rows.
    pub fn central_cut(self) -> Cut {
        Cut { n: self.n, upper_end: self.half, lower_start: self.n - self.half }
    }

    pub fn of(n: Size) -> Self {
        Self { n: n.get(), half: TALLEST_HALF.min(n.get() / 2) }
    }

    /// Visits each way to fill the middle rows that comes first among its images, with a rough
    /// idea of its own share of all the work.
    pub fn each_middle(self, visit: &mut impl FnMut(&Middle, f64)) {
        Middle { layout: self, queens: Vec::new() }.extend(1.0, visit);
    }
}

/// The queens of the middle rows.
#[derive(Clone, Debug)]
pub struct Middle {
    pub layout: Layout,
    /// Their columns, from the top.
    pub queens: Vec<usize>,
}

/// A set of the free columns: bit i stands for the i-th column that has no middle queen.
pub type Columns = u32;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub top: Columns,
    pub bottom: Columns,
    /// How many pieces this one stands for.
    pub weight: u32,
}

impl Middle {
    fn extend(&mut self, share: f64, visit: &mut impl FnMut(&Self, f64)) {
        let Layout { n, half } = self.layout;
        let row = half + self.queens.len();
        if row == n - half {
            if self.images().iter().all(|image| *image >= self.queens) {
                visit(self, share);
            }
            return;
        }
        let columns: Vec<_> =
            (0..n).filter(|&column| !self.attacks(Square::new(row, column))).collect();
        for &column in &columns {
            self.queens.push(column);
            self.extend(share / columns.len() as f64, visit);
            self.queens.pop();
        }
    }

    pub fn attacks(&self, square: Square) -> bool {
        let mut queens = (self.layout.half..).zip(&self.queens);
        queens.any(|(row, &column)| Square::new(row, column).line_to(square).is_some())
    }

    pub fn free_columns(&self) -> Vec<usize> {
        (0..self.layout.n).filter(|column| !self.queens.contains(column)).collect()
    }

    /// The middle turned upside down, turned half round, and mirrored.
    fn images(&self) -> [Vec<usize>; 3] {
        let mirrored: Vec<_> =
            self.queens.iter().map(|column| self.layout.n - 1 - column).collect();
        let upside_down = |queens: &[usize]| queens.iter().rev().copied().collect();
        [upside_down(&self.queens), upside_down(&mirrored), mirrored]
    }

    /// The pieces with this middle that come first among their images.
    pub fn pieces(&self) -> Vec<Piece> {
        let half = self.layout.half;
        let keeps_middle = self.images().map(|image| image == self.queens);
        let all = (1 << (2 * half)) - 1;
        let mirror = |columns: Columns| {
            columns.reverse_bits().checked_shr(32 - 2 * half as u32).unwrap_or(0)
        };
        let piece = |top: Columns| {
            let bottom = all ^ top;
            // The images with another middle come later anyway.
            let tops = [bottom, mirror(bottom), mirror(top)].into_iter().zip(keeps_middle);
            let mut rivals =
                tops.filter_map(|(image, has_this_middle)| has_this_middle.then_some(image));
            let ways_to_itself = 1 + rivals.clone().filter(|&image| image == top).count() as u32;
            rivals.all(|image| image >= top).then_some(Piece {
                top,
                bottom,
                weight: 4 / ways_to_itself,
            })
        };
        subsets(2 * half, half).filter_map(piece).collect()
    }
}

/// Every number of `bits` bits that has `ones` of them set, ascending.
pub fn subsets(bits: usize, ones: usize) -> impl Iterator<Item = Columns> {
    // Gosper's step: carry the lowest run of ones up a place, and drop its remainder to the bottom.
    let next = |&set: &Columns| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << ones) - 1), next).take_while(move |&set| set < 1 << bits)
}
