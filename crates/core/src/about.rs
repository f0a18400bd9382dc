//! How a variant describes itself to the reports.

use crate::Technique;

/// A variant's name and the facts about it that no run can measure.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// What users type after `--variants`.
    pub name: &'static str,
    /// Its idea, in one line.
    pub summary: &'static str,
    /// A proven bound on the time to count, or to end if it cannot count, or empty.
    pub bound: &'static str,
    /// A proven bound on its memory, or empty.
    pub space: &'static str,
    /// What one call of [`Observer::worked`](crate::Observer::worked) counts, or empty.
    pub unit: &'static str,
    /// Its part in the report's lesson.
    pub technique: Technique,
}

impl About {
    /// A description with no bound, unit or technique yet.
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        Self { name, summary, bound: "", space: "", unit: "", technique: Technique::Other }
    }

    /// Sets the proven bound, such as `O(n·n!)`.
    pub const fn bound(self, bound: &'static str) -> Self {
        Self { bound, ..self }
    }

    /// Sets the proven bound on memory, such as `O(n)`.
    pub const fn space(self, space: &'static str) -> Self {
        Self { space, ..self }
    }

    /// Sets the unit of work: plural, and plain ASCII because it goes into CSV files.
    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Sets the technique. One that backtracks brings its [bounds](Technique::bounds) with it.
    pub const fn technique(self, technique: Technique) -> Self {
        match technique.bounds() {
            Some(bounds) => Self { technique, bound: bounds.time(), space: bounds.space(), ..self },
            None => Self { technique, ..self },
        }
    }
}
