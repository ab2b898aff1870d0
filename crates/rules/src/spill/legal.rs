//! Which actions are allowed, what they cost, and why the rest are refused.

use arrayvec::ArrayVec;

use super::{Action, Depth, EXTRAS_A_TURN, FaceUp, Illegal, Phase, PowerKind, Quadrant, Sector};
use super::{Space, Species, Spill, TEAM, Weather};
use crate::Seat;
use crate::game::require;

/// The longest list, for a specialist with every ability at its limit: 12 moves, 7 returns,
/// a removal, 14 rescues, 16 dispatches, 4 cards and the 3 plain actions.
const MOST_ACTIONS: usize = 57;

impl Spill {
    /// The action's cost in points if it can be played now, or why not.
    #[inline]
    pub fn check(&self, action: Action) -> Result<u8, Illegal> {
        let cost = self.cost(action)?;
        require(cost <= self.points, Illegal::ShortOfPoints).map(|()| cost)
    }

    /// Like [`Spill::check`], but with no regard to the points that are left.
    #[inline]
    pub fn cost(&self, action: Action) -> Result<u8, Illegal> {
        let free = match (self.phase, action) {
            (Phase::Act, _) => return self.cost_in_turn(action),
            (Phase::Keep(dealt), Action::Keep(card)) => {
                require(dealt.contains(&card), Illegal::NoSuchCard)
            }
            (Phase::PlaceCube, Action::PlaceCube { slot, line }) => self.check_cube(slot, line),
            (Phase::Target(power), _) => self.check_target(power.kind, action),
            (Phase::Steer { ship, .. }, Action::Move(to)) => {
                require(self.member(ship).ship != to, Illegal::AlreadyThere)
            }
            _ => Err(Illegal::NotNow),
        };
        free.map(|()| 0)
    }

    #[inline]
    fn cost_in_turn(&self, action: Action) -> Result<u8, Illegal> {
        let member = self.active_sailor();
        let ability = member.ability;
        let within =
            |sector, range| require(member.ship.distance(sector) <= range, Illegal::OutOfReach);
        match action {
            Action::Move(to) => {
                require(to != member.ship, Illegal::AlreadyThere)?;
                within(to, member.reach()).map(|()| 1)
            }
            Action::Return(sector) => {
                self.check_oil(sector)?;
                within(sector, ability.return_range).map(|()| 1)
            }
            Action::Remove(sector) => {
                self.check_oil(sector)?;
                within(sector, 0).map(|()| ability.remove_cost)
            }
            Action::Rescue(space) => {
                self.check_animal(space)?;
                let contaminated = self.sea.contaminated(space.depth).contains(space.sector);
                within(space.sector, ability.rescue_range)
                    .map(|()| member.rescue_cost(contaminated))
            }
            Action::Extra => self.check_extra().map(|()| 0),
            Action::Stem => self.check_ability(ability.stem).map(|()| 1),
            Action::Dispatch { ship, by } => {
                self.check_ability(ability.dispatch)?;
                require(ship.index() < TEAM, Illegal::NoSuchShip)?;
                require(by != 0, Illegal::AlreadyThere)?;
                require(by.unsigned_abs() <= ability.dispatch, Illegal::OutOfReach).map(|()| 0)
            }
            Action::Use { slot } => {
                self.face_up(slot)?.ready().map(|_| 0).ok_or(Illegal::CardNotReady)
            }
            Action::EndTurn => Ok(0),
            _ => Err(Illegal::NotNow),
        }
    }

    #[inline]
    fn check_target(&self, kind: PowerKind, action: Action) -> Result<(), Illegal> {
        match (kind, action) {
            (PowerKind::Boom, Action::Boom(_)) => Ok(()),
            (PowerKind::Boom, _) => Err(Illegal::NotNow),
            (_, Action::Done) => Ok(()),
            (PowerKind::Return, Action::Return(sector))
            | (PowerKind::Remove, Action::Remove(sector)) => self.check_oil(sector),
            (PowerKind::Rescue, Action::Rescue(space)) => self.check_animal(space),
            (PowerKind::Heal, Action::Heal(species)) => {
                require(self.sick_bay[species] > 0, Illegal::NotInSickBay)
            }
            (PowerKind::Travel, Action::PickShip(ship)) => {
                require(ship.index() < TEAM, Illegal::NoSuchShip)
            }
            _ => Err(Illegal::NotNow),
        }
    }

    #[inline]
    fn check_oil(&self, sector: Sector) -> Result<(), Illegal> {
        require(self.sea.oiled(Depth::Inner).contains(sector), Illegal::NoOil)
    }

