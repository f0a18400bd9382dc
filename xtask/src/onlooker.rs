//! The real audience of a run: it shows progress, and saves results as they come.

use std::path::Path;
use std::time::{Duration, Instant};

use nqueens_study::{Run, files};

use crate::console::Progress;
use crate::harness::Audience;

/// Within a long size, a crash loses no more than this much measuring.
const SAVE_EVERY: Duration = Duration::from_millis(500);

pub struct Onlooker<'a> {
    progress: Progress,
    folder: Option<&'a Path>,
    last_saved: Instant,
    has_warned: bool,
}

impl<'a> Onlooker<'a> {
    pub fn new(folder: Option<&'a Path>) -> Self {
        Self { progress: Progress::new(), folder, last_saved: Instant::now(), has_warned: false }
    }
}

impl Audience for Onlooker<'_> {
    fn stage(&mut self, done: f64, message: String) {
        self.progress.stage(done, message);
    }

    fn note(&mut self, text: String) {
        self.progress.note(text);
    }

    fn results(&mut self, run: &Run, is_milestone: bool) {
        let is_due = is_milestone || self.last_saved.elapsed() > SAVE_EVERY;
        if let Some(folder) = self.folder.filter(|_| is_due) {
            // The next save tries again, and the last one goes elsewhere if it must.
            if let Err(error) = files::save(run, folder)
                && !std::mem::replace(&mut self.has_warned, true)
            {
                self.progress
                    .note(format!("warning: {error}. Measuring goes on, and nothing is lost."));
            }
            self.last_saved = Instant::now();
        }
    }
}
