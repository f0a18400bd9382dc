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
