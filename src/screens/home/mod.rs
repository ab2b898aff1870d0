//! The home screen: the games' boxes, the game to continue, and the form for a new one.

mod resume;
mod toolbar;

use tidetable_rules::GameKind;
use yew::prelude::*;

use crate::platform::storage;
use crate::screens::{Descriptor, Games};
use crate::store::{address, saves};
use crate::table::{Shell, settings_form};
use crate::ui::{Sheet, art, icon, icon_button, use_second_pass};

const LAST_GAME: &str = "last-game";

#[derive(PartialEq, Properties)]
pub(crate) struct HomeProps {
    pub(crate) shell: Shell,
    pub(crate) games: Games,
}

#[component]
pub(crate) fn Home(HomeProps { shell, games }: &HomeProps) -> Html {
    let chosen = use_state(|| {
        storage::get(LAST_GAME).and_then(|key| GameKind::from_key(&key)).unwrap_or(GameKind::ALL[0])
    });
    let is_menu_open = use_state(|| false);
    let has_form = use_second_pass();
    let unfinished = use_memo((), |()| saves::latest_unfinished());
    let choose = Callback::from({
        let chosen = chosen.clone();
        move |kind: GameKind| {
            storage::set(LAST_GAME, kind.key());
            chosen.set(kind);
        }
    });
    let set_menu = Callback::from({
        let is_menu_open = is_menu_open.clone();
        move |is_open| is_menu_open.set(is_open)
    });
    html! {
        <main class={classes!("home", (!has_form).then_some("half-drawn"))}>
            { art("tide", "tide") }
            <header class="masthead">
                { art("logo", "app-icon") }
                <h1>{ t!("app-name") }</h1>
                <p>{ t!("app-tagline") }</p>
                { shell.sound.button() }
                <toolbar::Toolbar shell={shell.clone()} games={*games} kind={*chosen} />
                { icon_button("menu", t!("menu"), Some(set_menu.reform(|()| true))) }
            </header>
            { unfinished
                .as_ref()
                .as_ref()
                .map(|save| resume::card(save, games.of(save.game.kind).about)) }
            <div class="boxes">
                { for games.all().map(|game| game_box(game, game.kind == *chosen, &choose)) }
            </div>
            if has_form {
                <section class="setup slate">
                    { (games.of(*chosen).setup_form)(shell.start.clone()) }
                </section>
            }
            <p
                class="credits"
            >
                { t!("credits") }
            </p>
            if *is_menu_open {
                <Sheet title={t!("menu")} on_close={set_menu.reform(|()| false)}>
                    { settings_form(shell) }
                </Sheet>
            }
        </main>
    }
}

fn game_box(game: &Descriptor, is_chosen: bool, choose: &Callback<GameKind>) -> Html {
    let &Descriptor { kind, about, .. } = game;
    html! {
        <section class="box slate">
            <svg
                class="cover"
                viewBox="0 0 356 420"
                preserveAspectRatio="xMidYMin slice"
                aria-hidden="true"
            >
                <use href={format!("#cover-{}", kind.key())} />
            </svg>
            <h2>{ t!(about.title) }</h2>
            <p class="blurb">{ t!(about.blurb) }</p>
            <p class="facts">{ t!(about.facts) }</p>
            <div class="box-buttons">
                <button
                    type="button"
                    class="quiet pick"
                    aria-pressed={is_chosen.to_string()}
                    onclick={choose.reform(move |_| kind)}
                >
                    { is_chosen.then(|| icon("check")) }
                    { t!("new-game") }
                </button>
                if game.tutorial.is_some() {
                    <a
                        class="quiet"
                        href={address::of_tutorial(kind)}
                        aria-label={t!("learn-game", game = &t!(about.title))}
                    >
                        { icon("hint") }
                        { t!("learn") }
                    </a>
                }
            </div>
        </section>
    }
}
