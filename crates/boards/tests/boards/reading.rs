//! Boards as programs print them, and what must be made of each.

use nqueens_boards::{Audit, BoardWriter, Format, ProblemKind, read, read_puzzle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const BOTH: [[usize; 4]; 2] = [[1, 3, 0, 2], [2, 0, 3, 1]];

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn assert_reads<const N: usize>(input: impl AsRef<[u8]>, expected: &[[usize; N]]) {
    let shown = String::from_utf8_lossy(input.as_ref());
    for size in [None, Some(N)] {
        let reading = read(input.as_ref(), size, false).unwrap();
        let found: Vec<_> = reading.entries.iter().map(|entry| entry.board.clone()).collect();
        let expected: Vec<_> = expected.iter().map(|board| Ok(board.to_vec())).collect();
        assert_eq!(found, expected, "expecting size {size:?}:\n{shown}");
    }
}

#[track_caller]
fn assert_problem(input: impl AsRef<[u8]>, expected: &str) {
    let reading = read(input.as_ref(), None, false).unwrap();
    let problems: Vec<_> = Audit::of(&reading).problems.iter().map(ToString::to_string).collect();
    let shown = String::from_utf8_lossy(input.as_ref());
    assert!(problems.iter().any(|problem| problem.contains(expected)), "{shown}\n{problems:?}");
}

/// Both boards of n = 4, with each row drawn by `row` from its number and its marks.
fn drawn(
    queen: &str,
    empty: &str,
    row: impl Fn(usize, Vec<&str>) -> String,
    between: &str,
) -> String {
    let marks = |column: usize| (0..4).map(|c| if c == column { queen } else { empty }).collect();
    let board =
        |board: &[usize; 4]| (0..4).map(|r| row(r + 1, marks(board[r])) + "\n").collect::<String>();
    BOTH.iter().map(board).collect::<Vec<_>>().join(between)
}

#[test]
fn the_sample_files_get_their_verdicts() {
    for name in [
        "leetcode.json",
        "python-print.txt",
        "java-println.txt",
        "titled-grids.txt",
        "vectors-from-0.txt",
        "vectors-from-1.txt",
        "powershell-utf16.txt",
        "digits-then-total.txt",
    ] {
        assert_reads(sample(name), &BOTH);
    }
    assert_reads(sample("matrix.txt"), &BOTH[..1]);
    for name in ["blank-squares.txt", "en-dash.txt", "flat-matrix.txt"] {
        assert_reads(sample(name), &BOTH[1..]);
    }
    assert_problem(sample("trailing-words.txt"), "line 3, board 3: the queens in rows 1 and 2");
    assert_reads(sample("one-number-a-line.txt"), &[[0, 4, 7, 5, 2, 6, 1, 3]]);
    assert_problem(sample("one-diagonal.txt"), "rows 1 and 2 share a diagonal");
    assert_problem(sample("one-column.txt"), "share a column: (1, 1) attacks (2, 1)\n   [Q]");
    assert_problem(sample("sat-model.txt"), "not in a form that can be read");
    assert_reads(sample("underscore-names.txt"), &BOTH[..1]);
    assert_reads(sample("capital-squares.txt"), &[BOTH[1], BOTH[0]]);
    assert_problem(sample("repeated.txt"), "board 3 repeats board 1");
    assert_problem(sample("short-row.txt"), "line 3 has 3 squares where 4 are needed");
}

#[test]
fn a_known_size_decides_how_a_longer_list_or_a_wider_grid_is_read() {
    let boards = |input: &[u8], n| -> Vec<Vec<usize>> {
        let reading = read(input, Some(n), false).unwrap();
        reading.entries.into_iter().map(|entry| entry.board.unwrap()).collect()
    };
    assert_eq!(boards(&sample("serial-numbers.txt"), 6)[3], [4, 2, 0, 5, 3, 1]);
    assert_eq!(boards(&sample("flat-pairs.txt"), 4), BOTH[1..]);
    assert_eq!(boards(b"[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", 4), BOTH);
    assert_eq!(boards(b"[0, 2, 4, 1, 3]", 5), [[0, 2, 4, 1, 3]]);
    assert_eq!(boards(b".....\n..Q..\n....Q\n.Q...\n...Q.", 4), BOTH[..1]);
    // The shape decides, so a board that is no solution is read in the same way.
    assert_eq!(boards(b"[-1, 0, 1, 2, 3]", 4), [[0, 1, 2, 3]]);
    assert_eq!(boards(b"1 0\n1 0", 2), [[0, 0]]);
}

/// The boards come back as they were, or nothing is taken for a board and the error can say why.
#[track_caller]
fn assert_never_another_board(bytes: &[u8], boards: &[Vec<usize>]) {
    for size in [None, Some(boards[0].len())] {
        let reading = read(bytes, size, false).unwrap();
        let audit = Audit::of(&reading);
        if audit.valid == boards && audit.problem_count == 0 {
            continue;
        }
        let shown = nqueens_text::decode(bytes);
        assert!(reading.boards().next().is_none(), "{shown}");
        assert!(audit.problems.iter().all(|p| p.kind == ProblemKind::Unreadable), "{shown}");
        assert!(nqueens_text::may_be_misread(bytes), "{shown}");
    }
}

/// Short texts, in which a detector has little to go by.
fn short_grids(queen: &str, empty: &str) -> Vec<(String, Vec<Vec<usize>>)> {
    let mut grids = Vec::new();
    for boards in [
        vec![vec![1, 3, 0, 2]],
        BOTH.map(Vec::from).to_vec(),
        vec![vec![0, 2, 4, 1, 3]],
        vec![vec![0, 4, 7, 5, 2, 6, 1, 3]],
    ] {
        for gap in ["", " "] {
            let mut text = String::new();
            for board in &boards {
                for &column in board {
                    let mut row = vec![empty; board.len()];
                    row[column] = queen;
                    text += &(row.join(gap) + "\r\n");
                }
                text += "\r\n";
            }
            grids.push((text, boards.clone()));
        }
    }
    grids
}

#[test]
fn a_grid_in_a_legacy_code_page_is_never_taken_for_another() {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1252};
    assert_never_another_board(&sample("korean-windows.txt"), &[BOTH[0].to_vec()]);
    #[rustfmt::skip]
    let marks = [("■", "□"), ("●", "○"), ("★", "☆"), ("Q", "□"), ("■", "."), ("■", "·"),
        ("×", "·"), ("×", "□"), ("×", "."), ("Q", "·"), ("Q", "×"), ("Q", "・")];
    for (encoding, title) in [
        (EUC_KR, "해답\n"),
        (GBK, "解法\n"),
        (BIG5, "解法\n"),
        (SHIFT_JIS, "ソリューション\n"),
        (WINDOWS_1252, "Lösung für Größe\n"),
    ] {
        for (text, boards) in marks.iter().flat_map(|(queen, empty)| short_grids(queen, empty)) {
            for text in [format!("{title}{text}"), text] {
                let (bytes, _, lacks_a_mark) = encoding.encode(&text);
                if !lacks_a_mark {
                    assert_never_another_board(&bytes, &boards);
                }
            }
        }
        assert_reads(encoding.encode(&drawn("Q", ".", |_, row| row.concat(), title)).0, &BOTH);
    }
}

