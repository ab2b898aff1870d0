//! What is counted over games of The Spill, and how it is shown.

use serde_json::{Map, Value, json};
use tidetable_bots::spill::Trial;
use tidetable_bots::{Evaluate, WinChances};
use tidetable_rules::spill::{Action, Ending, Spill, TEAM};
use tidetable_rules::{Shares, Step};

use super::cards::Choices;
use super::pack::Names;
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
    used_by_seat: [u8; TEAM],
}

impl Watcher {
    pub(super) fn new(deal: Deal, rates: bool) -> Self {
        let steps = deal.index % RATED_EVERY;
        Self { ratings: rates.then(Vec::new), steps, used_by_seat: [0; TEAM] }
    }

    pub(super) fn see(&mut self, before: &Spill, step: Step<Spill>) {
        self.steps += 1;
        if let Some(ratings) = &mut self.ratings
            && self.steps.is_multiple_of(RATED_EVERY)
        {
            ratings.push(before.win_chances());
        }
        if let Step::Action(Action::Use { .. }) = step {
            self.used_by_seat[before.seat().index()] += 1;
        }
    }
}

#[derive(Default)]
pub(super) struct Results {
    pub(super) trial: Trial,
    pub(super) choices: Choices,
    pub(super) wins: Mean,
    turns: Mean,
    wins_by_card: Vec<Mean>,
    /// The wins of teams without each specialist, and with.
    wins_by_specialist: Vec<[Mean; 2]>,
    cards_by_seat: [Mean; TEAM],
    calibration: Calibration,
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.wins.merge(other.wins);
        self.turns.merge(other.turns);
        self.trial.merge(&other.trial);
        self.choices.merge(other.choices);
        self.wins_by_card.merge(other.wins_by_card);
        self.wins_by_specialist.merge(other.wins_by_specialist);
        self.cards_by_seat.merge(other.cards_by_seat);
        self.calibration.merge(other.calibration);
    }
}

impl Results {
    pub(super) fn add_game(&mut self, game: &Spill, watcher: &Watcher, shares: Shares) {
        let won = game.ending().is_some_and(Ending::is_win);
        self.wins.add(won);
        self.turns.add(game.turn());
        let pack = game.pack();
        self.wins_by_card.resize(pack.win_cards.len(), Mean::default());
        self.wins_by_specialist.resize(pack.specialists.len(), Default::default());
        if let Some(card) = game.win_card() {
            self.wins_by_card[card as usize].add(won);
        }
        for (specialist, wins) in pack.all_specialists().zip(&mut self.wins_by_specialist) {
            let played = game.team().iter().any(|member| member.specialist == specialist);
            wins[usize::from(played)].add(won);
        }
        for (mean, cards) in self.cards_by_seat.iter_mut().zip(watcher.used_by_seat) {
            mean.add(cards);
        }
        self.calibration.add_game(watcher.ratings.as_deref().unwrap_or_default(), 1, shares);
    }

    fn endings(&self) -> impl Iterator<Item = (&'static str, Mean)> {
        let share = |games| Mean::of_share(games, self.trial.games);
        Ending::ALL.map(Ending::key).into_iter().zip(self.trial.endings.map(share))
    }

    fn by_card<'a>(&self, names: &'a Names) -> impl Iterator<Item = (&'a str, Mean)> {
        counted(&names.win_cards, self.wins_by_card.iter().copied())
    }

    /// Of the games in which each resource card was face up, those in which it was used.
    fn card_use<'a>(&self, names: &'a Names) -> impl Iterator<Item = (&'a str, Mean)> {
        let games = self.trial.used.iter().zip(&self.trial.face_up);
        counted(&names.cards, games.map(|(&used, &face_up)| Mean::of_share(used, face_up)))
    }

    fn unused<'a>(&self, names: &'a Names) -> Vec<&'a str> {
        let cards = names.cards.iter().zip(&self.trial.used);
        cards.filter(|&(_, &games)| games == 0).map(|(name, _)| name.as_str()).collect()
    }

    /// What each specialist adds to the win rate, and the margin of that.
    fn worths<'a>(&self, names: &'a Names) -> impl Iterator<Item = (&'a str, f64, f64)> {
        let wins = names.specialists.iter().zip(&self.wins_by_specialist);
        wins.filter_map(|(specialist, [without, with])| {
            let margin = with.margin()?.hypot(without.margin()?);
            Some((specialist.as_str(), with.value() - without.value(), margin))
        })
    }

    pub(super) fn cards(&self, names: &Names) -> String {
        self.choices.table(&self.trial, names)
    }

    pub(super) fn tables(&self, names: &Names, balance: bool) -> String {
        let shares =
            |(key, mean): (&str, Mean)| [key.to_owned(), mean.as_share(), mean.count().to_string()];
        let endings = self.endings().map(|(key, share)| [key.to_owned(), share.as_share()]);
        let mut tables = vec![
            format!("Won {}, in {} turns.\n", self.wins.as_share(), self.turns.as_number()),
            table(["Ending", "Share"], endings),
            table(["Win card", "Won", "Games"], self.by_card(names).map(shares)),
        ];
        if let unused @ [_, ..] = &self.unused(names)[..] {
            tables.push(format!("Never used: {}.\n", unused.join(", ")));
        }
        if balance {
            let worths = self.worths(names).map(|(key, worth, margin)| {
                [key.to_owned(), format!("{:+.1} ± {:.1}", 100.0 * worth, 100.0 * margin)]
            });
            tables.push(table(["Specialist", "Points won with, less without"], worths));
            tables.push(self.cards(names));
            let seats = (1..).zip(&self.cards_by_seat);
            let seats = seats.map(|(seat, cards): (u8, _)| [seat.to_string(), cards.as_number()]);
            tables.push(table(["Seat", "Cards used"], seats));
        }
        tables.push(self.calibration.table());
        tables.join("\n")
    }

    pub(super) fn json(&self, names: &Names) -> Value {
        let value = |(key, mean): (_, Mean)| (key, mean.value());
        let endings = self.endings().map(|(key, share)| (key.replace('-', "_"), share.value()));
        let dealt = self.trial.dealt.iter().map(|&it| Mean::of_share(it, self.trial.games).value());
        json!({
            "win_rate": self.wins.value(),
            "win_rate_interval": self.wins.share_interval(),
            "mean_turns": self.turns.value(),
            "endings": object(endings),
            "win_rate_by_card": object(self.by_card(names).map(value)),
            "specialist_worth": object(self.worths(names).map(|(key, worth, _)| (key, worth))),
            "card_use": object(self.card_use(names).map(value)),
            "cards": self.choices.json(&self.trial, names),
            "card_dealt": object(names.cards.iter().zip(dealt)),
            "unused_cards": self.unused(names),
            "cards_by_seat": self.cards_by_seat.map(|cards| cards.value()),
            "calibration": self.calibration.json(),
        })
    }
}

/// The means that have a sample, with their keys.
fn counted(
    keys: &[String],
    means: impl Iterator<Item = Mean>,
) -> impl Iterator<Item = (&str, Mean)> {
    keys.iter().map(String::as_str).zip(means).filter(|(_, mean)| mean.count() > 0)
}

fn object(fields: impl Iterator<Item = (impl Into<String>, f64)>) -> Map<String, Value> {
    fields.map(|(key, number)| (key.into(), number.into())).collect()
}
