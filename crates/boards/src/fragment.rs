//! What the lexer hands to the assembler.

/// A part of a board, or something between boards.
#[derive(Clone, Copy)]
pub enum Fragment<'a> {
    /// One row of a grid, a mark for each square.
    Row(&'a [char]),
    /// Numbers together that are no pair.
    Numbers(&'a [i64]),
    /// Two numbers together.
    Pair(i64, i64),
    /// A number by itself, as written.
    Single(&'a str),
    /// A blank line, or a ruled one of this many marks.
    Gap(usize),
    /// The end of a list.
    End,
    /// A title or other chatter.
    Text(&'a str),
    /// Not readable, but too like a board to pass over.
    Doubtful(&'a str),
}
