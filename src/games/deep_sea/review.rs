//! Deep Sea's result and key moments in words.

use tidetable_bots::Evaluate;
use tidetable_bots::odds::worth;
use tidetable_bots::review::{Dice, Moment, MomentKind, Rolls};
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Outcome, Treasure};
use tidetable_rules::{Game, Step};

use super::prospects::Prospects;
use super::result::{headline, ranked, remarks};
use crate::i18n::{decimal, percent, sentences, side_by_side};
use crate::table::Roster;
use crate::table::review_words::{DiceWords, ReviewWords, rarity};

impl ReviewWords for DeepSea {
    const PORTRAIT: Option<&str> = Some("diver");

    fn result(&self, roster: &Roster) -> [String; 2] {
        let scores = ranked(self)
            .map(|seat| t!("review-score", name = roster.name(seat), points = self.score(seat)));
        [headline(self, roster), side_by_side(scores.collect())]
    }

    fn remarks(&self) -> Vec<String> {
        remarks(self).collect()
    }

    fn situation(&self, _: &Roster) -> String {
        let diver = self.diver(self.seat());
        t!("review-situation", depth = diver.depth(), air = self.air(), load = diver.load())
    }

    fn odds(&self, prospects: &Prospects, option: &[Action]) -> Option<String> {
        let (_, prospect) =
            prospects.iter().find(|(action, _)| action.as_ref() == option.first())?;
        Some(t!("odds-home", chance = percent(prospect.home[self.seat().index()])))
    }

    fn tell(&self, steps: &[Step<Self>], moment: &Moment, roster: &Roster) -> [String; 2] {
        let mut end = self.clone();
        steps.iter().for_each(|&step| _ = end.play(step, &mut ()));
        let name = roster.name(self.seat());
        match steps.first() {
            Some(Step::Outcome(Outcome::Roll(roll))) => {
                let odds = rarity("review-roll-odds", moment, roster);
                match *roll.faces() {
                    [first, second, third] => [
                        t!(
                            "review-rolled-three",
                            name = name,
                            first = first,
                            second = second,
                            third = third
                        ),
                        odds,
                    ],
                    _ => [
                        swim(self, roll.total(), name),
                        sentences(vec![odds, opposite_roll(self, moment)]),
                    ],
                }
            }
            _ => haul(self, &end, steps, name),
        }
    }

    /// There is always room for every dive to have a name of its own.
    fn chapter_name(dive: u16, _: u16) -> String {
        t!("review-chapter-deep-sea", number = dive)
    }

    fn dice_words(rolls: &Rolls, roster: &Roster) -> DiceWords {
        let title = if let Dice::Of(seat) = rolls.dice { roster.name(seat) } else { "" };
        let (mean, fair) = (decimal(rolls.mean()), decimal(rolls.fair_mean()));
        DiceWords {
            title: title.to_owned(),
            thrown: t!("review-dice-mean", count = rolls.count(), mean = &mean, fair = &fair),
            face: |sum| sum.to_string(),
        }
    }
}

fn destination(game: &DeepSea, sum: u8) -> u8 {
    game.destination(game.seat(), game.diver(game.seat()).heading(), sum)
}

/// The worst that good luck avoided, or the best that bad luck missed.
fn opposite_roll(game: &DeepSea, moment: &Moment) -> String {
    let is_good = moment.kind == MomentKind::GoodLuck;
    let rated = game.rolls().iter().map(|&(roll, _)| {
        let mut next = game.clone();
        _ = next.play(Step::Outcome(Outcome::Roll(roll)), &mut ());
        (roll.total(), next.win_chances()[moment.seat.index()] * if is_good { -1.0 } else { 1.0 })
    });
    let (sum, _) =
        rated.reduce(|most, next| if next.1 > most.1 { next } else { most }).unwrap_or_default();
    t!(
        if is_good { "review-worst-roll" } else { "review-best-roll" },
        sum = sum,
        depth = destination(game, sum)
    )
}

fn swim(game: &DeepSea, sum: u8, name: &str) -> String {
    let (from, to) = (game.diver(game.seat()).depth(), destination(game, sum));
    let end = match to {
        0 => "home",
        _ if game.air() == 0 && game.diver(game.seat()).heading() == Heading::Up => "short",
        _ if to == from => "stayed",
        _ if to < from => "rose",
        _ => "sank",
    };
    t!("review-rolled", end = end, name = name, sum = sum, depth = to)
}

fn haul(game: &DeepSea, end: &DeepSea, steps: &[Step<DeepSea>], name: &str) -> [String; 2] {
    let means = steps.iter().map(|step| match step {
        Step::Outcome(Outcome::Reveal(value)) => worth(game, Treasure::chip(value.level())),
        _ => 0.0,
    });
    let (count, points) = (steps.len(), end.score(game.seat()) - game.score(game.seat()));
    [
        t!("review-revealed", name = name, count = count, points = points),
        t!(
            "review-revealed-mean",
            count = count,
            mean = &decimal(means.sum()),
            total = end.score(game.seat())
        ),
    ]
}
