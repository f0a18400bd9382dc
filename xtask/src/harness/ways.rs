//! Finds out how a source wants to be run, by trying the ways that its text suggests: as a program
//! that reads n, as a bare function, and as a program with its size written into it.

use std::time::Duration;

use nqueens_study::units::list;
use nqueens_study::{Outcome, Task};

use super::advice::{Lapse, broken_copy};
use super::entrant::Entrant;
use super::lab::Lab;
use super::survey::{Habits, Survey, TELLING_SIZES, is_right, size_with};
use crate::interrupt::Interrupted;
use crate::launch::{Delivery, Launch, WARM_UP_SIZE, WARM_UP_TIME};
use crate::source::{SizeLine, Source, Way};
use crate::worker::{Job, Printed, Reply};

/// Each one that is tried costs up to three builds.
const MOST_SIZE_LINES: usize = 4;

/// An entrant as it is to be run, with the words for that.
pub struct Attempt {
    pub entrant: Entrant,
    pub remarks: Vec<String>,
    pub found: Result<Habits, Lapse>,
    /// It gave nothing at all, as a way that was a wrong guess does.
    is_silent: bool,
}

impl Attempt {
    pub fn new(entrant: Entrant, remarks: Vec<String>, found: Result<Habits, Lapse>) -> Self {
        Self { entrant, remarks, found, is_silent: false }
    }
}

pub struct Fitting<'a, 'b> {
    pub lab: &'a mut Lab<'b>,
    pub entrant: &'a Entrant,
    pub source: &'a Source,
    pub limit: Duration,
}

impl Fitting<'_, '_> {
    pub fn best(&mut self) -> Result<Attempt, Interrupted> {
        let (mut reading, mut ignores_input) = (None, true);
        for way in self.source.reading_ways() {
            let (survey, entrant) = self.survey(&way.launch)?;
            ignores_input &=
                matches!(survey, Survey::Constant(Printed::Count(_) | Printed::Boards { .. }));
            let attempt = self.attempt(way, entrant, survey)?;
            if attempt.found.is_ok() {
                return Ok(attempt);
            }
            // The way that got furthest gives the best evidence.
            let is_better =
                reading.as_ref().is_none_or(|earlier| progress(&attempt) > progress(earlier));
            reading = if is_better { Some(attempt) } else { reading };
        }
        // This is too long a shot for its failure to be worth telling.
        if let Some(way) = self.source.counted_cases_way()
            && let (Survey::Answers(habits), entrant) = self.survey(&way.launch)?
        {
            return Ok(Attempt::new(entrant, vec![way.description], Ok(habits)));
        }
        let (function, is_sure) = self.function()?.unzip();
        let function = match function {
            Some(function) if is_sure == Some(true) => return Ok(function),
            other => other,
        };
        let may_be_fixed =
            self.source.can_run_whole() && (ignores_input || self.source.input_lines().is_empty());
        let fixed = if may_be_fixed { Some(self.fixed()?) } else { None };
        // Of equals, the last is taken.
        let attempts = [fixed, function, reading.map(|attempt| self.with_questions(attempt))];
        Ok(attempts
            .into_iter()
            .flatten()
            .max_by_key(progress)
            .unwrap_or_else(|| self.nothing_to_run()))
    }

    fn survey(&mut self, launch: &Launch) -> Result<(Survey, Entrant), Interrupted> {
        let entrant = self.entrant.launched_by(launch.clone());
        Ok((Survey::of(self.lab, &entrant, self.limit)?, entrant))
    }

    fn attempt(
        &mut self,
        way: Way,
        entrant: Entrant,
        survey: Survey,
    ) -> Result<Attempt, Interrupted> {
        let is_silent = matches!(survey, Survey::Constant(Printed::Nothing));
        let found = survey.judged(self.lab, &entrant, self.limit)?;
        Ok(Attempt { entrant, remarks: vec![way.description], found, is_silent })
    }

