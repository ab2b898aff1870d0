//! A finished attempt, with its par and the friends who have sent theirs.

use std::cmp::Ordering;
use std::rc::Rc;

use tidetable_bots::par::GENERATION;
use tidetable_rules::Record;
use tidetable_rules::record::Controller;
use yew::prelude::*;

use super::admission::Opened;
use super::game::{DailyGame, against};
use super::terms::is_over;
use crate::store::daily::{Contest, KeptPar, Rival, Score, fingerprint};
use crate::table::{Roster, use_par};

/// One of the games that are set side by side.
#[derive(Clone, PartialEq)]
pub(super) struct Entry<G: DailyGame> {
    pub(super) name: String,
    pub(super) record: Rc<Record<G>>,
    pub(super) score: Score,
    /// The par that it was played against, if other bots set that.
    pub(super) other_par: Option<Score>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Outcome<G: DailyGame> {
    pub(super) contest: Contest,
    pub(super) own: Entry<G>,
    pub(super) par: Entry<G>,
    /// The latest first.
    pub(super) friends: Vec<Entry<G>>,
    bots: String,
}

impl<G: DailyGame> Outcome<G> {
    pub(super) fn new(
        contest: &Contest,
        own: &Rc<Record<G>>,
        KeptPar { game, bots }: &KeptPar,
        rivals: &[Rival],
    ) -> Option<Self> {
        let seat = contest.seat();
        let entry = |name, record: Rc<Record<G>>| Entry {
            name,
            score: record.state().score(seat),
            record,
            other_par: None,
        };
        let friend = |rival: &Rival| {
            let other_par = rival.par.as_ref().filter(|it| it.1 != *bots).map(|it| it.0);
            let record = Rc::new(Record::unpack(&rival.game).ok()?);
            Some(Entry { other_par, ..entry(name_of(rival, contest), record) })
        };
        Some(Self {
            contest: contest.clone(),
            own: entry(t!("daily-you"), own.clone()),
            par: entry(t!("par"), Rc::new(Record::unpack(game).ok()?)),
            friends: rivals.iter().filter_map(friend).collect(),
            bots: bots.clone(),
        })
    }

    pub(super) fn against_par(&self) -> Ordering {
        against::<G>(self.own.score, self.par.score)
    }

    /// As a friend's device has it.
    pub(super) fn as_rival(&self) -> Rival {
        Rival { game: self.own.record.pack(), par: Some((self.par.score, self.bots.clone())) }
    }
}

/// Those who have sent a result, and then whoever else set the challenge.
pub(super) fn rivals<G: DailyGame>(Opened { attempt, save, .. }: &Opened<G>) -> Vec<Rival> {
    let mut rivals = attempt.rivals();
    if let Contest::Challenge(game, _) = &attempt.contest
        && game.header.id != save.game.header.id
    {
        rivals.push(Rival { game: game.clone(), par: None });
    }
    rivals
}

pub(super) fn name_of(Rival { game, .. }: &Rival, contest: &Contest) -> String {
    let (players, seat) = (&game.header.players, contest.seat());
    match players.get(seat.index()) {
        Some(it) if it.controller == Controller::Person && it.name.as_str().is_empty() => {
            t!("daily-friend")
        }
        _ => Roster::new(players).name(seat).to_owned(),
    }
}

/// Bots that played par alike and are of one generation count as the same.
pub(super) fn kept<G: DailyGame>(par: &Record<G>) -> KeptPar {
    let game = par.pack();
    KeptPar { bots: fingerprint([GENERATION].into_iter().chain(game.steps.iter().copied())), game }
}

/// The attempt's par: the one that it has, or else one that is worked out once it is `finished`.
#[hook]
pub(super) fn use_kept_par<G: DailyGame>(opened: &Opened<G>, is_finished: bool) -> Option<KeptPar> {
    let stored = use_memo((), |()| {
        let is_whole = |par: &KeptPar| Record::<G>::unpack(&par.game).is_ok_and(|it| is_over(&it));
        opened.attempt.par().filter(is_whole)
    });
    let job = (is_finished && stored.is_none()).then(|| opened.terms.par());
    let found = use_par(job).map(|par| kept(&par));
    let attempt = opened.attempt.clone();
    use_effect_with(found.clone(), move |found| found.iter().for_each(|it| attempt.keep_par(it)));
    Option::clone(&stored).or(found)
}
