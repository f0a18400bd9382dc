//! What the errors of a compiler or a crashed program say about the cause.

use nqueens_run::Outcome;
use nqueens_run::job::Failure;

use crate::pattern::pattern;
use crate::program::Program;
use crate::source::Outline;

const MISSING_LIBRARY: &str = r"(?x) ModuleNotFoundError | relative\ import | Cannot\ find\ (module|package) | package\ \S+\ does\ not
    | fatal\ error.*(No\ such\ file|not\ found|Cannot\ open) | undefined\ reference | Undefined\ symbols | unresolved\ (import|external)
    | (undeclared|unlinked|find|missing)\ crate | in\ `crate` | E0603 | CARGO_";
const MISSING_SCREEN: &str =
    "(window|document|prompt|alert) is not defined|HeadlessException|java.io.Console|TclError";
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
    if says(OUT_OF_ROOM) {
        failure.doubt(
            "This computer may have run out of disk space or of memory. Make room, and try again.",
        );
    } else if program.source.is_some() && says(MISSING_LIBRARY) {
        failure.doubt("It needs code that was not found, such as a module or a header. Install that, or put it and this file in a folder of their own. Or build the program yourself, and use --program.");
    } else if says(MISSING_SCREEN) {
        failure.doubt("It needs a window, a console or a browser. Make it read standard input, and print its answer.");
    } else if failure.outcome == Outcome::Unbuilt {
        // Its compiler has said the rest.
    } else if says(r"(?im)^\s*usage\b") || says("IndexError") && says(r"argv\[") {
        failure.doubt("It needs other arguments than it was given. Give its whole command, with {n} for the size:\n    --program \"mine=YOUR-PROGRAM ARGUMENTS {n}\"");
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
