//! The root: follows the address, applies the settings, and shows one screen.

use std::rc::Rc;

use tidetable_rules::GameKind;
use tidetable_rules::record::{GameId, Packed, Unreadable};
use yew::prelude::*;

use crate::address::{self, Address, Mistake, Route};
use crate::games::with_loaded_game;
use crate::home::Home;
use crate::i18n::{self, Language};
use crate::keyed::Keyed;
use crate::library::{self, Library};
use crate::links::SharedGame;
use crate::platform::{boot, page, storage};
use crate::puzzle::{self, Editor, Puzzle};
use crate::saves::{self, Arrival, Save, Slot, Standing};
use crate::settings::Settings;
use crate::table::{self, new_game};
use crate::tally::Tally;
use crate::{late, replay, review, tutorial, ui};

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

#[derive(Clone, PartialEq)]
enum Screen {
    Home,
    Table(Slot, Save),
    /// Any record, after this many of its steps.
    Replay(Packed, usize),
    Shared(Packed, Arrival),
    SavedGames,
    Tutorial {
        game: GameKind,
        is_detour: bool,
    },
    Puzzle(Puzzle),
    Editor,
    /// Another tab has opened the game that was here.
    Displaced,
    /// A game's review, and the screen that it closes to.
    Review(Packed, Box<Screen>),
    Record,
    Mistake(Mistake),
    Missing,
    Unreadable(Slot, Unreadable),
}

impl Screen {
    /// Takes a table's game from other tabs at once, before they can move it on from what was read.
    fn taken(self) -> Self {
        if let Self::Table(slot, save) = &self {
            saves::take(slot, save);
        }
        self
    }

    /// This screen with a review opened over it, or closed. `None` for a player's own game, whose
    /// review has an address, and is gone to.
    fn with_review(&self, game: Option<Packed>, embedded: bool) -> Option<Self> {
        let under = if let Self::Review(_, under) = self { under } else { self };
        match (under, game) {
            (&Self::Table(Slot::Own(id), _), game) if !embedded => {
                page::go_to(&game.map_or(address::of_game(id), |_| address::of_review(id)));
                None
            }
            (_, Some(game)) => Some(Self::Review(game, under.clone().into())),
            (Self::Table(slot, _), None) => Some(resume(slot.clone()).taken()),
            (_, None) => Some(under.clone()),
        }
    }
}

/// What an address led to.
#[derive(Clone, PartialEq)]
struct Visit {
    screen: Screen,
    settings: Settings,
    embedded: bool,
}

impl Visit {
    /// Opens the page's address, which may start a game.
    fn arrive() -> Self {
        let fragment = page::fragment();
        let Address { route, mut settings, embedded } = match Address::parse(&fragment) {
            Ok(address) => address,
            Err(mistake) => {
                return Self {
                    screen: Screen::Mistake(mistake),
                    settings: Settings::default(),
                    embedded: false,
                };
            }
        };
        let screen = match route {
            Route::Home => Screen::Home,
            Route::Game(id) => resume(Slot::Own(id)),
            Route::Record => Screen::Record,
            Route::Review(id) => match resume(Slot::Own(id)) {
                Screen::Table(slot, save) => {
                    settings = settings.over(save.settings);
                    Screen::Review(save.game.clone(), Screen::Table(slot, save).into())
                }
                problem => problem,
            },
            Route::Replay(id, step) => match resume(Slot::Own(id)) {
                Screen::Table(_, save) => {
                    settings = settings.over(save.settings);
                    Screen::Replay(save.game, step)
                }
                problem => problem,
            },
            Route::Learn(game) => Screen::Tutorial { game, is_detour: false },
            Route::Editor => Screen::Editor,
            // An embed goes back to the game that its reader played on from the puzzle.
            Route::Puzzle(puzzle) => match embedded.then(|| resume(Slot::Embed(fragment))) {
                None | Some(Screen::Missing) => Screen::Puzzle(puzzle),
                Some(played_on) => played_on,
            },
            Route::SavedGames => Screen::SavedGames,
            // An embed leaves the reader's own games alone, whatever its link was made for.
            Route::Watch(game, step) if embedded => watch_embedded(fragment, game, step),
            Route::Shared(game) if embedded => watch_embedded(fragment, game, 0),
            Route::Watch(game, step) => Screen::Replay(game, step),
            Route::Shared(game) => receive(game, settings, false),
            Route::Play(game) | Route::Continue(game) if embedded => {
                let slot = Slot::Embed(fragment);
                if saves::read(&slot).is_none() {
                    saves::write(&slot, &Save::fresh(new_game::dated(game), settings));
                }
                resume(slot)
            }
            Route::Continue(game) => receive(game, settings, true),
            Route::Play(game) => {
                let id = save_new(game, settings);
                page::replace_with(&address::of_game(id));
                resume(Slot::Own(id))
            }
        };
        let settings = match &screen {
            Screen::Table(_, save) => settings.over(save.settings),
            _ => settings,
        };
        Self { screen: screen.taken(), settings, embedded }
    }
}

