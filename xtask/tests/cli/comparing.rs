//! `check`, `compare` and `report`.

use std::fs;

use crate::{BINARY, Desk, Ran, assert_has};

const SMALL: &str =
    "compare --quick --limit 20s --variants board-scan,bitmask --n 4,5 --tasks count";

#[test]
fn check_passes_the_default_variants_and_shows_each_mistake() {
    let desk = Desk::new();
    desk.run("check --n 0..6 --limit 20s").says(0, &["right for n = 0..6", "agree"]);
    desk.run(
        "check --n 0..6 --limit 20s --variants faulty-column,faulty-diagonal,faulty-undo,bitmask",
    )
    .says(
        1,
        &[
            "faulty-column    WRONG at n = 2",
            "[Q] .\n       [Q] .",
            "faulty-diagonal  CRASHED at n = 3",
            "faulty-undo      WRONG at n = 4",
            "missing: 2 4 1 3",
            "bitmask          ok",
        ],
    );
    let too_slow = desk
        .run("check --n 20 --limit 10ms --variants bitmask,iterative")
        .says(0, &["not checked"]);
    assert!(!too_slow.out.contains("agree"));
}

#[test]
fn compare_writes_the_run_folder_and_report_redraws_it() {
    let desk = Desk::new();
    let ran = desk.run("compare --quick --limit 20s --variants hash-set,bitmask,tuned,faulty-undo --n 0,4,6 --tasks first,count,all --out run")
        .says(1, &["report.html", "faulty-undo failed"]);
    // Which tables there are depends on how busy the machine was, and the saved run says that.
    let run = nqueens_run::files::load(&desk.path().join("run")).unwrap();
    let tables = nqueens_report::Summary::of(&run, &nqueens_run::Task::EVERY).tables;
    assert!(tables.len() > 3 && tables.iter().all(|table| ran.out.contains(&table.caption)));
    assert_has(&desk.read("run/run.json"), &["\"format\": 1", "\"finished\": true"]);
    let timings = desk.read("run/timings.csv");
    assert!(
        timings.starts_with("variant,task,n,status,solutions,median_ns,") && timings.is_ascii()
    );
    assert_has(
        &timings,
        &[
            "tuned,count,6,ok,4,",
            "bitmask,all,6,ok,4,",
            "hash-set,first,6,ok,1,",
            "faulty-undo,count,4,wrong,,,",
        ],
    );
    assert!(!timings.contains("tuned,first") && !desk.read("run/samples.csv").contains("faulty"));
    assert_has(
        &desk.read("run/work.csv"),
        &[
            "variant,task,n,placements,squares_tried,work,work_unit\n",
            "hash-set,count,0,0,0,0,set lookups\n",
            "hash-set,first,4,8,26,51,set lookups\n",
            "bitmask,count,6,152,,149,masks computed\n",
        ],
    );
    assert_eq!(
        desk.read("run/charts/time-count.svg").contains("UNOPTIMISED"),
        cfg!(debug_assertions)
    );

    let page = desk.read("run/report.html");
    assert_has(&page, &["Cross-check failed", "The search tree"]);
    fs::remove_file(desk.path().join("run/report.html")).unwrap();
    desk.write(
        "run/timings.csv",
        &format!("\u{feff}{}", timings.replace(',', ";").replace('\n', "\r\n")),
    );
    desk.run("report run").says(0, &[]);
    assert!(desk.read("run/report.html") == page);

    desk.write("run/timings.csv", "junk");
    desk.run("report run").says(1, &["timings.csv", "no header"]);
    desk.run("report nowhere").says(1, &["run.json: not found"]);
}

