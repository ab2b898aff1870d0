//! The component that owns a room: its lobby, and then its table.

use tidetable_online::{News, Room, Signal, Stage};
use yew::prelude::*;

use super::list::{use_alert, use_watch};
use super::menu::{self, Links, RoomMenu};
use super::strip::{self, Dialog};
use super::{Hall, OnlineGame, links, lobby, signals, unusable};
use crate::platform::page;
use crate::play::online::{Line, Request, now};
use crate::store::rooms;
use crate::store::saves::Slot;
use crate::table::{self, Remote};
use crate::ui::{self, Sheet};

#[derive(PartialEq, Properties)]
pub(super) struct SittingProps {
    pub(super) hall: Hall,
    pub(super) slot: Slot,
}

#[component]
pub(super) fn Sitting<G: OnlineGame>(SittingProps { hall, slot }: &SittingProps) -> Html {
    let (redraw, openings, dialog) = (use_force_update(), use_state(|| 0), use_state(|| None));
    let line = use_memo(*openings, |_| {
        let room =
            Room::<G>::from_text(&rooms::read(slot).map(|it| it.text).unwrap_or_default(), now());
        room.map(|room| Line::open(room, slot.clone(), move || redraw.force_update()))
    });
    let held = line.as_ref().as_ref().ok().filter(|line| !line.is_displaced());
    let standing = held.map(Line::standing);
    let is_own = !hall.shell.embedded;
    let others = use_watch(hall.games, |id| is_own && *slot != Slot::Own(id));
    use_alert(hall.games, others.iter().chain(standing.iter().filter(|_| is_own)).collect());

    let (Some(line), Some(standing)) = (held, standing) else {
        return match &*line {
            Err(problem) => ui::problem(t!("save-problem"), unusable(*problem)),
            Ok(_) => ui::displaced(Callback::from(move |()| openings.set(*openings + 1))),
        };
    };
    let request = Callback::from({
        let (line, hall) = (line.clone(), hall.clone());
        move |request| {
            let is_leaving = matches!(request, Request::Leave);
            line.request(request);
            // The home screen goes on telling the others, which an embed has to do here.
            if is_leaving && !hall.shell.embedded {
                page::go_to(page::HOME);
            }
        }
    });
    let (room, news) = (line.room(), line.news());
    let invite = links::url(&room.invite_link());
    let Some(record) = room.record().filter(|_| standing.stage != Stage::Lobby) else {
        return lobby::draw(hall, &standing, &invite, G::SEATING.bot, &request);
    };

    let shown = *dialog;
    let open = Callback::from(move |opened| dialog.set(opened));
    let on_close = open.reform(|()| None);
    let signal = request.reform(Request::Signal);
    let has_seat = !standing.own_seats().is_empty();
    let spots = G::spots();
    let pointed = news.iter().filter_map(|news| match *news {
        News::Signal(seat, Signal::Point(spot)) => Some((seat, spot)),
        _ => None,
    });
    let remote = Remote {
        tie: line.tie(),
        options: standing.options,
        strip: strip::draw(&standing, (&news, &spots), line.is_kept(), &open),
        remedy: strip::remedy(&standing, &request, &open),
        rematch: (has_seat && !standing.is_asking).then(|| request.reform(|()| Request::Rematch)),
        pointed: pointed.collect(),
        point: has_seat.then(|| signal.reform(Signal::Point)),
    };
    let turn_link = || room.turn_link().filter(|_| has_seat).as_ref().map(links::url);
    let dialog = shown.map(|dialog| {
        let (title, body) = match dialog {
            Dialog::Signals => {
                let close = on_close.clone();
                let say = signal.reform(move |said| {
                    close.emit(());
                    said
                });
                (t!("online-react"), signals::choices(&spots, &say))
            }
            Dialog::TurnLink => (t!("online-turn-link"), menu::turn_link(turn_link())),
            Dialog::Menu => {
                let seat = room.seat_link().filter(|_| has_seat).as_ref().map(links::url);
                let links = Links { invite, turn: turn_link(), seat };
                let (standing, request) = (standing.clone(), request.clone());
                (t!("online-game"), html! { <RoomMenu {standing} {links} {request} /> })
            }
        };
        html! { <Sheet {title} {on_close}>{ body }</Sheet> }
    });
    html! {
        <>
            <>{ table::remote(hall.shell.clone(), record.clone(), remote) }</>
            { dialog.unwrap_or_default() }
        </>
    }
}
