//! The Spill's table, put together.

use tidetable_rules::spill::{Action, Effect, Phase, Sector, Spill};
use tidetable_rules::{Game, Next, Seat};
use yew::prelude::*;

use super::board::board;
use super::question::{Aim, Asker, Intent, Question};
use super::scene::SpillScene;
use super::{cards, crew, dangers, goals, log, result, turn, words};
use crate::keyed::Keyed;
use crate::platform::{element, input};
use crate::table::{Choice, Control, Cue, Frame, Panel, Prompt, View};
use crate::ui::{Sheet, art, use_size};

/// What can be read at length in a sheet.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Goals,
    Dangers,
    Cards,
}

#[derive(PartialEq, Properties)]
pub(super) struct ScreenProps {
    pub(super) view: View<Spill>,
}

#[component]
pub(super) fn Screen(ScreenProps { view }: &ScreenProps) -> Html {
    let (common, game, scene) = (&view.common, view.session.game(), view.session.scene());
    let (roster, steps) = (&common.roster, common.steps);
    let node = use_node_ref();
    let size = use_size(&node);
    let topic = use_state(|| None);
    let aimed = use_state(|| (0, Aim::default()));
    let aim = if aimed.0 == steps { aimed.1 } else { Aim::default() };
    let set_aim = Callback::from(move |aim| aimed.set(aim));
    let asker = Asker { view, game, aim, set_aim: set_aim.clone() };

    let asked = asked(view);
    let mut question = match (asked, common.cue) {
        (Some(_), _) => asker.ask(),
        (None, Cue::Over) => closing(view),
        (None, _) => commentary(view),
    };
    let pointer = question.marks.focus.unwrap_or(game.active().ship);
    use_arrows((!question.marks.taps.is_empty()).then_some((steps, aim, pointer)), set_aim);

    let read = Callback::from({
        let topic = topic.clone();
        move |opened| topic.set(opened)
    });
    let is_working = asked.is_some() && game.phase() == Phase::Act && aim.intent == Intent::Work;
    let pick_card = |slot| match game.check(Action::Use { slot }) {
        Ok(_) if is_working => {
            let (close, intend) = (read.clone(), asker.intends(Intent::Card(slot)));
            (intend.reform(move |()| close.emit(None)), true)
        }
        _ => (read.reform(|()| Some(Topic::Cards)), false),
    };
    let hand = cards::hand(&scene.game, &pick_card);
    let subject = asked.or(scene.active());
    let prompt = Prompt {
        who: subject.map(|seat| crew::emblem(game, roster, seat)).unwrap_or_default(),
        question: question.text,
        detail: html! { <span class={classes!(question.is_dire.then_some("dire"))}>{question.detail}</span> },
        aside: match (asked, scene.is_acting) {
            (_, false) => Html::default(),
            (Some(_), true) => turn::purse(game),
            (None, true) => turn::purse(&scene.game),
        },
        choices: std::mem::take(&mut question.choices),
    };
    let seat_details = match common.panel {
        Some(Panel::Seat(seat)) => crew::details(&scene.game, roster, seat),
        _ => Html::default(),
    };
    let progress = match scene.game.turn() {
        0 => t!("spill-setting-up"),
        turn => t!("spill-turn", turn = turn),
    };
    let rules_in_force =
        html! { <p class="small-print">{t!("spill-keys")}{" "}{t!("spill-own-content")}</p> };
    html! {
        <Frame common={common.clone()} game={Spill::KIND.key()} {prompt} {seat_details} {rules_in_force}
            progress={Html::from(progress)}>
            <div class="board" ref={node}>
                {size.map(|size| board(size, scene, roster, &question.marks))}
                {banner(scene).filter(|_| common.cue == Cue::Watch)}
                {question.offers}
                {game.ending().filter(|_| common.cue == Cue::Over).map(|ending| result::slate(game, ending))}
            </div>
            {panels(&scene.game, crew::list(&scene.game, common, subject), hand.clone(), &read)}
            {topic.map(|topic| sheet(&scene.game, topic, hand, read.reform(|()| None)))}
        </Frame>
    }
}

/// Within a person's turn the question stays up while their last action is being shown.
fn asked(view: &View<Spill>) -> Option<Seat> {
    let (game, scene) = (view.session.game(), view.session.scene());
    let is_mid_turn = view.common.onlooker.is_none()
        && scene.is_acting
        && scene.game.turn() == game.turn()
        && game.phase() != Phase::PlaceCube;
    match (view.common.cue, game.next()) {
        (Cue::Ask(seat), _) => Some(seat),
        (Cue::Watch, Next::Choice(seat)) if is_mid_turn && view.session.is_person(seat) => {
            Some(seat)
        }
        _ => None,
    }
}

