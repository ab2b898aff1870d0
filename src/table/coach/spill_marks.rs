//! What the coach draws on The Spill's ring: the risk of the next spill, and a hinted turn.

use tidetable_rules::Record;
use tidetable_rules::spill::{Action, Phase, Sector, Species, Spill};
use yew::prelude::*;

use super::opinion::actions;
use super::spill_words::jobs;
use super::words::{join, sentences};
use super::{Hint, percent};
use crate::games::spill::words;
use crate::play::jobs;

/// A sector or species is named if it is part of this share of the losses that the worst one is.
const TELLING_SHARE: f32 = 0.25;
/// A risk below this is no cause for alarm.
const SLIGHT: f32 = 0.005;
const MOST_TAGS: usize = 6;
const MOST_NAMED: usize = 2;

#[derive(Default)]
pub(crate) struct Overlay {
    /// For the line under the question.
    pub(crate) line: String,
    pub(crate) is_urgent: bool,
    pub(crate) tags: Vec<(Sector, String)>,
    pub(crate) route: Vec<Sector>,
}

/// The odds of the next spill, if they are wanted, once the worker has counted them.
#[hook]
pub(crate) fn use_risk(record: &Record<Spill>, is_wanted: bool) -> Option<Overlay> {
    let game = record.state();
    let is_due = is_wanted && game.phase() == Phase::Act && game.verdict().is_none();
    let counted = use_state(|| None);
    let (setter, packed) = (counted.setter(), is_due.then(|| record.pack()));
    use_effect_with(is_due.then(|| game.clone()), move |game| {
        let ticket = game.clone().zip(packed).map(|(game, packed)| {
            jobs::risk(&packed, move |chances| setter.set(Some((game, chances))))
        });
        || drop(ticket)
    });
    let (_, chances) = counted.as_ref().filter(|(of, _)| is_due && of == game)?;
    let (&loss, causes) = chances.split_first()?;
    let (sectors, species) = causes.split_at_checked(Sector::COUNT)?;
    Some(risk(loss, sectors, species))
}

pub(super) fn risk(loss: f32, sectors: &[f32], species: &[f32]) -> Overlay {
    if loss < SLIGHT {
        let line = if loss == 0.0 { t!("risk-none") } else { t!("risk-slight") };
        return Overlay { line, ..Overlay::default() };
    }
    let places = worst(sectors, MOST_TAGS).into_iter();
    let places: Vec<_> = places.filter_map(|at| Some((Sector::new(at)?, sectors[at]))).collect();
    let named = places.iter().take(MOST_NAMED).map(|&(sector, _)| words::sector(sector));
    let animals = worst(species, MOST_NAMED).into_iter().map(|at| words::species(Species::ALL[at]));
    let (names, animals) =
        (join("coach-list", named.collect()), join("coach-list", animals.collect()));
    let line = sentences(vec![
        t!("risk-chance", risk = percent(loss)),
        match animals.is_empty() {
            true => t!("risk-sectors", sectors = &names),
            false => t!("risk-animals", sectors = &names, animals = &animals),
        },
    ]);
    let tags = places.iter().filter(|&&(_, chance)| chance >= SLIGHT);
    let tags = tags.map(|&(sector, chance)| (sector, t!("percent", percent = percent(chance))));
    Overlay { line, is_urgent: true, tags: tags.collect(), route: Vec::new() }
}

/// The places of the highest chances, highest first.
fn worst(chances: &[f32], most: usize) -> Vec<usize> {
    let floor = chances.iter().copied().fold(0.0, f32::max) * TELLING_SHARE;
    let mut places = Vec::new();
    for (at, &chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > floor) {
        places.insert(places.partition_point(|&other: &usize| chances[other] >= chance), at);
    }
    places.truncate(most);
    places
}

/// The ship's voyage, and at each sector the numbers of what the hint's list does there.
pub(crate) fn hinted(record: &Record<Spill>, hint: &Hint) -> Option<Overlay> {
    let turn = Some(actions::<Spill>(&hint.advised)).filter(|turn| !turn.is_empty())?;
    let start = record.replay(hint.at, &mut ());
    let mut overlay = Overlay::default();
    for (job, number) in jobs(&start, &turn).into_iter().zip(1_u8..) {
        let Some(sector) = job.sector else { continue };
        match overlay.tags.iter_mut().find(|(tagged, _)| *tagged == sector) {
            Some((_, numbers)) => *numbers += &format!("·{number}"),
            None => overlay.tags.push((sector, number.to_string())),
        }
    }
    let after = |count| tidetable_bots::advice::after(&start, &turn[..count]);
    let work = turn.iter().take_while(|&&action| action != Action::EndTurn).count();
    overlay.route =
        (0..=work).filter_map(after).map(|game| game.member(start.seat()).ship).collect();
    overlay.route.dedup();
    Some(overlay)
}
