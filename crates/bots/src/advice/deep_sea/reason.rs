//! What can be said for a diver's choice.

use tidetable_rules::Seat;

/// `home` and `otherwise` are chances of getting home, with this option and with the other, as
/// [`home_chance`](crate::odds::home_chance) counts them, or in a [`DiveCase`](super::DiveCase) as
/// they are likely to be. `worth` is in mean points.
#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum DiveReason {
    /// The plain facts of an option.
    Haul { home: f32, worth: f32 },
    /// The plain facts of going on with nothing.
    EmptyHanded,
    NoWayHome { distance: u8 },
    /// `home` is the best chance that any option has.
    LongShot { home: f32 },
    BurnsAir,
    SinksWithYou { worth: f32 },
    StaysOnPath { worth: f32, depth: u8 },
    CanDrop { blanks: u8 },
    LastRoll { home: f32 },
    /// `others` is the air that they use in a round.
    AirIsShort { others: u8, left: u8, needed: u8 },
    /// The chances once each of the `divers` still going down has taken one more treasure.
    AirWillFall { divers: u8, home: f32, otherwise: f32 },
    /// `otherwise` is with one more treasure, taken a roll deeper.
    MoreIsTooMuch { home: f32, otherwise: f32 },
    /// The best treasure between the diver and the submarine.
    MoreOnTheWay { worth: f32 },
    /// What is carried would leave the diver `points` ahead of everyone.
    Ahead { points: f32, home: f32 },
    /// Even with all that is carried now, the diver would be `points` behind.
    Behind { rival: Seat, points: f32 },
    /// `home` is with the treasure, taken a roll deeper.
    TimeForMore { worth: f32, home: f32 },
    /// The rival's chance of getting home falls to `home`.
    Starves { rival: Seat, home: f32, otherwise: f32 },
    AtACost { home: f32, otherwise: f32 },
    Affordable { worth: f32, home: f32 },
    /// A first treasure, `distance` tiles from home, with `rolls` left once everyone has loaded up.
    TimeToLoad { worth: f32, distance: u8, rolls: u8 },
    Gamble { worth: f32, home: f32, otherwise: f32 },
    RicherBelow { worth: f32, richer: f32, tiles: u8 },
    TooHeavy { worth: f32, home: f32, otherwise: f32 },
    /// Leaving it keeps the mean move at `pace` tiles in place of `slowed`.
    KeepsPace { worth: f32, pace: f32, slowed: f32 },
    Lighter { worth: f32, home: f32, otherwise: f32 },
    NoNeedToDrop { worth: f32, home: f32 },
    DropGainsLittle { worth: f32, home: f32, otherwise: f32 },
    /// Boosting, or keeping these dice, is the surer way.
    Surer { home: f32, otherwise: f32 },
    Faster { pace: f32, otherwise: f32 },
    SavesAir { air: u8 },
    Aboard { worth: f32 },
    LandsOnTreasure { depth: u8, worth: f32 },
    LandsOnBlank { depth: u8 },
    /// Going down, these dice lead this many `tiles` farther than the others.
    Deeper { tiles: u8 },
    Nearer { tiles: u8 },
    SinksNearer { worth: f32 },
}
