//! The two promises: what a release offered keeps working, and what it saved keeps opening.
//!
//! Released versions wrote `tests/help` and `tests/runs`. Those files are never edited.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use nqueens_run::files;

use crate::{Desk, assert_has, fixture};

/// The commands, flags and values that a `--help` lists. A value is named with its flag.
fn offered(help: &str) -> BTreeSet<String> {
    let mut offered = BTreeSet::new();
    let mut section = "";
    let mut flag = "";
    for line in help.lines() {
        let entry = line.trim().split("  ").next().unwrap();
        if !line.starts_with(' ') {
            section = if line.is_empty() { section } else { line };
        } else if let Some(value) = entry.strip_prefix("- ") {
            offered.insert(format!("{flag} {}", value.split(':').next().unwrap()));
        } else if section == "Options:" && entry.starts_with('-') {
            let (names, value) = entry.split_once(" <").unwrap_or((entry, ""));
            let value = if value.is_empty() { "" } else { " VALUE" };
            offered.extend(names.split(", ").map(|name| format!("{name}{value}")));
            flag = names;
        } else if section == "Commands:" || section == "Arguments:" && !line.starts_with("   ") {
            offered.insert(entry.to_owned());
        }
        if let Some((_, values)) = line.split_once("[possible values: ") {
            let values = values.trim_end_matches(']').split(", ");
            offered.extend(values.map(|value| format!("{flag} {value}")));
        }
    }
    offered
}

fn released(name: &str) -> String {
    fs::read_to_string(fixture("help").join(format!("{name}.txt"))).unwrap()
}

#[test]
fn the_help_is_read_down_to_its_values() {
    let solve = offered(&released("solve"));
    for entry in ["[N]", "--all", "--seed VALUE", "--format leetcode", "-h"] {
        assert!(solve.contains(entry), "{entry} is not in {solve:?}");
    }
    assert!(offered(&released("counts")).contains("--format latex"));
    assert!(offered(&released("nqueens")).contains("verify"));
}

#[test]
fn every_released_command_flag_and_value_is_still_offered() {
    let desk = Desk::new();
    let top = offered(&released("nqueens"));
    let commands = top.iter().filter(|entry| !entry.starts_with('-') && *entry != "help");
    let mut pages = vec![("nqueens", "--help".to_owned())];
    pages.extend(commands.map(|command| (&command[..], format!("{command} --help"))));
    assert_eq!(pages.len(), 11);
    for (name, line) in pages {
        let today = offered(&desk.run(&line).says(0, &[]).out);
        let lost: Vec<_> = offered(&released(name)).difference(&today).cloned().collect();
        assert!(lost.is_empty(), "`{line}` has lost {lost:?}");
    }
}

/// `--help` does not list these. It is reached only if the values before it were accepted.
#[test]
fn every_released_variant_group_and_task_is_still_accepted() {
    let desk = Desk::new();
    let listing = released("variants-output");
    let rows = listing.lines().filter(|line| line.contains("  ") && !line.starts_with("variant "));
    let names: Vec<_> = rows.map(|row| row.split(' ').next().unwrap()).collect();
    assert_eq!(names.len(), 20);
    let variants = format!("--variants main,large,{}", names.join(","));
    desk.run(&format!("compare {variants} --tasks count,first,all --help")).says(0, &[]);
    desk.run(&format!("check {variants} --help")).says(0, &[]);
    desk.run("compare --variants withdrawn --help").says(2, &["unknown variant"]);
    desk.run("compare --tasks withdrawn --help").says(2, &["invalid value"]);
}

#[test]
fn a_run_of_every_released_format_opens_whole() {
    for format in 1..=files::FORMAT {
        let desk = Desk::with_saved_run(&format!("format-{format}"));
        assert_eq!(desk.run("report run").says(0, &[]).err, "");
        assert_has(
            &desk.read("run/report.md"),
            &[
                "How the search works",
                "| 8 | 2,057 |",
                "start-up floor",
                "WRONG at n = 4",
                "timeout",
            ],
        );
    }
}

fn columns(file: &Path) -> BTreeMap<String, Vec<String>> {
    let mut reader = csv::Reader::from_path(file).unwrap_or_else(|_| panic!("{file:?} is gone"));
    let header = reader.headers().unwrap().clone();
    let mut columns = BTreeMap::<_, Vec<_>>::new();
    for row in reader.records() {
        for (name, cell) in header.iter().zip(&row.unwrap()) {
            columns.entry(name.to_owned()).or_default().push(cell.to_owned());
        }
    }
    columns
}

/// A later release may add files and columns, but must keep every cell.
fn assert_keeps_every_cell(released: &Path, today: &Path) {
    let files = fs::read_dir(released).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.extension() == Some("csv".as_ref())).collect();
    assert!(files.len() >= 5, "{released:?}");
    for file in files {
        let now = columns(&today.join(file.file_name().unwrap()));
        for (name, cells) in columns(&file) {
            assert_eq!(now.get(&name), Some(&cells), "the column {name} of {file:?}");
        }
    }
}

fn assert_keeps_every_field(released: &serde_json::Value, today: &serde_json::Value) {
    if let Some(fields) = released.as_object() {
        fields.iter().for_each(|(name, field)| assert_keeps_every_field(field, &today[name]));
    } else if let Some(items) = released.as_array() {
        assert_eq!(today.as_array().map(Vec::len), Some(items.len()));
        items.iter().enumerate().for_each(|(at, item)| assert_keeps_every_field(item, &today[at]));
    } else {
        assert_eq!(released, today);
    }
}

/// Returns what `report` warned of.
fn open_whole(name: &str) -> String {
    let name = format!("3b57326/{name}");
    let released = fixture("runs").join(&name);
    let desk = Desk::with_saved_run(&name);
    let folder = desk.path().join("run");

    // What was read shows in what is saved again.
    let run = files::load(&folder).unwrap();
    assert_eq!(run.warnings, [""; 0]);
    files::save(&run, desk.path()).unwrap();
    assert_keeps_every_cell(&released, desk.path());
    for file in ["run.json", "trace.json"] {
        let json = |folder: &Path| serde_json::from_slice(&fs::read(folder.join(file)).unwrap());
        assert_keeps_every_field(&json(&released).unwrap(), &json(desk.path()).unwrap());
    }

    // Its files are still known as ours, so they may be replaced.
    files::check_replaceable(&folder).unwrap();
    let warnings = desk.run("report run").says(0, &[]).err;
    assert_keeps_every_cell(&released.join("tables"), &folder.join("tables"));
    let checksums = fs::read(released.join(".nqueens-checksums")).unwrap();
    let written: BTreeMap<String, Vec<u64>> = serde_json::from_slice(&checksums).unwrap();
    for file in written.keys() {
        assert!(folder.join(file).is_file(), "{file} is no longer written");
    }
    warnings
}

#[test]
fn a_released_default_run_keeps_its_figures() {
    assert_eq!(open_whole("default"), "");
}

#[test]
fn a_released_run_of_large_boards_keeps_its_figures() {
    assert_eq!(open_whole("large"), "");
}

#[test]
fn a_released_run_with_programs_keeps_its_figures() {
    assert_eq!(open_whole("programs"), "");
}

#[test]
fn a_released_interrupted_run_keeps_its_figures() {
    assert_has(&open_whole("interrupted"), &["PARTIAL RUN"]);
}
