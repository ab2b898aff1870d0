//! The choice of what to embed of a game.

use yew::prelude::*;

use super::kinds::{self, Kind};
use crate::store::address;
use crate::table::publish::EmbedMaker;
use crate::table::{Shell, Subject, TableGame};
use crate::ui::segmented;

#[derive(PartialEq, Properties)]
pub(super) struct EmbedProps {
    pub(super) shell: Shell,
    pub(super) subject: Subject,
    pub(super) has_daily: bool,
}

#[component]
pub(super) fn Embed<G: TableGame>(EmbedProps { shell, subject, has_daily }: &EmbedProps) -> Html {
    let chosen = use_state(|| 0);
    let new_game = use_state(|| subject.game.clone());
    let mut kinds = kinds::of::<G>(subject, &new_game);
    if *has_daily && subject.at.is_none() {
        kinds.push((Kind::Daily, address::of_daily(G::KIND)));
    }
    let (kind, opened) = kinds[(*chosen).min(kinds.len() - 1)].clone();
    let opened = Callback::from(move |()| opened.clone());
    let names = kinds.iter().map(|(kind, _)| kind.name().into()).enumerate();
    let set_up = Callback::from(move |game| new_game.set(game));
    html! {
        <EmbedMaker language={shell.language} {opened} title={kind.title(&t!(G::ABOUT.title))}>
            if kinds.len() > 1 {
                { segmented(
                        t!("embed-what"),
                        names,
                        *chosen,
                        &Callback::from(move |index| chosen.set(index)),
                    ) }
            }
            <p>
                { kind.explanation() }
            </p>
            if kind == Kind::NewGame {
                <details class="setup">
                    <summary>{ t!("embed-change-setup") }</summary>
                    { G::setup_form(set_up) }
                </details>
            }
        </EmbedMaker>
    }
}
