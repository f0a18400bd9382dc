//! A report, before it is HTML or Markdown.
//!
//! A chart or table with nothing to show cannot be made into a block, and what is said about one
//! is part of its block. So no text can point at something that is not there.

use nqueens_trace::Trace;

use crate::drawing::axis::Scale;
use crate::drawing::bars::Bars;
use crate::drawing::boards::Boards;
use crate::drawing::frame::{FigureSize, Frame, MARGIN, NARROW};
use crate::drawing::plot::Plot;
use crate::drawing::tree;
use crate::table::Table;
use crate::view::View;

#[derive(Default)]
pub struct Document<'a> {
    /// What it is about.
    pub topic: &'static str,
    /// What it finds, as prose.
    pub headline: String,
    /// When its run began.
    pub date: String,
    /// The answer, which comes before the first section.
    pub opening: Vec<Block<'a>>,
    pub argument: Vec<Section<'a>>,
    pub appendix: Vec<Section<'a>>,
    pub view: View,
}

/// A title, and what stands under it.
pub type Section<'a> = (&'a str, Vec<Block<'a>>);

impl<'a> Document<'a> {
    pub fn exhibits(&self) -> impl Iterator<Item = &Exhibit<'a>> {
        let sections = self.argument.iter().chain(&self.appendix);
        let blocks = self.opening.iter().chain(sections.flat_map(|(_, blocks)| blocks));
        blocks.filter_map(
            |block| if let Block::Shown(shown) = block { Some(&shown.exhibit) } else { None },
        )
    }

    /// Those that have files of their own.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        let tables = self.exhibits().filter_map(|exhibit| match exhibit {
            Exhibit::Table(table) => Some(table),
            Exhibit::Figure(figure) => figure.numbers.as_ref(),
            Exhibit::Player(_) => None,
        });
        tables.filter(|table| !table.name.is_empty())
    }

    pub fn figures(&self) -> impl Iterator<Item = &Figure<'a>> {
        self.exhibits().filter_map(|exhibit| {
            if let Exhibit::Figure(figure) = exhibit { Some(&**figure) } else { None }
        })
    }
}

/// In prose, `backticks` mark code. There is no other markup, so no text can turn into any.
pub enum Block<'a> {
    Prose(String),
    Warning(String),
    Findings(Vec<String>),
    Numbered(Vec<String>),
    Bullets(Vec<String>),
    /// Shown exactly, in a fixed-width font.
    Verbatim(String),
    Listing(Listing),
    Shown(Box<Shown<'a>>),
}

/// A header, and then each line of a source: its count, its growth, its number and its text. With each
/// comes its steps, as a share of the most.
pub struct Listing(pub Vec<([String; 4], f64)>);

impl Listing {
    /// For a fixed-width font.
    pub fn text(&self) -> String {
        let widest = |column: usize| self.0.iter().map(|row| row.0[column].chars().count()).max();
        let [a, b, c] = [0, 1, 2].map(|column| widest(column).unwrap_or(0));
        let line = |([runs, growth, number, text], _): &([String; 4], f64)| {
            format!("{runs:>a$}  {growth:b$}  {number:>c$}  {text}").trim_end().to_owned()
        };
        self.0.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// In a lead, this stands for the exhibit's number.
pub const THIS: &str = "the exhibit below";

/// An exhibit with the words that introduce it.
pub struct Shown<'a> {
    /// Such as "Figure 2".
    pub number: String,
    /// A paragraph before it, or nothing.
    pub lead: String,
    pub exhibit: Exhibit<'a>,
}

pub enum Exhibit<'a> {
    Figure(Box<Figure<'a>>),
    Table(Table),
    Player(&'a Trace),
}

pub struct Figure<'a> {
    /// Its file's name.
    pub name: String,
    /// What it shows. The title in its frame says what that means.
    pub caption: String,
    pub frame: Frame,
    pub drawing: Drawing<'a>,
    /// What it was drawn from.
    pub numbers: Option<Table>,
}

pub enum Drawing<'a> {
    Plot(Plot),
    Bars(Bars),
    /// Side by side, if there is room.
    Both(Bars, Plot),
    Boards(Boards),
    Tree(&'a Trace),
}

impl Figure<'_> {
    pub fn svg(&self, size: FigureSize) -> String {
        let frame = self.frame.at(size);
        let edges @ (left, right) = (MARGIN, size.width - MARGIN);
        match &self.drawing {
            Drawing::Plot(plot) => {
                frame.around(size.width, |canvas, top| plot.draw(canvas, edges, top, size))
            }
            Drawing::Bars(bars) => {
                frame.around(size.width, |canvas, top| bars.draw(canvas, edges, top))
            }
            Drawing::Both(bars, plot) => frame.around(size.width, |canvas, top| {
                if size.width < NARROW {
                    let below = bars.draw(canvas, edges, top);
                    return plot.draw(canvas, edges, below + 2.0 * MARGIN, size);
                }
                let middle = left + 0.44 * (right - left);
                let below = bars.draw(canvas, (left, middle), top);
                let lower = FigureSize { plot_height: 0.7 * size.plot_height, ..size };
                plot.draw(canvas, (middle, right), top, lower).max(below)
            }),
            Drawing::Boards(boards) => {
                frame.around(size.width, |canvas, top| boards.draw(canvas, edges, top, size))
            }
            Drawing::Tree(trace) => tree::draw(trace, size).0,
        }
    }

