//! Whether getting home is certain, or out of the question, whatever the others do.

use tidetable_rules::deep_sea::{DeepSea, Heading, Phase};
use tidetable_rules::{Game, Seat, Step};

use super::likely::Ending;

/// The least that dice bring, with the best pair of Boost's.
const LEAST_ROLL: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fortune {
    /// The highest rolls, a jump over every diver, and a drop by everyone in every turn.
    Best,
    /// The lowest rolls, no jump, and a boost and a treasure for every rival in every turn.
    Worst,
}

/// Whether a diver who makes for the submarine gets there. A roll that is due is taken through the
/// rules; after that, the fortune is better or worse than any real one.
pub(super) fn gets_home(game: &DeepSea, seat: Seat, fortune: Fortune) -> bool {
    let after = |step| {
        let (mut game, mut ending) = (game.clone(), Ending::default());
        _ = game.play(step, &mut ending);
        match game.phase() {
            _ if ending.is_home[seat.index()] => true,
            _ if ending.is_over => false,
            Phase::Keep(_) => gets_home(&game, seat, fortune),
            _ => outlasts_air(&game, seat, fortune),
        }
    };
    let mut rolls = game.outcomes().map(|(roll, _)| after(Step::Outcome(roll)));
    match game.phase() {
        _ if game.seat() != seat => outlasts_air(game, seat, fortune),
        Phase::Roll { .. } if fortune == Fortune::Best => rolls.any(|is_home| is_home),
        Phase::Roll { .. } => rolls.all(|is_home| is_home),
        Phase::Keep(_) => game.actions().any(|pair| after(Step::Action(pair))),
        _ => outlasts_air(game, seat, fortune),
    }
}

fn outlasts_air(game: &DeepSea, seat: Seat, fortune: Fortune) -> bool {
    let own = game.diver(seat);
    if fortune == Fortune::Worst && own.load() == 0 && own.heading() == Heading::Down {
        return false;
    }
    // Whose each turn is, from the one under way, with their depth and load.
    let later = std::iter::successors(Some(game.seat()), |at| Some(at.after(game.seat_count())));
    let divers = later.take(game.seat_count()).map(|at| (at == seat, game.diver(at)));
    let mut turns: Vec<_> = divers
        .filter(|(_, diver)| !diver.is_aboard())
        .map(|(is_own, diver)| (is_own, diver.depth(), diver.load()))
        .collect();
    let most = game.rolls().iter().fold(0, |most, (roll, _)| roll.total().max(most));
    let (jumps, boost) = (turns.len() as u8 - 1, u8::from(game.variants().boost));
    let (mut air, mut has_swum) = (game.air(), game.phase() == Phase::Search);
    loop {
        let (is_own, depth, load) = &mut turns[0];
        let tiles = match fortune {
            _ if std::mem::take(&mut has_swum) => 0,
            Fortune::Best => most.saturating_sub(*load) + jumps,
            Fortune::Worst => LEAST_ROLL.saturating_sub(*load),
        };
        *depth = depth.saturating_sub(tiles);
        match (fortune, *is_own, *depth) {
            (_, true, 0) => return true,
            (Fortune::Best, _, 0) => *load = 0,
            (Fortune::Best, ..) => *load = load.saturating_sub(1),
            (Fortune::Worst, false, _) => (*load, air) = (*load + 1, air.saturating_sub(boost)),
            (Fortune::Worst, true, _) => {}
        }
        if air == 0 {
            return false;
        }
        turns.rotate_left(1);
        air = air.saturating_sub(turns[0].2);
    }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::deep_sea::{Action, Setup};

    use super::*;
    use crate::{Bot, Random, Thinking};

    const UP: Action = Action::Swim { heading: Heading::Up, boost: false };

    /// Plays the dive out at random, except for a diver who `hurries` home.
    fn boards(game: &DeepSea, seat: Seat, hurries: bool, thinking: &mut Thinking) -> bool {
        let (mut game, mut ending) = (game.clone(), Ending::default());
        while !ending.is_over {
            let action = match game.phase() {
                _ if !hurries || game.seat() != seat => Random.choose(&game, thinking),
                Phase::Declare => game.actions().find(|&it| it == UP).or(game.actions().next()),
                _ => game.actions().last(),
            };
            let roll = game.draw(thinking.luck.bits()).map(Step::Outcome);
            let step = roll.or(action.map(Step::Action));
            assert!(step.is_some_and(|step| game.play(step, &mut ending).is_ok()));
        }
        ending.is_home[seat.index()]
    }

    #[test]
    fn what_is_called_certain_is_never_gainsaid() -> Result<(), Box<dyn std::error::Error>> {
        let (mut thinking, mut sure, mut hopeless) = (Thinking::unhurried(1), 0, 0);
        for seed in 0..300 {
            let mut setup = Setup::new(2 + seed % 5);
            setup.variants.boost = seed % 2 == 0;
            let check = |game: &DeepSea, _| {
                let is_diving = matches!(game.phase(), Phase::Roll { .. } | Phase::Search);
                for seat in game.seats().filter(|&seat| is_diving && !game.diver(seat).is_aboard())
                {
                    if gets_home(game, seat, Fortune::Worst) {
                        sure += 1;
                        assert!(boards(game, seat, true, &mut thinking), "{seat:?} in {game:?}");
                    } else if !gets_home(game, seat, Fortune::Best) {
                        hopeless += 1;
                        assert!(!boards(game, seat, true, &mut thinking), "{seat:?} in {game:?}");
                    }
                }
            };
            crate::play_out(&mut DeepSea::new(&setup)?, &mut [Random; 6], seed as u64, check);
        }
        assert!(sure > 100 && hopeless > 100, "{sure} and {hopeless}");
        Ok(())
    }
}