    fn with_questions(&self, mut attempt: Attempt) -> Attempt {
        let lines = self.source.input_lines();
        if let Err(lapse) = &mut attempt.found
            && lines.len() > 1
            && lapse.outcome != Outcome::Unbuilt
        {
            lapse.evidence += &format!(
                "\nLines {} read input, and it is given only n. Keep just the one that reads n.",
                list(lines)
            );
            lapse.outcome =
                if lapse.outcome == Outcome::Wrong { Outcome::Unjudged } else { lapse.outcome };
        }
        attempt
    }

    fn nothing_to_run(&self) -> Attempt {
        let why = "it has no `main`, and no function solveNQueens or totalNQueens that takes n and returns the answer. Add either.";
        let found = Err(Lapse::unjudged(*TELLING_SIZES.start(), why.to_owned()));
        Attempt::new(self.entrant.clone(), Vec::new(), found)
    }

    /// Also says whether what it returns is surely meant as the answer. A `solveNQueens` that
    /// prints its boards may return 1 for success.
    fn function(&mut self) -> Result<Option<(Attempt, bool)>, Interrupted> {
        let Some((function, way)) = self.source.function_way() else { return Ok(None) };
        let (survey, entrant) = self.survey(&way.launch)?;
        let is_silent = matches!(survey, Survey::Constant(Printed::Nothing | Printed::Words));
        let survey = match survey {
            Survey::Constant(Printed::Denial) => {
                let task = if function.is_named_a_count() { Task::Count } else { Task::All };
                Survey::Answers(Habits { task, own_unit: None, quirk: None })
            }
            Survey::Constant(_) => Survey::Fails(Lapse::unjudged(
                *TELLING_SIZES.start(),
                format!(
                    "{} returns neither a count nor boards. Return the answer, or call it and print the answer.",
                    function.name
                ),
            )),
            other => other,
        };
        let mut attempt = Attempt { is_silent, ..self.attempt(way, entrant, survey)? };
        let Ok(Habits { task, quirk, .. }) = attempt.found else {
            return Ok(function.is_leetcodes().then_some((attempt, false)));
        };
        let keeps_the_contract = function.is_leetcodes()
            && quirk.is_none()
            && (task != Task::Count || function.is_named_a_count());
        let is_sure = keeps_the_contract
            || is_right(self.lab, &attempt.entrant, Job::Check(task), TELLING_SIZES, self.limit)?;
        if !is_sure && !function.is_leetcodes() {
            return Ok(None);
        }
        self.settle_warm_up(&mut attempt, task)?;
        Ok(Some((attempt, is_sure)))
    }

    /// A function that keeps state from one call to the next is right only on its first.
    fn settle_warm_up(&mut self, attempt: &mut Attempt, task: Task) -> Result<(), Interrupted> {
        let entrant = &attempt.entrant;
        let Some(launch @ Launch { delivery: Delivery::Driven { warms_up: true }, .. }) =
            entrant.launch()
        else {
            return Ok(());
        };
        let mut keeps_state = false;
        for n in [WARM_UP_SIZE - 2, WARM_UP_SIZE + 1] {
            let warm = self.lab.ask(entrant, Job::Time { task, batch: 1 }, n, self.limit)?;
            keeps_state |= matches!(warm, Reply::Failed(..))
                && is_right(self.lab, entrant, Job::Check(task), [n], self.limit)?;
        }
        attempt.remarks.push(if keeps_state {
            let cold = Launch { delivery: Delivery::Driven { warms_up: false }, ..launch.clone() };
            attempt.entrant = entrant.launched_by(cold);
            "It keeps state between calls, such as a static or global variable, and so is right only on its first. \
             It is not warmed up, and its times include the JIT's."
                .to_owned()
        } else {
            format!("Before a timed call, the JIT is warmed up for {} ms on another board.", WARM_UP_TIME.as_millis())
        });
        Ok(())
    }

