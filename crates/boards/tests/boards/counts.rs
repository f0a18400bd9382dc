//! Counts among chatter.

use nqueens_boards::{CountError, read_count};

/// `N` stands for the size and `C` for the count.
const CHATTER: [&str; 33] = [
    "C",
    "C\r\n",
    "Number of solutions: C",
    "Enter n: C",
    "Enter the board size (1-20): C",
    "Enter the number of queens: Total solutions = C",
    "Enter n: N\nC",
    "Enter the board size C",
    "Enter a number between 1 and 20.\nPlacements: C",
    "Enter the number of queens, from 1 to 12\nValid configurations: C",
    "Enter a size up to 12\nThe board has C configurations",
    "Enter n: (max 12) There are C placements",
    "Enter n: There are C placements (3 ms)",
    "N-Queens solver v2\nC\nElapsed: 0.013 s",
    "Lab 3\nC",
    "n = N, solutions = C, time = 12",
    "n=N solutions=C nodes=2057 ms=3",
    "Found C solutions for N queens in 3 ms",
    "There are C distinct solutions on a NxN board.",
    "The N-queens problem has C solution(s).",
    "Number of solutions for n = N: C",
    "Number of solutions for N queens is C",
    "Total solutions for N-Queens: C\nTotal time: 15\nTotal nodes visited: 2057",
    "Solutions for n = N:\nC",
    "Q(N) = C",
    "N: C",
    "N -> C",
    "Problème des N reines\nNombre de solutions : C",
    "Anzahl: C\nZeit: 4",
    "N皇后共有C个解",
    "C (took 1.5e-3 seconds)",
    "2026-12-25 10:00:00 count C",
    "{\"n\": N, \"count\": C, \"seconds\": 2}",
];

#[test]
fn the_count_is_read_whether_or_not_it_is_right() {
    for pattern in CHATTER {
        for (n, count) in [(1, 1), (2, 0), (4, 2), (6, 4), (8, 92), (8, 91), (12, 14_200)] {
            let fill = |c| match c {
                'N' => n.to_string(),
                'C' => count.to_string(),
                other => other.to_string(),
            };
            let text: String =
                pattern.replace("Num", "num").replace("Nom", "nom").chars().map(fill).collect();
            assert_eq!(read_count(text.as_bytes(), n), Ok(count), "{text}");
        }
    }
}

#[test]
fn groups_of_digits_and_words_for_zero_are_read() {
    for text in ["14,200", "Solutions: 14.200", "14_200 solutions", "count = 14200.0"] {
        assert_eq!(read_count(text.as_bytes(), 12), Ok(14_200), "{text}");
    }
    for text in [
        "No solution exists for n = 2 or n = 3",
        "No solution: N must be at least 4",
        "Solution does not exist",
    ] {
        assert_eq!(read_count(text.as_bytes(), 2), Ok(0), "{text}");
    }
}

#[test]
fn the_right_answer_does_not_settle_an_ambiguity() {
    for text in ["92 2057", "8 92", "92\n15", "Solutions: 92\nUnique solutions: 12", "a: 92, b: 7"]
    {
        let error = read_count(text.as_bytes(), 8).unwrap_err();
        assert!(matches!(error, CountError::Ambiguous { .. }), "{text}");
        assert!(error.to_string().contains(text.lines().next().unwrap()), "{error}");
    }
    for text in ["", "Done in 92 ms", "n = 8", "-1", "| python3 x.py"] {
        assert_eq!(read_count(text.as_bytes(), 8), Err(CountError::NoCount), "{text}");
    }
}
