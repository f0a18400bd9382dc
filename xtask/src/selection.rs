//! The options that `compare` and `check` share: who takes part, and on which sizes.

use std::collections::HashSet;
use std::time::Duration;

use crate::arguments::{self, Group, Sizes};
use crate::failure::{Failure, Fallible};
use crate::harness::Entrant;
use crate::program::{PYTHON, Program};

#[derive(clap::Args)]
pub struct Selection {
    /// Board sizes: 8, or 8,10,12, or 4..12 (which includes 12)
    #[arg(long = "n", value_name = "SIZES", value_parser = arguments::sizes, allow_hyphen_values = true)]
    sizes: Option<Sizes>,
    /// Variants to run, with commas between; main is the four main ones [default: all but the faulty ones]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = arguments::group)]
    variants: Vec<Group>,
    /// Longest time for one solve, such as 500ms or 10s; a bare number is seconds
    #[arg(long, value_name = "TIME", value_parser = arguments::limit, allow_hyphen_values = true)]
    pub limit: Option<Duration>,
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = Program::parse, help = program_help())]
    programs: Vec<Program>,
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

    /// The variants in the ladder's order, then the programs.
    pub fn entrants(&self, threads: &[usize]) -> Fallible<Vec<Entrant>> {
        let wanted: Vec<_> = if self.variants.is_empty() {
            nqueens_registry::DEFAULT.iter().map(|variant| variant.about().name).collect()
        } else {
            self.variants
                .iter()
                .flat_map(|group| &group.0)
                .map(|entry| entry.about().name)
                .collect()
        };
        let variants = nqueens_registry::entries()
            .filter(|entry| wanted.contains(&entry.about().name))
            .flat_map(|entry| Entrant::on_threads(entry, threads));
        let entrants: Vec<_> = variants.chain(self.programs.iter().map(Entrant::program)).collect();
        let mut names = HashSet::new();
        match entrants.iter().find(|entrant| !names.insert(entrant.name.to_lowercase())) {
            Some(Entrant { name, .. }) => Err(Failure::Usage(format!(
                "the name {name} is taken by another variant or --program: every name must be different"
            ))),
            None => Ok(entrants),
        }
    }
}
