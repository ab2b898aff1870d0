//! The steps behind one wish: sailing somewhere, and buying the points that are missing.

use arrayvec::ArrayVec;

use super::{Action, EXTRAS_A_TURN, Illegal, Phase, Sector, Spill};
use crate::game::require;
use crate::{Game, Seat, Step};

/// Both extra actions, half the ring one sector at a time, and the action itself.
const MOST_STEPS: usize = EXTRAS_A_TURN as usize + Sector::COUNT / 2 + 1;

/// Actions that are legal one after another, and what they cost in all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payment {
    /// Any extra actions come first.
    pub actions: ArrayVec<Action, MOST_STEPS>,
    /// The action points spent, those bought included.
    pub points: u8,
    pub extras: u8,
    /// How many dice the extra actions put in the pool for the next spill.
    pub dice: u8,
}

impl Spill {
    /// The action, after the extra actions that it needs.
    pub fn pay_for(&self, action: Action) -> Result<Payment, Illegal> {
        let mut payment = self.afford(self.cost(action)?)?;
        payment.actions.push(action);
        Ok(payment)
    }

    /// The cheapest way for the active specialist's ship to reach a sector.
    /// [`Sailor::moves_to`](super::Sailor::moves_to) has the cost even when it is too high.
    pub fn sail_to(&self, to: Sector) -> Result<Payment, Illegal> {
        require(self.phase == Phase::Act, Illegal::NotNow)?;
        require(self.active().ship != to, Illegal::AlreadyThere)?;
        let mut payment = self.afford(self.active_sailor().moves_to(to))?;
        payment.actions.extend(self.route(to).map(Action::Move));
        Ok(payment)
    }

    /// Like [`Spill::pay_for`], but sails first if the die or animal is out of reach: as near to
    /// it as the fewest moves that will do can get.
    pub fn sail_and(&self, action: Action) -> Result<Payment, Illegal> {
        let ability = self.active_sailor().ability;
        let (target, range) = match (self.cost(action), action) {
            (Err(Illegal::OutOfReach), Action::Return(sector)) => (sector, ability.return_range),
            (Err(Illegal::OutOfReach), Action::Remove(sector)) => (sector, 0),
            (Err(Illegal::OutOfReach), Action::Rescue(space)) => {
                (space.sector, ability.rescue_range)
            }
            (Err(Illegal::OutOfReach), Action::Move(to)) => return self.sail_to(to),
            _ => return self.pay_for(action),
        };
        let mut there = self.clone();
        let mut moves = ArrayVec::<_, MOST_STEPS>::new();
        for stop in self.route(target) {
            there.active_mut().ship = stop;
            moves.push(Action::Move(stop));
            if stop.distance(target) <= range {
                break;
            }
        }
        let mut payment = self.afford(moves.len() as u8 + there.cost(action)?)?;
        payment.actions.extend(moves);
        payment.actions.push(action);
        Ok(payment)
    }

    /// The Dispatcher's action that takes a ship to a sector.
    pub fn dispatch_to(&self, ship: Seat, to: Sector) -> Result<Action, Illegal> {
        let action = Action::Dispatch { ship, by: self.member(ship).ship.way_to(to) };
        self.check(action).map(|_| action)
    }

    /// How many more extra actions can be taken in this turn.
    #[inline]
    pub fn extras_left(&self) -> u8 {
        if self.check_extra().is_err() {
            return 0;
        }
        // Each needs a die in the bag, and the first always takes one out.
        (EXTRAS_A_TURN - self.extras).min(self.bag())
    }

    /// The stops on the shorter way round, each as far as a move reaches.
    fn route(&self, to: Sector) -> impl Iterator<Item = Sector> {
        let reach = self.active_sailor().reach() as i8;
        let onward =
            move |at: &Sector| (*at != to).then(|| at.offset(at.way_to(to).max(-reach).min(reach)));
        std::iter::successors(Some(self.active().ship), onward).skip(1)
    }

    /// The extra actions that bring the points up to a cost.
    fn afford(&self, points: u8) -> Result<Payment, Illegal> {
        let extras = points.saturating_sub(self.points);
        require(self.extras + extras <= EXTRAS_A_TURN, Illegal::ShortOfPoints)?;
        let mut payment = Payment { points, extras, ..Payment::default() };
        let mut after = self.clone();
        for _ in 0..extras {
            after.play(Step::Action(Action::Extra), &mut ())?;
            payment.actions.push(Action::Extra);
        }
        payment.dice = after.pool - self.pool;
        Ok(payment)
    }
}
