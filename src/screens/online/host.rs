//! The form that opens a lobby. Nothing is sent before its button is pressed.

use tidetable_online::Options;
use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Name, Player};
use yew::prelude::*;

use super::parts::{Page, duration};
use super::{HAS_BEEN_ASKED_FOR, Hall, relays};
use crate::store::address::Hosting;
use crate::store::{player, rooms};
use crate::table::{NameField, Roster};
use crate::ui::{numbered_select, segmented, switch};

/// In seconds.
const TIME_LIMITS: [u32; 4] = [120, 600, 86_400, 3 * 86_400];

#[derive(Clone, Copy, PartialEq)]
enum Who {
    Here,
    Friend,
    Bot,
}

#[derive(Clone, PartialEq)]
struct Draft {
    seats: Vec<(Who, Player)>,
    options: Options,
    relays: String,
}

impl Draft {
    /// Unless the address says, the first person is here and the other people are friends.
    /// For somebody who was to play alone, the bots' seats are the friends'.
    fn new(hosting: &Hosting) -> Self {
        let &Hosting { time_limit, hints, odds, .. } = hosting;
        let mut players = hosting.game.header.players.clone();
        let is_person = |player: &Player| player.controller == Controller::Person;
        let first = players.iter().position(is_person).unwrap_or(0);
        let is_alone = players.iter().filter(|it| is_person(it)).count() <= 1;
        let who = |(seat, player)| match &hosting.friends {
            Some(friends) if friends[seat] => Who::Friend,
            Some(_) if is_person(player) => Who::Here,
            None if seat == first => Who::Here,
            None if is_alone || is_person(player) => Who::Friend,
            _ => Who::Bot,
        };
        let whos: Vec<_> = players.iter().enumerate().map(who).collect();
        let own = whos.iter().position(|&who| who == Who::Here).map(|seat| &mut players[seat].name);
        if let Some(name) = own.filter(|name| **name == Name::default()) {
            *name = player::name().unwrap_or_default();
        }
        Self {
            seats: whos.into_iter().zip(players).collect(),
            options: Options { time_limit, hints, odds },
            relays: hosting.relays.clone().unwrap_or_else(rooms::relays),
        }
    }

    fn players(&self, bot: Controller) -> Vec<Player> {
        let seated = |(who, player): &(Who, Player)| {
            let controller = match (who, player.controller) {
                (Who::Bot, Controller::Person) => bot,
                (Who::Bot, own) => own,
                _ => Controller::Person,
            };
            Player { controller, ..player.clone() }
        };
        self.seats.iter().map(seated).collect()
    }

    fn seats_of(&self, wanted: Who) -> Vec<Seat> {
        let seats = Seat::all(Seat::MAX).zip(&self.seats);
        seats.filter(|(_, (who, _))| *who == wanted).map(|(seat, _)| seat).collect()
    }
}

fn edit<T>(state: &UseStateHandle<Draft>, edit: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |value| {
        let mut draft = (*state).clone();
        edit(&mut draft, value);
        state.set(draft);
    })
}

#[derive(PartialEq, Properties)]
pub(super) struct HostFormProps {
    pub(super) hall: Hall,
    pub(super) hosting: Hosting,
}

