//! What is counted over games of The Spill, and how it is shown.

use serde_json::{Map, Value, json};
use tidetable_bots::{Evaluate, WinChances};
use tidetable_rules::spill::{Action, Card, Ending, Outcome, Phase, Specialist};
use tidetable_rules::spill::{Spill, TEAM, WinCard};
use tidetable_rules::{Shares, Step};

use crate::calibration::Calibration;
use crate::mean::Mean;
use crate::run::{Deal, Tally};
use crate::table::table;

/// One position in this many is rated, of whatever kind, since a rating may take a search.
const RATED_EVERY: u32 = 5;

/// What is noted during one game.
pub(super) struct Watcher {
    /// `None` if nothing is rated.
    ratings: Option<Vec<WinChances>>,
    steps: u32,
    face_up: Vec<Card>,
    used: Vec<Card>,
    used_by_seat: [u8; TEAM],
}

impl Watcher {
    pub(super) fn new(deal: Deal, rates: bool) -> Self {
        let steps = deal.index % RATED_EVERY;
        let (face_up, used) = (Vec::new(), Vec::new());
        Self { ratings: rates.then(Vec::new), steps, face_up, used, used_by_seat: [0; TEAM] }
    }

    pub(super) fn see(&mut self, before: &Spill, step: Step<Spill>) {
        self.steps += 1;
        if let Some(ratings) = &mut self.ratings
            && self.steps.is_multiple_of(RATED_EVERY)
        {
            ratings.push(before.win_chances());
        }
        match (before.phase(), step) {
            (_, Step::Action(Action::Keep(card)))
            | (Phase::TurnUp, Step::Outcome(Outcome::Card(card))) => self.face_up.push(card),
            (_, Step::Action(Action::Use { slot })) => {
                self.used.extend(before.cards()[usize::from(slot)].map(|face_up| face_up.card));
                self.used_by_seat[before.seat().index()] += 1;
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Results {
    wins: Mean,
    turns: Mean,
    endings: [Mean; Ending::ALL.len()],
    wins_by_card: [Mean; WinCard::ALL.len()],
    /// The wins of teams without each specialist, and with.
    wins_by_specialist: [[Mean; 2]; Specialist::ALL.len()],
    /// Of the games in which each resource card was face up, those in which it was used.
    card_use: [Mean; Card::ALL.len()],
    cards_by_seat: [Mean; TEAM],
    calibration: Calibration,
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.wins.merge(other.wins);
        self.turns.merge(other.turns);
        self.endings.merge(other.endings);
        self.wins_by_card.merge(other.wins_by_card);
        self.wins_by_specialist.merge(other.wins_by_specialist);
        self.card_use.merge(other.card_use);
        self.cards_by_seat.merge(other.cards_by_seat);
        self.calibration.merge(other.calibration);
    }
}

impl Results {
    pub(super) fn add_game(&mut self, game: &Spill, watcher: &Watcher, shares: Shares) {
        let won = game.ending().is_some_and(Ending::is_win);
        self.wins.add(won);
        self.turns.add(game.turn());
        for (ending, share) in Ending::ALL.into_iter().zip(&mut self.endings) {
            share.add(game.ending() == Some(ending));
        }
        if let Some(card) = game.win_card() {
            self.wins_by_card[card as usize].add(won);
        }
        for (specialist, wins) in Specialist::ALL.into_iter().zip(&mut self.wins_by_specialist) {
            let played = game.team().iter().any(|member| member.specialist == specialist);
            wins[usize::from(played)].add(won);
        }
        for card in &watcher.face_up {
            self.card_use[*card as usize].add(watcher.used.contains(card));
        }
        for (mean, cards) in self.cards_by_seat.iter_mut().zip(watcher.used_by_seat) {
            mean.add(cards);
        }
        self.calibration.add_game(watcher.ratings.as_deref().unwrap_or_default(), 1, shares);
    }

    fn by_card(&self) -> impl Iterator<Item = (&'static str, &Mean)> {
        counted(WinCard::ALL.map(WinCard::key), &self.wins_by_card)
    }

    fn card_use(&self) -> impl Iterator<Item = (&'static str, &Mean)> {
        counted(Card::ALL.map(Card::key), &self.card_use)
    }

    /// What each specialist adds to the win rate, and the margin of that.
    fn worths(&self) -> impl Iterator<Item = (&'static str, f64, f64)> {
        let wins = Specialist::ALL.into_iter().zip(&self.wins_by_specialist);
        wins.filter_map(|(specialist, [without, with])| {
            let margin = with.margin()?.hypot(without.margin()?);
            Some((specialist.key(), with.value() - without.value(), margin))
        })
    }

    pub(super) fn tables(&self, balance: bool) -> String {
        let shares = |(key, mean): (&str, &Mean)| {
            [key.to_owned(), mean.as_share(), mean.count().to_string()]
        };
        let endings = Ending::ALL.into_iter().zip(&self.endings);
        let endings = endings.map(|(ending, share)| [ending.key().to_owned(), share.as_share()]);
        let mut tables = vec![
            format!("Won {}, in {} turns.\n", self.wins.as_share(), self.turns.as_number()),
            table(["Ending", "Share"], endings),
            table(["Win card", "Won", "Games"], self.by_card().map(shares)),
        ];
        if balance {
            let worths = self.worths().map(|(key, worth, margin)| {
                [key.to_owned(), format!("{:+.1} ± {:.1}", 100.0 * worth, 100.0 * margin)]
            });
            tables.push(table(["Specialist", "Points won with, less without"], worths));
            tables.push(table(["Resource card", "Used", "Face up"], self.card_use().map(shares)));
            let seats = (1..).zip(&self.cards_by_seat);
            let seats = seats.map(|(seat, cards): (u8, _)| [seat.to_string(), cards.as_number()]);
            tables.push(table(["Seat", "Cards used"], seats));
        }
        tables.push(self.calibration.table());
        tables.join("\n")
    }

    pub(super) fn json(&self) -> Value {
        let value = |(key, mean): (&'static str, &Mean)| (key, mean.value());
        let endings = counted(Ending::ALL.map(Ending::key), &self.endings).map(value);
        json!({
            "win_rate": self.wins.value(),
            "win_rate_interval": self.wins.share_interval(),
            "mean_turns": self.turns.value(),
            "endings": object(endings.map(|(key, share)| (key.replace('-', "_"), share))),
            "win_rate_by_card": object(self.by_card().map(value)),
            "specialist_worth": object(self.worths().map(|(key, worth, _)| (key, worth))),
            "card_use": object(self.card_use().map(value)),
            "cards_by_seat": self.cards_by_seat.map(|cards| cards.value()),
            "calibration": self.calibration.json(),
        })
    }
}

/// The means that have a sample, with their keys.
fn counted<'a, const N: usize>(
    keys: [&'static str; N],
    means: &'a [Mean; N],
) -> impl Iterator<Item = (&'static str, &'a Mean)> {
    keys.into_iter().zip(means).filter(|(_, mean)| mean.count() > 0)
}

fn object(fields: impl Iterator<Item = (impl Into<String>, f64)>) -> Map<String, Value> {
    fields.map(|(key, number)| (key.into(), number.into())).collect()
}
