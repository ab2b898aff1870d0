//! The root: follows the address, applies the settings, and shows one screen.

mod language;
mod visit;

use tidetable_rules::GameKind;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use self::language::use_language;
use self::visit::{Screen, Visit, resume, save_new, use_visit};
use crate::games::with_loaded_game;
use crate::i18n::Language;
use crate::keyed::Keyed;
use crate::platform::{late, page};
use crate::screens::home::Home;
use crate::screens::puzzle::{self, Editor};
use crate::screens::replay::link::SharedGame;
use crate::screens::saved_games::{self, Library};
use crate::screens::stats::Tally;
use crate::screens::{replay, review, tutorial};
use crate::store::address;
use crate::store::saves::{self, Save, Slot};
use crate::store::settings::Settings;
use crate::table::{self, new_game};
use crate::ui;

/// What every screen is given.
#[derive(Clone, PartialEq)]
pub(crate) struct Shell {
    /// The settings in force.
    pub(crate) settings: Settings,
    /// The part of them that came with this game's address.
    pub(crate) from_address: Settings,
    pub(crate) embedded: bool,
    /// The language that messages are now in.
    pub(crate) language: Language,
    /// Changes when late code arrives, so that whatever waits for it is drawn again.
    pub(crate) arrivals: u32,
    /// Stores whichever settings are given.
    pub(crate) change: Callback<Settings>,
    /// Gives a game an id, saves it and opens it.
    pub(crate) start: Callback<Packed>,
    /// Opens a finished game's review over this screen, or with `None` closes it.
    pub(crate) review: Callback<Option<Packed>>,
    /// Opens a tutorial without leaving this address, or with `None` returns from it.
    pub(crate) learn: Callback<Option<GameKind>>,
    pub(crate) sound: ui::SoundSwitch,
}

#[component]
pub(crate) fn App() -> Html {
    let visit = use_visit();
    let stored = use_state(Settings::stored);
    let settings = visit.settings.over(*stored);
    let language = use_language(settings.language);
    let arrivals = late::use_arrivals();
    let sound = ui::use_sound_switch(visit.embedded);
    use_effect_with(settings, |settings| {
        page::set_root_attribute("data-theme", settings.theme.unwrap_or_default().key());
        page::set_root_attribute("data-pace", settings.pace.unwrap_or_default().key());
    });
    let Some(language) = language else { return Html::default() };

    let change = Callback::from({
        let visit = visit.clone();
        move |changed: Settings| {
            let settings = changed.over(*stored);
            settings.store();
            stored.set(settings);
            visit.set(Visit { settings: visit.settings.without(changed), ..(*visit).clone() });
        }
    });
    let start = Callback::from({
        let visit = visit.clone();
        move |game| {
            if !visit.embedded {
                return page::go_to(&address::of_game(save_new(game, visit.settings)));
            }
            // An embed keeps its address, and the blog's history, as they are.
            let slot = Slot::Embed(page::fragment());
            saves::write(&slot, &Save::fresh(new_game::dated(game), visit.settings));
            visit.set(Visit { screen: resume(slot).taken(), ..(*visit).clone() });
        }
    });
    let review = Callback::from({
        let visit = visit.clone();
        move |game| {
            if let Some(screen) = visit.screen.with_review(game, visit.embedded) {
                visit.set(Visit { screen, ..(*visit).clone() });
            }
        }
    });
    let learn = Callback::from({
        let visit = visit.clone();
        move |game: Option<GameKind>| {
            let detour = game.map(|game| Screen::Tutorial { game, is_detour: true });
            visit.set(
                detour.map_or_else(Visit::arrive, |screen| Visit { screen, ..(*visit).clone() }),
            );
        }
    });
    let shell = Shell {
        settings,
        from_address: visit.settings,
        embedded: visit.embedded,
        language,
        arrivals,
        change,
        start,
        review,
        learn,
        sound,
    };
    screen(&visit, shell)
}

fn screen(visit: &UseStateHandle<Visit>, shell: Shell) -> Html {
    match &visit.screen {
        Screen::Home => html! { <Home {shell} /> },
        Screen::Table(slot, save) => late::or_splash(
            with_loaded_game!(save.game.kind, G => table::open::<G>(shell, slot, save)),
        ),
        Screen::Review(game, _) => late::or_splash(late::extras(|| review::open(shell, game))),
        Screen::Record => late::or_splash(late::extras(|| html! { <Tally /> })),
        Screen::Replay(game, step) => {
            late::or_splash(late::extras(|| replay::open(shell, game, *step)))
        }
        Screen::Shared(game, arrival) => late::or_splash(late::extras(|| {
            let key = game.to_string();
            html! { <SharedGame {key} {shell} game={game.clone()} arrival={arrival.clone()} /> }
        })),
        &Screen::Tutorial { game, is_detour } => {
            late::or_splash(with_loaded_game!(game, G => tutorial::open::<G>(shell, is_detour)))
        }
        Screen::Puzzle(puzzle) => late::or_splash(late::extras(|| puzzle::open(shell, puzzle))),
        Screen::Editor => late::or_splash(late::extras(|| html! { <Editor {shell} /> })),
        Screen::SavedGames => late::or_splash(late::extras(|| html! { <Library {shell} /> })),
        Screen::Displaced => {
            let visit = visit.setter();
            let onclick = move |_| visit.set(Visit::arrive());
            let play_here =
                html! { <button type="button" class="go" {onclick}>{t!("play-here")}</button> };
            ui::problem_with(t!("elsewhere"), t!("elsewhere-explained"), Some(play_here))
        }
        Screen::Mistake(mistake) => ui::problem(mistake.title(), mistake.explain()),
        Screen::Missing => ui::problem(t!("save-problem"), t!("save-missing")),
        Screen::Unreadable(slot, problem) => {
            let remedy = late::extras(|| saved_games::remedy(slot));
            ui::problem_with(t!("save-problem"), saves::explain(*problem), remedy)
        }
    }
}
