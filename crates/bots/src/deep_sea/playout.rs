//! Imagined endings of the dive under way, against the rivals as they have been read.

use tidetable_rules::deep_sea::{Action, DeepSea, Outcome, Phase, Tile};
use tidetable_rules::record::StepCode;
use tidetable_rules::{Game, Next, Step};

use super::judge::Judge;
use super::reading::{Guess, Suspects};
use crate::Luck;

const MEMORY_BITS: u32 = 12;

/// An action, after which the diver plays as the network would.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) action: Action,
    /// How many more tiles the diver passes over first, whatever the network says.
    pub(super) patience: u8,
}

pub(super) struct Playouts<'a> {
    start: &'a DeepSea,
    judge: Judge<'a>,
    suspects: Suspects,
    /// The diver's own later choices, by [`situation`]. Asking the network every time would cost
    /// several times as much.
    memory: Vec<Option<(u32, Action)>>,
}

impl<'a> Playouts<'a> {
    pub(super) fn new(start: &'a DeepSea, judge: Judge<'a>, suspects: Suspects) -> Self {
        Self { start, judge, suspects, memory: vec![None; 1 << MEMORY_BITS] }
    }

    /// How well each plan does, with the same rivals and dice.
    pub(super) fn compare<const N: usize>(
        &mut self,
        plans: [Plan; N],
        luck: &mut Luck,
    ) -> [f32; N] {
        let guesses = self.suspects.guess(luck);
        let seed = luck.seed();
        plans.map(|plan| self.play(plan, &guesses, seed).unwrap_or(0.0))
    }

    #[inline(never)]
    fn play(&mut self, plan: Plan, guesses: &[Guess], seed: u64) -> Option<f32> {
        let Plan { action, mut patience } = plan;
        let mut luck = Luck::new(seed);
        // Each diver has their own dice, so that one's extra turn does not change another's rolls.
        let mut dice: Vec<_> = guesses.iter().map(|_| Luck::new(luck.seed())).collect();
        let (mut game, mut step) = (self.start.clone(), Step::Action(action));
        loop {
            game.play(step, &mut ()).ok()?;
            let has_ended = matches!(game.phase(), Phase::Reveal(_) | Phase::Sink | Phase::Over);
            if has_ended || game.dive() != self.start.dive() {
                return Some(self.judge.outlook(&game, 0).appeal(self.start.seat()));
            }
            step = match game.next() {
                Next::Choice(seat) if seat == self.start.seat() => {
                    let waits = patience > 0 && game.phase() == Phase::Search;
                    patience -= u8::from(waits);
                    Step::Action(if waits { Action::Pass } else { self.own(&game)? })
                }
                Next::Choice(seat) => Step::Action(guesses[seat.index()].choose(&game, &mut luck)?),
                _ => Step::Outcome(game.draw(dice[game.seat().index()].bits())?),
            };
        }
    }

    fn own(&mut self, game: &DeepSea) -> Option<Action> {
        let key = situation(game);
        let slot = &mut self.memory[(key.wrapping_mul(0x9e37_79b1) >> (32 - MEMORY_BITS)) as usize];
        match *slot {
            Some((known, action)) if known == key && game.actions().any(|it| it == action) => {
                Some(action)
            }
            _ => Some(slot.insert((key, self.judge.options(game, 0).best()?.0)).1),
        }
    }
}

/// What a choice mostly depends on: its kind, the diver's state, and the rounds of air left.
fn situation(game: &DeepSea) -> u32 {
    let diver = game.diver(game.seat());
    let kind = match game.phase() {
        Phase::Keep(roll) => Outcome::Roll(roll).code(),
        Phase::Search => 1 + u8::from(game.tile(diver.depth()) == Some(Tile::Blank)),
        _ => 0,
    };
    let swimmers = game.divers().iter().filter(|diver| !diver.is_aboard());
    let breath: u8 = swimmers.map(|diver| diver.load()).sum();
    let rounds = (game.air() / breath.max(1)).min(9);
    u32::from_le_bytes([kind, diver.depth(), diver.load() << 1 | diver.heading() as u8, rounds])
}
