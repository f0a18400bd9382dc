//! `report.md`.

use nqueens_text::printable;

use crate::document::{Block, Document, Exhibit, Shown, spans};
use crate::escape::markdown as escape;
use crate::table::Table;
use crate::view::View;

pub fn markdown(document: &Document<'_>) -> String {
    let view = &document.view;
    let mut parts =
        vec![format!("# {}", prose(&document.headline)), format!("*{}*", escape(document.topic))];
    parts.extend(document.opening.iter().map(|part| block(part, view)));
    for (place, (title, blocks)) in document.argument.iter().chain(&document.appendix).enumerate() {
        parts.extend((place == document.argument.len()).then(|| "# Appendix".to_owned()));
        parts.push(format!("## {}", escape(title)));
        parts.extend(blocks.iter().map(|part| block(part, view)));
    }
    parts.join("\n\n") + "\n"
}

fn block(block: &Block<'_>, view: &View) -> String {
    match block {
        Block::Prose(text) => prose(text),
        Block::Warning(text) => format!("> **{}**", prose(text)),
        Block::Findings(items) | Block::Numbered(items) => {
            let line = |(number, item): (usize, &String)| format!("{number}. {}", prose(item));
            (1..).zip(items).map(line).collect::<Vec<_>>().join("\n")
        }
        Block::Bullets(items) => {
            items.iter().map(|item| format!("- {}", prose(item))).collect::<Vec<_>>().join("\n")
        }
        Block::Verbatim(text) => {
            // A fence that is longer than any run of backticks inside cannot be closed early.
            let fence =
                "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
            format!("{fence}text\n{}\n{fence}", printable(text))
        }
        Block::Listing(listing) => self::block(&Block::Verbatim(listing.text()), view),
        Block::Shown(shown) => {
            format!("{}\n\n{}", prose(&shown.lead), exhibit(shown, view)).trim_start().to_owned()
        }
    }
}

fn exhibit(Shown { number, exhibit, .. }: &Shown<'_>, view: &View) -> String {
    let table = |table: &Table, prefix: &str| {
        table.markdown_with(prefix, &table.note).trim_end().to_owned()
    };
    match exhibit {
        Exhibit::Figure(figure) => {
            let title = escape(&figure.frame.title);
            let caption = escape(&figure.full_caption(view.figure_size()));
            let mut text =
                format!("![{title}](charts/{}.png)\n\n*{number}. {caption}*", figure.name);
            let numbers =
                figure.numbers.iter().filter(|numbers| !view.is_brief && !numbers.name.is_empty());
            text.extend(numbers.map(|numbers| format!("\n\n{}", table(numbers, ""))));
            text
        }
        Exhibit::Table(shown) => table(shown, &format!("{number}. ")),
        Exhibit::Player(_) => {
            "The step-through player is in [report.html](report.html).".to_owned()
        }
    }
}

fn prose(text: &str) -> String {
    let text = printable(text).replace('\n', " ");
    spans(&text)
        .map(|(span, is_code)| if is_code { format!("`{span}`") } else { escape(span) })
        .collect()
}
