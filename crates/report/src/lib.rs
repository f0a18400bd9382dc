//! The report of a comparison, made from the saved run alone.
//!
//! ```text
//! Run ─lesson→ Document of text, tables and Scenes ─page→ HTML, Markdown
//!                                           └─drawing→ SVG, PNG
//! ```

mod document;
mod drawing;
mod lesson;
mod page;
mod table;

use std::path::Path;
use std::{fs, thread};

use nqueens_study::Run;
use nqueens_study::files::{self, CHART_NAMES, CHARTS, FileError, REPORT_HTML, REPORT_MD};
use nqueens_study::trace::Trace;

use crate::drawing::{Scene, paint, tree};
pub use crate::lesson::{speed_ups, summary, warnings};
pub use crate::table::Table;

/// The most steps that the player holds.
pub const PLAYER_STEPS: usize = 5000;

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
    // Two threads halve the wait after Ctrl-C, and keep few bitmaps in memory.
    let draw_every_other = |first: usize| {
        figures.iter().skip(first).step_by(2).try_for_each(|figure| {
            let [svg, png] = files::chart_files(&figure.name).map(|file| folder.join(file));
            write_picture(&figure.scene, &svg, &png)
        })
    };
    thread::scope(|scope| {
        let odd = scope.spawn(|| draw_every_other(1));
        draw_every_other(0).and(odd.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    files::write(&folder.join(REPORT_MD), page::markdown(&document))?;
    let path = folder.join(REPORT_HTML);
    files::write(&path, page::report(&document).map_err(|error| FileError::new(&path, error))?)
}

/// Writes `tree.svg`, `tree.png` and `trace.html` into `folder`.
/// Returns a note if the tree had to be cut.
pub fn write_trace(trace: &Trace, folder: &Path) -> Result<Option<String>, FileError> {
    files::create_folder(folder)?;
    let (scene, note) = tree::draw(trace);
    write_picture(&scene, &folder.join("tree.svg"), &folder.join("tree.png"))?;
    files::write(&folder.join("trace.html"), page::trace(trace))?;
    Ok(note)
}

fn write_picture(scene: &Scene, svg: &Path, png: &Path) -> Result<(), FileError> {
    files::write(svg, paint::svg(scene).map_err(|error| FileError::new(svg, error))?)?;
    files::write(png, paint::png(scene).map_err(|error| FileError::new(png, error))?)
}
