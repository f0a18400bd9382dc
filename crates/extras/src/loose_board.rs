//! The board of a local search, on which queens may attack each other.

use nqueens_core::Square;

/// One queen a row, and a count of the queens on every column and diagonal. The counts make
/// "how many queens attack this square?" three lookups.
#[derive(Clone, Debug)]
pub struct LooseBoard {
    queens: Vec<u32>,
    in_column: Vec<u32>,
    on_diagonal: Vec<u32>,
    on_anti_diagonal: Vec<u32>,
    pairs: u64,
}

impl LooseBoard {
    /// A board of side `n` with no queens yet.
    pub fn new(n: usize) -> Self {
        Self {
            queens: Vec::with_capacity(n),
            in_column: vec![0; n],
            on_diagonal: vec![0; 2 * n],
            on_anti_diagonal: vec![0; 2 * n],
            pairs: 0,
        }
    }

    /// The pairs of queens that share a line, whether or not a third stands between them.
    #[inline]
    pub fn attacking_pairs(&self) -> u64 {
        self.pairs
    }

    /// Where this row's queen stands.
    #[inline]
    pub fn queen(&self, row: usize) -> Square {
        Square::new(row, self.queens[row] as usize)
    }

    /// How many queens of other rows attack `square`.
    #[inline]
    pub fn attackers(&self, square: Square) -> u32 {
        // A queen stands on all three of its own lines.
        let own = 3 * u32::from(self.queens.get(square.row) == Some(&(square.column as u32)));
        let [column, diagonal, anti_diagonal] = self.lines(square);
        self.in_column[column] + self.on_diagonal[diagonal] + self.on_anti_diagonal[anti_diagonal]
            - own
    }

    /// Moves a row's queen to `square`, or gives the next row its queen there.
    pub fn put(&mut self, square: Square) {
        self.pairs += u64::from(self.attackers(square));
        if square.row < self.queens.len() {
            let old = self.queen(square.row);
            self.pairs -= u64::from(self.attackers(old));
            self.count(old, -1);
            self.queens[square.row] = square.column as u32;
        } else {
            self.queens.push(square.column as u32);
        }
        self.count(square, 1);
    }

    /// The column of each row.
    pub fn into_columns(self) -> Vec<u32> {
        self.queens
    }

    #[inline]
    fn lines(&self, Square { row, column }: Square) -> [usize; 3] {
        [column, column + self.in_column.len() - row, column + row]
    }

    fn count(&mut self, square: Square, change: i32) {
        let lines = self.lines(square);
        let counts = [&mut self.in_column, &mut self.on_diagonal, &mut self.on_anti_diagonal];
        for (counts, line) in counts.into_iter().zip(lines) {
            counts[line] = counts[line].wrapping_add_signed(change);
        }
    }
}
