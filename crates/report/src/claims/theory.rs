//! What is proven about a node of each way to backtrack. No run is needed for it.

use nqueens_core::Technique;
use nqueens_study::Subject;

pub struct Theory {
    /// A node costs O(n) to this power.
    pub exponent: u8,
    /// Why, to follow the variant's name.
    pub at_a_node: &'static str,
    /// Memory is O(n) to this power.
    pub space_exponent: u8,
    pub holds: &'static str,
}

impl Theory {
    pub fn of(subject: &Subject) -> Option<Self> {
        let every = [
            (
                Technique::Scan,
                2,
                "tests n squares, and reads O(n) cells for each",
                2,
                "an n × n board, and n calls",
            ),
            (
                Technique::Sets,
                1,
                "tests n squares, in expected O(1) each",
                1,
                "3n keys, and n calls",
            ),
            (Technique::Arrays, 1, "tests n squares, in O(1) each", 1, "5n flags, and n calls"),
            (Technique::Masks, 0, "finds a row's free squares at once", 1, "n calls"),
            (Technique::Stack, 0, "finds a row's free squares at once", 1, "n rows of four words"),
        ];
        let (_, exponent, at_a_node, space_exponent, holds) =
            every.into_iter().find(|row| subject.uses(row.0))?;
        Some(Self { exponent, at_a_node, space_exponent, holds })
    }

    pub fn node_bound(&self) -> &'static str {
        bound(self.exponent)
    }

    pub fn space_bound(&self) -> &'static str {
        bound(self.space_exponent)
    }
}

fn bound(exponent: u8) -> &'static str {
    ["O(1)", "O(n)", "O(n²)"][usize::from(exponent)]
}