#[test]
fn utf16_without_its_mark_is_never_taken_for_another_board() {
    let mut texts = [short_grids("Q", "."), short_grids("♛", "·"), short_grids("1", "0")].concat();
    for text in ["2 4 1 3\n3 1 4 2", "[[1, 3, 0, 2], [2, 0, 3, 1]]", "해답\n2413\n3142\n"] {
        texts.push((text.to_owned(), BOTH.map(Vec::from).to_vec()));
    }
    let wide = vec![1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8, 10];
    texts.push((format!("{wide:?}"), vec![wide]));
    let labelled = "x[1]=2 x[2]=4 x[3]=1 x[4]=3";
    texts.push((labelled.to_owned(), vec![BOTH[0].to_vec()]));
    for (text, boards) in texts {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
            assert_never_another_board(&bytes, &boards);
            assert!(read_puzzle(&bytes).unwrap_err().ends_with("Save it as UTF-8."));
        }
    }
}

#[test]
fn grids_read_whatever_their_marks_and_spacing() {
    #[rustfmt::skip]
    let marks = [("Q", "."), ("q", "_"), ("1", "0"), ("X", "-"), ("*", "."), ("#", "."), ("Q", "*"),
        ("Q", "x"), ("X", "O"), ("♛", "·"), ("♕", "□"), ("👑", "⬜"), ("●", "○"), ("1", "."),
        ("Q", "0"), ("D", "+"), ("Ф", "."), ("Q", "#"), ("@", "-"), ("\x1b[31mQ\x1b[0m", ".")];
    for (queen, empty) in marks {
        for gap in ["", " ", "  ", "\t", ", ", " | "] {
            for between in [
                "",
                "\n",
                "--------\n",
                "Solution #2\n",
                "\n=== 2 ===\n",
                "#2\n",
                "2.\n",
                "....................\n",
            ] {
                assert_reads(drawn(queen, empty, |_, row| row.join(gap), between), &BOTH);
            }
        }
    }
}

