//! A specialist's puzzle: a turn far better than `medium`'s, in a way that shows on the board.

use std::ops::RangeInclusive;

use tidetable_book::{Choice, Grade, Idea};
use tidetable_bots::advice::{Advise, Rated, after, rate};
use tidetable_bots::spill::draw_team;
use tidetable_bots::{HasBots, Luck, Thinking};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::spill::{Action, Difficulty, Outcome, Phase, Setup, Spill, TEAM};
use tidetable_rules::{Game, Record, Step};

use super::mine::is_worth_setting;
use super::{Mined, Prospected};
use crate::run::Failure;

const EDITION: u8 = 1;
/// Strong enough to get far, and weak enough to get into trouble.
const CREW: [Strength; TEAM] =
    [Strength::Medium, Strength::Medium, Strength::Hard, Strength::Medium];
/// On a board that is more flooded than this, every turn looks as desperate as the next.
const MOST_FLOODING: u8 = 17;

impl Mined for Spill {
    const CLEAR_LEAD: f32 = 0.15;
    const PLAYOUTS: u32 = 100;
    const WHOLE_GAMES: RangeInclusive<u32> = 75..=600;

    fn table(luck: &mut Luck) -> Result<(Record<Self>, Vec<Strength>), Failure> {
        let mut setup = Setup::new(Difficulty::Hard);
        setup.specialists = draw_team(&setup.pack(), luck);
        Ok((Record::in_edition(EDITION, Header::for_people(TEAM), setup)?, CREW.to_vec()))
    }

    fn can_be_set_after(&self, last: Step<Self>) -> bool {
        let has_spilled = matches!(last, Step::Outcome(Outcome::Oil(_) | Outcome::Weather(_)));
        has_spilled && self.phase() == Phase::Act
    }

    fn prospect(&self, _: &mut Luck) -> Option<Prospected> {
        let mut options = self.options(&mut Thinking::unhurried(0)).into_iter();
        let (hard, natural) = (rate(self, options.next()?)?, rate(self, options.next()?)?);
        if !is_worth_setting::<Self>(hard.chance, natural.chance) {
            return None;
        }
        let turns = [hard.actions, natural.actions];
        let ((idea, variety), grade) = (idea(self, &turns)?, grade(&turns[0]));
        Some(Prospected {
            idea,
            variety,
            grade,
            choices: turns.map(|turn| Choice::of(&turn)).into(),
        })
    }

    fn challengers(&self, answer: &[Action]) -> Vec<Vec<Action>> {
        let end = after(self, answer);
        let others = widened(self).filter(|it| after(self, &it.actions) != end);
        let best = others.max_by(|one, other| one.chance.total_cmp(&other.chance));
        best.map(|it| it.actions).into_iter().collect()
    }

    fn stream(&self) -> u32 {
        u32::from(self.turn()) * 2 + u32::from(self.phase() == Phase::TurnUp)
    }
}

/// `hard`'s way to finish the turn after each legal first action: a search many times as wide.
fn widened(game: &Spill) -> impl Iterator<Item = Rated<Spill>> {
    game.actions().filter_map(|first| {
        let (mut turn, mut now) = (vec![first], after(game, &[first])?);
        let (mut bot, mut thinking) = (Spill::bot(Strength::Hard), Thinking::unhurried(0));
        while now.turn() == game.turn()
            && let Some(action) = bot.choose(&now, &mut thinking)
        {
            now.play(Step::Action(action), &mut ()).ok()?;
            turn.push(action);
        }
        rate(game, turn)
    })
}

/// By how many things the answer does, apart from sailing, buying points and aiming a card.
fn grade(answer: &[Action]) -> Grade {
    let is_deed = |it: &&Action| !matches!(it, Action::Move(_) | Action::Extra | Action::EndTurn);
    let until_aiming = answer.split_inclusive(|it| matches!(it, Action::Use { .. })).take(1);
    match until_aiming.flatten().filter(is_deed).count() {
        0..=3 => Grade::Easy,
        4 => Grade::Medium,
        _ => Grade::Hard,
    }
}

/// What the boards after the answer and the natural turn differ in, and which way. `None` if
/// nothing shows.
fn idea(game: &Spill, turns: &[Vec<Action>; 2]) -> Option<(Idea, u8)> {
    let [answer, natural] =
        turns.each_ref().map(|it| after(game, it.strip_suffix(&[Action::EndTurn]).unwrap_or(it)));
    let (answer, natural) = (answer?, natural?);
    if flooding(&answer) > MOST_FLOODING {
        return None;
    }
    // A turn that stops for a new card is not over, so only the card can be compared.
    match (answer.card_in_use(), natural.card_in_use()) {
        (Some((_, used)), None) => return Some((Idea::Cards, used.card as u8)),
        (None, None) => {}
        _ => return None,
    }
    if flooding(&answer) + 2 <= flooding(&natural) {
        return Some((Idea::Overflow, 0));
    }
    let differs = |idea, count: fn(&Spill) -> u8| {
        let (own, other) = (count(&answer), count(&natural));
        (own != other).then_some((idea, u8::from(own < other)))
    };
    differs(Idea::SickBay, |end| end.danger().sick_bay.total())
        .or_else(|| differs(Idea::Extras, Spill::pool))
}

/// The sectors that are one die from a spill-out, and three for each that has spilled out.
fn flooding(game: &Spill) -> u8 {
    game.sea().brimming().len() + 3 * game.sea().spill_outs().len()
}
