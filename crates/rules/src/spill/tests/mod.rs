//! The rules with scripted dice. These tests live here so that they can arrange any position.

mod abilities;
mod acting;
mod cubes;
mod endings;
mod payments;
mod powers;
mod setting_up;
mod spilling;
mod weather;

use std::ops::{Deref, DerefMut};

use super::Specialist::{Biologist, Captain, Hazmat, Vet};
use super::*;
use crate::{Game, Seat, Step};

fn sector(index: usize) -> Sector {
    Sector::new(index).unwrap()
}

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

fn middle(index: usize) -> Space {
    sector(index).space(Depth::Middle)
}

fn outer(index: usize) -> Space {
    sector(index).space(Depth::Outer)
}

fn oil(index: usize) -> Outcome {
    Outcome::Oil(sector(index))
}

/// A game, and the effects of its latest steps.
struct Table {
    game: Spill,
    effects: Vec<Effect>,
}

impl Deref for Table {
    type Target = Spill;

    fn deref(&self) -> &Spill {
        &self.game
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Spill {
        &mut self.game
    }
}

impl Table {
    /// In edition 1, whose cards never change.
    fn unboxed(setup: &Setup) -> Self {
        Self { game: Spill::in_edition(1).unwrap()(setup).unwrap(), effects: Vec::new() }
    }

    /// The first turn of the printed layout, on a clean sea, with ships at 0, 6, 12 and 18.
    /// The four face-up cards are Volunteers, Sorbent Pads, Skimmer and Airlift.
    fn of(specialists: [Specialist; TEAM]) -> Self {
        let mut setup = Setup::new(Difficulty::Easy);
        setup.specialists = specialists;
        setup.win_card = WinCardChoice::Named(WinCard::DeepClean);
        let mut table = Self::unboxed(&setup);
        table.roll([Outcome::Start(1); TEAM]);
        for pair in Card::ALL.chunks(2).take(TEAM) {
            table
                .roll([Outcome::Card(pair[0]), Outcome::Card(pair[1])])
                .act([Action::Keep(pair[0])]);
        }
        (table.falling, table.turn) = (0, 1);
        table.begin_act(&mut ());
        table
    }

    fn led_by(first: Specialist) -> Self {
        let mut rest = [Vet, Hazmat, Captain, Biologist].into_iter().filter(|&it| it != first);
        Self::of([first, rest.next().unwrap(), rest.next().unwrap(), rest.next().unwrap()])
    }

    /// The first specialist's ability plays no part unless a test stems, or weather falls.
    fn plain() -> Self {
        Self::led_by(Specialist::Meteorologist)
    }

    #[track_caller]
    fn steps(&mut self, steps: impl Iterator<Item = Step<Spill>>) -> &mut Self {
        self.effects.clear();
        for step in steps {
            assert_eq!(self.game.play(step, &mut self.effects), Ok(()), "{step:?}");
        }
        self
    }

    #[track_caller]
    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        self.steps(actions.into_iter().map(Step::Action))
    }

    #[track_caller]
    fn roll(&mut self, outcomes: impl IntoIterator<Item = Outcome>) -> &mut Self {
        self.steps(outcomes.into_iter().map(Step::Outcome))
    }

    /// Ends the turn, and drops the next one's dice in these sectors.
    #[track_caller]
    fn spill<const N: usize>(&mut self, sectors: [usize; N]) -> &mut Self {
        self.act([Action::EndTurn]).roll(sectors.map(oil))
    }

    /// Lands dice from the bag outside any spill.
    fn soil<const N: usize>(&mut self, sectors: [usize; N]) -> &mut Self {
        for index in sectors {
            self.mixed_oil -= 1;
            self.land(sector(index), &mut ());
        }
        self
    }

    fn contaminate(&mut self, space: Space) -> &mut Self {
        let animal = Animal { contaminated: true, ..self.sea.animal(space).unwrap() };
        self.sea.put_animal(space, animal);
        self
    }

    fn under(&mut self, weather: Weather) -> &mut Self {
        self.active_mut().sky = self.active().sky.with(weather);
        self
    }

    #[track_caller]
    fn refuses(&mut self, action: Action, why: Illegal) -> &mut Self {
        assert_eq!(self.game.play(Step::Action(action), &mut ()), Err(why), "{action:?}");
        self
    }

    #[track_caller]
    fn showed(&mut self, effect: Effect) -> &mut Self {
        assert!(self.effects.contains(&effect), "{effect:?} is not in {:?}", self.effects);
        self
    }
}
