//! Deep Sea at a real table: asking for the starter, a roll or a chip's value, and the bots' moves.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{DeepSea, Effect, Level, Outcome, Phase, Roll, Treasure};
use yew::prelude::*;

use super::chips::{face_up, kind_of, shape_of};
use super::dice;
use crate::i18n::join;
use crate::play::Cue;
use crate::table::by_hand::{Key, Pad, Page};
use crate::table::{LogLine, Roster, View};

pub(super) fn pad(view: &View<DeepSea>) -> Option<Pad> {
    match view.session.game().phase() {
        _ if view.session.cue() != Cue::Enter => None,
        Phase::DrawStarter => Some(starter(view)),
        Phase::Roll { .. } => Some(roll(view)),
        Phase::Reveal(level) => Some(value(view, level)),
        _ => None,
    }
}

fn starter(view: &View<DeepSea>) -> Pad {
    let roster = &view.roster;
    let key = |seat| {
        let name = roster.name(seat).to_owned();
        Key::new(roster.badge(seat), name, view.enters(Outcome::Starter(seat)))
    };
    Pad {
        question: t!("enter-starter"),
        detail: Some(t!("enter-starter-how")),
        pages: Page::only(roster.seats().map(key)),
        ..Pad::default()
    }
}

fn roll(view: &View<DeepSea>) -> Pad {
    let (game, roster) = (view.session.game(), &view.roster);
    // Boost's three dice are not always added up.
    let (rolls, joined): (&[_], _) = if game.variants().boost {
        (&Roll::BOOST, "enter-faces")
    } else {
        (&Roll::STANDARD, "enter-sum")
    };
    let key = |&(roll, _): &(Roll, _)| {
        let faces = html! { <span class="faces">{ dice::faces(roll, None) }</span> };
        let label = join(joined, roll.faces().iter().map(u8::to_string).collect());
        Key::new(faces, label, view.enters(Outcome::Roll(roll)))
    };
    let (seat, pages) = (game.seat(), Page::only(rolls.iter().map(key)));
    let (question, detail) = if view.session.is_person(seat) {
        (t!("enter-roll", name = &roster.called(seat)), None)
    } else {
        (t!("enter-roll-for", name = roster.name(seat)), Some(t!("enter-roll-for-how")))
    };
    Pad { who: roster.badge(seat), question, detail, pages }
}

fn value(view: &View<DeepSea>, level: Level) -> Pad {
    let seat = view.session.game().seat();
    let key = |value| {
        let press = view.enters(Outcome::Reveal(value));
        Key::new(face_up(value), t!("points", points = value.points()), press)
    };
    let name = view.roster.name(seat);
    Pad {
        who: view.roster.badge(seat),
        question: t!("enter-value"),
        detail: Some(t!("enter-value-how", name = name, kind = shape_of(level), count = 1)),
        pages: Page::only(level.values().map(key)),
    }
}

pub(super) fn errand(effect: Effect, roster: &Roster) -> Option<LogLine> {
    let name = |seat| roster.name(seat);
    let with_treasure = |id: &'static str, seat: Seat, treasure: Treasure| {
        t!(id, name = name(seat), kind = kind_of(treasure), count = treasure.chip_count())
    };
    let (seat, text) = match effect {
        Effect::Breathed { seat, load: 1.., air } | Effect::Boosted { seat, air } => {
            (seat, t!("errand-air", air = air))
        }
        Effect::TurnedBack { seat, .. } => (seat, t!("errand-turn", name = name(seat))),
        Effect::Swam { seat, from, to, .. } if from == to => {
            (seat, t!("errand-stay", name = name(seat)))
        }
        Effect::Swam { seat, sum, load, from, to: to @ 1.. } => {
            let id = if to > from { "errand-down" } else { "errand-up" };
            (seat, t!(id, name = name(seat), tiles = sum.saturating_sub(load), depth = to))
        }
        Effect::Boarded { seat } => (seat, t!("errand-board", name = name(seat))),
        Effect::Took { seat, treasure, .. } => (seat, with_treasure("errand-take", seat, treasure)),
        Effect::Dropped { seat, treasure, .. } => {
            (seat, with_treasure("errand-drop", seat, treasure))
        }
        Effect::Passed { seat, treasure: Some(_) } => (seat, t!("errand-leave", name = name(seat))),
        Effect::Sank { seat, level, depth } => {
            (seat, t!("errand-sink", kind = shape_of(level), count = 1, depth = depth))
        }
        _ => return None,
    };
    Some(LogLine::of(seat, text))
}
