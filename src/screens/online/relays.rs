//! Reading a list of relays, saying what they get, and showing a room's.

use tidetable_online::{MAX_RELAYS, Reach, RelayUrl};
use yew::prelude::*;

use crate::i18n::join;
use crate::platform::input;

/// A list with commas or spaces between its addresses, or why it is none.
pub(super) fn read(text: &str) -> Result<Vec<RelayUrl>, String> {
    let mut relays = Vec::new();
    for given in text.split([',', ' ', '\n']).filter(|given| !given.is_empty()) {
        let relay = given.parse().map_err(|_| t!("online-relay-bad", given = given))?;
        relays.extend((!relays.contains(&relay)).then_some(relay));
    }
    let is_fit = (1..=MAX_RELAYS).contains(&relays.len());
    is_fit.then_some(relays).ok_or_else(|| t!("online-relay-count", most = MAX_RELAYS))
}

/// The one sentence that comes before anything is sent.
pub(super) fn disclosure(relays: &[RelayUrl]) -> Html {
    let hosts = join("coach-list", relays.iter().map(|relay| relay.host().to_owned()).collect());
    html! { <p class="small-print disclosure">{ t!("online-disclosure", relays = &hosts) }</p> }
}

pub(super) fn field(label: String, text: &str, edit: Callback<String>) -> Html {
    html! {
        <label class="online-field">
            <b>{ label }</b>
            <input
                type="text"
                inputmode="url"
                dir="ltr"
                autocapitalize="off"
                spellcheck="false"
                value={text.to_owned()}
                oninput={edit.reform(|event: InputEvent| input::value(&event))}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RoomRelaysProps {
    pub(super) relays: Vec<(RelayUrl, Reach)>,
    pub(super) add: Callback<RelayUrl>,
}

#[component]
pub(super) fn RoomRelays(RoomRelaysProps { relays, add }: &RoomRelaysProps) -> Html {
    let (typed, problem) = (use_state(String::new), use_state(|| None));
    let onsubmit = {
        let (typed, problem, add) = (typed.clone(), problem.setter(), add.clone());
        move |submit: SubmitEvent| {
            submit.prevent_default();
            let added = read(&typed).map(|urls| urls.into_iter().for_each(|url| add.emit(url)));
            problem.set(added.inspect(|()| typed.set(String::new())).err());
        }
    };
    let row = |(url, reach): &(RelayUrl, Reach)| {
        let reach = match reach {
            Reach::Connected => t!("online-relay-connected"),
            Reach::Connecting => t!("online-connecting"),
            Reach::Unreachable => t!("online-relay-unreachable"),
        };
        html! { <li><span>{ url.host() }</span><small>{ reach }</small></li> }
    };
    let edit = typed.setter();
    html! {
        <details>
            <summary>{ t!("online-relays") }</summary>
            <ul class="online-relays">{ for relays.iter().map(row) }</ul>
            if relays.len() < MAX_RELAYS {
                <form class="field" {onsubmit}>
                    { field(
                        t!("online-relay-new"),
                        &typed,
                        Callback::from(move |it| edit.set(it)),
                    ) }
                    if let Some(problem) = &*problem {
                        <p class="caution" role="alert">{ problem }</p>
                    }
                    <button
                        class="quiet"
                    >
                        { t!("online-relay-add") }
                    </button>
                </form>
            }
        </details>
    }
}
