//! Samples and checks.

use std::ops::ControlFlow;
use std::time::Duration;

use nqueens_core::{About, Observer, Size, Solver, Technique, published};
use nqueens_extras::{Attempt, Change, Seeker};
use nqueens_registry::BuiltIn;
use nqueens_run::job::{Job, Reply};
use nqueens_run::{Outcome, Run, Status, Task, files};
use nqueens_trace::Trace;

use super::fake::{FakeMachine, name_of, variants};
use crate::Runnable;
use crate::worker::stopwatch::Stopwatch;
use crate::worker::{Request, jobs};

/// Passes the limit of 1 s after n = 12.
fn backtracking(n: usize) -> Duration {
    Duration::from_micros(published::nodes(n).unwrap_or(1 << 40) as u64)
}

fn statuses(run: &Run, name: &str, task: Task) -> Vec<(usize, Status)> {
    let own = run.timings.iter().filter(|timing| timing.cell.is_of(name, task));
    own.map(|timing| (timing.cell.n, timing.status)).collect()
}

/// Has a real worker's code judge the jobs of `built_in`.
fn really(built_in: BuiltIn) -> impl FnMut(&Request, Duration) -> Option<Reply> {
    move |request, _| {
        let is_own =
            name_of(request) == built_in.about().name && !matches!(request.job, Job::Memory(_));
        is_own.then(|| jobs::run(built_in, request.job, request.n, &Stopwatch { on_stop: None }))
    }
}

#[test]
fn a_lane_climbs_to_its_first_timeout_and_samples_are_interleaved() {
    let mut machine = FakeMachine::new(backtracking);
    let sizes: Vec<_> = (4..=13).collect();
    let run = machine.compare(variants(&["hash-set", "bitmask"]), &[Task::Count], Some(&sizes));
    let expected: Vec<_> =
        (4..=12).map(|n| (n, Status::Ok)).chain([(13, Status::Timeout)]).collect();
    assert_eq!(statuses(&run, "bitmask", Task::Count), expected);
    assert_eq!(run.time("bitmask", Task::Count, 12).unwrap().ns, 856_189e3);
    let answer = nqueens_report::Summary::of(&run, &[]).headline;
    assert_eq!(answer, "For 10 queens, hash-set is about as fast as bitmask.");

    let at_12 = run.samples.iter().filter(|sample| sample.cell.n == 12);
    let order: Vec<_> = at_12.map(|sample| &sample.cell.variant).collect();
    assert!(order.len() >= 6);
    assert!(order.chunks(2).all(|round| round[0] != round[1]), "{order:?}");
}

#[test]
fn a_default_run_takes_under_30_s_and_gives_its_headline_the_most_samples() {
    // A node takes 1 µs, which is several times as long as on any laptop.
    let mut machine = FakeMachine::new(backtracking);
    let ten = nqueens_registry::group(nqueens_registry::DEFAULT).map(Runnable::built_in).collect();
    let run = machine.compare(ten, &[Task::Count, Task::First], None);
    assert!(run.finished && machine.clock <= Duration::from_secs(28), "{:?}", machine.clock);
    assert!(run.timings.iter().all(|timing| timing.status != Status::Timeout));
    for variant in run.variants.iter().filter(|variant| variant.is_main()) {
        let samples = |n| run.trusted_time(&variant.name, Task::Count, n).unwrap().samples;
        assert!(samples(10) > samples(9) && samples(11) >= 5);
    }
    assert_eq!(nqueens_report::warnings(&run), [""; 0]);
}

#[test]
fn when_time_runs_out_the_slower_variant_is_skipped_first() {
    let slow_sets = |request: &Request, _| {
        let elapsed = Duration::from_millis(if request.n > 4 { 900 } else { 2 });
        let is_slow = name_of(request) == "hash-set" && matches!(request.job, Job::Time(_));
        is_slow.then_some(Reply::Right { elapsed, solutions: 1 })
    };
    let mut machine = FakeMachine::new(|_| Duration::from_millis(1)).except(slow_sets);
    let run = machine.compare(variants(&["hash-set", "bitmask"]), &[Task::First], None);
    let reach = |name| run.times(name, Task::First).pop().unwrap().0;
    let cut = run.timing("hash-set", Task::First, reach("hash-set") + 1).unwrap();
    assert_eq!(cut.note, "to keep the time budget");
    assert!(reach("bitmask") >= reach("hash-set"));
}

