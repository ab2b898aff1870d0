//! Resource cards, win cards and specialists, each known by its place in a pack.

/// An enum whose variants are places. The first are named after our own content. The rest come
/// with the feature `expansions`, so that a match written for our content alone stays whole.
macro_rules! places {
    ($(#[$doc:meta])* $name:ident { $($ours:ident: $key:literal,)+ } $($more:ident)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "expansions", non_exhaustive)]
        pub enum $name {
            $($ours,)+
            $(#[cfg(feature = "expansions")] #[doc(hidden)] $more,)+
        }

        impl $name {
            /// Those of the built-in packs.
            pub const ALL: [Self; [$($key),+].len()] = [$(Self::$ours),+];
            /// Every place that a pack can have.
            pub const PLACES: &[Self] =
                &[$(Self::$ours,)+ $(#[cfg(feature = "expansions")] Self::$more,)+];

            /// Counted from 0.
            pub fn at(place: usize) -> Option<Self> {
                Self::PLACES.get(place).copied()
            }

            /// Its name in the built-in packs.
            pub fn key(self) -> &'static str {
                [$($key),+].get(self as usize).unwrap_or(&"other")
            }
        }
    };
}

places! {
    /// A place among a pack's resource cards. The order is frozen.
    ///
    /// ```
    /// use tidetable_rules::spill::{Card, Pack, PowerKind};
    ///
    /// assert_eq!(Pack::default().card(Card::FieldClinic).offers[0].power.kind, PowerKind::Heal);
    /// ```
    Card {
        Volunteers: "volunteers",
        NightShift: "night-shift",
        SorbentPads: "sorbent-pads",
        Dispersant: "dispersant",
        Skimmer: "skimmer",
        RescueBoats: "rescue-boats",
        Airlift: "airlift",
        Helicopter: "helicopter",
        FieldClinic: "field-clinic",
        WildlifeHospital: "wildlife-hospital",
        ContainmentBoom: "containment-boom",
        CappingStack: "capping-stack",
        ReliefWell: "relief-well",
        PressureValve: "pressure-valve",
        Forecast: "forecast",
    }
    No16 No17 No18 No19 No20 No21 No22 No23 No24 No25 No26 No27 No28 No29 No30
    No31 No32 No33 No34 No35 No36 No37 No38 No39 No40
}

places! {
    /// A place among a pack's win cards. The order is frozen.
    WinCard {
        FirstResponse: "first-response",
        NurseryWaters: "nursery-waters",
        HoldTheLine: "hold-the-line",
        CleanSweep: "clean-sweep",
        SafeHarbour: "safe-harbour",
        KeystoneSpecies: "keystone-species",
        DeepClean: "deep-clean",
        TheArk: "the-ark",
        CapTheWell: "cap-the-well",
    }
    No10 No11 No12 No13 No14 No15 No16 No17 No18 No19 No20 No21 No22 No23 No24
}

places! {
    /// A place among a pack's specialists. The order is frozen.
    Specialist {
        Vet: "vet",
        Hazmat: "hazmat",
        Captain: "captain",
        Meteorologist: "meteorologist",
        RiskEngineer: "risk-engineer",
        Biologist: "biologist",
        Technician: "technician",
        Dispatcher: "dispatcher",
    }
    No9 No10 No11 No12 No13 No14 No15 No16
}
