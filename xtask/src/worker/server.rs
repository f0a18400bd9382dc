//! The worker's end. The solver has a thread to itself, while this one sleeps until its deadline.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use nqueens_core::Size;
use nqueens_study::Outcome as Verdict;

use super::built_in::BuiltIn;
use super::outside;
use super::protocol::{MARK, Reply, Request, Target};
use crate::failure::{Outcome, catch_panic};

static ORPHANED: AtomicBool = AtomicBool::new(false);

/// Has the harness stopped listening?
pub fn is_orphaned() -> bool {
    ORPHANED.load(Ordering::Relaxed)
}

enum Event {
    Asked(Request),
    /// The solver has returned, and its answer is being verified.
    Solved,
    Done(Reply),
    InputClosed,
}

pub fn serve(threads: Option<usize>) -> Outcome {
    threads.into_iter().for_each(nqueens_registry::use_threads);
    let (sender, events) = mpsc::channel();
    let solver = start_solver(sender.clone());
    thread::spawn(move || {
        for request in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok())
        {
            let _ = sender.send(Event::Asked(request));
        }
        ORPHANED.store(true, Ordering::Relaxed);
        let _ = sender.send(Event::InputClosed);
    });

    while let Ok(Event::Asked(request)) = events.recv() {
        let reply = match &request.target {
            Target::Program(words) => outside::run(words, &request),
            Target::Variant(_) => supervise(request, &solver, &events),
        };
        let json = serde_json::to_string(&reply).map_err(io::Error::other)?;
        io::stdout().write_all(format!("\n{MARK}{json}\n").as_bytes())?;
        if matches!(reply, Reply::Timeout) {
            // Leaving `main` is the only way to stop the solver's thread.
            break;
        }
    }
    Ok(())
}

fn supervise(request: Request, solver: &Sender<Request>, events: &Receiver<Event>) -> Reply {
    let deadline = request.deadline();
    let _ = solver.send(request);
    let event = match events.recv_timeout(deadline) {
        Ok(Event::Solved) => events.recv().ok(),
        other => other.ok(),
    };
    if let Some(Event::Done(reply)) = event { reply } else { Reply::Timeout }
}

fn start_solver(events: Sender<Event>) -> Sender<Request> {
    let (sender, requests) = mpsc::channel::<Request>();
    thread::spawn(move || {
        let mut built_in = BuiltIn::default();
        for request in requests {
            let Target::Variant(name) = &request.target else { continue };
            let reply = catch_panic(|| {
                let (variant, n) = (nqueens_registry::find(name)?, Size::new(request.n).ok()?);
                built_in.run(variant, request.job, n, &|| drop(events.send(Event::Solved)))
            });
            let reply = reply
                .and_then(|reply| reply.ok_or_else(|| format!("it cannot do {:?}", request.job)));
            let _ = events.send(Event::Done(
                reply.unwrap_or_else(|panic| Reply::Failed(Verdict::Crashed, panic)),
            ));
        }
    });
    sender
}
