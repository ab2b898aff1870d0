//! Deep Sea Adventure at the table.

mod board;
mod chance_tags;
mod chips;
mod dice;
mod divers;
mod geometry;
mod haul;
mod log;
mod odds;
mod panels;
mod path;
mod question;
mod read_out;
mod result;
mod scene;
mod screen;
mod setup;
mod submarine;
mod swim_on;
#[cfg(test)]
mod tests;
mod water;

use std::ops::RangeInclusive;

pub(crate) use chips::{face_down, face_up, kind_of};
pub(crate) use read_out::tile_name;
pub(crate) use result::{headline, ranked};
pub(crate) use setup::variant_switches;
use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{DeepSea, Effect, Phase, Setup};
use tidetable_rules::record::{Controller, Strength};
use yew::prelude::*;

use crate::app::Shell;
use crate::platform::sound::Sound;
use crate::screens::rulebook::Rules;
use crate::store::address::{Mistake, Query};
use crate::table::{LogLine, Move, Roster, TableGame, View};

impl TableGame for DeepSea {
    type Scene = scene::DiveScene;
    /// The depth to swim on to.
    type Order = u8;

    const SEATS: RangeInclusive<usize> = Setup::DIVERS;
    const DEFAULT_SEATS: &[Controller] = &[
        Controller::Person,
        Controller::Bot(Self::DEFAULT_BOT),
        Controller::Bot(Self::DEFAULT_BOT),
    ];
    const DEFAULT_BOT: Strength = Strength::Medium;
    const STRENGTHS: &[Strength] = &Strength::ALL;

    fn setup_from_query(query: &mut Query, seats: usize) -> Result<Setup, Mistake> {
        setup::from_query(query, seats)
    }

    fn progress(&self) -> (u16, Seat) {
        (self.dive().into(), self.seat())
    }

    fn roller(&self) -> Option<Seat> {
        matches!(self.phase(), Phase::Roll { .. }).then(|| self.seat())
    }

    fn unasked(&self, order: Option<u8>) -> Option<Move<Self>> {
        match question::distinct_pairs(self)[..] {
            [only] => Some(Move::of([only.action()])),
            _ => swim_on::next_move(self, order?),
        }
    }

    fn pauses_after(effect: Effect) -> bool {
        matches!(effect, Effect::PathClosed { .. })
    }

    fn narrate(effect: Effect, roster: &Roster) -> Option<LogLine> {
        log::narrate(effect, roster)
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

    fn rules(&self) -> Rules {
        Rules::DeepSea(self.variants())
    }

    fn setup_form(shell: &Shell) -> Html {
        html! { <setup::SetupForm start={shell.start.clone()} /> }
    }

    fn screen(view: View<Self>) -> Html {
        html! { <screen::Screen {view} /> }
    }
}
