//! What every bot offers, whichever game it plays and however it searches.

use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::{Game, Next, Record, Seat, Step};

use crate::Luck;

/// How much work a bot puts into a choice. It is counted, not timed, so results repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Little enough to do on the page's own thread, where no worker can start.
    Low,
    /// What the browser and the arena use.
    Full,
}

/// What a bot may draw on while it chooses.
pub struct Thinking<'a> {
    pub luck: Luck,
    pub effort: Effort,
    /// Lets a slow device think less rather than longer. Never true in seeded play.
    pub out_of_time: &'a dyn Fn() -> bool,
}

impl Thinking<'static> {
    /// Full effort with no deadline: the same seed always gives the same choices.
    pub fn unhurried(seed: u64) -> Self {
        Self { luck: Luck::new(seed), effort: Effort::Full, out_of_time: &|| false }
    }
}

pub trait Bot<G: Game> {
    /// Sees each step of the game, its own included, with the state that it was played in.
    fn observe(&mut self, _before: &G, _step: Step<G>) {}

    /// A legal action for the seat whose choice it is; `None` only if it is nobody's.
    fn choose(&mut self, game: &G, thinking: &mut Thinking) -> Option<G::Action>;
}

impl<G: Game> Bot<G> for Box<dyn Bot<G>> {
    fn observe(&mut self, before: &G, step: Step<G>) {
        self.as_mut().observe(before, step);
    }

    fn choose(&mut self, game: &G, thinking: &mut Thinking) -> Option<G::Action> {
        self.as_mut().choose(game, thinking)
    }
}

/// A game with bots that can sit at the browser's table.
pub trait HasBots: Game {
    fn bot(strength: Strength) -> Box<dyn Bot<Self>>;

    /// The bot for `seat`, minding its manners towards whoever plays the other `seats`.
    fn bot_among(strength: Strength, _seat: Seat, _seats: &[Controller]) -> Box<dyn Bot<Self>> {
        Self::bot(strength)
    }
}

/// What a bot does from the end of a record, until chance or another seat has a say.
pub fn plan<G: HasBots>(
    record: &Record<G>,
    strength: Strength,
    thinking: &mut Thinking,
) -> Vec<G::Action> {
    let turn @ Next::Choice(seat) = record.state().next() else { return Vec::new() };
    let seats: Vec<_> = record.header().players.iter().map(|player| player.controller).collect();
    let mut bot = G::bot_among(strength, seat, &seats);
    for (before, step) in record.history() {
        bot.observe(&before, step);
    }
    let mut game = record.state().clone();
    let mut actions = Vec::new();
    while game.next() == turn {
        let Some(action) = bot.choose(&game, thinking) else { break };
        bot.observe(&game, Step::Action(action));
        if game.play(Step::Action(action), &mut ()).is_err() {
            break;
        }
        actions.push(action);
    }
    actions
}
