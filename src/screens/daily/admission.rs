//! Finding the one attempt that an invitation leads to, or beginning it.

use std::rc::Rc;

use tidetable_rules::record::{Packed, Unreadable};
use tidetable_rules::{Record, Seat};

use super::game::DailyGame;
use super::recovery;
use super::terms::{Terms, is_over};
use crate::play::{self, new_game};
use crate::store::daily::{Attempt, Contest, Day, Invitation, Refusal, Wanted};
use crate::store::player;
use crate::store::saves::{self, Arrival, Save, Standing};
use crate::store::settings::Settings;

/// An attempt as it was read.
#[derive(PartialEq)]
pub(super) struct Opened<G: DailyGame> {
    pub(super) attempt: Attempt,
    pub(super) terms: Terms<G>,
    pub(super) save: Save,
    pub(super) record: Record<G>,
}

pub(super) enum Obstacle {
    Refused(Refusal),
    /// By this device's clock, the day has not come.
    Early(Day),
    /// The attempt in storage, which is left as it is.
    Unreadable(Unreadable),
}

impl From<Refusal> for Obstacle {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Keeps whatever the invitation brings.
pub(super) fn admit<G: DailyGame>(
    Invitation { wanted, rival, own, .. }: &Invitation,
    is_embedded: bool,
    trusts_clock: bool,
) -> Result<Rc<Opened<G>>, Obstacle> {
    let contest = match wanted {
        Wanted::Named(contest) => contest.clone(),
        Wanted::Today if is_embedded => Contest::Day(G::KIND, embedded_day::<G>()),
        Wanted::Today => Contest::Day(G::KIND, Day::today()),
    };
    let (terms, attempt) = (Terms::<G>::of(&contest)?, Attempt::at(contest, is_embedded));
    rival.iter().try_for_each(|rival| terms.admit_result(&rival.game).map(drop))?;
    let mut brought = own.as_ref().map(|game| terms.admit(game)).transpose()?;
    if !is_embedded {
        recovery::recover::<G>();
        brought = brought.or_else(|| rival.as_ref().and_then(|_| set_here(&attempt, &terms)));
    }
    let stored = saves::read(&attempt.slot).transpose().map_err(Obstacle::Unreadable)?;
    // A game that has been played on that day says more than a clock does.
    let is_unheard_of = stored.is_none() && rival.is_none() && brought.is_none();
    if let Some(day) = attempt.contest.day().filter(|&day| day > Day::today())
        && trusts_clock
        && is_unheard_of
    {
        return Err(Obstacle::Early(day));
    }
    let brought = brought.map(|game| Save::received(game.pack(), play::summary(game.state())));
    let is_outdated = |stored: &Save| brought.as_ref().is_some_and(|it| carries_on(it, stored));
    let save = stored.filter(|stored| !is_outdated(stored)).unwrap_or_else(|| {
        let save = brought.unwrap_or_else(|| fresh(&attempt, &terms, is_embedded));
        attempt.write(&save);
        save
    });
    if let Some(rival) = rival.as_ref().filter(|it| it.game.header.id != save.game.header.id) {
        attempt.add_rival(rival);
    }
    let record = Record::unpack(&save.game).map_err(Obstacle::Unreadable)?;
    Ok(Rc::new(Opened { attempt, terms, save, record }))
}

/// Today, unless this embed has an earlier day's game to finish.
fn embedded_day<G: DailyGame>() -> Day {
    let is_under_way = |&day: &Day| {
        let save = saves::read(&Attempt::at(Contest::Day(G::KIND, day), true).slot);
        let record = save.and_then(|save| Record::<G>::unpack(&save.ok()?.game).ok());
        record.is_some_and(|record| {
            !is_over(&record) && play::steps_to_last_move(&record, &[Seat::FIRST]).is_some()
        })
    };
    let day = Attempt::embedded_day().filter(is_under_way).unwrap_or_else(Day::today);
    Attempt::keep_embedded_day(day);
    day
}

/// Whoever set a challenge has played it already, and need not again to see the answer.
fn set_here<G: DailyGame>(attempt: &Attempt, terms: &Terms<G>) -> Option<Record<G>> {
    let Contest::Challenge(original, _) = &attempt.contest else { return None };
    let summary = play::summary(Record::<G>::unpack(original).ok()?.state());
    let mut game = Packed::clone(original);
    game.header.set_by_hand(false);
    game.header.players.clone_from(&terms.table.header().players);
    terms.admit(&game).ok().filter(|_| Arrival::of(original, summary).standing == Standing::Known)
}

fn carries_on(later: &Save, earlier: &Save) -> bool {
    later.game.steps.strip_prefix(&earlier.game.steps[..]).is_some_and(|more| !more.is_empty())
}

fn fresh<G: DailyGame>(attempt: &Attempt, terms: &Terms<G>, is_embedded: bool) -> Save {
    let mut game = new_game::dated(terms.table.pack());
    if let Some(day) = attempt.contest.day() {
        game.header.id = day.mark(game.header.id);
    }
    let seat = attempt.contest.seat().index();
    if let Some(you) = game.header.players.get_mut(seat).filter(|_| !is_embedded) {
        you.name = player::name().unwrap_or_default();
    }
    Save::fresh(game, Settings::default())
}
