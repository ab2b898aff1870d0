//! The Spill's table, put together.

use tidetable_rules::spill::{Action, Effect, Phase, Spill};
use tidetable_rules::{Game, Next, Seat, Step};
use yew::prelude::*;

use super::aim::{Aim, Intent, Steer, use_aim, use_arrows};
use super::board::{board, has_fan, use_taps};
use super::panels::{Topic, panels, sheet};
use super::question::{Asker, Question};
use super::scene::SpillScene;
use super::{cards, crew, entry, log, names, overlay, pointing, recap, result, turn, words};
use crate::platform::late;
use crate::play::{Control, Cue};
use crate::table::coach::use_hint;
use crate::table::{Choice, Frame, KeyHelp, Panel, Prompt, View};
use crate::ui::{art, use_size};

const KEYS: &[KeyHelp] = &[("← →", "keys-sector"), ("↑ ↓", "keys-quadrant")];
const PAD_KEYS: &[KeyHelp] = &[KEYS[0], KEYS[1], ("↑ → ↓ ← 0", "keys-pad")];
const STORY_LINES: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct ScreenProps {
    pub(super) view: View<Spill>,
}

#[component]
pub(super) fn Screen(ScreenProps { view }: &ScreenProps) -> Html {
    let (session, roster) = (&view.session, &view.roster);
    let (game, scene, cue) = (session.game(), session.scene(), session.cue());
    let (steps, hint) = (session.steps(), use_hint(view));
    let node = use_node_ref();
    let size = use_size(&node);
    let topic = use_state(|| None);
    let (aim, steer) = use_aim(steps);
    let set_aim = steer.reform(|(steps, aim)| Steer::To(steps, aim));
    let asker = Asker { view, game, aim, set_aim: set_aim.clone() };

    // A hint is drawn where no sector is picked.
    let unpick = set_aim.reform(move |()| (steps, Aim::default()));
    let is_hinted = !hint.advised.is_empty();
    use_effect_with(is_hinted, move |&is_hinted| {
        if is_hinted {
            unpick.emit(());
        }
    });

    let asked = asked(view);
    let mut question = match (asked, cue) {
        (Some(_), _) => asker.ask(),
        (None, Cue::Over) => closing(view),
        (None, _) => commentary(view),
    };
    let risk =
        overlay::use_risk(view.session.record(), asked.is_some_and(|seat| view.shows_odds(seat)));
    if aim == Aim::default() {
        question.coach(risk, overlay::hinted(view.session.record(), &hint));
    }
    if let Some(Step::Action(Action::Move(sector))) = view.scripted() {
        question.point_to(sector);
    }
    let pointer = question.marks.focus.unwrap_or(game.active().ship);
    use_arrows((!question.marks.taps.is_empty()).then_some((steps, aim, pointer)), &steer);
    pointing::mark(view, &mut question.marks);
    if session.awaits_entry() {
        late::extras(|| entry::mark(view, &mut question.marks));
    }
    let tapped = use_taps(size, &question.marks);

    let read = use_callback(topic.setter(), |opened, topic| topic.set(opened));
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
    let aside = match asked {
        Some(_) if scene.is_acting => turn::purse(game, is_working),
        Some(_) => Html::default(),
        None => {
            let purse = scene.is_acting.then(|| turn::purse(&scene.game, false));
            [purse.unwrap_or_default(), story(view)].into_iter().collect()
        }
    };
    let tone = question.is_dire.then_some("dire");
    let prompt = Prompt {
        who: subject.map(|seat| crew::emblem(game, roster, seat)).unwrap_or_default(),
        question: question.text,
        detail: html! { <span class={tone}>{ question.detail }</span> },
        aside,
        choices: std::mem::take(&mut question.choices),
    };
    let seat_details = match view.panel() {
        Some(Panel::Seat(seat)) => crew::details(&scene.game, roster, seat),
        _ => Html::default(),
    };
    let progress = match scene.game.turn() {
        0 => t!("spill-setting-up"),
        turn => t!("spill-turn", turn = turn),
    };
    let board_class = classes!(
        "board",
        size.is_some_and(has_fan).then_some("above-fan"),
        (cue == Cue::Over).then_some("ended")
    );
    let rules_in_force = html! { <p class="small-print">{ words::origin(game.pack()) }</p> };
    html! {
        <Frame<Spill>
            view={view.clone()}
            hint={Some(hint)}
            keys={if session.is_by_hand() { PAD_KEYS } else { KEYS }}
            {prompt}
            {seat_details}
            {rules_in_force}
            progress={Html::from(progress)}
        >
            // Each part keeps its place when it is empty, or Yew would draw the board anew.
            <div class={board_class} ref={node}>
                { size.map(|size| board(size, scene, roster, &question.marks, &tapped)) }
                { banner(scene).filter(|_| cue.is_showing()).unwrap_or_default() }
                { game.ending()
                    .filter(|_| cue == Cue::Over)
                    .map(|ending| result::slate(view, ending))
                    .unwrap_or_default() }
            </div>
            { panels(
                &scene.game,
                crew::list(&scene.game, roster, subject, &view.open()),
                hand.clone(),
                &read,
                is_hinted,
            ) }
            { if cue == Cue::Over { Html::default() } else { recap::recap(view) } }
            { question.offers }
            { topic
                .map(|topic| sheet(&scene.game, topic, hand, read.reform(|()| None)))
                .unwrap_or_default() }
        </Frame<Spill>>
    }
}

