//! The game that the set-up form stands at, which is remembered, and a quick start from it.

use tidetable_rules::record::{Controller, Packed, Player, Strength};
use tidetable_rules::spill::{Action, Card, Difficulty, Pack, Phase, Setup, Spill, TEAM};
use tidetable_rules::{Game, Record, Step};

use crate::platform::{self, storage};
use crate::play::new_game;

/// With these team-mates a person's own turns decide the game. The stronger would carry anyone.
const NEWCOMERS_CREW: Strength = Strength::Medium;
const BOT: Controller = Controller::Bot(NEWCOMERS_CREW);
/// A newcomer's seats. An address that names none still means four people.
pub(super) const BOT_CREW: [Controller; TEAM] = [Controller::Person, BOT, BOT, BOT];
pub(super) const ALL_FOUR: [Controller; TEAM] = [Controller::Person; TEAM];
/// Whether the form was left at the full set-up.
const IS_FULL: &str = "setup-full:spill";
/// Whether it was left with the stronger bots.
const IS_STRONG: &str = "setup-veterans:spill";

#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub(super) players: Vec<Player>,
    pub(super) setup: Setup,
    pub(super) is_full: bool,
    /// It counts only in the full set-up, since a quick start deals for itself.
    pub(super) is_by_hand: bool,
    /// The strength of every bot among the players.
    pub(super) crew: Strength,
}

impl Draft {
    pub(super) fn last_used() -> Self {
        let (players, setup) = new_game::last_setup::<Spill>()
            .unwrap_or_else(|| (new_game::players(&BOT_CREW), Setup::new(Difficulty::Easy)));
        let is_set = |key| storage::get(key).is_some_and(|it| it == "true");
        let is_by_hand = new_game::last_form::<Spill>().is_some_and(|it| it.header().is_by_hand());
        let crew = if is_set(IS_STRONG) { Strength::Hard } else { NEWCOMERS_CREW };
        Self { players, setup, is_full: is_set(IS_FULL), is_by_hand, crew }.with_crew(crew)
    }

    pub(super) fn remember(&self) {
        new_game::remember_setup::<Spill>(&self.game());
        storage::set(IS_FULL, &self.is_full.to_string());
        storage::set(IS_STRONG, &(self.crew == Strength::Hard).to_string());
    }

    pub(super) fn game(&self) -> Packed {
        let mut game = new_game::packed::<Spill>(self.players.clone(), &self.setup);
        game.header.set_by_hand(self.is_by_hand);
        game
    }

    /// Its place in the pack; `None` for a custom pair of win card and track.
    pub(super) fn difficulty(&self) -> Option<usize> {
        self.setup.pack().difficulty_of(&self.setup)
    }

    pub(super) fn with_pack(self, pack: &Pack) -> Self {
        Self { setup: Setup::for_pack(pack, 0), ..self }
    }

    /// The seats of a quick start, or `None` for the full set-up.
    pub(super) fn mode(&self) -> Option<[Controller; TEAM]> {
        let seat = |player: &Player| if is_bot(player) { BOT } else { Controller::Person };
        let seats: Vec<_> = self.players.iter().map(seat).collect();
        [BOT_CREW, ALL_FOUR].into_iter().find(|mode| !self.is_full && seats == mode)
    }

    pub(super) fn in_mode(mut self, mode: Option<[Controller; TEAM]>) -> Self {
        for (player, controller) in self.players.iter_mut().zip(mode.into_iter().flatten()) {
            player.controller = controller;
        }
        let crew = self.crew;
        Self { is_full: mode.is_none(), ..self }.with_crew(crew)
    }

    pub(super) fn with_crew(mut self, crew: Strength) -> Self {
        for bot in self.players.iter_mut().filter(|player| is_bot(player)) {
            bot.controller = Controller::Bot(crew);
        }
        Self { crew, ..self }
    }

    pub(super) fn has_bots(&self) -> bool {
        self.players.iter().any(is_bot)
    }

    /// That of a quick start, or `None` for the full set-up.
    pub(super) fn quick_difficulty(&self) -> Option<usize> {
        self.mode().map(|_| self.difficulty().unwrap_or_default())
    }
}

fn is_bot(player: &Player) -> bool {
    player.controller != Controller::Person
}

/// Specialists picked at random, with each one's cheaper card kept.
pub(super) fn quick_start(mut setup: Setup, players: Vec<Player>) -> Packed {
    let pack = setup.pack();
    let mut all: Vec<_> = pack.all_specialists().collect();
    for seat in 0..TEAM {
        let other = seat + platform::random() as usize % (all.len() - seat);
        all.swap(seat, other);
        setup.specialists[seat] = all[seat];
    }
    let fresh = new_game::packed::<Spill>(players, &setup);
    let Ok(mut record) = Record::<Spill>::unpack(&fresh) else { return fresh };
    let price = |card: &Card| pack.card(*card).offers.iter().map(|offer| offer.cubes).min();
    loop {
        let step = match record.state().phase() {
            Phase::FirstOil => None,
            Phase::Keep(dealt) => {
                dealt.into_iter().min_by_key(price).map(Action::Keep).map(Step::Action)
            }
            _ => record.state().draw(platform::random()).map(Step::Outcome),
        };
        if step.is_none_or(|step| record.play(step, &mut Vec::new()).is_err()) {
            return record.pack();
        }
    }
}
