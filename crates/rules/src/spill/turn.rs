//! The Act phase: what each action does.

use super::resources::top_up;
use super::{Action, Animal, CubeSource, DICE_A_CUBE, Depth, Effect, Phase, Sector, Space, Spill};
use super::{Species, TEAM};
use crate::{Seat, Sink};

impl Spill {
    #[inline]
    pub(super) fn begin_act(&mut self, effects: &mut impl Sink<Effect>) {
        self.phase = Phase::Act;
        self.points = self.active_sailor().turn_points();
        effects.push(Effect::ActBegan { seat: self.seat, points: self.points });
    }

    /// Carries out an action that has been checked.
    #[inline]
    pub(super) fn act(&mut self, action: Action, cost: u8, effects: &mut impl Sink<Effect>) {
        self.points -= cost;
        match action {
            Action::Keep(card) => return self.keep(card, effects),
            Action::Use { slot } => return self.use_card(slot, effects),
            Action::PickShip(ship) => return self.pick_ship(ship),
            Action::Boom(quadrant) => return self.lay_boom(quadrant, effects),
            Action::Done => return self.finish_card(effects),
            Action::EndTurn => return self.end_turn(effects),

            Action::Move(to) => match self.phase {
                Phase::Steer { ship, .. } => self.move_ship(ship, to, cost, effects),
                _ => self.move_ship(self.seat, to, cost, effects),
            },
            Action::Return(sector) => self.return_oil(sector, cost, effects),
            Action::Remove(sector) => self.remove_oil(sector, cost, effects),
            Action::Rescue(space) => self.rescue(space, cost, effects),
            Action::Heal(species) => self.heal(species, effects),
            Action::Extra => self.take_extra(effects),
            Action::Stem => {
                self.ability_used = true;
                self.add_stem(self.active_sailor().ability.stem, cost, effects);
            }
            Action::Dispatch { ship, by } => {
                self.ability_used = true;
                self.move_ship(ship, self.member(ship).ship.offset(by), cost, effects);
            }
            Action::PlaceCube { slot, line } => self.place_cube(slot, line, effects),
        }
        self.carry_on(effects);
    }

    #[inline]
    fn move_ship(&mut self, ship: Seat, to: Sector, cost: u8, effects: &mut impl Sink<Effect>) {
        let from = std::mem::replace(&mut self.team[ship.index() % TEAM].ship, to);
        effects.push(Effect::Moved { seat: self.seat, ship, from, to, cost });
    }

    #[inline]
    fn return_oil(&mut self, sector: Sector, cost: u8, effects: &mut impl Sink<Effect>) {
        let Some(space) = self.sea.outermost_die(sector) else { return };
        self.mixed_oil += 1;
        effects.push(Effect::Returned { seat: self.seat, space, cost });
        self.lift(space, effects);
    }

    #[inline]
    fn remove_oil(&mut self, sector: Sector, cost: u8, effects: &mut impl Sink<Effect>) {
        let Some(space) = self.sea.outermost_die(sector) else { return };
        self.removed += 1;
        effects.push(Effect::Removed { seat: self.seat, space, cost, total: self.removed });
        self.lift(space, effects);
        if self.removed.is_multiple_of(DICE_A_CUBE) {
            self.earn_cube(CubeSource::RemovedDice, effects);
        }
    }

    #[inline]
    fn lift(&mut self, space: Space, effects: &mut impl Sink<Effect>) {
        self.sea.set_oil(space, false);
        if space.depth == Depth::Outer {
            let count = self.sea.spill_outs().len();
            effects.push(Effect::SpillOutCleared { sector: space.sector, count });
        }
    }

    #[inline]
    fn rescue(&mut self, space: Space, cost: u8, effects: &mut impl Sink<Effect>) {
        let Some(animal) = self.sea.take_animal(space) else { return };
        effects.push(Effect::Rescued { seat: self.seat, space, animal, cost });
        self.shelter(animal, effects);
    }

    fn heal(&mut self, species: Species, effects: &mut impl Sink<Effect>) {
        self.sick_bay[species] -= 1;
        effects.push(Effect::Healed { seat: self.seat, species });
        self.shelter(Animal { species, contaminated: true }, effects);
    }

    #[inline]
    fn shelter(&mut self, animal: Animal, effects: &mut impl Sink<Effect>) {
        let sets = self.rescued.sets();
        self.rescued[animal.species] += 1;
        self.rescued_contaminated[animal.species] += u8::from(animal.contaminated);
        if self.rescued.sets() > sets {
            self.earn_cube(CubeSource::FullSet, effects);
        }
    }

    #[inline]
    fn take_extra(&mut self, effects: &mut impl Sink<Effect>) {
        let pooled = self.extra_pools_a_die();
        self.extras += 1;
        top_up(&mut self.points, 1);
        self.pool += u8::from(pooled);
        effects.push(Effect::ExtraTaken { seat: self.seat, pooled });
    }

    /// Whether the next extra action would add a die to the next spill.
    #[inline]
    pub fn extra_pools_a_die(&self) -> bool {
        self.extras < self.active_sailor().ability.risky_extras
    }

    pub(super) fn add_stem(&mut self, dice: u8, cost: u8, effects: &mut impl Sink<Effect>) {
        top_up(&mut self.stem, dice);
        effects.push(Effect::Stemmed { seat: self.seat, dice, cost });
    }
}
