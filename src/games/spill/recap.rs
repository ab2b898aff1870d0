//! What has changed since a person last played, and why.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Effect, Pack, Spill};
use yew::prelude::*;

use super::{crew, names, words};
use crate::i18n::join;
use crate::table::{Roster, View};
use crate::ui::art;

/// It grows while the bots play, and stands through the person's turn. Until there is any news it
/// says who they are.
pub(super) fn recap(view: &View<Spill>) -> Html {
    let (session, roster) = (&view.session, &view.roster);
    let game = &session.scene().game;
    if view.onlooker().is_some() || view.is_puzzle() {
        return Html::default();
    }
    let pack = game.pack();
    let effects = missed(session.shown(), &|seat| session.is_person(seat));
    let item = |sign: Html, text: String| html! { <>{ " " }<span>{ sign }{ text }</span></> };
    let events =
        events(game, effects).into_iter().map(|(sign, text)| item(art("icon", &sign), text));
    let work = roster.seats().filter_map(|seat| {
        Some(item(crew::emblem(game, roster, seat), work(pack, effects, roster, seat)?))
    });
    let items: Vec<_> = events.chain(work).collect();
    let (title, items) = if items.is_empty() && game.turn() <= 1 {
        let specialist = game.active().specialist;
        (
            names::specialist(pack, specialist),
            vec![item(Html::default(), words::ability(&pack.specialist(specialist).ability))],
        )
    } else {
        (t!("recap"), items)
    };
    html! {
        <div class="recap" role="group" aria-label={t!("recap")} tabindex="0">
            <b>{ title }</b>
            { for items }
        </div>
    }
}

/// From the end of a person's last turn to the start of their work in this one.
pub(super) fn missed<'a>(shown: &'a [Effect], is_person: &dyn Fn(Seat) -> bool) -> &'a [Effect] {
    let start = shown.iter().rposition(|effect| match *effect {
        Effect::TurnEnded { seat, .. } => is_person(seat),
        Effect::TurnBegan { turn, .. } => turn == 1,
        _ => false,
    });
    let since = start.map_or(&[][..], |start| &shown[start..]);
    let is_theirs = |it: &Effect| matches!(*it, Effect::ActBegan { seat, .. } if is_person(seat));
    since.split(is_theirs).next().unwrap_or_default()
}

/// What the sea did, gravest first, each with its sign.
pub(super) fn events(game: &Spill, effects: &[Effect]) -> Vec<(String, String)> {
    let pack = game.pack();
    let (mut fell, mut bought, mut leak) = (0_u16, 0_u16, None);
    let [mut full, mut left, mut struck]: [Vec<String>; 3] = Default::default();
    let (mut ready, mut skies) = (Vec::new(), Vec::new());
    for &effect in effects {
        match effect {
            Effect::SpillBegan { forecast, .. } => bought += u16::from(forecast.pool),
            Effect::OilLanded { .. } | Effect::OilCaught { .. } => fell += 1,
            Effect::SpillOut { sector, .. } => full.push(words::sector(sector)),
            Effect::SpillOutCleared { sector, .. } => {
                full.retain(|it| *it != words::sector(sector));
            }
            Effect::Sickened { species, at_clean_up, .. } => {
                if at_clean_up { &mut left } else { &mut struck }.push(words::species(species));
            }
            Effect::TrackMoved { from, to } => {
                let [before, after] = [from, to].map(|step| game.track_steps()[usize::from(step)]);
                if before != after {
                    leak = (after > before).then_some(after);
                }
            }
            Effect::CubePlaced { card, ready: true, .. } => ready.push(card),
            Effect::CardUsed { card, .. } => ready.retain(|it| *it != card),
            Effect::WeatherRolled { weather } => {
                fell += 1;
                let text = t!("spill-sentence", text = &words::weather(&pack.weather, weather));
                let sky = (format!("weather-{}", weather.key()), text);
                if !skies.contains(&sky) {
                    skies.push(sky);
                }
            }
            _ => {}
        }
    }
    let listed = |id: &'static str, names: Vec<String>| {
        (!names.is_empty()).then(|| t!(id, names = &join("coach-list", names)))
    };
    let ready = ready.into_iter().map(|card| names::card(pack, card)).collect();
    let dice = match bought.min(fell) {
        0 => t!("recap-fell", count = fell),
        extra => t!("recap-fell-extra", count = fell, extra = extra),
    };
    let events = [
        ("sick-cross", listed("recap-left", left)),
        ("sick-cross", listed("recap-struck", struck)),
        ("spill-out", listed("recap-spill-outs", full)),
        ("spill-out", leak.map(|count| t!("recap-leak", count = count))),
        ("oil-die", (fell > 0).then_some(dice)),
        ("cube", listed("recap-ready", ready)),
    ];
    let events = events.into_iter().filter_map(|(sign, text)| Some((sign.to_owned(), text?)));
    events.chain(skies).collect()
}

/// What one of the crew got done, if anything.
pub(super) fn work(
    pack: &Pack,
    effects: &[Effect],
    roster: &Roster,
    worker: Seat,
) -> Option<String> {
    let mut counts = [("recap-rescued", 0_u16), ("recap-removed", 0), ("recap-returned", 0)];
    let mut cards = Vec::new();
    for &effect in effects {
        match effect {
            Effect::Rescued { seat, .. } | Effect::Healed { seat, .. } if seat == worker => {
                counts[0].1 += 1;
            }
            Effect::Removed { seat, .. } if seat == worker => counts[1].1 += 1,
            Effect::Returned { seat, .. } if seat == worker => counts[2].1 += 1,
            Effect::CardUsed { seat, card, .. } if seat == worker => {
                cards.push(t!("recap-used", card = &names::card(pack, card)));
            }
            _ => {}
        }
    }
    let done = counts.into_iter().filter(|&(_, count)| count > 0);
    let deeds: Vec<_> = done.map(|(id, count)| t!(id, count = count)).chain(cards).collect();
    (!deeds.is_empty())
        .then(|| t!("recap-work", name = roster.name(worker), deeds = &join("coach-list", deeds)))
}
