//! What was run, what it was sent and what it printed, and then lines to paste.

use nqueens_run::Outcome;
use nqueens_run::job::{Failure, SEED, Transcript};
use nqueens_text::printable;

use crate::program::Program;
use crate::source::Language;

pub const NO_ANSWER: &str =
    "it prints no board and no count above 0, though every board from n = 4 up has solutions.";

/// What follows the evidence, after a blank line.
pub fn describe(program: &Program, failure: &Failure, seen: &Transcript) -> String {
    let launch = program.launch.filled_in(failure.n, SEED);
    if let (false, Some(build)) = (seen.was_run, &launch.build) {
        // A script has only had its syntax checked, by a command that would not help to see.
        if program.outline().is_some_and(|outline| outline.language.is_script()) {
            return "\n\nWe ran only a check of its syntax.".to_owned();
        }
        return format!("\n\nWe ran: {}", command(&build.compile[0]));
    }
    let mut lines = Vec::new();
    if let Some(function) = &program.function {
        let sizes = launch.words[launch.words.len() - 1].split(',');
        let calls: Vec<_> = sizes.map(|n| format!("{}({n})", function.name)).collect();
        lines.push(format!("We ran: {}", calls.join(", then ")));
    } else {
        lines.push(format!("We ran: {}", command(&launch.words)));
        lines.push(match launch.input.lines().collect::<Vec<_>>()[..] {
            [] => "We sent nothing to its standard input.".to_owned(),
            ref sent => {
                format!("We sent to its standard input: {}", printable(&sent.join(", then ")))
            }
        });
    }
    // The evidence of a wrong answer has shown it already, but not the calls before it.
    let is_shown = failure.outcome == Outcome::Wrong && !lines[0].contains(", then ");
    if seen.first_lines.is_empty() {
        lines.push("It printed nothing.".to_owned());
    } else if !is_shown {
        lines.push("The first lines that it printed:".to_owned());
        lines.extend(seen.first_lines.iter().map(|line| format!("    {line}")));
    }
    let names_a_remedy = failure.evidence.contains("Print ") || failure.evidence.contains(" --");
    if !names_a_remedy
        && (failure.outcome == Outcome::Unreadable || failure.evidence.contains(NO_ANSWER))
    {
        lines.extend(snippet(program));
    }
    format!("\n\n{}", lines.join("\n"))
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
    let start = "To print an answer that is always understood, paste one of these lines. The rest of its output is then ignored.";
    let code = language.snippet().lines().map(|line| format!("    {line}"));
    [start.to_owned()].into_iter().chain(code).collect()
}
