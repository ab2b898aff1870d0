//! A diver's options and reasons, in words.

use tidetable_bots::advice::DiveReason;
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Treasure};

use super::chips::kind_of;
use crate::i18n::{decimal, percent};
use crate::table::Roster;
use crate::table::coach::CoachWords;

impl CoachWords for DeepSea {
    const OPTIONS_ARE_TURNS: bool = false;

    fn orders(&self, option: &[Action]) -> Vec<String> {
        option.iter().take(1).map(|&action| order(self, action)).collect()
    }

    fn ends_option(_: Action) -> bool {
        true
    }

    fn sentence(reason: DiveReason, roster: &Roster) -> String {
        use DiveReason::*;
        match reason {
            Haul { home, worth } => stakes("why-haul", worth, home, 0.0),
            EmptyHanded => t!("why-empty-handed"),
            NoWayHome { distance } => t!("why-no-way-home", tiles = distance),
            LongShot { home } => stakes("why-long-shot", 0.0, home, 0.0),
            BurnsAir => t!("why-burns-air"),
            SinksWithYou { worth } => stakes("why-sinks-with-you", worth, 0.0, 0.0),
            StaysOnPath { worth, depth } => {
                t!("why-stays-on-path", worth = &decimal(worth), depth = depth)
            }
            CanDrop { blanks } => t!("why-can-drop", blanks = blanks),
            LastRoll { home } => stakes("why-last-roll", 0.0, home, 0.0),
            AirIsShort { others, left, needed } => {
                t!("why-air-is-short", others = others, left = left, needed = needed)
            }
            AirWillFall { divers, home, otherwise } => t!(
                "why-air-will-fall",
                divers = divers,
                home = percent(home),
                otherwise = percent(otherwise)
            ),
            MoreIsTooMuch { home, otherwise } => stakes("why-too-much", 0.0, home, otherwise),
            MoreOnTheWay { worth } => stakes("why-more-on-the-way", worth, 0.0, 0.0),
            Ahead { points, home } => {
                t!("why-ahead", points = points.round() as u8, home = percent(home))
            }
            Behind { rival, points } => {
                t!("why-behind", name = roster.name(rival), points = points.round() as u8)
            }
            TimeForMore { worth, home } => stakes("why-time-for-more", worth, home, 0.0),
            Starves { rival, home, otherwise } => t!(
                "why-starves",
                name = roster.name(rival),
                home = percent(home),
                otherwise = percent(otherwise)
            ),
            AtACost { home, otherwise } => stakes("why-at-a-cost", 0.0, home, otherwise),
            Affordable { worth, home } => stakes("why-affordable", worth, home, 0.0),
            TimeToLoad { worth, distance, rolls } => {
                t!("why-time-to-load", worth = &decimal(worth), tiles = distance, rolls = rolls)
            }
            Gamble { worth, home, otherwise } => stakes("why-gamble", worth, home, otherwise),
            RicherBelow { worth, richer, tiles } => {
                t!("why-richer", worth = &decimal(worth), richer = &decimal(richer), tiles = tiles)
            }
            TooHeavy { worth, home, otherwise } => stakes("why-too-heavy", worth, home, otherwise),
            KeepsPace { worth, pace, slowed } => t!(
                "why-keeps-pace",
                worth = &decimal(worth),
                pace = &decimal(pace),
                slowed = &decimal(slowed)
            ),
            Lighter { worth, home, otherwise } => stakes("why-lighter", worth, home, otherwise),
            NoNeedToDrop { worth, home } => stakes("why-no-need-to-drop", worth, home, 0.0),
            DropGainsLittle { worth, home, otherwise } => {
                stakes("why-drop-gains-little", worth, home, otherwise)
            }
            Surer { home, otherwise } => stakes("why-surer", 0.0, home, otherwise),
            Faster { pace, otherwise } => {
                t!("why-faster", pace = &decimal(pace), otherwise = &decimal(otherwise))
            }
            SavesAir { air } => t!("why-saves-air", air = air),
            Aboard { worth } => stakes("why-aboard", worth, 1.0, 0.0),
            LandsOnTreasure { depth, worth } => {
                t!("why-lands-on-treasure", depth = depth, worth = &decimal(worth))
            }
            LandsOnBlank { depth } => t!("why-lands-on-blank", depth = depth),
            Deeper { tiles } => t!("why-deeper", tiles = tiles),
            Nearer { tiles } => t!("why-nearer", tiles = tiles),
            SinksNearer { worth } => stakes("why-sinks-nearer", worth, 0.0, 0.0),
        }
    }
}

/// A sentence about points and the chance of getting them home.
fn stakes(id: &'static str, worth: f32, home: f32, otherwise: f32) -> String {
    t!(id, worth = &decimal(worth), home = percent(home), otherwise = percent(otherwise))
}

fn order(game: &DeepSea, action: Action) -> String {
    let diver = game.diver(game.seat());
    let underfoot = game.tile(diver.depth()).and_then(|tile| tile.treasure());
    let about = |id: &'static str, treasure: Option<Treasure>| {
        let (kind, count) = treasure.map_or(("", 0), |it| (kind_of(it), it.chip_count()));
        t!(id, kind = kind, count = count)
    };
    match action {
        Action::Swim { heading, boost } => {
            let way = match heading {
                Heading::Down => "down",
                Heading::Up if diver.heading() == Heading::Down => "turn",
                Heading::Up => "up",
            };
            t!(if boost { "do-boost" } else { "do-swim" }, way = way)
        }
        Action::Keep(sum) => t!("keep-sum", sum = sum),
        Action::Take => about("do-take", underfoot),
        Action::Pass if underfoot.is_some() => about("do-leave", underfoot),
        Action::Pass => t!("do-hold-on"),
        Action::Drop(slot) => about("do-drop", diver.hand().get(usize::from(slot)).copied()),
        Action::Sink(level) => about("do-sink", Some(Treasure::chip(level))),
    }
}
