//! What a game must supply for the analysis board.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tidetable_bots::advice::after;
use tidetable_bots::analysis::PlayOut;
use tidetable_rules::{Game, Record, Step};
use yew::prelude::*;

use crate::table::editing::Draft;
use crate::table::{Roster, TableGame};

pub(crate) trait Analysed: TableGame + PlayOut {
    type Draft: Draft<Game = Self>;
    /// What there is to know of an option besides its win chance.
    type Odds: Serialize + DeserializeOwned;

    /// How often each option is played out before the board stops thinking.
    const PLAYOUTS: u32;
    /// The same for each point of a plot; `None` in a game with too many options to plot.
    const PLOT_PLAYOUTS: Option<u32>;
    const DIALS: &[Dial<Self::Draft>];
    /// The id of the message that says how the figures are found.
    const METHOD: &str;

    /// What the game is waiting for, or how it ended.
    fn question(&self, roster: &Roster) -> String;

    /// A legal step in words.
    fn name(&self, step: Step<Self>, roster: &Roster) -> String;

    fn picture(&self, step: Step<Self>) -> Html;

    /// After an action, or with none after the chance that is due. The worker counts them.
    fn odds(record: &Record<Self>, action: Option<Self::Action>) -> Option<Self::Odds>;

    /// One line for each fact.
    fn say_odds(&self, odds: &Self::Odds) -> Vec<String>;

    /// What the board alone does not show.
    fn standing(&self, roster: &Roster) -> Html;
}

/// One quantity of a position, which can be changed by itself.
pub(crate) struct Dial<D> {
    /// As an address spells it.
    pub(crate) key: &'static str,
    /// The id of its name.
    pub(crate) label: &'static str,
    pub(crate) most: u8,
    /// `None` where it means nothing.
    pub(crate) read: fn(&D) -> Option<u8>,
    /// `None` if that cannot be done.
    pub(crate) set: fn(&mut D, u8) -> Option<()>,
}

impl<D: Draft> Dial<D> {
    pub(super) fn turned(&self, draft: &D, value: u8) -> Option<Record<D::Game>> {
        let mut draft = draft.clone();
        (self.set)(&mut draft, value)?;
        Record::unpack(&draft.pack()).ok()
    }

    /// Every value that makes a possible position, with that position.
    pub(super) fn settings(&self, draft: &D) -> impl Iterator<Item = (u8, Record<D::Game>)> {
        (0..=self.most).filter_map(|value| Some((value, self.turned(draft, value)?)))
    }
}

/// The legal actions. Of several that lead to the same position, only the last counts.
pub(super) fn distinct_actions<G: Game>(game: &G) -> Vec<G::Action> {
    let mut actions: Vec<G::Action> = Vec::new();
    for action in game.actions() {
        let end = after(game, &[action]);
        actions.retain(|&other| after(game, &[other]) != end);
        actions.push(action);
    }
    actions
}

/// `None` unless the step is legal.
pub(super) fn with_step<G: Game>(record: &Record<G>, step: Step<G>) -> Option<Record<G>> {
    let mut record = record.clone();
    record.play(step, &mut ()).ok().map(|()| record)
}
