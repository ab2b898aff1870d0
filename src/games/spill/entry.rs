//! The Spill at a real table: asking where a die fell, and which card or animal was drawn.

use tidetable_rules::Game;
use tidetable_rules::spill::{Animal, Card, Effect, Outcome, Pack, Phase, Quadrant, Sector};
use tidetable_rules::spill::{Spill, WinCard};
use yew::prelude::*;

use super::board::{Marks, Tap};
use super::pieces::{self, token};
use super::{crew, names, words};
use crate::i18n::{sentences, side_by_side};
use crate::play::Cue;
use crate::table::by_hand::{Key, Pad, Page};
use crate::table::{TableGame, View};
use crate::ui::art;

/// The keys for the quadrants, from the north round.
const COMPASS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const WEATHER_KEY: &str = "0";

/// Within one spill, or the set-up, the pad stays up while the last entry is being shown.
fn is_due(view: &View<Spill>) -> bool {
    let (session, scene) = (&view.session, view.session.scene());
    let is_amid_dice = !scene.is_acting && scene.game.turn() == session.game().turn();
    session.cue() == Cue::Enter || (session.awaits_entry() && is_amid_dice)
}

pub(super) fn pad(view: &View<Spill>) -> Option<Pad> {
    let (game, seat) = (view.session.game(), view.session.game().seat());
    let name = view.roster.name(seat);
    let (question, detail, pages) = match game.phase() {
        _ if !is_due(view) => return None,
        Phase::PlaceAnimal(space) => (
            t!("enter-animal", sector = &words::sector(space.sector)),
            t!("enter-animal-space", depth = space.depth as usize),
            Page::only(keys(view)),
        ),
        Phase::DrawWinCard => (t!("enter-win-card"), t!("enter-win-card-how"), cards(view)),
        Phase::Launch => {
            (t!("enter-start", name = name), t!("enter-start-how"), Page::only(keys(view)))
        }
        Phase::Deal(first) => (
            t!(if first.is_none() { "enter-first-card" } else { "enter-second-card" }),
            t!("enter-deal-how", name = name),
            cards(view),
        ),
        Phase::TurnUp => (t!("enter-new-card"), t!("enter-new-card-how"), cards(view)),
        Phase::FirstOil => (
            t!("enter-die", count = game.falling()),
            t!("enter-first-oil-how"),
            quadrants(view).collect(),
        ),
        Phase::Spill => (
            t!("enter-die", count = game.falling()),
            last_die(view).unwrap_or_else(|| t!("enter-die-how", count = game.falling())),
            quadrants(view).chain(weather(view)).collect(),
        ),
        _ => return None,
    };
    let is_nobodys =
        matches!(game.phase(), Phase::PlaceAnimal(_) | Phase::DrawWinCard | Phase::FirstOil);
    let who = if is_nobodys { Html::default() } else { crew::emblem(game, &view.roster, seat) };
    Some(Pad { who, question, detail: Some(detail), pages })
}

/// On a ring that is large enough, a tap on a sector says that the die fell there.
pub(super) fn mark(view: &View<Spill>, marks: &mut Marks) {
    let tap = |sector| {
        let press = view.enters(Outcome::Oil(sector));
        Tap { precise: press.unwrap_or_default(), rough: Callback::noop(), is_step: false }
    };
    match view.session.game().phase() {
        _ if !is_due(view) => {}
        Phase::PlaceAnimal(space) => marks.focus = Some(space.sector),
        Phase::FirstOil | Phase::Spill => marks.taps = Sector::all().map(tap).collect(),
        _ => {}
    }
}

/// What the die before did, unless this is a spill's first.
fn last_die(view: &View<Spill>) -> Option<String> {
    let news = view.session.news();
    let lines = news.iter().filter_map(|&it| view.session.game().narrate(it, &view.roster));
    let is_first = news.iter().any(|effect| matches!(effect, Effect::SpillBegan { .. }));
    (!is_first).then(|| sentences(lines.map(|line| line.text).collect()))
}

fn key(view: &View<Spill>, outcome: Outcome) -> Key {
    let game = view.session.game();
    let die = |sector: Sector| (token(pieces::die(sector.face(), 50.0)), words::sector(sector));
    let (picture, label) = match outcome {
        Outcome::Animal(species) => {
            let animal = Animal { species, contaminated: false };
            (token(pieces::animal(animal, 50.0)), words::species(species))
        }
        Outcome::WinCard(card) => (Html::default(), win_card_label(game.pack(), card)),
        Outcome::Card(card) => (Html::default(), card_label(game.pack(), card)),
        Outcome::Start(face) => {
            game.active().ship.quadrant().sector(face).map(die).unwrap_or_default()
        }
        Outcome::Oil(sector) => die(sector),
        Outcome::Weather(weather) => {
            let name = t!("enter-weather-face", weather = weather.key());
            (art("icon", &format!("weather-{}", weather.key())), name)
        }
    };
    Key::new(picture, label, view.enters(outcome))
}

/// Its name, and what it does if an owner has given that name to another card too.
fn card_label(pack: &Pack, card: Card) -> String {
    let powers = pack.card(card).offers.iter().map(|offer| words::power_in_brief(offer.power));
    told_apart(names::card(pack, card), pack.all_cards().map(|it| names::card(pack, it)), powers)
}

fn win_card_label(pack: &Pack, card: WinCard) -> String {
    let all = pack.all_win_cards().map(|it| names::win_card(pack, it));
    let goals = pack.win_card(card).goals.iter().copied().map(words::goal);
    told_apart(names::win_card(pack, card), all, goals)
}

fn told_apart(
    name: String,
    all: impl Iterator<Item = String>,
    details: impl Iterator<Item = String>,
) -> String {
    let is_shared = all.filter(|other| *other == name).count() > 1;
    side_by_side([name].into_iter().chain(details.filter(|_| is_shared)).collect())
}

fn keys(view: &View<Spill>) -> impl Iterator<Item = Key> {
    view.session.game().outcomes().map(|(outcome, _)| key(view, outcome))
}

fn cards(view: &View<Spill>) -> Vec<Page> {
    Page::alphabetical(keys(view).collect())
}

/// Every sector has its key, so that a die's face is always its digit.
fn quadrants(view: &View<Spill>) -> impl Iterator<Item = Page> {
    let pages = Quadrant::ALL.into_iter().zip(COMPASS).map(|(quadrant, arrow)| Page {
        name: words::quadrant(quadrant),
        shortcut: Some(arrow),
        keys: quadrant.sectors().iter().map(|sector| key(view, Outcome::Oil(sector))).collect(),
    });
    pages.filter(|page| page.keys.iter().any(|key| key.press.is_some()))
}

fn weather(view: &View<Spill>) -> Option<Page> {
    let faces = view.session.game().outcomes().map(|(outcome, _)| outcome);
    let faces = faces.filter(|outcome| matches!(outcome, Outcome::Weather(_)));
    let keys: Vec<_> = faces.map(|outcome| key(view, outcome)).collect();
    let name = t!("enter-weather");
    (!keys.is_empty()).then_some(Page { name, shortcut: Some(WEATHER_KEY), keys })
}
