//! The Spill's result and key moments in words.

use tidetable_bots::review::{Dice, Moment, MomentKind, Passage, Rolls};
use tidetable_rules::spill::{Effect, Ending, Quadrant, Spill};
use tidetable_rules::{Game, Record, Step};
use yew::prelude::*;

use super::result::headline;
use super::{names, story, words};
use crate::table::Roster;
use crate::table::review_words::{DiceWords, ReviewWords, rarity};

impl ReviewWords for Spill {
    const PORTRAIT: Option<&str> = None;

    fn result(&self, _: &Roster) -> [String; 2] {
        let said = |ending: Ending| [headline(ending), words::ending(ending)];
        self.ending().map(said).unwrap_or_default()
    }

    fn situation(&self, roster: &Roster) -> String {
        roster.label(self.seat())
    }

    fn story(
        record: &Record<Self>,
        passages: &[Passage],
        roster: &Roster,
        show: &Callback<usize>,
    ) -> Html {
        story::slate(record, passages, roster, show)
    }

    fn tell(&self, steps: &[Step<Self>], moment: &Moment, roster: &Roster) -> [String; 2] {
        let (mut end, mut effects) = (self.clone(), Vec::new());
        steps.iter().for_each(|&step| _ = end.play(step, &mut effects));
        let way = if moment.kind == MomentKind::GoodLuck { "good" } else { "bad" };
        let new_card = effects.iter().rev().find_map(|effect| match *effect {
            Effect::CardTurnedUp { card, .. } => Some(names::card(self.pack(), card)),
            _ => None,
        });
        match new_card {
            Some(card) => {
                [t!("review-card", card = &card), rarity("review-card-odds", moment, roster)]
            }
            None => [spill(self, &end, &effects, way), rarity("review-spill-odds", moment, roster)],
        }
    }

    fn chapter_name(first: u16, last: u16) -> String {
        if last == 0 {
            t!("spill-setting-up")
        } else if first == last {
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
