//! A run survives saving, spreadsheets and neighbours, and damage is named.

use std::fs;
use std::path::{Path, PathBuf};

use super::{PLACES, measured};
use crate::files::{Folder, load, save, write_outputs};
use crate::time::Time;
use crate::{
    Bytes, Cell, NodeCost, OwnCount, Run, Sample, Status, Task, Timing, Variant, WorkCount,
};
use nqueens_core::About;
use nqueens_trace::Trace;
use tempfile::TempDir;

fn saved_run() -> (Run, TempDir) {
    let cell = |n| Cell::new("mine", Task::Count, n);
    let mut run = Run { finished: true, date: "2026-01-02T03:04:05Z".to_owned(), ..Run::default() };
    run.options.limit_ns = 1_000_000_000;
    run.variants.push(Variant::new(About::new("mine", "A test").unit("cells read")));
    run.timings.push(measured(cell(4), Some(2), &[1200.0, 1234.0, 1300.0]));
    run.timings.push(Timing::untimed(cell(20), Status::Timeout, "over the limit"));
    run.samples.push(Sample { cell: cell(4), elapsed_ns: 1234, is_disturbed: false });
    let levels = vec![1, 4, 6, 4, 2];
    let work =
        WorkCount { cell: cell(4), placements: 16, squares_tried: None, work: Some(141), levels };
    run.work.push(work);
    let mut cost = NodeCost::default();
    (cost.variant, cost.n, cost.placements, cost.work) =
        ("mine".to_owned(), 256, 5000, Some(177_145_000));
    (cost.time, cost.bytes) =
        (Time::median_of(&[9e7; 3]), Some(Bytes::Solver { heap: 66_049, stack: 20_000 }));
    cost.median = cost.time;
    run.node_costs.push(cost);
    run.memory.push((cell(4), Bytes::Process(9_000_000)));
    run.trace = Some(Trace { technique: "scan".to_owned(), ..Trace::default() });
    let folder = TempDir::new().unwrap();
    save(&run, folder.path()).unwrap();
    (run, folder)
}

fn load_after<B: AsRef<[u8]>>(file: &str, edit: impl Fn(&str) -> B) -> Result<Run, String> {
    let (_, folder) = saved_run();
    let path = folder.path().join(file);
    fs::write(&path, edit(&fs::read_to_string(&path).unwrap())).unwrap();
    load(folder.path()).map_err(|error| error.to_string())
}

