//! How far a crew's play moves its chance from that of best play.

use tidetable_rules::record::Strength::Hard;
use tidetable_rules::spill::{Spill, TEAM};

use super::for_the_team;
use super::medium::work_left;
use super::set_ups::finished;
use crate::WinChances;
use crate::handicap::{Handicap, Player, Side, Situation, log, products};

// The most that the built-in pack has of each. A pack with more counts as having these.
const MOST_WORK: f32 = 130.0;
const MOST_IN_THE_BAG: f32 = 60.0;
const MOST_DICE: f32 = 6.0;

impl Handicap for Spill {
    type Habits = ();

    const WEIGHTS: &[f32] = &[
        2.059, 2.325, 0.246, -0.381, -0.701, -0.284, 0.769, 0.481, 0.290, -6.305, -6.137, -2.390,
        -0.447, -2.608, -2.392,
    ];

    fn sides(situation: &Situation<Self>) -> Vec<Side> {
        let (game, chance) = (&finished(&situation.game, 0), situation.best_play[0]);
        let mean =
            |of: fn(&Player) -> f32| situation.players.iter().map(of).sum::<f32>() / TEAM as f32;
        let deckhands = mean(|player| (!player.is_person() && !player.is_bot(Hard)).into());
        let crew = [1.0, deckhands, mean(|player| player.is_person().into()), mean(Player::slips)];

        let share = |amount: f32, most: f32| (amount / most).min(1.0);
        let (work, lead) = (share(work_left(game), MOST_WORK), log(chance) - log(1.0 - chance));
        let mut signs = products(&crew, &[1.0, work, lead]);
        signs.extend([
            work * lead,
            share(game.bag().into(), MOST_IN_THE_BAG),
            share(coming_dice(game), MOST_DICE),
        ]);
        let board = Side { chance: 1.0 - chance, signs: vec![0.0; signs.len()] };
        vec![Side { chance, signs }, board]
    }

    fn by_seat(chances: &[f32]) -> WinChances {
        for_the_team(chances.first().copied().unwrap_or(0.0))
    }
}

/// The mean size of a spill, over this step of the track and the next few.
fn coming_dice(game: &Spill) -> f32 {
    const STEPS: usize = 4;
    let track = game.track_steps();
    let step = |ahead| track.get(usize::from(game.track()) + ahead).or(track.last());
    (0..STEPS).filter_map(step).map(|&dice| f32::from(dice)).sum::<f32>() / STEPS as f32
}
