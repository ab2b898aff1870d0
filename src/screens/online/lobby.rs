//! The room before its game: the invite, who has come, and the host's start.

use tidetable_online::{Place, Reach, Stage};
use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Strength};
use yew::prelude::*;

use super::parts::{Page, button, seats, terms, trouble};
use super::relays::RoomRelays;
use super::{Hall, links};
use crate::play::online::{Request, Standing};
use crate::ui::icon_button;

pub(super) fn draw(
    hall: &Hall,
    standing: &Standing,
    invite: &str,
    bot: Strength,
    request: &Callback<Request>,
) -> Html {
    let assign = |seat: Seat, to| request.reform(move |()| Request::Assign(seat, to));
    let control = |seat, place, name: &str| match place {
        _ if !standing.is_host => Html::default(),
        Place::Open => button("quiet", t!("online-add-bot"), assign(seat, Controller::Bot(bot))),
        Place::Here => Html::default(),
        Place::Bot(_) => button("quiet", t!("online-open-seat"), assign(seat, Controller::Person)),
        Place::Elsewhere => {
            let remove = assign(seat, Controller::Bot(bot));
            icon_button("close", t!("remove-seat", name = name), Some(remove))
        }
    };
    let (title, is_embedded) = (hall.title(standing.kind), hall.shell.embedded);
    let is_found = standing.stage == Stage::Lobby;
    html! {
        <Page {title} line={t!("online-lobby")} {is_embedded}>
            <section class="slate">
                <h2 aria-live="polite">{ status(standing) }</h2>
                if let Some(trouble) = trouble(standing) {
                    <p class="caution" role="alert">{ trouble }</p>
                }
                if standing.is_host {
                    { links::invite(invite) }
                }
                <div aria-live="polite">{ seats(standing, control) }</div>
                if is_found { { terms(standing.options) } }
            </section>
            if standing.is_host {
                <section class="slate online-go">
                    if standing.places.contains(&Place::Open) {
                        <p class="small-print">{ t!("online-start-line") }</p>
                    }
                    <button
                        type="button"
                        class="go"
                        data-start=""
                        onclick={request.reform(|_| Request::Start)}
                    >
                        { t!("online-start") }
                    </button>
                </section>
            }
            <section
                class="slate"
            >
                if is_found && !standing.is_host {
                    <details>
                        <summary>{ t!("online-invite") }</summary>
                        { links::invite(invite) }
                    </details>
                }
                <RoomRelays
                    relays={standing.relays.clone()}
                    add={request.reform(Request::AddRelay)}
                />
                { button("quiet", t!("online-leave"), request.reform(|()| Request::Leave)) }
            </section>
        </Page>
    }
}

fn status(standing: &Standing) -> String {
    let has = |place| standing.places.contains(&place);
    match standing {
        Standing { reach: Reach::Connecting, .. } => t!("online-connecting"),
        Standing { stage: Stage::Searching, .. } => t!("online-searching"),
        Standing { is_host: true, .. } if has(Place::Open) => t!("online-invite-friends"),
        Standing { is_host: true, .. } => t!("online-all-here"),
        _ if has(Place::Here) => t!("online-seated"),
        Standing { is_asking: true, .. } if has(Place::Open) => t!("online-asking"),
        _ => t!("online-full"),
    }
}
