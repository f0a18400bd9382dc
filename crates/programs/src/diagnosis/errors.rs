//! What the errors of a compiler or a crashed program say about the cause.

use nqueens_run::Outcome;
use nqueens_run::job::Failure;

use crate::command::PYTHON;
use crate::pattern::pattern;
use crate::program::Program;
use crate::source::{Language, Outline};

const MISSING_CODE: &str = "undefined reference|Undefined symbols|unresolved external";
const MISSING_LIBRARY: &str = r"Cannot find (module|package)|ModuleNotFoundError|(window|document|prompt|alert) is not defined|fatal error.*(No such file|not found|Cannot open)|package \S+ does not exist|(undeclared|unlinked|find|missing) crate";
const OUT_OF_ROOM: &str = "No space left|quota exceeded|not enough space|SIGKILL|Killed signal";
const MISSING_FILE: &str = "FileNotFoundE|NoSuchFileException|ENOENT";

pub const OUTSIDE_AN_ARRAY: &str = "It used an index that is outside its array. If that is in a scan of a diagonal, check the \
                                    test that ends the scan: a scan to the right must stop at the last column.";

pub fn explain(program: &Program, failure: &mut Failure) {
    let printed = program.transcript(failure.n).first_lines.join("\n");
    let said = format!("{}\n{printed}", failure.evidence);
    let says = |words: &str| pattern(words).is_match(&said);
    let may_be_its_encoding = failure.outcome == Outcome::Unbuilt || says("Non-UTF-8");
    if may_be_its_encoding && program.source.as_ref().is_some_and(|source| !source.is_plain_utf8())
    {
        // It goes first, because a sheet keeps only the first lines.
        failure.evidence.insert_str(
            0,
            "if this error is about a character or an encoding, save the file as UTF-8:\n",
        );
    }
    let left_out = program.source.as_ref().and_then(|source| source.left_out_line());
    if says(OUT_OF_ROOM) {
        failure.doubt(
            "This computer may have run out of disk space or of memory. Make room, and try again.",
        );
    } else if program.source.is_some() && says(MISSING_LIBRARY) {
        failure.doubt("It needs a module, a header or a browser that it does not have here. Install the module, or put it and this file in a folder of their own. For a Cargo project, build it and use --program.");
    } else if let Some(place) = left_out.filter(|_| failure.outcome != Outcome::Unreadable) {
        failure.doubt(&format!(
            "Only Jupyter can run {place}, so it was left out. Write it in plain Python."
        ));
    } else if failure.outcome == Outcome::Unbuilt {
        if says(MISSING_CODE) {
            failure.add("If the missing code is in another file of yours, build the program yourself and use --program.");
        }
    } else if says(r"(?im)^\s*usage\b") || says("IndexError") && says(r"argv\[") {
        failure.doubt(&format!(
            "It needs other arguments than it was given. Put them in a command such as this one, with {{n}} for the size:\n    --program \"mine={} ARGUMENTS {{n}}\"",
            starter(program)
        ));
    } else if says("ReferenceError: _ is not defined") {
        failure.doubt("LeetCode supplies the library lodash as `_`. Run `npm install lodash` beside the file, and add `const _ = require(\"lodash\");` to it.");
    } else if program.outline().is_some_and(Outline::opens_a_file)
        && (says(MISSING_FILE) || !says("Traceback|Exception|Error"))
    {
        failure.doubt("It opens a file, but a copy of it is run in an empty folder, and only what it prints is read. Make it read n from standard input and print its answer.");
    } else if says("IndexError|IndexOutOfBounds") && says("(?i)attack|safe|diag") {
        failure.add(OUTSIDE_AN_ARRAY);
    }
}

/// The start of a command that would run it.
fn starter(program: &Program) -> String {
    let Some(source) = &program.source else { return "YOUR-PROGRAM".to_owned() };
    let path = source.path.to_string_lossy();
    // A quote or a dollar sign would break out of the quotes around the command, and a path
    // would lose its folders when it is recorded.
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    let file = if is_plain { &path } else { "YOUR-FILE" };
    match source.outline.language {
        Language::Python => format!("{PYTHON} {file}"),
        Language::JavaScript => format!("node {file}"),
        Language::Java => format!("java {file}"),
        Language::C | Language::Cpp | Language::Rust => "YOUR-COMPILED-PROGRAM".to_owned(),
    }
}
