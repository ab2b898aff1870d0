//! What is on screen: the pieces as far as the effects have been shown, and what is new on them.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Effect, Picture, Sector, Sectors, Space, Spill, TEAM};

use crate::play::Beat;

#[derive(Clone)]
pub(crate) struct SpillScene {
    pub(super) game: Picture,
    pub(super) latest: Option<Effect>,
    /// How many effects have been shown, which tells one animation from the next.
    pub(super) shown: usize,
    /// Each launched ship's place in sectors, not wrapped, so that it slides the shorter way.
    pub(super) bearings: [Option<i32>; TEAM],
    /// The spill-outs, which flood a beat after their third die lands.
    pub(super) flooded: Sectors,
    /// The dice of this turn's spill that are still where they fell.
    pub(super) fresh: Vec<Space>,
    /// Whether the spill is over and the turn not yet ended.
    pub(super) is_acting: bool,
}

impl SpillScene {
    /// Whose turn it is; nobody's in the set-up and at the end.
    pub(super) fn active(&self) -> Option<Seat> {
        let is_over = matches!(self.latest, Some(Effect::GameOver { .. }));
        (self.game.turn() > 0 && !is_over).then(|| self.game.seat())
    }

    /// The space that a die is on its way to.
    pub(super) fn landing(&self) -> Option<Space> {
        match self.latest {
            Some(Effect::OilLanded { space, .. }) => Some(space),
            _ => None,
        }
    }

    /// Brisk, since three turns of bots lie between a person's own, and a recap follows them.
    fn millis(effect: Effect) -> u32 {
        match effect {
            Effect::AnimalPlaced { .. } => 20,
            Effect::Launched { .. } | Effect::Moved { .. } | Effect::Contaminated { .. } => 80,
            Effect::OilLanded { sent, space } if sent != space.sector => 250,
            Effect::OilLanded { .. } | Effect::OilCaught { .. } => 175,
            Effect::WeatherRolled { .. } => 400,
            Effect::CardUsed { .. } | Effect::CubeLost => 250,
            Effect::SpillOut { .. } | Effect::Sickened { .. } | Effect::CubeEarned { .. } => 200,
            Effect::SpillBegan { .. } | Effect::Stemmed { .. } | Effect::CubePlaced { .. } => 50,
            Effect::Returned { .. }
            | Effect::Removed { .. }
            | Effect::Rescued { .. }
            | Effect::Healed { .. }
            | Effect::BoomLaid { .. } => 120,
            _ => 0,
        }
    }

    pub(super) fn of(game: &Spill) -> Self {
        let mut bearings = [None; TEAM];
        for seat in Seat::all(TEAM).filter(|&seat| game.is_launched(seat)) {
            bearings[seat.index()] = Some(game.member(seat).ship.index() as i32);
        }
        Self {
            game: Picture::of(game),
            latest: None,
            shown: 0,
            bearings,
            flooded: game.sea().spill_outs(),
            fresh: Vec::new(),
            is_acting: game.turn() > 0 && game.falling() == 0,
        }
    }

    pub(super) fn show(&mut self, effect: Effect) -> Beat {
        self.game.follow(effect);
        self.latest = Some(effect);
        self.shown += 1;
        match effect {
            Effect::Launched { seat, sector } => {
                self.bearings[seat.index()] = Some(sector.index() as i32);
            }
            Effect::Moved { ship, from, to, .. } => {
                let bearing = &mut self.bearings[ship.index()];
                *bearing = bearing.map(|bearing| bearing + i32::from(from.way_to(to)));
            }
            Effect::OilLanded { space, .. } if self.game.turn() > 0 => self.fresh.push(space),
            Effect::SpillOut { sector, .. } => self.flooded = self.flooded | only(sector),
            Effect::Returned { space, .. } | Effect::Removed { space, .. } => {
                self.fresh.retain(|&fresh| fresh != space);
                self.flooded = self.flooded - only(space.sector);
            }
            Effect::ActBegan { .. } => self.is_acting = true,
            Effect::TurnEnded { .. } => {
                self.is_acting = false;
                self.fresh.clear();
            }
            _ => {}
        }
        Beat::Done(Self::millis(effect))
    }
}

pub(super) fn only(sector: Sector) -> Sectors {
    sector.within(0)
}

#[cfg(test)]
mod tests {
    use tidetable_rules::spill::{Difficulty, Phase, Setup};
    use tidetable_rules::{Game, Next, Step, seeded_draw};

    use super::*;

    #[test]
    fn a_scene_that_has_caught_up_shows_the_game() {
        for seed in 0..40 {
            let mut game = Spill::new(&Setup::new(Difficulty::Hard)).unwrap();
            let mut scene = SpillScene::of(&game);
            for bits in (0..).map(|n| seeded_draw(seed, n)) {
                let choice = bits as usize % game.actions().count().max(1);
                let step = match game.next() {
                    Next::Choice(_) => game.actions().nth(choice).map(Step::Action),
                    _ => game.draw(bits).map(Step::Outcome),
                };
                let Some(step) = step else { break };
                let mut effects = Vec::new();
                game.play(step, &mut effects).unwrap();
                effects.into_iter().for_each(|effect| _ = scene.show(effect));

                assert_eq!(scene.flooded, game.sea().spill_outs());
                assert!(scene.fresh.iter().all(|&space| game.sea().has_oil(space)));
                assert!(scene.is_acting || game.phase() != Phase::Act);
                let wrapped = scene.bearings.map(|bearing| bearing.map(|it| it.rem_euclid(24)));
                assert_eq!(wrapped, SpillScene::of(&game).bearings);
            }
        }
    }
}