#[test]
fn running_out_of_budget_skips_the_rest_and_keeps_no_thin_time() {
    let mut machine = FakeMachine::new(|n| Duration::from_millis(if n > 7 { 400 } else { 1 }));
    let tasks = [Task::Count, Task::First];
    let four = variants(&["board-scan", "hash-set", "bitmask", "iterative"]);
    let run = machine.compare(four, &tasks, None);
    assert!(run.finished && (22..28).contains(&machine.clock.as_secs()), "{:?}", machine.clock);
    for task in tasks {
        assert!(run.time("bitmask", task, 8).is_some(), "{task} had no share of the budget");
    }
    let last = run.sizes(Task::Count).pop().unwrap();
    assert_eq!(run.timing("bitmask", Task::Count, last).unwrap().note, "to keep the time budget");
    assert!(run.timings.iter().filter_map(|timing| timing.time).all(|time| time.samples >= 3));
}

#[test]
fn one_sample_over_the_limit_makes_the_size_a_timeout() {
    let mut samples = 0;
    let mut machine = FakeMachine::new(backtracking).except(move |request, _| {
        let is_sample = request.n == 12 && matches!(request.job, Job::Time(_));
        samples += usize::from(is_sample);
        (is_sample && samples == 3).then_some(Reply::Timeout)
    });
    let run = machine.compare(variants(&["bitmask"]), &[Task::Count], Some(&[11, 12, 13, 14]));
    let expected =
        [(11, Status::Ok), (12, Status::Timeout), (13, Status::Timeout), (14, Status::Skipped)];
    assert_eq!(statuses(&run, "bitmask", Task::Count), expected);
}

#[test]
fn a_reply_that_makes_no_sense_is_an_error_and_no_timeout() {
    let mut machine = FakeMachine::new(backtracking)
        .except(|request, _| (request.n == 11).then_some(Reply::OwnCounts(Vec::new())));
    let run = machine.compare(variants(&["bitmask"]), &[Task::Count], Some(&[10, 11]));
    let verdict = &run.variants[0].verdict;
    assert_eq!((verdict.outcome, verdict.failed_at), (Outcome::Unjudged, Some(11)));
    assert!(verdict.evidence.contains("did not expect the reply OwnCounts([])"), "{verdict:?}");
    assert!(run.timings.iter().all(|timing| timing.status != Status::Timeout));
}

#[test]
fn a_burst_of_other_work_at_any_moment_leaves_no_trace_in_the_times() {
    let compare = |is_busy| {
        let mut machine = FakeMachine::new(|n| backtracking(n) / 2);
        machine.is_busy = is_busy;
        machine.compare(variants(&["hash-set", "bitmask"]), &[Task::Count], None)
    };
    let medians = |run: &Run| -> Vec<_> {
        run.timings.iter().map(|t| (t.status, t.time.map(|time| time.ns), t.is_disturbed)).collect()
    };
    let bursts: [fn(Duration) -> bool; 3] = [
        |now| (100..700).contains(&now.as_millis()),
        |now| (600..2000).contains(&now.as_millis()),
        |now| (2000..4000).contains(&now.as_millis()),
    ];
    for burst in bursts {
        assert_eq!(medians(&compare(burst)), medians(&compare(|_| false)));
    }
}

#[test]
fn a_machine_that_stays_busy_is_named_and_supports_no_claim() {
    let mut machine = FakeMachine::new(backtracking);
    machine.is_busy = |_| true;
    let run = machine.compare(variants(&["hash-set", "bitmask"]), &[Task::Count], None);
    assert!(machine.clock < Duration::from_secs(28));
    assert!((4..=12).all(|n| run.trusted_time("bitmask", Task::Count, n).is_none()));
    let named = machine.compare(variants(&["bitmask"]), &[Task::Count], Some(&[12]));
    let timeout = named.timing("bitmask", Task::Count, 12).unwrap();
    assert!(timeout.status == Status::Timeout && timeout.is_disturbed);
    assert!(nqueens_report::warnings(&run)[0].starts_with("BUSY MACHINE"));
}

#[test]
fn a_failure_is_recorded_only_at_the_size_where_it_happened() {
    let built_in = nqueens_registry::named("faulty-undo").unwrap();
    let mut machine = FakeMachine::new(backtracking).except(really(built_in));
    let run = machine.compare(variants(&["faulty-undo"]), &[Task::Count], Some(&[5, 6]));
    let expected = [(4, Status::Wrong), (5, Status::Skipped), (6, Status::Skipped)];
    assert_eq!(statuses(&run, "faulty-undo", Task::Count), expected);
}

#[test]
fn ctrl_c_at_any_moment_leaves_a_run_that_opens_as_it_was_saved() {
    for milliseconds in [0, 1, 10, 100, 1000, 5000] {
        let mut machine = FakeMachine::new(backtracking);
        machine.stop_at = Duration::from_millis(milliseconds);
        let mut run = machine.compare(variants(&["hash-set", "bitmask"]), &[Task::Count], None);
        run.trace = Some(Trace { technique: "scan".to_owned(), ..Trace::default() });
        run.options.limit_ns = 1_000_000_000;
        let folder = tempfile::tempdir().unwrap();
        files::save(&run, folder.path()).unwrap();
        assert!(!run.finished && files::load(folder.path()).unwrap() == run);
    }
}

