//! The step-through player: its markup, and the data that `player.js` replays.

use maud::{Markup, PreEscaped, html};
use nqueens_study::trace::{Kind, Trace};
use nqueens_study::units::exact;
use serde_json::json;

use super::pseudocode;
use crate::drawing::tree_layout::Tree;

/// The most steps that the player holds.
pub const PLAYER_STEPS: usize = 5000;

const MODULES: [&str; 3] = [
    include_str!("../../assets/replay.js"),
    include_str!("../../assets/panels.js"),
    include_str!("../../assets/player.js"),
];

/// The page is one file, so the modules are joined into one, which needs no imports.
fn script() -> String {
    let lines = MODULES.into_iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

pub fn markup(trace: &Trace) -> Markup {
    let tree = Tree::new(trace, usize::MAX, 0.0);
    let nodes = tree.nodes.iter().map(|node| {
        json!({ "parent": node.parent, "depth": node.depth, "column": node.column, "x": (node.x * 100.0).round() / 100.0 })
    });
    let data = json!({ "trace": trace, "nodes": nodes.collect::<Vec<_>>(), "nodeOfStep": tree.node_of_step, "width": tree.width });
    // With no `<` in it, the data cannot close its script element.
    let data = data.to_string().replace('<', "\\u003c");

    let last = trace.steps.last().map(|step| step.totals).unwrap_or_default();
    let has_wrong_board =
        trace.steps.iter().any(|step| step.kind == Kind::Solution && step.is_mistake);
    let (heading, listing) = pseudocode::of(trace);
    let counters = [
        ("squares_tried", "squares tried", last.squares_tried > 0),
        ("placements", "placements", true),
        ("work", &trace.unit[..], last.work > 0),
        ("solutions", if has_wrong_board { "boards claimed" } else { "solutions" }, true),
    ];
    let buttons = [
        ("start", "Restart", "Home"),
        ("back", "← Back", "Left arrow"),
        ("play", "Play", "Space"),
        ("forward", "Step →", "Right arrow"),
        ("solution", "Next solution", "S"),
    ];
    html! {
        .player tabindex="0" role="group" aria-label="Step-through player" {
            noscript { p { "The player needs JavaScript." } }
            @if trace.cut {
                p.cut { "Cut after " (exact(trace.steps.len() as u64)) " steps: the search goes on." @if trace.steps.len() < PLAYER_STEPS { " Raise --steps to see more." } }
            }
            .controls {
                @for (action, label, key) in buttons { button type="button" data-action=(action) title=(key) { (label) } }
                input.slider type="range" min="0" max=(trace.steps.len()) value="0" aria-label="Step" autocomplete="off";
                select.speed aria-label="Speed" {
                    option value="1200" { "Slow" }
                    option value="500" selected { "Normal" }
                    option value="60" { "Fast" }
                }
            }
            p.sentence aria-live="polite" { span.status {} " " span.ending {} }
            .stage {
                .position {
                    .board role="img" aria-label="The board, with attacked squares shaded" {}
                    dl.counters {
                        @for (name, label, _) in counters.iter().filter(|counter| counter.2) {
                            div { dt { (label) } dd data-counter=(name) {} }
                        }
                    }
                }
                .listing {
                    h3 { (heading) }
                    @for (line, kinds) in listing {
                        @let text = line.trim_start();
                        .line data-kinds=(kinds) style={ "--indent: " ((line.len() - text.len()) / 2) "ch" } { (text) }
                    }
                    p.calls {}
                }
                .growth {
                    .tree {}
                    .zoom {
                        button type="button" data-action="zoomOut" aria-label="Zoom out" { "−" }
                        button type="button" data-action="zoomIn" aria-label="Zoom in" { "+" }
                    }
                }
            }
            .families {
                @for (name, title) in [("scan", "The scan reads cells"), ("sets", "The sets look up keys"), ("masks", "The masks hold a row")] {
                    div data-family=(name) { h3 { (title) } .view {} p.verdict {} }
                }
            }
            p.note {
                "Keys: ← and → step, Space plays and pauses, S jumps to the next solution, Home and End go to the ends, + and − zoom. "
                @if trace.steps.iter().any(|step| step.kind == Kind::Backtrack && step.is_mistake) { "A queen on yellow was left behind. " }
                "Shaded squares are attacked. The three panels show how three backtracking solvers judge the same square. "
                "Rows and columns count from 1 here, and from 0 in the code of the sets and masks. Bit 0 is on the left, so << moves right."
            }
            script type="application/json" { (PreEscaped(data)) }
        }
        script type="module" { (PreEscaped(script())) }
    }
}