#[test]
fn grids_read_with_borders_labels_and_brackets() {
    let boxed = |_, row: Vec<&str>| format!("| {} |\n+---+---+---+---+", row.join(" | "));
    assert_reads(drawn("Q", " ", boxed, "\n"), &BOTH);
    assert_reads(drawn("Q", " ", |_, row| format!("[{}]", row.join("][")), "\n"), &BOTH);
    assert_reads(drawn("Q", ".", |_, row| row.join(" ") + "\n", "\n"), &BOTH);
    assert_reads(drawn("True", "False", |_, row| format!("[{}]", row.join(", ")), ""), &BOTH);
    assert_reads(drawn("'Q'", "'.'", |_, row| format!("[{}]", row.join(", ")), ""), &BOTH);
    for (queen, empty) in [("'Q'", "' '"), ("'Q'", "''"), ("Q", " ")] {
        assert_reads(drawn(queen, empty, |_, row| format!("[{}]", row.join(", ")), ""), &BOTH);
    }
    let prompted = drawn("Q", " ", |_, row| format!("[{}]", row.join("][")), "");
    assert_reads(format!("Enter N: {prompted}"), &BOTH);
    assert_reads(drawn("1.", "0.", |_, row| format!(" [{}]", row.join(" ")), "\n"), &BOTH);
    assert_reads(drawn("Q", ".", |r, row| format!("Row {r}: {}", row.join(" ")), ""), &BOTH);
    for heading in ["  1 2 3 4\n", "  a b c d\n"] {
        let grids = drawn("Q", ".", |r, row| format!("{r} {}", row.join(" ")), heading);
        assert_reads(format!("{heading}{grids}{heading}"), &BOTH);
    }
}

#[test]
fn lists_and_pairs_read() {
    for input in [
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "[2 4 1 3 ] [3 1 4 2 ]",
        "(1, 3, 0, 2)\n(2, 0, 3, 1)\n2 solutions in 0.01 s",
        "2,4,1,3\r\n3,1,4,2\r\n",
        "2 4 1 3\r3 1 4 2\r",
        "\u{feff}Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nTotal: 2",
        "Enter n: 2 4 1 3\n3 1 4 2\n2\n",
        "1) 2 4 1 3\n2) 3 1 4 2",
        "1. 2 4 1 3\n2. 3 1 4 2",
        "[1] 2 4 1 3\n[2] 3 1 4 2",
        "4\n2 4 1 3 (ok)\n3 1 4 2 (ok)",
        "2413\n3142",
        "2 4 1 3\nTime: 0.001\n3 1 4 2\n0.000",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]\n[2, 0, 3, 1]",
        "2\n4\n1\n3\n3\n1\n4\n2\n",
        "[\n  [\n    1,\n    3,\n    0,\n    2\n  ],\n  [\n    2, 0,\n    3, 1\n  ]\n]",
        "[\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ],\n ['..Q.',\n 'Q...',\n '...Q',\n '.Q..']]",
        "[[. Q . ., . . . Q, Q . . ., . . Q .], [0010, 1000, 0001, 0100]]",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]\n[(3, 1), (2, 3), (1, 0), (0, 2)]",
        "[[[1,2],[2,4],[3,1],[4,3]],[[1,3],[2,1],[3,4],[4,2]]]",
        "0 1\n1 3\n2 0\n3 2\n\n0 2\n1 0\n2 3\n3 1",
        "(1,2)\n(2,4)\n(3,1)\n(4,3)\n(1,3)\n(2,1)\n(3,4)\n(4,2)",
        "1,2 2,4 3,1 4,3\n1,3 2,1 3,4 4,2",
        "{0: 1, 1: 3, 2: 0, 3: 2}\n{0=2, 1=0, 2=3, 3=1}",
        "b1 d2 a3 c4\nc1 a2 d3 b4",
        "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n3 1 4 2\n..Q.\nQ...\n...Q\n.Q..",
        "2026-12-25 10:00:00 [INFO] 4 x 4 board, 2 solution(s)\n2 4 1 3\n3 1 4 2\nDone...",
    ] {
        assert_reads(input, &BOTH);
    }
    let worded =
        "Queen 1: row 1, column 2\nRow 2 -> Col 4\nQueen 3 at (3, 1)\n{\"row\": 4, \"col\": 3}";
    assert_reads(worded, &BOTH[..1]);
    for input in [
        "Q",
        "1",
        "[[\"Q\"]]",
        "[0]",
        "[(0, 0)]",
        "[[1]]",
        "N = 1\nQ\nTotal: 1",
        "Q\n----------\nTime: 0.01",
    ] {
        assert_reads(input, &[[0]]);
    }
}

