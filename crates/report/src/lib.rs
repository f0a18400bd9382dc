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

use nqueens_study::files::{self, FileError, REPORT_HTML, REPORT_MD};
use nqueens_study::trace::Trace;
use nqueens_study::{Run, Subject};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::claims::words::{codes, paragraph};
use crate::document::{Drawing, Figure, prose};
use crate::drawing::typefaces::Typefaces;
use crate::drawing::{raster, tree};
#[doc(hidden)]
pub use crate::escape::formula as spreadsheet_text;
pub use crate::lesson::{
    closing_tables, crossover, own_count, part, speed_ups, summary, tree_counts, warnings,
};
pub use crate::page::PLAYER_STEPS;
#[doc(hidden)]
pub use crate::page::Player;
pub use crate::table::Table;
pub use crate::view::{Medium, View};

/// Threads that draw. They shorten the wait after Ctrl-C, and each holds one bitmap.
const THREADS: usize = 3;

/// Writes the charts, the tables, `report.html` and `report.md` of `run` into `folder`. If a file of the
/// user's has one of those names, it writes nothing.
pub fn write_report(run: &Run, folder: &Path) -> Result<(), FileError> {
    write_view(run, &View::default(), folder).map(drop)
}

/// As [`write_report`], drawn as `view` says. Returns warnings, such as of letters that may not show.
pub fn write_view(run: &Run, view: &View, folder: &Path) -> Result<Vec<String>, FileError> {
    let mut warnings = Vec::new();
    let mut shown = run.clone();
    let mut hidden = Vec::new();
    if view.is_brief {
        // A failure is never hidden.
        let compared = lesson::compared(run);
        let is_hidden =
            |s: &mut Subject| !compared.contains(&&*s) && !s.verdict.outcome.is_failure();
        hidden.extend(shown.variants.extract_if(.., is_hidden));
    }
    let run = &shown;
    let mut document = lesson::document(run, view);
    if let Some(method) = document.sections.last_mut().filter(|_| !hidden.is_empty()) {
        let names = codes(&hidden);
        method.blocks.push(prose(format!(
            "The run also has {names}. The full report covers the whole run."
        )));
        if hidden.iter().any(|subject| !subject.is_rung()) || run.part.is_some() {
            warnings.push(format!(
                "three pages have no room for {names}. Choose fewer with --variants"
            ));
        }
    }
    let names: String = run.variants.iter().map(|subject| &subject.name[..]).collect();
    let fonts = Typefaces::for_text(&names);
    let figures: Vec<_> = document.figures().collect();
    let draw = |figure: &&Figure<'_>| {
        picture(figure.svg(view.figure_size()), &fonts, files::chart_files(&figure.name))
    };
    let pool = ThreadPoolBuilder::new().num_threads(THREADS).build();
    let pool = pool.map_err(|error| FileError::new(folder, error))?;
    let pictures: Result<Vec<_>, _> = pool.install(|| figures.par_iter().map(draw).collect());
    let mut outputs = pictures?.concat();
    for table in document.tables() {
        let forms = table.forms().map(|(_, text)| text.into_bytes());
        outputs.extend(files::table_files(&table.name).into_iter().zip(forms));
    }
    if !view.is_brief {
        for (name, sheet) in lesson::sheets(run) {
            let [_, file, _] = files::table_files(name);
            outputs.push((file, sheet.csv().into()));
        }
    }
    outputs.push((REPORT_MD.into(), page::markdown(&document).into()));
    outputs.push((REPORT_HTML.into(), page::report(&document).into()));
    let mut outdated: Vec<_> = files::exhibit_files()
        .filter(|file| outputs.iter().all(|output| output.0 != *file))
        .collect();
    // A run's own folder keeps its full report.
    if view.is_brief && files::holds_a_run(folder) {
        for file in outputs.iter_mut().map(|output| &mut output.0).chain(&mut outdated) {
            *file = Path::new(files::BRIEF).join(&file);
        }
    }
    files::write_outputs(folder, &outputs, &outdated)?;
    let is_straight = |figure: &&Figure<'_>| matches!(&figure.drawing, Drawing::Plot(plot) if plot.can_be_straight());
    if view.is_linear && !figures.iter().any(is_straight) {
        warnings.push("--linear changes no chart of this report, because slopes can be read only on logarithmic axes".to_owned());
    }
    if !fonts.missing.is_empty() {
        warnings.push(format!(
            "no font on this system has \"{}\", so the PNG files show boxes there. Install a font for that script, or use the \
             SVG files on a computer that has one",
            fonts.missing
        ));
    }
    if escape::needs_unicode_latex(&names) {
        warnings.push("pdfLaTeX cannot set every letter of the labels. Compile the .tex tables with XeLaTeX or LuaLaTeX, and a font that has them".to_owned());
    }
    Ok(warnings)
}

/// Writes `tree.svg` and `tree.png` into `folder`, and `trace.html` if the search goes down the rows.
/// Returns a note if the tree had to be cut, or is too small to read on paper.
pub fn write_trace(trace: &Trace, folder: &Path) -> Result<Option<String>, FileError> {
    let player = trace.goes_down_the_rows().then(|| Player::of(trace));
    write_tree_and_player(Some(trace), player.as_ref(), folder)
}

/// The same, for a search that may lack either. The files of an earlier search are not left behind.
#[doc(hidden)]
pub fn write_tree_and_player(
    trace: Option<&Trace>,
    player: Option<&Player>,
    folder: &Path,
) -> Result<Option<String>, FileError> {
    let tree_files = ["tree.svg", "tree.png"].map(PathBuf::from);
    let mut outputs = Vec::new();
    let mut outdated = Vec::new();
    let mut note = None;
    match trace.map(tree::draw_for_a4) {
        Some(tree::Page { svg, cut, advice }) => {
            outputs.extend(picture(svg, &Typefaces::for_text(""), tree_files)?);
            note = paragraph([cut, advice]);
        }
        None => outdated.extend(tree_files),
    }
    match player {
        Some(player) => outputs.push(("trace.html".into(), page::trace(player).into())),
        None => outdated.push("trace.html".into()),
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
