//! The Spill on the analysis board.

use serde::{Deserialize, Serialize};
use tidetable_bots::Thinking;
use tidetable_bots::advice::{Advise, after};
use tidetable_bots::odds::spill_risk;
use tidetable_rules::spill::{Action, Animal, FaceUp, Outcome, Phase, Position, Spill, limits};
use tidetable_rules::{Game, Next, Record, Step};
use yew::prelude::*;

use super::editor::Draft;
use super::overlay::risk_in_words;
use super::{crew, dangers, goals, names, pieces, result, words};
use crate::i18n::join;
use crate::play::jobs::Actions;
use crate::screens::analysis::{Analysed, Dial};
use crate::table::Roster;
use crate::table::coach::CoachWords;
use crate::ui::{art, icon};

/// How the strongest bot finishes the turn after an action.
#[derive(Serialize, Deserialize)]
pub(crate) struct Sequel {
    /// That action, and then the bot's.
    turn: Actions<Spill>,
    /// Of a losing board after the next spill; `None` unless the turn can be planned to its end.
    risk: Option<f32>,
}

impl Analysed for Spill {
    type Draft = Draft;
    type Odds = Sequel;

    const PLAYOUTS: u32 = 200;
    const PLOT_PLAYOUTS: Option<u32> = None;
    const DIALS: &[Dial<Draft>] = &[
        Dial {
            key: "points",
            label: "editor-points",
            most: Position::MOST_IN_HAND,
            read: |draft| (draft.position.falling == 0).then_some(draft.position.points),
            set: |draft, points| {
                draft.position.points = points;
                Some(())
            },
        },
        Dial {
            key: "track",
            label: "spill-track",
            most: *limits::TRACK_STEPS.end() - 1,
            read: |draft| Some(draft.position.track),
            set: |draft, track| {
                draft.position.track = track;
                Some(())
            },
        },
    ];
    const METHOD: &str = "analysis-spill-method";

    fn question(&self, roster: &Roster) -> String {
        let name = roster.name(self.seat());
        match self.phase() {
            Phase::Over(ending) => result::headline(ending),
            Phase::Act => t!("spill-ask-work", name = name, count = self.points()),
            Phase::Keep(_) => t!("spill-ask-keep", name = name),
            Phase::PlaceCube => t!("spill-ask-cube", name = name),
            Phase::Target(power) => words::power(power),
            Phase::Steer { ship, .. } => t!("spill-ask-steer", name = roster.name(ship)),
            Phase::Spill | Phase::FirstOil => t!("analysis-ask-die", count = self.falling()),
            _ => t!("analysis-ask-chance"),
        }
    }

    fn name(&self, step: Step<Self>, roster: &Roster) -> String {
        match step {
            Step::Action(Action::PickShip(ship)) => t!("analysis-ship", name = roster.name(ship)),
            Step::Action(Action::Done) => t!("spill-done"),
            Step::Action(action) => self.orders(&[action]).into_iter().next().unwrap_or_default(),
            Step::Outcome(Outcome::Animal(species)) => words::species(species),
            Step::Outcome(Outcome::WinCard(card)) => names::win_card(self.pack(), card),
            Step::Outcome(Outcome::Start(face)) => {
                self.active().ship.quadrant().sector(face).map(words::sector).unwrap_or_default()
            }
            Step::Outcome(Outcome::Card(card)) => names::card(self.pack(), card),
            Step::Outcome(Outcome::Oil(sector)) => words::sector(sector),
            Step::Outcome(Outcome::Weather(weather)) => {
                words::weather(&self.pack().weather, weather)
            }
        }
    }

    fn picture(&self, step: Step<Self>) -> Html {
        let animal = |animal| pieces::token(pieces::animal(animal, 52.0));
        match step {
            Step::Action(Action::Rescue(space)) => {
                self.sea().animal(space).map(animal).into_iter().collect()
            }
            Step::Action(Action::Heal(species)) | Step::Outcome(Outcome::Animal(species)) => {
                animal(Animal { species, contaminated: false })
            }
            Step::Action(Action::Move(_) | Action::Dispatch { .. } | Action::PickShip(_))
            | Step::Outcome(Outcome::Start(_)) => icon("sail"),
            Step::Action(Action::Return(_) | Action::Stem | Action::Boom(_)) => icon("bag"),
            Step::Action(Action::Remove(_)) => icon("remove"),
            Step::Action(Action::Extra) => icon("plus"),
            Step::Action(Action::Done | Action::EndTurn) => icon("check"),
            Step::Action(Action::Keep(_) | Action::Use { .. } | Action::PlaceCube { .. })
            | Step::Outcome(Outcome::Card(_)) => art("cube", "cube"),
            Step::Outcome(Outcome::WinCard(_)) => icon("flag"),
            Step::Outcome(Outcome::Oil(sector)) => pieces::token(pieces::die(sector.face(), 46.0)),
            Step::Outcome(Outcome::Weather(it)) => art("token", &format!("weather-{}", it.key())),
        }
    }

    fn odds(record: &Record<Self>, action: Option<Action>) -> Option<Sequel> {
        let (game, action) = (record.state(), action?);
        let mut turn = vec![action];
        let next = after(game, &turn)?;
        if !Self::ends_option(action) && matches!(next.next(), Next::Choice(_)) {
            turn.extend(next.options(&mut Thinking::unhurried(0)).into_iter().next()?);
        }
        let end = turn.strip_suffix(&[Action::EndTurn]).and_then(|work| after(game, work));
        Some(Sequel { risk: end.map(|end| spill_risk(&end).loss), turn: Actions(turn) })
    }

    fn say_odds(&self, Sequel { turn, risk }: &Sequel) -> Vec<String> {
        let (first, rest) = turn.0.split_at(turn.0.len().min(1));
        let rest = after(self, first).filter(|_| !rest.is_empty()).map(|next| next.orders(rest));
        let rest = rest.map(|orders| t!("analysis-then", rest = &join("coach-then", orders)));
        rest.into_iter().chain(risk.map(risk_in_words)).collect()
    }

    fn standing(&self, roster: &Roster) -> Html {
        let member = |seat| {
            html! {
                <div class="member-standing">
                    <h3>{ roster.name(seat) }</h3>
                    { crew::details(self, roster, seat) }
                </div>
            }
        };
        let card = |face_up: &FaceUp| {
            let total =
                face_up.offer().or(face_up.offers().first().copied()).map_or(0, |it| it.cubes);
            html! {
                <li>
                    <b>{ names::card(self.pack(), face_up.card) }</b>
                    { t!("spill-cubes", count = face_up.cubes, total = total) }
                </li>
            }
        };
        html! {
            <>
                <section class="goals">{ goals::panel(self) }</section>
                <section class="dangers">{ dangers::panel(self) }</section>
                <section>
                    <h2>{ t!("spill-cards") }</h2>
                    <ul class="laid-cards">{ for self.cards().iter().flatten().map(card) }</ul>
                </section>
                <>{ for roster.seats().map(member) }</>
            </>
        }
    }
}
