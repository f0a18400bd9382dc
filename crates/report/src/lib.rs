//! The report of a comparison, made from the saved run alone.
//!
//! ```text
//! Run ─claims→ what it shows ─lesson→ Document ─page→ HTML, Markdown
//!                                        └─drawing→ SVG → PNG
//! ```

mod claims;
mod document;
mod drawing;
mod escape;
mod lesson;
mod names;
mod page;
mod table;
#[cfg(test)]
mod tests;
mod view;
mod wrap;

use std::fs;
use std::path::{Path, PathBuf};

use nqueens_run::Run;
use nqueens_run::explanation::Explanation;
use nqueens_run::files::{self, FileError};
use nqueens_trace::Trace;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

pub use crate::claims::words::plain;
use crate::claims::words::{codes, paragraph};
use crate::document::{Document, Figure};
use crate::drawing::typefaces::Typefaces;
use crate::drawing::{raster, tree};
pub use crate::escape::formula as spreadsheet_text;
pub use crate::lesson::{Summary, own_code, own_count, part, tree_counts, warnings};
pub use crate::names::{BRIEF, PLACES, REPORT_HTML};
use crate::names::{ONE_REPORT, REPORT_MD, chart_files, table_files};
pub use crate::page::{PLAYER_STEPS, Player};
pub use crate::table::Table;
pub use crate::view::{Medium, View};

/// Threads that draw. They shorten the wait after Ctrl-C, and each holds one bitmap.
const THREADS: usize = 3;

/// Writes the charts, the tables, `report.html` and `report.md` of `run` into `folder`. If a file of the
/// user's has one of those names, it writes nothing. Returns warnings, such as of letters that may not show.
pub fn write_report(run: &Run, view: &View, folder: &Path) -> Result<Vec<String>, FileError> {
    let has_brief =
        !view.is_brief && run.part.is_none() && folder.join(BRIEF).join(REPORT_HTML).is_file();
    let view = &View { has_brief, ..view.clone() };
    let document = lesson::document(run, view);
    let mut warnings = Vec::new();
    let left_out = codes(lesson::left_out(run, view));
    if !left_out.is_empty() {
        warnings
            .push(format!("the brief has no room for {left_out}. Choose fewer with --variants"));
    }
    let mut outputs = draw(run, &document, &mut warnings)?;
    if !view.is_brief {
        for (name, sheet) in lesson::sheets(run) {
            let [_, file, _] = table_files(name);
            outputs.push((file, sheet.csv().into()));
        }
    }
    let mut places = ONE_REPORT;
    // A run's own folder keeps its full report.
    if view.is_brief && files::holds_a_run(folder) {
        places = &[BRIEF];
        for (file, _) in &mut outputs {
            *file = Path::new(BRIEF).join(&file);
        }
    }
    warnings.extend(files::write_outputs(folder, &outputs, places)?.map(was_kept));
    if view.is_linear && document.figures().all(|figure| figure.on_the_other_scale().is_none()) {
        warnings.push("--linear changes no chart of this report, because slopes can be read only on logarithmic axes".to_owned());
    }
    Ok(warnings)
}

/// The same for what `explain` found. `programs` is not empty.
pub fn write_explanation(
    run: &Run,
    programs: &[Explanation],
    folder: &Path,
) -> Result<Vec<String>, FileError> {
    let mut warnings = Vec::new();
    let outputs = draw(run, &own_code::document(run, programs), &mut warnings)?;
    warnings.extend(files::write_outputs(folder, &outputs, ONE_REPORT)?.map(was_kept));
    Ok(warnings)
}

/// A document's pages, charts and tables, each with the name of its file.
fn draw(
    run: &Run,
    document: &Document<'_>,
    warnings: &mut Vec<String>,
) -> Result<Vec<(PathBuf, Vec<u8>)>, FileError> {
    let names: String = run.variants.iter().map(|variant| &variant.name[..]).collect();
    let fonts = Typefaces::for_text(&names);
    let figures: Vec<_> = document.figures().collect();
    let draw = |figure: &&Figure<'_>| {
        picture(figure.svg(document.view.figure_size()), &fonts, chart_files(&figure.name))
    };
    let pool = ThreadPoolBuilder::new().num_threads(THREADS).build();
    let pool = pool.map_err(|error| FileError::new(REPORT_HTML.as_ref(), error))?;
    let pictures: Result<Vec<_>, _> = pool.install(|| figures.par_iter().map(draw).collect());
    let mut outputs = pictures?.concat();
    for table in document.tables() {
        let forms = table.forms().map(|(_, text)| text.into_bytes());
        outputs.extend(table_files(&table.name).into_iter().zip(forms));
    }
    outputs.push((REPORT_MD.into(), page::markdown(document).into()));
    outputs.push((REPORT_HTML.into(), page::report(document).into()));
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
    Ok(outputs)
}

/// Makes way for a report in a folder of the user's. An essay may link to the charts of another run,
/// or to those that a brief lacks, so such a report is moved to a subfolder, which is returned.
pub fn set_aside_another(
    run: &Run,
    view: &View,
    folder: &Path,
) -> Result<Option<PathBuf>, FileError> {
    // Every page names the date of its run.
    match fs::read_to_string(folder.join(REPORT_HTML)) {
        Ok(page)
            if !page.contains(&run.date) || view.is_brief && page.contains("id=\"appendix\"") =>
        {
            files::set_aside(folder, ONE_REPORT)
        }
        _ => Ok(None),
    }
}

/// Writes the tree and the player of a search, in place of those of an earlier one. Returns notes,
/// such as that the tree had to be cut.
pub fn write_tree_and_player(
    trace: Option<&Trace>,
    player: Option<&Player>,
    folder: &Path,
) -> Result<Vec<String>, FileError> {
    let places @ [svg_file, png_file, page_file] = ["tree.svg", "tree.png", "trace.html"];
    let mut outputs = Vec::new();
    let mut notes = Vec::new();
    if let Some(tree::Page { svg, cut, advice }) = trace.map(tree::draw_for_a4) {
        outputs.extend(picture(svg, &Typefaces::for_text(""), [svg_file.into(), png_file.into()])?);
        notes.extend(paragraph([cut, advice]));
    }
    if let Some(player) = player {
        outputs.push((page_file.into(), page::trace(player).into()));
    }
    notes.extend(files::write_outputs(folder, &outputs, &places)?.map(was_kept));
    Ok(notes)
}

fn was_kept(earlier: PathBuf) -> String {
    format!(
        "Some files were in the way, and no checksum shows whether you edited them. They are now in {}",
        earlier.display()
    )
}

fn picture(
    svg: String,
    fonts: &Typefaces,
    [svg_file, png_file]: [PathBuf; 2],
) -> Result<[(PathBuf, Vec<u8>); 2], FileError> {
    let png = raster::png(&svg, fonts).map_err(|error| FileError::new(&png_file, error))?;
    Ok([(svg_file, svg.into()), (png_file, png)])
}
