//! The case for one choice over another: the fact of the position that best bears it out.

use tidetable_rules::deep_sea::{Action, Heading};
use tidetable_rules::{Game, Seat};

use super::DiveReason as Reason;
use super::facts::{Facts, HOPELESS};

/// A difference in the chance of getting home that is worth a sentence.
const TELLING: f32 = 0.05;

pub(super) fn case_for(facts: &Facts, action: Action, other: Action) -> Vec<Reason> {
    let case =
        Case { facts, action, other, home: facts.home(action), otherwise: facts.home(other) };
    let is_hopeless = facts.game.actions().all(|action| facts.home(action) < HOPELESS);
    let (main, aside) = match (action, other) {
        (Action::Sink(_), _) => (None, None),
        _ if is_hopeless => {
            let starved = facts.starved().filter(|_| action == Action::Take);
            (Some(Reason::NoWayHome { distance: facts.swim().distance() }), starved)
        }
        (Action::Swim { heading, boost }, Action::Swim { heading: theirs, .. }) => match heading {
            _ if heading == theirs => (Some(case.boost_or_not(heading, boost)), None),
            Heading::Up => (case.turn_back(), None),
            Heading::Down => (case.go_deeper(boost), case.behind()),
        },
        (Action::Keep(sum), Action::Keep(theirs)) => (case.keep(sum, theirs), None),
        (Action::Take, _) => (Some(case.take()), facts.starved().or_else(|| case.behind())),
        (Action::Pass, Action::Take) => (Some(case.leave()), None),
        (Action::Pass, _) => (Some(case.hold_on()), case.behind()),
        _ => (case.drop_one(), None),
    };
    main.or_else(|| facts.plain(action)).into_iter().chain(aside).collect()
}

#[derive(Clone, Copy)]
struct Case<'a> {
    facts: &'a Facts<'a>,
    action: Action,
    other: Action,
    home: f32,
    otherwise: f32,
}

impl Case<'_> {
    fn is_surer(&self) -> bool {
        self.home - self.otherwise >= TELLING
    }

    /// Only the last dive makes a gap a reason.
    fn lead(&self) -> Option<(Seat, f32)> {
        let game = self.facts.game;
        self.facts.lead().filter(|_| game.dive() == game.variants().dives())
    }

    fn behind(&self) -> Option<Reason> {
        let (rival, lead) = self.lead().filter(|&(_, lead)| lead <= -1.0)?;
        Some(Reason::Behind { rival, points: -lead })
    }

    /// The danger that the odds as they stand leave out.
    fn air_will_fall(&self) -> Option<Reason> {
        let [home, otherwise] =
            [self.action, self.other].map(|it| self.facts.home_as_air_falls(it));
        let divers = self.facts.descending();
        (divers > 0 && home - otherwise >= TELLING).then_some(Reason::AirWillFall {
            divers,
            home,
            otherwise,
        })
    }

    fn turn_back(&self) -> Option<Reason> {
        let (facts, home, swim) = (self.facts, self.home, self.facts.swim());
        let rolls = f32::from(swim.distance()) / facts.pace(facts.diver.load(), false);
        // Half a roll short is a whole roll, on average.
        let needed = ((rolls + 0.9) as u8).max(1);
        match swim.rolls_left() {
            Some(1) => return Some(Reason::LastRoll { home }),
            Some(left) if self.is_surer() && left <= needed.saturating_add(2) => {
                return Some(Reason::AirIsShort { others: swim.others, left, needed });
            }
            _ => {}
        }
        if let Some((_, points @ 1.0..)) = self.lead().filter(|_| facts.descending() == 0) {
            return Some(Reason::Ahead { points, home });
        }
        let otherwise = facts.home_with_more(self.other);
        if home - otherwise >= 2.0 * TELLING {
            return Some(Reason::MoreIsTooMuch { home, otherwise });
        }
        self.air_will_fall()
    }

    fn go_deeper(&self, boost: bool) -> Option<Reason> {
        let (worth, home) =
            (self.facts.worth_below(boost)?, self.facts.home_with_more(self.action));
        Some(if home >= 0.5 {
            Reason::TimeForMore { worth, home }
        } else {
            Reason::Gamble { worth, home, otherwise: self.otherwise }
        })
    }

    fn boost_or_not(&self, heading: Heading, boost: bool) -> Reason {
        let (Self { facts, home, otherwise, .. }, load) = (*self, self.facts.diver.load());
        if heading == Heading::Up && home - otherwise >= 0.01 {
            Reason::Surer { home, otherwise }
        } else if boost {
            Reason::Faster { pace: facts.pace(load, true), otherwise: facts.pace(load, false) }
        } else {
            Reason::SavesAir { air: facts.game.air() }
        }
    }

    fn keep(&self, sum: u8, theirs: u8) -> Option<Reason> {
        let (game, heading) = (self.facts.game, self.facts.diver.heading());
        let [depth, rival] = [sum, theirs].map(|sum| game.destination(game.seat(), heading, sum));
        let is_richer = self.facts.worth_at(depth) > self.facts.worth_at(rival).map(|it| it + 1.0);
        if depth == 0 || heading == Heading::Down && is_richer {
            None
        } else if self.home - self.otherwise >= 0.01 {
            Some(Reason::Surer { home: self.home, otherwise: self.otherwise })
        } else {
            let is_deeper = heading == Heading::Down && depth > rival;
            is_deeper.then(|| Reason::Deeper { tiles: depth - rival })
        }
    }

    fn take(&self) -> Reason {
        let Self { facts, home, otherwise, .. } = *self;
        let worth = facts.stake(self.action);
        if facts.diver.load() == 0 && facts.descending() > 0 && home > 0.9 {
            Reason::TimeToLoad { worth, distance: facts.swim().distance() }
        } else if home >= 0.6 || home >= otherwise - 0.01 {
            Reason::Affordable { worth, home }
        } else {
            Reason::Gamble { worth, home, otherwise }
        }
    }

    fn leave(&self) -> Reason {
        let Self { facts, home, otherwise, .. } = *self;
        let (worth, load) = (facts.stake(self.other), facts.diver.load());
        let is_diving = facts.diver.heading() == Heading::Down;
        let richer = facts.richer_below(worth).filter(|_| is_diving && load == 0);
        if let Some((richer, tiles)) = richer {
            Reason::RicherBelow { worth, richer, tiles }
        } else if self.is_surer() {
            Reason::TooHeavy { worth, home, otherwise }
        } else {
            let (pace, slowed) = (facts.pace(load, false), facts.pace(load + 1, false));
            self.air_will_fall().unwrap_or(Reason::KeepsPace { worth, pace, slowed })
        }
    }

    fn hold_on(&self) -> Reason {
        let (Self { home, otherwise, .. }, worth) = (*self, self.facts.stake(self.other));
        if otherwise - home < TELLING {
            Reason::NoNeedToDrop { worth, home }
        } else {
            Reason::DropGainsLittle { worth, home, otherwise }
        }
    }

    fn drop_one(&self) -> Option<Reason> {
        let (home, otherwise) = (self.home, self.facts.home(Action::Pass));
        if home - otherwise >= 0.01 {
            return Some(Reason::Lighter { worth: self.facts.stake(self.action), home, otherwise });
        }
        self.air_will_fall()
    }
}
