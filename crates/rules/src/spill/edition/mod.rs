//! The built-in packs: one for each edition.
//!
//! To retune anything, add a pack to [`EDITIONS`] and raise [`Edition::CURRENT`]. A released one is
//! never edited, since records replay under it. To change a rule, let it ask [`Spill::edition`].

mod first;
mod second;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

#[cfg(doc)]
use super::Spill;
use super::pack::at_or_last;
use super::{Card, Content, Offer, Pack, Power, PowerKind};

/// From edition 1 on. Each has all of our cards and specialists, in their places.
const EDITIONS: &[fn() -> Content] = &[
    first::content,
    second::content,
    #[cfg(test)]
    tests::retuned,
];

static CONTENTS: LazyLock<Vec<Content>> =
    LazyLock::new(|| EDITIONS.iter().map(|content| content()).collect());

const fn offer(cubes: u8, kind: PowerKind, amount: u8) -> Offer {
    Offer { cubes, power: Power { kind, amount } }
}

/// An edition of The Spill that this release has.
///
/// ```
/// use tidetable_rules::spill::{Card, Edition};
///
/// let first = Edition::new(1).ok_or("no such edition")?;
/// assert_eq!(first.pack().card(Card::Volunteers).offers[0].power.amount, 2);
/// assert_eq!(Edition::new(200), None);
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edition(u8);

impl Edition {
    /// The one that new games are played in.
    pub const CURRENT: Self = Self(2);

    pub fn new(number: u8) -> Option<Self> {
        (1..=EDITIONS.len()).contains(&number.into()).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn pack(self) -> Pack {
        Pack::built_in(self, self.content())
    }

    /// A resource card's lines in this edition's own pack.
    pub fn offers(self, card: Card) -> &'static [Offer] {
        &at_or_last(&self.content().cards, card as usize).offers
    }

    #[inline(never)]
    pub(super) fn content(self) -> &'static Content {
        &CONTENTS[usize::from(self.0) - 1]
    }
}
