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
}

impl<'a> Onlooker<'a> {
    pub fn new(folder: Option<&'a Path>) -> Self {
        Self { progress: Progress::new(), folder, last_saved: Instant::now() }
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
            // The next save tries again, and the last one reports what is still wrong.
            let _ = files::save(run, folder);
            self.last_saved = Instant::now();
        }
    }
}
