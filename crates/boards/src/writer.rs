//! Prints boards as they are found.

use std::io::{self, Write};

use nqueens_core::draw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A grid of `Q` and `.`.
    Board,
    /// The column of each row from 1, one board a line.
    Vector,
    /// A grid of 1 and 0.
    Matrix,
    /// The JSON of LeetCode problem 51.
    Leetcode,
}

/// Streams boards to `out` in one format.
pub struct BoardWriter<W> {
    out: W,
    format: Format,
    started: bool,
}

impl<W: Write> BoardWriter<W> {
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, started: false }
    }

    pub fn write(&mut self, board: &[usize]) -> io::Result<()> {
        let rows = |queen: &str, empty: &str| -> Vec<String> {
            let row = |&column: &usize| {
                empty.repeat(column) + queen + &empty.repeat(board.len() - column - 1)
            };
            board.iter().map(row).collect()
        };
        let grid = |queen, empty| -> String {
            rows(queen, empty).iter().flat_map(|row| [row.trim_end(), "\n"]).collect()
        };
        let (before_first, between, text) = match self.format {
            Format::Board => ("", "\n", grid("Q ", ". ")),
            Format::Matrix => ("", "\n", grid("1 ", "0 ")),
            Format::Vector => ("", "", draw::vector(board) + "\n"),
            Format::Leetcode if board.is_empty() => ("[", ",", "[]".to_owned()),
            Format::Leetcode => ("[", ",", format!("[\"{}\"]", rows("Q", ".").join("\",\""))),
        };
        let lead = if self.started { between } else { before_first };
        self.started = true;
        write!(self.out, "{lead}{text}")
    }

    /// Writes one board of four bytes a queen. A vector is streamed, and so takes no more memory.
    pub fn write_compact(&mut self, board: &[u32]) -> io::Result<()> {
        if self.format == Format::Vector {
            stream_vector(&mut self.out, board)
        } else {
            self.write(&board.iter().map(|&column| column as usize).collect::<Vec<_>>())
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Closes the list, if the format has one.
    pub fn finish(mut self) -> io::Result<()> {
        if self.format == Format::Leetcode {
            writeln!(self.out, "{}]", if self.started { "" } else { "[" })?;
        }
        self.flush()
    }
}

fn stream_vector(out: &mut dyn Write, board: &[u32]) -> io::Result<()> {
    const QUEENS_A_WRITE: usize = 8192;
    let mut text = Vec::new();
    let mut digits = itoa::Buffer::new();
    for (index, queens) in board.chunks(QUEENS_A_WRITE).enumerate() {
        text.clear();
        for &column in queens {
            text.push(b' ');
            text.extend_from_slice(digits.format(u64::from(column) + 1).as_bytes());
        }
        out.write_all(&text[usize::from(index == 0)..])?;
    }
    out.write_all(b"\n")
}
