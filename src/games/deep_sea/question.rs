//! What a person is asked, built from the actions that the rules offer.

use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Level, Phase, Roll, Treasure};
use yew::prelude::*;

use super::board::Marks;
use super::chips::face_down;
use super::labels::{label, may_turn, pictured, underfoot};
use super::odds::Coach;
use super::{dice, swim_on};
use crate::play::Move;
use crate::table::{Choice, View};

#[derive(Default)]
pub(super) struct Question {
    pub(super) text: String,
    pub(super) detail: String,
    pub(super) choices: Vec<Choice>,
    pub(super) marks: Marks,
}

/// Two of the Boost dice, and where they lead.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    sum: u8,
    pub(super) depth: u8,
}

impl Pair {
    pub(super) fn action(self) -> Action {
        Action::Keep(self.sum)
    }
}

/// The pairs on offer, nearest first. Those that lead to the same tile count as one.
pub(super) fn distinct_pairs(game: &DeepSea) -> Vec<Pair> {
    let heading = game.diver(game.seat()).heading();
    let mut pairs: Vec<Pair> = Vec::new();
    for action in game.actions() {
        let Action::Keep(sum) = action else { break };
        let depth = game.destination(game.seat(), heading, sum);
        pairs.retain(|pair| pair.depth != depth);
        pairs.push(Pair { sum, depth });
    }
    pairs
}

/// `set_picking` turns the choice of a tile to swim on to on and off.
pub(super) fn ask(
    view: &View<DeepSea>,
    coach: Coach,
    is_picking: bool,
    set_picking: &Callback<bool>,
) -> Question {
    let game = view.session.game();
    let asker = Asker { view, game, coach, name: &view.roster.called(game.seat()) };
    let can_swim_on = swim_on::targets(game).is_some()
        && !view.is_puzzle()
        && !view.session.is_by_hand()
        && !matches!(game.phase(), Phase::Keep(_));
    let mut question = match game.phase() {
        _ if is_picking && can_swim_on => return asker.pick_tile(set_picking),
        Phase::Declare | Phase::Roll { .. } => asker.swim(),
        Phase::Keep(roll) => asker.keep(roll),
        Phase::Search => match underfoot(game) {
            Some(treasure) => asker.take(treasure),
            None => asker.drop_one(),
        },
        Phase::Sink => asker.sink(),
        Phase::DrawStarter | Phase::Reveal(_) | Phase::Over => Question::default(),
    };
    if can_swim_on {
        question.choices.push(Choice::new(t!("swim-on"), set_picking.reform(|()| true)).quiet());
    }
    question
}

struct Asker<'a> {
    view: &'a View<DeepSea>,
    game: &'a DeepSea,
    coach: Coach<'a>,
    name: &'a str,
}

