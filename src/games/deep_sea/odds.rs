//! What the coach adds to a diver's question: the odds, and a mark on the hinted choice.

use std::rc::Rc;

use tidetable_bots::odds::{landings, worth};
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Phase};
use yew::prelude::*;

use super::labels::{may_turn, underfoot};
use super::prospects::{Forecast, Prospects};
use super::question::Question;
use crate::i18n::{decimal, percent, sentences};
use crate::table::{Choice, View, use_reply};
use crate::ui::icon;

/// An empty-handed diver who can only go on down has nothing to get home yet.
fn has_stake(game: &DeepSea) -> bool {
    let diver = game.diver(game.seat());
    match game.phase() {
        Phase::Search => true,
        Phase::Declare | Phase::Roll { .. } | Phase::Keep(_) => {
            diver.load() > 0 || diver.heading() == Heading::Up || may_turn(game)
        }
        _ => false,
    }
}

fn shows_home(view: &View<DeepSea>) -> bool {
    let game = view.session.game();
    view.session.is_person(game.seat()) && view.shows_odds(game.seat()) && has_stake(game)
}

/// The record runs ahead of the scene, so these are mostly there before the buttons are.
#[hook]
pub(super) fn use_prospects(view: &View<DeepSea>) -> Option<Rc<Prospects>> {
    let record = view.session.record();
    // Nothing else in the record bears on them, so noting a hint must not ask again.
    let asked = shows_home(view).then(|| (record.state().clone(), record.header().players.clone()));
    let job = use_memo(asked, |asked| asked.as_ref().map(|_| Forecast { record: record.clone() }));
    use_reply(Option::clone(&job))
}

#[derive(Clone, Copy)]
pub(super) struct Coach<'a> {
    /// What the hint says to do.
    pub(super) advised: &'a [Action],
    pub(super) prospects: Option<&'a Prospects>,
}

impl Coach<'_> {
    /// `action` is what the choice plays, or `None` for the roll that is due.
    pub(super) fn dress(
        self,
        view: &View<DeepSea>,
        choice: Choice,
        action: Option<Action>,
    ) -> Choice {
        let is_hinted = action.is_some_and(|action| self.advised == [action]);
        let chance = self.prospects.and_then(|it| it.home(view.session.game().seat(), action));
        choice.tab(html! {
            <>
                if is_hinted {
                    <i class="tab advised" role="img" aria-label={t!("hint-chosen")}>
                        { icon("hint") }
                    </i>
                }
                if shows_home(view) {
                    { home_tab(chance.map(percent)) }
                }
            </>
        })
    }
}

/// It is there from the start, with room for the figure.
fn home_tab(chance: Option<u8>) -> Html {
    html! {
        <i
            class="tab odds"
            role="img"
            aria-label={chance.map(|chance| t!("odds-home", chance = chance))}
            aria-hidden={chance.is_none().then_some("true")}
        >
            { icon("home") }
            <span>{ t!("odds-tab") }</span>
            <b>{ chance.map(|chance| t!("percent", percent = chance)) }</b>
        </i>
    }
}

/// Whether the roll to come is of three dice, of which two are kept.
pub(super) fn picks_a_pair(game: &DeepSea) -> bool {
    game.variants().boost && game.phase() != Phase::Roll { boosted: true }
}

/// Puts the chances on the tiles in reach, and returns the line under the question: a key to the
/// figures on show, which opens the rest.
pub(super) fn explain(
    view: &View<DeepSea>,
    coach: Coach,
    question: &mut Question,
    open_sheet: Callback<()>,
) -> Option<Html> {
    let game = view.session.game();
    if !view.shows_odds(game.seat()) || !question.marks.targets.is_empty() {
        return None;
    }
    let is_rolling = matches!(game.phase(), Phase::Declare | Phase::Roll { .. });
    if is_rolling {
        question.marks.chances = chances(game);
    }
    let landings = question.marks.chances.iter();
    let read_out =
        landings.map(|&(depth, _, chance)| t!("odds-landing", depth = depth, chance = chance));
    let worth = underfoot(game).filter(|_| game.phase() == Phase::Search).map(|it| worth(game, it));
    let tile_key = match (is_rolling, picks_a_pair(game)) {
        (true, true) => Some(t!("odds-key-pairs")),
        (true, false) if !has_stake(game) => Some(t!("odds-key-tiles")),
        _ => None,
    };
    // A pad has no one button for the roll to carry its chance.
    let home = coach.prospects.filter(|_| view.session.awaits_entry());
    let first = match home.and_then(|it| it.home(game.seat(), None)) {
        _ if !has_stake(game) => question.detail.clone(),
        Some(chance) => t!("enter-roll-odds", chance = percent(chance)),
        None => t!("odds-key-home"),
    };
    Some(html! {
        <>
            if let Some(worth) = worth {
                <b>{ t!("odds-worth", worth = &decimal(worth)) }</b>
                { " " }
            }
            if has_stake(game) {
                { icon("home") }
                { " " }
            }
            { sentences([first].into_iter().chain(tile_key).collect()) }
            { " " }
            <span class="unseen">{ sentences(read_out.collect()) }</span>
            <button type="button" class="odds-more" onclick={open_sheet.reform(drop)}>
                { t!("odds-more") }
            </button>
        </>
    })
}

pub(super) fn chances(game: &DeepSea) -> Vec<(u8, Option<Heading>, u8)> {
    let diver = game.diver(game.seat());
    let is_boosted = game.phase() == Phase::Roll { boosted: true };
    let can_go = |way| way == diver.heading() || may_turn(game);
    let mut chances: Vec<(u8, _, _)> = Vec::new();
    for heading in [Heading::Down, Heading::Up].into_iter().filter(|&way| can_go(way)) {
        // Staying put is shown once, for the last of the ways.
        chances.retain(|&(depth, ..)| depth != diver.depth());
        for (depth, chance) in landings(game, heading, is_boosted) {
            chances.push((depth, (depth != diver.depth()).then_some(heading), percent(chance)));
        }
    }
    chances
}
