//! The root: follows the address, applies the settings, and shows one screen.

mod games;
mod language;
#[cfg(test)]
mod tests;
mod visit;

use tidetable_rules::record::Packed;
use yew::prelude::*;

pub(crate) use self::games::GAMES;
use self::language::{FailureNotice, Loaded, use_language};
use self::visit::{Screen, Visit, resume, save_new, use_visit};
use crate::keyed::Keyed;
use crate::platform::{history, late, page};
use crate::play::new_game;
use crate::screens::home::Home;
use crate::screens::online::{self, Hall, Lookout, RoomList};
use crate::screens::saved_games::{self, SavedGames};
use crate::screens::stats::Stats;
use crate::screens::{daily, figure, tutorial};
use crate::store::address::{self, Mistake};
use crate::store::player;
use crate::store::rooms;
use crate::store::saves::{self, Save, Series, Slot, embeds};
use crate::store::settings::Settings;
use crate::table::{Sharing, Shell};
use crate::ui;

#[component]
pub(crate) fn App() -> Html {
    let visit = use_visit();
    let stored = use_state_eq(Settings::stored);
    let set_stored = stored.setter();
    ui::use_listening(|| saves::on_change(move || set_stored.set(Settings::stored())));
    ui::use_listening(|| page::guard_leaving(|| saves::would_be_lost() || rooms::would_be_lost()));
    let settings = visit.settings.over(*stored);
    let choices = use_state(|| 0);
    let loaded = use_language(settings.language, *choices);
    ui::use_arrivals();
    ui::use_back_for_sheets(visit.embedded);
    let sound = ui::use_sound_switch(visit.embedded);
    use_effect_with(settings, |settings| {
        page::set_root_attribute("data-theme", settings.theme.unwrap_or_default().key());
        page::set_root_attribute("data-pace", settings.pace.unwrap_or_default().key());
    });
    let Some(Loaded { language, failed }) = loaded else { return Html::default() };
    // Once the player chooses one, the form that they chose it in says so.
    let notice =
        failed.filter(|_| *choices == 0).map(|failed| html! { <FailureNotice {failed} /> });

    let change = Callback::from({
        let visit = visit.clone();
        move |changed: Settings| {
            // Another tab may have changed the others.
            let settings = changed.over(Settings::stored());
            choices.set(*choices + u32::from(changed.language.is_some()));
            settings.store();
            stored.set(settings);
            visit.set(Visit { settings: visit.settings.without(changed), ..(*visit).clone() });
        }
    });
    let game = visit.screen.game().map(|kind| GAMES.of(kind));
    let learn = game.filter(|game| game.tutorial.is_some()).map(|game| {
        show(&visit).reform(|()| Screen::Tutorial { game: game.kind, is_detour: true })
    });
    let shell = Shell {
        address: visit.address.clone(),
        settings,
        from_address: visit.settings,
        embedded: visit.embedded,
        language,
        failed_language: failed,
        sound,
        change,
        rematch: start(&visit),
        start: start(&visit).reform(|game| (game, Series::default())),
        earlier: (visit.embedded && embeds::has_earlier()).then(|| {
            show(&visit).reform(|()| {
                embeds::go_back();
                resume(Slot::Embed(page::fragment())).taken()
            })
        }),
        review: game.and_then(|game| game.review).map(|_| review(&visit).reform(Some)),
        learn,
        exit: None,
        benches: game.map(|game| game.benches()).unwrap_or_default(),
        share: Callback::from(|(shell, sharing): (_, Sharing)| {
            let game = GAMES.of(sharing.subject.game.kind);
            (game.share)(shell, sharing, game).unwrap_or_default()
        }),
    };
    // The home screen and an online table watch the rooms themselves.
    let lookout = (!visit.embedded && !matches!(visit.screen, Screen::Home | Screen::Online(..)))
        .then(|| if_any_rooms(|| html! { <Lookout games={GAMES} {language} /> }));
    html! {
        <>
            { notice.unwrap_or_default() }
            { lookout.unwrap_or_default() }
            <>{ ui::or_splash(screen(&visit, shell)) }</>
        </>
    }
}

fn if_any_rooms(draw: impl FnOnce() -> Html) -> Html {
    rooms::ids().first().and_then(|_| late::online(draw)).unwrap_or_default()
}

/// Changes the screen without leaving the address.
fn show(visit: &UseStateHandle<Visit>) -> Callback<Screen> {
    let visit = visit.clone();
    Callback::from(move |screen| visit.set(Visit { screen, ..(*visit).clone() }))
}

