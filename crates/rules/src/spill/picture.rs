//! The pieces as they lie partway through a step, for a table that shows one effect at a time.

use std::ops::Deref;

use super::resources::top_up;
use super::{Animal, Effect, FaceUp, Sky, Species, Spill, TEAM, WinCardChoice};

/// A game's pieces, which follow its effects. It can be read like a game but never played, and
/// its phase, deck and unplaced cubes mean nothing.
#[derive(Clone, Debug)]
pub struct Picture(Spill);

impl Deref for Picture {
    type Target = Spill;

    fn deref(&self) -> &Spill {
        &self.0
    }
}

impl Picture {
    pub fn of(game: &Spill) -> Self {
        Self(game.clone())
    }

    /// Takes in the next of the game's effects.
    pub fn follow(&mut self, effect: Effect) {
        let game = &mut self.0;
        if let Effect::Moved { cost, .. }
        | Effect::Returned { cost, .. }
        | Effect::Removed { cost, .. }
        | Effect::Rescued { cost, .. }
        | Effect::Stemmed { cost, .. } = effect
        {
            game.points = game.points.saturating_sub(cost);
        }
        if let Effect::OilLanded { .. } | Effect::OilCaught { .. } = effect {
            game.mixed_oil -= 1;
            game.falling = game.falling.saturating_sub(1);
        }
        match effect {
            Effect::AnimalPlaced { space, species } => {
                game.sea.put_animal(space, Animal { species, contaminated: false });
            }
            Effect::WinCardDrawn { card } => game.win_card = WinCardChoice::Named(card),
            Effect::Launched { seat: ship, sector: to } | Effect::Moved { ship, to, .. } => {
                game.team[ship.index() % TEAM].ship = to;
            }
            Effect::Kept { seat, card, .. } => {
                game.cards[seat.index()] = Some(FaceUp::new(card, &game.pack))
            }
            Effect::TurnBegan { seat, turn } => (game.seat, game.turn) = (seat, turn),

            Effect::SpillBegan { forecast, .. } => {
                game.stem -= forecast.stemmed;
                (game.pool, game.falling) = (0, forecast.dice());
            }
            Effect::OilLanded { space, .. } => game.sea.set_oil(space, true),
            Effect::OilCaught { sent, left } => {
                game.booms[sent.quadrant().index()] = left;
                game.caught += 1;
            }
            Effect::Contaminated { space, species } => {
                game.sea.put_animal(space, Animal { species, contaminated: true });
            }
            Effect::Sickened { space, at_clean_up, .. } => game.sicken(space, at_clean_up, &mut ()),
            Effect::TrackMoved { to, .. } => game.track = to,
            Effect::WeatherRolled { weather } => game.drop_weather(weather, &mut ()),
            Effect::CatchReturned { .. } => game.mixed_oil += std::mem::take(&mut game.caught),

            Effect::ActBegan { points, .. } => game.points = points,
            Effect::Returned { space, .. } => {
                game.sea.set_oil(space, false);
                game.mixed_oil += 1;
            }
            Effect::Removed { space, total, .. } => {
                game.sea.set_oil(space, false);
                game.removed = total;
            }
            Effect::Rescued { space, animal, .. } => {
                game.sea.take_animal(space);
                self.count_in(animal.species, animal.contaminated);
            }
            Effect::Healed { species, .. } => {
                game.sick_bay[species] -= 1;
                self.count_in(species, true);
            }
            Effect::ExtraTaken { pooled, .. } => {
                game.extras += 1;
                top_up(&mut game.points, 1);
                game.pool += u8::from(pooled);
            }
            Effect::Stemmed { dice, .. } => top_up(&mut game.stem, dice),

            Effect::CubePlaced { slot, line, .. } => {
                game.cubes = 1;
                game.place_cube(slot, line, &mut ());
            }
            Effect::CardUsed { slot, .. } => game.cards[usize::from(slot)] = None,
            Effect::CardTurnedUp { slot, card } => {
                game.cards[usize::from(slot)] = Some(FaceUp::new(card, &game.pack));
            }
            Effect::PointsGained { points, .. } => top_up(&mut game.points, points),
            Effect::BoomLaid { quadrant, catches, .. } => {
                top_up(&mut game.booms[quadrant.index()], catches);
            }
            Effect::Cleared { .. } => {
                game.team.iter_mut().for_each(|member| member.sky = member.sky.cleared());
                game.pool = 0;
            }

            Effect::TurnEnded { .. } => (game.points, game.extras) = (0, 0),
            Effect::WeatherEnded { seat, .. } => game.team[seat.index() % TEAM].sky = Sky::CLEAR,
            Effect::Dealt { .. }
            | Effect::SpillOut { .. }
            | Effect::SpillOutCleared { .. }
            | Effect::CubeEarned { .. }
            | Effect::CubeLost
            | Effect::GameOver { .. } => {}
        }
    }

    fn count_in(&mut self, species: Species, contaminated: bool) {
        self.0.rescued[species] += 1;
        self.0.rescued_contaminated[species] += u8::from(contaminated);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spill::{Difficulty, Phase, Setup, Specialist};
    use crate::{Game, Next, Step, seeded_draw};

    #[test]
    fn a_picture_that_has_followed_every_effect_is_the_game() {
        for seed in 0..200 {
            let mut setup = Setup::new(Difficulty::Easy);
            setup.specialists = [0, 1, 3, 6].map(|at| Specialist::ALL[(seed + at) % 8]);
            setup.shuffled = seed % 2 == 0;
            let mut game = Spill::new(&setup).unwrap();
            let mut picture = Picture::of(&game);
            for bits in (0..).map(|n| seeded_draw(seed as u64, n)) {
                // Random play would seldom earn the cubes that bring the cards into it.
                game.cubes += u8::from(game.phase == Phase::Act && bits % 7 == 0);
                let choice = bits as usize % game.actions().count().max(1);
                let step = match game.next() {
                    Next::Choice(_) => game.actions().nth(choice).map(Step::Action),
                    _ => game.draw(bits).map(Step::Outcome),
                };
                let Some(step) = step else { break };
                let mut effects = Vec::new();
                game.play(step, &mut effects).unwrap();
                effects.into_iter().for_each(|effect| picture.follow(effect));
                let Spill { phase, deck, in_use, cubes, ability_used, .. } = game;
                if game.turn > 0 {
                    let shown = picture.0.clone();
                    assert_eq!(Spill { phase, deck, in_use, cubes, ability_used, ..shown }, game);
                }
            }
        }
    }
}