/// The arrow keys move the picked sector round the ring.
#[hook]
fn use_arrows(now: Option<(usize, Aim, Sector)>, set_aim: Callback<(usize, Aim)>) {
    use_effect_with(now, move |&now| {
        let listener = now.and_then(|(steps, aim, pointer)| {
            element::follow_focus(".ring .wedge", ".ring .wedge[tabindex='0']");
            input::on_key(move |key| {
                let by = match key {
                    "arrowright" => 1,
                    "arrowleft" => -1,
                    "arrowdown" => 6,
                    "arrowup" => -6,
                    "escape" => return set_aim.emit((steps, Aim::default())),
                    _ => return,
                };
                set_aim.emit((steps, Aim { sector: Some(pointer.offset(by)), ..aim }));
            })
        });
        || drop(listener)
    });
}

/// The prompt while there is nothing to answer.
fn commentary(view: &View<Spill>) -> Question {
    let (common, scene) = (&view.common, view.session.scene());
    let text = match scene.active() {
        Some(seat) if scene.is_acting => t!("turn-of", name = common.roster.name(seat)),
        Some(seat) => t!("spill-leaking", name = common.roster.name(seat)),
        None if scene.game.turn() == 0 => t!("spill-setting-up"),
        None => t!("log-game-over"),
    };
    let mut question = Question {
        text,
        detail: common.log.first().map(|(_, line)| line.text.clone()).unwrap_or_default(),
        ..Question::default()
    };
    if scene.active().is_some_and(|seat| !view.session.is_person(seat)) {
        let skip = Choice::new(t!("spill-skip"), common.on(Control::Hurry));
        question.choices.push(skip.icon("skip").quiet());
    }
    question.marks.focus = scene.is_acting.then(|| scene.game.active().ship);
    question
}

fn closing(view: &View<Spill>) -> Question {
    Question {
        text: t!("log-game-over"),
        detail: view.session.game().ending().map(result::headline).unwrap_or_default(),
        choices: view.closing_choices(),
        ..Question::default()
    }
}

/// What the board itself cannot show.
fn banner(scene: &SpillScene) -> Option<Html> {
    let content = match scene.latest? {
        Effect::WeatherRolled { weather } => crew::weather_line(weather),
        Effect::CardUsed { card, power, .. } => {
            html! { <>{words::card(card)}<small>{words::power(power)}</small></> }
        }
        earned @ Effect::CubeEarned { .. } => {
            html! { <>{art("cube", "cube")}{log::event(earned)}</> }
        }
        told @ (Effect::CubeLost | Effect::SpillBegan { .. }) => log::event(told)?.into(),
        _ => return None,
    };
    Some(html! { <p class="banner" aria-hidden="true">{content}</p> })
}

/// Everything beside the board. Which parts are shown, and where, depends on the screen.
fn panels(game: &Spill, crew: Html, hand: Html, read: &Callback<Option<Topic>>) -> Html {
    let opener = |class: &'static str, topic, face: Html| {
        html! { <button type="button" {class} onclick={read.reform(move |_| Some(topic))}>{face}</button> }
    };
    let glance = |class, topic, id: &str, figures: Html| {
        opener(class, topic, html! { <><b>{t!(id)}</b><span>{figures}</span></> })
    };
    let more =
        |topic, id: &str| opener("explain", topic, html! { <span class="unseen">{t!(id)}</span> });
    let ready = game.cards().iter().flatten().filter(|card| card.ready().is_some()).count();
    let cards_class = if ready > 0 { "glance of-cards ready" } else { "glance of-cards" };
    let cards = goals::sign_and_number("cube", t!("spill-ready"), ready.to_string());
    html! {
        <div class="panels">
            <div class="glances">
                {glance("glance of-goals", Topic::Goals, "spill-to-win", goals::glance(game))}
                {glance("glance of-dangers", Topic::Dangers, "spill-danger", dangers::glance(game))}
                {glance(cards_class, Topic::Cards, "spill-cards", cards)}
            </div>
            <div class="side team">
                {crew}
                <section class="resources"><h2>{t!("spill-cards")}<small>{t!("spill-cards-hint")}</small></h2>{hand}</section>
            </div>
            <div class="side stakes">
                <section class="goals">{goals::panel(game)}{more(Topic::Goals, "spill-explain-goals")}</section>
                <section class="dangers">{dangers::panel(game)}{more(Topic::Dangers, "spill-explain-dangers")}</section>
            </div>
        </div>
    }
}

fn sheet(game: &Spill, topic: Topic, hand: Html, on_close: Callback<()>) -> Html {
    let (title, class, panel, note) = match topic {
        Topic::Goals => ("spill-to-win", "goals", goals::panel(game), t!("spill-goals-how")),
        Topic::Dangers => {
            ("spill-danger", "dangers", dangers::panel(game), t!("spill-dangers-how"))
        }
        Topic::Cards => ("spill-cards", "resources", hand, cards::how_cubes_are_earned()),
    };
    html! {
        <Sheet title={t!(title)} {on_close}>
            <div {class}>{panel}</div>
            <p class="how">{note}</p>
            {(topic == Topic::Dangers).then(dangers::legend)}
        </Sheet>
    }
}
