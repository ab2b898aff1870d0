//! The figures behind a diver's puzzle.

use tidetable_book::Choice;
use tidetable_bots::odds::Prospect;
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::prospects::Prospects;
use crate::i18n::{decimal, percent};
use crate::screens::puzzle::book::{Booked, Figure};
use crate::table::Roster;

impl Booked for DeepSea {
    fn kept_grounds(choices: &[Choice]) -> Option<Prospects> {
        let prospect = |choice: &Choice| {
            let [home, haul] = [&choice.home, &choice.haul]
                .map(|by_seat| std::array::from_fn(|at| by_seat.get(at).copied().unwrap_or(0.0)));
            let action = choice.actions::<Self>().first().copied();
            (!choice.home.is_empty()).then_some((action, Prospect { home, haul }))
        };
        choices.iter().map(prospect).collect()
    }

    fn figures(&self, prospects: &Prospects, option: &[Action], roster: &Roster) -> Vec<Figure> {
        let action = option.first().copied();
        let Some((_, Prospect { home, haul })) = prospects.iter().find(|it| it.0 == action) else {
            return Vec::new();
        };
        let (own, chance) = (self.seat(), |at: usize| t!("percent", percent = percent(home[at])));
        let mut figures = vec![
            (t!("book-home"), chance(own.index())),
            (t!("book-haul"), decimal(haul[own.index()]).to_string()),
            (t!("book-air"), air_a_round(self, action).to_string()),
        ];
        let rivals = self.seats().filter(|&seat| seat != own);
        figures.extend(
            rivals.map(|it| (t!("book-rival-home", name = roster.name(it)), chance(it.index()))),
        );
        figures
    }
}

/// What all who are still in the water will use, with the loads that they then have.
fn air_a_round(game: &DeepSea, action: Option<Action>) -> u8 {
    let swimming = game.divers().iter().filter(|diver| !diver.is_aboard());
    let now: u8 = swimming.map(|diver| diver.load()).sum();
    match action {
        Some(Action::Take) => now + 1,
        Some(Action::Drop(_)) => now.saturating_sub(1),
        _ => now,
    }
}
