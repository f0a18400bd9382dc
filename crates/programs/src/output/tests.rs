//! What is made of a program's output, with no program run.

use std::time::Duration;

use nqueens_run::job::{Job, Printed, Quirk, Reply, Tried};
use nqueens_run::{Outcome, Task};

use super::judge::Output;
use super::{driven, shape, trial};
use crate::executor::Request;
use crate::launch::Launch;
use crate::process::Exit;

const BOTH: &str = "2 4 1 3\n3 1 4 2\n";

fn output(text: &str, n: usize) -> Output<'_> {
    Output {
        bytes: text.as_bytes(),
        n,
        elapsed: Duration::from_secs(9),
        is_last_board: false,
        is_returned: false,
    }
}

#[track_caller]
fn assert_verdict(reply: Reply, outcome: Outcome, phrase: &str) {
    match reply {
        Reply::Right { .. } => assert_eq!(outcome, Outcome::Passed),
        Reply::Failed(found, evidence) => {
            assert!(found == outcome && evidence.contains(phrase), "{found:?}: {evidence}")
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_answer_is_wrong_only_if_it_can_be_read_in_one_way() {
    use Outcome::{Passed, Unjudged, Unreadable, Wrong};
    use Task::{All, Count, First};
    for (task, n, text, outcome, phrase) in [
        (Count, 2, "해가 없습니다", Passed, ""),
        (Count, 3, "n = 3: ingen løsning", Passed, ""),
        (Count, 5, "Invalid input", Unreadable, "words and no number"),
        (Count, 2, "", Unreadable, "no count"),
        (Count, 4, "3", Wrong, "counts 3"),
        (Count, 4, "Answer 1\na\nb\nc\nd", Unreadable, "may not be its count"),
        (Count, 1, "Enter n (0 to quit): Case 1: 1", Passed, ""),
        (Count, 4, "Solved after 5 placements", Unreadable, "may not be its count"),
        (Count, 4, "Solved after 5 placements.", Unreadable, "may not be its count"),
        (Count, 1, "Enter n or 0 to quit: Case 1: 1", Passed, ""),
        (All, 5, "1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5\n10", Unjudged, "stop early"),
        (All, 5, "1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5\n17", Wrong, "lists 3 of 10"),
        (All, 4, &format!("{BOTH}nqueens-count: 0"), Wrong, "contradicts the 2 boards"),
        (All, 4, &format!("{BOTH}nqueens-count: 2"), Passed, ""),
        (All, 4, &format!("Solution 1 2 3 4\n{BOTH}"), Unreadable, "heading of a table"),
        (First, 4, "0 2 4 1", Unreadable, "off the board"),
        (Count, 2, "-1", Unreadable, "0 in place of -1"),
        (Count, 4, "Solutions: 2\nNo solution exists", Unreadable, "contradicts"),
        (Count, 4, "Solutions: 2\nNo solution exists for n = 2 or 3", Passed, ""),
        (First, 5, "1\n0\n0\n2\n10", Unreadable, "If they are counts"),
        (All, 4, &format!("{BOTH}Total number of ways: 0"), Wrong, "contradicts the 2 boards"),
        (All, 4, &format!("{BOTH}Sorry, no solution exists"), Wrong, "contradicts the 2 boards"),
        (First, 1, "Location: 0", Passed, ""),
        (First, 1, "No solution", Wrong, "finds no solution"),
        (First, 1, "Too small", Unreadable, "no board can be made out"),
        (First, 2, "0 0\n0 0", Unjudged, "it has no queens"),
        (First, 2, "No solution\n0 0\n0 0", Passed, ""),
        (First, 4, "....\n....\n....\n....", Wrong, "it has no queens"),
        (First, 4, "1 2 3 4 Time taken: 0.3 ms", Wrong, "share a diagonal"),
        (First, 4, "1 2 3 4\n2 4 1 3", Unjudged, "--last-board"),
        (First, 4, "2 4 1 3\n1 2 3 4", Wrong, "share a diagonal"),
        (All, 1, "[1],[1]", Unjudged, "shows one twice"),
        (All, 4, "2 4 1 3\n2 4 1 3", Unjudged, "shows one twice"),
        (All, 4, "2 4 1 3\n2 4 1 3\nSolutions: 2", Wrong, "repeats"),
        (All, 4, "2 4 1 3\n2 4 1 3\n2 4 1 3", Wrong, "repeats"),
        (All, 4, "....\n....\n....\n....\n\n2 1 3 4", Wrong, "share a diagonal"),
        (First, 4, "2 8 1 4", Unreadable, "off the board"),
        (First, 4, "[0, 2, -1, 1]", Wrong, "row 3 has no queen\n    Q  .  .  ."),
        (All, 4, "2 4 1 3\n1 2 3 4\n3 1 4 2", Wrong, "share a diagonal"),
        (All, 4, &format!("{BOTH}Total solutions: 0"), Wrong, "contradicts the 2 boards"),
        (All, 4, &format!("{BOTH}No solution exists"), Wrong, "contradicts the 2 boards"),
        (All, 4, &format!("{BOTH}Unique solutions: 1"), Unreadable, "contradicts the 2 boards"),
        (All, 4, &format!("{BOTH}Total solutions: 2"), Passed, ""),
        (All, 4, &format!("17 120 33\n{BOTH}"), Unreadable, "17 120 33"),
        (All, 4, "[[1, 3, 0, 2],\n... 1 more item\n]", Unjudged, "cut short"),
    ] {
        assert_verdict(output(text, n).judge(task), outcome, phrase);
    }
}

#[test]
fn the_last_board_is_judged_even_when_an_earlier_one_was_right() {
    let last = |text| Output { is_last_board: true, ..output(text, 4) }.judge(Task::First);
    assert_verdict(last("1 2 3 4\n2 4 1 3"), Outcome::Passed, "");
    assert_verdict(last("2 4 1 3\n1 2 3 4"), Outcome::Wrong, "share a diagonal");
}

#[test]
fn the_shape_decides_the_task_and_shows_a_size_that_was_not_asked_for() {
    let boards = |size, count| Printed::Boards { size, count, are_several: count > 1 };
    for (text, expected) in [
        (" \n", Printed::Nothing),
        ("Enter n:", Printed::Words),
        ("0", Printed::Denial),
        ("7 solutions", Printed::Count(7)),
        ("1 2 3 4 5", boards(5, 1)),
        (BOTH, boards(4, 2)),
        ("QQ...\n.....\n.....\n.....\n.....", Printed::Misshapen { are_several: false }),
    ] {
        let reply = shape::answer(&output(text, 5), None);
        assert!(
            matches!(reply, Reply::Prints { printed, .. } if printed == expected),
            "{text}: {reply:?}"
        );
    }
}

#[test]
fn a_driver_gives_the_time_and_the_answer_whatever_else_was_printed() {
    let answer = |json: &str, task| {
        driven::answer(
            &output(&format!("1 1 1 1\nnqueens-call\n\nnqueens-answer 1500 {json}\r\n92\n"), 4),
            task,
        )
    };
    let counted = answer("2", Some(Task::Count));
    assert!(
        matches!(counted, Reply::Right { elapsed, solutions: 2 } if elapsed.as_nanos() == 1500)
    );
    assert_verdict(answer("null", Some(Task::Count)), Outcome::Wrong, "no count");
    assert_verdict(answer("[]", Some(Task::All)), Outcome::Wrong, "lists 0 of 2");
    let ragged = r#"[[".Q","...Q","Q","..Q"],["..Q","Q","...Q",".Q"]]"#;
    assert_verdict(answer(ragged, Some(Task::All)), Outcome::Wrong, "not 4 rows of 4 squares");
    let one = r#"[[".\u265b..","...\u265b","\u265b...","..\u265b."]]"#;
    assert!(
        matches!(answer(one, None), Reply::Prints { printed, .. } if printed.task() == Some(Task::All))
    );
    assert_verdict(answer(one, Some(Task::All)), Outcome::Wrong, "lists 1 of 2");
    assert_verdict(driven::answer(&output("2", 4), None), Outcome::Unjudged, "do not exit");

    let printing = format!("nqueens-call\n{BOTH}nqueens-answer 1500 null");
    let seen = driven::answer(&output(&printing, 4), None);
    assert!(matches!(seen, Reply::Prints { quirk: Some(Quirk::PrintsInsteadOfReturning), .. }));
}

#[test]
fn a_random_program_may_give_up_but_not_crash_or_claim_a_false_board() {
    let ended = |code: u8, output: &str, errors: &str| {
        #[cfg(unix)]
        let status = std::os::unix::process::ExitStatusExt::from_raw(i32::from(code) << 8);
        #[cfg(windows)]
        let status = std::os::windows::process::ExitStatusExt::from_raw(code.into());
        let (elapsed, launch) = (Duration::from_secs(1), Launch::default());
        let exit = Exit {
            status,
            elapsed,
            output: output.into(),
            errors: errors.into(),
            peak_bytes: None,
        };
        let job = Job::Trial { seed: 1 };
        trial::judge(exit, &Request { launch, job, n: 4, limit: elapsed })
    };
    for (code, output, errors, expected) in [
        (0, "2 4 1 3\n", "steps: 12\n", (true, Some(12))),
        (0, "steps: 12\n2 4 1 3\n", "", (true, Some(12))),
        (0, "2 4 1 3\nTotal steps: 25\nSideways steps: 3\n", "", (true, Some(25))),
        (0, "2 4 1 3\nRestarts: 2, steps: 25\n", "max steps: 1000\n", (true, Some(25))),
        (0, "Max steps: 1000\n2 4 1 3\n", "", (true, None)),
        (0, "", "", (false, None)),
        (0, "No solution found\nSteps: 1,000\n", "", (false, Some(1000))),
        (1, "", "steps: 9\n", (false, Some(9))),
        (0, "Enter N: Steps taken: 18\r\n2 4 1 3\r\n", "", (true, Some(18))),
        (0, "No board after 10000 generations, fitness 27 of 28\n", "", (false, None)),
        (1, "", "Error: no solution found\n", (false, None)),
        (0, "Board: [0, 1, 2, 3]\nConflicts: 6\n", "", (false, None)),
        (0, "Max iterations reached\n1 2 3 4\n", "", (false, None)),
        (0, "1 2 3 4\nNo solution found. Try again.\n", "", (false, None)),
        (0, "1 2 3 4\nGave up after restarting 10 times\n", "", (false, None)),
        (0, "Solved: False\n1 2 3 4\n", "", (false, None)),
        (0, "Stuck in a local minimum:\n1 2 3 4\n", "", (false, None)),
    ] {
        let reply = ended(code, output, errors);
        assert!(
            matches!(reply, Reply::Tried(Tried { is_solved, steps, .. }) if (is_solved, steps) == expected),
            "{output}: {reply:?}"
        );
    }
    for (labels, expected) in [
        (
            &[
                "- ",
                "Seed 3 - ",
                "Done. ",
                "[info] ",
                "n=8 solved=True ",
                "No. of ",
                "Solution found in ",
            ][..],
            25,
        ),
        (&["Max. ", "Max. number of ", "Max (total) ", "max-", "Enter n: uphill ", "Avg. "][..], 7),
    ] {
        for label in labels {
            let reply = ended(0, "2 4 1 3\n", &format!("steps: 7\n{label}steps: 25\n"));
            assert!(
                matches!(reply, Reply::Tried(Tried { steps, .. }) if steps == Some(expected)),
                "{label}: {reply:?}"
            );
        }
    }
    for claim in [
        "",
        "stuck, restarting\n",
        "Solution found after 3 failed attempts:\n",
        "Attempt failed\nSolution found:\n",
        "Best board, conflicts: 0\n",
        "Solution found (the best of 3 runs)\n",
        "Best-first search: solution found\n",
    ] {
        assert_verdict(
            ended(0, &format!("{claim}1 2 3 4\n"), ""),
            Outcome::Wrong,
            "print `gave up`",
        );
    }
    assert_verdict(
        ended(1, "", "IndexError: list index out of range"),
        Outcome::Crashed,
        "IndexError",
    );
}
