//! From the page's address to the screen that it leads to.

use tidetable_rules::GameKind;
use tidetable_rules::record::{GameId, Packed, Unreadable};
use yew::prelude::*;

use super::GAMES;
use crate::platform::{history, page};
use crate::play::new_game;
use crate::screens::tutorial;
use crate::store::Formats;
use crate::store::address::{
    self, Address, Duplicate, Entrance, Line, Mistake, Packs, Puzzle, Route, Study,
};
use crate::store::figure::Source;
use crate::store::player;
use crate::store::rooms;
use crate::store::saves::{self, Arrival, Hold, Save, Slot, Standing, embeds};
use crate::store::settings::Settings;
use crate::ui::use_listening;

#[derive(Clone, PartialEq)]
pub(super) enum Screen {
    Home,
    Table(Slot, Save),
    /// Any record, after this many of its steps.
    Replay(Packed, usize),
    Link(Packed, Arrival),
    SavedGames,
    Tutorial {
        game: GameKind,
        is_detour: bool,
    },
    Rules(GameKind),
    Puzzle(Puzzle),
    Book(GameKind, Option<String>),
    Editor(GameKind, Option<Line>),
    Analysis(Study),
    Figure(Source),
    Packs(GameKind, Packs),
    /// Another tab has opened the game that was here.
    Displaced,
    /// A game's review, and the screen that it closes to.
    Review(Packed, Box<Screen>),
    Stats,
    /// With its game, once this device has the room.
    Online(Entrance, Option<GameKind>),
    Daily(Duplicate),
    Mistake(Mistake),
    Missing,
    Unreadable(Slot, Unreadable),
}

impl Screen {
    /// The game that it is about, if it is about one.
    pub(super) fn game(&self) -> Option<GameKind> {
        match self {
            Self::Table(_, Save { game, .. })
            | Self::Replay(game, _)
            | Self::Link(game, _)
            | Self::Review(game, _)
            | Self::Puzzle(Puzzle { game, .. }) => Some(game.kind),
            &Self::Tutorial { game, .. } | &Self::Editor(game, _) => Some(game),
            &Self::Book(game, _) => Some(game),
            Self::Analysis(study) => Some(study.line().game.kind),
            &Self::Online(_, game) => game,
            Self::Daily(address) => address.kind,
            _ => None,
        }
    }

    /// The tutorial that was opened from this screen and not left, or else this screen.
    fn or_detour(self) -> Self {
        match self.game().filter(|_| history::place(tutorial::PLACE).is_some()) {
            Some(game) if !matches!(self, Self::Tutorial { .. }) => {
                Self::Tutorial { game, is_detour: true }
            }
            _ => self,
        }
    }

    /// An embed goes back to the game that its reader played on from this screen.
    fn or_played_on(self, embedded: bool) -> Self {
        match embedded.then(|| resume(Slot::Embed(page::fragment()))) {
            None | Some(Self::Missing) => self,
            Some(played_on) => played_on,
        }
    }

    /// Takes a table's game from other tabs at once, before they can move it on from what was read.
    pub(super) fn taken(self) -> Self {
        if let Self::Table(slot, _) = &self {
            saves::take(slot);
        }
        self
    }