#[test]
fn the_four_main_variants_get_a_cost_of_a_node_and_a_peak_of_memory() {
    let desk = Desk::new();
    desk.run("compare --quick --variants main --n 6 --tasks count --limit 20s --out run")
        .says(0, &[]);
    assert_has(
        &desk.read("run/node_cost.csv"),
        &["variant,n,placements,work,median_ns,peak_bytes", "\niterative,24,5000,5000,"],
    );
    assert_has(&desk.read("run/memory.csv"), &["variant,task,n,peak_bytes,measure"]);
    let run = nqueens_run::files::load(&desk.path().join("run")).unwrap();
    let parts = |variant: &nqueens_run::Variant| {
        run.bytes(&variant.name, nqueens_run::Task::Count, 6).unwrap().parts().unwrap()
    };
    let [scan, _, masks, explicit] = run.variants.iter().map(parts).collect::<Vec<_>>()[..] else {
        panic!()
    };
    // Seven rows of seven cells with their headers; nothing; and six rows of four masks.
    assert_eq!(
        [scan[0], masks[0], explicit[0]],
        [7 * (7 + size_of::<Vec<u8>>() as u64), 0, 6 * 16]
    );
    assert!(masks[1] > explicit[1], "recursion takes more stack");
    for chart in ["factors", "time-main", "node-cost", "node-work", "memory"] {
        assert_has(&desk.read(&format!("run/charts/{chart}.svg")), &["board-scan", "iterative"]);
    }
}

#[test]
fn a_default_run_tells_its_answer_in_35_lines_and_its_progress_in_12() {
    let desk = Desk::new();
    let ran = desk
        .run("compare --quick --out run")
        .says(0, &["All 10 variants passed", "× steps at a node"]);
    let progress = ran.err.lines().filter(|line| !line.starts_with("warning:"));
    assert!(ran.out.lines().count() <= 35 && progress.count() <= 12, "{}{}", ran.out, ran.err);
    // On a very busy machine, the one task that gets far enough to be shown can be `first`.
    let tasks = ran.out.lines().filter(|line| line.starts_with("Time to ")).count();
    assert!(!ran.out.contains("tuned") && tasks <= 1, "{}", ran.out);
    assert_has(&desk.read("run/timings.csv"), &["\ntuned,count,4,ok", "\nbrute-force,first,4,ok"]);
    assert_has(
        &desk.read("run/tables/factors.csv"),
        &["variant,n,nodes,steps_per_node,ns_per_step,time_ns"],
    );
    assert_has(&desk.read("run/charts/one-node.svg"), &["hash-set: 12 lookups"]);
    assert_has(&desk.read("run/brief/report.md"), &["search(row):", "## References"]);
    assert_has(&desk.read("run/report.html"), &["href=\"brief/report.html\""]);
}

#[test]
fn a_timeout_skips_larger_counts_but_no_first() {
    let desk = Desk::new();
    desk.run("compare --variants brute-force --n 20..22 --limit 20ms --out run").says(0, &[]);
    let statuses: Vec<_> = desk
        .read("run/timings.csv")
        .lines()
        .skip(1)
        .map(|line| line.split(',').nth(3).unwrap().to_owned())
        .collect();
    assert_eq!(statuses, ["timeout", "skipped", "skipped", "timeout", "timeout", "timeout"]);
    assert_has(&desk.read("run/report.md"), &["| 22 | timeout", "A timeout is over 20 ms"]);
    assert!(!desk.path().join("run/charts/time-first.svg").exists());
}