#[test]
fn titles_may_be_in_any_encoding() {
    let titles: [&[u8]; 5] = [
        b"L\xf6sung 1:",
        b"\x89\xf0\x81\x5b 1",
        b"\xbd\xe2 1\xa3\xba",
        b"\xd0\xe5\xf8\xe5\xed\xe8\xe5",
        "第1个解：".as_bytes(),
    ];
    for title in titles {
        assert_reads([title, b"\r\n2 4 1 3\r\n", title, b"\r\n3 1 4 2\r\n"].concat(), &BOTH);
    }
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}2 4 1 3\n3 1 4 2".encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    assert_reads(utf16(u16::to_le_bytes), &BOTH);
    assert_reads(utf16(u16::to_be_bytes), &BOTH);
}

#[test]
fn a_damaged_board_is_never_passed_over() {
    for (damaged, expected) in [
        ("3 1 x 2", "line 2, board 2: this looks like a board"),
        ("Solution 2: 3 1 4 2x", "cannot be read"),
        ("3 1 4.5 2", "cannot be read"),
        ("[3, 1", "cannot be read"),
        ("[3, 1, ?, 2]", "cannot be read"),
        ("3-1-4-2", "cannot be read"),
        ("3 1 4", "is 3 where 4 are needed"),
        ("3 1", "is 2 where 4 are needed"),
        ("3", "stands alone"),
        ("Solution 2: 3 1", "is 2 where 4"),
        ("c1 a2", "cannot be read"),
        ("C1 A2 @3 B4", "cannot be read"),
        ("- - - -\n- - - -\n- - - -\n- - - -", "line 2, board 2: it has no queens"),
        ("[' ', 'Q', ' ', ' ']", "ends after 1 of its 4 rows"),
        ("3 1 4 9", "column 9 in row 4 is off the board"),
        ("2 0 3 1", "column 0 in row 2 is off the board"),
        ("1 1 1 1", "share a column"),
        ("..Q.\nQ...\n...Q", "ends after 3 of its 4 rows"),
        ("..Q\nQ...\n...Q\n.Q..", "line 2 has 3 squares"),
        ("..Q.\nQ..Q\n...Q\n.Q..", "line 3, board 2: 2 queens share row 2"),
        ("....\n....\n....\n....", "line 2, board 2: it has no queens"),
        ("....\nQ...\n...Q\n.Q..", "row 1 has no queen"),
        ("1 2 3 4 was found in 3 ms", "share a diagonal"),
        ("Solution 2: 1 1 2 3 and the time taken: 3 ms", "share a column"),
        ("1 2 3 4Time taken to solve it: 3 ms", "cannot be read"),
        ("x[1]=1 x[2]=1 x[3]=4 x[4]=2", "share a column"),
        ("x[1]=1\nx[2]=2\nx[3]=4\nx[4]=3", "share a diagonal"),
        ("0 0 0 2", "column 0 in row 1 is off the board"),
        ("0 1 0 0\n0 0 2 0\n3 0 0 0\n0 0 0 4", "share a diagonal"),
        ("..Q.\nQ.?.\n...Q\n.Q..", "stray mark ?"),
        ("[\"..Q.\",\"Q.!.\",\"...Q\",\".Q..\"]", "cannot be read"),
        ("(1,3) (1,1) (3,4) (4,2)", "share a row"),
        ("(1,3) (2,x) (3,4) (4,2)", "cannot be read"),
    ] {
        assert_problem(format!("2 4 1 3\n{damaged}\n"), expected);
    }
}

