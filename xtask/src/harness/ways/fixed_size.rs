//! Tries a source as a program that has its size written into it.

use nqueens_study::Outcome;

use super::{Fitting, Tryout};
use crate::harness::advice::{Lapse, broken_copy};
use crate::harness::survey::{Habits, Survey, TELLING_SIZES, size_with};
use crate::interrupt::Interrupted;
use crate::source::SizeLine;
use crate::worker::{Job, Printed, Reply};

/// Each one that is tried costs up to three builds.
const MOST_SIZE_LINES: usize = 4;

impl Fitting<'_, '_> {
    pub(super) fn fixed(&mut self) -> Result<Tryout, Interrupted> {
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
                Ok(tryout) => return Ok(tryout),
                Err(why) => drop(first_break.get_or_insert(why)),
            }
        }
        let own_size = match &survey {
            Survey::Constant(printed) => own_size(*printed, &lines),
            _ => None,
        };
        let Some(size) = own_size else {
            let mut tryout = self.tryout(way, unchanged, survey)?;
            if let (Err(lapse), Some(why)) = (&mut tryout.found, first_break) {
                lapse.evidence += &format!("\n{why}");
            }
            return Ok(tryout);
        };
        let Some(habits) = Habits::of(self.lab.ask(&unchanged, Job::Identify, size, self.limit)?)
        else {
            return self.tryout(way, unchanged, survey);
        };
        let why = first_break.unwrap_or_else(|| "No one line sets that size.".to_owned());
        let remark = format!(
            "It is judged only at its own size, n = {size}. Make it read n, and it will be judged and plotted at the others. {why}"
        );
        let mut entrant = unchanged;
        (entrant.own_size, entrant.sizes) = (Some(size), size..=size);
        Ok(Tryout::new(entrant, vec![way.description, remark], Ok(habits)))
    }

    /// A line sets the size if copies that differ only in it are right on other boards.
    fn edited(&mut self, line: &SizeLine) -> Result<Result<Tryout, String>, Interrupted> {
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
        Ok(Ok(Tryout::new(entrant, vec![way.description, remark], Ok(habits))))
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
