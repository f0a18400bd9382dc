//! `verify` names the one limit that an input has passed, with advice that can help.

use std::process::{Command, Stdio};

use crate::BINARY;

#[test]
fn a_vector_that_is_too_long_is_refused_with_that_limit_alone() {
    let mut solve = Command::new(BINARY)
        .args(["solve", "10000001", "--format", "vector"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let vector = solve.stdout.take().unwrap();
    let verify = Command::new(BINARY).arg("verify").stdin(vector).output().unwrap();
    assert!(solve.wait().unwrap().success());

    let message = String::from_utf8_lossy(&verify.stderr);
    assert_eq!(verify.status.code(), Some(1), "{message}");
    assert!(message.contains("the limit is 10 million items in one line or list."), "{message}");
    assert!(message.contains("smaller n") && !message.contains("vector"), "{message}");
}

/// PowerShell 5 adds UTF-16 with `>>`, whatever the file holds.
#[test]
fn a_board_in_another_encoding_is_never_passed_over() {
    let desk = crate::Desk::new();
    let added = "1 2 3 4\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let bytes: Vec<_> = "2 4 1 3\r\n".bytes().chain(added).collect();
    std::fs::write(desk.path().join("mixed.txt"), bytes).unwrap();
    desk.run("verify mixed.txt").says(1, &["Save it as UTF-8"]);
}
