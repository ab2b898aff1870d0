//! What the coach draws on The Spill's ring: the risk of the next spill, and a hinted turn.

use serde::{Deserialize, Serialize};
use tidetable_bots::Effort;
use tidetable_bots::odds::{Risk, spill_risk};
use tidetable_rules::Record;
use tidetable_rules::spill::{Action, Phase, Sector, Species, Spill};
use yew::prelude::*;

use super::advice::jobs;
use super::words;
use crate::i18n::{join, percent, sentences};
use crate::platform::late::{self, Bots, Part};
use crate::play::jobs::{Job, record};
use crate::table::coach::Hint;
use crate::table::use_reply;

/// A sector or species is named if it is part of this share of the losses that the worst one is.
const TELLING_SHARE: f32 = 0.25;
/// A risk below this is no cause for alarm.
const SLIGHT: f32 = 0.005;
const MOST_TAGS: usize = 6;
const MOST_NAMED: usize = 2;

#[derive(Default)]
pub(super) struct Overlay {
    /// For the line under the question.
    pub(super) line: String,
    pub(super) tags: Vec<(Sector, String)>,
    pub(super) route: Vec<Sector>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CountRisk(#[serde(with = "record")] Record<Spill>);

impl CountRisk {
    pub(super) fn if_due(record: &Record<Spill>) -> Option<Self> {
        let game = record.state();
        (game.phase() == Phase::Act && game.verdict().is_none()).then(|| Self(record.clone()))
    }
}

/// Only the position counts.
impl PartialEq for CountRisk {
    fn eq(&self, other: &Self) -> bool {
        self.0.state() == other.0.state()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Counted(#[serde(with = "RiskFields")] Risk);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Risk")]
struct RiskFields {
    loss: f32,
    sectors: [f32; Sector::COUNT],
    species: [f32; Species::ALL.len()],
}

impl Job for CountRisk {
    const NAME: &str = "risk";

    type Game = Spill;
    type Part = Bots;
    type Reply = Counted;

    fn run(self, _: Effort) -> Counted {
        Counted(spill_risk(self.0.state()))
    }
}

/// The odds of the next spill, if they are wanted, once the worker has counted them.
#[hook]
pub(super) fn use_risk(record: &Record<Spill>, is_wanted: bool) -> Option<Overlay> {
    let counted = use_reply(is_wanted.then(|| CountRisk::if_due(record)).flatten());
    counted.and_then(|counted| Bots::run(|| of_risk(&counted)))
}

pub(super) fn of_risk(counted: &Counted) -> Overlay {
    risk(&counted.0)
}

pub(super) fn risk_in_words(loss: f32) -> String {
    match loss {
        ..=0.0 => t!("risk-none"),
        ..SLIGHT => t!("risk-slight"),
        _ => t!("risk-chance", risk = percent(loss)),
    }
}

fn risk(&Risk { loss, ref sectors, ref species }: &Risk) -> Overlay {
    if loss < SLIGHT {
        return Overlay { line: risk_in_words(loss), ..Overlay::default() };
    }
    let places = worst(sectors, MOST_TAGS).into_iter();
    let places: Vec<_> = places.filter_map(|at| Some((Sector::new(at)?, sectors[at]))).collect();
    let named = places.iter().take(MOST_NAMED).map(|&(sector, _)| words::sector(sector));
    let animals = worst(species, MOST_NAMED).into_iter().map(|at| words::species(Species::ALL[at]));
    let (names, animals) =
        (join("coach-list", named.collect()), join("coach-list", animals.collect()));
    let line = sentences(vec![
        risk_in_words(loss),
        match animals.is_empty() {
            true => t!("risk-sectors", sectors = &names),
            false => t!("risk-animals", sectors = &names, animals = &animals),
        },
    ]);
    let tags = places.iter().filter(|&&(_, chance)| chance >= SLIGHT);
    let tags = tags.map(|&(sector, chance)| (sector, t!("percent", percent = percent(chance))));
    Overlay { line, tags: tags.collect(), route: Vec::new() }
}

/// The places of the highest chances, highest first.
fn worst(chances: &[f32], most: usize) -> Vec<usize> {
    let floor = chances.iter().copied().fold(0.0, f32::max) * TELLING_SHARE;
    let mut places: Vec<_> = (0..chances.len()).filter(|&at| chances[at] > floor).collect();
    places.sort_by(|&one, &other| chances[other].total_cmp(&chances[one]));
    places.truncate(most);
    places
}

/// The ship's voyage, and at each sector the numbers of what the hint's list does there.
pub(super) fn hinted(record: &Record<Spill>, hint: &Hint<Spill>) -> Option<Overlay> {
    let turn = Some(&hint.advised).filter(|turn| !turn.is_empty())?;
    late::extras(|| of_turn(&record.replay(hint.at, &mut ()), turn))
}

fn of_turn(start: &Spill, turn: &[Action]) -> Overlay {
    let mut overlay = Overlay::default();
    for (job, number) in jobs(start, turn).into_iter().zip(1_u8..) {
        let Some(sector) = job.sector else { continue };
        match overlay.tags.iter_mut().find(|(tagged, _)| *tagged == sector) {
            Some((_, numbers)) => *numbers = t!("hint-steps", first = &*numbers, next = number),
            None => overlay.tags.push((sector, number.to_string())),
        }
    }
    let after = |count| tidetable_bots::advice::after(start, &turn[..count]);
    let work = turn.iter().take_while(|&&action| action != Action::EndTurn).count();
    overlay.route =
        (0..=work).filter_map(after).map(|game| game.member(start.seat()).ship).collect();
    overlay.route.dedup();
    overlay
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_risk_names_its_worst_sectors_and_animals() {
        let mut sectors = [0.0; Sector::COUNT];
        (sectors[1], sectors[4], sectors[7]) = (0.01, 0.06, 0.11);
        let overlay = risk(&Risk { loss: 0.17, sectors, species: [0.0, 0.17, 0.0, 0.0, 0.0, 0.0] });
        assert_eq!(
            overlay.line,
            "Next spill: 17% risk of a losing board. Watch East 2, North 5 (turtle)."
        );
        assert_eq!(overlay.tags.iter().map(|tag| &tag.1[..]).collect::<Vec<_>>(), ["11%", "6%"]);
    }
}
