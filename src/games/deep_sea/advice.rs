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
            DiveCase::YetToLoad { divers } => Some(t!("why-yet-to-load", divers = divers)),
            DiveCase::MayTurnBack => Some(t!("why-may-turn-back")),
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
        KeepsPace { pace, slowed, .. } => {
            t!("why-keeps-pace", pace = &decimal(pace), slowed = &decimal(slowed))
        }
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

#[cfg(test)]
mod tests {
    use tidetable_bots::Effort;
    use tidetable_bots::review::{Detail, passages};
    use tidetable_rules::deep_sea::{Heading, Place, Position, Setup, Tile};
    use tidetable_rules::record::{Controller, Header};
    use tidetable_rules::{Game, Record, Seat, Step};

    use super::super::prospects::Forecast;
    use super::*;
    use crate::play::jobs::{Actions, Advise, Improve, Job, RatedPassage};
    use crate::play::new_game;
    use crate::play::tests::BOT;
    use crate::table::coach::{because, option_text};

    const DOWN: Action = Action::Swim { heading: Heading::Down, boost: false };
    const UP: Action = Action::Swim { heading: Heading::Up, boost: false };

    /// A person and two bots, each at a depth with the treasures from just above it.
    fn record(air: u8, divers: [(u8, u8); 3]) -> Record<DeepSea> {
        let mut position = Position::of(&DeepSea::new(&Setup::new(3)).unwrap());
        (position.air, position.seat) = (air, Seat::FIRST);
        for (diver, (depth, load)) in position.divers.iter_mut().zip(divers) {
            diver.place = Place::Water(depth);
            for tile in &mut position.path[usize::from(depth - load)..usize::from(depth)] {
                diver.hand.extend(std::mem::replace(tile, Tile::Blank).treasure());
            }
        }
        let players = new_game::players(&[Controller::Person, BOT, BOT]);
        Record::new(Header { players, ..Header::for_people(0) }, Setup::at(position)).unwrap()
    }

    #[test]
    fn the_hint_and_the_review_quote_the_figures_on_the_buttons() {
        let mut record = record(17, [(10, 2), (20, 1), (23, 2)]);
        let (game, roster) = (record.state().clone(), Roster::new(&record.header().players));
        let buttons = Forecast { record: record.clone() }.run(Effort::Full);
        let [up, down] =
            [UP, DOWN].map(|way| percent(buttons.home(Seat::FIRST, Some(way)).unwrap()));
        let quote = format!("You get home {up}% of the time, against {down}% with “Dive deeper”. ");

        let hint = Advise { record: record.clone(), played: Actions(Vec::new()), is_hint: true }
            .run(Effort::Full);
        record.play(Step::Action(DOWN), &mut ()).unwrap();
        let passage = RatedPassage(passages(&record, 0, Detail::ChoicesOnly).next().unwrap());
        let review = Improve { record, passage }.run(Effort::Full).unwrap();
        assert_eq!(review.actions.0, [UP]);
        for grounds in [hint.grounds, review.grounds] {
            let reason = because(&game, &grounds, &[UP], Some(&[DOWN]), &roster);
            assert!(reason.starts_with(&quote) && reason.contains("rolls left"), "{reason}");
        }
    }

    #[test]
    fn a_diver_who_cannot_turn_back_is_told_to_roll() {
        let mut setup = Setup::new(2);
        (setup.starter, setup.variants.boost) = (Some(Seat::FIRST), true);
        assert_eq!(option_text(&DeepSea::new(&setup).unwrap(), &[DOWN]), "Roll");
        let laden = record(17, [(10, 2), (20, 1), (23, 2)]);
        assert_eq!(option_text(laden.state(), &[DOWN]), "Dive deeper");
    }
}