#[test]
fn a_run_that_is_stopped_while_a_program_is_first_tried_still_lists_it() {
    let mut machine = FakeMachine::new(backtracking);
    machine.program = Some("mine=mine {n} {seed}");
    machine.stop_at = Duration::ZERO;
    let run = machine.compare(variants(&["bitmask"]), &[Task::First], None);
    let verdicts: Vec<_> = run.variants.iter().map(|v| (&v.name[..], v.verdict.outcome)).collect();
    assert_eq!(verdicts, [("bitmask", Outcome::Unchecked), ("mine", Outcome::Unchecked)]);
}

/// Right up to n = 8. From there it lists its first solution as often as there are solutions.
struct Repeater;

impl Solver for Repeater {
    const ABOUT: About = About::new("repeater", "");

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        let first = nqueens_registry::REFERENCE.first(n).filter(|_| n.get() > 8);
        nqueens_registry::REFERENCE.each_board(n, &mut |board| {
            let board = first.as_deref().unwrap_or(board);
            board.iter().try_for_each(|&column| observer.placed(column))?;
            observer.solved()?;
            board.iter().for_each(|_| observer.removed());
            ControlFlow::Continue(())
        });
        ControlFlow::Continue(())
    }
}

#[test]
fn the_right_number_of_wrong_boards_fails_by_its_fingerprint() {
    let built_in = BuiltIn::of(&Repeater);
    let mut machine = FakeMachine::new(backtracking).except(really(built_in));
    let both = [variants(&["bitmask"]), vec![Runnable::built_in(built_in)]].concat();
    let run = machine.compare(both, &[Task::All], Some(&[5, 9, 10]));

    let verdict = &run.variants[1].verdict;
    assert_eq!((verdict.outcome, verdict.failed_at), (Outcome::Wrong, Some(9)));
    assert!(
        verdict.evidence.contains("the right number of boards, but they are not the solutions")
    );
    let expected = [(5, Status::Ok), (9, Status::Wrong), (10, Status::Skipped)];
    assert_eq!(statuses(&run, "repeater", Task::All), expected);
    assert!(run.time("bitmask", Task::All, 10).is_some());
}

/// A backtracker whose masks lose a column on boards wider than 20.
struct Narrow;

impl Solver for Narrow {
    const ABOUT: About = About::new("narrow", "").technique(Technique::Masks);

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        nqueens_registry::REFERENCE.observe(Size::new(n.get().min(20)).unwrap(), observer);
        ControlFlow::Continue(())
    }
}

#[test]
fn no_cost_of_a_node_is_saved_for_a_wrong_search() {
    let built_in = BuiltIn::of(&Narrow);
    let mut machine = FakeMachine::new(backtracking).except(really(built_in));
    let run = machine.compare(vec![Runnable::built_in(built_in)], &[Task::Count], Some(&[5]));
    assert_eq!(run.node_costs.iter().map(|cost| cost.n).collect::<Vec<_>>(), [10, 12, 14, 16, 20]);
    let verdict = &run.variants[0].verdict;
    assert!(
        verdict.failed_at == Some(24) && verdict.evidence.contains("without trying"),
        "{verdict:?}"
    );
}

/// Takes the even columns and then the odd ones, and gives up where that is known to fail.
struct KnightMoves;

impl Seeker for KnightMoves {
    const ABOUT: About = About::new("knight", "");
    const LARGEST_SIZE: usize = 10_000;
    const IS_RANDOM: bool = false;

    fn seek(&self, n: usize, _seed: u64, _tell: &mut impl FnMut(Change)) -> Attempt {
        let columns = |first| (first..n as u32).step_by(2);
        match n {
            2 | 3 => Attempt::Impossible,
            _ if n % 6 == 2 => Attempt::GaveUp,
            _ => Attempt::Found(columns(1).chain(columns(0)).collect()),
        }
    }
}

