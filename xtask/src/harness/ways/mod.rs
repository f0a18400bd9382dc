//! Finds out how a source wants to be run, by trying the ways that its text suggests: as a program
//! that reads n, as a bare function, and as a program with its size written into it.

mod fixed_size;
mod function;

use std::time::Duration;

use nqueens_study::units::list;
use nqueens_study::{Outcome, Task};

use super::advice::{self, Lapse};
use super::entrant::Entrant;
use super::lab::Lab;
use super::survey::{Habits, Survey, TELLING_SIZES};
use crate::interrupt::Interrupted;
use crate::launch::Launch;
use crate::source::{Source, Way};
use crate::worker::{Job, Printed, Reply};

/// An entrant as it is to be run, with the words for that.
pub struct Tryout {
    pub entrant: Entrant,
    pub remarks: Vec<String>,
    pub found: Result<Habits, Lapse>,
    /// It gave nothing at all, as a way that was a wrong guess does.
    is_silent: bool,
}

impl Tryout {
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
    pub fn best(&mut self) -> Result<Tryout, Interrupted> {
        let mut tryout = self.furthest()?;
        if let Err(lapse) = &mut tryout.found {
            advice::of_other_files(lapse, self.source.opens_a_file());
        }
        Ok(tryout)
    }

    fn furthest(&mut self) -> Result<Tryout, Interrupted> {
        let may_misread_input = self.source.input_lines().len() > 1 || self.source.opens_a_file();
        let (mut reading, mut ignores_input) = (None, true);
        for way in self.source.reading_ways() {
            let (survey, entrant) = self.survey(&way.launch)?;
            ignores_input &=
                matches!(survey, Survey::Constant(Printed::Count(_) | Printed::Boards { .. }));
            let mut tryout = self.tryout(way, entrant, survey)?;
            if let Ok(Habits { task, .. }) = tryout.found {
                // It may have taken n for something else, such as the number of cases.
                let doubt = may_misread_input.then(|| self.never_right(&tryout.entrant, task));
                let Some(lapse) = doubt.transpose()?.flatten() else { return Ok(tryout) };
                tryout.found = Err(lapse);
            }
            // The way that got furthest gives the best evidence.
            let is_better =
                reading.as_ref().is_none_or(|earlier| progress(&tryout) > progress(earlier));
            reading = if is_better { Some(tryout) } else { reading };
        }
        // This is too long a shot for its failure to be worth telling.
        if let Some(way) = self.source.counted_cases_way()
            && let (Survey::Answers(habits), entrant) = self.survey(&way.launch)?
            && self.never_right(&entrant, habits.task)?.is_none()
        {
            return Ok(Tryout::new(entrant, vec![way.description], Ok(habits)));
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
        let tryouts = [fixed, function, reading.map(|tryout| self.with_questions(tryout))];
        Ok(tryouts
            .into_iter()
            .flatten()
            .max_by_key(progress)
            .unwrap_or_else(|| self.nothing_to_run()))
    }

    fn survey(&mut self, launch: &Launch) -> Result<(Survey, Entrant), Interrupted> {
        let entrant = self.entrant.launched_by(launch.clone());
        Ok((Survey::of(self.lab, &entrant, self.limit)?, entrant))
    }

    /// Its first failure, if it is right on none of the telling sizes. One right answer suggests that
    /// it takes n as the size, and that its output means what we take it to.
    fn never_right(&mut self, entrant: &Entrant, task: Task) -> Result<Option<Lapse>, Interrupted> {
        let mut first = None;
        for n in TELLING_SIZES {
            match self.lab.ask(entrant, Job::Check(task), n, self.limit)? {
                Reply::Right { .. } => return Ok(None),
                Reply::Failed(outcome, evidence) => {
                    first.get_or_insert(Lapse { outcome, n, evidence });
                }
                _ => {}
            }
        }
        Ok(first)
    }

    fn tryout(
        &mut self,
        way: Way,
        entrant: Entrant,
        survey: Survey,
    ) -> Result<Tryout, Interrupted> {
        let is_silent = matches!(survey, Survey::Constant(Printed::Nothing));
        let found = survey.judged(self.lab, &entrant, self.limit)?;
        Ok(Tryout { entrant, remarks: vec![way.description], found, is_silent })
    }

    fn with_questions(&self, mut tryout: Tryout) -> Tryout {
        let mut lines = self.source.input_lines();
        if let Err(lapse) = &mut tryout.found
            && lines.len() > 1
            && lapse.outcome != Outcome::Unbuilt
        {
            lines.dedup();
            let place = if lines.len() > 1 { "lines" } else { "line" };
            lapse.evidence += &format!(
                "\nIt reads more than one value, on {place} {}, and is given only n. Make it read just n.",
                list(lines)
            );
            lapse.outcome =
                if lapse.outcome == Outcome::Wrong { Outcome::Unjudged } else { lapse.outcome };
        }
        tryout
    }

    fn nothing_to_run(&self) -> Tryout {
        let why = "it has no `main`, and no function solveNQueens or totalNQueens that takes n and returns the answer. Add either.";
        let found = Err(Lapse::unjudged(*TELLING_SIZES.start(), why.to_owned()));
        Tryout::new(self.entrant.clone(), Vec::new(), found)
    }
}

/// How far a tryout got. The furthest gives the verdict.
fn progress(tryout: &Tryout) -> u8 {
    match &tryout.found {
        Ok(_) if tryout.entrant.own_size.is_some() => 5,
        Ok(_) => 4,
        Err(_) if tryout.is_silent => 0,
        Err(Lapse { outcome: Outcome::Unbuilt, .. }) => 1,
        Err(Lapse { outcome: Outcome::Crashed | Outcome::Hangs, .. }) => 2,
        Err(_) => 3,
    }
}
