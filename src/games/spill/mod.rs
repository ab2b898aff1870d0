//! The Spill at the table.

mod address;
mod board;
mod cards;
mod crew;
mod dangers;
mod fan;
mod goals;
mod log;
mod motion;
mod panels;
mod pieces;
mod question;
mod result;
mod ring;
mod scene;
mod screen;
mod setup;
mod targets;
mod turn;
pub(crate) mod words;

use std::ops::RangeInclusive;

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::{Effect, Setup, Spill, TEAM};
use yew::prelude::*;

pub(crate) use self::result::headline;
use crate::app::Shell;
use crate::platform::sound::Sound;
use crate::screens::rulebook::Rules;
use crate::store::address::{Mistake, Query};
use crate::table::{LogLine, Move, Roster, TableGame, View};

impl TableGame for Spill {
    type Scene = scene::SpillScene;
    type Order = ();

    const SEATS: RangeInclusive<usize> = TEAM..=TEAM;
    const DEFAULT_SEATS: &[Controller] = &[Controller::Person; TEAM];
    const DEFAULT_BOT: Strength = Strength::Hard;
    const STRENGTHS: &[Strength] = &[];

    fn setup_from_query(query: &mut Query, _seats: usize) -> Result<Setup, Mistake> {
        address::setup_from(query)
    }

    fn progress(&self) -> (u16, Seat) {
        (self.turn().max(1), self.seat())
    }

    /// The rig drops the dice.
    fn roller(&self) -> Option<Seat> {
        None
    }

    /// Even a turn with nothing left in it waits, so that it can still be undone.
    fn unasked(&self, _: Option<()>) -> Option<Move<Self>> {
        None
    }

    fn pauses_after(_: Effect) -> bool {
        false
    }

    fn narrate(effect: Effect, roster: &Roster) -> Option<LogLine> {
        log::narrate(effect, roster)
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

    fn rules(&self) -> Rules {
        Rules::Spill(self.team().map(|member| member.specialist))
    }

    fn setup_form(shell: &Shell) -> Html {
        html! { <setup::SetupForm start={shell.start.clone()} /> }
    }

    fn screen(view: View<Self>) -> Html {
        html! { <screen::Screen {view} /> }
    }
}
