//! The ways in which a specialist's ability departs from the plain rules.

use tidetable_rules::spill::{Ability, Role, Specialist};

pub(super) struct Knack {
    /// The id of a message, which takes `count`.
    pub(super) text: &'static str,
    pub(super) count: u8,
    /// The id of its fine print.
    pub(super) limit: Option<&'static str>,
    /// The one of our own specialists who has it.
    like: Specialist,
}

fn all(ability: &Ability) -> [Knack; 9] {
    use Specialist::*;
    let knack = |text, count, limit, like| Knack { text, count, limit, like };
    let &Ability { reach, remove_cost, contaminated_cost, rescue_range, return_range, .. } =
        ability;
    let &Ability { weatherproof, stem, risky_extras, dispatch, .. } = ability;
    let is_proof = u8::from(weatherproof);
    [
        knack("spill-ability-oiled-cost", contaminated_cost, None, Vet),
        knack("spill-ability-remove-cost", remove_cost, None, Hazmat),
        knack("spill-ability-reach", reach, None, Captain),
        knack(
            "spill-ability-weatherproof",
            is_proof,
            Some("spill-limit-weatherproof"),
            Meteorologist,
        ),
        knack("spill-ability-stem", stem, Some("spill-limit-own-stem"), Meteorologist),
        knack(
            "spill-ability-safe-extras",
            risky_extras,
            Some("spill-limit-safe-extras"),
            RiskEngineer,
        ),
        knack("spill-ability-rescue-range", rescue_range, None, Biologist),
        knack("spill-ability-return-range", return_range, None, Technician),
        knack("spill-ability-dispatch", dispatch, Some("spill-limit-dispatch"), Dispatcher),
    ]
}

pub(super) fn knacks(ability: &Ability) -> impl Iterator<Item = Knack> + use<> {
    let pairs = all(ability).into_iter().zip(all(&Ability::PLAIN));
    pairs.filter(|(own, plain)| own.count != plain.count).map(|(own, _)| own)
}

/// A symbol of the sprite. An owner's specialist wears that of ours with the same first knack.
pub(super) fn emblem(role: &Role) -> String {
    let like = role.label.ours.or_else(|| Some(knacks(&role.ability).next()?.like));
    like.map_or_else(|| "icon-human".to_owned(), |like| format!("emblem-{}", like.key()))
}