    /// The same chart with a linear axis for a logarithmic one, or the other way round.
    pub fn on_the_other_scale(&self) -> Option<Self> {
        let Drawing::Plot(plot) = &self.drawing else { return None };
        let drawing = Drawing::Plot(plot.on_the_other_scale()?);
        let (name, caption, frame) = (self.name.clone(), self.caption.clone(), self.frame.clone());
        Some(Self { name, caption, frame, drawing, numbers: self.numbers.clone() })
    }

    pub fn is_linear(&self) -> bool {
        matches!(self.drawing, Drawing::Plot(Plot { scale: Scale::Linear(_), .. }))
    }

    /// Its caption, with the words that are not drawn at this size.
    pub fn full_caption(&self, size: FigureSize) -> String {
        let missing = match &self.drawing {
            _ if !size.is_bare => String::new(),
            Drawing::Tree(trace) => tree::draw(trace, size).1.small_print(),
            _ => self.frame.small_print(),
        };
        let caption = format!("{}. ", self.caption);
        format!("{caption}{}", missing.trim_start_matches(&caption)).trim_end().to_owned()
    }
}

impl<'a> Shown<'a> {
    pub fn new(exhibit: Exhibit<'a>) -> Self {
        Self { number: String::new(), lead: String::new(), exhibit }
    }

    pub fn figure(name: &str, caption: String, frame: Frame, drawing: Drawing<'a>) -> Option<Self> {
        let is_empty = match &drawing {
            Drawing::Plot(plot) | Drawing::Both(_, plot) => plot.data().next().is_none(),
            Drawing::Bars(bars) => bars.rows.is_empty(),
            Drawing::Boards(boards) => boards.panels.is_empty(),
            Drawing::Tree(trace) => trace.steps.is_empty(),
        };
        let figure = Figure { name: name.to_owned(), caption, frame, drawing, numbers: None };
        (!is_empty).then(|| Self::new(Exhibit::Figure(Box::new(figure))))
    }

    pub fn table(name: impl Into<String>, table: Table) -> Option<Self> {
        table.named(name).without_blanks().map(|table| Self::new(Exhibit::Table(table)))
    }

    /// Gives a chart the table that it was drawn from.
    pub fn with_numbers(mut self, table: Table) -> Self {
        if let Exhibit::Figure(figure) = &mut self.exhibit {
            figure.numbers = Some(table);
        }
        self
    }

    /// Adds sentences to the paragraph before it.
    pub fn lead(mut self, sentences: impl IntoIterator<Item: ToString>) -> Self {
        for sentence in sentences {
            self.lead = format!("{} {}", self.lead, sentence.to_string()).trim_start().to_owned();
        }
        self
    }
}

/// The blocks of those that exist.
pub fn blocks<'a>(shown: impl IntoIterator<Item = Option<Shown<'a>>>) -> Vec<Block<'a>> {
    shown.into_iter().flatten().map(|shown| Block::Shown(Box::new(shown))).collect()
}

/// A block for each of the paragraphs that exist.
pub fn paragraphs<'a>(texts: impl IntoIterator<Item = Option<String>>) -> Vec<Block<'a>> {
    texts.into_iter().flatten().map(Block::Prose).collect()
}

pub fn prose<'a>(text: impl ToString) -> Block<'a> {
    Block::Prose(text.to_string())
}

/// The parts of a piece of prose, each with whether it is code.
pub fn spans(prose: &str) -> impl Iterator<Item = (&str, bool)> {
    prose.split('`').zip([false, true].into_iter().cycle()).filter(|span| !span.0.is_empty())
}
