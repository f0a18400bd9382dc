//! What a registered solver can do.

use nqueens_core::{About, Finder, Lister, Searcher, Size, Variant};

/// A solver of any kind. Ask it what it can do, rather than assuming that it can count.
#[derive(Clone, Copy)]
pub struct RegistryEntry(Abilities);

#[derive(Clone, Copy)]
enum Abilities {
    Counts(&'static dyn Variant),
    Explores(&'static dyn Lister),
    OnlyFinds(&'static dyn Finder),
}

impl RegistryEntry {
    /// The entry of a solver that counts.
    pub const fn counting(variant: &'static dyn Variant) -> Self {
        Self(Abilities::Counts(variant))
    }

    pub(crate) const fn exploring(lister: &'static dyn Lister) -> Self {
        Self(Abilities::Explores(lister))
    }

    /// The entry of a solver that only finds one board.
    pub const fn finding(finder: &'static dyn Finder) -> Self {
        Self(Abilities::OnlyFinds(finder))
    }

    /// Its name and description.
    pub fn about(self) -> About {
        match self.0 {
            Abilities::Counts(variant) => variant.about(),
            Abilities::Explores(lister) => lister.about(),
            Abilities::OnlyFinds(finder) => finder.about(),
        }
    }

    /// The largest n for which it looks for one board. No count or list goes past [`Size::MAX`].
    pub fn largest_size(self) -> usize {
        match self.0 {
            Abilities::Counts(_) => Size::MAX,
            Abilities::Explores(lister) => lister.largest_size(),
            Abilities::OnlyFinds(finder) => finder.largest_size(),
        }
    }

    /// How it counts, if it is on the ladder.
    pub fn counter(self) -> Option<&'static dyn Variant> {
        if let Abilities::Counts(variant) = self.0 { Some(variant) } else { None }
    }

    /// How it lists boards and reports its steps, if it can.
    pub fn searcher(self) -> Option<&'static dyn Searcher> {
        self.counter()?.searcher()
    }

    /// How it lists boards, if it has an order of its own.
    pub fn lister(self) -> Option<&'static dyn Lister> {
        if let Abilities::Explores(lister) = self.0 { Some(lister) } else { None }
    }

    /// How it finds one board, if that is all that it does.
    pub fn finder(self) -> Option<&'static dyn Finder> {
        if let Abilities::OnlyFinds(finder) = self.0 { Some(finder) } else { None }
    }
}
