//! The names of things, and the texts of cards and abilities with their numbers filled in.

use tidetable_rules::spill::{
    Animal, Card, Depth, Difficulty, Ending, Goal, Illegal, Power, PowerKind, Quadrant, Sector,
    Specialist, Species, Spill, Weather, WinCard,
};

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

pub(super) fn specialist(specialist: Specialist) -> String {
    match specialist {
        Specialist::Vet => t!("spill-specialist-vet"),
        Specialist::Hazmat => t!("spill-specialist-hazmat"),
        Specialist::Captain => t!("spill-specialist-captain"),
        Specialist::Meteorologist => t!("spill-specialist-meteorologist"),
        Specialist::RiskEngineer => t!("spill-specialist-risk-engineer"),
        Specialist::Biologist => t!("spill-specialist-biologist"),
        Specialist::Technician => t!("spill-specialist-technician"),
        Specialist::Dispatcher => t!("spill-specialist-dispatcher"),
        _ => String::new(),
    }
}

pub(super) fn ability(specialist: Specialist) -> String {
    let ability = specialist.ability();
    match specialist {
        Specialist::Vet => t!("spill-ability-vet", count = ability.contaminated_cost),
        Specialist::Hazmat => t!("spill-ability-hazmat", count = ability.remove_cost),
        Specialist::Captain => t!("spill-ability-captain", count = ability.reach),
        Specialist::Meteorologist => t!("spill-ability-meteorologist", count = ability.stem),
        Specialist::RiskEngineer => t!("spill-ability-risk-engineer", count = ability.risky_extras),
        Specialist::Biologist => t!("spill-ability-biologist", count = ability.rescue_range),
        Specialist::Technician => t!("spill-ability-technician", count = ability.return_range),
        Specialist::Dispatcher => t!("spill-ability-dispatcher", count = ability.dispatch),
        _ => String::new(),
    }
}

/// What an ability's one line leaves out.
pub(super) fn ability_limit(specialist: Specialist) -> Option<String> {
    Some(match specialist {
        Specialist::Meteorologist => t!("spill-limit-meteorologist"),
        Specialist::RiskEngineer => t!("spill-limit-risk-engineer"),
        Specialist::Dispatcher => t!("spill-limit-dispatcher"),
        _ => return None,
    })
}

/// Its name and what it does.
pub(super) fn weather(weather: Weather) -> String {
    match weather {
        Weather::RoughSeas => t!("spill-weather-rough-seas"),
        Weather::Current => t!("spill-weather-current"),
        Weather::Fog => t!("spill-weather-fog"),
        Weather::Squall => t!("spill-weather-squall"),
        Weather::FairWind => t!("spill-weather-fair-wind"),
        Weather::Calm => t!("spill-weather-calm"),
    }
}

pub(super) fn card(card: Card) -> String {
    match card {
        Card::Volunteers => t!("spill-card-volunteers"),
        Card::NightShift => t!("spill-card-night-shift"),
        Card::SorbentPads => t!("spill-card-sorbent-pads"),
        Card::Dispersant => t!("spill-card-dispersant"),
        Card::Skimmer => t!("spill-card-skimmer"),
        Card::RescueBoats => t!("spill-card-rescue-boats"),
        Card::Airlift => t!("spill-card-airlift"),
        Card::Helicopter => t!("spill-card-helicopter"),
        Card::FieldClinic => t!("spill-card-field-clinic"),
        Card::WildlifeHospital => t!("spill-card-wildlife-hospital"),
        Card::ContainmentBoom => t!("spill-card-containment-boom"),
        Card::CappingStack => t!("spill-card-capping-stack"),
        Card::ReliefWell => t!("spill-card-relief-well"),
        Card::PressureValve => t!("spill-card-pressure-valve"),
        Card::Forecast => t!("spill-card-forecast"),
        _ => String::new(),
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

pub(super) fn win_card(card: WinCard) -> String {
    match card {
        WinCard::FirstResponse => t!("spill-win-first-response"),
        WinCard::NurseryWaters => t!("spill-win-nursery-waters"),
        WinCard::HoldTheLine => t!("spill-win-hold-the-line"),
        WinCard::CleanSweep => t!("spill-win-clean-sweep"),
        WinCard::SafeHarbour => t!("spill-win-safe-harbour"),
        WinCard::KeystoneSpecies => t!("spill-win-keystone-species"),
        WinCard::DeepClean => t!("spill-win-deep-clean"),
        WinCard::TheArk => t!("spill-win-the-ark"),
        WinCard::CapTheWell => t!("spill-win-cap-the-well"),
        _ => String::new(),
    }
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

pub(super) fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => t!("strength-easy"),
        Difficulty::Medium => t!("strength-medium"),
        Difficulty::Hard => t!("strength-hard"),
    }
}

/// Why a button cannot be pressed, in a word or two.
pub(super) fn refusal(reason: Illegal) -> String {
    t!("spill-refused", reason = reason.key())
}

/// The sector's name and all that lies in it, for a screen reader.
pub(super) fn contents(game: &Spill, place: Sector) -> String {
    let sea = game.sea();
    let mut parts = vec![t!("spill-read-oil", sector = &sector(place), count = sea.oil(place))];
    for space in Depth::HABITAT.map(|depth| place.space(depth)) {
        let id = if sea.has_oil(space) { "spill-read-trapped" } else { "spill-read-animal" };
        parts.extend(sea.animal(space).map(|it| t!(id, animal = &animal(it))));
    }
    let ships = game.team().iter().filter(|member| member.ship == place);
    parts.extend(ships.map(|member| t!("spill-read-ship", role = &specialist(member.specialist))));
    sentences(parts)
}
