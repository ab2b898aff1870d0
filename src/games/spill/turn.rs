//! The questions of a turn: what to do in a sector, and whether to end it.

use tidetable_rules::spill::{Action, Depth, Ending, Illegal, Payment, Sector, Spill};
use yew::prelude::*;

use super::aim::Intent;
use super::board::Tab;
use super::pieces::{self, die_icon, meter, token};
use super::question::{Asker, Deed, Question};
use super::{crew, words};
use crate::i18n::sentences;
use crate::table::Choice;

/// More points than this are written as a number.
const MOST_PIPS: u8 = 6;

impl Asker<'_> {
    /// In the ship's own sector, or in one that has been picked.
    pub(super) fn work(&self) -> Question {
        let (game, member) = (self.game, self.game.active_sailor());
        let sector = self.aim.sector.unwrap_or(member.ship);
        let mut marks =
            self.marks(&|to| Some(Deed::Previewed(self.plays(&game.sail_to(to).ok()?.actions))));
        marks.focus = Some(sector);
        for (to, payment) in Sector::all().filter_map(|to| Some((to, game.sail_to(to).ok()?))) {
            let tab =
                Tab { sector: to, cost: cost(&payment, None), press: self.plays(&payment.actions) };
            if sector == member.ship && payment.actions.len() == 1 {
                marks.tabs.push(tab.clone());
            }
            marks.voyages.push(tab);
        }
        marks.lit = member.ship.within(if game.points() > 0 { member.reach() } else { 0 });

        let mut choices = self.jobs(sector);
        let detail = if sector == member.ship {
            choices.extend(self.tools());
            self.advice()
        } else {
            let voyage = game.sail_to(sector);
            let stops = voyage.iter().flat_map(|payment| &payment.actions);
            let stops = stops.filter_map(|action| match *action {
                Action::Move(stop) => Some(stop),
                _ => None,
            });
            marks.route = [member.ship].into_iter().chain(stops).collect();
            choices.insert(0, self.priced(t!("spill-sail-here"), None, voyage).icon("sail"));
            choices.push(self.back(t!("cancel")));
            t!("spill-away", sector = &words::sector(sector), count = member.moves_to(sector))
        };
        let text = t!("spill-ask-work", name = &self.name(), count = game.points());
        let is_dire = sector == member.ship && game.danger().loss().is_some();
        Question { text, detail, is_dire, choices, marks, ..Question::default() }
    }

    /// The line under the question: how the game would end, or else how to go on, and the weather.
    fn advice(&self) -> String {
        let game = self.game;
        let has_card = game.cards().iter().flatten().any(|card| card.ready().is_some());
        let next = match (game.verdict(), game.points()) {
            (Some(ending), _) => return words::verdict(ending),
            (None, 0) if has_card => t!("spill-advice-card"),
            (None, 0) => t!("spill-advice-spent", count = game.extras_left()),
            (None, _) => t!("spill-advice"),
        };
        sentences([next].into_iter().chain(crew::weather_now(game)).collect())
    }

    /// Rescue, return and remove, with any sailing that they need.
    fn jobs(&self, sector: Sector) -> Vec<Choice> {
        let job = |label, gloss, action| {
            self.priced(label, gloss, self.game.sail_and(action)).class("job")
        };
        let on_oil = |label, gloss, action| job(label, Some(gloss), action);
        let mut jobs = self.rescues(sector, &|rescue| job(t!("spill-rescue"), None, rescue));
        jobs.push(
            on_oil(t!("spill-return"), t!("spill-return-gloss"), Action::Return(sector))
                .icon("bag"),
        );
        jobs.push(
            on_oil(t!("spill-remove"), t!("spill-remove-gloss"), Action::Remove(sector))
                .icon("remove"),
        );
        jobs
    }

    /// A choice for each animal in the sector, or one that says there is none.
    pub(super) fn rescues(&self, sector: Sector, choice: &dyn Fn(Action) -> Choice) -> Vec<Choice> {
        let spaces = [Depth::Outer, Depth::Middle].map(|depth| sector.space(depth));
        let mut choices = Vec::new();
        for space in spaces {
            let Some(animal) = self.game.sea().animal(space) else { continue };
            let name = html! { <span class="unseen">{ words::animal(animal) }{ " " }</span> };
            let picture = [token(pieces::animal(animal, 50.0)), name].into_iter().collect();
            choices.push(choice(Action::Rescue(space)).picture(picture));
        }
        if choices.is_empty() {
            choices.push(choice(Action::Rescue(spaces[0])).icon("rescue"));
        }
        choices
    }

    fn tools(&self) -> Vec<Choice> {
        let (game, ability) = (self.game, self.game.active_sailor().ability);
        let mut tools = Vec::new();
        if ability.stem > 0 {
            tools.push(self.priced(t!("spill-stem"), None, game.pay_for(Action::Stem)).quiet());
        }
        if ability.dispatch > 0 {
            let press = self.intends(Intent::Dispatch(None));
            let choice = Choice::new(t!("spill-dispatch"), press).quiet();
            tools.push(match game.check(Action::Dispatch { ship: game.seat(), by: 1 }) {
                Ok(_) => choice.note(t!("spill-free")),
                Err(reason) => choice.refused(words::refusal(reason)),
            });
        }
        let extra = Choice::new(t!("spill-extra"), self.plays(&[Action::Extra])).quiet();
        tools.push(match game.check(Action::Extra) {
            Ok(_) => {
                extra.note(t!("spill-extra-price", count = u8::from(game.extra_pools_a_die())))
            }
            Err(reason) => extra.refused(words::refusal(reason)),
        });
        let is_win = game.verdict().is_some_and(Ending::is_win);
        let is_done = is_win || game.points() == 0;
        let press = if is_win || (is_done && game.verdict().is_none()) {
            self.plays(&[Action::EndTurn])
        } else {
            self.intends(Intent::EndTurn)
        };
        let end = Choice::new(t!("spill-end-turn"), press);
        tools.push(if is_done { end } else { end.quiet() });
        tools
    }

    /// A button with its cost, or with why it cannot be had. Only what needs no extra is yellow.
    fn priced(
        &self,
        label: String,
        gloss: Option<String>,
        payment: Result<Payment, Illegal>,
    ) -> Choice {
        match payment {
            Ok(payment) => {
                let choice =
                    Choice::new(label, self.plays(&payment.actions)).footer(cost(&payment, gloss));
                if payment.extras > 0 { choice.quiet() } else { choice }
            }
            Err(reason) => Choice::new(label, Callback::noop()).refused(words::refusal(reason)),
        }
    }

    /// The way back is last, where End turn was, so that a second tap there throws nothing away.
    pub(super) fn confirm_end(&self) -> Question {
        let (text, detail) = match self.game.verdict() {
            Some(ending) => (t!("spill-ask-lose"), words::verdict(ending)),
            None => (t!("spill-ask-end"), t!("spill-unspent", count = self.game.points())),
        };
        let end = Choice::new(t!("spill-end-anyway"), self.plays(&[Action::EndTurn])).quiet();
        let stay = Choice::new(t!("spill-play-on"), self.intends(Intent::Work)).way_out();
        let is_dire = self.game.verdict().is_some();
        Question { text, detail, is_dire, choices: vec![end, stay], ..Question::default() }
    }
}

