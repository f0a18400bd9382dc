//! What a registered solver can do.

use nqueens_core::{About, Finder, Searcher, Size, Variant};

/// A solver of any kind. Ask it what it can do, rather than assuming that it can count.
#[derive(Clone, Copy)]
pub struct RegistryEntry(Abilities);

#[derive(Clone, Copy)]
enum Abilities {
    Counts(&'static dyn Variant),
    OnlyFinds(&'static dyn Finder),
}

impl RegistryEntry {
    /// The entry of a solver that counts.
    pub const fn counting(variant: &'static dyn Variant) -> Self {
        Self(Abilities::Counts(variant))
    }

    /// The entry of a solver that only finds one board.
    pub const fn finding(finder: &'static dyn Finder) -> Self {
        Self(Abilities::OnlyFinds(finder))
    }

    /// Its name and description.
    pub fn about(self) -> About {
        match self.0 {
            Abilities::Counts(variant) => variant.about(),
            Abilities::OnlyFinds(finder) => finder.about(),
        }
    }

    /// The largest n that it accepts.
    pub fn largest_size(self) -> usize {
        self.finder().map_or(Size::MAX, Finder::largest_size)
    }

    /// How it counts, if it can.
    pub fn counter(self) -> Option<&'static dyn Variant> {
        if let Abilities::Counts(variant) = self.0 { Some(variant) } else { None }
    }

    /// How it lists boards and reports its steps, if it can.
    pub fn searcher(self) -> Option<&'static dyn Searcher> {
        self.counter()?.searcher()
    }

    /// How it finds one board, if that is all that it does.
    pub fn finder(self) -> Option<&'static dyn Finder> {
        if let Abilities::OnlyFinds(finder) = self.0 { Some(finder) } else { None }
    }
}
