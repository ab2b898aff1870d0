//! The Spill's result and key moments in words.

use tidetable_bots::review::{Dice, Moment, MomentKind, Rolls};
use tidetable_rules::spill::{Effect, Ending, Quadrant, Spill};
use tidetable_rules::{Game, Step};

use super::result::headline;
use super::words;
use crate::screens::review::{DiceWords, ReviewWords, rarity};
use crate::table::Roster;

impl ReviewWords for Spill {
    const PORTRAIT: Option<&str> = None;

    fn result(&self, _: &Roster) -> [String; 2] {
        let said = |ending: Ending| [headline(ending), words::ending(ending)];
        self.ending().map(said).unwrap_or_default()
    }

    fn tell(&self, steps: &[Step<Self>], moment: &Moment, roster: &Roster) -> [String; 2] {
        let (mut end, mut effects) = (self.clone(), Vec::new());
        steps.iter().for_each(|&step| _ = end.play(step, &mut effects));
        let way = if moment.kind == MomentKind::GoodLuck { "good" } else { "bad" };
        let new_card = effects.iter().rev().find_map(|effect| match *effect {
            Effect::CardTurnedUp { card, .. } => Some(words::card(card)),
            _ => None,
        });
        match (moment.kind, new_card) {
            (MomentKind::Mistake, _) => [turn(&effects, roster.name(self.seat())), String::new()],
            (_, Some(card)) => {
                [t!("review-card", card = &card), rarity("review-card-odds", moment, roster)]
            }
            (_, None) => {
                [spill(self, &end, &effects, way), rarity("review-spill-odds", moment, roster)]
            }
        }
    }

    fn chapter_name(first: u16, last: u16) -> String {
        if first == last {
            t!("review-chapter-spill", number = first)
        } else {
            t!("review-turns", first = first, last = last)
        }
    }

    fn dice_words(rolls: &Rolls, _: &Roster) -> DiceWords {
        let thrown = t!("review-dice-oil", count = rolls.count());
        if rolls.dice == Dice::Quadrants {
            let face = |number: u8| {
                Quadrant::new(usize::from(number) - 1).map(words::initial).unwrap_or_default()
            };
            DiceWords { title: t!("review-dice-quadrants"), thrown, face }
        } else {
            DiceWords { title: t!("review-dice-faces"), thrown, face: |face| face.to_string() }
        }
    }
}

/// A turn, by what most of its points went on.
fn turn(effects: &[Effect], name: &str) -> String {
    let mut spent =
        ["sailing", "returning", "removing", "rescuing", "unspent"].map(|work| (work, 0));
    for &effect in effects {
        match effect {
            Effect::Moved { cost, .. } => spent[0].1 += cost,
            Effect::Returned { cost, .. } => spent[1].1 += cost,
            Effect::Removed { cost, .. } => spent[2].1 += cost,
            Effect::Rescued { cost, .. } => spent[3].1 += cost,
            Effect::TurnEnded { unspent, .. } => spent[4].1 += unspent,
            Effect::GameOver { .. } => return t!("review-turn-lost", name = name),
            _ => {}
        }
    }
    let (work, count) = spent.into_iter().max_by_key(|&(_, points)| points).unwrap_or_default();
    t!("review-turn", name = name, work = work, count = count)
}

/// A spill, by the worst that it did or the harm that it did not.
fn spill(start: &Spill, end: &Spill, effects: &[Effect], way: &str) -> String {
    let spill_outs = end.sea().spill_outs().len().saturating_sub(start.sea().spill_outs().len());
    let is_hit =
        |effect: &&Effect| matches!(effect, Effect::Contaminated { .. } | Effect::Sickened { .. });
    let animals = effects.iter().filter(is_hit).count();
    let has_weather = effects.iter().any(|effect| matches!(effect, Effect::WeatherRolled { .. }));
    let dice = start.falling();
    match (way, spill_outs, animals, has_weather) {
        ("bad", 1.., ..) => t!("review-spill-outs", dice = dice, count = spill_outs),
        ("bad", _, 1.., _) => t!("review-spill-animals", dice = dice, count = animals),
        (_, 0, 0, true) => t!("review-spill-weather", dice = dice),
        ("good", 0, 0, _) => t!("review-spill-harmless", dice = dice),
        ("good", 0, ..) => t!("review-spill-held", dice = dice),
        ("good", _, 0, _) => t!("review-spill-missed", dice = dice),
        _ => t!("review-spill-placed", dice = dice, way = way),
    }
}