#[test]
fn a_solver_that_only_finds_one_large_board_takes_part() {
    let built_in = BuiltIn::finding(&KnightMoves);
    let mut machine = FakeMachine::new(backtracking).except(really(built_in));
    let both = [variants(&["bitmask"]), vec![Runnable::built_in(built_in)]].concat();
    let run = machine.compare(both, &[Task::Count, Task::First], Some(&[6, 14, 1000, 1005]));

    // Its construction also fails when n mod 6 is 3, and it does not know that.
    let expected =
        [(6, Status::Ok), (14, Status::Skipped), (1000, Status::Ok), (1005, Status::Wrong)];
    assert_eq!(statuses(&run, "knight", Task::First), expected);
    assert_eq!(statuses(&run, "knight", Task::Count), []);
    let mut of_masks = machine.asked.iter().filter(|request| name_of(request) == "bitmask");
    assert!(of_masks.all(|request| request.n <= Size::MAX));
    assert!(
        !machine.asked.iter().any(|r| name_of(r) == "knight" && matches!(r.job, Job::Tally(_)))
    );

    let folder = tempfile::tempdir().unwrap();
    files::save(&run, folder.path()).unwrap();
    assert_eq!(files::load(folder.path()).unwrap().timings, run.timings);
    nqueens_report::write_report(&run, &Default::default(), folder.path()).unwrap();
}

/// A comparison of a program that is wrong in just this one of its checks of n = 6.
fn wrong_in_check(unlucky: usize, own_size: Option<usize>) -> Run {
    let mut checks = 0;
    let mut machine = FakeMachine::new(backtracking).except(move |request, _| {
        let is_check = request.n == 6 && matches!(request.job, Job::Check(_));
        checks += usize::from(is_check);
        (is_check && checks == unlucky).then(|| Reply::wrong("it counts 5"))
    });
    machine.program = Some("mine=mine {n}");
    machine.own_size = own_size;
    machine.compare(Vec::new(), &[Task::Count], Some(&[7, 8]))
}

#[test]
fn a_program_runs_often_enough_to_catch_one_wrong_answer_in_four() {
    let is_caught =
        |run: usize| wrong_in_check(run, None).variants[0].verdict.outcome == Outcome::Wrong;
    let runs = (1..).take_while(|&run| is_caught(run)).count();
    assert!(0.75f64.powi(runs as i32) < 0.01, "{runs} runs");
    let remarks = wrong_in_check(runs + 1, None).variants[0].remarks.join(" ");
    assert!(remarks.contains(&format!("It ran {runs} times")), "{remarks}");
    assert!(wrong_in_check(runs, None).timings.iter().all(|timing| timing.time.is_none()));
}

#[test]
fn only_its_own_size_can_make_an_edited_source_wrong() {
    assert_eq!(wrong_in_check(1, Some(6)).variants[0].verdict.outcome, Outcome::Wrong);
    for unlucky in [1, 5] {
        let edited = wrong_in_check(unlucky, Some(8));
        let (verdict, remarks) =
            (&edited.variants[0].verdict, edited.variants[0].remarks.join(" "));
        assert!(!verdict.outcome.is_failure() && !verdict.passed.contains(&6));
        assert!(
            remarks.contains("not judged for n = 6") && !remarks.contains("fewer"),
            "{remarks}"
        );
        assert_eq!(statuses(&edited, "mine", Task::Count), [(7, Status::Ok), (8, Status::Ok)]);
    }
}

#[test]
fn the_widest_opening_never_takes_the_time_of_the_whole_solves() {
    let mut machine =
        FakeMachine::new(|_| Duration::from_millis(1)).except(|request, _| match request.job {
            Job::InspectOpening => {
                let bytes = nqueens_run::Bytes::Solver { heap: 0, stack: 0 };
                Some(Reply::Inspected { work: None, bytes, fingerprint: 1 })
            }
            // 1.8 s at n = 256, where four variants would each need three samples.
            Job::TimeOpening { .. } => {
                let elapsed = Duration::from_micros(28) * (request.n * request.n) as u32;
                Some(Reply::Right { elapsed, solutions: 0 })
            }
            _ => None,
        });
    let run = machine.compare(
        variants(&["board-scan", "hash-set", "fast-hash", "flag-arrays"]),
        &[Task::Count, Task::First],
        None,
    );
    assert_eq!(run.costs_of("board-scan").last().unwrap().n, 128);
    assert!(run.trusted_time("board-scan", Task::Count, 8).is_some());
}

/// It names a unit, and never calls `worked`.
struct Silent;

impl Solver for Silent {
    const ABOUT: About = About::new("silent", "").unit("queens compared");

    fn search(&self, n: Size, observer: &mut impl Observer) -> ControlFlow<()> {
        Repeater.search(n, observer)
    }
}

#[test]
fn work_that_is_never_reported_is_not_saved_as_zero() {
    let work = |variant, n| match jobs::run(
        variant,
        Job::Tally(Task::Count),
        n,
        &Stopwatch { on_stop: None },
    ) {
        Reply::Tallied(count) => count.work,
        other => panic!("{other:?}"),
    };
    assert_eq!(work(BuiltIn::of(&Silent), 6), None);
    assert_eq!(work(BuiltIn::of(nqueens_registry::TEXTBOOK), 1), Some(0));
}
