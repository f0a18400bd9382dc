//! The worker's end. The solver has a thread to itself, while this one sleeps until its deadline.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use nqueens_programs::{execute, process};
use nqueens_run::Outcome;
use nqueens_run::job::{Answer, Reply};

use super::crowding::{self, RUNNING_LAG, Waiting};
use super::jobs;
use super::protocol::{MARK, Message, Request};
use super::stopwatch::Stopwatch;
use crate::panics::catch_panic;

enum Event {
    Asked(Message),
    /// The solver has returned, and its answer is being verified.
    Solved {
        is_disturbed: bool,
    },
    Done(Reply),
    InputClosed,
}

pub fn serve() -> io::Result<()> {
    nqueens_meter::ignore_this_thread();
    let (sender, events) = mpsc::channel();
    let solver = start_solver(sender.clone());
    thread::spawn(move || {
        nqueens_meter::ignore_this_thread();
        for line in io::stdin().lines().map_while(Result::ok) {
            let Ok(message) = serde_json::from_str(&line) else { break };
            let _ = sender.send(Event::Asked(message));
        }
        process::abandon();
        let _ = sender.send(Event::InputClosed);
    });

    while let Ok(Event::Asked(message)) = events.recv() {
        let deadline = message.deadline();
        match message {
            Message::Program(request) => send(&execute(&request))?,
            Message::Solver(request) => {
                let answer = supervise(request, deadline, &solver, &events);
                send(&answer)?;
                if let Reply::Timeout = answer.reply {
                    // Leaving `main` is the only way to stop the solver's thread.
                    break;
                }
            }
        }
    }
    Ok(())
}

fn send(answer: &Answer) -> io::Result<()> {
    let json = serde_json::to_string(answer)?;
    io::stdout().write_all(format!("\n{MARK}{json}\n").as_bytes())
}

fn supervise(
    request: Request,
    deadline: Duration,
    solver: &Sender<Request>,
    events: &Receiver<Event>,
) -> Answer {
    let waiting = Waiting::start();
    let _ = solver.send(request);
    let (event, is_disturbed) = match events.recv_timeout(deadline) {
        Ok(Event::Solved { is_disturbed }) => (events.recv().ok(), is_disturbed),
        other => (other.ok(), crowding::is_too_much(waiting.so_far(RUNNING_LAG), deadline)),
    };
    let reply = if let Some(Event::Done(reply)) = event { reply } else { Reply::Timeout };
    Answer { is_disturbed, ..reply.into() }
}

fn start_solver(events: Sender<Event>) -> Sender<Request> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let on_stop = &|is_disturbed| drop(events.send(Event::Solved { is_disturbed }));
        for Request { built_in, threads, job, n, .. } in requests {
            // A worker serves one variant, so its number of threads never changes.
            if let Some(threads) = threads {
                nqueens_registry::use_threads(threads);
            }
            let run = || {
                let Some(variant) = nqueens_registry::named(&built_in) else {
                    return Reply::Unable;
                };
                jobs::rehearse(variant, job, n);
                jobs::run(variant, job, n, &Stopwatch { on_stop: Some(on_stop) })
            };
            let reply =
                catch_panic(run).unwrap_or_else(|panic| Reply::Failed(Outcome::Crashed, panic));
            let _ = events.send(Event::Done(reply));
        }
    });
    sender
}
