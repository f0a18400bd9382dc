//! A report, before it is HTML or Markdown.
//!
//! A chart or table with nothing to show cannot be made into a block, and what is said about one
//! is part of its block. So no text can point at something that is not there.

use nqueens_trace::Trace;

use crate::drawing::bars::{self, Bar};
use crate::drawing::frame::{FigureSize, Frame};
use crate::drawing::plot::Plot;
use crate::drawing::{board, tree};
use crate::table::Table;
use crate::view::View;

#[derive(Default)]
pub struct Document<'a> {
    pub title: &'static str,
    /// What comes before the first section.
    pub opening: Vec<Block<'a>>,
    /// All that the brief has.
    pub argument: Vec<Section<'a>>,
    pub appendix: Vec<Section<'a>>,
    pub view: View,
}

/// A title, and what stands under it.
pub type Section<'a> = (&'static str, Vec<Block<'a>>);

impl<'a> Document<'a> {
    pub fn exhibits(&self) -> impl Iterator<Item = &Exhibit<'a>> {
        let sections = self.argument.iter().chain(&self.appendix);
        sections.flat_map(|(_, blocks)| blocks).filter_map(Block::exhibit)
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.exhibits().filter_map(|exhibit| {
            if let Exhibit::Table(table) = exhibit { Some(table) } else { None }
        })
    }

    pub fn figures(&self) -> impl Iterator<Item = &Figure<'a>> {
        self.exhibits().filter_map(|exhibit| {
            if let Exhibit::Figure(figure) = exhibit { Some(figure) } else { None }
        })
    }
}

/// In prose, `backticks` mark code. There is no other markup, so no text can turn into any.
pub enum Block<'a> {
    Prose(String),
    Warning(String),
    Findings(Vec<String>),
    Bullets(Vec<String>),
    /// Shown exactly, in a fixed-width font.
    Verbatim(String),
    Shown(Box<Shown<'a>>),
}

impl<'a> Block<'a> {
    pub fn exhibit(&self) -> Option<&Exhibit<'a>> {
        if let Self::Shown(shown) = self { Some(&shown.exhibit) } else { None }
    }
}

/// An exhibit with its reading notes.
pub struct Shown<'a> {
    /// A paragraph before it, or nothing.
    pub lead: String,
    pub exhibit: Exhibit<'a>,
    /// Paragraphs after it.
    pub remarks: Vec<String>,
}

pub enum Exhibit<'a> {
    Figure(Figure<'a>),
    Table(Table),
    Player(&'a Trace),
}

pub struct Figure<'a> {
    /// Its file's name.
    pub name: String,
    pub frame: Frame,
    pub drawing: Drawing<'a>,
}

pub enum Drawing<'a> {
    Plot(Plot),
    Bars(Vec<Bar>),
    Tree(&'a Trace),
    /// The column of each row's queen.
    Board(Vec<usize>),
}

impl Figure<'_> {
    pub fn svg(&self, size: FigureSize) -> String {
        match &self.drawing {
            Drawing::Plot(plot) => plot.draw(&self.frame.at(size), size),
            Drawing::Bars(bars) => bars::draw(&self.frame.at(size), bars, size.width),
            Drawing::Tree(trace) => tree::draw(trace, size).0,
            Drawing::Board(columns) => board::draw(&self.frame, columns),
        }
    }

    /// The words that are not drawn at this size, if there are any.
    pub fn suggested_caption(&self, size: FigureSize) -> Option<String> {
        let caption = match &self.drawing {
            _ if !size.is_bare => return None,
            Drawing::Board(_) => return None,
            Drawing::Tree(trace) => tree::draw(trace, size).1.caption(),
            Drawing::Plot(_) | Drawing::Bars(_) => self.frame.caption(),
        };
        Some(format!("Suggested caption: {caption}"))
    }
}

impl<'a> Shown<'a> {
    pub fn new(exhibit: Exhibit<'a>) -> Self {
        Self { lead: String::new(), exhibit, remarks: Vec::new() }
    }

    pub fn figure(name: impl Into<String>, frame: Frame, drawing: Drawing<'a>) -> Option<Self> {
        let is_empty = match &drawing {
            Drawing::Plot(plot) => plot.is_empty(),
            Drawing::Bars(bars) => bars.is_empty(),
            Drawing::Tree(trace) => trace.steps.is_empty(),
            Drawing::Board(columns) => columns.is_empty(),
        };
        (!is_empty)
            .then(|| Self::new(Exhibit::Figure(Figure { name: name.into(), frame, drawing })))
    }

    pub fn table(name: impl Into<String>, mut table: Table) -> Option<Self> {
        table.name = name.into();
        table.without_blanks().map(|table| Self::new(Exhibit::Table(table)))
    }

    /// Adds sentences to the paragraph before it.
    pub fn lead(mut self, sentences: impl IntoIterator<Item: ToString>) -> Self {
        for sentence in sentences {
            self.lead = format!("{} {}", self.lead, sentence.to_string()).trim_start().to_owned();
        }
        self
    }

    /// Adds paragraphs after it.
    pub fn remarks(mut self, paragraphs: impl IntoIterator<Item: ToString>) -> Self {
        self.remarks.extend(paragraphs.into_iter().map(|paragraph| paragraph.to_string()));
        self
    }
}

/// The blocks of those that exist.
pub fn blocks<'a>(shown: impl IntoIterator<Item = Option<Shown<'a>>>) -> Vec<Block<'a>> {
    shown.into_iter().flatten().map(|shown| Block::Shown(Box::new(shown))).collect()
}

/// A numbered list of the claims that hold, if any do.
pub fn findings<'a>(claims: impl IntoIterator<Item = Option<String>>) -> Vec<Block<'a>> {
    let claims: Vec<_> = claims.into_iter().flatten().collect();
    if claims.is_empty() { Vec::new() } else { vec![Block::Findings(claims)] }
}

pub fn prose<'a>(text: impl ToString) -> Block<'a> {
    Block::Prose(text.to_string())
}

/// The parts of a piece of prose, each with whether it is code.
pub fn spans(prose: &str) -> impl Iterator<Item = (&str, bool)> {
    prose.split('`').zip([false, true].into_iter().cycle()).filter(|span| !span.0.is_empty())
}
