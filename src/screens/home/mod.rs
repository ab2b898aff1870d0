//! The home screen: the games' boxes, the game to continue, and the form for a new one.

mod keeping;
mod name_field;
mod resume;
mod seats;

pub(crate) use keeping::UpdateOffer;
pub(crate) use seats::SeatsForm;
use tidetable_rules::GameKind;
use yew::prelude::*;

use crate::app::Shell;
use crate::games::with_game;
use crate::keyed::Keyed;
use crate::platform::storage;
use crate::table::TableGame;
use crate::ui::{Sheet, art, icon, icon_button, settings_form, use_second_pass};

const LAST_GAME: &str = "last-game";

#[derive(PartialEq, Properties)]
pub(crate) struct HomeProps {
    pub(crate) shell: Shell,
}

#[component]
pub(crate) fn Home(HomeProps { shell }: &HomeProps) -> Html {
    let chosen = use_state(|| {
        storage::get(LAST_GAME)
            .and_then(|key| GameKind::from_key(&key))
            .unwrap_or(GameKind::DeepSea)
    });
    let is_menu_open = use_state(|| false);
    let has_form = use_second_pass();
    let unfinished = use_memo((), |()| crate::store::saves::latest_unfinished());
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
            {art("tide", "tide")}
            <header class="masthead">
                {art("logo", "app-icon")}
                <h1>{t!("app-name")}</h1>
                <p>{t!("app-tagline")}</p>
                {shell.sound.button()}
                <keeping::Keeping shell={shell.clone()} kind={*chosen} />
                {icon_button("menu", t!("menu"), Some(set_menu.reform(|()| true)))}
            </header>
            {unfinished.as_ref().as_ref().map(resume::card)}
            <div class="boxes">{for GameKind::all().map(|kind| game_box(kind, kind == *chosen, &choose))}</div>
            if has_form {
                <section class="setup slate">{with_game!(*chosen, G => G::setup_form(shell))}</section>
            }
            <p class="credits">{t!("credits")}</p>
            if *is_menu_open {
                <Sheet title={t!("menu")} on_close={set_menu.reform(|()| false)}>{settings_form(shell)}</Sheet>
            }
        </main>
    }
}

fn game_box(kind: GameKind, is_chosen: bool, choose: &Callback<GameKind>) -> Html {
    let game = kind.key();
    html! {
        <section class="box slate">
            <svg class="cover" viewBox="0 0 356 420" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
                <use href={format!("#cover-{game}")} />
            </svg>
            <h2>{t!(format!("{game}-title"))}</h2>
            <p class="blurb">{t!(format!("{game}-blurb"))}</p>
            <p class="facts">{t!(format!("{game}-facts"))}</p>
            <div class="box-buttons">
                <button type="button" class="quiet pick" aria-pressed={is_chosen.to_string()}
                    onclick={choose.reform(move |_| kind)}>
                    {is_chosen.then(|| icon("check"))}{t!("new-game")}
                </button>
                <a class="quiet" href={crate::store::address::of_tutorial(kind)} aria-label={t!("learn-game", game = &t!(format!("{game}-title")))}>
                    {icon("hint")}{t!("learn")}
                </a>
            </div>
        </section>
    }
}
