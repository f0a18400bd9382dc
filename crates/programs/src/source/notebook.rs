//! A Jupyter notebook as one Python program: its code cells in order, without Jupyter's own lines.

use serde::Deserialize;
use serde_json::Value;

use super::language::Language;
use super::outline::Outline;
use crate::pattern::pattern;

/// Ends the line that stands for one of Jupyter's, if the program may need what that one does.
pub const LEFT_OUT: &str = " # only for Jupyter";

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
    let fields = ["/language_info/name", "/kernelspec/language"];
    let language = fields.iter().find_map(|field| notebook.metadata.pointer(field)?.as_str());
    if language.is_some_and(|name| !name.to_lowercase().contains("python")) {
        return Err("it is not a Python notebook. Save its code as a source file".to_owned());
    }
    // After any other `%%` line, the cell is in another language.
    let is_python = pattern(r"\A\s*(%%(time|timeit|capture|prun)\b|[^%\s]|%[^%]|\z)");
    let is_for_jupyter = pattern(
        r"^\s*(%%?[A-Za-z]|![^=]|\?|pip3? install|\w+\s*=\s*[%!]|get_ipython\(\).*\)$)|^await |\?\s*$",
    );
    let timing = pattern(r"^(\s*(?:\w+\s*=\s*)?)%time ");
    let may_matter =
        pattern(r"=\s*[%!]|%(run|load|store)\b|%%(writefile|file|cython)|^await |get_ipython");
    let mut lines = Vec::new();
    // In a file, only comments may come before an import from `__future__`. This one overrules a
    // coding line in the first cell, which means nothing to Jupyter.
    let mut futures = vec![("# coding: utf-8\n".to_owned(), "cell 1".to_owned())];
    let code_cells = notebook.cells.iter().zip(1..).filter(|(cell, _)| cell.cell_type == "code");
    for ((cell, number), code_number) in code_cells.zip(1..) {
        let mut source: String = match &cell.source {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        if !is_python.is_match(&source) {
            source = source.trim_start().lines().take(1).collect();
        }
        // Jupyter takes the indent of a cell's first line from every line.
        let first_line = source.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let indent = first_line[..first_line.len() - first_line.trim_start().len()].to_owned();
        let is_captured = first_line.trim_start().starts_with("%%capture");
        let source = source
            .split_inclusive('\n')
            .map(|line| line.strip_prefix(&indent).unwrap_or(line))
            .collect();
        let mut name = format!("cell {number}");
        if code_number != number {
            name += &format!(" (code cell {code_number})");
        }
        let outline = Outline::of(source, Language::Python);
        if is_captured {
            lines.push((
                "__import__('sys').stdout = __import__('io').StringIO()\n".to_owned(),
                name.clone(),
            ));
        }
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
                let mark = if may_matter.is_match(code) { LEFT_OUT } else { "" };
                format!("{}pass{mark}\n", &line[..line.len() - line.trim_start().len()])
            };
            let part = if is_future { &mut futures } else { &mut lines };
            part.push((python, format!("{name}, line {place}")));
        }
        if is_captured {
            lines.push((
                "__import__('sys').stdout = __import__('sys').__stdout__\n".to_owned(),
                name,
            ));
        }
    }
    // Jupyter supplies this function.
    if lines.iter().any(|(line, _)| line.contains("display(")) {
        lines.insert(0, ("display = print\n".to_owned(), "cell 1".to_owned()));
    }
    Ok(futures.into_iter().chain(lines).unzip())
}