/// Goes back to whatever the address leads to.
fn arrive(visit: &UseStateHandle<Visit>) -> Callback<()> {
    let visit = visit.setter();
    Callback::from(move |()| visit.set(Visit::arrive()))
}

fn start(visit: &UseStateHandle<Visit>) -> Callback<(Packed, Series)> {
    let (show, &Visit { settings, embedded, .. }) = (show(visit), &**visit);
    Callback::from(move |(game, series)| {
        history::keep_place(tutorial::PLACE, None);
        let mut save = Save::fresh(new_game::dated(game), settings);
        save.notes.series = series;
        if !embedded {
            return page::go_to(&address::of_game(save_new(save)));
        }
        // An embed keeps its address, and the blog's history, as they are.
        embeds::start(&save);
        show.emit(resume(Slot::Embed(page::fragment())).taken());
    })
}

/// Opens a review, or with `None` closes it.
fn review(visit: &UseStateHandle<Visit>) -> Callback<Option<Packed>> {
    let (show, visit) = (show(visit), visit.clone());
    Callback::from(move |game| {
        if let Some(screen) = visit.screen.with_review(game, visit.embedded) {
            show.emit(screen);
        }
    })
}

/// `None` while its code is on the way.
fn screen(visit: &UseStateHandle<Visit>, shell: Shell) -> Option<Html> {
    let explain = |mistake: &Mistake| Some(ui::problem(mistake.title(), mistake.explain()));
    let lacking = || explain(&Mistake::NoSuchPage);
    match &visit.screen {
        Screen::Home => late::home(|| {
            let start = shell.start.reform(|game: Packed| {
                player::learn_name(&game.header.players);
                game
            });
            let list = || html! { <RoomList games={GAMES} language={shell.language} /> };
            let rooms = if_any_rooms(list);
            html! { <Home shell={Shell { start, ..shell }} games={GAMES} {rooms} /> }
        }),
        Screen::Online(entrance, _) => {
            let hall = Hall { shell, games: GAMES, arrive: arrive(visit) };
            late::online(|| online::open(hall, entrance))
        }
        Screen::Daily(address) => {
            let hall = daily::Hall { shell, games: GAMES, arrive: arrive(visit) };
            late::extras(|| daily::open(hall, address))
        }
        Screen::SavedGames => late::extras(|| html! { <SavedGames {shell} games={GAMES} /> }),
        Screen::Stats => {
            late::extras(|| html! { <Stats key={shell.language.key()} games={GAMES} /> })
        }
        Screen::Table(slot, save) => (GAMES.of(save.game.kind).table)(shell, slot, save),
        Screen::Replay(game, step) => (GAMES.of(game.kind).replay)(shell, game, *step),
        Screen::Link(game, arrival) => (GAMES.of(game.kind).link)(shell, game, arrival),
        Screen::Review(game, _) => {
            let close = review(visit).reform(|()| None);
            GAMES.of(game.kind).review.map_or_else(lacking, |open| open(shell, game, close))
        }
        &Screen::Tutorial { game, is_detour } => {
            let leave = |()| history::keep_place(tutorial::PLACE, None);
            let back = is_detour.then(|| arrive(visit).reform(leave));
            GAMES.of(game).tutorial.map_or_else(lacking, |open| open(shell, back))
        }
        &Screen::Rules(game) => (GAMES.of(game).rulebook)(),
        Screen::Puzzle(puzzle) => {
            GAMES.of(puzzle.game.kind).puzzle.map_or_else(lacking, |open| open(shell, puzzle))
        }
        Screen::Book(game, id) => {
            GAMES.of(*game).book.map_or_else(lacking, |open| open(shell, GAMES, id.as_deref()))
        }
        Screen::Editor(game, from) => {
            GAMES.of(*game).editor.map_or_else(lacking, |open| open(shell, from.as_ref()))
        }
        Screen::Analysis(study) => {
            let (game, show) = (study.line().game.kind, show(visit).reform(Screen::Analysis));
            GAMES.of(game).analysis.map_or_else(lacking, |open| open(shell, study, show))
        }
        Screen::Figure(source) => late::extras(|| figure::open(shell, GAMES, source)),
        Screen::Packs(game, place) => {
            GAMES.of(*game).packs.map_or_else(lacking, |open| open(shell, place))
        }
        Screen::Displaced => Some(ui::displaced(arrive(visit))),
        Screen::Mistake(mistake) => explain(mistake),
        Screen::Missing => Some(ui::problem(t!("save-problem"), t!("save-missing"))),
        Screen::Unreadable(slot, problem) => {
            let remedy = late::extras(|| saved_games::remedy(slot, GAMES));
            Some(ui::problem_with(t!("save-problem"), saves::explain(*problem), remedy))
        }
    }
}
