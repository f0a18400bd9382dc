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

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

use nqueens_study::Run;
use nqueens_study::files::{self, FileError, REPORT_HTML, REPORT_MD};
use nqueens_study::trace::Trace;

use crate::drawing::frame::FigureSize;
use crate::drawing::{raster, tree};
pub use crate::lesson::{crossover, speed_ups, summary, tree_counts, warnings};
pub use crate::table::Table;

/// The most steps that the player holds.
pub const PLAYER_STEPS: usize = 5000;

/// Threads that draw. They shorten the wait after Ctrl-C, and each holds one bitmap.
const PAINTERS: usize = 4;

/// Writes the charts, `report.html` and `report.md` of `run` into `folder`. If a file of the
/// user's has one of those names, it writes nothing.
pub fn write_report(run: &Run, folder: &Path) -> Result<(), FileError> {
    let document = lesson::document(run);
    let figures: Vec<_> = document.figures().collect();
    let next = AtomicUsize::new(0);
    let draw = || {
        let mine = iter::from_fn(|| figures.get(next.fetch_add(1, Ordering::Relaxed)));
        mine.map(|figure| picture(figure.svg(FigureSize::SCREEN), files::chart_files(&figure.name)))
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
    outputs.push((REPORT_MD.into(), page::markdown(&document).into()));
    outputs.push((REPORT_HTML.into(), page::report(&document).into()));
    let charts = files::chart_names().flat_map(files::chart_files);
    let outdated: Vec<_> =
        charts.filter(|file| outputs.iter().all(|output| output.0 != *file)).collect();
    files::write_outputs(folder, &outputs, &outdated)
}

/// Writes `tree.svg`, `tree.png` and `trace.html` into `folder`.
/// Returns a note if the tree had to be cut.
pub fn write_trace(trace: &Trace, folder: &Path) -> Result<Option<String>, FileError> {
    let (svg, note) = tree::draw(trace);
    let mut outputs = picture(svg, ["tree.svg".into(), "tree.png".into()])?.to_vec();
    outputs.push(("trace.html".into(), page::trace(trace).into()));
    files::write_outputs(folder, &outputs, &[])?;
    Ok(note)
}

fn picture(
    svg: String,
    [svg_file, png_file]: [PathBuf; 2],
) -> Result<[(PathBuf, Vec<u8>); 2], FileError> {
    let png = raster::png(&svg).map_err(|error| FileError::new(&png_file, error))?;
    Ok([(svg_file, svg.into()), (png_file, png)])
}
