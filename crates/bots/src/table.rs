//! Bots round a table, playing a whole game.

use tidetable_rules::{Game, Next, Shares, Step};

use crate::{Bot, Luck, Thinking};

/// Plays `game` to its end with one bot a seat, and shows `watch` each step with the state that it
/// is played in. `None` if a seat has no bot, or its bot no legal action.
///
/// ```
/// use tidetable_bots::{Random, play_out};
/// use tidetable_rules::Game;
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
///
/// let mut game = DeepSea::new(&Setup::new(2))?;
/// assert!(play_out(&mut game, &mut [Random; 2], 7, |_, _| {}).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_out<G: Game>(
    game: &mut G,
    bots: &mut [impl Bot<G>],
    seed: u64,
    mut watch: impl FnMut(&G, Step<G>),
) -> Option<Shares> {
    // Apart from the bots' stream, so that how much they think does not change the dice.
    let mut dice = Luck::new(seed);
    let mut thinking = Thinking::unhurried(dice.seed());
    loop {
        let step = match game.next() {
            Next::Choice(seat) => {
                Step::Action(bots.get_mut(seat.index())?.choose(game, &mut thinking)?)
            }
            Next::Chance => Step::Outcome(game.draw(dice.bits())?),
            Next::Over(shares) => return Some(shares),
        };
        watch(game, step);
        bots.iter_mut().for_each(|bot| bot.observe(game, step));
        game.play(step, &mut ()).ok()?;
    }
}
