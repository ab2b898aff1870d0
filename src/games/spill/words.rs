//! The names of things, and the texts of cards and abilities with their numbers filled in.

use tidetable_rules::spill::{
    Animal, Card, Depth, Ending, Goal, Illegal, Power, Quadrant, Sector, Specialist, Species,
    Spill, Weather, WinCard,
};

use crate::table::coach::sentences;

pub(crate) fn quadrant(quadrant: Quadrant) -> String {
    t!("spill-quadrant", quadrant = quadrant.index())
}

pub(crate) fn initial(quadrant: Quadrant) -> String {
    t!("spill-quadrant-initial", quadrant = quadrant.index())
}

pub(crate) fn sector(sector: Sector) -> String {
    t!("spill-sector", quadrant = &quadrant(sector.quadrant()), number = sector.face())
}

pub(crate) fn species(species: Species) -> String {
    t!("spill-species", species = species.key())
}

pub(crate) fn animal(animal: Animal) -> String {
    t!("spill-animal", species = animal.species.key(), oiled = u8::from(animal.contaminated))
}

pub(crate) fn specialist(specialist: Specialist) -> String {
    t!(format!("spill-specialist-{}", specialist.key()))
}

pub(crate) fn ability(specialist: Specialist) -> String {
    let ability = specialist.ability();
    let number = match specialist {
        Specialist::Vet => ability.contaminated_cost,
        Specialist::Hazmat => ability.remove_cost,
        Specialist::Captain => ability.reach,
        Specialist::Meteorologist => ability.stem,
        Specialist::RiskEngineer => ability.risky_extras,
        Specialist::Biologist => ability.rescue_range,
        Specialist::Technician => ability.return_range,
        Specialist::Dispatcher => ability.dispatch,
    };
    t!(format!("spill-ability-{}", specialist.key()), count = number)
}

/// Its name and what it does.
pub(crate) fn weather(weather: Weather) -> String {
    t!(format!("spill-weather-{}", weather.key()))
}

pub(crate) fn card(card: Card) -> String {
    t!(format!("spill-card-{}", card.key()))
}

pub(crate) fn power(power: Power) -> String {
    t!(format!("spill-power-{}", power.kind.key()), count = power.amount)
}

pub(crate) fn win_card(card: WinCard) -> String {
    t!(format!("spill-win-{}", card.key()))
}

pub(crate) fn goal(goal: Goal) -> String {
    t!(format!("spill-goal-{}", goal.key()), count = goal.target())
}

/// Why the game ended.
pub(crate) fn ending(ending: Ending) -> String {
    t!(format!("spill-end-{}", ending.key()))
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
