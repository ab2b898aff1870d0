//! How hard a pack is: what happens over many games between bots.

use std::ops::Range;

use tidetable_rules::record::Strength;
use tidetable_rules::spill::{Action, Card, Ending, Outcome, Pack, Phase, Setup, Specialist};
use tidetable_rules::spill::{Spill, TEAM};
use tidetable_rules::{Game, Shares, Step};

use crate::{Bot, HasBots, Luck, play_out, share_interval};

/// Counts of games. Slices that are played apart add up to the same as one trial of them all.
///
/// ```
/// use tidetable_bots::spill::Trial;
/// use tidetable_rules::record::Strength;
/// use tidetable_rules::spill::{Pack, Setup};
///
/// let setup = Setup::for_pack(&Pack::default(), 0);
/// let mut trial = Trial::play(&setup, Strength::Medium, 0..3);
/// trial.merge(&Trial::play(&setup, Strength::Medium, 3..5));
/// assert_eq!(trial, Trial::play(&setup, Strength::Medium, 0..5));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    pub games: u32,
    /// Of all the games together.
    pub turns: u32,
    /// By [`Ending::ALL`].
    pub endings: [u32; Ending::ALL.len()],
    /// By a card's place in the pack, the games in which it was dealt or turned up.
    pub dealt: Vec<u32>,
    /// Those in which it was kept or turned up.
    pub face_up: Vec<u32>,
    pub used: Vec<u32>,
}

impl Trial {
    /// A game for each seed, each with a team drawn anew. None if the rules refuse the set-up.
    pub fn play(setup: &Setup, strength: Strength, seeds: Range<u64>) -> Self {
        let (mut trial, mut setup) = (Self::default(), setup.clone());
        for seed in seeds {
            // Not the seed itself, which the dice come from.
            setup.specialists = draw_team(&setup.pack(), &mut Luck::new(!seed));
            let Ok(mut game) = Spill::new(&setup) else { break };
            trial.play_out(
                &mut game,
                &mut [(); TEAM].map(|()| Spill::bot(strength)),
                seed,
                |_, _| {},
            );
        }
        trial
    }

    /// Does as [`play_out`] does, and counts the game.
    pub fn play_out(
        &mut self,
        game: &mut Spill,
        bots: &mut [impl Bot<Spill>],
        seed: u64,
        mut watch: impl FnMut(&Spill, Step<Spill>),
    ) -> Option<Shares> {
        let none = vec![0; game.pack().cards.len()];
        let (dealt, face_up) = (none.clone(), none.clone());
        let mut one = Self { games: 1, dealt, face_up, used: none, ..Self::default() };
        let shares = play_out(game, bots, seed, |before, step| {
            one.see(before, step);
            watch(before, step);
        })?;
        one.turns = game.turn().into();
        one.endings = Ending::ALL.map(|ending| (game.ending() == Some(ending)).into());
        self.merge(&one);
        Some(shares)
    }

    fn see(&mut self, before: &Spill, step: Step<Spill>) {
        let mark = |games: &mut [u32], card: Card| games[card as usize] = 1;
        match step {
            Step::Outcome(Outcome::Card(card)) => {
                mark(&mut self.dealt, card);
                if before.phase() == Phase::TurnUp {
                    mark(&mut self.face_up, card);
                }
            }
            Step::Action(Action::Keep(card)) => mark(&mut self.face_up, card),
            Step::Action(Action::Use { slot }) => {
                if let Some(face_up) = before.cards()[usize::from(slot)] {
                    mark(&mut self.used, face_up.card);
                }
            }
            _ => {}
        }
    }

    pub fn merge(&mut self, other: &Self) {
        let add = |mine: &mut [u32], theirs: &[u32]| {
            mine.iter_mut().zip(theirs).for_each(|(mine, theirs)| *mine += theirs);
        };
        self.games += other.games;
        self.turns += other.turns;
        add(&mut self.endings, &other.endings);
        let mine = [&mut self.dealt, &mut self.face_up, &mut self.used];
        for (mine, theirs) in mine.into_iter().zip([&other.dealt, &other.face_up, &other.used]) {
            mine.resize(mine.len().max(theirs.len()), 0);
            add(mine, theirs);
        }
    }

    pub fn wins(&self) -> u32 {
        let endings = Ending::ALL.into_iter().zip(self.endings);
        endings.filter(|(ending, _)| ending.is_win()).map(|(_, games)| games).sum()
    }

    /// 0 before any game.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins()) / f64::from(self.games.max(1))
    }

    /// The win rate's 95% interval.
    pub fn interval(&self) -> [f64; 2] {
        share_interval(self.win_rate(), self.games.into())
    }
}

/// Four different specialists in a random order.
pub fn draw_team(pack: &Pack, luck: &mut Luck) -> [Specialist; TEAM] {
    let mut left: Vec<_> = pack.all_specialists().collect();
    std::array::from_fn(|_| left.swap_remove(luck.below(left.len() as u32) as usize))
}
