//! A part of a saved run. Choosing is a filter on what was read, and touches no file.

use crate::{Cell, Run, Task, Variant};
use nqueens_text::units::{list, sizes};

/// What to keep of a run, and what to call it. An empty list keeps everything.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// Names, or the groups `main`, `large` and `none`, which leaves only outside programs.
    pub variants: Vec<String>,
    /// Of whole solves. The cost of a node has sizes of its own, and keeps them.
    pub sizes: Vec<usize>,
    pub tasks: Vec<Task>,
    /// A variant's name, and the text to show for it.
    pub labels: Vec<(String, String)>,
}

fn is_called(variant: &Variant, name: &str) -> bool {
    variant.name.eq_ignore_ascii_case(name.trim())
}

/// A variant's own name wins over a group's.
fn stands_for(run: &Run, name: &str, variant: &Variant) -> bool {
    if run.variants.iter().any(|other| is_called(other, name)) {
        return is_called(variant, name);
    }
    let is_group = |group: &str| group.eq_ignore_ascii_case(name.trim());
    match variant.name.rsplit_once('-') {
        Some((stem, _)) if variant.threads.is_some() && is_group(stem) => true,
        _ if is_group("none") => variant.command.is_some(),
        _ => is_group("main") && variant.is_main() || is_group("large") && variant.is_large(),
    }
}

/// The tasks and the sizes at which any of `variants` has a time, in words.
fn measured(run: &Run, variants: &[Variant]) -> String {
    let of = |task| {
        let mut timed = run.sizes(task);
        let has_figures = |name: &str, n| {
            run.time(name, task, n).is_some()
                || task == Task::First && run.trials.iter().any(|trial| trial.is_of(name, n))
        };
        timed.retain(|&n| variants.iter().any(|variant| has_figures(&variant.name, n)));
        (!timed.is_empty()).then(|| format!("{task} at n = {}", sizes(&timed)))
    };
    let tasks: Vec<_> = Task::EVERY.into_iter().filter_map(of).collect();
    if tasks.is_empty() { "no times".to_owned() } else { tasks.join("; ") }
}

fn contents(run: &Run) -> String {
    let line = |one: &[Variant]| format!("\n  {}: {}", one[0].name, measured(run, one));
    run.variants.chunks(1).map(line).collect()
}

impl Choice {
    /// The chosen part, or why there is none. Unless it is the whole run, it has [`Run::part`].
    pub fn of(&self, whole: &Run) -> Result<Run, String> {
        let refuse = |what: String| format!("{what}. The run holds:{}", contents(whole));
        let is_in =
            |name: &String| whole.variants.iter().any(|variant| stands_for(whole, name, variant));
        if let Some(name) = self.variants.iter().find(|name| !is_in(name)) {
            return Err(refuse(format!("--variants: \"{name}\" is not in this run")));
        }
        let mut run = whole.clone();
        run.options.names_variants |= !self.variants.is_empty();
        run.variants.retain(|variant| {
            self.variants.is_empty()
                || self.variants.iter().any(|name| stands_for(whole, name, variant))
        });
        let names: Vec<_> = run.variants.iter().map(|variant| variant.name.clone()).collect();
        let keeps = |cell: &Cell| {
            names.contains(&cell.variant)
                && (self.sizes.is_empty() || self.sizes.contains(&cell.n))
                && (self.tasks.is_empty() || self.tasks.contains(&cell.task))
        };
        run.timings.retain(|timing| keeps(&timing.cell));
        run.samples.retain(|sample| keeps(&sample.cell));
        run.work.retain(|count| keeps(&count.cell));
        run.own_counts.retain(|own| keeps(&own.cell));
        run.memory.retain(|(cell, _)| keeps(cell));
        run.trials.retain(|trial| keeps(&Cell::new(&trial.variant, Task::First, trial.n)));
        run.node_costs.retain(|cost| names.contains(&cost.variant));

        let narrows = !self.sizes.is_empty() || !self.tasks.is_empty();
        if narrows && !run.has_results() {
            return Err(refuse("nothing was measured for that choice".to_owned()));
        }
        if let Some(task) = self.tasks.iter().find(|&&task| run.sizes(task).is_empty()) {
            return Err(refuse(format!("--tasks: nothing was measured for {task} in that choice")));
        }
        if narrows {
            run.variants.retain(|Variant { name, .. }| {
                run.timings.iter().any(|timing| timing.cell.variant == *name)
                    || run.node_costs.iter().any(|cost| cost.variant == *name)
            });
        }
        let is_whole =
            run.variants.len() == whole.variants.len() && run.timings.len() == whole.timings.len();
        self.rename(&mut run, whole).map_err(refuse)?;
        run.part = (!is_whole).then(|| {
            let names = list(run.variants.iter().map(|variant| &variant.name));
            format!("{names}; {}", measured(&run, &run.variants))
        });
        Ok(run)
    }

    fn rename(&self, run: &mut Run, whole: &Run) -> Result<(), String> {
        let mut renamed = Vec::new();
        for (name, text) in &self.labels {
            let variant = run.variants.iter().find(|variant| is_called(variant, name));
            let variant = variant
                .ok_or_else(|| format!("--label: \"{name}\" is not among the variants shown"))?;
            if whole.variants.iter().any(|other| other.name != variant.name && other.name == *text)
            {
                return Err(format!("--label: \"{text}\" is the name of another variant"));
            }
            renamed.push((variant.name.clone(), text));
        }
        for variant in &mut run.variants {
            if renamed.iter().any(|(old, _)| *old == variant.name) {
                variant.summary += &format!(" (saved as {})", variant.name);
            }
        }
        let cells = (run.timings.iter_mut().map(|timing| &mut timing.cell))
            .chain(run.samples.iter_mut().map(|sample| &mut sample.cell))
            .chain(run.work.iter_mut().map(|count| &mut count.cell))
            .chain(run.own_counts.iter_mut().map(|own| &mut own.cell))
            .chain(run.memory.iter_mut().map(|(cell, _)| cell));
        let names = (cells.map(|cell| &mut cell.variant))
            .chain(run.node_costs.iter_mut().map(|cost| &mut cost.variant))
            .chain(run.trials.iter_mut().map(|trial| &mut trial.variant))
            .chain(run.variants.iter_mut().map(|variant| &mut variant.name))
            .chain(run.trace.iter_mut().map(|trace| &mut trace.variant));
        for name in names {
            if let Some((_, text)) = renamed.iter().rfind(|(old, _)| old == name) {
                name.clone_from(text);
            }
        }
        for (place, variant) in run.variants.iter().enumerate() {
            if run.variants[..place].iter().any(|other| other.name == variant.name) {
                return Err(format!("--label: two lines would be called \"{}\"", variant.name));
            }
        }
        Ok(())
    }
}
