//! `solve`: boards and counts, with the textbook's variations.

use std::io::{self, BufWriter, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use nqueens_boards::{BoardWriter, Format};
use nqueens_core::{OnBoard, Puzzle, Searcher, Size, Square, Variant, judge, published};
use nqueens_registry::{FASTEST, LISTER};
use nqueens_study::units::{counted, rough_time};

use crate::failure::{Failure, Fallible};
use crate::panics::catch_panic;
use crate::{arguments, console};

/// Often enough to look immediate, and seldom enough to cost nothing.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct SolveArguments {
    /// The side of the board, from 0 to 32
    #[arg(value_parser = arguments::size, allow_negative_numbers = true)]
    n: Size,
    /// The solver to use [default: bitmask, or parallel for a plain --count]
    #[arg(long, value_name = "V", value_parser = arguments::variant)]
    variant: Option<&'static dyn Variant>,
    /// Print every solution
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// Print only the number of solutions
    #[arg(long)]
    count: bool,
    /// List or count solutions up to rotation and reflection
    #[arg(long)]
    unique: bool,
    /// How to print boards [default: board]
    #[arg(long, value_enum, conflicts_with = "count")]
    format: Option<FormatName>,
    /// Start with a queen on this square, counting from 1; may be repeated
    #[arg(long = "queen", value_name = "ROW,COL", value_parser = arguments::square, allow_hyphen_values = true)]
    queens: Vec<Square>,
    /// Keep this square empty; may be repeated
    #[arg(long = "block", value_name = "ROW,COL", value_parser = arguments::square, allow_hyphen_values = true)]
    blocked: Vec<Square>,
    /// Threads for the parallel variant [default: every core]
    #[arg(long, value_name = "K", value_parser = arguments::threads, allow_hyphen_values = true)]
    threads: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum FormatName {
    /// A grid of Q and .
    Board,
    /// The column of each row, from 1
    Vector,
    /// A grid of 1 and 0
    Matrix,
    /// The JSON of LeetCode 51
    Leetcode,
}

pub fn run(arguments: SolveArguments) -> Fallible {
    let puzzle = puzzle(&arguments)?;
    let is_plain_count = arguments.count && puzzle.is_none();
    let variant = arguments.variant.unwrap_or(if is_plain_count { FASTEST } else { LISTER });
    let name = variant.about().name;
    match arguments.threads {
        Some(threads) if name == FASTEST.about().name => nqueens_registry::use_threads(threads),
        Some(_) => {
            console::warn(format!("--threads has no effect, because {name} uses one thread"))
        }
        None => {}
    }

    let solve = || match variant.searcher() {
        _ if is_plain_count => count(variant, arguments.n),
        Some(searcher) => search(&arguments, puzzle.as_ref(), searcher),
        None => Err(Failure::Usage(format!(
            "{name} can only count all solutions: use it with --count alone, or name another --variant"
        ))),
    };
    let blame =
        |what: String| Failure::Failed(format!("{name} failed at n = {}: {what}", arguments.n));
    let solutions =
        catch_panic(solve).map_err(blame)??.map_err(|fault| blame(fault.to_string()))?;
    if arguments.count {
        console::say(solutions)?;
    }
    remark(&arguments, solutions)
}

fn puzzle(arguments: &SolveArguments) -> Fallible<Option<Puzzle>> {
    match (arguments.unique, arguments.has_given_squares()) {
        (false, false) => Ok(None),
        (true, false) => Ok(Some(Puzzle::unique(arguments.n))),
        (false, true) => match Puzzle::new(arguments.n, &arguments.queens, &arguments.blocked) {
            Ok(puzzle) => Ok(Some(puzzle)),
            Err(error) => Err(Failure::Usage(error.to_string())),
        },
        (true, true) => Err(Failure::Usage(
            "--unique cannot go with --queen or --block, because turning the board would move those squares: drop one or the other".to_owned(),
        )),
    }
}

impl SolveArguments {
    fn has_given_squares(&self) -> bool {
        !self.queens.is_empty() || !self.blocked.is_empty()
    }

    /// One board up to symmetry would be no different from one board.
    fn wants_every_solution(&self) -> bool {
        self.all || self.count || self.unique
    }
}

/// The number of solutions that were found, unless the variant is wrong.
type Judged = Result<u128, judge::Fault>;

fn count(variant: &dyn Variant, n: Size) -> Fallible<Judged> {
    let share_bits = AtomicU64::new(0);
    let status = |elapsed: Duration| {
        let share = f64::from_bits(share_bits.load(Relaxed));
        let left = rough_time(elapsed.as_nanos() as f64 * (1.0 - share) / share);
        let outlook = if share > 0.0 {
            format!(", {:.2}% done, {left} left", 100.0 * share)
        } else {
            String::new()
        };
        Some(format!("counting n = {n}: {} s{outlook} (Ctrl-C stops)", elapsed.as_secs()))
    };
    // Positive floats order as their bits do, so late news from a slow thread changes nothing.
    let progress = |share: f64| _ = share_bits.fetch_max(share.to_bits(), Relaxed);
    let count = console::with_status(status, |_| variant.count_with_progress(n, &progress));
    Ok(judge::count(n, count).map(|()| count))
}

fn search(
    arguments: &SolveArguments,
    puzzle: Option<&Puzzle>,
    searcher: &dyn Searcher,
) -> Fallible<Judged> {
    let n = arguments.n;
    let stream = |on_board: OnBoard<'_>| match puzzle {
        Some(puzzle) => searcher.complete(puzzle, on_board),
        None => searcher.each_board(n, on_board),
    };
    let format = match arguments.format.unwrap_or(FormatName::Board) {
        FormatName::Board => Format::Board,
        FormatName::Vector => Format::Vector,
        FormatName::Matrix => Format::Matrix,
        FormatName::Leetcode => Format::Leetcode,
    };
    let mut writer = BoardWriter::new(BufWriter::new(io::stdout()), format);
    let boards_are_on_screen = !arguments.count && io::stdout().is_terminal();
    let found = AtomicU64::new(0);
    let status = |elapsed: Duration| {
        let found = found.load(Relaxed);
        let text = format!(
            "searching n = {n}: {} s, {} so far (Ctrl-C stops)",
            elapsed.as_secs(),
            counted(found, "solution")
        );
        (found == 0 || !boards_are_on_screen).then_some(text)
    };

    let (mut judged, mut written, mut last_flush) = (Ok(()), Ok(()), None::<Instant>);
    console::with_status(status, |status_line| {
        stream(&mut |board| {
            judged = judge::first(n, Some(board));
            if found.fetch_add(1, Relaxed) == 0 && boards_are_on_screen {
                status_line.finish_and_clear();
            }
            if judged.is_ok() && !arguments.count {
                written = writer.write(board);
                // On a large board, filling the buffer could take minutes.
                if written.is_ok()
                    && (boards_are_on_screen
                        || last_flush.is_none_or(|at| at.elapsed() > FLUSH_EVERY))
                {
                    (written, last_flush) = (writer.flush(), Some(Instant::now()));
                }
            }
            let go_on = judged.is_ok() && written.is_ok() && arguments.wants_every_solution();
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    });
    written.and_then(|()| writer.finish())?;
    let found = found.into_inner().into();
    Ok(judged.and_then(|()| judge_total(arguments, found)).map(|()| found))
}

fn judge_total(arguments: &SolveArguments, found: u128) -> Result<(), judge::Fault> {
    match published::unique_solutions(arguments.n.get()) {
        _ if arguments.has_given_squares() => Ok(()),
        Some(published) if arguments.unique && published != found => {
            Err(judge::Fault::Count { found, published })
        }
        _ if arguments.all && !arguments.unique => judge::count(arguments.n, found),
        _ if found == 0 => judge::first(arguments.n, None),
        _ => Ok(()),
    }
}

/// Says in words what an empty output means.
fn remark(arguments: &SolveArguments, solutions: u128) -> Fallible {
    let n = arguments.n;
    let text = match solutions {
        0 if published::solutions(n.get()) == Some(0) => {
            format!(
                "No solution for n = {n}. That is the right answer: {n} queens cannot share a {n} × {n} board."
            )
        }
        0 => format!("No solution for n = {n} fits the given squares."),
        _ if n.get() == 0 && !arguments.count => {
            "The one solution for n = 0 is the empty board.".to_owned()
        }
        _ => return Ok(()),
    };
    // Scripts read the other formats, and words would be in their way.
    if !arguments.count && arguments.format.is_none_or(|format| format == FormatName::Board) {
        console::say(text)?;
    } else {
        console::note(text);
    }
    Ok(())
}
