//! The case for one choice over another: the fact of the position that best bears it out.

use tidetable_rules::deep_sea::{Action, Heading};
use tidetable_rules::{Game, Seat};

use super::DiveReason as Reason;
use super::facts::{Facts, HOPELESS};

/// A difference in the chance of getting home that is worth a sentence.
const TELLING: f32 = 0.05;
/// With no better chance of getting home than this, a diver plays for other things.
const LONG_SHOT: f32 = 0.08;

pub(super) fn case_for(facts: &Facts, action: Action, other: Action) -> Vec<Reason> {
    let case = Case::new(facts, action, other);
    let best = facts.game.actions().map(|action| facts.home(action)).fold(0.0, f32::max);
    let (main, aside) = match (action, other) {
        (Action::Sink(_), _) => (None, None),
        _ if best < HOPELESS => {
            (Some(Reason::NoWayHome { distance: facts.swim().distance() }), case.legacy())
        }
        (Action::Take | Action::Pass, _) if best < LONG_SHOT && case.home < case.otherwise => {
            (Some(Reason::LongShot { home: best }), case.legacy())
        }
        (Action::Swim { heading, boost }, _) => case.swim(heading, boost),
        (Action::Keep(sum), Action::Keep(theirs)) => (case.keep(sum, theirs), None),
        (Action::Take, _) => match facts.starved() {
            // So rash a grab is made for the air that it spends, not for its points.
            starved @ Some(_) if case.home < case.otherwise / 2.0 => {
                (starved, Some(Reason::AtACost { home: case.home, otherwise: case.otherwise }))
            }
            starved => {
                (Some(case.take()), starved.or_else(|| case.behind()).or_else(|| case.way_out()))
            }
        },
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

impl<'a> Case<'a> {
    fn new(facts: &'a Facts<'a>, action: Action, other: Action) -> Self {
        Self { facts, action, other, home: facts.home(action), otherwise: facts.home(other) }
    }

    /// What a diver who is not going to get home can still do to the others.
    fn legacy(&self) -> Option<Reason> {
        let (facts, game) = (self.facts, self.facts.game);
        let is_heavier = match (self.action, self.other) {
            (Action::Take, _) | (Action::Pass, Action::Drop(_)) => true,
            (Action::Pass | Action::Drop(_), _) => false,
            _ => return None,
        };
        let worth = facts.stake(if self.action == Action::Pass { self.other } else { self.action });
        let is_last = game.dive() == game.variants().dives();
        let is_anyone_out = facts.swim().others > 0 && game.air() > 0;
        match facts.starved().filter(|_| self.action == Action::Take) {
            Some(starved) => Some(starved),
            None if is_heavier && is_anyone_out => Some(Reason::BurnsAir),
            None if is_last => None,
            None if is_heavier => Some(Reason::SinksWithYou { worth }),
            None => Some(Reason::StaysOnPath { worth, depth: facts.diver.depth() }),
        }
    }

    /// A risky treasure is less so if there is a blank on the way home to drop it on.
    fn way_out(&self) -> Option<Reason> {
        let is_blank = |&depth: &u8| self.facts.worth_at(depth).is_none();
        let blanks = (1..self.facts.diver.depth()).filter(is_blank).count() as u8;
        (self.home < 0.6 && blanks > 0).then_some(Reason::CanDrop { blanks })
    }

    /// The way comes first, even where the other choice differs only by a boost.
    fn swim(&self, heading: Heading, boost: bool) -> (Option<Reason>, Option<Reason>) {
        let opposite = if heading == Heading::Up { Heading::Down } else { Heading::Up };
        let other_way = Action::Swim { heading: opposite, boost };
        let is_same_way = matches!(self.other, Action::Swim { heading: it, .. } if it == heading);
        let boosting = is_same_way.then(|| self.boost_or_not(heading, boost));
        if !self.facts.game.actions().any(|action| action == other_way) {
            return (boosting, None);
        }
        let ways = if is_same_way { Self::new(self.facts, self.action, other_way) } else { *self };
        match heading {
            Heading::Up => (ways.turn_back(), boosting),
            Heading::Down => (ways.go_deeper(boost), boosting.or_else(|| self.behind())),
        }
    }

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
        let needed = facts.rolls_needed();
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
        self.air_will_fall().or_else(|| facts.more_on_the_way())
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
        let Self { facts, home, otherwise, .. } = *self;
        if heading == Heading::Up && home - otherwise >= 0.02 {
            Reason::Surer { home, otherwise }
        } else {
            facts.boost_or_not(boost)
        }
    }

    fn keep(&self, sum: u8, theirs: u8) -> Option<Reason> {
        let heading = self.facts.diver.heading();
        let [depth, rival] = [sum, theirs].map(|sum| self.facts.landing(sum));
        let is_richer = self.facts.worth_at(depth) > self.facts.worth_at(rival).map(|it| it + 1.0);
        if depth == 0 || heading == Heading::Down && is_richer {
            None
        } else if self.home - self.otherwise >= 0.02 {
            Some(Reason::Surer { home: self.home, otherwise: self.otherwise })
        } else {
            let tiles = depth.abs_diff(rival);
            match (depth > rival, heading) {
                (true, Heading::Down) => Some(Reason::Deeper { tiles }),
                (true, Heading::Up) => None,
                (false, _) => (self.facts.diver.load() > 0).then_some(Reason::Nearer { tiles }),
            }
        }
    }

    fn take(&self) -> Reason {
        let Self { facts, home, otherwise, .. } = *self;
        let worth = facts.stake(self.action);
        if facts.diver.load() == 0 && facts.descending() > 0 && home > 0.9 {
            let (swim, air) = (facts.swim(), facts.game.air());
            let others = swim.others + facts.descending();
            let rolls = air.saturating_sub(others).div_ceil(others + 1);
            Reason::TimeToLoad { worth, distance: swim.distance(), rolls }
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
        } else if self.is_surer() && (otherwise < 0.85 || self.air_will_fall().is_none()) {
            Reason::TooHeavy { worth, home, otherwise }
        } else {
            self.air_will_fall().unwrap_or_else(|| facts.keeps_pace(worth))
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
        if home - otherwise >= 0.02 {
            return Some(Reason::Lighter { worth: self.facts.stake(self.action), home, otherwise });
        }
        self.air_will_fall()
    }
}
