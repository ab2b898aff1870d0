//! A review in words and figures, before any of it is drawn.

use tidetable_bots::review::{
    Account, Dice, Moment, MomentKind, Passage, Reviewed, Rolls, Skill, Verdict, moments,
};
use tidetable_rules::record::{Controller, Packed, Unreadable};
use tidetable_rules::{Next, Record, Seat, Step};

use super::figures::{points, signed};
use crate::games::with_game;
use crate::keyed::Keyed;
use crate::table::coach::percent;
use crate::table::{Roster, TableGame, new_game};

/// What a game must supply to be reviewed.
pub(super) trait Told: Reviewed + TableGame {
    /// Whether all seats win or lose together.
    const IS_TEAM: bool;

    /// Who won, and the score or the reason.
    fn result(&self, roster: &Roster) -> [String; 2];

    /// What happened in the `steps` from this state, and for luck, why it counts as such.
    fn tell(&self, steps: &[Step<Self>], moment: &Moment, roster: &Roster) -> [String; 2];
}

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

/// How rare a stroke of luck was. One that comes more often than not is told by what it was spared
/// or denied. Nothing where it is not known.
pub(super) fn rarity(id: &str, moment: &Moment, roster: &Roster) -> String {
    let odds = moment.passage.odds;
    if odds >= 1.0 {
        return String::new();
    }
    let (way, odds) = match (moment.kind == MomentKind::GoodLuck, odds > 0.5) {
        (true, false) => ("good", odds),
        (false, false) => ("bad", odds),
        (true, true) => ("spared", 1.0 - odds),
        (false, true) => ("denied", 1.0 - odds),
    };
    t!(id, way = way, name = roster.name(moment.seat), odds = percent(odds).max(1))
}

/// What is known before anything is rated.
#[derive(Clone, PartialEq)]
pub(super) struct Outline {
    pub(super) roster: Roster,
    pub(super) is_team: bool,
    pub(super) headline: String,
    pub(super) standings: String,
    pub(super) winners: Vec<Seat>,
    /// The step at which each dive or turn begins, with its number.
    pub(super) chapters: Vec<(usize, u16)>,
    /// Each with its [`Rolls::commonness`].
    pub(super) rolls: Vec<(Rolls, f32)>,
    pub(super) rematch: Packed,
}

/// A key moment in words.
#[derive(Clone, PartialEq)]
pub(super) struct Tale {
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
    /// `None` for a game that is not over.
    pub(super) fn of(game: &Packed) -> Result<Option<Self>, Unreadable> {
        with_game!(game.kind, G => Record::<G>::unpack(game).map(|record| Self::of_record(&record)))
    }

    fn of_record<G: Told>(record: &Record<G>) -> Option<Self> {
        let Next::Over(shares) = record.state().next() else { return None };
        let roster = Roster::new(&record.header().players);
        let [headline, standings] = record.state().result(&roster);
        let mut chapters: Vec<_> =
            record.history().map(|(game, _)| game.chapter()).enumerate().collect();
        chapters.dedup_by_key(|&mut (_, number)| number);
        let with_commonness = |rolls: Rolls| {
            let commonness = rolls.commonness();
            (rolls, commonness)
        };
        Some(Self {
            is_team: G::IS_TEAM,
            headline,
            standings,
            winners: roster.seats().filter(|&seat| shares.won(seat)).collect(),
            chapters,
            rolls: G::thrown(record).into_iter().map(with_commonness).collect(),
            rematch: new_game::rematch(record),
            roster,
        })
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
    pub(super) fn tales(&self, game: &Packed, passages: &[Passage]) -> Vec<Tale> {
        with_game!(game.kind, G => Record::<G>::unpack(game).map(|record| self.tell(&record, passages)))
            .unwrap_or_default()
    }

    fn tell<G: Told>(&self, record: &Record<G>, passages: &[Passage]) -> Vec<Tale> {
        let mut tales: Vec<Tale> = Vec::new();
        for moment in moments(passages, G::NOISE, &|seat| self.is_person(seat)) {
            let Passage { from, to, .. } = moment.passage;
            let steps = record.steps().get(from..to).unwrap_or_default();
            let [title, detail] = record.replay(from, &mut ()).tell(steps, &moment, &self.roster);
            let place = tales.iter().filter(|tale| tale.moment.passage.from < from).count();
            tales.insert(place, Tale { moment, title, detail });
        }
        tales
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

    pub(super) fn thrower(&self, dice: Dice) -> String {
        match dice {
            Dice::Of(seat) => self.roster.name(seat).to_owned(),
            Dice::Quadrants => t!("review-dice-quadrants"),
            Dice::Faces => t!("review-dice-faces"),
        }
    }
}
