//! The features of the specialists: their abilities, and their weather.

use tidetable_rules::spill::{Ability, Climate, Weather};

use super::Features;
use crate::spill::outlook::Outlook;

/// How far an ability is from none in each way, with about 1 for what one card might give.
fn strengths(ability: Ability) -> [f32; 9] {
    let over = |more: u8, less: u8| f32::from(more) - f32::from(less);
    let plain = Ability::PLAIN;
    [
        over(plain.contaminated_cost, ability.contaminated_cost),
        over(plain.remove_cost, ability.remove_cost),
        over(ability.reach, plain.reach) / 2.0,
        ability.stem.into(),
        over(plain.risky_extras, ability.risky_extras),
        ability.rescue_range.into(),
        f32::from(ability.return_range) / 2.0,
        f32::from(ability.dispatch) / 2.0,
        u8::from(ability.weatherproof).into(),
    ]
}

impl Features {
    pub(super) fn team(&mut self, outlook: &Outlook) {
        let each = outlook.team.map(|sailor| strengths(sailor.ability));
        let all = std::array::from_fn(|way| 0.5 * each.iter().map(|it| it[way]).sum::<f32>());
        [each[0], each[1], all].as_flattened().iter().for_each(|&amount| self.amount(amount));

        let [first, rest @ ..] = &outlook.team;
        let Climate { current, fog, fair_wind, .. } = outlook.game.pack().weather;
        let others = |weather| rest.iter().filter(|sailor| sailor.sky.has(weather)).count() as u8;
        for (weather, strength) in [
            (Weather::RoughSeas, 1),
            (Weather::Fog, fog),
            (Weather::Squall, 1),
            (Weather::FairWind, fair_wind),
        ] {
            self.count(strength * u8::from(first.sky.has(weather)), 1.0);
            self.count(strength * others(weather), 0.3);
        }
        self.count(current * others(Weather::Current), 0.3);
    }
}
