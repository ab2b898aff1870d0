//! The home screen, in one order: what there is to continue, to play, today, and the rest.

mod game_box;
mod rest;
mod resume;
mod today;

use tidetable_rules::GameKind;
use yew::prelude::*;

use self::rest::Rest;
use crate::platform::{element, storage};
use crate::screens::{Descriptor, Games};
use crate::store::saves;
use crate::table::{Shell, settings_form};
use crate::ui::{Sheet, UpdateOffer, art, icon_button, use_second_pass, use_size};

const LAST_GAME: &str = "last-game";

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Menu,
    Setup,
}

#[derive(PartialEq, Properties)]
pub(crate) struct HomeProps {
    pub(crate) shell: Shell,
    pub(crate) games: Games,
    /// The list of online games.
    pub(crate) rooms: Html,
}

#[component]
pub(crate) fn Home(HomeProps { shell, games, rooms }: &HomeProps) -> Html {
    let chosen = use_state(|| {
        storage::get(LAST_GAME).and_then(|key| GameKind::from_key(&key)).unwrap_or(GameKind::ALL[0])
    });
    let dialog = use_state(|| None);
    let unfinished = use_memo((), |()| saves::latest_unfinished(games));
    // The styles say whether the form has a place beside the boxes. If not, it opens over them.
    let place = use_node_ref();
    let is_beside = use_size(&place).is_some_and(|size| size.width > 0.0);
    let is_form_due = use_second_pass();

    let (game, shown) = (games.of(*chosen), *dialog);
    let open = Callback::from(move |opened| dialog.set(opened));
    let on_close = open.reform(|()| None);
    let choose = open.reform(move |kind: GameKind| {
        storage::set(LAST_GAME, kind.key());
        chosen.set(kind);
        element::follow_focus(".pick", ".home > .setup");
        (!is_beside).then_some(Dialog::Setup)
    });
    let form = || (game.setup_form)(shell.start.clone()).unwrap_or_default();
    let game_box = |one: &Descriptor| {
        game_box::draw(one, (!is_beside || one.kind != game.kind).then_some(&choose))
    };
    let dialog = shown.map(|dialog| match dialog {
        Dialog::Menu => {
            html! { <Sheet title={t!("menu")} {on_close}>{ settings_form(shell) }</Sheet> }
        }
        Dialog::Setup => html! {
            <Sheet title={t!(game.about.title)} {on_close}>
                <section class="setup">{ form() }</section>
            </Sheet>
        },
    });
    html! {
        <main class="home">
            { art("tide", "tide") }
            <header class="masthead">
                { art("logo", "app-icon") }
                <h1>{ t!("app-name") }</h1>
                <p>{ t!("home-line") }</p>
                { shell.sound.button() }
                { icon_button("menu", t!("menu"), Some(open.reform(|()| Some(Dialog::Menu)))) }
            </header>
            <div class="under-way">
                <UpdateOffer />
                <>{ rooms.clone() }</>
                <>{ today::unfinished(*games, shell.language) }</>
                { for unfinished
                    .iter()
                    .map(|save| resume::card(save, games.of(save.game.kind).about)) }
            </div>
            <div class="boxes">{ for games.all().map(game_box) }</div>
            <section class="setup slate" ref={place} tabindex="-1">
                if is_beside && is_form_due && shown != Some(Dialog::Setup) { { form() } }
            </section>
            { today::row(*games, shell.language) }
            <Rest shell={shell.clone()} games={*games} />
            <p class="credits">{ t!("credits") }</p>
            { dialog.unwrap_or_default() }
        </main>
    }
}
