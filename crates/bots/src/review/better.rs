//! What should have been played in place of a mistake.

use tidetable_rules::{Seat, Step};

use super::after;
use crate::advice::{Advise, advise};
use crate::{Effort, Thinking};

/// The actions that `steps` open with, up to the first roll or draw.
pub fn opening_actions<G: Advise>(steps: &[Step<G>]) -> Vec<G::Action> {
    let action = |step: &Step<G>| match *step {
        Step::Action(action) => Some(action),
        Step::Outcome(_) => None,
    };
    steps.iter().map_while(action).collect()
}

/// The best actions for `seat`, and how many of a passage's `steps` come before them. A turn may be
/// broken by cards turned up, and then it is its costliest part that is mended.
pub fn better<G: Advise>(
    start: &G,
    steps: &[Step<G>],
    seat: Seat,
    effort: Effort,
) -> Option<(usize, Vec<G::Action>)> {
    let chance = |game: &G| game.win_chances()[seat.index()];
    let (mut game, mut at) = (start.clone(), 0);
    let mut worst = (0.0, 0, game.clone());
    for part in
        steps.chunk_by(|one, next| matches!((one, next), (Step::Action(_), Step::Action(_))))
    {
        let end = part.iter().fold(game.clone(), |game, &step| after(&game, step));
        let is_choice = matches!(part, [Step::Action(_), ..]) && part.len() < steps.len();
        let cost = if is_choice { chance(&game) - chance(&end) } else { 0.0 };
        if cost > worst.0 {
            worst = (cost, at, game);
        }
        (game, at) = (end, at + part.len());
    }
    let (_, at, game) = worst;
    let played = opening_actions(&steps[at..]);
    // A wider search now and then misses what a narrow one finds.
    [effort, Effort::Low].into_iter().find_map(|effort| {
        let mut advice = advise(&game, &played, &mut Thinking { effort, ..Thinking::unhurried(0) });
        let place = advice.place_of(&game, &played)?;
        (!advice.is_near_best(place)).then(|| (at, advice.options.swap_remove(0).actions))
    })
}
