//! What a game's passages add up to for one seat.

use tidetable_rules::Seat;

use super::Passage;

/// A winner who gave up less than this made no mistake that luck had to make up for.
const CLEAN_PLAY: f32 = 0.15;
/// Less luck or remainder than this is not worth naming as the cause of a result.
const SLIGHT: f32 = 0.1;
/// A cause that did this share of the other's harm is not called the lesser.
const ABOUT_AS_MUCH: f32 = 0.8;

/// In win chance. The start, luck, both kinds of choices and the remainder add up to the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    pub start: f32,
    pub luck: f32,
    /// What the seat's own choices gave it: 0 at best.
    pub own: f32,
    /// What everybody else's choices gave it.
    pub others: f32,
    pub remainder: f32,
    /// The seat's share of the win, or its chance where the passages end.
    pub result: f32,
}

/// What a result is best put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Luck brought little, or less than the others gave away.
    WonByPlay,
    /// Luck did the most, after sound play.
    WonByLuck,
    /// Luck made up for costly choices.
    WonDespitePlay,
    LostByLuck,
    LostByPlay,
    LostByBoth,
    /// The remainder did more than either.
    Unclear,
}

impl Account {
    pub fn of(passages: &[Passage], seat: Seat) -> Self {
        let chance = |chances: Option<crate::WinChances>| chances.unwrap_or_default()[seat.index()];
        let mut account = Self {
            start: chance(passages.first().map(|first| first.before)),
            result: chance(passages.last().map(|last| last.after)),
            ..Self::default()
        };
        for passage in passages {
            let choices = if passage.seat == seat { &mut account.own } else { &mut account.others };
            *choices += passage.choice[seat.index()];
            account.luck += passage.luck[seat.index()];
            account.remainder += passage.remainder(seat);
        }
        account
    }

    /// For a co-operative game, where every choice is the team's own.
    pub fn of_team(passages: &[Passage]) -> Self {
        let first = Self::of(passages, Seat::FIRST);
        Self { own: first.own + first.others, others: 0.0, ..first }
    }

    pub fn verdict(&self) -> Verdict {
        let Self { luck, own, remainder, .. } = *self;
        let edge = own + self.others;
        match self.result > 0.0 {
            true if remainder > luck.max(edge).max(SLIGHT) => Verdict::Unclear,
            true if luck < edge.max(SLIGHT) => Verdict::WonByPlay,
            true if own > -CLEAN_PLAY => Verdict::WonByLuck,
            true => Verdict::WonDespitePlay,
            false if remainder < luck.min(own).min(-SLIGHT) => Verdict::Unclear,
            false if luck.max(own) < ABOUT_AS_MUCH * luck.min(own) => Verdict::LostByBoth,
            false if luck < own => Verdict::LostByLuck,
            false => Verdict::LostByPlay,
        }
    }
}

/// How well choices were made, whatever the dice did afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skill {
    /// The win chance that was given up.
    pub cost: f32,
    /// The most that could have been.
    pub stake: f32,
}

impl Skill {
    /// Adds the choices of the seats that `counts`.
    pub fn plus(self, passages: &[Passage], counts: &dyn Fn(Seat) -> bool) -> Self {
        passages.iter().filter(|passage| counts(passage.seat)).fold(self, |sum, passage| Self {
            cost: sum.cost + passage.cost(),
            stake: sum.stake + passage.stake,
        })
    }

    pub fn of(passages: &[Passage], seat: Seat) -> Self {
        Self::default().plus(passages, &|chooser| chooser == seat)
    }

    /// The share of the stake that was kept. Unlike the cost, it compares between games, since a
    /// player with little chance has little to give up. `None` if hardly anything was at stake.
    pub fn accuracy(self) -> Option<f32> {
        (self.stake > 0.01).then(|| 1.0 - self.cost / self.stake)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_is_not_called_sound_because_the_rivals_played_worse() {
        let account = |own| Account {
            start: 0.25,
            luck: 0.55,
            own,
            others: 0.2 - own,
            remainder: 0.0,
            result: 1.0,
        };
        assert_eq!(account(-0.45).verdict(), Verdict::WonDespitePlay);
        assert_eq!(account(-0.05).verdict(), Verdict::WonByLuck);
    }
}
