//! Tries a source as a bare function, which a driver calls.

use nqueens_study::Task;

use super::{Fitting, Tryout};
use crate::harness::advice::Lapse;
use crate::harness::survey::{Habits, Survey, TELLING_SIZES, is_right};
use crate::interrupt::Interrupted;
use crate::launch::{Delivery, Launch, WARM_UP_SIZE, WARM_UP_TIME};
use crate::worker::{Job, Printed, Reply};

impl Fitting<'_, '_> {
    /// Also says whether what it returns is surely meant as the answer. A `solveNQueens` that
    /// prints its boards may return 1 for success.
    pub(super) fn function(&mut self) -> Result<Option<(Tryout, bool)>, Interrupted> {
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
        let mut tryout = Tryout { is_silent, ..self.tryout(way, entrant, survey)? };
        let Ok(Habits { task, quirk, .. }) = tryout.found else {
            return Ok(function.is_leetcodes().then_some((tryout, false)));
        };
        // Under another name, only right answers show that it is the solver.
        if !function.is_leetcodes()
            && !is_right(self.lab, &tryout.entrant, Job::Check(task), TELLING_SIZES, self.limit)?
        {
            return Ok(None);
        }
        // Boards speak for themselves. A number may mean success, or come of taking n for a row.
        let is_sure = task != Task::Count && quirk.is_none()
            || self.never_right(&tryout.entrant, task)?.is_none();
        if !is_sure && task == Task::Count && !function.is_named_a_count() {
            let why = format!(
                "{} returns a number, which is not the count for n = 4, 5 or 6. If it is meant to be, name the function totalNQueens. \
                 If not, call it with an n that is read, and print the answer.",
                function.name
            );
            tryout.found = Err(Lapse::unjudged(*TELLING_SIZES.start(), why));
            return Ok(Some((tryout, false)));
        }
        self.settle_warm_up(&mut tryout, task)?;
        Ok(Some((tryout, is_sure)))
    }

    /// A function that keeps state from one call to the next is right only on its first.
    fn settle_warm_up(&mut self, tryout: &mut Tryout, task: Task) -> Result<(), Interrupted> {
        let entrant = &tryout.entrant;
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
        tryout.remarks.push(if keeps_state {
            let cold = Launch { delivery: Delivery::Driven { warms_up: false }, ..launch.clone() };
            tryout.entrant = entrant.launched_by(cold);
            "It keeps state between calls, such as a static or global variable, and so is right only on its first. \
             It is not warmed up, and its times include the JIT's."
                .to_owned()
        } else {
            format!("Before a timed call, the JIT is warmed up for {} ms on another board.", WARM_UP_TIME.as_millis())
        });
        Ok(())
    }
}