    #[inline]
    fn check_animal(&self, space: Space) -> Result<(), Illegal> {
        require(self.sea.inhabited(space.depth).contains(space.sector), Illegal::NoAnimal)?;
        require(!self.sea.has_oil(space), Illegal::UnderOil)
    }

    #[inline]
    pub(super) fn check_extra(&self) -> Result<(), Illegal> {
        require(!self.active().sky.has(Weather::Squall), Illegal::Squall)?;
        require(self.extras < EXTRAS_A_TURN, Illegal::NoExtraLeft)?;
        require(self.bag() > 0, Illegal::BagEmpty)
    }

    #[inline]
    fn check_ability(&self, strength: u8) -> Result<(), Illegal> {
        require(strength > 0, Illegal::NoAbility)?;
        require(!self.ability_used, Illegal::AbilityUsed)
    }

    #[inline]
    fn face_up(&self, slot: u8) -> Result<FaceUp, Illegal> {
        self.cards.get(usize::from(slot)).copied().flatten().ok_or(Illegal::NoSuchCard)
    }

    fn check_cube(&self, slot: u8, line: u8) -> Result<(), Illegal> {
        let face_up = self.face_up(slot)?;
        require(usize::from(line) < face_up.offers().len(), Illegal::NoSuchCard)?;
        require(face_up.line().is_none_or(|bound| bound == line), Illegal::CardBound)?;
        require(face_up.ready().is_none(), Illegal::CardFull)
    }

    /// The slots and lines with room for a cube.
    pub(super) fn cube_places(&self) -> impl Iterator<Item = (u8, u8)> {
        let places = (0..TEAM as u8 * 2).map(|place| (place / 2, place % 2));
        places.filter(|&(slot, line)| self.check_cube(slot, line).is_ok())
    }

    pub(super) fn legal_actions(&self) -> ArrayVec<Action, MOST_ACTIONS> {
        let mut legal = ArrayVec::new();
        let offer: &mut dyn FnMut(Action) = &mut |action| self.list(action, &mut legal);
        match self.phase {
            Phase::Keep(dealt) => dealt.into_iter().map(Action::Keep).for_each(offer),
            Phase::Act => self.offer_turn(offer),
            Phase::PlaceCube => {
                self.cube_places().for_each(|(slot, line)| offer(Action::PlaceCube { slot, line }));
            }
            Phase::Target(power) => {
                self.offer_targets(power.kind, offer);
                offer(Action::Done);
            }
            Phase::Steer { .. } => Sector::all().map(Action::Move).for_each(offer),
            _ => {}
        }
        legal
    }

    /// Out of line, or the download would carry a copy for each kind of action.
    #[inline(never)]
    fn list(&self, action: Action, legal: &mut ArrayVec<Action, MOST_ACTIONS>) {
        if self.check(action).is_ok() {
            legal.push(action);
        }
    }

    fn offer_turn(&self, offer: &mut dyn FnMut(Action)) {
        let member = self.active_sailor();
        let ability = member.ability;
        member.ship.within(member.reach()).iter().for_each(|to| offer(Action::Move(to)));
        for sector in member.ship.within(ability.return_range.max(ability.rescue_range)).iter() {
            offer(Action::Return(sector));
            offer(Action::Remove(sector));
            Depth::HABITAT.into_iter().for_each(|depth| offer(Action::Rescue(sector.space(depth))));
        }
        offer(Action::Extra);
        offer(Action::Stem);
        let dispatch = ability.dispatch as i8;
        for ship in Seat::all(TEAM) {
            (-dispatch..=dispatch).for_each(|by| offer(Action::Dispatch { ship, by }));
        }
        (0..TEAM as u8).for_each(|slot| offer(Action::Use { slot }));
        offer(Action::EndTurn);
    }

    fn offer_targets(&self, kind: PowerKind, offer: &mut dyn FnMut(Action)) {
        let oiled = self.sea.oiled(Depth::Inner).iter();
        match kind {
            PowerKind::Travel => Seat::all(TEAM).map(Action::PickShip).for_each(offer),
            PowerKind::Return => oiled.map(Action::Return).for_each(offer),
            PowerKind::Remove => oiled.map(Action::Remove).for_each(offer),
            PowerKind::Rescue => self.sea.free_animals().map(Action::Rescue).for_each(offer),
            PowerKind::Heal => Species::ALL.into_iter().map(Action::Heal).for_each(offer),
            PowerKind::Boom => Quadrant::ALL.into_iter().map(Action::Boom).for_each(offer),
            PowerKind::Points | PowerKind::Stem | PowerKind::Rewind | PowerKind::Clear => {}
        }
    }
}
