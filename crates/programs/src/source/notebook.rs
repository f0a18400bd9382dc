//! A Jupyter notebook as one Python program: its code cells in order, without Jupyter's own lines.

use serde::Deserialize;
use serde_json::Value;

use super::language::Language;
use super::outline::Outline;
use crate::pattern::pattern;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    /// One text, or a list of lines.
    #[serde(default)]
    source: Value,
}

/// Gives the program, and the place of each of its lines, such as "cell 2, line 5".
pub fn program(json: &str) -> Result<(String, Vec<String>), String> {
    let notebook: Notebook = serde_json::from_str(json).map_err(|error| {
        format!("it is not a whole notebook, or is in a very old format: {error}. Save it again from Jupyter or Colab")
    })?;
    let language = notebook.metadata.pointer("/language_info/name").and_then(Value::as_str);
    if language.is_some_and(|name| !name.to_lowercase().contains("python")) {
        return Err("it is not a Python notebook. Save its code as a source file".to_owned());
    }
    // After any other `%%` line, the cell is in another language.
    let is_python = pattern(r"\A\s*(%%(time|timeit|capture|prun)\b|[^%\s]|%[^%]|\z)");
    let is_for_jupyter = pattern(r"^\s*(%%?[A-Za-z]|![^=]|\?|pip3? install|\w+\s*=\s*[%!])|\?\s*$");
    let timing = pattern(r"^(\s*)%time ");
    let mut lines = Vec::new();
    // In a file, only comments may come before an import from `__future__`. This one overrules a
    // coding line in the first cell, which means nothing to Jupyter.
    let mut futures = vec![("# coding: utf-8\n".to_owned(), "cell 1".to_owned())];
    let code_cells = notebook.cells.iter().zip(1..).filter(|(cell, _)| cell.cell_type == "code");
    for ((cell, number), code_number) in code_cells.zip(1..) {
        let source = match &cell.source {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        if !is_python.is_match(&source) {
            continue;
        }
        let mut name = format!("cell {number}");
        if code_number != number {
            name += &format!(" (code cell {code_number})");
        }
        let outline = Outline::of(source, Language::Python);
        let mut open_brackets = 0;
        let mut is_future = false;
        for ((line, code), place) in outline.text.lines().zip(outline.code.lines()).zip(1..) {
            if open_brackets == 0 {
                is_future = code.starts_with("from __future__ import");
            }
            // `code` has no strings or comments, which may hold anything.
            let is_magic = is_for_jupyter.is_match(code) && is_for_jupyter.is_match(line);
            let python = if open_brackets > 0 || !is_magic {
                open_brackets += code.matches(['(', '[', '{']).count() as isize;
                open_brackets -= code.matches([')', ']', '}']).count() as isize;
                format!("{line}\n")
            } else if timing.is_match(line) {
                format!("{}\n", timing.replace(line, "$1"))
            } else {
                format!("{}pass\n", &line[..line.len() - line.trim_start().len()])
            };
            let part = if is_future { &mut futures } else { &mut lines };
            part.push((python, format!("{name}, line {place}")));
        }
    }
    // Jupyter supplies this function.
    if lines.iter().any(|(line, _)| line.contains("display(")) {
        lines.insert(0, ("display = print\n".to_owned(), "cell 1".to_owned()));
    }
    Ok(futures.into_iter().chain(lines).unzip())
}
