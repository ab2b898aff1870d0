//! The Spill's effects in words.

use tidetable_rules::spill::{CubeSource, DICE_A_CUBE, Effect, Pack};

use super::names;
use super::words::{self, sector};
use crate::table::{LogLine, Roster};

pub(super) fn narrate(pack: &Pack, effect: Effect, roster: &Roster) -> Option<LogLine> {
    let name = |seat| roster.name(seat);
    let heading = |text| Some(LogLine::heading(text));
    let (seat, text) = match effect {
        Effect::TurnBegan { seat, turn } => {
            return heading(t!("spill-log-turn", turn = turn, name = name(seat)));
        }
        Effect::GameOver { ending } => return heading(words::ending(ending)),
        Effect::Kept { seat, card, .. } => {
            (seat, t!("spill-log-kept", name = name(seat), card = &names::card(pack, card)))
        }
        Effect::Moved { seat, ship, to, .. } => {
            let id = if seat == ship { "spill-log-sailed" } else { "spill-log-sent" };
            (seat, t!(id, name = name(seat), other = name(ship), sector = &sector(to)))
        }
        Effect::Returned { seat, space, .. } => {
            (seat, t!("spill-log-returned", name = name(seat), sector = &sector(space.sector)))
        }
        Effect::Removed { seat, space, .. } => {
            (seat, t!("spill-log-removed", name = name(seat), sector = &sector(space.sector)))
        }
        Effect::Rescued { seat, space, animal, .. } => {
            let text = t!(
                "spill-log-rescued",
                name = name(seat),
                species = animal.species.key(),
                oiled = u8::from(animal.contaminated),
                sector = &sector(space.sector)
            );
            (seat, text)
        }
        Effect::Healed { seat, species } => {
            (seat, t!("spill-log-healed", name = name(seat), species = species.key()))
        }
        Effect::ExtraTaken { seat, pooled } => {
            (seat, t!("spill-log-extra", name = name(seat), count = u8::from(pooled)))
        }
        Effect::Stemmed { seat, dice, .. } => {
            (seat, t!("spill-log-stemmed", name = name(seat), count = dice))
        }
        Effect::CubePlaced { seat, card, line, ready, .. } => {
            let power = words::power(pack.card(card).offers.get(usize::from(line))?.power);
            let id = if ready { "spill-log-card-ready" } else { "spill-log-cube" };
            (seat, t!(id, name = name(seat), card = &names::card(pack, card), power = &power))
        }
        Effect::CardUsed { seat, card, power, .. } => {
            let (card, power) = (names::card(pack, card), words::power(power));
            (seat, t!("spill-log-used", name = name(seat), card = &card, power = &power))
        }
        Effect::BoomLaid { seat, quadrant, .. } => {
            (seat, t!("spill-log-boom", name = name(seat), quadrant = &words::quadrant(quadrant)))
        }
        _ => return event(pack, effect).map(LogLine::event),
    };
    Some(LogLine::of(seat, text))
}

/// What the sea, the bag and the deck do.
pub(super) fn event(pack: &Pack, effect: Effect) -> Option<String> {
    Some(match effect {
        Effect::WinCardDrawn { card } => {
            t!("spill-log-win-card", card = &names::win_card(pack, card))
        }
        Effect::SpillBegan { forecast, .. } => t!("spill-log-spill", count = forecast.dice()),
        Effect::OilLanded { sent, space } => {
            let id = if sent == space.sector { "spill-log-oil" } else { "spill-log-overflow" };
            t!(id, sent = &sector(sent), sector = &sector(space.sector))
        }
        Effect::OilCaught { sent, .. } => t!("spill-log-caught", sector = &sector(sent)),
        Effect::Contaminated { species, .. } => t!("spill-log-oiled", species = species.key()),
        Effect::Sickened { species, .. } => t!("spill-log-sick", species = species.key()),
        Effect::SpillOut { sector: full, count } => {
            t!("spill-log-spill-out", sector = &sector(full), count = count)
        }
        Effect::SpillOutCleared { sector: eased, .. } => {
            t!("spill-log-cleared", sector = &sector(eased))
        }
        Effect::WeatherRolled { weather } => words::weather(&pack.weather, weather),
        Effect::CubeEarned { source: CubeSource::FullSet } => t!("spill-log-cube-set"),
        Effect::CubeEarned { .. } => t!("spill-log-cube-dice", count = DICE_A_CUBE),
        Effect::CubeLost => t!("spill-log-cube-lost"),
        Effect::CardTurnedUp { card, .. } => {
            t!("spill-log-new-card", card = &names::card(pack, card))
        }
        _ => return None,
    })
}
