//! The step-through player: the recorded searches that a page carries, and the script that replays them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{Markup, PreEscaped, html};
use nqueens_core::About;
use nqueens_extras::{Attempt, Change};
use nqueens_text::units::counted;
use nqueens_trace::Trace;
use serde_json::json;

use crate::drawing::tree_layout::Tree;

pub const PLAYER_STEPS: usize = 5000;

/// Each comes after those that it imports.
const MODULES: [&str; 11] = [
    include_str!("../../assets/player/dom.js"),
    include_str!("../../assets/player/board.js"),
    include_str!("../../assets/player/chart.js"),
    include_str!("../../assets/player/replay.js"),
    include_str!("../../assets/player/listings.js"),
    include_str!("../../assets/player/stacks.js"),
    include_str!("../../assets/player/panels.js"),
    include_str!("../../assets/player/tree.js"),
    include_str!("../../assets/player/quiz.js"),
    include_str!("../../assets/player/local.js"),
    include_str!("../../assets/player/player.js"),
];

fn first_steps(steps: usize) -> String {
    format!("first {}", counted(steps as u64, "step"))
}

/// The searches that a reader can choose from. The page opens with the first.
#[derive(Default)]
pub struct Player(Vec<Markup>);

impl Player {
    pub(super) fn of(trace: &Trace) -> Self {
        let mut player = Self::default();
        player.add_trace(trace);
        player
    }

    pub fn add_trace(&mut self, trace: &Trace) {
        let tree = Tree::new(trace, usize::MAX, 0.0);
        let nodes = tree.nodes.iter().map(|node| {
            json!({ "parent": node.parent, "depth": node.depth, "column": node.column, "x": node.x })
        });
        let nodes: Vec<_> = nodes.collect();
        let layout =
            json!({ "nodes": nodes, "nodeOfStep": tree.node_of_step, "width": tree.width });
        let detail = match (trace.cut, trace.all) {
            (true, _) => first_steps(trace.steps.len()),
            (false, true) => "whole search".to_owned(),
            (false, false) => "first solution".to_owned(),
        };
        // Not as a `Value`, which would copy every step and take twice as long.
        let search = serde_json::to_string(&(trace, layout)).expect("a trace is plain data");
        self.add(&trace.variant, trace.n, &detail, &search);
    }

    /// Adds a search that changes one board. Each change comes with its words, and with the attacking
    /// pairs after it. A search that was cut has no `ending`.
    pub fn add_changes(
        &mut self,
        about: About,
        (n, seed): (usize, Option<u64>),
        changes: &[(Change, String, u64)],
        ending: Option<&Attempt>,
    ) {
        let mut steps = Vec::new();
        for (change, text, pairs) in changes {
            let (kind, squares) = match *change {
                Change::Put(square) => ("put", vec![square]),
                Change::Moved(square) => ("move", vec![square]),
                Change::Swapped(one, other) => ("swap", vec![one, other]),
                Change::Restarted => ("restart", Vec::new()),
            };
            let squares: Vec<_> = squares.iter().map(|at| [at.row, at.column]).collect();
            steps.push(json!({ "kind": kind, "squares": squares, "text": text, "pairs": pairs }));
        }
        let mut detail = seed.map_or("one board".to_owned(), |seed| format!("seed {seed}"));
        if ending.is_none() {
            detail += &format!(", {}", first_steps(steps.len()));
        }
        let ending = match ending {
            None => "cut",
            Some(Attempt::Found(_)) => "solved",
            Some(Attempt::Impossible) => "impossible",
            Some(Attempt::GaveUp) => "gave up",
        };
        let changes =
            json!({ "technique": about.technique.key(), "n": n, "steps": steps, "ending": ending });
        self.add(about.name, n, &detail, &changes.to_string());
    }

    /// Steps repeat themselves so much that, compressed, dozens of searches fit in a small page.
    fn add(&mut self, variant: &str, n: usize, detail: &str, search: &str) {
        const LEVEL: u8 = 6;
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(search.as_bytes(), LEVEL);
        self.0.push(html! {
            script.search type="text/plain" data-variant=(variant) data-n=(n) data-detail=(detail) {
                (STANDARD.encode(packed))
            }
        });
    }

    pub(super) fn markup(&self) -> Markup {
        // The page is one file, so the modules are joined into one, which needs no imports.
        let lines = MODULES.into_iter().flat_map(|module| module.split_inclusive('\n'));
        let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
        html! {
            (PreEscaped(include_str!("../../assets/player/player.html")))
            @for search in &self.0 { (search) }
            script type="module" { (PreEscaped(script)) }
        }
    }
}
