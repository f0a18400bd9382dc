//! How an outside program is built, started and given its n.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Stands for the size in a command.
pub const SIZE_MARK: &str = "{n}";
/// Stands for a trial's seed in a command.
pub const SEED_MARK: &str = "{seed}";
/// Holds no digit, so it stays whole between the pieces of an edited copy.
pub const PIECE_MARK: &str = "\u{0}";
/// Standard input that is the size and nothing else.
pub const SIZE_LINE: &str = "{n}\n";

/// A JIT compiles what has run some thousands of times, which a few searches of this board reach.
pub const WARM_UP_SIZE: usize = 7;
/// Leaves the compiler's own threads time to finish.
pub const WARM_UP_TIME: Duration = Duration::from_millis(150);

/// The words, the input and the folder may each hold [`SIZE_MARK`].
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Launch {
    /// The executable and its arguments. They are never given to a shell.
    pub words: Vec<String>,
    pub input: String,
    /// Its input does not end, so a program that wants more of it waits.
    pub leaves_input_open: bool,
    /// Where the input has two cases, an input with the first alone. Only the second is judged.
    pub first_case: Option<String>,
    /// Where it is built and run, if not in the user's own folder.
    pub folder: Option<String>,
    pub environment: Vec<(String, String)>,
    pub delivery: Delivery,
    /// A right answer stands whatever the exit status, which in C is often an accident.
    pub forgives_status: bool,
    /// A right answer stands even if the program then dies of asking something more.
    pub forgives_questions: bool,
    /// It marks the lines of its answer, as our snippets do, so nothing else is read.
    pub marks_its_answer: bool,
    /// The file whose lines are counted, if any are.
    pub counted_file: String,
    /// The commands that then read those counts.
    pub readers: Vec<Vec<String>>,
    /// For a source, a sentence about its language and how it is run.
    #[serde(skip)]
    pub description: Option<String>,
    /// The harness builds, so a worker is not told.
    #[serde(skip)]
    pub build: Option<Build>,
}

/// How the answer comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    #[default]
    Printed,
    /// Printed, after the working states of a search.
    LastBoard,
    /// From one of our drivers, with the time of the call.
    Driven { warms_up: bool },
}

/// What the user has said about every added program.
#[derive(Clone, Default)]
pub struct Settings {
    pub delivery: Delivery,
    /// The whole of its standard input.
    pub input: Option<String>,
}

/// What makes a launch's folder.
#[derive(Clone)]
pub struct Build {
    /// The name and text of the source's copy. The size goes in place of [`PIECE_MARK`].
    pub copy: (String, String),
    /// The name and text of each driver or header.
    pub ours: Vec<(&'static str, &'static str)>,
    /// Commands to try in turn, until one succeeds.
    pub compile: Vec<Vec<String>>,
}

pub fn with_size(text: &str, n: usize) -> String {
    text.replace(SIZE_MARK, &n.to_string())
}

impl Launch {
    /// A command as a user gives it: without the mark, the size goes to standard input.
    pub fn of_command(words: Vec<String>, settings: &Settings) -> Self {
        let is_argument = words.iter().any(|word| word.contains(SIZE_MARK));
        let usual = if is_argument { "" } else { SIZE_LINE };
        let input = settings.input.as_deref().unwrap_or(usual).to_owned();
        Self { words, input, delivery: settings.delivery, ..Self::default() }
    }

    /// The same command, with the size on the channel that it did not use.
    pub fn by_other_channel(&self) -> Self {
        let mut words = self.words.clone();
        if self.input.is_empty() {
            let arguments = words.split_off(1);
            words.extend(arguments.into_iter().filter(|word| !word.contains(SIZE_MARK)));
        } else {
            words.push(SIZE_MARK.to_owned());
        }
        Self::of_command(words, &Settings { delivery: self.delivery, input: None })
    }

    /// The same source, to be built in another way.
    pub fn in_another_folder(&self, ending: &str) -> Option<Self> {
        let mut launch = self.clone();
        let folder = self.folder.as_ref()?;
        let other = format!("{folder}-{ending}");
        launch.words[0] = self.words[0].replacen(folder, &other, 1);
        launch.folder = Some(other);
        Some(launch)
    }

    /// The same C or C++, built to stop at any index that is outside its array.
    pub fn with_bounds_checks(&self) -> Option<Self> {
        let mut launch = self.in_another_folder("checked")?;
        for command in &mut launch.build.as_mut()?.compile {
            command.push("-fsanitize=bounds".to_owned());
            command.push("-fsanitize-undefined-trap-on-error".to_owned());
        }
        Some(launch)
    }

    /// For one run.
    pub fn filled_in(&self, n: usize, seed: u64) -> Self {
        let fill = |word: &String| with_size(word, n).replace(SEED_MARK, &seed.to_string());
        Self {
            words: self.words.iter().map(fill).collect(),
            input: with_size(&self.input, n),
            folder: self.folder.as_ref().map(|folder| with_size(folder, n)),
            ..self.clone()
        }
    }

    /// A driver never warms up on the timed size, whose answer the function might remember. A
    /// smaller board would leave branches untaken, and a JIT throws its code away at the first.
    pub fn add_warm_up(&mut self, n: usize) {
        if self.delivery == (Delivery::Driven { warms_up: true }) {
            let size = if n == WARM_UP_SIZE { n + 1 } else { WARM_UP_SIZE };
            self.words.extend([size.to_string(), WARM_UP_TIME.as_millis().to_string()]);
        }
    }

    pub fn is_driven(&self) -> bool {
        matches!(self.delivery, Delivery::Driven { .. })
    }
}
