//! The options of `solve`, and what they allow.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

use nqueens_boards::{BoardWriter, DrawnPuzzle, Format, read_puzzle};
use nqueens_core::{Puzzle, Size, Square, published};
use nqueens_registry::BuiltIn;
use nqueens_text::units::exact;

use crate::error::{Error, Fallible};
use crate::input::read_bytes;
use crate::{arguments, console, reach};

/// Such a grid takes 2 MB, and is already far wider than any screen.
const WIDEST_GRID: usize = 1000;
/// Room for the widest puzzle with any spacing, many times over.
const LARGEST_PUZZLE_FILE: usize = 1 << 20;

#[derive(clap::Args)]
pub struct SolveArguments {
    /// The side of the board: up to 32, or up to 100000000 for one board
    #[arg(value_parser = arguments::any_size, allow_negative_numbers = true, required_unless_present = "board")]
    n: Option<usize>,
    /// The solver to use [default: bitmask; parallel for a plain --count; construction past 32]
    #[arg(long, value_name = "V", value_parser = arguments::variant)]
    pub variant: Option<BuiltIn>,
    /// Print every solution
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// Print only the number of solutions
    #[arg(long)]
    pub count: bool,
    /// List or count solutions up to rotation and reflection
    #[arg(long)]
    pub unique: bool,
    /// How to print boards [default: board]
    #[arg(long, value_enum, conflicts_with = "count")]
    format: Option<FormatName>,
    /// Start with a queen on this square, counting from 1; may be repeated
    #[arg(long = "queen", value_name = "ROW,COL", value_parser = arguments::square, allow_hyphen_values = true)]
    queens: Vec<Square>,
    /// Keep this square empty; may be repeated
    #[arg(long = "block", value_name = "ROW,COL", value_parser = arguments::square, allow_hyphen_values = true)]
    blocked: Vec<Square>,
    /// Read a puzzle: . is free, Q is given, * or # is blocked
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// The seed of a random variant [default: 1]
    #[arg(long, value_name = "S", value_parser = arguments::number::<0, { u64::MAX }>, allow_hyphen_values = true)]
    pub seed: Option<u64>,
    /// Threads for the parallel variant [default: every core]
    #[arg(long, value_name = "K", value_parser = arguments::threads, allow_hyphen_values = true)]
    pub threads: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum FormatName {
    /// A grid of . and Q
    Board,
    /// The column of each row, from 1
    Vector,
    /// A grid of 1 and 0
    Matrix,
    /// The JSON of LeetCode 51
    Leetcode,
}

impl SolveArguments {
    /// Adds the squares of `--board` to those given, and returns the size.
    pub fn add_board_file(&mut self) -> Fallible<usize> {
        let Some(path) = &self.board else { return Ok(self.n.unwrap_or_default()) };
        let drawn = read_board_file(path)?;
        if let Some(n) = self.n.filter(|&n| n != drawn.n) {
            return Err(Error::Usage(format!(
                "{} has a board of {}, not of {n}: leave out the number",
                path.display(),
                drawn.n
            )));
        }
        self.queens.extend(drawn.queens);
        self.blocked.extend(drawn.blocked);
        Ok(drawn.n)
    }

    /// Refuses what no variant can do.
    pub fn check_task(&self, n: usize) -> Fallible {
        if n > Size::MAX && self.has_given_squares() {
            Err(reach::beyond_a_task("given or blocked squares", n, "drop them"))
        } else if n > Size::MAX && self.wants_every_solution() {
            Err(reach::beyond_a_task("counting or listing", n, "drop --count, --all and --unique"))
        } else if self.unique && self.has_given_squares() {
            Err(Error::Usage(
                "--unique cannot go with --queen, --block or --board, because turning the board would move those squares: drop one or the other".to_owned(),
            ))
        } else {
            Ok(())
        }
    }

