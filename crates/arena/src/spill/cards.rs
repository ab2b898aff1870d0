//! Whether each resource card is worth having, and whether any is always the right choice.

use serde_json::{Map, Value};
use tidetable_bots::spill::Trial;
use tidetable_rules::spill::{Action, Card, Phase, Spill};
use tidetable_rules::{Game, Step};

use super::pack::Names;
use crate::mean::Mean;
use crate::run::Tally;
use crate::table::table;

/// By a card's place, how often it was chosen when another could have been.
#[derive(Default)]
pub(super) struct Choices {
    kept: Vec<Mean>,
    given_cube: Vec<Mean>,
}

impl Tally for Choices {
    fn merge(&mut self, other: Self) {
        self.kept.merge(other.kept);
        self.given_cube.merge(other.given_cube);
    }
}

impl Choices {
    pub(super) fn see(&mut self, before: &Spill, step: Step<Spill>) {
        let (means, chosen) = match (before.phase(), step) {
            (Phase::Keep(_), Step::Action(chosen)) => (&mut self.kept, chosen),
            (Phase::PlaceCube, Step::Action(chosen)) => (&mut self.given_cube, chosen),
            _ => return,
        };
        let mut open: Vec<_> = before.actions().filter_map(|it| card_of(before, it)).collect();
        open.dedup();
        means.resize(before.pack().cards.len(), Mean::default());
        for &card in open.iter().filter(|_| open.len() > 1) {
            means[card as usize].add(card_of(before, chosen) == Some(card));
        }
    }

    /// The shares that [`Choices::table`] heads, for the card at this place.
    fn shares(&self, trial: &Trial, place: usize) -> [Mean; 4] {
        let used_of = |games: &[u32]| Mean::of_share(trial.used[place], games[place]);
        let chosen = |means: &[Mean]| means.get(place).copied().unwrap_or_default();
        [
            used_of(&trial.face_up),
            used_of(&trial.dealt),
            chosen(&self.kept),
            chosen(&self.given_cube),
        ]
    }

    pub(super) fn table(&self, trial: &Trial, names: &Names) -> String {
        let row = |(place, name): (usize, &String)| {
            let [face_up, dealt, kept, cube] = self.shares(trial, place);
            [
                name.clone(),
                face_up.as_percent(),
                dealt.as_share(),
                kept.as_share(),
                cube.as_percent(),
            ]
        };
        let headings =
            ["Resource card", "Used if face up", "Used if dealt", "Kept", "Given a cube"];
        table(headings, names.cards.iter().enumerate().map(row))
    }

    pub(super) fn json(&self, trial: &Trial, names: &Names) -> Map<String, Value> {
        let keys = ["used_if_face_up", "used_if_dealt", "kept", "given_a_cube"];
        let card = |(place, name): (usize, &String)| {
            let shares = self.shares(trial, place).map(|share| share.value());
            (name.clone(), keys.into_iter().zip(shares).collect())
        };
        names.cards.iter().enumerate().map(card).collect()
    }
}

fn card_of(game: &Spill, action: Action) -> Option<Card> {
    match action {
        Action::Keep(card) => Some(card),
        Action::PlaceCube { slot, .. } => game.cards()[usize::from(slot)].map(|it| it.card),
        _ => None,
    }
}
