//! What a pack says, before it is checked.

use std::ops::RangeInclusive;

use crate::spill::{Ability, Card, Danger, Depth, Goal, Offer, Sector, Space, Specialist};
use crate::spill::{Species, Weather, WinCard};

/// A box's board and cards. It need not be playable: [`Pack::new`](super::Pack::new) checks that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Content {
    pub name: String,
    pub note: String,
    /// By sector, and then by [`Depth::HABITAT`].
    pub animals: [[Option<Species>; Depth::HABITAT.len()]; Sector::COUNT],
    pub bag: Bag,
    pub weather: Climate,
    pub difficulties: Vec<Level>,
    pub specialists: Vec<Role>,
    pub cards: Vec<Resource>,
    pub win_cards: Vec<Mission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    /// All the oil dice, the first among them.
    pub oil: u8,
    pub weather: u8,
    /// The oil dice that are dropped in the set-up.
    pub first_oil: u8,
    /// The most of those that one sector may take.
    pub first_oil_per_sector: u8,
}

/// The weather die, and how strong its faces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climate {
    pub faces: [Weather; 6],
    /// The dice that Current adds to a spill.
    pub current: u8,
    /// The points that Fog adds to a rescue.
    pub fog: u8,
    /// The points that Fair wind gives.
    pub fair_wind: u8,
}

/// What something in a pack is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<T> {
    /// Which of ours it stands for. With no `name`, it has that one's, in the reader's language.
    pub ours: Option<T>,
    pub name: String,
    pub note: String,
}

impl<T> Label<T> {
    pub fn of(ours: T) -> Self {
        Self { ours: Some(ours), ..Self::default() }
    }
}

impl<T> Default for Label<T> {
    fn default() -> Self {
        Self { ours: None, name: String::new(), note: String::new() }
    }
}

/// Our names for difficulties. The order is frozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
    Disaster,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Disaster];

    pub fn key(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "disaster"][self as usize]
    }
}

/// A difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub label: Label<Grade>,
    /// The level that its win card is drawn from.
    pub win_level: u8,
    /// The dice drawn in a turn, by the marker's step.
    pub track: Vec<u8>,
    /// The step that the marker starts on, counted from 0.
    pub start: u8,
}

/// A specialist's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    pub label: Label<Specialist>,
    pub ability: Ability,
}

/// A resource card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    pub label: Label<Card>,
    pub offers: Vec<Offer>,
}

/// A win card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mission {
    pub label: Label<WinCard>,
    pub level: u8,
    pub goals: Vec<Goal>,
}

impl Content {
    /// The animals as printed: clockwise, and middle before outer.
    pub fn homes(&self) -> impl Iterator<Item = (Space, Species)> {
        Space::habitats().zip(self.animals.as_flattened()).filter_map(|(at, &it)| Some((at, it?)))
    }

    pub fn animals_of(&self, species: Species) -> u8 {
        self.animals.as_flattened().iter().map(|&it| u8::from(it == Some(species))).sum()
    }

    /// The numbers that this kind of goal can ask for, with these dice and animals.
    pub fn targets(&self, goal: Goal) -> RangeInclusive<u8> {
        let counts = Species::ALL.map(|species| self.animals_of(species)).into_iter();
        let most = match goal {
            Goal::SpillOutsAtMost(_) => return 0..=Danger::SPILL_OUTS - 1,
            Goal::Removed(_) => self.bag.oil,
            Goal::Sets(_) => counts.fold(u8::MAX, u8::min),
            Goal::Animals(_) | Goal::Contaminated(_) => counts.sum(),
            Goal::OneSpecies(_) => counts.fold(0, u8::max),
        };
        1..=most.max(1)
    }
}
