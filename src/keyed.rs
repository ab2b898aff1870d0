//! Small enums that are spelled out in addresses, storage and styles.

use tidetable_rules::record::{Colour, Controller, Strength};

pub(crate) trait Keyed: Copy + PartialEq + 'static {
    /// Every value with its key, in the order that menus show them.
    const KEYS: &'static [(Self, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::KEYS.iter().map(|&(value, _)| value)
    }

    fn key(self) -> &'static str {
        Self::KEYS.iter().find(|(value, _)| *value == self).map_or("", |&(_, key)| key)
    }

    /// Accepts any letter case.
    fn from_key(text: &str) -> Option<Self> {
        Self::KEYS.iter().find(|(_, key)| key.eq_ignore_ascii_case(text)).map(|&(value, _)| value)
    }
}

impl Keyed for Colour {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::Coral, "coral"),
        (Self::Violet, "violet"),
        (Self::Mint, "mint"),
        (Self::Rose, "rose"),
        (Self::Azure, "azure"),
        (Self::Charcoal, "charcoal"),
    ];
}

impl Keyed for Strength {
    const KEYS: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

impl Keyed for Controller {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::Person, "human"),
        (Self::Bot(Strength::Easy), "easy"),
        (Self::Bot(Strength::Medium), "medium"),
        (Self::Bot(Strength::Hard), "hard"),
    ];
}
