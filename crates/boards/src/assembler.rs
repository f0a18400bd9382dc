//! Puts fragments together into boards, before their size and numbering are settled.

use std::mem;

use nqueens_text::excerpt;

use crate::columns::{self, is_permutation};
use crate::draft::{Damage, Draft, Form};
use crate::fragment::Fragment;
use crate::grid::Grid;
use crate::labelled::{self, LabelledLines};
use crate::limits::{Limit, MAX_BOARDS, MAX_FRAGMENTS};
use crate::tokens;
use crate::totals::Totals;

/// A number on a line of its own that belongs to no board.
pub struct Lone {
    pub line: usize,
    pub value: i64,
    pub boards_before: usize,
}

#[derive(Default)]
pub struct Assembler {
    pub drafts: Vec<Draft>,
    pub lone_numbers: Vec<Lone>,
    pub text_lines: usize,
    pub first_text: Option<String>,
    pub totals: Totals,
    /// The first line of text that could be the board of n = 1.
    pub only_square: Option<usize>,
    expected: Option<usize>,
    fragments: usize,
    /// Bytes that may still be used, and how many of the drafts have been charged to them.
    room: usize,
    charged: usize,
    grid: Grid,
    labelled: LabelledLines,
    pairs: Vec<(usize, i64, i64)>,
    /// Line, value and number of digits, so that `0010` keeps its zeros.
    singles: Vec<(usize, i64, usize)>,
    /// `1 2 3 4`, held back until it is clear whether it labels the columns of a grid.
    heading: Option<Draft>,
    last_row_width: usize,
    /// The width of the latest ruled lines, and how many came in a row.
    rules: (usize, usize),
}

impl Assembler {
    pub fn new(expected: Option<usize>, room: usize) -> Self {
        let mut assembler = Self { expected, room, ..Self::default() };
        assembler.grid.expected = expected;
        assembler
    }

    /// Takes each fragment with its line number, and may stop the reading.
    pub fn take(&mut self, line: usize, fragment: Fragment<'_>) -> Result<(), Limit> {
        let fragment = self.dots_as_rule(fragment);
        self.finish_other_kinds(fragment);
        self.watch_for_empty_board(line, fragment);
        match fragment {
            Fragment::Row(cells) => self.grid.push(line, cells.iter().copied(), &mut self.drafts),
            Fragment::Numbers(numbers) => self.numbers(line, numbers),
            Fragment::Pair(row, column) => self.pairs.push((line, row, column)),
            Fragment::Single(word) => self.single(line, word),
            Fragment::Gap(_) | Fragment::End => {}
            Fragment::Text(text) => {
                self.text_lines += 1;
                self.drafts.extend(self.labelled.take(line, text, self.expected));
                self.totals.read_line(line, text, self.expected, self.drafts.len());
                if self.expected == Some(1) && labelled::is_only_square(text) {
                    self.only_square.get_or_insert(line);
                }
                self.first_text.get_or_insert_with(|| excerpt(text));
            }
            Fragment::Doubtful(text) => {
                let damage =
                    format!("this looks like a board but cannot be read: {}", excerpt(text));
                let columns = Err(Damage::unreadable(damage));
                self.drafts.push(Draft { line, form: Form::Vector, columns });
            }
        }
        match fragment {
            Fragment::Row(cells) => self.last_row_width = cells.len(),
            Fragment::Gap(_) => {}
            Fragment::Single(word) if self.singles.is_empty() => self.last_row_width = word.len(),
            _ => self.last_row_width = 0,
        }
        self.fragments += usize::from(!matches!(fragment, Fragment::End));
        if self.drafts.len() > MAX_BOARDS {
            return Err(Limit::Boards);
        }
        if self.fragments > MAX_FRAGMENTS {
            return Err(Limit::Lines);
        }
        if self.has_room() { Ok(()) } else { Err(Limit::Memory) }
    }

