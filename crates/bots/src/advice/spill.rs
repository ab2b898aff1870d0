//! Advice for a specialist: a whole turn, explained by what it changes on the board.

use tidetable_rules::record::Strength;
use tidetable_rules::spill::{
    Action, Card, Danger, Ending, Goal, Phase, Power, PowerKind, Progress,
};
use tidetable_rules::spill::{Sector, Species, Spill};
use tidetable_rules::{Game, Step};

use super::{Advise, after};
use crate::odds::spill_risk;
use crate::{HasBots, Thinking};

/// More sentences than this are not read.
const MOST_REASONS: usize = 2;
/// A bag this low is a way to win.
const LOW_BAG: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum SpillReason {
    /// The game ends with this turn.
    Ends(Ending),
    /// Even the best turn that was found loses.
    NoEscape,
    /// The game would have been lost this way.
    Averts(Ending),
    /// The chance that the next spill leaves a loss on the board, and what it would have been.
    CutsRisk { risk: f32, otherwise: f32 },
    RunsRisk { risk: f32 },
    /// `count` animals stay out of the sick bay, or leave it. The most endangered is of `species`.
    Saves { species: Species, count: u8 },
    ClearsSpillOut { sector: Sector, left: u8 },
    /// `count` sectors are no longer one die from a spill-out, and `sector` is the first.
    Defuses { sector: Sector, count: u8 },
    EarnsCube { card: Card, is_ready: bool },
    Advances(Progress),
    /// The next full set lacks this many species.
    NearsSet { missing: u8 },
    /// The bag is down to `left` dice, and an empty one wins.
    DrainsBag { left: u8 },
    /// So many fewer dice fall in the spills to come.
    Stems { dice: u8 },
    /// So many dice leave the board, which has `left`.
    ThinsOil { dice: u8, left: u8 },
    Rescues { count: u8 },
    /// The ship ends next to work for its next turn.
    Repositions { sector: Sector },
    /// What a card that is kept can do.
    Offers { cubes: u8, power: Power },
    Plays { card: Card, power: Power },
    /// The turn leaves `points` unspent, and the next spill at `dice`.
    Rests { points: u8, dice: u8 },
}

impl Advise for Spill {
    type Reason = SpillReason;

    const CLOSE: f32 = 0.01;

    fn options(&self, thinking: &mut Thinking) -> Vec<Vec<Action>> {
        let mut options = vec![turn_of(Strength::Hard, self, thinking)];
        match self.phase() {
            Phase::Keep(_) => options.extend(self.actions().map(|action| vec![action])),
            _ => options.push(turn_of(Strength::Medium, self, thinking)),
        }
        options
    }

    fn reasons(&self, option: &[Action], over: Option<&[Action]>) -> Vec<SpillReason> {
        if let [Action::Keep(card)] = *option {
            return offers(self, card).collect();
        }
        let mut reasons = gains(self, option);
        if over.is_some() && matches!(reasons[..], [SpillReason::Ends(end)] if !end.is_win()) {
            reasons.insert(0, SpillReason::NoEscape);
        }
        let theirs = over.map(|other| gains(self, other)).unwrap_or_default();
        // What the other turn achieves too does not tell them apart, so it comes last.
        let shared: Vec<_> =
            reasons.extract_if(1.min(reasons.len()).., |it| theirs.contains(it)).collect();
        reasons.extend(shared);
        reasons.truncate(MOST_REASONS);
        reasons
    }
}

/// A bot's actions up to the end of its turn, or to the next card turned up.
fn turn_of(strength: Strength, game: &Spill, thinking: &mut Thinking) -> Vec<Action> {
    let (mut bot, mut game, mut actions) = (Spill::bot(strength), game.clone(), Vec::new());
    while let Some(action) = bot.choose(&game, thinking) {
        actions.push(action);
        let is_last = matches!(action, Action::EndTurn | Action::Keep(_));
        if game.play(Step::Action(action), &mut ()).is_err() || is_last {
            break;
        }
    }
    actions
}

fn offers(game: &Spill, card: Card) -> impl Iterator<Item = SpillReason> {
    let offers = game.pack().card(card).offers.iter();
    offers.map(|offer| SpillReason::Offers { cubes: offer.cubes, power: offer.power })
}

