//! The Deep Sea table, put together.

use std::cell::Cell;

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{DeepSea, Effect, Place, Treasure};
use yew::prelude::*;

use super::board::board;
use super::chips::face_down;
use super::geometry::{Bar, Geometry};
use super::question::{self, Question};
use super::read_out::read_out;
use super::scene::DiveScene;
use super::{dice, haul, odds, odds_sheet, panels, result, setup};
use crate::platform::{late, page};
use crate::play::{Control, Cue, Playable};
use crate::table::coach::use_hint;
use crate::table::{Choice, Flight, Frame, Panel, Prompt, View};
use crate::ui::use_size;

#[derive(PartialEq, Properties)]
pub(super) struct ScreenProps {
    pub(super) view: View<DeepSea>,
}

#[component]
pub(super) fn Screen(ScreenProps { view }: &ScreenProps) -> Html {
    let (session, roster) = (&view.session, &view.roster);
    let (game, scene, cue) = (session.game(), session.scene(), session.cue());
    let hint = use_hint(view);
    let prospects = odds::use_prospects(view);
    let coach = odds::Coach { advised: &hint.advised, prospects: prospects.as_deref() };
    let is_explaining = use_state(|| false);
    let odds_sheet = is_explaining.then(|| {
        let close = is_explaining.setter();
        late::extras(|| {
            odds_sheet::sheet(game, coach.prospects, (move |()| close.set(false)).into())
        })
    });
    let open_odds = Callback::from(move |()| is_explaining.set(true));
    let node = use_node_ref();
    let laid = use_memo(scene.dive, |_| Cell::new(None));
    let geometry =
        use_size(&node).map(|size| Geometry::refit(laid.get(), size, bar(view), scene.tiles.len()));
    laid.set(geometry);
    // Tied to one beat, so that it ends by itself when the game moves on.
    let picking_at = use_state(|| None);
    let now = (session.steps(), session.beat());
    let is_picking = *picking_at == Some(now);
    let set_picking = Callback::from(move |is_on: bool| picking_at.set(is_on.then_some(now)));

    // Worded once a step, not for every beat on the way.
    let resting_at = session.hold().is_none().then_some(session.beat());
    let board_as_text =
        use_memo((session.steps(), resting_at, view.shell.language), |_| read_out(scene, roster));

    // A person who rolls real dice has the marks and the odds of one who is asked to roll.
    let asked = match cue {
        Cue::Ask(seat) => Some(seat),
        Cue::Enter => game.roller().filter(|&seat| session.is_person(seat)),
        _ => None,
    };
    let (subject, mut question) = match cue {
        _ if asked.is_some() => (asked, question::ask(view, coach, is_picking, &set_picking)),
        Cue::Dismiss => (None, summary(view)),
        Cue::Over => (None, closing(view)),
        _ => (scene.active, commentary(view)),
    };
    question.marks.flags = roster.seats().filter_map(|seat| view.session.order(seat)).collect();
    let odds = asked.map(|_| odds::explain(view, coach, &mut question, open_odds));
    let prompt = Prompt {
        who: subject.map(|seat| roster.badge(seat)).unwrap_or_default(),
        question: question.text,
        detail: odds.flatten().unwrap_or(question.detail.into()),
        aside: dice::tray(scene),
        choices: question.choices,
    };
    let seat_details = match view.panel() {
        Some(Panel::Seat(seat)) => panels::details(scene, seat),
        _ => Html::default(),
    };
    let rules_in_force = setup::rules_in_force(game.variants());
    let is_opening = matches!(scene.latest, Some(Effect::DiveBegan { .. }));
    let is_airless = scene.is_last_turn() && cue != Cue::Over;
    html! {
        <Frame<DeepSea>
            view={view.clone()}
            hint={Some(hint)}
            {prompt}
            {seat_details}
            progress={progress(scene.dive, game.variants().dives())}
            {rules_in_force}
        >
            <div class={classes!("board", is_opening.then_some("opening"))} ref={node}>
                { geometry.map(|geometry| board(&geometry, scene, roster, &question.marks)) }
                { (*board_as_text).clone() }
                { overlay(view) }
            </div>
            { panels::rail(scene, roster, &view.log, subject, &view.open()) }
            <>{ is_airless.then(|| html! { <div class="alarm" /> }) }</>
            <>{ flight(scene, session.beat()).filter(|_| cue.is_showing()) }</>
            <>{ odds_sheet.flatten() }</>
        </Frame<DeepSea>>
    }
}