#[test]
fn frames_numbered_queens_and_labelled_squares_read() {
    let frame = |queen, empty| {
        let heading = "   0  1  2  3\n";
        heading.to_owned()
            + &drawn(queen, empty, |r, row| format!("{}  {}", r - 1, row.join("  ")), heading)
    };
    for (queen, empty) in [("1", "0"), ("1.0", "0.0"), ("Q", "."), ("Q", "0"), ("True", "False")] {
        assert_reads(frame(queen, empty), &BOTH);
    }
    for (queen, empty) in [("#", "0"), ("#", "."), ("Q#", "-"), ("Q#", "0"), ("q#", "*")] {
        let numbered = |r: usize, row: Vec<&str>| row.join("\t").replace('#', &r.to_string());
        assert_reads(drawn(queen, empty, numbered, "\n"), &BOTH);
    }
    for input in [
        "x[1]=2 x[2]=4 x[3]=1 x[4]=3\nSolution 2: x[1]=3 x[2]=1 x[3]=4 x[4]=2",
        "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3\nx[1] = 3\nx[2] = 1\nx[3] = 4\nx[4] = 2\nTotal: 2",
        "{'Q1': 1, 'Q2': 3, 'Q3': 0, 'Q4': 2}\n{'Q1': 2, 'Q2': 0, 'Q3': 3, 'Q4': 1}",
        "[{'Q0': 2, 'Q1': 4, 'Q2': 1, 'Q3': 3}, {'Q0': 3, 'Q1': 1, 'Q2': 4, 'Q3': 2}]",
        "第1行第2列\n第2行第4列\n第3行第1列\n第4行第3列\n\n第1行第3列\n第2行第1列\n第3行第4列\n第4行第2列",
        "Found 2 4 1 3 after 26 steps\n3 1 4 2 Time taken: 0.3 ms",
        "Step 1 h 3\nStep 2 h 2\nStep 3 h 1\nStep 4 h 0\n2 4 1 3\n3 1 4 2",
    ] {
        assert_reads(input, &BOTH);
    }
}

#[test]
fn the_board_of_one_square_reads_under_any_label_and_only_once() {
    let boards = |input: &str| read(input.as_bytes(), Some(1), false).unwrap().boards().count();
    for input in ["a1", "Location: 0", "x[1]=1", "{'Q1': 0}", "Enter n: Solution 1\nQueens: 0\n"] {
        assert_eq!(boards(input), 1, "{input}");
    }
    for input in
        ["n = 1", "Solution 1:", "Solution 1", "Total: 1", "Time: 0.01", "Size: 1\nNo solution"]
    {
        assert_eq!(boards(input), 0, "{input}");
    }
    assert_problem("[1],[1]", "board 2 repeats board 1");
}

#[test]
fn an_empty_board_is_called_empty_and_no_queens_are_invented() {
    for (n, input) in [
        (2, "0 0\n0 0"),
        (2, "[[0, 0], [0, 0]]"),
        (2, "[-1, -1]"),
        (2, "..\n.."),
        (3, "0 0 0\n0 0 0\n0 0 0"),
        (3, "x x x\nx x x\nx x x"),
        (4, "[0, 0, 0, 0]"),
    ] {
        let reading = read(input.as_bytes(), Some(n), false).unwrap();
        let [problem] = &Audit::of(&reading).problems[..] else { panic!("{input}") };
        assert_eq!(problem.kind, ProblemKind::Empty, "{input}");
        assert!(problem.description.contains("no queens"), "{input}");
    }
}