/// Points as pips, and the dice that the extra actions among them add to the next spill.
fn cost(&Payment { points, dice, .. }: &Payment, gloss: Option<String>) -> Html {
    html! {
        <small class="cost">
            <span class="unseen">{ t!("spill-cost", points = points, dice = dice) }</span>
            { pips(points, points) }
            if dice > 0 { { more_dice(dice) } }
            { gloss
                .filter(|_| dice == 0)
                .map(|gloss| html! { <span class="gloss">{ gloss }</span> }) }
        </small>
    }
}

fn pips(filled: u8, total: u8) -> Html {
    if total > MOST_PIPS {
        return html! { <b aria-hidden="true">{ filled }{ meter("pips", 1, 1) }</b> };
    }
    meter("pips", filled, total)
}

/// The points left. While they can be bought, the extra ones too, and the dice that the next adds.
pub(super) fn purse(game: &Spill, is_buying: bool) -> Html {
    let total = game.active_sailor().turn_points().max(game.points());
    let extras = if is_buying { game.extras_left() } else { 0 };
    html! {
        <div class="purse">
            { pips(game.points(), total) }
            if extras > 0 {
                { meter("pips extras", 0, extras) }
                { more_dice(game.extra_pools_a_die().into()) }
            }
        </div>
    }
}

fn more_dice(dice: u8) -> Html {
    html! { <b aria-hidden="true">{ format!("+{dice}") }{ die_icon() }</b> }
}