fn bar(view: &View<DeepSea>) -> Bar {
    if view.is_glimpse() {
        Bar::Nothing
    } else if page::matches("(orientation: portrait)") {
        Bar::TitleAndButtons
    } else {
        Bar::Title
    }
}

fn progress(dive: u8, dives: u8) -> Html {
    let pip =
        |number| html! { <i class={classes!("pip", (number <= dive).then_some("filled"))} /> };
    html! { <>{ t!("dive-progress", dive = dive, dives = dives) }{ for (1..=dives).map(pip) }</> }
}

/// What is announced or summed up over the board.
fn overlay(view: &View<DeepSea>) -> Html {
    let (scene, roster) = (view.session.scene(), &view.roster);
    let banner = |class, text: String| html! { <p class={classes!("banner", class)}>{ text }</p> };
    match (view.session.cue(), scene.latest, scene.active) {
        (Cue::Over, ..) => result::slate(view.session.game(), roster),
        // The path must be in view for sinking.
        (Cue::Ask(_), ..) | (_, Some(Effect::Sank { .. }), _) if !scene.hauls.is_empty() => {
            Html::default()
        }
        _ if !scene.hauls.is_empty() => haul::slate(scene, roster),
        (_, Some(Effect::DiveBegan { dive, starter }), _) => {
            banner("opening", t!("log-dive-began", dive = dive, name = roster.name(starter)))
        }
        (.., Some(seat)) if scene.is_last_turn() => {
            banner("last-turn", t!("last-turn", name = roster.name(seat)))
        }
        _ => Html::default(),
    }
}

fn flight(scene: &DiveScene, beat: u32) -> Option<Html> {
    let tile = |depth| format!("[data-depth='{depth}']");
    let hand = |seat: Seat| format!("[data-seat='{}'] .held .chips > :last-child", seat.index());
    let panel = |seat: Seat| format!("[data-seat='{}'] .held", seat.index());
    let (from, to, treasure) = match scene.latest? {
        Effect::Took { seat, depth, treasure } => (tile(depth), hand(seat), treasure),
        Effect::Dropped { seat, depth, treasure } => (panel(seat), tile(depth), treasure),
        Effect::Sank { seat, level, depth } => {
            (tile(scene.diver(seat).depth()), tile(depth), Treasure::chip(level))
        }
        _ => return None,
    };
    Some(html! { <Flight key={beat} {from} {to}>{ face_down(treasure) }</Flight> })
}

/// The prompt while there is nothing to answer.
fn commentary(view: &View<DeepSea>) -> Question {
    let (session, scene) = (&view.session, view.session.scene());
    let is_diving = |seat| session.is_person(seat) && scene.diver(seat).place != Place::Aboard;
    let choice = if view.roster.seats().any(|seat| session.order(seat).is_some()) {
        Some(Choice::new(t!("swim-on-stop"), view.on(Control::CancelOrders)).way_out())
    } else if scene.hauls.is_empty() && !view.roster.seats().any(is_diving) && session.can_hurry() {
        Some(Choice::new(t!("skip-dive"), view.on(Control::Hurry)).icon("skip"))
    } else {
        None
    };
    let text = match scene.active {
        Some(seat) => t!("turn-of", name = view.roster.name(seat)),
        None if scene.hauls.is_empty() => String::new(),
        None => t!("dive-over", dive = scene.dive),
    };
    let latest = view.log.first().filter(|(_, line)| {
        line.seat.is_some() && (scene.active.is_none() || line.seat == scene.active)
    });
    Question {
        text,
        detail: latest.map(|(_, line)| line.text.clone()).unwrap_or_default(),
        choices: choice.into_iter().map(Choice::quiet).collect(),
        ..Question::default()
    }
}

fn summary(view: &View<DeepSea>) -> Question {
    let (game, dive) = (view.session.game(), view.session.scene().dive);
    let dismiss = view.on(Control::Dismiss);
    let (detail, choice) = if game.dive() > dive {
        (
            t!("dive-next-detail"),
            Choice::new(t!("dive-next", dive = game.dive()), dismiss).icon("down"),
        )
    } else {
        (t!("dive-was-last"), Choice::new(t!("see-result"), dismiss))
    };
    Question {
        text: t!("dive-over", dive = dive),
        detail,
        choices: vec![choice],
        ..Question::default()
    }
}

fn closing(view: &View<DeepSea>) -> Question {
    Question {
        text: t!("log-game-over"),
        detail: result::headline(view.session.game(), &view.roster),
        ..Question::default()
    }
}
