//! A dive on the analysis board.

use serde::{Deserialize, Serialize};
use tidetable_bots::odds::prospect;
use tidetable_rules::deep_sea::{Action, CHIPS, DeepSea, Effect, Outcome, Phase, Treasure};
use tidetable_rules::{Game, Record, Step};
use yew::prelude::*;

use super::board::arrow;
use super::chips::{face_down, face_up};
use super::editor::Draft;
use super::{dice, panels, result};
use crate::i18n::{decimal, percent, side_by_side};
use crate::play::Playable;
use crate::screens::analysis::{Analysed, Dial};
use crate::table::Roster;
use crate::table::coach::option_text;
use crate::ui::{art, icon};

/// For the diver whose turn it is.
#[derive(Serialize, Deserialize)]
pub(crate) struct Odds {
    home: f32,
    haul: f32,
}

impl Analysed for DeepSea {
    type Draft = Draft;
    type Odds = Odds;

    const PLAYOUTS: u32 = 1000;
    const PLOT_PLAYOUTS: Option<u32> = Some(200);
    const DIALS: &[Dial<Draft>] = &[
        Dial { key: "air", label: "dial-air", most: 25, read: Draft::air, set: Draft::set_air },
        Dial {
            key: "depth",
            label: "editor-depth",
            most: CHIPS as u8,
            read: Draft::depth,
            set: Draft::set_depth,
        },
        Dial { key: "load", label: "dial-load", most: 8, read: Draft::load, set: Draft::set_load },
    ];
    const METHOD: &str = "analysis-dive-method";

    fn question(&self, roster: &Roster) -> String {
        let name = roster.name(self.seat());
        match (self.phase(), underfoot(self)) {
            (Phase::Declare, _) if self.diver(self.seat()).load() > 0 => {
                t!("ask-heading", name = name)
            }
            (Phase::Declare, _) => t!("turn-of", name = name),
            (Phase::Roll { .. }, _) => t!("analysis-ask-roll", name = name),
            (Phase::Keep(_), _) => t!("ask-keep", name = name),
            (Phase::Search, Some(it)) => t!("ask-take", name = name, count = it.chip_count()),
            (Phase::Search, None) => t!("ask-drop", name = name),
            (Phase::Sink, _) => t!("ask-sink", name = name),
            (Phase::DrawStarter | Phase::Reveal(_), _) => t!("analysis-ask-chance"),
            (Phase::Over, _) => result::headline(self, roster),
        }
    }

    fn name(&self, step: Step<Self>, roster: &Roster) -> String {
        let name = match step {
            // With no word of the chip, which a plot against depth changes.
            Step::Action(Action::Take) => t!("take"),
            Step::Action(Action::Pass) if underfoot(self).is_some() => t!("leave"),
            Step::Action(action) => option_text(self, &[action]),
            Step::Outcome(Outcome::Roll(roll)) => t!("analysis-rolls", sum = roll.total()),
            Step::Outcome(Outcome::Reveal(value)) => t!("points", points = value.points()),
            Step::Outcome(Outcome::Starter(seat)) => {
                t!("log-dive-began", dive = self.dive(), name = roster.name(seat))
            }
        };
        let mut effects = Vec::new();
        _ = self.clone().play(step, &mut effects);
        let way = effects.into_iter().find_map(|effect| match effect {
            Effect::Swam { from, to, .. } if from == to => Some(t!("keep-stay")),
            Effect::Swam { to, .. } => Some(t!("keep-depth", depth = to)),
            _ => None,
        });
        side_by_side([name].into_iter().chain(way).collect())
    }

    fn picture(&self, step: Step<Self>) -> Html {
        let chip = |treasure: Option<Treasure>| treasure.map(face_down).unwrap_or_default();
        let hand = self.diver(self.seat()).hand();
        match step {
            Step::Action(Action::Swim { boost: true, .. }) => icon("boost"),
            Step::Action(Action::Swim { heading, .. }) => art("icon", arrow(heading)),
            Step::Action(Action::Take) => chip(underfoot(self)),
            Step::Action(Action::Pass) => icon("close"),
            Step::Action(Action::Drop(slot)) => chip(hand.get(usize::from(slot)).copied()),
            Step::Action(Action::Sink(level)) => face_down(Treasure::chip(level)),
            Step::Action(Action::Keep(_)) | Step::Outcome(Outcome::Starter(_)) => icon("dice"),
            Step::Outcome(Outcome::Roll(roll)) => dice::faces(roll, None),
            Step::Outcome(Outcome::Reveal(value)) => face_up(value),
        }
    }

    fn odds(record: &Record<Self>, action: Option<Action>) -> Option<Odds> {
        let seats: Vec<_> = record.header().players.iter().map(|it| it.controller).collect();
        let (prospect, seat) = (prospect(record.state(), &seats, action)?, record.state().seat());
        Some(Odds { home: prospect.home[seat.index()], haul: prospect.haul[seat.index()] })
    }

    fn say_odds(&self, &Odds { home, haul }: &Odds) -> Vec<String> {
        vec![
            t!("analysis-home", chance = percent(home)),
            t!("analysis-haul", points = &decimal(haul)),
        ]
    }

    fn standing(&self, roster: &Roster) -> Html {
        let scene = self.scene();
        let diver = |seat| {
            html! {
                <div class="diver-standing">
                    { roster.badge(seat) }
                    <h3>{ roster.name(seat) }</h3>
                    { panels::details(&scene, seat) }
                </div>
            }
        };
        roster.seats().map(diver).collect()
    }
}

fn underfoot(game: &DeepSea) -> Option<Treasure> {
    game.tile(game.diver(game.seat()).depth())?.treasure()
}
