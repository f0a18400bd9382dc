//! What was run, what it was sent and what it printed, and then lines to paste.

use nqueens_run::Outcome;
use nqueens_run::job::{Failure, SEED, Transcript};
use nqueens_text::printable;

use crate::launch::SIZE_MARK;
use crate::program::Program;
use crate::source::{Language, Outline};

pub fn describe(program: &Program, failure: &Failure, seen: &Transcript) -> String {
    let launch = program.launch.filled_in(failure.n, SEED);
    if let (Outcome::Unbuilt, Some(build)) = (failure.outcome, &launch.build) {
        // A script has only had its syntax checked, by a command that would not help to see.
        if program.outline().is_some_and(|outline| outline.language.is_script()) {
            return "We ran only a check of its syntax.".to_owned();
        }
        return format!("We ran: {}", command(&build.compile[0]));
    }
    let function = program.outline().and_then(Outline::function);
    let mut lines = vec![match function.filter(|_| launch.is_driven()) {
        Some(function) => format!("We ran: {}({})", function.name, failure.n),
        None => format!("We ran: {}", command(&launch.words)),
    }];
    lines.push(match launch.input.lines().collect::<Vec<_>>()[..] {
        [] => "We sent nothing to its standard input.".to_owned(),
        ref sent => format!("We sent to its standard input: {}", sent.join(", then ")),
    });
    if seen.first_lines.is_empty() {
        lines.push("It printed nothing.".to_owned());
    } else {
        lines.push("The first lines that it printed:".to_owned());
        lines.extend(seen.first_lines.iter().map(|line| format!("    {line}")));
    }
    lines.extend(snippet(program));
    lines.join("\n")
}

fn command(words: &[String]) -> String {
    let mut words = words.to_vec();
    for word in words.iter_mut().filter(|word| word.contains(' ')) {
        *word = format!("\"{word}\"");
    }
    printable(&words.join(" "))
}

fn snippet(program: &Program) -> Vec<String> {
    let words = &program.launch.words;
    let language = match &program.source {
        Some(source) => Some(source.outline.language),
        None => words.iter().find_map(|word| Language::of_word(word)),
    };
    let Some(language) = language else {
        return vec![
            "These lines are always understood, and once it prints one, the rest of its output is ignored.".to_owned(),
            "    nqueens-board 1 3 0 2    For each solution, with the column of the queen in each row.".to_owned(),
            "    nqueens-count 2          Or once, with the number of solutions.".to_owned(),
        ];
    };
    let mut code = language.snippet().lines().map(|line| format!("    {line}"));
    let mut reads_n = code.next().unwrap_or_default();
    if words.iter().any(|word| word.ends_with(".mjs")) {
        reads_n = reads_n.replace("require(\"fs\")", "(await import(\"fs\"))");
    }
    let mut lines = Vec::new();
    if !words[1..].iter().any(|word| word.contains(SIZE_MARK)) {
        lines.push("Its only input must be n. This line reads it:".to_owned());
        lines.push(reads_n);
    }
    lines.push("To print an answer that is always understood, paste one of these lines. The rest of its output is then ignored.".to_owned());
    lines.extend(code);
    lines
}
