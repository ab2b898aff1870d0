//! A diver's options and reasons, in words.

use tidetable_bots::advice::{DiveCase, DiveReason, dive_case};
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::labels;
use super::prospects::Prospects;
use crate::i18n::{decimal, percent};
use crate::table::Roster;
use crate::table::coach::CoachWords;

impl CoachWords for DeepSea {
    const OPTIONS_ARE_TURNS: bool = false;

    fn orders(&self, option: &[Action]) -> Vec<String> {
        option.iter().take(1).map(|&action| labels::name(self, Some(action))).collect()
    }

    fn ends_option(_: Action) -> bool {
        true
    }

    fn case(
        &self,
        prospects: &Prospects,
        option: &[Action],
        over: Option<&[Action]>,
        roster: &Roster,
    ) -> Vec<String> {
        let Some(&action) = option.first() else { return Vec::new() };
        let over = over.and_then(<[_]>::first).copied();
        let case = dive_case(self, &prospects.iter().collect::<Vec<_>>(), action, over);
        let other = &labels::name(self, over);
        let sentence = |point| match point {
            DiveCase::Reason(reason) => fact(reason, other, roster),
            DiveCase::Richer { points, otherwise } => Some(t!(
                "why-pays",
                worth = &decimal(points),
                otherwise = &decimal(otherwise),
                other = other
            )),
            DiveCase::Hinders { rival, home, otherwise } => Some(t!(
                "why-hinders",
                name = roster.name(rival),
                home = percent(home),
                otherwise = percent(otherwise)
            )),
            DiveCase::Unclear => Some(t!("why-unclear")),
        };
        case.into_iter().filter_map(sentence).collect()
    }
}

/// `other` names the option that this one is set against.
fn fact(reason: DiveReason, other: &str, roster: &Roster) -> Option<String> {
    use DiveReason::*;
    Some(match reason {
        Haul { home, worth } => stakes("why-haul", worth, home, 0.0),
        EmptyHanded => t!("why-empty-handed"),
        NoWayHome { distance } => t!("why-no-way-home", tiles = distance),
        AirIsShort { others, left, needed } => {
            t!("why-air-is-short", others = others, left = left, needed = needed)
        }
        MoreOnTheWay { worth } => stakes("why-more-on-the-way", worth, 0.0, 0.0),
        Behind { rival, points } => {
            t!("why-behind", name = roster.name(rival), points = points.round() as u8)
        }
        AtACost { home, otherwise } => stakes("why-at-a-cost", 0.0, home, otherwise),
        Affordable { worth, home } => stakes("why-affordable", worth, home, 0.0),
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
        Surer { home, otherwise } => {
            t!("why-surer", home = percent(home), otherwise = percent(otherwise), other = other)
        }
        Faster { pace, otherwise } => {
            t!("why-faster", pace = &decimal(pace), otherwise = &decimal(otherwise))
        }
        SavesAir { air } => t!("why-saves-air", air = air),
        Aboard { worth } => stakes("why-aboard", worth, 1.0, 0.0),
        LandsOnTreasure { depth, worth } => {
            t!("why-lands-on-treasure", depth = depth, worth = &decimal(worth))
        }
        LandsOnBlank { depth } => t!("why-lands-on-blank", depth = depth),
        Nearer { tiles } => t!("why-nearer", tiles = tiles),
        SinksNearer { worth } => stakes("why-sinks-nearer", worth, 0.0, 0.0),
        // The rest are drawn from the exact count, and are no part of a `DiveCase`.
        _ => return None,
    })
}

/// A sentence about points and the chance of getting them home.
fn stakes(id: &'static str, worth: f32, home: f32, otherwise: f32) -> String {
    t!(id, worth = &decimal(worth), home = percent(home), otherwise = percent(otherwise))
}