#[test]
fn a_total_at_either_end_is_held_to_the_boards() {
    for (before, after, expected) in [
        ("", "Total solutions: 0", Some((0, true))),
        ("", "TOTAL NUMBER OF SOLUTIONS = 3", Some((3, true))),
        ("Found 1 solutions", "", Some((1, true))),
        ("", "No solution exists", Some((0, true))),
        ("", "Total: 2\nSolution does not exist", Some((0, true))),
        ("", "Unique solutions: 1", Some((1, false))),
        ("", "Total solutions: 2\nUnique solutions: 1", None),
        ("", "Conflict count: 0\nTotal time: 15\nNo solutions left", None),
        ("There is no solution for some sizes", "No solution exists for n = 2 or 3", None),
    ] {
        let input = format!("{before}\n2 4 1 3\n3 1 4 2\n{after}");
        let found = read(input.as_bytes(), Some(4), false).unwrap().contradiction;
        assert_eq!(found.map(|said| (said.total, said.is_plain)), expected, "{input}");
    }
    let running = "Solutions so far: 0\n2 4 1 3\nSolutions so far: 1\n3 1 4 2";
    assert!(read(running.as_bytes(), None, false).unwrap().contradiction.is_none());
}

#[test]
fn only_the_final_board_is_kept_whether_or_not_it_is_valid() {
    let last = |input: &str| {
        let reading = read(input.as_bytes(), Some(4), true).unwrap();
        reading.entries.into_iter().map(|entry| entry.board.ok()).collect::<Vec<_>>()
    };
    assert_eq!(last("0 1 2 3\nh = 6\n1 3 0 2\n0"), [Some(vec![1, 3, 0, 2])]);
    assert_eq!(last("1 3 0 2\n1 3 0 0"), [Some(vec![1, 3, 0, 0])]);
    assert_eq!(last("1 3 0 2\n1 3 ? 0"), [None]);
    assert_eq!(last("1 3 0 0\nNo solution"), []);
}

#[test]
fn chatter_holds_no_board() {
    for input in ["", "\n\n", "No solution.", "[]", "92", "Total: 92\nTime: 3 ms", "*****\nOK\n"] {
        assert!(read(input.as_bytes(), None, false).unwrap().entries.is_empty(), "{input}");
    }
}

#[test]
fn a_long_vector_reads_across_or_down() {
    let n = 20_002;
    let board: Vec<usize> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
    for gap in [" ", "\n"] {
        let text =
            board.iter().map(|column| (column + 1).to_string()).collect::<Vec<_>>().join(gap);
        let reading = read(text.as_bytes(), None, false).unwrap();
        assert_eq!(Audit::of(&reading).valid, [&board[..]]);
    }
}

fn boards() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (4..=32usize).prop_flat_map(|n| {
        let shuffled = Just((0..n).collect::<Vec<_>>()).prop_shuffle();
        prop::collection::vec(shuffled, 1..5)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(51),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_we_print_reads_back(boards in boards(), format in 0..4usize) {
        let mut bytes = Vec::new();
        let format = [Format::Board, Format::Vector, Format::Matrix, Format::Leetcode][format];
        let mut writer = BoardWriter::new(&mut bytes, format);
        boards.iter().try_for_each(|board| writer.write(board)).unwrap();
        writer.finish().unwrap();
        let reading = read(&bytes, None, false).unwrap();
        prop_assert_eq!(reading.entries.len(), boards.len());
        prop_assert_eq!(reading.boards().collect::<Vec<_>>(), boards);
    }

    #[test]
    fn no_input_panics(
        noise in prop::collection::vec(any::<u8>(), 0..200),
        likely in r#"([-01249Q.,:=|'" \n\n\[\](){}♛é×]|row |col |9999999999999999999999){0,80}"#,
        size in prop::option::of(0..6usize),
    ) {
        for bytes in [&noise[..], likely.as_bytes()] {
            let reading = read(bytes, size, false).unwrap();
            let audit = Audit::of(&reading);
            prop_assert_eq!(audit.valid.len() + audit.problem_count, reading.entries.len());
            let _ = nqueens_boards::read_count(bytes, size.unwrap_or(8));
        }
    }
}

#[test]
fn a_line_of_too_many_items_is_refused_before_anything_is_made_of_them() {
    for item in ["1 ", ".", ","] {
        assert!(read(item.repeat(10_000_001).as_bytes(), None, false).is_err(), "{item:?}");
    }
}

#[test]
fn colour_codes_go_and_all_other_text_stays() {
    use nqueens_text::decode;
    let plain = "Lösung\t해답\x0c ♛ 👑\r\n\r\n";
    assert_eq!(decode(format!("\x1b[1;31m{plain}\x1b[0m{plain}").as_bytes()), plain.repeat(2));
    assert_reads("\x1b]0;a title that never ends\n2 4 1 3\n3 1 4 2\x1b[", &BOTH);
}
