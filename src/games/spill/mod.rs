//! The Spill.

mod address;
mod advice;
mod aim;
mod analysis;
mod board;
mod book;
mod cards;
mod crew;
mod daily;
mod dangers;
mod draft;
mod editor;
mod entry;
mod fan;
mod goals;
mod illustration;
mod knacks;
mod ladder;
mod log;
mod motion;
mod names;
mod overlay;
mod packs;
mod panels;
mod pieces;
mod pointing;
mod prospect;
mod question;
mod recap;
mod result;
mod review;
mod ring;
mod rulebook;
mod scene;
mod screen;
mod setup;
pub(crate) mod stats;
mod story;
mod targets;
#[cfg(test)]
mod tests;
mod triumph;
mod turn;
mod tutorial;
mod words;

use tidetable_rules::record::{Controller, Packed, Strength};
use tidetable_rules::spill::{Effect, Setup, Spill, TEAM};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use self::scene::SpillScene;
use crate::platform::late;
use crate::platform::sound::Sound;
use crate::play::jobs::{Advise, Handler, Improve, Par, Plan, Rate};
use crate::play::{Beat, Playable, Seating};
use crate::screens::Descriptor;
use crate::screens::analysis::{Sample, Weigh};
use crate::screens::online::OnlineGame;
use crate::store::address::{Mistake, Query};
use crate::table::by_hand::Pad;
use crate::table::{About, Book, Harder, LogLine, Roster, TableGame, View};

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    packs: Some(|shell, place| late::extras(|| packs::open(shell, place))),
    stats: Some(|games| late::extras(|| stats::section(games))),
    ..Descriptor::of::<Spill>(JOBS)
        .with_online::<Spill>()
        .with_daily::<Spill>()
        .with_puzzles::<Spill>()
        .with_book::<Spill>()
        .with_review::<Spill>()
        .with_tutorial::<Spill>()
        .with_editor::<editor::Draft>()
        .with_analysis::<Spill>()
};

const JOBS: &[Handler] = &[
    Handler::of::<Plan<Spill>>(),
    Handler::of::<Advise<Spill>>(),
    Handler::of::<Rate<Spill>>(),
    Handler::of::<Improve<Spill>>(),
    Handler::of::<Par<Spill>>(),
    Handler::of::<Sample<Spill>>(),
    Handler::of::<Weigh<Spill>>(),
    Handler::of::<overlay::CountRisk>(),
    Handler::of::<packs::Try>(),
    Handler::of::<prospect::Rehearse>(),
];

late::part!(Spill behind gate_spill);

/// Nothing is played unasked: even a turn with nothing left in it waits, so that it can be undone.
impl Playable for Spill {
    type Scene = SpillScene;

    const SEATING: Seating = Seating {
        seats: TEAM..=TEAM,
        usual: &[Controller::Person; TEAM],
        bot: Strength::Hard,
        strengths: &[],
        is_team: true,
    };

    fn setup_from_query(query: &mut Query, _seats: usize) -> Result<Setup, Mistake> {
        address::setup_from(query)
    }

    fn progress(&self) -> (u16, Seat) {
        (self.turn().max(1), self.seat())
    }

    fn scene(&self) -> SpillScene {
        SpillScene::of(self)
    }

    fn show(scene: &mut SpillScene, effect: Effect) -> Beat {
        scene.show(effect)
    }
}

impl OnlineGame for Spill {
    fn spots() -> Vec<String> {
        pointing::spots()
    }
}

impl TableGame for Spill {
    const ABOUT: About = About {
        title: "spill-title",
        blurb: "spill-blurb",
        facts: "spill-facts",
        progress: "spill-resume",
    };

    fn screen(view: View<Self>) -> Html {
        html! { <screen::Screen {view} /> }
    }

    fn narrate(&self, effect: Effect, roster: &Roster) -> Option<LogLine> {
        log::narrate(self.pack(), effect, roster)
    }

    fn pad(view: &View<Self>) -> Option<Pad> {
        entry::pad(view)
    }

    /// The pad says how many dice are to fall.
    fn errand(&self, effect: Effect, roster: &Roster) -> Option<LogLine> {
        self.narrate(effect, roster).filter(|_| !matches!(effect, Effect::SpillBegan { .. }))
    }

    fn sound(effect: Effect) -> Option<Sound> {
        Some(match effect {
            Effect::SpillBegan { .. } | Effect::WeatherRolled { .. } => Sound::Dice,
            Effect::OilLanded { .. } => Sound::Oil,
            Effect::Returned { .. } | Effect::Removed { .. } => Sound::Air,
            Effect::SpillOut { .. } => Sound::Alarm,
            Effect::Rescued { .. } | Effect::Healed { .. } | Effect::CubeEarned { .. } => {
                Sound::Treasure
            }
            Effect::Sickened { .. } => Sound::Sinking,
            Effect::GameOver { ending } if ending.is_win() => Sound::Win,
            Effect::GameOver { .. } => Sound::Loss,
            _ => return None,
        })
    }

    fn harder(record: &Record<Self>) -> Option<Harder> {
        late::extras(|| ladder::after(record))?
    }

    fn rulebook(&self, book: Book) -> Html {
        rulebook::open(self, book)
    }

    fn setup_form(start: Callback<Packed>) -> Html {
        html! { <setup::SetupForm {start} /> }
    }
}
