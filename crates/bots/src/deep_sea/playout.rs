//! Imagined endings of the dive under way, against the rivals as they have been read.

use arrayvec::ArrayVec;
use tidetable_rules::deep_sea::{Action, DeepSea, Outcome, Phase, Tile};
use tidetable_rules::record::StepCode;
use tidetable_rules::{Game, Next, Seat, Step};

use super::judge::Judge;
use super::reading::{Guess, Suspect};
use crate::Luck;

const MEMORY_BITS: u32 = 12;

pub(super) struct Playouts<'a> {
    start: &'a DeepSea,
    judge: Judge<'a>,
    suspects: Vec<Suspect>,
    /// The diver's own later choices, by [`situation`]. Asking the network every time would cost
    /// several times as much.
    memory: Vec<Option<(u32, Action)>>,
}

impl<'a> Playouts<'a> {
    pub(super) fn new(start: &'a DeepSea, judge: Judge<'a>, suspects: Vec<Suspect>) -> Self {
        Self { start, judge, suspects, memory: vec![None; 1 << MEMORY_BITS] }
    }

    /// How much better the first action does than the second, with the same rivals and dice.
    pub(super) fn compare(&mut self, [first, second]: [Action; 2], luck: &mut Luck) -> Option<f32> {
        let guesses: ArrayVec<_, { Seat::MAX }> =
            self.suspects.iter().map(|suspect| suspect.guess(luck)).collect();
        let seed = luck.seed();
        Some(self.play(first, &guesses, seed)? - self.play(second, &guesses, seed)?)
    }

    #[inline(never)]
    fn play(&mut self, action: Action, guesses: &[Guess], seed: u64) -> Option<f32> {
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
                Next::Choice(seat) if seat == self.start.seat() => Step::Action(self.own(&game)?),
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