/// All that a turn achieves, the weightiest first.
fn gains(start: &Spill, turn: &[Action]) -> Vec<SpillReason> {
    let work = turn.strip_suffix(&[Action::EndTurn]);
    let Some(end) = after(start, work.unwrap_or(turn)) else { return Vec::new() };
    if let Some(ending) = end.verdict().filter(|ending| work.is_some() || ending.is_win()) {
        return vec![SpillReason::Ends(ending)];
    }
    let mut gains = Vec::new();
    // A turn that stops for a new card is not over, so its risk is not yet known.
    let risk = work.map(|_| spill_risk(&end).loss);
    match (start.danger().loss(), risk) {
        (Some(ending), _) if end.danger().loss().is_none() => {
            gains.push(SpillReason::Averts(ending))
        }
        (None, Some(risk)) => {
            let otherwise = spill_risk(start).loss;
            if otherwise - risk >= 0.02 {
                gains.push(SpillReason::CutsRisk { risk, otherwise });
            }
        }
        _ => {}
    }
    gains.extend(saved(start.danger(), end.danger()));
    let (before, now) = (start.sea(), end.sea());
    if let Some(sector) = (before.spill_outs() - now.spill_outs()).iter().next() {
        gains.push(SpillReason::ClearsSpillOut { sector, left: now.spill_outs().len() });
    }
    if end.bag() <= LOW_BAG && end.bag() < start.bag() {
        gains.push(SpillReason::DrainsBag { left: end.bag() });
    }
    gains.extend(card_played(&end));
    gains.extend(progress(start, &end));
    gains.extend(cube(start, &end));
    let defused = before.brimming() - now.brimming() - now.spill_outs();
    if let Some(sector) = defused.iter().next() {
        gains.push(SpillReason::Defuses { sector, count: defused.len() });
    }
    if let dice @ 1.. = end.stem().saturating_sub(start.stem()) {
        gains.push(SpillReason::Stems { dice });
    }
    if gains.is_empty() {
        gains = lesser_gains(start, &end);
    }
    let is_told = matches!(gains[..], [SpillReason::CutsRisk { .. }, ..]);
    if let Some(risk @ 0.05..) = risk.filter(|_| !is_told) {
        gains.insert(1, SpillReason::RunsRisk { risk });
    }
    gains
}

/// A card whose worth does not show in the other gains.
fn card_played(end: &Spill) -> Option<SpillReason> {
    let (_, used) = end.card_in_use()?;
    let power = used.ready()?;
    let is_shown =
        [PowerKind::Return, PowerKind::Remove, PowerKind::Rescue, PowerKind::Heal, PowerKind::Stem];
    (!is_shown.contains(&power.kind)).then_some(SpillReason::Plays { card: used.card, power })
}

fn saved(before: Danger, now: Danger) -> Option<SpillReason> {
    let is_saved = |&species: &Species| now.sick_bay[species] < before.sick_bay[species];
    let saved = Species::ALL.into_iter().filter(is_saved);
    let species = saved.max_by_key(|&species| before.sick_bay[species])?;
    let count = before.sick_bay.total().saturating_sub(now.sick_bay.total()).max(1);
    Some(SpillReason::Saves { species, count })
}

fn cube(start: &Spill, end: &Spill) -> Option<SpillReason> {
    start.cards().iter().zip(end.cards()).find_map(|(&before, &now)| {
        let (before, now) = (before?, now?);
        (now.cubes > before.cubes)
            .then(|| SpillReason::EarnsCube { card: now.card, is_ready: now.ready().is_some() })
    })
}

/// The goals that were open and have come nearer.
fn progress(start: &Spill, end: &Spill) -> Vec<SpillReason> {
    let missing = |game: &Spill| {
        let rescued = game.rescued();
        Species::ALL.into_iter().filter(|&kind| rescued[kind] == rescued.sets()).count() as u8
    };
    let open = start.goals().zip(end.goals()).filter(|(before, _)| !before.met);
    open.filter_map(|(before, now)| match now.goal {
        Goal::SpillOutsAtMost(_) => None,
        _ if now.count > before.count => Some(SpillReason::Advances(now)),
        Goal::Sets(_) if missing(end) < missing(start) => {
            Some(SpillReason::NearsSet { missing: missing(end) })
        }
        _ => None,
    })
    .collect()
}

/// What is worth saying only if nothing else is. There is always something.
fn lesser_gains(start: &Spill, end: &Spill) -> Vec<SpillReason> {
    let mut gains = Vec::new();
    if let dice @ 1.. = start.sea().dice().saturating_sub(end.sea().dice()) {
        gains.push(SpillReason::ThinsOil { dice, left: end.sea().dice() });
    }
    if let count @ 1.. = end.rescued().total().saturating_sub(start.rescued().total()) {
        gains.push(SpillReason::Rescues { count });
    }
    if gains.is_empty() {
        gains.push(if end.active().ship != start.active().ship {
            SpillReason::Repositions { sector: end.active().ship }
        } else {
            SpillReason::Rests { points: end.points(), dice: end.next_spill().dice() }
        });
    }
    gains
}
