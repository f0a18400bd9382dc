//! A report, before it is HTML or Markdown.

use nqueens_study::trace::Trace;

use crate::drawing::Scene;
use crate::table::Table;

pub struct Document<'a> {
    pub title: String,
    /// What comes before the first section.
    pub opening: Vec<Block<'a>>,
    pub sections: Vec<Section<'a>>,
}

impl Document<'_> {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.sections.iter().flat_map(|section| &section.blocks).filter_map(|block| match block {
            Block::Figure(figure) => Some(figure),
            _ => None,
        })
    }
}

pub struct Section<'a> {
    pub title: &'static str,
    pub blocks: Vec<Block<'a>>,
}

/// In prose, `backticks` mark code. There is no other markup, so no text can turn into any.
pub enum Block<'a> {
    Prose(String),
    Warning(String),
    Findings(Vec<String>),
    Bullets(Vec<String>),
    /// Shown exactly, in a fixed-width font.
    Verbatim(String),
    Figure(Figure),
    Table(Table),
    Player(&'a Trace),
}

pub fn prose<'a>(text: impl Into<String>) -> Block<'a> {
    Block::Prose(text.into())
}

pub struct Figure {
    /// One of `CHART_NAMES`.
    pub name: String,
    pub scene: Scene,
}

pub fn figure<'a>(name: impl Into<String>, scene: Scene) -> Block<'a> {
    Block::Figure(Figure { name: name.into(), scene })
}
