//! A run survives saving, spreadsheets and neighbours, and damage is named.

use std::fs;

use nqueens_core::About;
use nqueens_run::files::{ClaimError, Folder, load, save, write_outputs};
use nqueens_run::time::Time;
use nqueens_run::{Bytes, Cell, NodeCost, Run, Sample, Status, Task, Timing, Variant, WorkCount};
use nqueens_trace::Trace;
use tempfile::TempDir;

fn saved_run() -> (Run, TempDir) {
    let cell = |n| Cell::new("mine", Task::Count, n);
    let mut run = Run::default();
    (run.finished, run.date) = (true, "2026-01-02T03:04:05Z".to_owned());
    run.options.limit_ns = 1_000_000_000;
    run.variants.push(Variant::new(About::new("mine", "A test").unit("cells read")));
    run.timings.push(Timing::measured(
        cell(4),
        Some(2),
        Time::median_of(&[1200.0, 1234.0, 1300.0]).unwrap(),
    ));
    run.timings.push(Timing::untimed(cell(20), Status::Timeout, "over the limit"));
    run.samples.push(Sample::new(cell(4), 1000, 1_234_000));
    let mut work = WorkCount::new(cell(4), 16);
    (work.work, work.levels) = (Some(141), vec![1, 4, 6, 4, 2]);
    run.work.push(work);
    let mut cost = NodeCost::default();
    (cost.variant, cost.n, cost.placements, cost.work) =
        ("mine".to_owned(), 256, 5000, Some(177_145_000));
    (cost.time, cost.bytes) =
        (Time::median_of(&[9e7; 3]), Some(Bytes::Solver { heap: 66_049, stack: 20_000 }));
    run.node_costs.push(cost);
    run.memory.push((cell(4), Bytes::Process(9_000_000)));
    run.trace = Some(Trace::default());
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
        ("samples.csv", ",1000,", ",0,", "batch is 0"),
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
    run.timings[0].time = Time::median_of(&[860.0, 861.0, 1300.0]);
    save(&run, folder.path()).unwrap();
    let path = folder.path().join("timings.csv");
    let text = fs::read_to_string(&path).unwrap().replace(',', ";");
    fs::write(&path, text.replace("861;860;1300", "861,000;860,000;1300,000")).unwrap();
    assert_eq!(load(folder.path()).unwrap().timings, run.timings);
}

#[test]
fn a_median_that_its_samples_contradict_is_warned_of() {
    let (mut run, folder) = saved_run();
    run.samples = vec![Sample::new(run.timings[0].cell.clone(), 1, 5000); 3];
    save(&run, folder.path()).unwrap();
    assert!(load(folder.path()).unwrap().warnings[0].contains("lies outside its samples"));
}

#[test]
fn only_files_that_are_as_we_left_them_are_replaced_or_removed() {
    let folder = TempDir::new().unwrap();
    let write = |text: &str| {
        write_outputs(folder.path(), &[("report.md".into(), text.into())], &["old.svg".into()])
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

/// Excel opens a file like this: others may read it, but not replace or move it.
#[cfg(windows)]
#[test]
fn a_file_that_is_open_elsewhere_leaves_the_run_whole_and_no_litter() {
    use std::os::windows::fs::OpenOptionsExt;
    let (run, latest) = saved_run();
    let folder = Folder::claim(latest.path()).unwrap();
    let entries = || fs::read_dir(latest.path()).unwrap().count();
    let before = entries();
    let _excel =
        fs::File::options().read(true).share_mode(1).open(latest.path().join("work.csv")).unwrap();
    assert!(folder.archive(&latest.path().join("archive")).is_err() && folder.clear().is_err());
    assert!(save(&run, latest.path()).is_err());
    assert_eq!((load(latest.path()).unwrap(), entries()), (run, before));
}

#[test]
fn archiving_moves_the_run_and_leaves_the_users_files() {
    let (run, latest) = saved_run();
    let archive = TempDir::new().unwrap();
    fs::write(latest.path().join("notes.txt"), "mine").unwrap();
    let folder = Folder::claim(latest.path()).unwrap();
    assert!(matches!(Folder::claim(latest.path()), Err(ClaimError::Busy)));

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
    run.variants.push(program);
    run.own_counts.push((Cell::new("yours", Task::Count, 5), 54));
    save(&run, folder.path()).unwrap();
    assert_eq!(load(folder.path()).unwrap(), run);
}

#[test]
fn a_typical_time_is_read_only_with_an_interval_that_holds_it() {
    let with = |cells: &str| {
        let text = |text: String| text.replacen(",0,,,\n", &format!(",0,{cells}\n"), 1);
        load_after("timings.csv", |saved| text(saved.to_owned()))
    };
    let typical = |cells| with(cells).unwrap().timings[0].typical.unwrap();
    let plain = typical("1234,1100,1400");
    assert_eq!((plain.ns, plain.low, plain.high), (1234.0, 1100.0, 1400.0));
    assert_eq!(typical("1234,1100,1230").doubt(), 0.0);
    assert!(with("1234,1100,1400").unwrap().warnings[0].contains("lost their typical_ns"));
    assert!(with("1234,1300,1400").unwrap_err().contains("not inside its interval"));
    assert!(with("1234,1100,").unwrap_err().contains("typical_high_ns is empty"));
}
