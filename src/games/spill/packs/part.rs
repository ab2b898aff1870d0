//! The parts of a pack that are edited one at a time, and the lists that most of them are in.

use std::ops::RangeInclusive;

use tidetable_rules::spill::{Ability, Content, Field, Flaw, Goal, Label, Level, Mission, Offer};
use tidetable_rules::spill::{Power, PowerKind, Resource, Role, limits};

use crate::games::spill::names;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum List {
    Cards,
    WinCards,
    Specialists,
    Difficulties,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    /// The pack's own name and note.
    About,
    Item(List, usize),
    Animals,
    Bag,
    Weather,
}

impl List {
    pub(super) const ALL: [Self; 4] =
        [Self::Cards, Self::WinCards, Self::Specialists, Self::Difficulties];

    fn field(self) -> Field {
        match self {
            Self::Cards => Field::ResourceCards,
            Self::WinCards => Field::WinCards,
            Self::Specialists => Field::Specialists,
            Self::Difficulties => Field::Difficulties,
        }
    }

    pub(super) fn title(self) -> String {
        super::fields::name(self.field())
    }

    pub(super) fn len(self, content: &Content) -> usize {
        match self {
            Self::Cards => content.cards.len(),
            Self::WinCards => content.win_cards.len(),
            Self::Specialists => content.specialists.len(),
            Self::Difficulties => content.difficulties.len(),
        }
    }

    pub(super) fn limits(self) -> RangeInclusive<u8> {
        match self {
            Self::Cards => limits::CARDS,
            Self::WinCards => limits::WIN_CARDS,
            Self::Specialists => limits::SPECIALISTS,
            Self::Difficulties => limits::DIFFICULTIES,
        }
    }

    /// Adds the plainest one that is possible.
    pub(super) fn add(self, content: &mut Content) {
        match self {
            Self::Cards => {
                content.cards.push(Resource { label: Label::default(), offers: vec![FIRST_OFFER] });
            }
            Self::WinCards => {
                let goals = vec![Goal::Removed(9)];
                content.win_cards.push(Mission { label: Label::default(), level: 1, goals });
            }
            Self::Specialists => {
                content.specialists.push(Role { label: Label::default(), ability: Ability::PLAIN });
            }
            Self::Difficulties => {
                let last = content.difficulties.last().cloned();
                // A step on from the last, since two that are alike cannot be told apart in a game.
                let next = last.map(|last| {
                    let start =
                        last.start.saturating_add(1).min(last.track.len().saturating_sub(1) as u8);
                    Level { label: Label::default(), start, ..last }
                });
                content.difficulties.extend(next);
            }
        }
    }

    pub(super) fn remove(self, content: &mut Content, place: usize) {
        if place < self.len(content) {
            match self {
                Self::Cards => _ = content.cards.remove(place),
                Self::WinCards => _ = content.win_cards.remove(place),
                Self::Specialists => _ = content.specialists.remove(place),
                Self::Difficulties => _ = content.difficulties.remove(place),
            }
        }
    }
}

pub(super) const FIRST_OFFER: Offer =
    Offer { cubes: 1, power: Power { kind: PowerKind::Points, amount: 2 } };

impl Part {
    /// Where a flaw is mended. `None` for one of a whole list, or of the whole pack.
    pub(super) fn of(flaw: &Flaw) -> Option<Self> {
        let &(field, place) = flaw.path.first()?;
        Some(match field {
            Field::Name | Field::Note => Self::About,
            Field::Animals => Self::Animals,
            Field::Bag => Self::Bag,
            Field::Weather => Self::Weather,
            _ => Self::Item(List::ALL.into_iter().find(|list| list.field() == field)?, place?),
        })
    }

    pub(super) fn name(self, content: &Content) -> String {
        match self {
            Self::About => t!("pack-about"),
            Self::Item(List::Cards, place) => names::card_at(content, place),
            Self::Item(List::WinCards, place) => names::win_card_at(content, place),
            Self::Item(List::Specialists, place) => names::specialist_at(content, place),
            Self::Item(List::Difficulties, place) => names::difficulty(content, place),
            Self::Animals => super::fields::name(Field::Animals),
            Self::Bag => super::fields::name(Field::Bag),
            Self::Weather => super::fields::name(Field::Weather),
        }
    }
}
