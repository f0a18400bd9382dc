//! The options that `compare` and `check` share: who takes part, and on which sizes.

use std::collections::HashSet;
use std::time::Duration;

use nqueens_study::Task;
use nqueens_study::units::list;

use crate::arguments::{self, Group, Sizes};
use crate::console;
use crate::failure::{Failure, Fallible};
use crate::harness::Entrant;
use crate::harness::identify::LARGEST_FOR_A_PROGRAM;
use crate::launch::Delivery;
use crate::program::{PYTHON, Program};
use crate::reach;
use crate::source::{Source, SourceArgument};

#[derive(clap::Args)]
pub struct Selection {
    /// Board sizes: 8, or 8,10,12, or 4..12 (which includes 12)
    #[arg(long = "n", value_name = "SIZES", value_parser = arguments::sizes, allow_hyphen_values = true)]
    sizes: Option<Sizes>,
    /// Variants to run, with commas between; or main, or large [default: the ladder of nine]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = arguments::group)]
    variants: Vec<Group>,
    /// Longest time for one solve, such as 500ms or 10s; a bare number is seconds
    #[arg(long, value_name = "TIME", value_parser = arguments::limit, allow_hyphen_values = true)]
    pub limit: Option<Duration>,
    /// Add your own Python, Java, C, C++ or JavaScript file, as it is; may be repeated
    #[arg(long = "source", value_name = "[NAME=]FILE", value_parser = SourceArgument::parse)]
    sources: Vec<SourceArgument>,
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = Program::parse, help = program_help())]
    programs: Vec<Program>,
    /// Judge only the final board of a program that prints its working states
    #[arg(long)]
    last_board: bool,
}

/// clap turns `{n}` into a line break, so the mark is split by a code that resets the text's
/// style. That shows as nothing on a terminal, and clap drops it anywhere else.
fn program_help() -> String {
    format!(
        "Add your own program, such as \"mine={PYTHON} queens.py {{\x1b[0mn}}\"; may be repeated"
    )
}

impl Selection {
    pub fn sizes(&self) -> Option<Vec<usize>> {
        self.sizes.as_ref().map(|sizes| sizes.0.clone())
    }

    pub fn is_large(&self) -> bool {
        self.variants.iter().any(|group| group.is_large)
    }

    /// Refuses a size that nobody can reach in any of `tasks`, and says who stops short of one.
    pub fn check_reach(&self, entrants: &[Entrant], tasks: &[Task]) -> Fallible {
        let Some(&n) = self.sizes.as_ref().and_then(|sizes| sizes.0.last()) else { return Ok(()) };
        let reach = |entrant: &Entrant| match entrant.is_program() {
            true => LARGEST_FOR_A_PROGRAM,
            false => tasks.iter().map(|&task| entrant.largest_size(task)).max().unwrap_or(0),
        };
        let short: Vec<_> = entrants.iter().filter(|entrant| reach(entrant) < n).collect();
        if short.len() < entrants.len() {
            let stops = short
                .iter()
                .map(|entrant| format!("{} stops at n = {}", entrant.name, reach(entrant)));
            (!short.is_empty()).then(|| console::note(format!("{}.", list(stops))));
            Ok(())
        } else if tasks.contains(&Task::First) {
            let who = if let [only] = entrants { &only.name } else { "these variants" };
            Err(reach::beyond_a_variant(who, entrants.iter().map(reach).max().unwrap_or(0), n))
        } else {
            Err(reach::beyond_a_task(
                "counting or listing",
                n,
                "use --tasks first --variants large",
            ))
        }
    }

    /// The variants in the ladder's order, then the programs, then the sources.
    pub fn entrants(&self, threads: &[usize]) -> Fallible<Vec<Entrant>> {
        let wanted: Vec<_> = if self.variants.is_empty() {
            nqueens_registry::DEFAULT.iter().map(|variant| variant.about().name).collect()
        } else {
            self.variants
                .iter()
                .flat_map(|group| &group.entries)
                .map(|entry| entry.about().name)
                .collect()
        };
        let variants = nqueens_registry::entries()
            .filter(|entry| wanted.contains(&entry.about().name))
            .flat_map(|entry| Entrant::on_threads(entry, threads));
        let delivery = if self.last_board { Delivery::LastBoard } else { Delivery::Printed };
        let programs = self.programs.iter().map(|program| Entrant::program(program, delivery));
        let mut entrants: Vec<_> = variants.chain(programs).collect();

        let mut taken = HashSet::new();
        let given = self.sources.iter().filter_map(|source| source.name.as_ref());
        let mut names = entrants.iter().map(|entrant| &entrant.name).chain(given);
        if let Some(name) = names.find(|name| !taken.insert(name.to_lowercase())) {
            return Err(Failure::Usage(format!(
                "the name {name} is taken by another variant, --program or --source: every name must be different"
            )));
        }
        for source in &self.sources {
            let is_free = |name: &String| taken.insert(name.to_lowercase());
            let name = source.name.clone().or_else(|| source.possible_names().find(is_free));
            let file = source.path.display().to_string();
            entrants.push(Entrant::source(
                &name.unwrap_or_default(),
                &file,
                Source::open(source, delivery)?,
            ));
        }
        Ok(entrants)
    }
}