    /// Each thing is charged for all that it will take by the end of the audit.
    fn has_room(&mut self) -> bool {
        const A_BOARD: usize = 120;
        const A_QUEEN: usize = size_of::<i64>();
        /// A pair, a single or a lone number, and the queen or the complaint that it becomes.
        const A_LOOSE_NUMBER: usize = 56;
        for draft in &self.drafts[self.charged..] {
            let own = match &draft.columns {
                Ok(columns) => A_QUEEN * columns.len(),
                Err(Damage(_, why)) => why.capacity(),
            };
            self.room = self.room.saturating_sub(A_BOARD + own);
        }
        self.charged = self.drafts.len();
        let loose = self.pairs.len() + self.singles.len() + 3 * self.lone_numbers.len();
        A_LOOSE_NUMBER * loose + self.grid.bytes() < self.room
    }

    /// A fragment of one kind ends whatever was being gathered of the other kinds.
    fn finish_other_kinds(&mut self, fragment: Fragment<'_>) {
        let width = |draft: &Draft| draft.columns.as_ref().map_or(0, Vec::len);
        match (fragment, self.heading.take()) {
            (Fragment::Gap(_), heading) => self.heading = heading,
            (Fragment::Row(cells), Some(heading))
                if (0..=1).contains(&cells.len().wrapping_sub(width(&heading))) => {}
            (_, heading) => self.drafts.extend(heading),
        }
        if !matches!(fragment, Fragment::Text(_)) {
            self.drafts.extend(self.labelled.finish(self.expected));
        }
        if !matches!(fragment, Fragment::Single(_)) {
            self.finish_singles();
        }
        if !matches!(fragment, Fragment::Pair(..)) && !self.pairs.is_empty() {
            self.finish_pairs();
        }
        match fragment {
            Fragment::Row(_) => {}
            Fragment::Gap(_) => self.grid.gap(&mut self.drafts),
            Fragment::Single(word) if is_binary(word) => {}
            _ => self.grid.finish(&mut self.drafts),
        }
    }