#[test]
fn a_spreadsheet_changes_nothing() {
    fn quoted(text: &str) -> String {
        text.lines().map(|line| format!("\"{}\"\r\n", line.replace(',', "\";\""))).collect()
    }
    let edits: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", quoted(text)).into(),
        |text| format!("sep=;\n{};;;\n\n", text.replace(',', ";")).into(),
        |text| format!("My results\n\n{}", text.replace('\n', ",,\n")).into(),
        |text| text.replace(',', ";").replace(";1234;", ";1.234;").replace(";4;", ";4,00;").into(),
        |text| text.replace('\n', "\r").into(),
        |text| {
            format!("\u{feff}{}", text.replace(',', "\t"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for file in
        ["timings.csv", "samples.csv", "work.csv", "levels.csv", "node_cost.csv", "memory.csv"]
    {
        for edit in edits {
            assert_eq!(load_after(file, edit), Ok(saved_run().0), "{file}");
        }
    }
}

#[test]
fn damage_is_refused_with_the_file_and_the_cause() {
    for (file, from, to, cause) in [
        ("run.json", "\"format\": 1", "\"format\": 2", "format 2 is newer"),
        ("run.json", "\"variants\"", "variants", "damaged"),
        ("run.json", "\"mine\"", "\"<b>\"", "starts with a letter"),
        ("timings.csv", "median_ns", "median", "median_ns is missing"),
        ("timings.csv", "1234", "fast", "line 2: median_ns is \"fast\""),
        ("timings.csv", "1234", "NaN", "not a whole number"),
        ("timings.csv", "1234", "-5", "not a whole number"),
        (
            "timings.csv",
            "timeout,,,,,0,over the limit,0,,,\n",
            "timeout,",
            "line 3: samples is empty",
        ),
        ("timings.csv", "count,20", "count,4", "has a row already"),
        ("timings.csv", "count,20", "count,40", "too large"),
        ("timings.csv", "mine,count,20", "yours,count,20", "not a variant"),
        ("timings.csv", "ok,2,", "ok,3,", "only the right answer, 2,"),
        ("timings.csv", "1234", "12", "not between its quartiles"),
        ("timings.csv", "1234,1200,1300", "2000000000,1200,3000000000", "over the run's limit"),
        ("timings.csv", "timeout", "wrong", "mine did not fail"),
        ("timings.csv", "1234,1200,1300", "861.000,860.000,862.000", "or three decimals"),
        ("levels.csv", ",2,6", ",2,7", "do not add up"),
        ("node_cost.csv", "86049", "8604", "is not heap_bytes plus"),
        ("node_cost.csv", ",5000,", ",0,", "above 0"),
        ("samples.csv", ",4,1,", ",4,0,", "batch is 0"),
        ("work.csv", "141", "1,410", "8 cells"),
        ("samples.csv", "variant", "", "no header"),
        ("trace.json", "\"n\":0", "\"n\":99", "do not follow"),
    ] {
        let error = load_after(file, |text| text.replace(from, to)).unwrap_err();
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}

#[test]
fn lost_rows_and_rounded_figures_are_warned_of() {
    let cut =
        load_after("timings.csv", |text| text[..text.find("mine,count,20").unwrap()].to_owned());
    assert!(cut.unwrap().warnings[0].contains("timings.csv has 1 rows where the run saved 2"));
    let rounded = load_after("timings.csv", |text| text.replace("1234", "1.23E+03")).unwrap();
    assert_eq!(rounded.time("mine", Task::Count, 4).unwrap().ns, 1230.0);
    assert!(rounded.warnings[0].contains("approximate"));
    let rounded = load_after("work.csv", |text| text.replace("141", "1.41E+11")).unwrap();
    assert_eq!((rounded.work[0].placements, rounded.work[0].work), (16, None));
    assert!(rounded.warnings[0].contains("rounded work in work.csv"));
}

#[test]
fn three_decimals_are_not_thousands() {
    let (mut run, folder) = saved_run();
    run.timings[0] = measured(run.timings[0].cell.clone(), Some(2), &[860.0, 861.0, 1300.0]);
    save(&run, folder.path()).unwrap();
    let path = folder.path().join("timings.csv");
    let text = fs::read_to_string(&path).unwrap().replace(',', ";");
    fs::write(&path, text.replace("861;860;1300", "861,000;860,000;1300,000")).unwrap();
    assert_eq!(load(folder.path()).unwrap().timings, run.timings);
}

#[test]
fn a_median_that_its_samples_contradict_is_warned_of() {
    let (mut run, folder) = saved_run();
    run.samples = vec![Sample { elapsed_ns: 5000, ..run.samples[0].clone() }; 3];
    save(&run, folder.path()).unwrap();
    assert!(load(folder.path()).unwrap().warnings[0].contains("lies outside its samples"));
}

#[test]
fn only_files_that_are_as_we_left_them_are_replaced_or_removed() {
    let folder = TempDir::new().unwrap();
    let write = |text: &str| {
        write_outputs(
            folder.path(),
            &[("report.md".into(), text.into())],
            &["report.md", "old.svg"],
        )
    };
    fs::write(folder.path().join("old.svg"), "<svg>mine</svg>").unwrap();
    write("first\n").unwrap();
    fs::write(folder.path().join("report.md"), "first\r\n").unwrap();
    write("second\n").unwrap();
    fs::write(folder.path().join("report.md"), "second\nMy conclusion").unwrap();
    assert!(write("third").unwrap_err().to_string().contains("has been edited"));
    assert!(fs::read_to_string(folder.path().join("report.md")).unwrap().ends_with("conclusion"));
    assert!(folder.path().join("old.svg").exists());
}

#[test]
fn a_batch_of_solves_is_read_as_the_time_of_one() {
    let batched = load_after("samples.csv", |text| text.replace(",1,1234,", ",1000,1234000,"));
    assert_eq!(batched, Ok(saved_run().0));
}

fn draw(folder: &Path, text: &str) -> Option<PathBuf> {
    let files = ["charts/a.svg", "report.md"].map(|file| (file.into(), text.into()));
    write_outputs(folder, &files, PLACES).unwrap()
}

/// As `cp -r run/* copy/` leaves it, with an edit in the chart.
fn edited_copy() -> (Run, TempDir) {
    let (run, folder) = saved_run();
    draw(folder.path(), "drawn");
    fs::write(folder.path().join("charts/a.svg"), "edited").unwrap();
    fs::remove_file(folder.path().join(".nqueens-checksums")).unwrap();
    (run, folder)
}

#[test]
fn without_its_checksums_a_report_is_kept_whatever_replaces_it() {
    let chart = |folder: &Path| fs::read_to_string(folder.join("charts/a.svg")).unwrap();
    let (_, copy) = edited_copy();
    fs::write(copy.path().join("charts/photo.jpg"), "mine").unwrap();
    write_outputs(copy.path(), &[("brief/report.md".into(), vec![1])], &["brief"]).unwrap();
    let earlier = draw(copy.path(), "drawn").unwrap();
    assert_eq!([chart(&earlier), chart(copy.path())], ["edited", "drawn"]);
    assert!(!earlier.join("report.md").exists() && copy.path().join("charts/photo.jpg").exists());
    assert_eq!(draw(copy.path(), "again"), None);

    let (run, copy) = edited_copy();
    let folder = Folder::claim(copy.path(), PLACES).unwrap().unwrap();
    let spare = folder.spare().unwrap();
    save(&run, &spare).unwrap();
    assert_eq!(chart(&folder.replace_with(&spare).unwrap().unwrap()), "edited");

    let (_, copy) = edited_copy();
    let folder = Folder::claim(copy.path(), PLACES).unwrap().unwrap();
    assert_eq!(chart(&folder.archive(&copy.path().join("archive")).unwrap().unwrap()), "edited");
}

#[test]
fn beside_a_run_that_has_its_checksums_no_file_of_the_users_is_moved() {
    let (run, folder) = saved_run();
    let mine = ["charts/a.svg", "brief/task.pdf", "to-archive/tax.txt"]
        .map(|file| folder.path().join(file));
    for file in &mine {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "mine").unwrap();
    }
    assert!(write_outputs(folder.path(), &[("charts/a.svg".into(), vec![1])], PLACES).is_err());
    let claimed = Folder::claim(folder.path(), &["charts", "brief"]).unwrap().unwrap();
    let spare = claimed.spare().unwrap();
    save(&run, &spare).unwrap();
    assert_eq!(claimed.replace_with(&spare).unwrap(), None);
    claimed.archive(&folder.path().join("archive")).unwrap();
    assert!(mine.iter().all(|file| fs::read_to_string(file).unwrap() == "mine"));
}

#[test]
fn what_is_no_longer_drawn_is_removed_but_only_inside_the_folder() {
    let top = TempDir::new().unwrap();
    let folder = top.path().join("essay");
    draw(&folder, "drawn");
    fs::write(top.path().join("a.svg"), "drawn").unwrap();
    let list = folder.join(".nqueens-checksums");
    let listed = fs::read_to_string(&list).unwrap();
    fs::write(&list, listed.replace("report.md", "charts/../../a.svg")).unwrap();
    write_outputs(&folder, &[], PLACES).unwrap();
    assert!(!folder.join("charts/a.svg").exists() && top.path().join("a.svg").exists());
}

#[test]
fn the_drafts_of_a_killed_process_are_removed() {
    let openers: [fn(&Path); 2] =
        [|top| drop(Folder::claim(top, PLACES).unwrap().unwrap()), |top| drop(draw(top, "drawn"))];
    for open in openers {
        let (_, folder) = saved_run();
        draw(folder.path(), "drawn");
        let files = [".7.nqueens.tmp", "charts/.7.nqueens.tmp", ".mine.tmp"];
        let files = files.map(|file| folder.path().join(file));
        files.iter().for_each(|file| fs::write(file, "half").unwrap());
        open(folder.path());
        assert_eq!(files.map(|file| file.exists()), [false, false, true]);
    }
}

/// Excel opens a file like this: others may read it, but not replace or move it.
#[cfg(windows)]
#[test]
fn a_file_that_is_open_elsewhere_leaves_the_run_whole_and_no_litter() {
    use std::os::windows::fs::OpenOptionsExt;
    let (run, latest) = saved_run();
    let folder = Folder::claim(latest.path(), PLACES).unwrap().unwrap();
    let entries = || fs::read_dir(latest.path()).unwrap().count();
    let before = entries();
    let _excel =
        fs::File::options().read(true).share_mode(1).open(latest.path().join("work.csv")).unwrap();
    assert!(folder.archive(&latest.path().join("archive")).is_err());
    assert!(save(&run, latest.path()).is_err());
    assert_eq!((load(latest.path()).unwrap(), entries()), (run, before));
}

#[test]
fn archiving_moves_the_run_and_leaves_the_users_files() {
    let (run, latest) = saved_run();
    let archive = TempDir::new().unwrap();
    fs::write(latest.path().join("notes.txt"), "mine").unwrap();
    let folder = Folder::claim(latest.path(), PLACES).unwrap().unwrap();
    assert!(Folder::claim(latest.path(), PLACES).unwrap().is_none());

    let first = folder.archive(archive.path()).unwrap().unwrap();
    save(&run, latest.path()).unwrap();
    let second = folder.archive(archive.path()).unwrap().unwrap();
    assert_ne!(first, second);
    assert_eq!((load(&first).unwrap(), load(&second).unwrap()), (run.clone(), run));
    assert!(folder.earlier_files().is_empty() && latest.path().join("notes.txt").exists());
}

#[test]
fn a_programs_own_count_stays_apart_from_counted_work() {
    let (mut run, folder) = saved_run();
    let mut program = Variant::new(About::new("yours", "A program").unit("steps (own count)"));
    (program.command, program.remarks, program.own_count_is) = (
        Some("yours.py".to_owned()),
        vec!["It ran 17 times.".to_owned()],
        Some("nodes".to_owned()),
    );
    program.node_growth = Some("grows like n".to_owned());
    run.variants.push(program);
    let cell = Cell::new("yours", Task::Count, 5);
    for (unit, count) in [("nodes (own count)", 54), ("steps (own count)", 220)] {
        run.own_counts.push(OwnCount { cell: cell.clone(), unit: unit.to_owned(), count });
    }
    run.work.push(WorkCount {
        cell,
        placements: 53,
        squares_tried: None,
        work: Some(264),
        levels: Vec::new(),
    });
    save(&run, folder.path()).unwrap();
    assert_eq!(load(folder.path()).unwrap(), run);
}

#[test]
fn a_typical_time_is_read_only_with_an_interval_that_holds_it() {
    let with = |cells: &str| {
        let text = |text: String| text.replacen(",0,,,\n", &format!(",0,{cells}\n"), 1);
        load_after("timings.csv", |saved| text(saved.to_owned()))
    };
    let typical = |cells| with(cells).unwrap().timings[0].time.unwrap();
    let plain = typical("1234,1100,1400");
    assert_eq!((plain.ns, plain.low, plain.high), (1234.0, 1100.0, 1400.0));
    assert_eq!(typical("1234,1100,1230").doubt(), 0.0);
    assert!(with("1234,1100,1400").unwrap().warnings[0].contains("lost their typical_ns"));
    assert!(with("1234,1300,1400").unwrap_err().contains("not inside its interval"));
    assert!(with("1234,1100,").unwrap_err().contains("typical_high_ns is empty"));
}
