//! The report of a comparison, made from the saved run alone.
//!
//! ```text
//! Run ─claims→ what it shows ─lesson→ Document ─page→ HTML, Markdown
//!                                        └─drawing→ SVG → PNG
//! ```

mod claims;
#[cfg(test)]
mod collisions;
mod document;
mod drawing;
mod escape;
mod lesson;
mod page;
mod table;
mod view;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

use nqueens_study::Run;
use nqueens_study::files::{self, FileError, REPORT_HTML, REPORT_MD};
use nqueens_study::trace::Trace;

use crate::drawing::typefaces::Typefaces;
use crate::drawing::{raster, tree};
pub use crate::lesson::{
    closing_tables, crossover, own_count, part, speed_ups, summary, tree_counts, warnings,
};
pub use crate::table::Table;
pub use crate::view::{Medium, View};

/// The most steps that the player holds.
pub const PLAYER_STEPS: usize = 5000;

/// Threads that draw. They shorten the wait after Ctrl-C, and each holds one bitmap.
const PAINTERS: usize = 4;

/// Writes the charts, the tables, `report.html` and `report.md` of `run` into `folder`. If a file of the
/// user's has one of those names, it writes nothing.
pub fn write_report(run: &Run, folder: &Path) -> Result<(), FileError> {
    write_view(run, &View::default(), folder).map(drop)
}

/// As [`write_report`], drawn as `view` says. Returns warnings about letters that may not show.
pub fn write_view(run: &Run, view: &View, folder: &Path) -> Result<Vec<String>, FileError> {
    let document = lesson::document(run).seen_as(view);
    let names: String = run.variants.iter().map(|subject| &subject.name[..]).collect();
    let fonts = Typefaces::for_text(&names);
    let figures: Vec<_> = document.figures().collect();
    let next = AtomicUsize::new(0);
    let draw = || {
        let mine = iter::from_fn(|| figures.get(next.fetch_add(1, Ordering::Relaxed)));
        mine.map(|figure| {
            picture(figure.svg(view.figure_size()), &fonts, files::chart_files(&figure.name))
        })
        .collect::<Vec<_>>()
    };
    let pictures: Result<Vec<_>, _> = thread::scope(|scope| {
        let painters: Vec<_> = (0..PAINTERS).map(|_| scope.spawn(draw)).collect();
        let results = painters.into_iter().map(|painter| painter.join());
        results
            .flat_map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    let mut outputs = pictures?.concat();
    for table in document.tables() {
        outputs.extend(
            files::table_files(&table.name)
                .into_iter()
                .zip(table.forms().map(|form| form.1.into())),
        );
    }
    outputs.push((REPORT_MD.into(), page::markdown(&document).into()));
    outputs.push((REPORT_HTML.into(), page::report(&document).into()));
    let outdated: Vec<_> = files::exhibit_files()
        .filter(|file| outputs.iter().all(|output| output.0 != *file))
        .collect();
    files::write_outputs(folder, &outputs, &outdated)?;
    let no_font = (!fonts.missing.is_empty()).then(|| {
        format!(
            "no font on this system has \"{}\", so the PNG files show boxes there. Install a font for that script, or use the \
             SVG files on a computer that has one",
            fonts.missing
        )
    });
    let no_latex = escape::needs_unicode_latex(&names).then(|| {
        "pdfLaTeX cannot set every letter of the labels. Compile the .tex tables with XeLaTeX or LuaLaTeX, and a font that has them".to_owned()
    });
    Ok(no_font.into_iter().chain(no_latex).collect())
}

/// Writes `tree.svg` and `tree.png` into `folder`, and `trace.html` if the search goes down the rows.
/// Returns a note if the tree had to be cut, or is too small to read on paper.
pub fn write_trace(trace: &Trace, folder: &Path) -> Result<Option<String>, FileError> {
    let (svg, note) = tree::draw_for_a4(trace);
    let mut outputs =
        picture(svg, &Typefaces::for_text(""), ["tree.svg".into(), "tree.png".into()])?.to_vec();
    let (player, mut outdated) = (PathBuf::from("trace.html"), Vec::new());
    match trace.goes_down_the_rows() {
        true => outputs.push((player, page::trace(trace).into())),
        false => outdated.push(player),
    }
    files::write_outputs(folder, &outputs, &outdated)?;
    Ok(note)
}

fn picture(
    svg: String,
    fonts: &Typefaces,
    [svg_file, png_file]: [PathBuf; 2],
) -> Result<[(PathBuf, Vec<u8>); 2], FileError> {
    let png = raster::png(&svg, fonts).map_err(|error| FileError::new(&png_file, error))?;
    Ok([(svg_file, svg.into()), (png_file, png)])
}
