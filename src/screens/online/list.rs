//! The player's online games, watched from whichever screen is open.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use tidetable_online::{Place, Reach, Stage};
use tidetable_rules::record::GameId;
use yew::prelude::*;

use super::parts::roster;
use super::strip::whose_turn;
use crate::i18n::{Language, join};
use crate::platform::{attention, page};
use crate::play::online::{Standing, now};
use crate::screens::Games;
use crate::store::address;
use crate::store::rooms::{self, StoredRoom};
use crate::store::saves::{self, Slot};
use crate::ui::{icon_button, thumbnail};

/// How long a finished game's room is kept for a rematch, from when it was last opened.
const REMATCH_MILLIS: u64 = 3 * 86_400_000;

type Standings = Rc<RefCell<BTreeMap<GameId, Standing>>>;

/// How the `wanted` rooms stand, with those that wait for this device first.
#[hook]
pub(super) fn use_watch(games: Games, wanted: impl Fn(GameId) -> bool) -> Vec<Standing> {
    let (standings, redraw): (Standings, _) = (use_mut_ref(BTreeMap::new), use_force_update());
    let ids: Vec<_> =
        rooms::ids().into_iter().filter(|&id| wanted(id) && !page::is_framed()).collect();
    let seen = Rc::clone(&standings);
    use_effect_with(ids.clone(), move |ids| {
        let watch = |&id: &GameId| {
            let stored = rooms::read(&Slot::Own(id))?;
            let (seen, redraw, opened) = (Rc::clone(&seen), redraw.clone(), stored.clone());
            let note = move |standing: Standing| {
                if is_done_with(&opened, &standing) {
                    rooms::remove(&Slot::Own(id));
                } else if opened.is_closed || seen.borrow().get(&id) == Some(&standing) {
                    return;
                } else {
                    seen.borrow_mut().insert(id, standing);
                }
                redraw.force_update();
            };
            (games.online(stored.kind)?.watch)(&stored, Rc::new(note))
        };
        let watches: Vec<_> = ids.iter().filter_map(watch).collect();
        || drop(watches)
    });
    let mut shown: Vec<_> =
        ids.iter().filter_map(|id| standings.borrow().get(id).cloned()).collect();
    shown.sort_by_key(|standing| (!standing.is_due(), standing.stage == Stage::Over));
    shown
}

/// Whether nothing is lost, for this device or the others, if the room is forgotten.
fn is_done_with(stored: &StoredRoom, standing: &Standing) -> bool {
    let slot = Slot::Own(standing.room);
    let is_stale = standing.stage == Stage::Over
        && standing.game.is_some_and(|id| saves::read(&Slot::Own(id)).is_some())
        && now().saturating_sub(stored.opened) > REMATCH_MILLIS;
    (stored.is_closed || is_stale)
        && standing.is_delivered
        && rooms::read(&slot).as_ref() == Some(stored)
}

/// Shows in the title and the badge that games wait for this device. One that begins to while the
/// page is hidden is notified.
#[hook]
pub(super) fn use_alert(games: Games, standings: Vec<&Standing>) {
    let due = standings.into_iter().filter(|standing| standing.is_due());
    let due: Vec<_> = due.map(|standing| (standing.room, standing.kind)).collect();
    let before = use_mut_ref(Vec::new);
    let title = if due.is_empty() { t!("app-name") } else { t!("online-title-due") };
    use_effect_with((due, title), move |(due, title)| {
        attention::set_title(title);
        if !page::is_framed() {
            attention::set_badge(due.len());
        }
        let before = before.replace(due.clone());
        let is_notified = attention::is_hidden() && rooms::wants_notifications();
        for &(room, kind) in due.iter().filter(|it| is_notified && !before.contains(it)) {
            attention::notify(
                t!("your-turn"),
                t!(games.of(kind).about.title),
                address::of_room(room),
            );
        }
        || attention::set_title(&t!("app-name"))
    });
}

#[derive(PartialEq, Properties)]
pub(crate) struct WatchProps {
    pub(crate) games: Games,
    /// Changes with the language.
    pub(crate) language: Language,
}

/// Draws nothing, and only tells when a turn has come.
#[component]
pub(crate) fn Lookout(&WatchProps { games, .. }: &WatchProps) -> Html {
    let standings = use_watch(games, |_| true);
    use_alert(games, standings.iter().collect());
    Html::default()
}

#[component]
pub(crate) fn RoomList(&WatchProps { games, .. }: &WatchProps) -> Html {
    let (standings, redraw) = (use_watch(games, |_| true), use_force_update());
    use_alert(games, standings.iter().collect());
    let forget = Callback::from(move |room| {
        rooms::remove(&Slot::Own(room));
        redraw.force_update();
    });
    standings.iter().map(|standing| card(games, standing, &forget)).collect()
}

fn card(games: Games, standing: &Standing, forget: &Callback<GameId>) -> Html {
    let (room, roster) = (standing.room, roster(standing));
    let title = t!(games.of(standing.kind).about.title);
    let places = roster.seats().zip(&standing.places);
    let friends = places.filter(|(_, place)| **place == Place::Elsewhere);
    let friends: Vec<_> = friends.map(|(seat, _)| roster.name(seat).to_owned()).collect();
    let note = match standing {
        Standing { is_delivered: false, reach: Reach::Unreachable, .. } => t!("online-kept"),
        Standing { reach: Reach::Unreachable, .. } => t!("online-unchecked"),
        _ if friends.is_empty() => t!("online-game"),
        _ => t!("online-with", names = &join("coach-list", friends)),
    };
    let is_idle = standing.stage == Stage::Searching
        || (standing.stage == Stage::Playing && standing.own_seats().is_empty())
        || standing.stage == Stage::Over;
    html! {
        <section class="resume slate" data-room={room.to_string()}>
            { thumbnail(standing.kind.key()) }
            <div>
                <h2>{ &title }</h2>
                <p><b>{ whose_turn(standing, &roster) }</b>{ " · " }{ note }</p>
            </div>
            if is_idle && standing.is_delivered {
                { icon_button(
                    "bin",
                    t!("remove-seat", name = &title),
                    Some(forget.reform(move |()| room)),
                ) }
            }
            <a
                class={if standing.is_due() { "go" } else { "quiet" }}
                href={address::of_room(room)}
            >
                { t!("continue") }
            </a>
        </section>
    }
}