/// Within a person's turn the question stays up while their last action is being shown.
fn asked(view: &View<Spill>) -> Option<Seat> {
    let (game, scene) = (view.session.game(), view.session.scene());
    let is_mid_turn = view.onlooker().is_none()
        && scene.is_acting
        && scene.game.turn() == game.turn()
        && game.phase() != Phase::PlaceCube;
    match (view.session.cue(), game.next()) {
        (Cue::Ask(seat), _) => Some(seat),
        (Cue::Watch, Next::Choice(seat)) if is_mid_turn && view.session.is_person(seat) => {
            Some(seat)
        }
        _ => None,
    }
}

/// The prompt while there is nothing to answer.
fn commentary(view: &View<Spill>) -> Question {
    let scene = view.session.scene();
    let is_cleaning_up = matches!(scene.latest, Some(Effect::Sickened { at_clean_up: true, .. }));
    let text = match scene.active() {
        Some(seat) if scene.is_acting => t!("turn-of", name = view.roster.name(seat)),
        Some(_) if is_cleaning_up => t!("spill-cleaning-up"),
        Some(seat) => t!("spill-leaking", name = view.roster.name(seat)),
        None if scene.game.turn() == 0 => t!("spill-setting-up"),
        None => t!("log-game-over"),
    };
    let mut question = Question {
        text,
        detail: view.log.first().map(|(_, line)| line.text.clone()).unwrap_or_default(),
        ..Question::default()
    };
    if scene.active().is_some_and(|seat| !view.session.is_person(seat)) && view.session.can_hurry()
    {
        let skip = Choice::new(t!("spill-skip"), view.on(Control::Hurry));
        question.choices.push(skip.icon("skip").quiet());
    }
    question.marks.focus = scene.is_acting.then(|| scene.game.active().ship);
    question
}

/// The latest lines, in the log's order, for where a phone's buttons will be.
fn story(view: &View<Spill>) -> Html {
    if view.onlooker().is_some() || view.session.cue() == Cue::Over {
        return Html::default();
    }
    let lines = view.log.iter().take(STORY_LINES).rev();
    html! {
        <div class="story" aria-hidden="true">
            { for lines.map(|(_, line)| html! {
                <p class={line.is_heading.then_some("heading")}>{ &line.text }</p>
            }) }
        </div>
    }
}

fn closing(view: &View<Spill>) -> Question {
    Question {
        text: t!("log-game-over"),
        detail: view.session.game().ending().map(result::headline).unwrap_or_default(),
        ..Question::default()
    }
}

/// What the board itself cannot show.
fn banner(scene: &SpillScene) -> Option<Html> {
    let pack = scene.game.pack();
    let content = match scene.latest? {
        Effect::WeatherRolled { weather } => {
            crew::weather_line(weather, words::weather(&pack.weather, weather))
        }
        Effect::CardUsed { card, power, .. } => {
            html! { <>{ names::card(pack, card) }<small>{ words::power(power) }</small></> }
        }
        earned @ Effect::CubeEarned { .. } => {
            html! { <>{ art("cube", "cube") }{ log::event(pack, earned) }</> }
        }
        told @ Effect::CubeLost => log::event(pack, told)?.into(),
        _ => return None,
    };
    Some(html! { <p class="banner" aria-hidden="true">{ content }</p> })
}