    fn fixed(&mut self) -> Result<Attempt, Interrupted> {
        let way = self.source.unchanged_way();
        let unchanged = self.entrant.launched_by(way.launch.clone());
        let survey = match self.lab.ask(&unchanged, Job::Identify, *TELLING_SIZES.start(), self.limit)? {
            Reply::Prints { printed, .. } => Survey::Constant(printed),
            Reply::Failed(outcome, evidence) => Survey::Fails(Lapse { outcome, n: *TELLING_SIZES.start(), evidence }),
            _ => Survey::Fails(Lapse::unjudged(
                *TELLING_SIZES.start(),
                "it reads no n, and gave no answer in time. Make it solve one small size, set in one line, or raise --limit.".to_owned(),
            )),
        };
        let mut lines = self.source.size_lines();
        match &survey {
            Survey::Constant(Printed::Boards { size, .. }) => {
                lines.retain(|line| line.size == *size)
            }
            Survey::Constant(Printed::Nothing) => lines.clear(),
            Survey::Fails(lapse) if lapse.outcome != Outcome::Unjudged => lines.clear(),
            _ => {}
        }
        let mut first_break = None;
        for line in lines.iter().take(MOST_SIZE_LINES) {
            match self.edited(line)? {
                Ok(attempt) => return Ok(attempt),
                Err(why) => drop(first_break.get_or_insert(why)),
            }
        }
        let own_size = match &survey {
            Survey::Constant(printed) => own_size(*printed, &lines),
            _ => None,
        };
        let Some(size) = own_size else { return self.attempt(way, unchanged, survey) };
        let Some(habits) = Habits::of(self.lab.ask(&unchanged, Job::Identify, size, self.limit)?)
        else {
            return self.attempt(way, unchanged, survey);
        };
        let why = first_break.unwrap_or_else(|| "No one line sets that size.".to_owned());
        let remark = format!(
            "It is judged only at its own size, n = {size}. To have it plotted, set the size in one line and use that everywhere, or read n. {why}"
        );
        let mut entrant = unchanged;
        (entrant.own_size, entrant.sizes) = (Some(size), size..=size);
        Ok(Attempt::new(entrant, vec![way.description, remark], Ok(habits)))
    }

    /// A line sets the size if copies that differ only in it are right on other boards.
    fn edited(&mut self, line: &SizeLine) -> Result<Result<Attempt, String>, Interrupted> {
        let way = self.source.edited_way(line);
        let (survey, mut entrant) = self.survey(&way.launch)?;
        let broke = |n: usize, evidence: &str| {
            Ok(Err(format!(
                "With line {} changed to n = {n}, {}",
                line.number,
                broken_copy(evidence)
            )))
        };
        let habits = match survey {
            Survey::Answers(habits) => habits,
            Survey::Constant(_) => {
                return Ok(Err(format!("Changing line {} does not change it.", line.number)));
            }
            Survey::Fails(lapse) => return broke(lapse.n, &lapse.evidence),
        };
        for n in TELLING_SIZES {
            match self.lab.ask(&entrant, Job::Check(habits.task), n, self.limit)? {
                Reply::Right { .. } => {}
                Reply::Failed(_, evidence) => return broke(n, &evidence),
                _ => return broke(n, "it gave no answer"),
            }
        }
        entrant.own_size = Some(line.size);
        entrant.sizes = *entrant.sizes.start()..=line.size.max(*entrant.sizes.end());
        let remark =
            format!("Line {} sets its size, and is varied in a copy: {}.", line.number, line.edit);
        Ok(Ok(Attempt::new(entrant, vec![way.description, remark], Ok(habits))))
    }
}

/// A count does not show its size, so the source must leave no doubt of it.
fn own_size(printed: Printed, lines: &[SizeLine]) -> Option<usize> {
    let mut named = lines.iter().filter(|line| line.is_well_named).map(|line| line.size);
    let agreed = named.next().filter(|&first| named.all(|size| size == first));
    match printed {
        Printed::Boards { size, .. } => Some(size),
        Printed::Count(count) => {
            agreed.filter(|&size| size_with(count).is_none_or(|other| other == size))
        }
        Printed::Misshapen { .. } => agreed,
        _ => None,
    }
}

/// How far an attempt got. The furthest gives the verdict.
fn progress(attempt: &Attempt) -> u8 {
    match &attempt.found {
        Ok(_) if attempt.entrant.own_size.is_some() => 5,
        Ok(_) => 4,
        Err(_) if attempt.is_silent => 0,
        Err(Lapse { outcome: Outcome::Unbuilt, .. }) => 1,
        Err(Lapse { outcome: Outcome::Crashed | Outcome::Hangs, .. }) => 2,
        Err(_) => 3,
    }
}
