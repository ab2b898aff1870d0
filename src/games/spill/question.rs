//! What a person is asked, built from what the rules allow and what they have in hand.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Action, Phase, Sector, Spill};
use yew::prelude::*;

use super::aim::{Aim, Intent};
use super::board::{Marks, Tap};
use super::overlay::Overlay;
use super::scene::only;
use super::{cards, names, words};
use crate::i18n::sentences;
use crate::play::{Control, Move};
use crate::table::{Choice, View};

#[derive(Default)]
pub(super) struct Question {
    pub(super) text: String,
    pub(super) detail: String,
    /// Whether the detail warns of a loss.
    pub(super) is_dire: bool,
    pub(super) choices: Vec<Choice>,
    pub(super) marks: Marks,
    /// Cards to choose among.
    pub(super) offers: Html,
}

impl Question {
    /// A hinted turn takes the ring over from the odds.
    pub(super) fn coach(&mut self, risk: Option<Overlay>, hinted: Option<Overlay>) {
        if let Some(risk) = risk {
            self.detail = sentences(vec![std::mem::take(&mut self.detail), risk.line]);
            self.marks.tags = risk.tags;
        }
        if let Some(hinted) = hinted {
            (self.marks.tags, self.marks.route) = (hinted.tags, hinted.route);
            // They lie in the ship's lane, where they would hide the route.
            self.marks.tabs.clear();
        }
    }

    /// A lesson in sailing lights only the sector that it asks for.
    pub(super) fn point_to(&mut self, sector: Sector) {
        self.marks.lit = only(sector);
        self.marks.tabs.retain(|tab| tab.sector == sector);
        self.marks.voyages.retain(|tab| tab.sector == sector);
    }
}

pub(super) struct Asker<'a> {
    pub(super) view: &'a View<Spill>,
    pub(super) game: &'a Spill,
    pub(super) aim: Aim,
    /// Takes an aim and the length of the record that it is for.
    pub(super) set_aim: Callback<(usize, Aim)>,
}

/// What a tap on a sector leads to.
pub(super) enum Deed {
    /// Done at once, where a tap is likely to hit the sector that was meant.
    Prompt(Callback<()>),
    /// Shown first, and done by a second tap.
    Previewed(Callback<()>),
    /// The sector holds more than one thing that could be meant, so only a button does it.
    Ambiguous,
}

impl Asker<'_> {
    pub(super) fn ask(&self) -> Question {
        match (self.game.phase(), self.aim.intent) {
            (Phase::Keep(dealt), _) => Question {
                text: t!("spill-ask-keep", name = &self.name()),
                detail: t!("spill-ask-keep-why"),
                offers: cards::dealt(self.game.pack(), dealt, &|action| self.plays(&[action])),
                ..Question::default()
            },
            (Phase::PlaceCube, _) => Question {
                text: t!("spill-ask-cube", name = &self.name()),
                detail: t!("spill-ask-cube-why"),
                offers: cards::with_room(self.game, &|action| self.plays(&[action])),
                ..Question::default()
            },
            (Phase::Target(power), _) => self.target(power),
            (Phase::Steer { ship, .. }, _) => self.steer(ship, &|to| Some(Action::Move(to))),
            (_, Intent::Work) => self.work(),
            (_, Intent::Card(slot)) => self.use_card(slot),
            (_, Intent::Dispatch(ship)) => self.dispatch(ship),
            (_, Intent::EndTurn) => self.confirm_end(),
        }
    }

    pub(super) fn name(&self) -> String {
        self.view.roster.called(self.game.seat())
    }

    /// The last action may still be on its way across the board, and is cut short.
    pub(super) fn plays(&self, actions: &[Action]) -> Callback<()> {
        let skip = self.view.on(Control::Skip);
        let play = self.view.plays(Move::of(actions.iter().copied()));
        // A card's next target is likely near its last, so the fan stays where it is.
        let sector = self.aim.sector.filter(|_| self.is_picking_pieces());
        let next = (self.view.session.steps() + actions.len(), Aim { sector, ..Aim::default() });
        let set_aim = self.set_aim.clone();
        Callback::from(move |()| {
            skip.emit(());
            play.emit(());
            set_aim.emit(next);
        })
    }

    fn is_picking_pieces(&self) -> bool {
        matches!(self.game.phase(), Phase::Target(power) if power.amount > 1)
            && self.game.check(Action::PickShip(Seat::FIRST)).is_err()
    }

    fn aims(&self, aim: Aim) -> Callback<()> {
        let steps = self.view.session.steps();
        self.set_aim.reform(move |()| (steps, aim))
    }

    pub(super) fn intends(&self, intent: Intent) -> Callback<()> {
        self.aims(Aim { intent, sector: None })
    }

    pub(super) fn back(&self, label: String) -> Choice {
        Choice::new(label, self.intends(Intent::Work)).quiet().way_out()
    }

    /// Lights the sectors that have a deed. A first tap picks a sector, and a second does its deed.
    pub(super) fn marks(&self, deed_in: &dyn Fn(Sector) -> Option<Deed>) -> Marks {
        let mut marks = Marks { focus: self.aim.sector, ..Marks::default() };
        for sector in Sector::all() {
            let pick = self.aims(Aim { sector: Some(sector), ..self.aim });
            let is_picked = self.aim.sector == Some(sector);
            let deed = deed_in(sector);
            if deed.is_some() {
                marks.lit = marks.lit | only(sector);
            }
            let (precise, rough, is_step) = match deed {
                Some(Deed::Prompt(press) | Deed::Previewed(press)) if is_picked => {
                    (press.clone(), press, true)
                }
                Some(Deed::Prompt(press)) => (press, pick, true),
                Some(Deed::Previewed(_)) => (pick.clone(), pick, true),
                Some(Deed::Ambiguous) | None => (pick.clone(), pick, false),
            };
            marks.taps.push(Tap { precise, rough, is_step });
        }
        marks
    }

    fn use_card(&self, slot: u8) -> Question {
        let face_up = self.game.cards().get(usize::from(slot)).copied().flatten();
        let Some((card, power)) = face_up.and_then(|it| Some((it.card, it.ready()?))) else {
            return self.work();
        };
        let mut use_it = Choice::new(t!("spill-use"), self.plays(&[Action::Use { slot }]));
        if !self.game.has_use_for(power.kind) {
            use_it = use_it.note(t!("spill-use-wasted"));
        }
        Question {
            text: t!("spill-ask-use", card = &names::card(self.game.pack(), card)),
            detail: words::power_in_full(power),
            choices: vec![use_it, self.back(t!("cancel")).class("aside")],
            ..Question::default()
        }
    }
}