fn resume(slot: Slot) -> Screen {
    match saves::read(&slot).map(|save| save.and_then(Save::checked)) {
        Some(Ok(save)) => Screen::Table(slot, save),
        Some(Err(problem)) => Screen::Unreadable(slot, problem),
        None => Screen::Missing,
    }
}

/// The replay where the reader left it, or the game that they played on from it.
fn watch_embedded(address: String, game: Packed, step: usize) -> Screen {
    match resume(Slot::Embed(address)) {
        Screen::Missing => Screen::Replay(game, saves::embed_step().unwrap_or(step)),
        played_on => played_on,
    }
}

/// A game from a link goes straight to the table if it carries on from a saved one.
fn receive(game: Packed, settings: Settings, is_wanted: bool) -> Screen {
    match Arrival::of(&game) {
        Ok(mut arrival) if is_wanted || arrival.standing == Standing::Ahead => {
            arrival.save.settings = settings.over(arrival.save.settings);
            arrival.keep();
            page::replace_with(&address::of_game(arrival.save.game.header.id));
            resume(arrival.slot())
        }
        Ok(arrival) => Screen::Shared(game, arrival),
        Err(problem) => Screen::Mistake(Mistake::Link(problem)),
    }
}

/// Saves one of the player's own games.
fn save_new(game: Packed, settings: Settings) -> GameId {
    let save = Save::fresh(new_game::dated(game), settings);
    let id = save.game.header.id;
    saves::write(&Slot::Own(id), &save);
    id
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
            let remedy = late::extras(|| library::remedy(slot));
            ui::problem_with(t!("save-problem"), saves::explain(*problem), remedy)
        }
    }
}

#[hook]
fn use_visit() -> UseStateHandle<Visit> {
    let visit = use_state(Visit::arrive);
    let setter = visit.setter();
    use_effect_with((), move |()| {
        let listener = page::on_fragment_change(move || setter.set(Visit::arrive()));
        || drop(listener)
    });
    let setter = visit.setter();
    use_effect_with((*visit).clone(), move |visit| {
        let (visit, opening) = (visit.clone(), saves::opening());
        let listeners = storage::on_change(move || {
            if let Screen::Table(slot, _) = &visit.screen
                && opening == saves::opening()
                && !saves::hold_on(slot)
            {
                setter.set(Visit { screen: Screen::Displaced, ..visit.clone() });
            }
        });
        || drop(listeners)
    });
    visit
}

/// The language whose messages are loaded; `None` until the first is.
#[hook]
fn use_language(wanted: Option<Language>) -> Option<Language> {
    let loaded = use_state(|| None);
    let setter = loaded.setter();
    let wanted = Some(wanted.unwrap_or_else(Language::of_browser));
    let wanted =
        wanted.filter(|language| Language::TRANSLATED.contains(language)).unwrap_or_default();
    use_effect_with(wanted, move |&language| {
        // A slow fetch must not undo a later choice.
        let wish = Rc::new(());
        let is_wished = Rc::downgrade(&wish);
        yew::platform::spawn_local(async move {
            match i18n::fetch(language).await {
                _ if is_wished.strong_count() == 0 => {}
                Some(source) => {
                    i18n::install(language, &source);
                    page::set_root_attribute("lang", language.key());
                    page::remove_splash();
                    setter.set(Some(language));
                }
                None => boot::show_failure(),
            }
        });
        || drop(wish)
    });
    *loaded
}
