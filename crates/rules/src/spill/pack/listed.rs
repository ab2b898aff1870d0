//! The words of a pack's vocabulary, for its bytes and its file to spell.

use super::Grade;
use crate::spill::{Card, PowerKind, Specialist, Species, Weather, WinCard};

/// One of a frozen list.
pub trait Listed: Copy + 'static {
    const LIST: &[Self];

    fn place(self) -> u8;
    fn word(self) -> &'static str;
}

macro_rules! listed {
    ($($kind:ty),+) => {$(
        impl Listed for $kind {
            const LIST: &[Self] = &Self::ALL;

            fn place(self) -> u8 {
                self as u8
            }

            fn word(self) -> &'static str {
                self.key()
            }
        }
    )+};
}

listed!(Card, Grade, PowerKind, Specialist, Species, Weather, WinCard);
