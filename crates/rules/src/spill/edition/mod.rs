//! What the cards say in each edition.
//!
//! To retune a card, add a table to [`TABLES`] and raise [`Edition::CURRENT`]. A released table is
//! never edited, since records replay under it. To change a rule, let it ask [`Spill::edition`].

mod first;
#[cfg(test)]
mod tests;

#[cfg(doc)]
use super::Spill;
use super::{Card, Goal, Offer, Power, PowerKind, WinCard};

/// From edition 1 on.
const TABLES: &[Table] = &[
    first::TABLE,
    #[cfg(test)]
    tests::RETUNED,
];

struct Table {
    /// In the order of [`Card::ALL`]. A card has one line or two.
    offers: [&'static [Offer]; Card::ALL.len()],
    /// In the order of [`WinCard::ALL`].
    goals: [[Goal; 3]; WinCard::ALL.len()],
}

const fn offer(cubes: u8, kind: PowerKind, amount: u8) -> Offer {
    Offer { cubes, power: Power { kind, amount } }
}

/// An edition of The Spill that this release has.
///
/// ```
/// use tidetable_rules::spill::{Card, Edition};
///
/// let first = Edition::new(1).ok_or("no such edition")?;
/// assert_eq!(first.offers(Card::Volunteers)[0].power.amount, 2);
/// assert_eq!(Edition::new(200), None);
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edition(u8);

impl Edition {
    /// The one that new games are played in.
    pub const CURRENT: Self = Self(1);

    pub fn new(number: u8) -> Option<Self> {
        (1..=TABLES.len()).contains(&number.into()).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// A resource card's lines: one or two.
    #[inline]
    pub fn offers(self, card: Card) -> &'static [Offer] {
        self.table().offers[card as usize]
    }

    #[inline]
    pub fn goals(self, card: WinCard) -> [Goal; 3] {
        self.table().goals[card as usize]
    }

    #[inline]
    fn table(self) -> &'static Table {
        &TABLES[usize::from(self.0) - 1]
    }
}
