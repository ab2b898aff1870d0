//! What separates one option from another, in the figures that are on their buttons.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::Heading::{Down, Up};
use tidetable_rules::deep_sea::{Action, DeepSea, HouseRule};

use super::DiveReason as Reason;
use super::facts::{Facts, HOPELESS};
use crate::odds::Prospect;

/// Differences in the chance of getting home: one that decides, and the least that is not noise.
const TELLING: f32 = 0.05;
const SLIGHT: f32 = 0.02;
/// The least difference in mean points that is not noise.
const POINTS: f32 = 0.3;

/// One sentence of [`dive_case`]. Every chance in it is that of a [`Prospect`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiveCase {
    Reason(Reason),
    /// The dive brings so many points on average, counting 0 for not getting home.
    Richer {
        points: f32,
        otherwise: f32,
    },
    /// The rival's chance of getting home falls to `home`.
    Hinders {
        rival: Seat,
        home: f32,
        otherwise: f32,
    },
    /// So many rivals are still going down, and will use more air once they load up.
    YetToLoad {
        divers: u8,
    },
    /// Only a diver who holds a treasure may turn back.
    MayTurnBack,
    /// Neither getting home, nor points, nor the rivals' fortunes bear the choice out.
    Unclear,
}

/// The case for `action` over another: first what decides between them, then at most one fact of
/// the position behind that. With no other, it is the plain facts of the action.
///
/// `prospects` is what [`prospects`](crate::odds::prospects) gave for this game. The rest is quick.
pub fn dive_case(
    game: &DeepSea,
    prospects: &[(Option<Action>, Prospect)],
    action: Action,
    over: Option<Action>,
) -> Vec<DiveCase> {
    let facts = Facts::new(game);
    let find = |action| prospects.iter().find(|it| it.0 == Some(action)).map(|it| it.1);
    let seat = game.seat().index();
    let (Some(this), Some((other, that))) = (find(action), over.zip(over.and_then(find))) else {
        let home = find(action).map_or(0.0, |it| it.home[seat]);
        return facts.plain_with(action, home).map(DiveCase::Reason).into_iter().collect();
    };
    let (home, otherwise) = (this.home[seat], that.home[seat]);
    let (decider, fact) = Contrast { facts, action, other, this, that, home, otherwise }.case();
    [decider].into_iter().chain(fact).collect()
}

struct Contrast<'a> {
    facts: Facts<'a>,
    action: Action,
    other: Action,
    this: Prospect,
    that: Prospect,
    home: f32,
    otherwise: f32,
}

