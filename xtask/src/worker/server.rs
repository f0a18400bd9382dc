//! The worker's end. The solver has a thread to itself, while this one sleeps until its deadline.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use nqueens_study::Outcome;

use super::built_in::BuiltIn;
use super::crowding::{self, RUNNING_LAG, Waiting};
use super::protocol::{Answer, MARK, Reply, Request, Target};
use super::stopwatch::Stopwatch;
use super::{outside, process};
use crate::failure::Fallible;
use crate::panics::catch_panic;

enum Event {
    Asked(Request),
    /// The solver has returned, and its answer is being verified.
    Solved {
        is_disturbed: bool,
    },
    Done(Reply),
    InputClosed,
}

pub fn serve() -> Fallible {
    nqueens_meter::ignore_this_thread();
    let (sender, events) = mpsc::channel();
    let solver = start_solver(sender.clone());
    thread::spawn(move || {
        nqueens_meter::ignore_this_thread();
        for request in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok())
        {
            let _ = sender.send(Event::Asked(request));
        }
        process::abandon();
        let _ = sender.send(Event::InputClosed);
    });

    while let Ok(Event::Asked(request)) = events.recv() {
        let answer = match &request.target {
            Target::Program(launch) => outside::run(launch, &request).into(),
            Target::BuiltIn { .. } => supervise(request, &solver, &events),
        };
        let json = serde_json::to_string(&answer).map_err(io::Error::other)?;
        io::stdout().write_all(format!("\n{MARK}{json}\n").as_bytes())?;
        if matches!(answer.reply, Reply::Timeout) {
            // Leaving `main` is the only way to stop the solver's thread.
            break;
        }
    }
    Ok(())
}

fn supervise(request: Request, solver: &Sender<Request>, events: &Receiver<Event>) -> Answer {
    let (deadline, waiting) = (request.deadline(), Waiting::start());
    let _ = solver.send(request);
    let (event, is_disturbed) = match events.recv_timeout(deadline) {
        Ok(Event::Solved { is_disturbed }) => (events.recv().ok(), is_disturbed),
        other => (other.ok(), crowding::is_too_much(waiting.so_far(RUNNING_LAG), deadline)),
    };
    let reply = if let Some(Event::Done(reply)) = event { reply } else { Reply::Timeout };
    Answer { reply, is_disturbed }
}

fn start_solver(events: Sender<Event>) -> Sender<Request> {
    /// A worker serves one target, so its number of threads never changes.
    static THREADS: Once = Once::new();
    let (sender, requests) = mpsc::channel::<Request>();
    thread::spawn(move || {
        let mut built_in = BuiltIn::default();
        for request in requests {
            let Target::BuiltIn { name, threads } = &request.target else { continue };
            if let Some(threads) = *threads {
                THREADS.call_once(|| nqueens_registry::use_threads(threads));
            }
            let on_stop = &|is_disturbed| drop(events.send(Event::Solved { is_disturbed }));
            let reply = catch_panic(|| {
                let entry = nqueens_registry::entry(name)?;
                built_in.run(entry, request.job, request.n, &Stopwatch { on_stop })
            });
            let reply = reply
                .and_then(|reply| reply.ok_or_else(|| format!("it cannot do {:?}", request.job)));
            let _ = events.send(Event::Done(
                reply.unwrap_or_else(|panic| Reply::Failed(Outcome::Crashed, panic)),
            ));
        }
    });
    sender
}