impl Asker<'_> {
    fn button(&self, play: Move<DeepSea>) -> Choice {
        let action = play.actions.first().copied();
        let choice = Choice::new(label(self.game, action), self.view.plays(play));
        self.coach.dress(self.view, choice, action)
    }

    fn choice(&self, action: Action) -> Choice {
        let picture = pictured(self.game, action).map(face_down).unwrap_or_default();
        self.button(Move::of([action])).picture(picture)
    }

    fn swim(&self) -> Question {
        let (game, name) = (self.game, self.name);
        let diver = game.diver(game.seat());
        let mut ways: Vec<(Heading, bool, Move<DeepSea>)> = Vec::new();
        for action in game.actions() {
            if let Action::Swim { heading, boost } = action {
                ways.push((heading, boost, Move::of([action]).and_roll()));
            }
        }
        if let Phase::Roll { boosted } = game.phase() {
            ways.push((diver.heading(), boosted, Move::roll()));
        }
        let may_turn = may_turn(game);
        let mut question = Question {
            text: match diver.heading() {
                _ if may_turn => t!("ask-heading", name = name),
                Heading::Down => t!("ask-roll-down", name = name),
                Heading::Up => t!("ask-roll-up", name = name),
            },
            detail: match diver.load() {
                0 if diver.heading() == Heading::Down && !may_turn => t!("ask-roll-empty"),
                load => t!("ask-roll-load", load = load),
            },
            ..Question::default()
        };
        for (heading, boost, play) in ways {
            let arrow = if heading == Heading::Up { "up" } else { "down" };
            let choice = self.button(play);
            question.choices.push(match (boost, may_turn) {
                (false, true) => choice.icon(arrow),
                (false, false) => choice.icon("dice"),
                (true, true) => choice.icon(arrow).note(t!("boost-cost")).quiet(),
                (true, false) => choice.icon("boost").note(t!("boost-cost")),
            });
            if !boost {
                let moves =
                    game.reach(heading, false).into_iter().filter(|&depth| depth != diver.depth());
                question.marks.reach.extend(moves.map(|depth| (depth, heading)));
            }
        }
        question
    }

    fn keep(&self, roll: Roll) -> Question {
        let diver = self.game.diver(self.game.seat());
        let pairs = distinct_pairs(self.game);
        let choice = |pair: &Pair| {
            let note = if pair.depth == diver.depth() {
                t!("keep-stay")
            } else {
                t!("keep-depth", depth = pair.depth)
            };
            let faces = html! {
                <span class="faces pair">{ dice::faces(roll, roll.die_left_out(pair.sum)) }</span>
            };
            self.choice(pair.action()).picture(faces).note(note)
        };
        let moves = pairs.iter().filter(|pair| pair.depth != diver.depth());
        Question {
            text: t!("ask-keep", name = self.name),
            detail: t!("ask-keep-load", load = diver.load()),
            choices: pairs.iter().rev().map(choice).collect(),
            marks: Marks {
                reach: moves.map(|pair| (pair.depth, diver.heading())).collect(),
                ..Marks::default()
            },
        }
    }

    fn take(&self, treasure: Treasure) -> Question {
        let points = |pick: fn(Level) -> Option<u8>| treasure.chips().filter_map(pick).sum::<u8>();
        let least = points(|level| level.values().next().map(|value| value.points()));
        let most = points(|level| level.values().last().map(|value| value.points()));
        Question {
            text: t!("ask-take", name = self.name, count = treasure.chip_count()),
            detail: t!("ask-take-worth", least = least, most = most),
            choices: vec![self.choice(Action::Take), self.choice(Action::Pass)],
            ..Question::default()
        }
    }

    fn drop_one(&self) -> Question {
        let drops = self.game.actions().filter(|action| matches!(action, Action::Drop(_)));
        Question {
            text: t!("ask-drop", name = self.name),
            detail: t!("ask-drop-why"),
            choices: [Action::Pass].into_iter().chain(drops).map(|it| self.choice(it)).collect(),
            ..Question::default()
        }
    }

    fn sink(&self) -> Question {
        let in_order = Choice::new(
            t!("sink-in-order"),
            self.view.plays(Move::of(self.game.sinking_in_order())),
        );
        let levels = self.game.actions().map(|sink| self.choice(sink).quiet());
        Question {
            text: t!("ask-sink", name = self.name),
            detail: t!("ask-sink-room", room = self.game.room_in_stack()),
            choices: [in_order].into_iter().chain(levels).collect(),
            ..Question::default()
        }
    }

    fn pick_tile(&self, set_picking: &Callback<bool>) -> Question {
        let targets = swim_on::targets(self.game).into_iter().flatten().filter_map(|depth| {
            Some((depth, self.view.orders(swim_on::next_move(self.game, depth)?, Some(depth))))
        });
        Question {
            text: t!("ask-swim-on"),
            detail: t!("ask-swim-on-how"),
            choices: vec![
                Choice::new(t!("cancel"), set_picking.reform(|()| false)).quiet().way_out(),
            ],
            marks: Marks { targets: targets.collect(), ..Marks::default() },
        }
    }
}
