//! The figures of a position that reasons are made of.

use tidetable_rules::deep_sea::{Action, DeepSea, Diver, Heading, Tile, Treasure};
use tidetable_rules::{Seat, Weight};

use super::DiveReason;
use crate::odds::{Swim, carried_worth, landings, worth};

/// A chance of getting home that is as good as none.
pub(super) const HOPELESS: f32 = 0.005;

pub(super) struct Facts<'a> {
    pub(super) game: &'a DeepSea,
    pub(super) diver: &'a Diver,
    /// The mean points of what the diver carries.
    pub(super) carried: f32,
}

impl<'a> Facts<'a> {
    pub(super) fn new(game: &'a DeepSea) -> Self {
        Self { game, diver: game.diver(game.seat()), carried: carried_worth(game, game.seat()) }
    }

    pub(super) fn swim(&self) -> Swim<'a> {
        Swim::new(self.game, self.game.seat())
    }

    #[inline(never)]
    pub(super) fn home(&self, action: Action) -> f32 {
        self.swim().after(Some(action)).unwrap_or(0.0)
    }

    /// The same, if one more treasure is taken after a roll down.
    pub(super) fn home_with_more(&self, action: Action) -> f32 {
        self.swim().taking_more().after(Some(action)).unwrap_or(0.0)
    }

    /// The same, once each of [`Self::descending`] has taken one more treasure.
    #[inline(never)]
    pub(super) fn home_as_air_falls(&self, action: Action) -> f32 {
        self.swim().with_more_air_used(self.descending()).after(Some(action)).unwrap_or(0.0)
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.game.seats().filter(|&seat| seat != self.game.seat())
    }

    /// How many of the others have not turned back.
    pub(super) fn descending(&self) -> u8 {
        self.rivals().filter(|&seat| self.game.diver(seat).heading() == Heading::Down).count() as u8
    }

    #[inline(never)]
    pub(super) fn worth_at(&self, depth: u8) -> Option<f32> {
        self.game.tile(depth).and_then(Tile::treasure).map(|treasure| worth(self.game, treasure))
    }

    /// The treasure that an action takes or drops, or the one underfoot.
    pub(super) fn stake(&self, action: Action) -> f32 {
        match action {
            Action::Drop(slot) => {
                self.diver.hand().get(usize::from(slot)).map(|&held| worth(self.game, held))
            }
            _ => self.worth_at(self.diver.depth()),
        }
        .unwrap_or(0.0)
    }

    /// The mean of the treasures that a roll down can land on.
    pub(super) fn worth_below(&self, boosted: bool) -> Option<f32> {
        let (mut points, mut share) = (0.0, 0.0);
        for (depth, chance) in landings(self.game, Heading::Down, boosted) {
            if let Some(worth) = self.worth_at(depth) {
                (points, share) = (points + chance * worth, share + chance);
            }
        }
        (share > 0.0).then(|| points / share)
    }

    /// The nearest treasure below that is worth clearly more than this, and how far down it is.
    pub(super) fn richer_below(&self, than: f32) -> Option<(f32, u8)> {
        (1..=self.game.path().len() as u8).find_map(|tiles| {
            let richer = self.worth_at(self.diver.depth() + tiles)?;
            (richer > than + 2.0).then_some((richer, tiles))
        })
    }

    /// The mean tiles moved in a roll with this load, keeping the highest dice.
    #[inline(never)]
    pub(super) fn pace(&self, load: u8, boosted: bool) -> f32 {
        let (mut tiles, mut total): (Weight, Weight) = (0, 0);
        for &(roll, weight) in self.game.rolls() {
            let sum = self.game.sums(roll, boosted).last().unwrap_or(0);
            tiles += weight * Weight::from(sum.saturating_sub(load));
            total += weight;
        }
        tiles as f32 / total as f32
    }

    /// How many rolls the way home is likely to take.
    pub(super) fn rolls_needed(&self) -> u8 {
        let rolls = f32::from(self.swim().distance()) / self.pace(self.diver.load(), false);
        // Half a roll short is a whole roll, on average.
        ((rolls + 0.9) as u8).max(1)
    }

    /// The depth that these dice lead to.
    pub(super) fn landing(&self, sum: u8) -> u8 {
        self.game.destination(self.game.seat(), self.diver.heading(), sum)
    }

    pub(super) fn keeps_pace(&self, worth: f32) -> DiveReason {
        let [pace, slowed] = [0, 1].map(|more| self.pace(self.diver.load() + more, false));
        DiveReason::KeepsPace { worth, pace, slowed }
    }

    pub(super) fn more_on_the_way(&self) -> Option<DiveReason> {
        let treasures = (1..self.diver.depth()).filter_map(|depth| self.worth_at(depth));
        treasures.reduce(f32::max).map(|worth| DiveReason::MoreOnTheWay { worth })
    }

    pub(super) fn boost_or_not(&self, boost: bool) -> DiveReason {
        if !boost {
            return DiveReason::SavesAir { air: self.game.air() };
        }
        let [pace, otherwise] = [true, false].map(|boost| self.pace(self.diver.load(), boost));
        DiveReason::Faster { pace, otherwise }
    }

    /// A rival's chance of getting home, if this diver's load grows by `more`.
    #[inline(never)]
    fn home_of(&self, rival: Seat, more: u8) -> f32 {
        if self.game.diver(rival).is_aboard() {
            return 1.0;
        }
        Swim::new(self.game, rival).with_more_air_used(more).in_their_turn()
    }

    /// The best rival, counting the treasure that they are likely to bring home, and how far this
    /// diver would be ahead of them with what is carried now.
    pub(super) fn lead(&self) -> Option<(Seat, f32)> {
        let own = f32::from(self.game.score(self.game.seat())) + self.carried;
        let leads = self.rivals().map(|rival| {
            let is_likely = self.home_of(rival, 0) > 0.5;
            let haul = if is_likely { carried_worth(self.game, rival) } else { 0.0 };
            (rival, own - f32::from(self.game.score(rival)) - haul)
        });
        leads.reduce(|least, next| if next.1 < least.1 { next } else { least })
    }

    /// The rival who loses most by this diver's carrying one more, if that is much.
    pub(super) fn starved(&self) -> Option<DiveReason> {
        let (mut most, mut reason) = (1.0, None);
        for rival in self.rivals() {
            let (home, otherwise) = (self.home_of(rival, 1), self.home_of(rival, 0));
            let loss = (otherwise - home) * carried_worth(self.game, rival);
            if loss > most && otherwise - home >= 0.1 {
                (most, reason) = (loss, Some(DiveReason::Starves { rival, home, otherwise }));
            }
        }
        reason
    }

    /// What an option comes to, with no case made for it.
    pub(super) fn plain(&self, action: Action) -> Option<DiveReason> {
        self.plain_with(action, self.home(action))
    }

    /// The same, given its chance of getting home.
    pub(super) fn plain_with(&self, action: Action, home: f32) -> Option<DiveReason> {
        let load = self.diver.load();
        let (worth, load) = match action {
            Action::Sink(level) => {
                let worth = worth(self.game, Treasure::chip(level));
                return Some(DiveReason::SinksNearer { worth });
            }
            Action::Keep(sum) => {
                let depth = self.landing(sum);
                return Some(match self.worth_at(depth) {
                    _ if depth == 0 => DiveReason::Aboard { worth: self.carried },
                    Some(worth) => DiveReason::LandsOnTreasure { depth, worth },
                    None => DiveReason::LandsOnBlank { depth },
                });
            }
            Action::Take => (self.carried + self.stake(action), load + 1),
            Action::Drop(_) => (self.carried - self.stake(action), load.checked_sub(1)?),
            Action::Swim { .. } | Action::Pass => (self.carried, load),
        };
        Some(if load == 0 { DiveReason::EmptyHanded } else { DiveReason::Haul { home, worth } })
    }
}
