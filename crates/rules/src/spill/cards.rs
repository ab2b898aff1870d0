//! The resource cards, and the small set of powers that a [`Pack`] gives them.

use PowerKind::{Boom, Clear, Heal, Points, Remove, Rescue, Return, Rewind, Stem, Travel};

use super::pack::at_or_last;
use super::{Card, Edition, Pack, Pile};

/// What a resource card can do. It reaches anywhere on the board, in any weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PowerKind {
    /// More action points this turn.
    Points,
    /// Ships go to any sector.
    Travel,
    Return,
    Remove,
    Rescue,
    /// Animals leave the sick bay, and count as rescued and contaminated.
    Heal,
    /// Dice that Spill phases would draw stay in the bag.
    Stem,
    /// Oil dice sent to one quadrant go back into the bag.
    Boom,
    /// The track goes back.
    Rewind,
    /// All weather but fair wind ends, and the pool goes back into the bag.
    Clear,
}

impl PowerKind {
    pub const ALL: [Self; 10] =
        [Points, Travel, Return, Remove, Rescue, Heal, Stem, Boom, Rewind, Clear];

    pub fn key(self) -> &'static str {
        match self {
            Points => "points",
            Travel => "travel",
            Return => "return",
            Remove => "remove",
            Rescue => "rescue",
            Heal => "heal",
            Stem => "stem",
            Boom => "boom",
            Rewind => "rewind",
            Clear => "clear",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Power {
    pub kind: PowerKind,
    /// How many points, targets, dice or steps; 1 for [`PowerKind::Clear`].
    pub amount: u8,
}

/// One line of a card: a power and its price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    pub cubes: u8,
    pub power: Power,
}

impl Card {
    /// Its lines in the built-in pack. For a game under way, ask [`Pack::card`].
    pub fn offers(self) -> &'static [Offer] {
        Edition::CURRENT.offers(self)
    }
}

/// A card on the table, with its cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceUp {
    pub card: Card,
    pub cubes: u8,
    /// Which of the card's offers the cubes are on, if there are any.
    pub(super) line: u8,
    /// The first `lines` of these are what it says.
    offers: [Offer; 2],
    lines: u8,
}

impl FaceUp {
    pub(super) fn new(card: Card, pack: &Pack) -> Self {
        let lines = &pack.card(card).offers;
        let offers = [0, 1].map(|line| *at_or_last(lines, line));
        Self { card, cubes: 0, line: 0, offers, lines: lines.len() as u8 }
    }

    pub(super) fn with_cubes(self, line: u8, cubes: u8) -> Self {
        Self { line, cubes, ..self }
    }

    /// The card's lines in the pack that it is played with.
    #[inline]
    pub fn offers(&self) -> &[Offer] {
        &self.offers[..self.lines.into()]
    }

    /// The place in [`Self::offers`] that the first cube bound the card to.
    #[inline]
    pub fn line(self) -> Option<u8> {
        (self.cubes > 0).then_some(self.line)
    }

    /// The offer that the card is bound to.
    #[inline]
    pub fn offer(self) -> Option<Offer> {
        self.offers().get(usize::from(self.line()?)).copied()
    }

    /// The power, once it is paid for.
    #[inline]
    pub fn ready(self) -> Option<Power> {
        self.offer().filter(|offer| offer.cubes == self.cubes).map(|offer| offer.power)
    }
}

/// The cards that are face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Deck {
    unseen: u64,
    under: u64,
}

impl Deck {
    pub(super) fn full(pack: &Pack) -> Self {
        Self { unseen: (1 << pack.cards.len()) - 1, under: 0 }
    }

    pub(super) fn of(cards: impl Iterator<Item = (Card, Pile)>) -> Self {
        let mut deck = Self { unseen: 0, under: 0 };
        for (card, pile) in cards {
            deck.unseen |= u64::from(pile == Pile::Deck) << card as u8;
            deck.under |= u64::from(pile == Pile::Under) << card as u8;
        }
        deck
    }

    pub(super) fn pile_of(self, card: Card) -> Pile {
        match [self.unseen, self.under].map(|cards| cards >> card as u8 & 1 != 0) {
            [true, _] => Pile::Deck,
            [_, true] => Pile::Under,
            _ => Pile::Used,
        }
    }

    pub(super) fn len(self) -> u8 {
        (self.unseen | self.under).count_ones() as u8
    }

    /// Those put under the deck come only when the rest are gone.
    pub(super) fn may_bring(self, card: Card) -> bool {
        (if self.unseen == 0 { self.under } else { self.unseen }) >> card as u8 & 1 != 0
    }

    pub(super) fn take(&mut self, card: Card) {
        self.unseen &= !(1 << card as u8);
        self.under &= !(1 << card as u8);
    }

    pub(super) fn put_under(&mut self, card: Card) {
        self.under |= 1 << card as u8;
    }
}
