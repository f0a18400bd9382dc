//! What the report says, a section a file: time = size of the tree × cost of a node.
//!
//! Text here explains a chart or table that it is attached to, or a technique that was run.
//! Whatever it says about the run's figures comes from `claims`.

mod captions;
mod findings;
mod forecasts;
mod growth;
mod ladder;
mod method;
mod node_cost;
mod search;
mod threads;
mod times;
mod tree_size;

use nqueens_study::Run;

use crate::document::{Block, Document, Section};
pub use captions::warnings;
pub use ladder::speed_ups;
pub use times::summary;

pub fn document(run: &Run) -> Document<'_> {
    let mut opening: Vec<_> = warnings(run).into_iter().map(Block::Warning).collect();
    opening.extend(method::verdict(run));
    let findings = findings::findings(run);
    opening.extend((!findings.is_empty()).then_some(Block::Findings(findings)));

    let sections = [
        ("Time against n", times::section(run)),
        ("How the search works", search::section(run)),
        ("The size of the tree", tree_size::section(run)),
        ("The cost of a node", node_cost::section(run)),
        ("One against another", ladder::section(run)),
        ("Threads", threads::section(run)),
        ("Growth and forecasts", growth::section(run)),
        ("Method and caveats", method::section(run)),
    ];
    let sections = sections.into_iter().filter(|(_, blocks)| !blocks.is_empty());
    Document {
        title: "Why one N-Queens algorithm beats another".to_owned(),
        opening,
        sections: sections.map(|(title, blocks)| Section { title, blocks }).collect(),
    }
}

#[cfg(test)]
mod tests;
