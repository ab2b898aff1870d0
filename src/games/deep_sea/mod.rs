//! Deep Sea Adventure.

mod advice;
mod analysis;
mod board;
mod book;
mod chance_tags;
mod chips;
mod daily;
mod depths;
mod dice;
mod divers;
mod editor;
mod entry;
mod geometry;
mod harder;
mod haul;
mod illustration;
mod labels;
mod log;
mod odds;
mod odds_sheet;
mod panels;
mod path;
mod prospects;
mod question;
mod read_out;
mod result;
mod review;
mod rulebook;
mod scene;
mod screen;
mod setup;
pub(crate) mod stats;
mod submarine;
mod swim_on;
#[cfg(test)]
mod tests;
mod tutorial;
mod water;

use tidetable_rules::deep_sea::{DeepSea, Effect, Phase, Setup};
use tidetable_rules::record::{Controller, Packed, Strength};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use self::scene::DiveScene;
use crate::platform::late;
use crate::platform::sound::Sound;
use crate::play::jobs::{Advise, Handler, Improve, Par, Plan, Rate};
use crate::play::{Beat, Move, Playable, Seating};
use crate::screens::Descriptor;
use crate::screens::analysis::{Sample, Weigh};
use crate::screens::online::OnlineGame;
use crate::store::address::{Mistake, Query};
use crate::table::by_hand::Pad;
use crate::table::{About, Book, Harder, LogLine, Roster, TableGame, View};

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    stats: Some(|games| late::extras(|| stats::section(games))),
    ..Descriptor::of::<DeepSea>(JOBS)
        .with_online::<DeepSea>()
        .with_daily::<DeepSea>()
        .with_puzzles::<DeepSea>()
        .with_book::<DeepSea>()
        .with_review::<DeepSea>()
        .with_tutorial::<DeepSea>()
        .with_editor::<editor::Draft>()
        .with_analysis::<DeepSea>()
};

const JOBS: &[Handler] = &[
    Handler::of::<Plan<DeepSea>>(),
    Handler::of::<prospects::Forecast>(),
    Handler::of::<Advise<DeepSea>>(),
    Handler::of::<Rate<DeepSea>>(),
    Handler::of::<Improve<DeepSea>>(),
    Handler::of::<Par<DeepSea>>(),
    Handler::of::<Sample<DeepSea>>(),
    Handler::of::<Weigh<DeepSea>>(),
];

late::part!(DeepSea behind gate_deep_sea);

const BOT: Strength = Strength::Medium;

impl Playable for DeepSea {
    type Scene = DiveScene;

    const SEATING: Seating = Seating {
        seats: Setup::DIVERS,
        usual: &[Controller::Person, Controller::Bot(BOT), Controller::Bot(BOT)],
        bot: BOT,
        strengths: &Strength::ALL,
        is_team: false,
    };

    fn setup_from_query(query: &mut Query, seats: usize) -> Result<Setup, Mistake> {
        setup::from_query(query, seats)
    }

    fn progress(&self) -> (u16, Seat) {
        (self.dive().into(), self.seat())
    }

    fn scene(&self) -> DiveScene {
        DiveScene::of(self)
    }

    fn show(scene: &mut DiveScene, effect: Effect) -> Beat {
        scene.show(effect)
    }

    fn roller(&self) -> Option<Seat> {
        matches!(self.phase(), Phase::Roll { .. }).then(|| self.seat())
    }

    /// An order is the depth to swim on to.
    fn unasked(&self, order: Option<u8>) -> Option<Move<Self>> {
        match question::distinct_pairs(self)[..] {
            [only] => Some(Move::of([only.action()])),
            _ => swim_on::next_move(self, order?),
        }
    }

    fn pauses_after(effect: Effect) -> bool {
        matches!(effect, Effect::PathClosed { .. })
    }
}

impl OnlineGame for DeepSea {}

impl TableGame for DeepSea {
    const ABOUT: About = About {
        title: "deep-sea-title",
        blurb: "deep-sea-blurb",
        facts: "deep-sea-facts",
        progress: "deep-sea-resume",
    };

    fn screen(view: View<Self>) -> Html {
        html! { <screen::Screen {view} /> }
    }

    fn narrate(&self, effect: Effect, roster: &Roster) -> Option<LogLine> {
        log::narrate(effect, roster)
    }

    fn pad(view: &View<Self>) -> Option<Pad> {
        entry::pad(view)
    }

    fn errand(&self, effect: Effect, roster: &Roster) -> Option<LogLine> {
        entry::errand(effect, roster)
    }

    fn sound(effect: Effect) -> Option<Sound> {
        Some(match effect {
            Effect::Rolled { .. } => Sound::Dice,
            Effect::Breathed { load: 1.., .. } | Effect::Boosted { .. } => Sound::Air,
            Effect::LastTurn { .. } => Sound::Alarm,
            Effect::Took { .. } | Effect::Banked { .. } => Sound::Treasure,
            Effect::Dropped { .. } | Effect::Stranded { chips: 1.., .. } => Sound::Sinking,
            Effect::GameOver => Sound::Win,
            _ => return None,
        })
    }

    fn harder(record: &Record<Self>) -> Option<Harder> {
        harder::after(record)
    }

    fn rulebook(&self, book: Book) -> Html {
        rulebook::open(self, book)
    }

    fn setup_form(start: Callback<Packed>) -> Html {
        html! { <setup::SetupForm {start} /> }
    }
}
