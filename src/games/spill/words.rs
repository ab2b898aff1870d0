//! The names of things, and the texts of cards and abilities with their numbers filled in.

use tidetable_rules::spill::{
    Ability, Animal, Climate, Depth, Ending, Goal, Illegal, Pack, Power, PowerKind, Quadrant,
    Sector, Specialist, Species, Spill, TEAM, Weather,
};

use super::knacks::knacks;
use super::names;
use crate::i18n::sentences;

pub(super) fn quadrant(quadrant: Quadrant) -> String {
    t!("spill-quadrant", quadrant = quadrant.index())
}

pub(super) fn initial(quadrant: Quadrant) -> String {
    t!("spill-quadrant-initial", quadrant = quadrant.index())
}

pub(super) fn sector(sector: Sector) -> String {
    t!("spill-sector", quadrant = &quadrant(sector.quadrant()), number = sector.face())
}

pub(super) fn species(species: Species) -> String {
    t!("spill-species", species = species.key())
}

pub(super) fn animal(animal: Animal) -> String {
    t!("spill-animal", species = animal.species.key(), oiled = u8::from(animal.contaminated))
}

/// One line for all that a specialist does otherwise than the rules say.
pub(super) fn ability(ability: &Ability) -> String {
    let mut knacks: Vec<_> = knacks(ability).map(|it| t!(it.text, count = it.count)).collect();
    let last = knacks.pop().unwrap_or_else(|| t!("spill-ability-none"));
    let earlier = knacks.iter().map(|knack| t!("spill-sentence", text = knack));
    sentences(earlier.chain([last]).collect())
}

/// What an ability's one line leaves out.
pub(super) fn ability_limit(ability: &Ability) -> Option<String> {
    let limits: Vec<_> = knacks(ability).filter_map(|it| it.limit).map(|id| t!(id)).collect();
    (!limits.is_empty()).then(|| sentences(limits))
}

/// Its name and what it does.
pub(super) fn weather(climate: &Climate, weather: Weather) -> String {
    match weather {
        Weather::RoughSeas => t!("spill-weather-rough-seas"),
        Weather::Current => t!("spill-weather-current", count = climate.current),
        Weather::Fog => t!("spill-weather-fog", count = climate.fog),
        Weather::Squall => t!("spill-weather-squall"),
        Weather::FairWind => t!("spill-weather-fair-wind", count = climate.fair_wind),
        Weather::Calm => t!("spill-weather-calm"),
    }
}

/// Each step of a spill track.
pub(super) fn track(dice: &[u8]) -> Vec<String> {
    let step = |(step, &dice): (usize, &u8)| t!("spill-track-step", step = step, count = dice);
    dice.iter().enumerate().map(step).collect()
}

/// Whose cards these are.
pub(super) fn origin(pack: &Pack) -> String {
    if pack.is_built_in() {
        t!("spill-own-content")
    } else {
        t!("pack-in-force", name = &names::pack(pack))
    }
}

pub(super) fn power(power: Power) -> String {
    let id = match power.kind {
        PowerKind::Points => "spill-power-points",
        PowerKind::Travel => "spill-power-travel",
        PowerKind::Return => "spill-power-return",
        PowerKind::Remove => "spill-power-remove",
        PowerKind::Rescue => "spill-power-rescue",
        PowerKind::Heal => "spill-power-heal",
        PowerKind::Stem => "spill-power-stem",
        PowerKind::Boom => "spill-power-boom",
        PowerKind::Rewind => "spill-power-rewind",
        PowerKind::Clear => "spill-power-clear",
    };
    t!(id, count = power.amount)
}

/// In a word or two, for a card that is the size of a thumb.
pub(super) fn power_in_brief(power: Power) -> String {
    t!("spill-power-brief", kind = power.kind.key(), count = power.amount)
}

/// What a power's one line leaves out.
pub(super) fn power_limit(kind: PowerKind) -> Option<String> {
    Some(match kind {
        PowerKind::Rescue => t!("spill-limit-rescue"),
        PowerKind::Return | PowerKind::Remove => t!("spill-limit-dice"),
        PowerKind::Heal => t!("spill-limit-heal"),
        PowerKind::Stem => t!("spill-limit-stem"),
        PowerKind::Boom => t!("spill-limit-boom"),
        PowerKind::Rewind => t!("spill-limit-rewind"),
        PowerKind::Points | PowerKind::Travel | PowerKind::Clear => return None,
    })
}

pub(super) fn power_in_full(it: Power) -> String {
    let line = t!("spill-sentence", text = &power(it));
    sentences([line].into_iter().chain(power_limit(it.kind)).collect())
}

pub(super) fn goal(goal: Goal) -> String {
    match goal {
        Goal::Removed(count) => t!("spill-goal-removed", count = count),
        Goal::Sets(count) => t!("spill-goal-sets", count = count),
        Goal::Animals(count) => t!("spill-goal-animals", count = count),
        Goal::Contaminated(count) => t!("spill-goal-contaminated", count = count),
        Goal::OneSpecies(count) => t!("spill-goal-one-species", count = count),
        Goal::SpillOutsAtMost(count) => t!("spill-goal-spill-outs-at-most", count = count),
    }
}

/// Why the game ended.
pub(super) fn ending(ending: Ending) -> String {
    match ending {
        Ending::Goals => t!("spill-end-goals"),
        Ending::Bag => t!("spill-end-bag"),
        Ending::SpillOuts => t!("spill-end-spill-outs"),
        Ending::SickBay => t!("spill-end-sick-bay"),
    }
}

/// How the game will end if the turn ends now.
pub(super) fn verdict(ending: Ending) -> String {
    match ending {
        Ending::Goals => t!("spill-verdict-goals"),
        Ending::Bag => t!("spill-verdict-bag"),
        Ending::SpillOuts => t!("spill-verdict-spill-outs"),
        Ending::SickBay => t!("spill-verdict-sick-bay"),
    }
}

/// Why a button cannot be pressed, in a word or two.
pub(super) fn refusal(reason: Illegal) -> String {
    t!("spill-refused", reason = reason.key())
}

/// A sector and all that lies in it, for a screen reader.
#[derive(PartialEq)]
pub(super) struct Survey {
    pub(super) sector: Sector,
    oil: u8,
    /// Each with whether it is under a die.
    animals: [Option<(Animal, bool)>; Depth::HABITAT.len()],
    ships: [Option<Specialist>; TEAM],
    pack: Pack,
}

impl Survey {
    pub(super) fn of(game: &Spill, sector: Sector) -> Self {
        let sea = game.sea();
        let spaces = Depth::HABITAT.map(|depth| sector.space(depth));
        Self {
            sector,
            oil: sea.oil(sector),
            animals: spaces.map(|space| Some((sea.animal(space)?, sea.has_oil(space)))),
            ships: game.team().map(|member| (member.ship == sector).then_some(member.specialist)),
            pack: game.pack().clone(),
        }
    }

    pub(super) fn in_words(&self) -> String {
        let oil = t!("spill-read-oil", sector = &sector(self.sector), count = self.oil);
        let animals = self.animals.iter().flatten().map(|&(it, is_trapped)| {
            let id = if is_trapped { "spill-read-trapped" } else { "spill-read-animal" };
            t!(id, animal = &animal(it))
        });
        let roles = self.ships.iter().flatten().map(|&it| names::specialist(&self.pack, it));
        let ships = roles.map(|role| t!("spill-read-ship", role = &role));
        sentences([oil].into_iter().chain(animals).chain(ships).collect())
    }
}

pub(super) fn contents(game: &Spill, sector: Sector) -> String {
    Survey::of(game, sector).in_words()
}