    /// A line of dots that is too long for a row lies between boards.
    fn dots_as_rule<'a>(&self, fragment: Fragment<'a>) -> Fragment<'a> {
        const WIDEST_USUAL: usize = 12;
        let Fragment::Row(cells) = fragment else { return fragment };
        let is_too_long = cells.len() > self.expected.unwrap_or(0).max(WIDEST_USUAL);
        if is_too_long && cells.iter().all(|&cell| cell == '.') {
            return Fragment::Gap(cells.len());
        }
        fragment
    }

    /// One `- - - -` is a ruled line, but four of them are a board with no queens.
    fn watch_for_empty_board(&mut self, line: usize, fragment: Fragment<'_>) {
        let width = if let Fragment::Gap(width) = fragment { width } else { 0 };
        self.rules = (width, if width == self.rules.0 { self.rules.1 + 1 } else { 1 });
        if width >= 4 && self.rules.1 == width {
            let columns = Err(Damage::empty());
            self.drafts.push(Draft { line: line + 1 - width, form: Form::Grid, columns });
        }
    }

    fn numbers(&mut self, line: usize, numbers: &[i64]) {
        let draft = Draft::vector(line, numbers.to_vec());
        let counts_up = numbers.len() > 1
            && matches!(numbers[0], 0 | 1)
            && (numbers[0]..).zip(numbers).all(|(a, &b)| a == b);
        if !counts_up {
            self.drafts.push(draft);
        } else if self.last_row_width != numbers.len() {
            self.heading = Some(draft);
        }
    }

    fn single(&mut self, line: usize, word: &str) {
        // No column number has a leading zero or twelve digits, so this is a row of a matrix.
        // A short `1000` could be either, and is settled by the numbers around it.
        let is_row = |word: &str| is_binary(word) && (word.starts_with('0') || word.len() >= 12);
        let follows_a_row =
            self.singles.is_empty() && is_binary(word) && self.last_row_width == word.len();
        if !is_row(word) && !follows_a_row {
            self.singles.push((line, tokens::number(word).unwrap_or(i64::MAX), word.len()));
            return;
        }
        let first_row = self
            .singles
            .pop_if(|(_, value, digits)| *digits == word.len() && is_binary(&value.to_string()));
        self.finish_singles();
        if let Some((line, value, _)) = first_row {
            self.grid.push(line, value.to_string().chars(), &mut self.drafts);
        }
        self.grid.push(line, word.bytes().map(char::from), &mut self.drafts);
    }

    fn finish_singles(&mut self) {
        let singles = mem::take(&mut self.singles);
        // A total may follow boards such as `2413`.
        if let [ref earlier @ .., (_, board, digits), total @ (_, _, shorter)] = singles[..]
            && shorter < digits
            && earlier.iter().all(|single| single.2 == digits)
            && compact_vector(board, digits).is_some_and(|columns| is_permutation(&columns))
        {
            self.add_singles(&singles[..singles.len() - 1]);
            self.add_singles(&[total]);
        } else if !singles.is_empty() {
            self.add_singles(&singles);
        }
    }

    fn add_singles(&mut self, singles: &[(usize, i64, usize)]) {
        let compact =
            || singles.iter().map_while(|&(_, value, digits)| compact_vector(value, digits));
        let is_packed = compact().count() == singles.len()
            && self.expected.is_none_or(|n| compact().all(|digits| digits.len() == n))
            && (singles.len() > 1 || compact().all(|digits| is_permutation(&digits)));
        if is_packed {
            for (&(line, ..), columns) in singles.iter().zip(compact()).take(MAX_BOARDS + 1) {
                self.drafts.push(Draft::vector(line, columns));
            }
        } else if singles.len() < 3 {
            let boards_before = self.drafts.len();
            for &(line, value, _) in singles {
                self.lone_numbers.push(Lone { line, value, boards_before });
            }
        } else {
            let n = self.size_of_run(singles.iter().map(|&(_, value, _)| value), singles.len());
            for board in singles.chunks(n).take(MAX_BOARDS + 1) {
                let columns = Ok(board.iter().map(|&(_, value, _)| value).collect());
                self.drafts.push(Draft { line: board[0].0, form: Form::OneNumberALine, columns });
            }
        }
    }

    fn finish_pairs(&mut self) {
        let pairs = mem::take(&mut self.pairs);
        if let [(line, a, b)] = pairs[..] {
            // Two numbers by themselves are a short vector, unless they can be the queen of n = 1.
            let is_only_square = matches!((a, b), (0, 0) | (1, 1));
            if !self.expected.map_or(is_only_square, |n| n == 1 && (a >= 0 || b < 0)) {
                return self.drafts.push(Draft::vector(line, vec![a, b]));
            }
        }
        // Two lines that each hold a 0 and a 1 are the matrix of n = 2.
        if let [(line, 0 | 1, top), (_, 0 | 1, bottom)] = pairs[..]
            && pairs.iter().all(|&(_, a, b)| a.checked_add(b) == Some(1))
        {
            let columns = Ok(vec![top, bottom]);
            return self.drafts.push(Draft { line, form: Form::Matrix, columns });
        }
        let n = self.size_of_run(pairs.iter().map(|&(_, row, _)| row), pairs.len());
        for board in pairs.chunks(n).take(MAX_BOARDS + 1) {
            let squares: Vec<_> = board.iter().map(|&(_, row, column)| [row, column]).collect();
            let columns = columns::of_squares(&squares, self.expected);
            self.drafts.push(Draft { line: board[0].0, form: Form::Pairs, columns });
        }
    }

    /// Boards may follow each other with nothing between. Their values then tell the size.
    fn size_of_run(&self, values: impl Iterator<Item = i64> + Clone, length: usize) -> usize {
        let span =
            values.clone().max().zip(values.min()).map_or(0, |(high, low)| high.abs_diff(low));
        let n = self.expected.unwrap_or((span as usize).saturating_add(1));
        if n >= 4 && length.is_multiple_of(n) { n } else { length }
    }
}

fn is_binary(word: &str) -> bool {
    word.len() >= 3 && word.bytes().all(|byte| b"01".contains(&byte))
}

/// `2413` as its digits, if they could be columns.
fn compact_vector(value: i64, digits: usize) -> Option<Vec<i64>> {
    if !(4..=10).contains(&digits) || value < 0 {
        return None;
    }
    let columns: Vec<i64> =
        (0..digits as u32).rev().map(|place| value / 10i64.pow(place) % 10).collect();
    columns.iter().all(|&column| column <= digits as i64).then_some(columns)
}