    /// Refuses what `variant` cannot do, or what would be of no use, before any work is done.
    pub fn check_variant(&self, variant: BuiltIn, n: usize) -> Fallible {
        let name = variant.about().name;
        let is_one_free_board = !self.wants_every_solution() && !self.has_given_squares();
        if n > variant.largest_size() {
            Err(reach::beyond_a_variant(name, variant.largest_size(), n))
        } else if variant.only_finds() && !is_one_free_board {
            Err(Error::Usage(format!(
                "{name} only finds one board, with no squares given or blocked: leave out --variant, or name one such as fewest-first"
            )))
        } else if variant.only_counts() && !self.is_plain_count() {
            Err(Error::Usage(format!(
                "{name} can only count all solutions: use it with --count alone, or name another --variant"
            )))
        } else if n > WIDEST_GRID && self.format != Some(FormatName::Vector) {
            Err(Error::Usage(format!(
                "a grid of {0} × {0} squares is too large to be of use, and grids stop at n = {1}. Add --format vector, which prints one number a row",
                exact(n as u64),
                exact(WIDEST_GRID as u64)
            )))
        } else {
            Ok(())
        }
    }

    /// It looks ahead, which can take long, so every refusal that needs no puzzle comes first.
    pub fn puzzle(&self, n: usize) -> Fallible<Option<Puzzle>> {
        let Ok(size) = Size::new(n) else { return Ok(None) };
        if !self.has_given_squares() {
            return Ok(if self.unique { Some(Puzzle::unique(size)) } else { None });
        }
        let status = |elapsed: Duration| {
            Some(format!("looking ahead at n = {n}: {} s (Ctrl-C stops)", elapsed.as_secs()))
        };
        console::with_status(status, |_| Puzzle::new(size, &self.queens, &self.blocked))
            .map(Some)
            .map_err(Error::Usage)
    }

    pub fn is_plain_count(&self) -> bool {
        self.count && !self.unique && !self.has_given_squares()
    }

    pub fn has_given_squares(&self) -> bool {
        !self.queens.is_empty() || !self.blocked.is_empty()
    }

    /// One board up to symmetry would be no different from one board.
    pub fn wants_every_solution(&self) -> bool {
        self.all || self.count || self.unique
    }

    pub fn writer(&self) -> BoardWriter<BufWriter<Stdout>> {
        let format = match self.format.unwrap_or(FormatName::Board) {
            FormatName::Board => Format::Board,
            FormatName::Vector => Format::Vector,
            FormatName::Matrix => Format::Matrix,
            FormatName::Leetcode => Format::Leetcode,
        };
        BoardWriter::new(BufWriter::new(io::stdout()), format)
    }

    /// Prints a count, and says what an empty output means.
    pub fn conclude(&self, n: usize, solutions: u128) -> Fallible {
        if self.count {
            console::say(solutions)?;
        }
        match solutions {
            0 if published::solutions(n) == Some(0) => self.remark(format!(
                "No solution for n = {n}. That is the right answer: {n} queens cannot share a {n} × {n} board."
            )),
            0 => self.remark(format!("No solution for n = {n} fits the given squares.")),
            _ if n == 0 && !self.count => self.remark("The one solution for n = 0 is the empty board."),
            _ => Ok(()),
        }
    }

    /// Scripts read the other formats, and words would be in their way.
    pub fn remark(&self, text: impl Display) -> Fallible {
        if !self.count && self.format.is_none_or(|format| format == FormatName::Board) {
            console::say(text)?;
        } else {
            console::note(text);
        }
        Ok(())
    }
}

fn read_board_file(path: &Path) -> Fallible<DrawnPuzzle> {
    let (source, bytes) = read_bytes(path, "the puzzle", LARGEST_PUZZLE_FILE)?;
    let puzzle = match bytes {
        Some(bytes) => read_puzzle(&bytes),
        None => Err(format!(
            "it is over {} MiB, so it is no puzzle. Name a text file with one grid",
            LARGEST_PUZZLE_FILE >> 20
        )),
    };
    puzzle.map_err(|cause| Error::Usage(format!("{source}: {cause}")))
}
