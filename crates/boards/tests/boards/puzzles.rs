//! Puzzles as people save them, and boards too large to hold as text.

use nqueens_boards::{BoardWriter, Format, read_puzzle};
use nqueens_core::Square;

#[test]
fn every_way_to_save_a_puzzle_reads_the_same() {
    let clean = read_puzzle(b".Q..\n....\n*...\n...#\n").unwrap();
    assert_eq!((clean.n, &clean.queens[..]), (4, &[Square::new(0, 1)][..]));
    assert_eq!(clean.blocked, [Square::new(2, 0), Square::new(3, 3)]);
    let utf16: Vec<_> =
        "\u{feff}.Q..\r\n....\r\n*...\r\n...#".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        &b"4\n.Q..\n....\n*...\n...#\n0\n"[..],
        b"\xef\xbb\xbf. q . . \r\n. . . .\r\n\r\n* . . .\r\n. . . #\r\n\r\n",
        b".,Q,.,.\r.,.,.,.\r*,.,.,.\r.,.,.,#",
        b"[\".Q..\",\n \"....\",\n \"*...\",\n \"...#\"]",
        ".Q..\n….\n*…\n…#".as_bytes(),
        &utf16,
        b"_ Q _ _\n_ _ _ _\n* _ _ _\n_ _ _ #",
        b"0100\n0000\n*000\n000#",
        "- ♛ - -\n· · · ·\n* - - -\n- - - #".as_bytes(),
        b"1\n4 4\n.Q..\n....\n*...\n...#",
        b"[\".Q..\",\"....\",\"*...\",\"...#\"]",
    ] {
        assert_eq!(read_puzzle(saved).as_ref(), Ok(&clean), "{}", String::from_utf8_lossy(saved));
    }
}

#[test]
fn a_damaged_puzzle_is_refused_with_its_line() {
    for (text, cause) in [
        ("", "holds no board"),
        (",Q,,\n,,,", "line 1 has blank cells"),
        ("8\n", "holds no board"),
        ("..\n.x", "line 2: \"x\" in \".x\" is no mark"),
        ("...\n..\n...", "line 2: this row has 2 squares, but the first row has 3"),
        ("3\n..\n..", "line 2: this row has 2 squares, but the size is given as 3"),
        ("...\n...", "ends after row 2 of 3"),
        ("2\n..\n..\n2\n..\n..", "line 4: more follows"),
    ] {
        let error = read_puzzle(text.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_compact_board_is_written_as_any_other() {
    for (format, n) in
        [(Format::Vector, 0), (Format::Vector, 20_000), (Format::Board, 5), (Format::Leetcode, 5)]
    {
        let (mut compact, mut plain) = (Vec::new(), Vec::new());
        BoardWriter::new(&mut compact, format).write_compact(&Vec::from_iter(0..n as u32)).unwrap();
        BoardWriter::new(&mut plain, format).write(&Vec::from_iter(0..n)).unwrap();
        assert_eq!(compact, plain);
    }
}
