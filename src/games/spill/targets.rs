//! Picking what a card, or the Dispatcher, acts on.

use tidetable_rules::spill::{Action, Animal, Depth, Power, PowerKind, Quadrant, Sector, TEAM};
use tidetable_rules::{Game, Seat};
use yew::prelude::*;

use super::aim::Intent;
use super::pieces::{self, token};
use super::question::{Asker, Deed, Question};
use super::{crew, words};
use crate::table::Choice;

impl Asker<'_> {
    pub(super) fn target(&self, power: Power) -> Question {
        let (id, mut question) = match power.kind {
            PowerKind::Travel => {
                ("spill-ask-travel", self.pick_ship(&|ship| self.plays(&[Action::PickShip(ship)])))
            }
            PowerKind::Heal => ("spill-ask-heal", self.pick_patient()),
            PowerKind::Boom => ("spill-ask-boom", self.pick_quadrant(power)),
            PowerKind::Rescue => ("spill-ask-rescue", self.pick_animal()),
            PowerKind::Remove => {
                ("spill-ask-remove", self.pick_die(t!("spill-remove"), "remove", Action::Remove))
            }
            _ => ("spill-ask-return", self.pick_die(t!("spill-return"), "bag", Action::Return)),
        };
        question.text = t!(id, count = power.amount);
        if self.game.check(Action::Done).is_ok() {
            let stop = self.free(t!("spill-done"), Action::Done).quiet().class("aside");
            question.choices.push(stop.note(t!("spill-done-price")));
        }
        question
    }

    /// An action that costs nothing, or why it cannot be played.
    fn free(&self, label: String, action: Action) -> Choice {
        let choice = Choice::new(label, self.plays(&[action]));
        match self.game.check(action) {
            Ok(_) => choice,
            Err(reason) => choice.refused(words::refusal(reason)),
        }
    }

    fn deed(&self, action: Action) -> Option<Deed> {
        self.game.check(action).ok().map(|_| Deed::Prompt(self.plays(&[action])))
    }

    /// A question that is answered on the board, with the picked sector's choices as buttons too.
    fn on_board(
        &self,
        deed_in: &dyn Fn(Sector) -> Option<Deed>,
        choices_in: &dyn Fn(Sector) -> Vec<Choice>,
    ) -> Question {
        let picked = self.aim.sector;
        let detail = |sector| match deed_in(sector) {
            Some(Deed::Ambiguous) => t!("spill-pick-animal", sector = &words::sector(sector)),
            _ => words::sector(sector),
        };
        Question {
            detail: picked.map_or_else(|| t!("spill-pick-sector"), detail),
            choices: picked.map(choices_in).unwrap_or_default(),
            marks: self.marks(deed_in),
            ..Question::default()
        }
    }

    fn pick_die(&self, label: String, icon: &str, action: fn(Sector) -> Action) -> Question {
        self.on_board(&|sector| self.deed(action(sector)), &|sector| {
            vec![self.free(label.clone(), action(sector)).icon(icon).class("job")]
        })
    }

    fn pick_animal(&self) -> Question {
        let deed_in = |sector: Sector| {
            let spaces = Depth::HABITAT.map(|depth| sector.space(depth));
            let deed = spaces.iter().find_map(|&space| self.deed(Action::Rescue(space)))?;
            let is_shared = spaces.iter().all(|&space| self.game.sea().animal(space).is_some());
            Some(if is_shared { Deed::Ambiguous } else { deed })
        };
        let rescue = |action| self.free(t!("spill-rescue"), action).class("job");
        self.on_board(&deed_in, &|sector| self.rescues(sector, &rescue))
    }

    fn pick_quadrant(&self, power: Power) -> Question {
        let choice = |it| self.free(words::quadrant(it), Action::Boom(it)).class("job");
        let mut marks = self.marks(&|sector| self.deed(Action::Boom(sector.quadrant())));
        marks.lit = self.aim.sector.map(|sector| sector.quadrant().sectors()).unwrap_or_default();
        let choices = Quadrant::ALL.map(choice).into();
        Question { detail: words::power_in_full(power), choices, marks, ..Question::default() }
    }

    fn pick_patient(&self) -> Question {
        let choices = self.game.actions().filter_map(|action| {
            let Action::Heal(species) = action else { return None };
            let picture = token(pieces::animal(Animal { species, contaminated: true }, 50.0));
            Some(self.free(words::species(species), action).picture(picture).class("job patient"))
        });
        Question { choices: choices.collect(), ..Question::default() }
    }

    fn pick_ship(&self, pick: &dyn Fn(Seat) -> Callback<()>) -> Question {
        let roster = &self.view.roster;
        let choice = |seat| {
            let badge = crew::emblem(self.game, roster, seat);
            Choice::new(roster.name(seat).to_owned(), pick(seat)).picture(badge).class("job")
        };
        let deed_in = |sector| {
            let mut moored = Seat::all(TEAM).filter(|&seat| self.game.member(seat).ship == sector);
            let press = pick(moored.next()?);
            Some(if moored.next().is_some() { Deed::Ambiguous } else { Deed::Prompt(press) })
        };
        Question {
            choices: Seat::all(TEAM).map(choice).collect(),
            marks: self.marks(&deed_in),
            ..Question::default()
        }
    }

    pub(super) fn steer(
        &self,
        ship: Seat,
        action_to: &dyn Fn(Sector) -> Option<Action>,
    ) -> Question {
        let mut question = self.on_board(&|to| self.deed(action_to(to)?), &|to| {
            let sail = action_to(to).map(|action| self.free(t!("spill-sail-here"), action));
            sail.map(|choice| choice.icon("sail").class("job")).into_iter().collect()
        });
        question.text = t!("spill-ask-steer", name = self.view.roster.name(ship));
        question.marks.focus = self.aim.sector.or(Some(self.game.member(ship).ship));
        question
    }

    pub(super) fn dispatch(&self, ship: Option<Seat>) -> Question {
        let mut question = match ship {
            Some(ship) => self.steer(ship, &|to| self.game.dispatch_to(ship, to).ok()),
            None => Question {
                text: t!("spill-ask-dispatch"),
                detail: words::ability(&self.game.active_sailor().ability),
                ..self.pick_ship(&|ship| self.intends(Intent::Dispatch(Some(ship))))
            },
        };
        question.choices.push(self.back(t!("cancel")));
        question
    }
}
