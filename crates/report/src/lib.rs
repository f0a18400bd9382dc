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

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use nqueens_study::Run;
use nqueens_study::files::{self, CHART_NAMES, CHARTS, FileError, REPORT_HTML, REPORT_MD};
use nqueens_study::trace::Trace;

use crate::drawing::frame::FigureSize;
use crate::drawing::{raster, tree};
pub use crate::lesson::{speed_ups, summary, warnings};
pub use crate::table::Table;

/// The most steps that the player holds.
pub const PLAYER_STEPS: usize = 5000;

/// Threads that draw. They shorten the wait after Ctrl-C, and each holds one bitmap.
const PAINTERS: usize = 4;

/// Writes the charts, `report.html` and `report.md` of `run` into `folder`.
pub fn write_report(run: &Run, folder: &Path) -> Result<(), FileError> {
    let document = lesson::document(run);
    files::create_folder(&folder.join(CHARTS))?;
    let figures: Vec<_> = document.figures().collect();
    for stale in
        CHART_NAMES.into_iter().filter(|name| figures.iter().all(|figure| figure.name != *name))
    {
        for file in files::chart_files(stale) {
            // Nearly always there is no such file.
            let _ = fs::remove_file(folder.join(file));
        }
    }
    let next = AtomicUsize::new(0);
    let draw = || {
        while let Some(figure) = figures.get(next.fetch_add(1, Ordering::Relaxed)) {
            let [svg, png] = files::chart_files(&figure.name).map(|file| folder.join(file));
            write_picture(&figure.svg(FigureSize::SCREEN), &svg, &png)?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let painters: Vec<_> = (0..PAINTERS).map(|_| scope.spawn(draw)).collect();
        let mut results = painters.into_iter().map(|painter| painter.join());
        results
            .try_for_each(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    files::write(&folder.join(REPORT_MD), page::markdown(&document))?;
    files::write(&folder.join(REPORT_HTML), page::report(&document))
}

/// Writes `tree.svg`, `tree.png` and `trace.html` into `folder`.
/// Returns a note if the tree had to be cut.
pub fn write_trace(trace: &Trace, folder: &Path) -> Result<Option<String>, FileError> {
    files::create_folder(folder)?;
    let (svg, note) = tree::draw(trace);
    write_picture(&svg, &folder.join("tree.svg"), &folder.join("tree.png"))?;
    files::write(&folder.join("trace.html"), page::trace(trace))?;
    Ok(note)
}

fn write_picture(svg: &str, svg_path: &Path, png_path: &Path) -> Result<(), FileError> {
    files::write(svg_path, svg)?;
    files::write(png_path, raster::png(svg).map_err(|error| FileError::new(png_path, error))?)
}
