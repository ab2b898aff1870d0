//! A review in words and figures, before any of it is drawn.

use tidetable_bots::review::{Account, Moment, Passage, Rolls, Skill, Verdict, moments};
use tidetable_rules::record::Controller;
use tidetable_rules::{Next, Record, Seat};

use super::{DiceWords, ReviewWords};
use crate::i18n::percent;
use crate::keyed::Keyed;
use crate::table::Roster;
use crate::ui::chart::{points, signed};

impl Keyed for Verdict {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::WonByPlay, "won-by-play"),
        (Self::WonByLuck, "won-by-luck"),
        (Self::WonDespitePlay, "won-despite-play"),
        (Self::LostByLuck, "lost-by-luck"),
        (Self::LostByPlay, "lost-by-play"),
        (Self::LostByBoth, "lost-by-both"),
        (Self::Unclear, "unclear"),
    ];
}

/// What is known before anything is rated.
pub(super) struct Outline {
    pub(super) roster: Roster,
    pub(super) is_team: bool,
    pub(super) headline: String,
    pub(super) standings: String,
    pub(super) winners: Vec<Seat>,
    /// The step at which each dive or turn begins, with its number.
    pub(super) chapters: Vec<(usize, u16)>,
    /// Each with its [`Rolls::commonness`].
    pub(super) rolls: Vec<(Rolls, f32, DiceWords)>,
}

/// A key moment in words.
#[derive(Clone, PartialEq)]
pub(super) struct KeyMoment {
    pub(super) moment: Moment,
    pub(super) title: String,
    pub(super) detail: String,
}

/// A player or the team, in whole points that still add up.
pub(super) struct Entry {
    /// `None` for the team.
    pub(super) seat: Option<Seat>,
    pub(super) luck: i32,
    pub(super) own: i32,
    pub(super) accuracy: Option<i32>,
    pub(super) sum: String,
    verdict: Verdict,
}

impl Outline {
    pub(super) fn of<G: ReviewWords>(record: &Record<G>) -> Self {
        let has_won =
            |&seat: &Seat| matches!(record.state().next(), Next::Over(shares) if shares.won(seat));
        let roster = Roster::new(&record.header().players);
        let [headline, standings] = record.state().result(&roster);
        let mut chapters: Vec<_> =
            record.history().map(|(game, _)| game.chapter()).enumerate().collect();
        chapters.dedup_by_key(|&mut (_, number)| number);
        let with_commonness = |rolls: Rolls| {
            let (commonness, words) = (rolls.commonness(), G::dice_words(&rolls, &roster));
            (rolls, commonness, words)
        };
        Self {
            is_team: G::SEATING.is_team,
            headline,
            standings,
            winners: roster.seats().filter(has_won).collect(),
            chapters,
            rolls: G::thrown(record).into_iter().map(with_commonness).collect(),
            roster,
        }
    }

    /// Whose chances are drawn: every seat, or one for the team.
    pub(super) fn sides(&self) -> impl Iterator<Item = Seat> + use<> {
        self.roster.seats().take(if self.is_team { 1 } else { Seat::MAX })
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.roster.controller(seat) == Controller::Person
    }

    pub(super) fn entries(&self, passages: &[Passage]) -> Vec<Entry> {
        self.sides().map(|seat| self.entry(passages, seat)).collect()
    }

    fn entry(&self, passages: &[Passage], seat: Seat) -> Entry {
        let account =
            if self.is_team { Account::of_team(passages) } else { Account::of(passages, seat) };
        let skill = Skill::default().plus(passages, &|chooser| self.is_team || chooser == seat);
        let Account { start, luck, own, others, result, .. } = account;
        let [start, luck, own, others, result] = [start, luck, own, others, result].map(points);
        let sum = t!(
            if self.is_team { "review-sum-team" } else { "review-sum" },
            name = self.roster.name(seat),
            start = start,
            result = result,
            luck = &signed(luck),
            own = &signed(own),
            others = &signed(others),
            remainder = &signed(result - start - luck - own - others),
        );
        let seat = (!self.is_team).then_some(seat);
        Entry {
            seat,
            luck,
            own,
            accuracy: skill.accuracy().map(points),
            sum,
            verdict: account.verdict(),
        }
    }

    /// Was it the player or the dice? For the one person at the table, or else for the winner.
    pub(super) fn verdict(&self, entries: &[Entry]) -> String {
        let lone =
            self.roster.seats().find(|&seat| self.roster.people() == 1 && self.is_person(seat));
        let seat =
            lone.or(self.winners.first().copied()).filter(|_| !self.is_team).unwrap_or_default();
        let verdict = entries.get(seat.index()).map_or("", |entry| entry.verdict.key());
        let id = if self.is_team { "review-verdict-team" } else { "review-verdict" };
        t!(id, verdict = verdict, name = self.roster.name(seat))
    }

    /// The key moments, in the order in which they happened.
    pub(super) fn key_moments<G: ReviewWords>(
        &self,
        record: &Record<G>,
        passages: &[Passage],
    ) -> Vec<KeyMoment> {
        let mut moments = moments(passages, G::NOISE, &|seat| self.is_person(seat));
        moments.sort_by_key(|moment| moment.passage.from);
        let in_words = |moment: Moment| {
            let Passage { from, to, .. } = moment.passage;
            let steps = record.steps().get(from..to).unwrap_or_default();
            let [title, detail] = record.replay(from, &mut ()).tell(steps, &moment, &self.roster);
            KeyMoment { moment, title, detail }
        };
        moments.into_iter().map(in_words).collect()
    }

    /// What a moment did to whose chance.
    pub(super) fn swing(&self, moment: &Moment) -> String {
        t!(
            if self.is_team { "review-swing-team" } else { "review-swing" },
            name = self.roster.name(moment.seat),
            expected = percent(moment.expected),
            actual = percent(moment.actual),
        )
    }
}
