//! What the coach adds to a diver's question: the odds, and a mark on the hinted choice.

use tidetable_bots::odds::{home_chance, landings, worth};
use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Level, Phase, Tile, Treasure};

use yew::prelude::*;

use super::chips::face_down;
use super::question::Question;
use crate::i18n::{decimal, percent, sentences};
use crate::table::{Choice, View};
use crate::ui::icon;

/// An empty-handed diver who can only go on down has nothing to get home yet.
fn has_stake(game: &DeepSea) -> bool {
    let diver = game.diver(game.seat());
    let can_turn = |action| matches!(action, Action::Swim { heading: Heading::Up, .. });
    match game.phase() {
        Phase::Search => true,
        Phase::Sink => false,
        _ => diver.load() > 0 || diver.heading() == Heading::Up || game.actions().any(can_turn),
    }
}

/// `action` is what the choice plays, or `None` for the roll that is due.
pub(super) fn dress(
    view: &View<DeepSea>,
    advised: &[Action],
    choice: Choice,
    action: Option<Action>,
) -> Choice {
    let game = view.session.game();
    let is_hinted = action.is_some_and(|action| advised == [action]);
    let shows_odds = view.shows_odds(game.seat()) && has_stake(game);
    let chance = shows_odds.then(|| home_chance(game, action)).flatten().map(percent);
    choice.tab(html! {
        <>
            if is_hinted {
                <i class="tab advised" role="img" aria-label={t!("hint-chosen")}>
                    { icon("hint") }
                </i>
            }
            if let Some(chance) = chance {
                <i class="tab odds" role="img" aria-label={t!("odds-home", chance = chance)}>
                    { icon("home") }
                    { t!("percent", percent = chance) }
                </i>
            }
        </>
    })
}

/// Puts the chances on the tiles in reach, and returns the line under the question.
pub(super) fn explain(view: &View<DeepSea>, question: &mut Question) -> Option<Html> {
    let game = view.session.game();
    if !view.shows_odds(game.seat()) || !question.marks.targets.is_empty() {
        return None;
    }
    let diver = game.diver(game.seat());
    let mut read_out = String::new();
    if matches!(game.phase(), Phase::Declare | Phase::Roll { .. }) {
        let is_boosted = game.phase() == Phase::Roll { boosted: true };
        let can_go =
            |way| way == diver.heading() || question.marks.reach.iter().any(|it| it.1 == way);
        for heading in [Heading::Down, Heading::Up].into_iter().filter(|&way| can_go(way)) {
            // Staying put is shown once, for the last of the ways.
            question.marks.chances.retain(|&(depth, ..)| depth != diver.depth());
            for (depth, chance) in landings(game, heading, is_boosted) {
                let way = (depth != diver.depth()).then_some(heading);
                question.marks.chances.push((depth, way, percent(chance)));
            }
        }
        let landings = question.marks.chances.iter();
        let lines =
            landings.map(|&(depth, _, chance)| t!("odds-landing", depth = depth, chance = chance));
        read_out = format!(" {}", sentences(lines.collect()));
    }
    let underfoot = game.tile(diver.depth()).and_then(Tile::treasure);
    let worth = underfoot.filter(|_| game.phase() == Phase::Search).map(|it| worth(game, it));
    Some(html! {
        <>
            if has_stake(game) {
                { worth.map(|worth| html! {
                    <><b>{ t!("odds-worth", worth = &decimal(worth)) }</b>{ " " }</>
                }) }
                { icon("home") }
                { " " }
                { t!("odds-assumed") }
            } else {
                { &question.detail }
            }
            <span class="unseen">{ read_out }</span>
        </>
    })
}

/// For the menu: what every kind of chip is worth, and all that the odds assume.
pub(super) fn details(view: &View<DeepSea>) -> Option<Html> {
    let game = view.session.game();
    let is_seen = |seat| view.session.is_person(seat) && view.shows_odds(seat);
    let is_left = |level: &Level| level.values().any(|value| game.unseen(value) > 0);
    let chips = Level::ALL.into_iter().filter(is_left).map(Treasure::chip);
    game.seats().any(is_seen).then(|| {
        html! {
            <div class="field">
                <h3>{ t!("odds-chips") }</h3>
                <p class="worths">
                    { for chips.map(
                        |chip| html! { <b>{ face_down(chip) }{ decimal(worth(game, chip)) }</b> },
                    ) }
                </p>
                <p class="small-print">{ t!("odds-assumed-in-full") }</p>
            </div>
        }
    })
}