impl Contrast<'_> {
    fn case(&self) -> (DiveCase, Option<DiveCase>) {
        let seat = self.facts.game.seat().index();
        let (points, otherwise) = (self.this.haul[seat], self.that.haul[seat]);
        let (gain, safety) = (points - otherwise, self.home - self.otherwise);
        let is_laden = self.facts.diver.load() > 0;
        let (decider, fact) = if let Some(hinders) = self.hinders(gain.max(POINTS)) {
            let cost = Reason::AtACost { home: self.home, otherwise: self.otherwise };
            // A risk that loses no points is also run for the treasure.
            let treasure = self.source_of_points().filter(|_| gain > -POINTS);
            (hinders, (safety <= -TELLING).then_some(treasure.unwrap_or(cost)))
        } else if self.home.max(self.otherwise) < HOPELESS {
            let distance = self.facts.swim().distance();
            (DiveCase::Reason(Reason::NoWayHome { distance }), None)
        } else if gain >= POINTS && (safety < TELLING || !is_laden) {
            let richer = DiveCase::Richer { points, otherwise };
            // That taking a treasure is also the safer choice needs explaining most.
            if self.action == Action::Take && safety >= TELLING {
                return (richer, self.source_of_safety());
            }
            (richer, self.source_of_points())
        } else if safety >= SLIGHT {
            return (DiveCase::Reason(self.safer()), self.source_of_safety());
        } else if let Some(behind) = self.behind() {
            (DiveCase::Reason(behind), self.source_of_points())
        } else {
            (DiveCase::Unclear, self.facts.plain_with(self.action, self.home))
        };
        (decider, fact.map(DiveCase::Reason))
    }

    /// The rivals, with the score that each can expect after the dive if the other option is taken.
    fn expected_scores(&self) -> impl Iterator<Item = (Seat, f32)> {
        let score = |seat: Seat| f32::from(self.facts.game.score(seat));
        self.facts.rivals().map(move |rival| (rival, score(rival) + self.that.haul[rival.index()]))
    }

    fn leader(&self) -> Option<(Seat, f32)> {
        self.expected_scores().max_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// The rival who loses most, if that matters more than `gain`. Only the leader counts in full.
    fn hinders(&self, gain: f32) -> Option<DiveCase> {
        let (leader, _) = self.leader()?;
        let loss = |rival: Seat| {
            let weight = if rival == leader { 1.0 } else { 0.5 };
            weight * (self.that.haul[rival.index()] - self.this.haul[rival.index()])
        };
        let rival = self.facts.rivals().max_by(|&one, &other| loss(one).total_cmp(&loss(other)))?;
        let [home, otherwise] = [self.this, self.that].map(|it| it.home[rival.index()]);
        let is_deciding = loss(rival) > gain && otherwise - home >= TELLING;
        is_deciding.then_some(DiveCase::Hinders { rival, home, otherwise })
    }

    /// In the last dive a haul that is too small to win is worth nothing, however safe.
    fn behind(&self) -> Option<Reason> {
        let (game, (rival, score)) = (self.facts.game, self.leader()?);
        let if_home = |it: Prospect| {
            it.haul[game.seat().index()] / it.home[game.seat().index()].max(HOPELESS)
        };
        let points = score - f32::from(game.score(game.seat())) - self.facts.carried;
        let aims_higher = if_home(self.this) > if_home(self.that) + 1.0;
        (game.dive() == game.variants().dives() && points >= 1.0 && aims_higher)
            .then_some(Reason::Behind { rival, points })
    }

    fn safer(&self) -> Reason {
        let Self { ref facts, home, otherwise, .. } = *self;
        match (self.action, self.other) {
            (Action::Pass, Action::Take) => {
                Reason::TooHeavy { worth: facts.stake(self.other), home, otherwise }
            }
            (Action::Drop(_), Action::Pass) => {
                Reason::Lighter { worth: facts.stake(self.action), home, otherwise }
            }
            _ => Reason::Surer { home, otherwise },
        }
    }

    fn source_of_safety(&self) -> Option<DiveCase> {
        let (facts, swim) = (&self.facts, self.facts.swim());
        let reason = match (self.action, self.other) {
            (Action::Swim { heading: Up, .. }, Action::Swim { heading: Down, .. }) => {
                let (left, needed) = (swim.rolls_left()?, facts.rolls_needed());
                if left > needed.saturating_add(2) && facts.descending() > 0 {
                    return Some(DiveCase::YetToLoad { divers: facts.descending() });
                }
                Some(Reason::AirIsShort { others: swim.others, left, needed })
            }
            (Action::Take, _) if facts.diver.load() == 0 && facts.diver.heading() == Down => {
                let is_free = facts.game.variants().house.has(HouseRule::FreeTurn);
                return (!is_free).then_some(DiveCase::MayTurnBack);
            }
            (Action::Pass, Action::Take) => Some(facts.keeps_pace(facts.stake(self.other))),
            (Action::Keep(sum), Action::Keep(theirs)) => {
                let [depth, other] = [sum, theirs].map(|sum| facts.landing(sum));
                if (1..other).contains(&depth) {
                    Some(Reason::Nearer { tiles: other - depth })
                } else {
                    facts.plain_with(self.action, self.home)
                }
            }
            _ => self.boost(),
        };
        reason.map(DiveCase::Reason)
    }

    fn source_of_points(&self) -> Option<Reason> {
        let Self { ref facts, home, otherwise, .. } = *self;
        let is_risk = otherwise - home >= TELLING;
        let more = |worth| match is_risk {
            true => Reason::Gamble { worth, home, otherwise },
            false => Reason::Affordable { worth, home },
        };
        match (self.action, self.other) {
            (Action::Take, _) => Some(more(facts.stake(self.action))),
            (Action::Swim { heading: Down, boost }, Action::Swim { heading: Up, .. }) => {
                facts.worth_below(boost).map(more)
            }
            (Action::Swim { heading: Up, .. }, Action::Swim { heading: Down, .. }) => {
                facts.more_on_the_way()
            }
            (Action::Pass, Action::Take) => {
                let worth = facts.stake(self.other);
                let below = facts.richer_below(worth);
                Some(match below.filter(|_| facts.diver.heading() == Down) {
                    Some((richer, tiles)) => Reason::RicherBelow { worth, richer, tiles },
                    None => facts.keeps_pace(worth),
                })
            }
            (Action::Pass, _) => Some(match (facts.stake(self.other), is_risk) {
                (worth, true) => Reason::DropGainsLittle { worth, home, otherwise },
                (worth, false) => Reason::NoNeedToDrop { worth, home },
            }),
            (Action::Swim { .. }, _) => self.boost(),
            _ => facts.plain_with(self.action, home),
        }
    }

    fn boost(&self) -> Option<Reason> {
        match (self.action, self.other) {
            (Action::Swim { boost, .. }, Action::Swim { boost: theirs, .. }) if boost != theirs => {
                Some(self.facts.boost_or_not(boost))
            }
            _ => None,
        }
    }
}
