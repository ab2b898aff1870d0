//! A review in words and figures, before any of it is drawn.

use tidetable_bots::review::{Account, Moment, Passage, Rolls, Skill, Verdict};
use tidetable_rules::{Next, Record, Seat};

use crate::i18n::percent;
use crate::keyed::Keyed;
use crate::store::saves::Claim;
use crate::table::Roster;
use crate::table::review_words::{DiceWords, ReviewWords};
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
    own: Vec<Seat>,
    /// The step at which each dive or turn begins, with its number.
    pub(super) chapters: Vec<(usize, u16)>,
    /// Each with its [`Rolls::commonness`].
    pub(super) rolls: Vec<(Rolls, f32, DiceWords)>,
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
    /// Only a game that is saved here has a `claim`, and so anybody to call "you".
    pub(super) fn of<G: ReviewWords>(record: &Record<G>, claim: Option<Claim>) -> Self {
        let has_won =
            |&seat: &Seat| matches!(record.state().next(), Next::Over(shares) if shares.won(seat));
        let players = &record.header().players;
        let roster = Roster::new(players).with_you(claim.and_then(|claim| claim.you(players)));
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
            own: claim.unwrap_or_default().own(players),
            chapters,
            rolls: G::thrown(record).into_iter().map(with_commonness).collect(),
            roster,
        }
    }

    /// Whose chances are drawn: every seat, or one for the team.
    pub(super) fn sides(&self) -> impl Iterator<Item = Seat> + use<> {
        self.roster.seats().take(if self.is_team { 1 } else { Seat::MAX })
    }

    pub(super) fn sole_winner(&self) -> Option<Seat> {
        if let [only] = self.winners[..] { Some(only) } else { None }
    }

    pub(super) fn first_turn(&self) -> usize {
        self.chapters.iter().find(|&&(_, number)| number > 0).map_or(0, |&(at, _)| at)
    }

    /// Whose mistakes the review opens at: the people's here, and among rivals one's at a time.
    pub(super) fn first_looked_at(&self) -> Vec<Seat> {
        let mut seats =
            if self.own.is_empty() { self.roster.seats().collect() } else { self.own.clone() };
        seats.truncate(if self.is_team { Seat::MAX } else { 1 });
        seats
    }

    /// Accuracy comes from the `choices`, rated with no look ahead, as it does everywhere else.
    pub(super) fn entries(&self, passages: &[Passage], choices: &[Passage]) -> Vec<Entry> {
        self.sides().map(|seat| self.entry(passages, choices, seat)).collect()
    }

    fn entry(&self, passages: &[Passage], choices: &[Passage], seat: Seat) -> Entry {
        let account =
            if self.is_team { Account::of_team(passages) } else { Account::of(passages, seat) };
        let skill = Skill::default().plus(choices, &|chooser| self.is_team || chooser == seat);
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

    /// Was it the player or the dice?
    pub(super) fn verdict(&self, entries: &[Entry], seats: &[Seat]) -> String {
        let seat = seats.first().copied().filter(|_| !self.is_team).unwrap_or_default();
        let verdict = entries.get(seat.index()).map_or("", |entry| entry.verdict.key());
        let id = if self.is_team {
            "review-verdict-team"
        } else if self.winners.contains(&seat) && self.sole_winner().is_none() {
            "review-verdict-shared"
        } else if self.roster.is_you(seat) {
            "review-verdict-you"
        } else {
            "review-verdict"
        };
        t!(id, verdict = verdict, name = self.roster.name(seat))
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
