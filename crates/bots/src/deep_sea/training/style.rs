//! Sparring partners: rules of thumb with every threshold drawn at random, so that the network
//! learns to read habits in general, and no player in particular.

use tidetable_rules::deep_sea::{Action, DeepSea, Heading};

use crate::deep_sea::script::follow;
use crate::{Bot, Luck, Random, Thinking};

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Going down, it takes treasure from this depth on, or once this much air is gone.
    taking_depth: u8,
    taking_air_gone: u8,
    /// It will not be the first to use air, unless this deep.
    waits_until_depth: u8,
    turning_load: u8,
    /// It also turns, if laden, with less air than this for each tile of depth.
    turning_air: f32,
    /// Going up, it takes up to this load while it has more than this air for each tile.
    homeward_load: u8,
    homeward_air: f32,
    dropping_air: f32,
    boosting: f32,
    /// The chance of a random action.
    carelessness: f32,
}

pub(super) fn one_of<T: Copy>(options: &[T], luck: &mut Luck) -> T {
    options[luck.below(options.len() as u32) as usize]
}

impl Style {
    pub(super) fn random(luck: &mut Luck) -> Self {
        let turning_load = one_of(&[1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 9], luck);
        let deepest = one_of(&[1, 8, 16, 16, 20, 20], luck);
        let taking_depth = deepest - luck.below(deepest.min(12));
        Self {
            taking_depth: taking_depth as u8,
            taking_air_gone: one_of(&[1, 2, 3, 4, 6, 9, 99, 99, 99, 99, 99], luck),
            waits_until_depth: one_of(&[0, 0, 0, 0, 0, 0, 24, 99], luck),
            turning_load,
            turning_air: one_of(&[0.0, 0.0, 1.0, 2.0], luck) * (0.5 + luck.fraction()),
            homeward_load: turning_load + one_of(&[0, 0, 1, 1, 2], luck),
            homeward_air: one_of(&[0.0, 1.0, 2.0, 3.0], luck) * (0.5 + luck.fraction()),
            dropping_air: one_of(&[0.0, 0.0, 1.0, 2.0], luck) * (0.5 + luck.fraction()),
            boosting: one_of(&[0.0, 0.0, 0.0, 0.3, 1.0], luck),
            carelessness: one_of(&[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.03, 0.1, 0.25, 1.0], luck),
        }
    }

    fn dives_for_treasure(&self, game: &DeepSea) -> bool {
        let diver = game.diver(game.seat());
        let gone = game.variants().air() - game.air();
        let is_waiting = gone == 0 && diver.depth() < self.waits_until_depth;
        !is_waiting && (diver.depth() >= self.taking_depth || gone >= self.taking_air_gone)
    }
}

impl Bot<DeepSea> for Style {
    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        if thinking.luck.fraction() < self.carelessness {
            return Random.choose(game, thinking);
        }
        let diver = game.diver(game.seat());
        let load = diver.load();
        let air_a_tile = f32::from(game.air()) / f32::from(diver.depth().max(1));
        let turns = load >= self.turning_load || (load > 0 && air_a_tile < self.turning_air);
        let takes = match diver.heading() {
            Heading::Down => self.dives_for_treasure(game),
            Heading::Up => {
                load == 0 || load < self.homeward_load && air_a_tile >= self.homeward_air
            }
        };
        let drops = diver.heading() == Heading::Up && load > 1 && air_a_tile < self.dropping_air;
        let may_boost = game.variants().boost && game.air() > 0;
        Some(match follow(game, turns, takes, drops)? {
            Action::Swim { heading, .. } if may_boost => {
                Action::Swim { heading, boost: thinking.luck.fraction() < self.boosting }
            }
            action => action,
        })
    }
}
