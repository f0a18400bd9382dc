//! `report.html` and `trace.html`: each one file, which needs no other to be shown.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use nqueens_text::{printable, unbroken};

use super::player::Player;
use crate::claims::own_code::PROOF;
use crate::document::{Block, Document, Exhibit, Figure, Listing, spans};
use crate::drawing::frame::{FigureSize, NARROW};
use crate::names::{BRIEF, REPORT_HTML};
use crate::table::{Mark, Table};
use crate::view::View;

const STYLE: &str =
    concat!(include_str!("../../assets/page.css"), include_str!("../../assets/player/player.css"));
const REPORT_SCRIPT: &str = include_str!("../../assets/report.js");

pub fn report(document: &Document<'_>) -> String {
    let Document { opening, argument, appendix, view, .. } = document;
    let anchor = |title: &str| title.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
    let all = |blocks: &[Block<'_>]| html! { @for part in blocks { (block(part, view)) } };
    let body = html! {
        header {
            p.topic { (document.topic) time datetime=(document.date) {} }
            h1 { (prose(&document.headline)) }
            (all(opening))
            @if view.is_brief {
                p.command { "To hand this in, print it from your browser. It takes up to three pages." }
            } @else {
                nav aria-label="Sections" {
                    @if view.has_brief { a.to-brief href={ (BRIEF) "/" (REPORT_HTML) } { "Open the brief to hand in" } }
                    @for (title, _) in argument { a href={ "#" (anchor(title)) } { (title) } }
                    @if !appendix.is_empty() { a href="#appendix" { "Appendix" } }
                }
            }
        }
        @for (title, blocks) in argument { section id=(anchor(title)) { h2 { (title) } (all(blocks)) } }
        @if !appendix.is_empty() {
            section #appendix {
                h2 { "Appendix" }
                @for (title, blocks) in appendix { details id=(anchor(title)) { summary { h3 { (title) } } (all(blocks)) } }
            }
        }
        @if let Some(command) = &view.command { p.command { "Drawn by " code { (command) } } }
        script type="module" { (PreEscaped(REPORT_SCRIPT)) }
    };
    page(document.topic, if view.is_brief { "report brief" } else { "report" }, body)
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
        Block::Numbered(items) => html! { ol { @for item in items { li { (prose(item)) } } } },
        Block::Bullets(items) => html! { ul { @for item in items { li { (prose(item)) } } } },
        Block::Verbatim(text) => html! { pre { (printable(text)) } },
        Block::Listing(Listing(rows)) => html! {
            .table { .scroll tabindex="0" { table.source-lines {
                thead { tr { @for heading in &rows[0].0 { th scope="col" { (heading) } } } }
                @for (cells, share) in &rows[1..] {
                    tr style={ "background:" (shade(*share)) } { @for cell in cells { td { (cell) } } }
                }
            } } }
        },
        Block::Shown(shown) => html! {
            @if !shown.lead.is_empty() { p { (prose(&shown.lead)) } }
            @match &shown.exhibit {
                Exhibit::Figure(drawn) => (figure(drawn, &format!("{}. ", shown.number), view)),
                Exhibit::Table(rows) => (table(rows, &format!("{}. ", shown.number))),
                Exhibit::Player(trace) => (Player::of(trace).markup()),
            }
        },
    }
}

/// From white to orange. It is a plain colour, so that it survives pasting into a document.
fn shade(share: f64) -> String {
    format!("rgb(255,{:.0},{:.0})", 255.0 - 85.0 * share, 255.0 - 165.0 * share)
}

fn prose(text: &str) -> Markup {
    html! { @for (span, is_code) in spans(&unbroken(&printable(text))) { @if span == PROOF { a href="#the-proof" { (span) } } @else if is_code { code { (span) } } @else { (span) } } }
}

fn figure(figure: &Figure<'_>, prefix: &str, view: &View) -> Markup {
    let size = view.figure_size();
    let is_narrow = size.width < NARROW;
    let pictures = |figure: &Figure<'_>| {
        html! {
            .scroll tabindex="0" { (PreEscaped(figure.svg(size))) }
            @if !is_narrow { .phone { (PreEscaped(figure.svg(FigureSize::PHONE))) } }
        }
    };
    let save = |picture: &str| {
        html! {
            button type="button" data-save="png" data-picture=(picture) { "PNG" }
            button type="button" data-save="svg" data-picture=(picture) { "SVG" }
        }
    };
    let other = figure.on_the_other_scale();
    html! {
        figure.narrow[is_narrow] id={ "chart-" (figure.name) } data-name=(figure.name) {
            .picture { (pictures(figure)) }
            @if let Some(other) = &other { .picture hidden { (pictures(other)) } }
            figcaption { b { (prefix) } (unbroken(&printable(&figure.full_caption(size)))) }
            .tools {
                @if other.is_some() { label { input.scale type="checkbox" autocomplete="off" checked[figure.is_linear()]; "Linear axis" } }
                button type="button" data-copy-picture { "Copy picture" }
                span.wide[!is_narrow] { "Save" (save("scroll")) }
                @if !is_narrow { span { "Half a page" (save("phone")) } }
            }
            @if let Some(numbers) = &figure.numbers { details.numbers { summary { "Show the numbers" } (table(numbers, "")) } }
        }
    }
}

fn table(table: &Table, prefix: &str) -> Markup {
    let numeric: Vec<bool> =
        (0..table.header.len()).map(|column| table.is_numeric(column)).collect();
    html! {
        .table {
            .scroll tabindex="0" {
                table {
                    caption { span { (prefix) (table.caption) } }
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
                button type="button" data-copy-table=(table.full_note()) { "Copy table" }
                "or as"
                @for (name, text) in table.forms() {
                    button type="button" data-copy=(text) { (name) }
                }
            }
        }
    }
}