    /// This screen with a review opened over it, or closed. `None` for a player's own game, whose
    /// review has an address, and is gone to.
    pub(super) fn with_review(&self, game: Option<Packed>, embedded: bool) -> Option<Self> {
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
pub(super) struct Visit {
    /// As it stood once it had been opened.
    pub(super) address: AttrValue,
    pub(super) screen: Screen,
    pub(super) settings: Settings,
    pub(super) embedded: bool,
}

impl Visit {
    /// Opens the page's address, which may start a game.
    pub(super) fn arrive() -> Self {
        let fragment = page::fragment();
        let Address { route, mut settings, embedded } = match Address::parse(&fragment, &GAMES) {
            Ok(address) => address,
            Err(mistake) => {
                return Self {
                    address: fragment.into(),
                    screen: Screen::Mistake(mistake),
                    settings: Settings::default(),
                    embedded: false,
                };
            }
        };
        let screen = match route {
            Route::Home => Screen::Home,
            Route::Game(id) => resume(Slot::Own(id)),
            Route::Stats => Screen::Stats,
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
            Route::Reviewed(game) => {
                Screen::Review(game.clone(), Screen::Replay(game, 0).into()).or_played_on(embedded)
            }
            Route::Rules(game) => Screen::Rules(game),
            Route::Learn(game) => Screen::Tutorial { game, is_detour: false },
            // The editor is one tap from the analysis board, so it counts as a hint too.
            Route::Editor(game, from) => {
                from.iter().for_each(|line| saves::note_hint(line.game.header.id));
                Screen::Editor(game, from)
            }
            Route::Analyse(study) => {
                saves::note_hint(study.lines()[0].game.header.id);
                Screen::Analysis(study)
            }
            Route::Puzzle(puzzle) => Screen::Puzzle(puzzle).or_played_on(embedded),
            Route::Book(game, id) => Screen::Book(game, id).or_played_on(embedded),
            Route::Figure(source) => Screen::Figure(source).or_played_on(embedded),
            Route::Online(entrance) => {
                let stored = entrance.slot(embedded).and_then(|slot| rooms::read(&slot));
                Screen::Online(entrance, stored.map(|room| room.kind))
            }
            Route::Packs(game, place) => Screen::Packs(game, place).or_played_on(embedded),
            Route::Daily(address) => Screen::Daily(address),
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
                let id = save_new(Save::fresh(new_game::dated(game), settings));
                page::replace_with(&address::of_game(id));
                resume(Slot::Own(id))
            }
        };
        let settings = match &screen {
            Screen::Table(_, save) => settings.over(save.settings),
            _ => settings,
        };
        let address = page::fragment().into();
        Self { address, screen: screen.or_detour().taken(), settings, embedded }
    }
}

pub(super) fn resume(slot: Slot) -> Screen {
    match saves::read(&slot).map(|save| save.and_then(|save| save.checked(&GAMES))) {
        Some(Ok(save)) => Screen::Table(slot, save),
        Some(Err(problem)) => Screen::Unreadable(slot, problem),
        None => Screen::Missing,
    }
}

/// The replay where the reader left it, or the game that they played on from it.
fn watch_embedded(address: String, game: Packed, step: usize) -> Screen {
    match resume(Slot::Embed(address)) {
        Screen::Missing => Screen::Replay(game, embeds::step().unwrap_or(step)),
        played_on => played_on,
    }
}

/// A game from a link goes straight to the table if it carries on from a saved one, and whose
/// seats are whose is known.
fn receive(game: Packed, settings: Settings, is_wanted: bool) -> Screen {
    match GAMES.summarise(&game).map(|summary| Arrival::of(&game, summary)) {
        Ok(mut arrival)
            if is_wanted
                || (arrival.standing == Standing::Ahead
                    && arrival.save.notes.claim.seats.is_some()) =>
        {
            arrival.save.settings = settings.over(arrival.save.settings);
            let id = arrival.save.game.header.id;
            arrival.keep();
            page::replace_with(&address::of_game(id));
            resume(Slot::Own(id))
        }
        Ok(Arrival { standing, save }) => {
            Screen::Link(game, Arrival { standing, save: save.listed(&GAMES) })
        }
        Err(problem) => Screen::Mistake(Mistake::Link(problem)),
    }
}

/// Saves one of the player's own games.
pub(super) fn save_new(mut save: Save) -> GameId {
    player::take_seat(&mut save.game.header.players);
    save.notes.bring_to_front();
    let id = save.game.header.id;
    saves::write(&Slot::Own(id), &save);
    id
}

#[hook]
pub(super) fn use_visit() -> UseStateHandle<Visit> {
    let visit = use_state(Visit::arrive);
    let setter = visit.setter();
    use_listening(|| page::on_fragment_change(move || setter.set(Visit::arrive())));
    let setter = visit.setter();
    use_effect_with(((*visit).clone(), saves::opening()), move |watched| {
        let (visit, opening) = watched.clone();
        let look = move || {
            if let Screen::Table(slot, _) = &visit.screen
                && opening == saves::opening()
            {
                let screen = match saves::hold_on(slot) {
                    Hold::Kept => return,
                    Hold::Outdated => resume(slot.clone()).taken(),
                    Hold::Lost => Screen::Displaced,
                };
                setter.set(Visit { screen, ..visit.clone() });
            }
        };
        // Another tab may have written before there was anything to listen.
        look();
        let listeners = saves::on_change(look);
        || drop(listeners)
    });
    visit
}
