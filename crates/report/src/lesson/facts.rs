//! Questions about a run that several sections ask.

use std::collections::BTreeMap;

use nqueens_core::Technique;
use nqueens_study::stats::Contest;
use nqueens_study::units::{factor, list};
use nqueens_study::{Run, Subject, Task};

pub const BACKTRACKING: [Technique; 5] =
    [Technique::Scan, Technique::Sets, Technique::Arrays, Technique::Masks, Technique::Stack];

/// Smaller boards are all set-up and no search.
pub const SMALLEST_TELLING_SIZE: usize = 4;

/// The tasks from most to least telling: counting is nothing but search.
const BY_PREFERENCE: [Task; 3] = [Task::Count, Task::All, Task::First];

/// The best task in which work was counted.
pub fn counted_task(run: &Run) -> Option<Task> {
    BY_PREFERENCE.into_iter().find(|&task| run.work.iter().any(|work| work.cell.task == task))
}

/// The variants that are rungs of the ladder, in order.
pub fn rungs(run: &Run) -> Vec<&Subject> {
    run.variants.iter().filter(|subject| !subject.uses(Technique::Other)).collect()
}

/// A name, marked as code.
pub fn code(subject: &Subject) -> String {
    format!("`{}`", subject.name)
}

/// Two variants at the largest size that both finished.
pub struct Duel<'a> {
    pub challenger: &'a Subject,
    pub baseline: &'a Subject,
    pub task: Task,
    pub n: usize,
    pub contest: Contest,
}

impl<'a> Duel<'a> {
    pub fn new(
        run: &Run,
        challenger: &'a Subject,
        baseline: &'a Subject,
        task: Task,
    ) -> Option<Self> {
        let n = run.largest_shared_size(&[challenger, baseline], task)?;
        let contest = Contest::between(
            run.time(&challenger.name, task, n)?,
            run.time(&baseline.name, task, n)?,
        );
        Some(Self { challenger, baseline, task, n, contest })
    }

    /// In the most telling task that gives a verdict.
    pub fn best(run: &Run, challenger: &'a Subject, baseline: &'a Subject) -> Option<Self> {
        let mut duels =
            BY_PREFERENCE.into_iter().filter_map(|task| Self::new(run, challenger, baseline, task));
        duels.find(|duel| duel.contest != Contest::Unknown && duel.n >= SMALLEST_TELLING_SIZE)
    }

    pub fn of_techniques(run: &'a Run, challenger: Technique, baseline: Technique) -> Option<Self> {
        Self::best(run, run.using(challenger)?, run.using(baseline)?)
    }

    /// For a table: `2.1× faster`.
    pub fn verdict(&self) -> String {
        match self.contest {
            Contest::Unknown => "too few samples".to_owned(),
            Contest::Tie => "a tie".to_owned(),
            Contest::Faster(ratio) => format!("{} faster", factor(ratio)),
            Contest::Slower(ratio) => format!("{} slower", factor(ratio)),
        }
    }

    /// For prose: "`a` is 2.1× as fast as `b` (count, n = 12)".
    pub fn sentence(&self) -> String {
        let relation = match self.contest {
            Contest::Faster(ratio) => format!("is {} as fast as", factor(ratio)),
            Contest::Slower(ratio) => format!("takes {} as long as", factor(ratio)),
            Contest::Tie | Contest::Unknown => "ties, within the noise, with".to_owned(),
        };
        format!(
            "{} {relation} {} ({}, n = {})",
            code(self.challenger),
            code(self.baseline),
            self.task,
            self.n
        )
    }
}

/// Figures by size that several variants were found to have in common.
pub struct Shared<'a> {
    pub subjects: Vec<&'a Subject>,
    pub figures: BTreeMap<usize, u64>,
}

impl<'a> Shared<'a> {
    /// Groups the variants whose figures agree wherever both have one.
    pub fn group(
        subjects: impl IntoIterator<Item = &'a Subject>,
        figure: impl Fn(&Subject, usize) -> Option<u64>,
    ) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for subject in subjects {
            let sizes = 0..=nqueens_core::Size::MAX;
            let figures: BTreeMap<_, _> =
                sizes.filter_map(|n| Some((n, figure(subject, n)?))).collect();
            // Different searches can coincide on tiny boards, so those alone prove nothing.
            let agrees = |group: &&mut Self| {
                let common = || {
                    figures.iter().filter_map(|(&n, own)| Some((n, group.figures.get(&n)? == own)))
                };
                common().all(|(_, same)| same) && common().any(|(n, _)| n >= SMALLEST_TELLING_SIZE)
            };
            match groups.iter_mut().find(agrees) {
                Some(group) => {
                    group.subjects.push(subject);
                    group.figures.extend(figures);
                }
                None if figures.is_empty() => {}
                None => groups.push(Self { subjects: vec![subject], figures }),
            }
        }
        groups
    }

    pub fn names(&self) -> String {
        list(self.subjects.iter().map(|subject| &subject.name))
    }

    pub fn backtracks(&self) -> bool {
        self.subjects
            .iter()
            .any(|subject| BACKTRACKING.iter().any(|&technique| subject.uses(technique)))
    }

    pub fn points(&self) -> Vec<(usize, f64)> {
        self.figures.iter().map(|(&n, &figure)| (n, figure as f64)).collect()
    }
}

/// The different trees that the variants walked, by their nodes.
pub fn trees(run: &Run, task: Task) -> Vec<Shared<'_>> {
    Shared::group(&run.variants, |subject, n| Some(run.work_count(&subject.name, task, n)?.nodes()))
}

/// The whole backtracking tree, and the task that it was counted in.
pub fn backtracking_tree(run: &Run) -> Option<(Task, Shared<'_>)> {
    let task = counted_task(run).filter(|task| task.grows_steadily())?;
    Some((task, trees(run, task).into_iter().find(Shared::backtracks)?))
}
