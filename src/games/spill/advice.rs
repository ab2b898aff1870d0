//! A specialist's turn and its reasons, in words.

use tidetable_bots::advice::{Advise, SpillReason, after};
use tidetable_rules::record::Player;
use tidetable_rules::spill::{Action, Effect, Pack, Phase, Sector, Spill};
use tidetable_rules::{Game, Step};

use super::{names, words};
use crate::i18n::percent;
use crate::play::jobs::Coached;
use crate::table::Roster;
use crate::table::coach::CoachWords;

/// One thing that a turn does, and where.
pub(super) struct Job {
    pub(super) text: String,
    pub(super) sector: Option<Sector>,
}

/// A voyage of several moves is one job, and the extra points are bought together at the start.
pub(super) fn jobs(start: &Spill, turn: &[Action]) -> Vec<Job> {
    let (mut game, mut effects) = (start.clone(), Vec::new());
    _ = turn.iter().try_for_each(|&action| game.play(Step::Action(action), &mut effects));
    let mut jobs = Vec::new();
    let extras = turn.iter().filter(|&&action| action == Action::Extra).count();
    if extras > 0 {
        jobs.push(Job { text: t!("do-extra", count = extras), sector: None });
    }
    effects.retain(|effect| !matches!(effect, Effect::ExtraTaken { .. }));
    for (index, &effect) in effects.iter().enumerate() {
        let is_paid_move = |effect| matches!(effect, Some(&Effect::Moved { cost: 1.., .. }));
        if !(is_paid_move(Some(&effect)) && is_paid_move(effects.get(index + 1))) {
            jobs.extend(job(start, effect));
        }
    }
    if game.phase() == Phase::TurnUp {
        jobs.push(Job { text: t!("do-see-card"), sector: None });
    }
    if jobs.is_empty() {
        jobs.push(Job { text: t!("spill-end-turn"), sector: None });
    }
    jobs
}

fn job(game: &Spill, effect: Effect) -> Option<Job> {
    let pack = game.pack();
    let at = |id: &'static str, sector, what: String| {
        (t!(id, sector = &words::sector(sector), what = &what), Some(sector))
    };
    let with = |id: &'static str, what: String| (t!(id, what = &what), None);
    let (text, sector) = match effect {
        Effect::Kept { card, .. } => with("do-keep", names::card(pack, card)),
        Effect::Moved { to, cost: 1.., .. } => at("spill-sail-to", to, String::new()),
        Effect::Moved { ship, to, .. } => {
            at("do-send", to, names::specialist(pack, game.member(ship).specialist))
        }
        Effect::Returned { space, .. } => at("do-return", space.sector, String::new()),
        Effect::Removed { space, .. } => at("do-remove", space.sector, String::new()),
        Effect::Rescued { space, animal, .. } => {
            let (species, oiled) = (animal.species.key(), u8::from(animal.contaminated));
            let sector = words::sector(space.sector);
            (
                t!("do-rescue", species = species, oiled = oiled, sector = &sector),
                Some(space.sector),
            )
        }
        Effect::Stemmed { cost: 1.., .. } => with("do-stem", String::new()),
        Effect::CubePlaced { card, line, .. } => {
            let offers = &pack.card(card).offers;
            let power = words::power(offers.get(usize::from(line))?.power);
            let (card, lines) = (names::card(pack, card), offers.len());
            (t!("do-cube", card = &card, lines = lines, power = &power), None)
        }
        Effect::CardUsed { card, .. } => with("do-use", names::card(pack, card)),
        Effect::Healed { species, .. } => (t!("do-heal", species = species.key()), None),
        Effect::BoomLaid { quadrant, .. } => with("do-boom", words::quadrant(quadrant)),
        _ => return None,
    };
    Some(Job { text, sector })
}

impl Coached for Spill {
    type Grounds = ();

    fn grounds(&self, _: &[Player]) {}
}

impl CoachWords for Spill {
    const OPTIONS_ARE_TURNS: bool = true;

    fn orders(&self, option: &[Action]) -> Vec<String> {
        jobs(self, option).into_iter().map(|job| job.text).collect()
    }

    /// Points may be bought at any time, and a voyage made by any stops on its way.
    fn keeps_to(&self, advised: &[Action], played: &[Action]) -> bool {
        let is_deed = |action: &Action| !matches!(action, Action::Extra | Action::Move(_));
        let deeds = |turn: &[Action]| turn.iter().copied().filter(is_deed).collect::<Vec<_>>();
        let extras = |turn: &[Action]| turn.iter().filter(|&&it| it == Action::Extra).count();
        let ship = |turn: &[Action]| Some(after(self, turn)?.member(self.seat()).ship);
        let done = deeds(played).len();
        // The ship belongs between the last deed done and the next.
        let leg = (0..=advised.len()).map(|count| &advised[..count]);
        let leg: Vec<_> = leg.filter(|part| deeds(part).len() == done).filter_map(ship).collect();
        let is_on_course = |at: Sector| {
            let passes = |(&from, &to): (&Sector, &Sector)| {
                from.distance(at) + at.distance(to) == from.distance(to)
            };
            leg.contains(&at) || leg.iter().zip(leg.iter().skip(1)).any(passes)
        };
        deeds(advised).starts_with(&deeds(played))
            && extras(played) <= extras(advised)
            && ship(played).is_some_and(is_on_course)
    }

    fn ends_option(action: Action) -> bool {
        matches!(action, Action::EndTurn | Action::Keep(_))
    }

    fn case(&self, (): &(), option: &[Action], over: Option<&[Action]>, _: &Roster) -> Vec<String> {
        self.reasons(option, over).into_iter().map(|reason| sentence(self.pack(), reason)).collect()
    }
}

fn sentence(pack: &Pack, reason: SpillReason) -> String {
    use SpillReason::*;
    let counted = |id: &'static str, what: String, count: u8| t!(id, what = &what, count = count);
    let count = |id: &'static str, count: u8| t!(id, count = count);
    match reason {
        Ends(ending) => t!("why-ends", ending = ending.key()),
        NoEscape => t!("why-no-escape"),
        Averts(ending) => t!("why-averts", ending = ending.key()),
        CutsRisk { risk, otherwise } => {
            t!("why-cuts-risk", risk = percent(risk), otherwise = percent(otherwise))
        }
        RunsRisk { risk } => t!("why-runs-risk", risk = percent(risk)),
        Saves { species, count } => t!("why-saves", species = species.key(), count = count),
        ClearsSpillOut { sector, left } => counted("why-clears", words::sector(sector), left),
        Defuses { sector, count } => counted("why-defuses", words::sector(sector), count),
        EarnsCube { card, is_ready } => {
            counted("why-earns-cube", names::card(pack, card), is_ready.into())
        }
        Advances(progress) => t!(
            if progress.met { "why-meets-goal" } else { "why-advances" },
            goal = &words::goal(progress.goal),
            count = progress.count,
            total = progress.goal.target()
        ),
        NearsSet { missing } => count("why-nears-set", missing),
        DrainsBag { left } => count("why-drains-bag", left),
        Stems { dice } => count("why-stems", dice),
        ThinsOil { dice, left } => t!("why-thins-oil", count = dice, left = left),
        Rescues { count: animals } => count("why-rescues", animals),
        Repositions { sector } => counted("why-repositions", words::sector(sector), 0),
        Offers { cubes, power } => counted("why-offers", words::power(power), cubes),
        Plays { card, power } => {
            t!("why-plays", card = &names::card(pack, card), power = &words::power(power))
        }
        Rests { points, dice } => t!("why-rests", points = points, dice = dice),
    }
}
