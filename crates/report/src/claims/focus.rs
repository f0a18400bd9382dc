//! Which variants of a run the argument is about.

use nqueens_core::Technique;
use nqueens_run::{Run, Task, Variant};

use super::equation::Equation;

/// Of a larger run whose variants nobody chose, the argument keeps to the four.
const SMALL_RUN: usize = 7;

pub struct Focus<'a> {
    pub run: &'a Run,
    pub variants: Vec<&'a Variant>,
    /// The sets with a cheap hash function, where nobody asked for them. They test an explanation.
    pub control: Option<&'a Variant>,
    /// A class has none, and nor has a run whose point is to go beyond backtracking.
    pub equation: Option<Equation<'a>>,
}

impl<'a> Focus<'a> {
    pub fn of(run: &'a Run) -> Self {
        let mut variants: Vec<_> = run.variants.iter().collect();
        let mut control = None;
        let main = variants.iter().filter(|variant| variant.is_main()).count();
        if !run.options.names_variants && variants.len() > SMALL_RUN && main > 1 {
            variants.retain(|variant| {
                variant.is_main() || !variant.is_rung() || variant.threads.is_some()
            });
            control = run.using(Technique::Sets).and(run.using(Technique::FastSets));
        }
        Self::on(run, variants, control)
    }

    fn on(run: &'a Run, variants: Vec<&'a Variant>, control: Option<&'a Variant>) -> Self {
        let mut focus = Self { run, variants, control, equation: None };
        if !run.is_a_class() && !run.is_beyond_backtracking() {
            focus.equation = Equation::of(run, &focus.with_control());
        }
        focus
    }

    /// With at most `most` variants. The four and the user's own are the last to go.
    pub fn narrowed(self, most: usize) -> Self {
        let mut kept = self.variants.clone();
        kept.sort_by_key(|variant| {
            (variant.has_failed(), !variant.is_main(), !variant.uses(Technique::Other))
        });
        kept.truncate(most);
        let mut variants = self.variants;
        variants.retain(|variant| kept.contains(variant));
        Self::on(self.run, variants, self.control)
    }

    pub fn with_control(&self) -> Vec<&'a Variant> {
        self.variants.iter().copied().chain(self.control).collect()
    }

    /// Those that have not failed a check, without the control.
    pub fn right(&self) -> impl Iterator<Item = &'a Variant> {
        self.variants.iter().copied().filter(|variant| !variant.has_failed())
    }

    /// The task that the argument is about, if anything was timed.
    pub fn task(&self) -> Option<Task> {
        if let Some(equation) = &self.equation {
            return Some(equation.task);
        }
        Task::EVERY.into_iter().find(|&task| {
            self.variants.iter().any(|variant| !self.run.times(&variant.name, task).is_empty())
        })
    }

    pub fn using(&self, technique: Technique) -> Option<&'a Variant> {
        self.right().find(|variant| variant.uses(technique))
    }
}