#[component]
pub(super) fn HostForm(HostFormProps { hall, hosting }: &HostFormProps) -> Html {
    let draft = use_state(|| Draft::new(hosting));
    let (kind, online) = (hosting.game.kind, hall.games.online(hosting.game.kind));
    let Some(online) = online else { return Html::default() };
    let mut game = hosting.game.clone();
    game.header.players = draft.players(Controller::Bot(online.bot));
    let roster = Roster::new(&game.header.players);
    let relays = relays::read(&draft.relays);
    let onclick = relays.clone().ok().map(|relays| {
        let (hall, here, options) = (hall.clone(), draft.seats_of(Who::Here), draft.options);
        Callback::from(move |_| {
            HAS_BEEN_ASKED_FOR.set(true);
            let own = here.iter().map(|seat| game.header.players[seat.index()].clone());
            player::learn_name(&own.collect::<Vec<_>>());
            if let Some((room, text)) = (online.host)(&game, &here, options, &relays) {
                hall.go_in(kind, room, text);
            }
        })
    });
    let is_setting = hosting.relays.is_none();
    let set_relays = edit(&draft, move |draft, text: String| {
        if is_setting && (text.trim().is_empty() || relays::read(&text).is_ok()) {
            rooms::set_relays(&text);
        }
        draft.relays = text;
    });
    let Options { hints, odds, .. } = draft.options;
    let set_hints = edit(&draft, |draft, is_on| draft.options.hints = is_on);
    let set_odds = edit(&draft, |draft, is_on| draft.options.odds = is_on);
    html! {
        <Page title={t!("online-play")} line={hall.title(kind)} is_embedded={hall.shell.embedded}>
            <section class="slate">
                <h2>{ t!("menu-players") }</h2>
                <div>{ for roster.seats().map(|seat| seat_row(&draft, &roster, seat)) }</div>
                { time_limit(&draft, hosting.time_limit) }
                { switch(t!("online-hints"), t!("online-hints-line"), hints, set_hints) }
                { switch(t!("online-odds"), t!("online-odds-line"), odds, set_odds) }
                <details>
                    <summary>{ t!("online-relays") }</summary>
                    { relays::field(t!("online-relays-line"), &draft.relays, set_relays) }
                </details>
            </section>
            <section class="slate online-go">
                { match &relays {
                    Ok(relays) => relays::disclosure(relays),
                    Err(problem) => html! { <p class="caution" role="alert">{ problem }</p> },
                } }
                <button
                    type="button"
                    class="go"
                    data-host=""
                    disabled={onclick.is_none()}
                    {onclick}
                >
                    { t!("online-host") }
                </button>
            </section>
        </Page>
    }
}

fn seat_row(draft: &UseStateHandle<Draft>, roster: &Roster, seat: Seat) -> Html {
    let (at, name) = (seat.index(), roster.name(seat));
    let (who, player) = &draft.seats[at];
    let options = [
        (Who::Here, t!("online-who-here")),
        (Who::Friend, t!("online-who-friend")),
        (Who::Bot, t!("controller-bot")),
    ];
    let options = options.into_iter().map(|(who, word)| (who, word.into()));
    let pick = edit(draft, move |draft, who| draft.seats[at].0 = who);
    html! {
        <div class="seat-row">
            <div class="seat-name">
                if *who == Who::Friend {
                    <b>{ t!("online-seat-open") }</b>
                } else {
                    <NameField
                        label={t!("name-of-seat", seat = at + 1)}
                        placeholder={name.to_owned()}
                        name={player.name.clone()}
                        rename={edit(draft, move |draft, name| draft.seats[at].1.name = name)}
                    />
                }
            </div>
            { segmented(t!("online-who", seat = at + 1), options, *who, &pick) }
        </div>
    }
}

fn time_limit(draft: &UseStateHandle<Draft>, from_address: Option<u32>) -> Html {
    let mut limits = [&[None, from_address][..], &TIME_LIMITS.map(Some)].concat();
    limits.sort_unstable();
    limits.dedup();
    let word = |limit: &Option<u32>| limit.map_or_else(|| t!("online-no-limit"), duration);
    let words: Vec<_> = limits.iter().map(word).collect();
    let current = limits.iter().position(|&it| it == draft.options.time_limit).unwrap_or(0);
    let pick = edit(draft, move |draft, at: usize| draft.options.time_limit = limits[at]);
    html! {
        <div class="online-limit">
            <span><b>{ t!("online-limit") }</b><small>{ t!("online-limit-line") }</small></span>
            { numbered_select(t!("online-limit"), &words, current, pick) }
        </div>
    }
}
