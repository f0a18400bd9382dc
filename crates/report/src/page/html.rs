//! `report.html` and `trace.html`: each one file, with no links to anything else.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use nqueens_text::printable;

use super::player::Player;
use crate::document::{Block, Document, Drawing, Exhibit, Figure, Section, spans};
use crate::drawing::frame::{FigureSize, NARROW};
use crate::table::{Mark, Table};
use crate::view::View;

const STYLE: &str =
    concat!(include_str!("../../assets/page.css"), include_str!("../../assets/player/player.css"));
const REPORT_SCRIPT: &str = include_str!("../../assets/report.js");

pub fn report(document: &Document<'_>) -> String {
    let anchor = |title: &str| title.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
    let link = |(title, _): &Section<'_>| html! { a href={ "#" (anchor(title)) } { (title) } };
    let section = |(title, blocks): &Section<'_>| {
        html! {
            section id=(anchor(title)) {
                h2 { (title) }
                @for part in blocks { (block(part, &document.view)) }
            }
        }
    };
    let Document { argument, appendix, .. } = document;
    let body = html! {
        h1 { (document.title) }
        @for part in &document.opening { (block(part, &document.view)) }
        @if !appendix.is_empty() {
            nav aria-label="Sections" {
                @for section in argument { (link(section)) }
                a href="#appendix" { "Appendix" }
            }
            p.command {
                "For three pages to hand in, run "
                code { (document.view.program()) " report " span.folder { "DIR" } " --brief" }
            }
        }
        @for part in argument { (section(part)) }
        @if !appendix.is_empty() {
            #appendix {
                h1 { "Appendix" }
                nav aria-label="Appendix" { @for section in appendix { (link(section)) } }
                @for part in appendix { (section(part)) }
            }
        }
        @if let Some(command) = &document.view.command { p.command { "Drawn by " code { (command) } } }
        script type="module" { (PreEscaped(REPORT_SCRIPT)) }
    };
    page(document.title, "report", body)
}

pub fn trace(player: &Player) -> String {
    page("N-Queens, step by step", "trace", player.markup())
}

fn page(title: &str, class: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body class=(class) { main { (body) } }
        }
    };
    page.into_string() + "\n"
}

fn block(block: &Block<'_>, view: &View) -> Markup {
    match block {
        Block::Prose(text) => html! { p { (prose(text)) } },
        Block::Warning(text) => html! { p.warning role="alert" { (prose(text)) } },
        Block::Findings(items) => {
            html! { ol.findings { @for item in items { li { (prose(item)) } } } }
        }
        Block::Bullets(items) => html! { ul { @for item in items { li { (prose(item)) } } } },
        Block::Verbatim(text) => html! { pre { (printable(text)) } },
        Block::Shown(shown) => {
            let whole = html! {
                @if !shown.lead.is_empty() { p { (prose(&shown.lead)) } }
                (exhibit(&shown.exhibit, view))
                @for text in &shown.remarks { p { (prose(text)) } }
            };
            match &shown.exhibit {
                Exhibit::Table(table) if table.is_folded => {
                    html! { details { summary { (table.caption) } (whole) } }
                }
                _ => whole,
            }
        }
    }
}

fn exhibit(exhibit: &Exhibit<'_>, view: &View) -> Markup {
    match exhibit {
        Exhibit::Figure(shown) => figure(shown, view),
        Exhibit::Table(shown) => table(shown),
        Exhibit::Player(trace) => Player::of(trace).markup(),
    }
}

/// Keeps "n = 8" on one line.
fn unbroken(text: &str) -> String {
    text.replace("n = ", "n\u{a0}=\u{a0}")
}

fn prose(text: &str) -> Markup {
    html! { @for (span, is_code) in spans(&unbroken(&printable(text))) { @if is_code { code { (span) } } @else { (span) } } }
}

fn figure(figure: &Figure<'_>, view: &View) -> Markup {
    let size = view.figure_size();
    let is_board = matches!(figure.drawing, Drawing::Board(_));
    let is_narrow = size.width < NARROW || is_board;
    let buttons = |picture: &str| {
        html! {
            button type="button" data-save="png" data-picture=(picture) { "PNG" }
            button type="button" data-save="svg" data-picture=(picture) { "SVG" }
        }
    };
    html! {
        figure.narrow[is_narrow] id={ "chart-" (figure.name) } data-name=(figure.name) {
            .scroll tabindex="0" { (PreEscaped(figure.svg(size))) }
            @if !is_narrow { .phone { (PreEscaped(figure.svg(FigureSize::PHONE))) } }
            @if let Some(caption) = figure.suggested_caption(size) { figcaption.note { (printable(&caption)) } }
            .tools {
                @if is_narrow {
                    "Save as" (buttons("scroll"))
                } @else {
                    span.wide { "Save for a whole page" (buttons("scroll")) }
                    span { "Save for half a page" (buttons("phone")) }
                }
            }
        }
    }
}

fn table(table: &Table) -> Markup {
    let numeric: Vec<bool> =
        (0..table.header.len()).map(|column| table.is_numeric(column)).collect();
    html! {
        .table {
            .scroll tabindex="0" {
                table {
                    caption { span { (table.caption) } }
                    thead { tr { @for (name, &right) in table.header.iter().zip(&numeric) { th.number[right] scope="col" { (name) } } } }
                    tbody {
                        @for row in &table.rows {
                            tr { @for (datum, &right) in row.iter().zip(&numeric) {
                                td.number[right].forecast[datum.is(Mark::Forecast)].long[datum.is_long()] { (unbroken(&datum.text)) }
                            } }
                        }
                    }
                }
            }
            @if !table.note.is_empty() { p.note { (table.note) } }
            .tools {
                "Copy as"
                @for (name, text) in table.forms() {
                    button type="button" data-copy=(text) { (name) }
                }
            }
        }
    }
}
