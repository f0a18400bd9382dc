//! `report.md`.

use nqueens_boards::text::printable;

use super::spans;
use crate::document::{Block, Document};

pub fn markdown(document: &Document<'_>) -> String {
    let mut parts = vec![format!("# {}", escape(&document.title))];
    parts.extend(document.opening.iter().map(block));
    for section in &document.sections {
        parts.push(format!("## {}", section.title));
        parts.extend(section.blocks.iter().map(block));
    }
    parts.join("\n\n") + "\n"
}

fn block(block: &Block<'_>) -> String {
    let list = |items: &[String], marker: fn(usize) -> String| {
        let lines = items
            .iter()
            .enumerate()
            .map(|(index, item)| format!("{} {}", marker(index + 1), prose(item)));
        lines.collect::<Vec<_>>().join("\n")
    };
    match block {
        Block::Prose(text) => prose(text),
        Block::Warning(text) => format!("> **{}**", prose(text)),
        Block::Findings(items) => list(items, |number| format!("{number}.")),
        Block::Bullets(items) => list(items, |_| "-".to_owned()),
        Block::Verbatim(text) => {
            // A fence that is longer than any run of backticks inside cannot be closed early.
            let fence =
                "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
            format!("{fence}text\n{}\n{fence}", printable(text))
        }
        Block::Figure(figure) => {
            format!("![{}](charts/{}.png)", escape(&figure.scene.title), figure.name)
        }
        Block::Table(table) => table.markdown().trim_end().to_owned(),
        Block::Player(_) => "The step-through player is in [report.html](report.html).".to_owned(),
    }
}

fn prose(text: &str) -> String {
    let text = printable(text).replace('\n', " ");
    spans(&text)
        .map(|(span, is_code)| if is_code { format!("`{span}`") } else { escape(span) })
        .collect()
}

/// Text that Markdown shows as it is, on one line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        if "\\`*_[]<>|&~$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c == '\n' { ' ' } else { c });
    }
    escaped
}
