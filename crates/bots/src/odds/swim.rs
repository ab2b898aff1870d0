//! One diver's way home, past others who stay put and keep breathing.

use tidetable_rules::deep_sea::{Action, DeepSea, Diver, Heading, Phase};
use tidetable_rules::{Seat, Weight};

/// The values that the air can have.
const AIRS: usize = 26;

/// Where the diver is, as a place in [`Swim::stops`], and how they stand.
#[derive(Clone, Copy)]
struct Leg {
    at: usize,
    load: u8,
    air: u8,
    heading: Heading,
}

pub(crate) struct Swim<'a> {
    game: &'a DeepSea,
    seat: Seat,
    /// The submarine, then every depth that no other diver is on.
    stops: Vec<u8>,
    /// The air that the others use in a round.
    pub(crate) others: u8,
    /// Whether a laden diver takes the treasure that a roll down lands on.
    takes_more: bool,
    /// The chances worked out so far, by [`Self::key`].
    known: Vec<Option<f32>>,
}

impl<'a> Swim<'a> {
    pub(crate) fn new(game: &'a DeepSea, seat: Seat) -> Self {
        let others = || game.seats().filter(move |&other| other != seat).map(|at| game.diver(at));
        let is_free = |&depth: &u8| depth == 0 || others().all(|other| other.depth() != depth);
        let stops = (0..=game.path().len() as u8).filter(is_free).collect();
        let others = others().map(breath).sum();
        Self { game, seat, stops, others, takes_more: false, known: Vec::new() }
    }

    /// The same, if the others use this much more air a round.
    pub(crate) fn with_more_air_used(self, air: u8) -> Self {
        Self { others: self.others + air, ..self }
    }

    pub(crate) fn taking_more(self) -> Self {
        Self { takes_more: true, ..self }
    }

    fn start(&self) -> Leg {
        let diver = self.game.diver(self.seat);
        let at = self.stops.iter().position(|&depth| depth == diver.depth()).unwrap_or(0);
        Leg { at, load: diver.load(), air: self.game.air(), heading: diver.heading() }
    }

    /// How many tiles the diver must move to be aboard.
    pub(crate) fn distance(&self) -> u8 {
        self.start().at as u8
    }

    /// How many rolls the air lasts for, the one that is due included; `None` if nobody uses any.
    pub(crate) fn rolls_left(&self) -> Option<u8> {
        let Leg { load, air, .. } = self.start();
        let round = Some(self.others + load).filter(|&air| air > 0)?;
        Some(1 + air.saturating_sub(self.others).div_ceil(round))
    }

    /// See [`home_chance`](super::home_chance).
    pub(crate) fn after(mut self, action: Option<Action>) -> Option<f32> {
        let leg = self.start();
        Some(match (self.game.phase(), action) {
            (Phase::Roll { boosted }, None) => self.roll(leg, boosted),
            (Phase::Declare, Some(Action::Swim { heading, boost })) => {
                self.roll(Leg { heading, air: leg.air.checked_sub(boost.into())?, ..leg }, boost)
            }
            (Phase::Keep(_), Some(Action::Keep(sum))) => self.swim(leg, sum),
            (Phase::Search, Some(Action::Take)) => self.wait(Leg { load: leg.load + 1, ..leg }),
            (Phase::Search, Some(Action::Drop(_))) => {
                self.wait(Leg { load: leg.load.checked_sub(1)?, ..leg })
            }
            (Phase::Search, Some(Action::Pass)) => self.wait(leg),
            _ => return None,
        })
    }

    /// The chance of a diver whose turn is still to come, once the turn under way is over.
    pub(crate) fn in_their_turn(mut self) -> f32 {
        let (game, leg) = (self.game, self.start());
        let count = game.divers().len();
        let later = std::iter::successors(Some(game.seat()), |seat| Some(seat.after(count)));
        let between = later.skip(1).take_while(|&seat| seat != self.seat);
        let used: u8 = between.map(|seat| breath(game.diver(seat))).sum();
        self.wait(Leg { air: leg.air + self.others - used, ..leg })
    }

    fn roll(&mut self, leg: Leg, boosted: bool) -> f32 {
        let (mut sum, mut total): (f32, Weight) = (0.0, 0);
        for &(roll, weight) in self.game.rolls() {
            let sums = self.game.sums(roll, boosted);
            let chance = sums.map(|sum| self.swim(leg, sum)).fold(0.0, f32::max);
            (sum, total) = (sum + weight as f32 * chance, total + weight);
        }
        sum / total as f32
    }

    #[inline(never)]
    fn swim(&mut self, mut leg: Leg, sum: u8) -> f32 {
        let tiles = usize::from(sum.saturating_sub(leg.load));
        if leg.heading == Heading::Up {
            leg.at = leg.at.saturating_sub(tiles);
        } else {
            leg.at = (leg.at + tiles).min(self.stops.len() - 1);
            let treasure = self.game.tile(self.stops[leg.at]).and_then(|tile| tile.treasure());
            leg.load += u8::from(treasure.is_some() && (leg.load == 0 || self.takes_more));
        }
        if leg.at == 0 { 1.0 } else { self.wait(leg) }
    }

    /// From the end of one turn: the others breathe, then this diver does, and rolls.
    #[inline(never)]
    fn wait(&mut self, mut leg: Leg) -> f32 {
        if leg.air <= self.others {
            return 0.0;
        }
        leg.air = (leg.air - self.others).saturating_sub(leg.load);
        if leg.load > 0 || leg.at + 1 == self.stops.len() {
            leg.heading = Heading::Up;
        }
        let key = Self::key(leg);
        if self.known.len() <= key {
            self.known.resize(key + 1, None);
        }
        if let Some(chance) = self.known[key] {
            return chance;
        }
        let mut chance = self.roll(leg, false);
        if self.game.variants().boost && leg.air > 0 {
            chance = chance.max(self.roll(Leg { air: leg.air - 1, ..leg }, true));
        }
        self.known[key] = Some(chance);
        chance
    }

    /// The load grows at most once on the way, so whether it is odd tells which it is.
    fn key(Leg { at, load, air, heading }: Leg) -> usize {
        let stance = usize::from(load % 2) * 2 + usize::from(heading == Heading::Up);
        (at * AIRS + usize::from(air)) * 4 + stance
    }
}

fn breath(diver: &Diver) -> u8 {
    if diver.is_aboard() { 0 } else { diver.load() }
}
