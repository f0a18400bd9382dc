//! A move of a run may be cut short after any file, and no run is lost.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::PLACES;
use crate::Run;
use crate::files::{Folder, holds_a_run, load, save, write_outputs};
use nqueens_trace::Trace;
use tempfile::TempDir;

/// In the order in which they move.
const FILES: [&str; 12] = [
    ".nqueens-checksums",
    "charts/levels.svg",
    "tables/main.md",
    "timings.csv",
    "samples.csv",
    "work.csv",
    "levels.csv",
    "node_cost.csv",
    "memory.csv",
    "trace.json",
    "report.md",
    "run.json",
];
const OLD: &str = "2026-01-01T00:00:00Z";
const NEW: &str = "2026-02-01T00:00:00Z";

fn write_run(folder: &Path, date: &str, finished: bool) {
    let mut run = Run { date: date.to_owned(), finished, ..Run::default() };
    run.options.limit_ns = 1;
    run.trace = Some(Trace { technique: "scan".to_owned(), ..Trace::default() });
    let outputs = ["charts/levels.svg", "tables/main.md", "report.md"];
    write_outputs(folder, &outputs.map(|file| (file.into(), date.into())), &[]).unwrap();
    save(&run, folder).unwrap();
}

fn contents(folder: &Path) -> BTreeMap<&'static str, Vec<u8>> {
    FILES.into_iter().map(|file| (file, fs::read(folder.join(file)).unwrap())).collect()
}

fn assert_whole(folder: &Path, date: &str) {
    let expected = TempDir::new().unwrap();
    write_run(expected.path(), date, true);
    assert_eq!(contents(folder), contents(expected.path()), "{}", folder.display());
}

/// Makes the first `moves` moves of a swap with the run in `spare`.
fn cut_short(top: &Path, spare: &str, moves: usize) {
    write_run(top, OLD, true);
    write_run(&top.join(spare), NEW, true);
    fs::create_dir(top.join("old-run")).unwrap();
    let out = FILES.map(|file| (top.join(file), top.join("old-run").join(file)));
    let into = FILES.map(|file| (top.join(spare).join(file), top.join(file)));
    let every: Vec<(PathBuf, PathBuf)> = [out, into].concat();
    for (from, to) in &every[..moves] {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::rename(from, to).unwrap();
    }
}

#[test]
fn every_state_of_a_swap_opens_whole_and_can_be_overwritten() {
    let openers: [fn(&Path); 3] = [
        |top| drop(write_outputs(top, &[], &[]).unwrap()),
        |top| assert!(load(top).unwrap().warnings.is_empty()),
        |top| drop(Folder::claim(top, PLACES).unwrap().unwrap()),
    ];
    for open in openers {
        for moves in 0..=2 * FILES.len() {
            let desk = TempDir::new().unwrap();
            let top = desk.path();
            fs::write(top.join("notes.txt"), "mine").unwrap();
            cut_short(top, "new-run", moves);
            assert!(holds_a_run(top));
            open(top);
            if moves < FILES.len() {
                assert_whole(top, OLD);
                assert_whole(&top.join("new-run"), NEW);
            } else {
                assert_whole(top, NEW);
                assert_whole(&top.join("old-run"), OLD);
            }

            let folder = Folder::claim(top, PLACES).unwrap().unwrap();
            let spare = folder.spare().unwrap();
            write_run(&spare, "2026-03-01T00:00:00Z", true);
            folder.replace_with(&spare).unwrap();
            assert_whole(top, "2026-03-01T00:00:00Z");
            assert!(top.join("notes.txt").exists() && !spare.exists());
        }
    }
}

#[test]
fn a_move_to_the_archive_that_was_cut_short_opens_whole_and_can_be_made_again() {
    for moves in 0..=FILES.len() {
        let desk = TempDir::new().unwrap();
        let top = &desk.path().join("latest");
        write_run(top, OLD, true);
        for file in &FILES[..moves] {
            let target = top.join("nqueens-archiving").join(file);
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::rename(top.join(file), target).unwrap();
        }
        assert!(holds_a_run(top) && load(top).unwrap().warnings.is_empty());
        assert_whole(top, OLD);

        let folder = Folder::claim(top, PLACES).unwrap().unwrap();
        folder.check_replaceable().unwrap();
        assert_whole(&folder.archive(&desk.path().join("archive")).unwrap().unwrap(), OLD);
        assert!(!holds_a_run(top));
    }
}

#[test]
fn runs_that_earlier_commands_left_are_not_swapped_in() {
    let desk = TempDir::new().unwrap();
    let top = desk.path();
    write_run(&top.join("new-run"), "2026-03-01T00:00:00Z", false);
    write_run(&top.join("new-run-3"), OLD, true);
    cut_short(top, "new-run-2", FILES.len() + 2);
    assert_eq!(load(top).unwrap().date, NEW);
    assert_eq!(load(top).unwrap().date, NEW);
    assert_whole(top, NEW);
    assert_whole(&top.join("new-run-3"), OLD);
    assert_whole(&top.join("old-run"), OLD);
}

#[test]
fn a_file_of_the_users_stops_the_mending_and_stays() {
    let desk = TempDir::new().unwrap();
    let top = desk.path();
    cut_short(top, "new-run", FILES.len());
    fs::write(top.join("report.md"), "my essay").unwrap();
    assert!(load(top).unwrap_err().to_string().contains("report.md: this is in the way"));
    assert_eq!(fs::read_to_string(top.join("report.md")).unwrap(), "my essay");
    assert_whole(&top.join("new-run"), NEW);
}

#[test]
fn a_swap_that_is_still_going_on_is_left_alone() {
    let desk = TempDir::new().unwrap();
    let _running = Folder::claim(desk.path(), PLACES).unwrap().unwrap();
    cut_short(desk.path(), "new-run", FILES.len());
    assert!(load(desk.path()).is_err());
    assert_whole(&desk.path().join("new-run"), NEW);
}

#[test]
fn runs_that_the_user_called_old_run_and_new_run_stay_where_they_are() {
    let top = TempDir::new().unwrap();
    for (name, date) in [("old-run", OLD), ("new-run", NEW)] {
        let folder = Folder::claim(&top.path().join(name), PLACES).unwrap().unwrap();
        write_run(folder.path(), date, true);
    }
    assert!(!holds_a_run(top.path()) && load(top.path()).is_err());
    assert!(Folder::claim(top.path(), PLACES).unwrap().unwrap().earlier_files().is_empty());
    assert_whole(&top.path().join("old-run"), OLD);
    assert_whole(&top.path().join("new-run"), NEW);
}