#[test]
fn no_earlier_run_and_no_file_of_the_users_is_lost() {
    let desk = Desk::new();
    desk.write("mine/report.md", "my essay");
    desk.write("mine/charts/sketch.svg", "my sketch");
    for flag in ["", "--overwrite"] {
        let refused =
            desk.run(&format!("{SMALL} --out mine {flag}")).says(2, &["did not write this"]);
        assert!(!refused.err.contains("--overwrite") && desk.read("mine/report.md") == "my essay");
    }
    fs::remove_file(desk.path().join("mine/report.md")).unwrap();
    desk.run(&format!("{SMALL} --out mine")).says(0, &[]);
    desk.run(&format!("{SMALL} --out mine")).says(2, &["already holds a run", "--overwrite"]);
    let earlier = desk.read("mine/samples.csv");
    desk.run(&format!("{SMALL} --out mine --overwrite")).says(0, &[]);
    assert!(
        desk.read("mine/samples.csv") != earlier
            && desk.read("mine/charts/sketch.svg") == "my sketch"
    );
    assert!(
        ["new-run", "old-run"].iter().all(|name| !desk.path().join("mine").join(name).exists())
    );

    let earlier = desk.read("mine/samples.csv");
    let work = desk.read("mine/work.csv");
    desk.write("mine/work.csv", &work.replacen("work_unit", "work_unit,my_ratio", 1));
    desk.run(&format!("{SMALL} --out mine --overwrite"))
        .says(2, &["work.csv: nqueens did not write"]);
    fs::remove_dir_all(desk.path().join("mine/charts")).unwrap();
    desk.write("mine/charts", "in the way");
    desk.run(&format!("{SMALL} --out mine --overwrite")).says(2, &["charts: this is not a folder"]);
    assert_eq!(desk.read("mine/samples.csv"), earlier);

    let unwritable =
        desk.run(&format!("{SMALL} --out mine/report.md/inside")).says(1, &["cannot write"]);
    assert!(!unwritable.err.contains("checking"));

    // Whether these overlap or not, each must end up whole in a folder of its own.
    let children = [SMALL; 3].map(|line| desk.command(line, &[]).spawn().unwrap());
    children.into_iter().for_each(|child| drop(Ran::of(child).says(0, &[])));
    desk.run(SMALL).says(0, &["The previous run is now in"]);
    let folders = ["reports", "reports/archive"]
        .into_iter()
        .flat_map(|parent| fs::read_dir(desk.path().join(parent)).unwrap());
    let runs: Vec<_> = folders
        .filter_map(|folder| nqueens_run::files::load(&folder.unwrap().path()).ok())
        .collect();
    assert_eq!(runs.len(), 4);
    assert!(
        runs.iter().all(|run| run.finished && run.timings.len() == 4 && run.warnings.is_empty())
    );
}

/// Stands in for a spreadsheet that has the file open, in a way that works on every system.
#[test]
fn a_file_that_cannot_be_written_in_mid_run_costs_nothing() {
    let desk = Desk::new();
    // The run itself starts this program, which puts a folder where a file is about to be saved.
    let blocker = format!("blocker=\"{BINARY}\" trace 1 --out run/trials.csv");
    // That file is first needed once this one has been found to be random.
    let random = format!("random=\"{BINARY}\" solve {{n}} --variant swap-repair --seed {{seed}}");
    let line = "compare --quick --variants bitmask --n 4..11 --trials 3 --limit 20s --out run";
    desk.run_with(line, &[&blocker, &random], "")
        .says(1, &["Measuring goes on", "The new run is in"]);
    let run = nqueens_run::files::load(&desk.path().join("run/new-run")).unwrap();
    assert!(
        run.finished
            && run.timings.iter().filter(|timing| timing.cell.variant == "bitmask").count() == 16
            && desk.read("run/new-run/report.md").contains("| 11 |")
    );
    let names =
        fs::read_dir(desk.path().join("run")).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(names.into_iter().all(|name| !name.to_string_lossy().ends_with(".tmp")));
}

#[test]
fn a_list_of_threads_times_each_number() {
    let desk = Desk::new();
    desk.run("compare --quick --variants parallel --threads 2,1 --n 8 --limit 20s --out run")
        .says(0, &[]);
    assert_has(
        &desk.read("run/timings.csv"),
        &["parallel-1,count,8,ok,92", "parallel-2,count,8,ok,92"],
    );
    assert_has(
        &desk.read("run/report.md"),
        &[", 1 thread |", ", 2 threads |", "No speed-up can be given"],
    );
    desk.run("solve 8 --count --threads 1,2").says(2, &["one whole number"]);
}

#[test]
fn no_spelling_of_another_runs_folder_gets_its_report_replaced() {
    let desk = Desk::with_saved_run("bf0fd73");
    crate::copy_folder(&desk.path().join("run"), &desk.path().join("other"));
    desk.write("other/report.md", "the other run's report");
    for out in ["other", "other/nothing/..", "nothing/../other", "./other/a/b/../.."] {
        desk.run(&format!("report run --out {out}")).says(2, &["holds another run"]);
    }
    assert_eq!(desk.read("other/report.md"), "the other run's report");
    assert!(!desk.path().join("other/nothing").exists());
}
