//! A diver's puzzle: a choice that `easy` or `medium` gets wrong, for a reason that can be told.

use std::ops::RangeInclusive;

use tidetable_book::{Choice, Grade, Idea};
use tidetable_bots::advice::{DiveCase, DiveReason, dive_case, rate};
use tidetable_bots::odds::prospects;
use tidetable_bots::{HasBots, Luck, Thinking};
use tidetable_rules::deep_sea::{Action, DeepSea, Phase, Setup};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::{Game, Record, Seat, Step};

use super::mine::{is_worth_setting, seats};
use super::{Mined, Prospected, rounded};
use crate::run::Failure;

const TABLE_SIZES: [usize; 6] = [2, 3, 3, 4, 4, 5];
/// A beginner among them makes for the heavy loads that dropping needs.
const DIVERS: [Strength; 3] = [Strength::Medium, Strength::Medium, Strength::Easy];
/// How often each of the weaker bots is asked, since neither always chooses alike.
const TRIES: usize = 8;
/// A fall in the chance of getting home that would put a diver off.
const TELLING_RISK: f32 = 0.05;

impl Mined for DeepSea {
    const CLEAR_LEAD: f32 = 0.08;
    const PLAYOUTS: u32 = 200;
    const WHOLE_GAMES: RangeInclusive<u32> = 400..=12_800;

    fn table(luck: &mut Luck) -> Result<(Record<Self>, Vec<Strength>), Failure> {
        let count = TABLE_SIZES[luck.below(TABLE_SIZES.len() as u32) as usize];
        let divers = (0..count).map(|_| DIVERS[luck.below(DIVERS.len() as u32) as usize]);
        Ok((Record::new(Header::for_people(count), Setup::new(count))?, divers.collect()))
    }

    fn can_be_set_after(&self, _: Step<Self>) -> bool {
        matches!(self.phase(), Phase::Declare | Phase::Search)
    }

    fn prospect(&self, luck: &mut Luck) -> Option<Prospected> {
        let mut rated: Vec<_> = self.actions().filter_map(|it| rate(self, vec![it])).collect();
        rated.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        if !is_worth_setting::<Self>(rated.first()?.chance, rated.get(1)?.chance) {
            return None;
        }
        let mut actions: Vec<_> = rated.iter().map(|option| option.actions[0]).collect();
        let (fools_medium, natural) = temptation(self, &actions, luck)?;
        actions.swap(1, natural);

        let prospects = prospects(self, &seats(self));
        let case = dive_case(self, &prospects, actions[0], Some(actions[1]));
        let idea = idea(self, *case.first()?, [actions[0], actions[1]])?;
        let choice = |action: Action| {
            let (_, prospect) = prospects.iter().find(|it| it.0 == Some(action))?;
            let [home, haul] = [prospect.home, prospect.haul]
                .map(|figures| figures.into_iter().take(self.seat_count()).map(rounded).collect());
            Some(Choice { home, haul, ..Choice::of(&[action]) })
        };
        let choices: Vec<_> = actions.into_iter().map(choice).collect::<Option<_>>()?;
        let grade = match (fools_medium, looks_worse(&choices[0], &choices[1], self.seat())) {
            (false, false) => Grade::Easy,
            (true, true) => Grade::Hard,
            _ => Grade::Medium,
        };
        Some(Prospected { idea, variety: choices[0].steps[0], grade, choices })
    }

    /// A puzzle lists every legal choice.
    fn challengers(&self, _: &[Action]) -> Vec<Vec<Action>> {
        Vec::new()
    }

    fn stream(&self) -> u32 {
        let is_roll = matches!(self.phase(), Phase::Roll { .. });
        u32::from_le_bytes([self.dive(), self.seat().index() as u8, is_roll.into(), 0])
    }
}

/// Whether the answer is the riskier choice for the diver, or brings them fewer points.
fn looks_worse(answer: &Choice, natural: &Choice, seat: Seat) -> bool {
    let seat = seat.index();
    answer.home[seat] + TELLING_RISK <= natural.home[seat] || answer.haul[seat] < natural.haul[seat]
}

/// Whether `medium` often misses the first of `actions`, and the place of the wrong one that tempts
/// most. `None` unless `easy` or `medium` goes wrong at least half of the time.
fn temptation(game: &DeepSea, actions: &[Action], luck: &mut Luck) -> Option<(bool, usize)> {
    let mut thinking = Thinking::unhurried(luck.seed());
    let [easy, medium] = [Strength::Easy, Strength::Medium].map(|strength| {
        let mut bot = DeepSea::bot(strength);
        let picks = (0..TRIES).filter_map(|_| bot.choose(game, &mut thinking));
        picks.filter(|&pick| pick != actions[0]).collect::<Vec<_>>()
    });
    let votes =
        |&place: &usize| easy.iter().chain(&medium).filter(|&&it| it == actions[place]).count();
    let natural = (1..actions.len()).max_by_key(votes)?;
    let [fools_easy, fools_medium] = [easy, medium].map(|misses| misses.len() >= TRIES / 2);
    (fools_easy || fools_medium).then_some((fools_medium, natural))
}

/// `None` if the figures do not say why the answer is better.
fn idea(game: &DeepSea, decider: DiveCase, pair: [Action; 2]) -> Option<Idea> {
    Some(match (decider, pair) {
        (DiveCase::Unclear | DiveCase::Reason(DiveReason::NoWayHome { .. }), _) => return None,
        (DiveCase::Hinders { .. }, _) => Idea::BurningAir,
        (_, [Action::Drop(_), _] | [_, Action::Drop(_)]) => Idea::Dropping,
        _ if game.dive() == game.variants().dives() => Idea::LastDive,
        (_, [Action::Swim { .. }, _]) => Idea::Turning,
        _ => Idea::Taking,
    })
}
