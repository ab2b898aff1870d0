//! How far each diver's play moves their chance from that of best play.

use tidetable_rules::deep_sea::{Action, DeepSea, Phase};
use tidetable_rules::record::Strength::{Easy, Hard, Medium};
use tidetable_rules::{Game, Seat};

use super::habits::Company;
use super::judge::Judge;
use crate::WinChances;
use crate::handicap::{Handicap, Player, Side, Situation, log, products};

/// The habits that the divers have shown.
#[derive(Clone)]
pub struct Seen(Company);

impl Default for Seen {
    fn default() -> Self {
        Self(Company::strangers())
    }
}

impl Handicap for DeepSea {
    type Habits = Seen;

    const WEIGHTS: &[f32] = &[
        -0.331, -2.543, -0.280, -0.112, -0.045, -0.187, -2.316, 0.045, 0.336, -0.069, 0.036, -0.051,
    ];

    fn observe(&self, action: Action, seen: &mut Seen) {
        seen.0.observe(self, action);
    }

    fn sides(situation: &Situation<Self>) -> Vec<Side> {
        let Situation { game, players, habits, best_play, .. } = situation;
        let seated = || game.seats().zip(players);
        let experts = seated().filter(|(_, player)| player.is_bot(Hard)).map(|(seat, _)| seat);
        let as_seen = experts.fold(habits.0, Company::with_expert);
        let [by_habits, by_experts] = [&as_seen, &Company::EXPERTS]
            .map(|company| Judge::trained(company).outlook(game, 0).wins);
        let count = game.seat_count() as f32;
        let everyones_slips = players.iter().map(|player| player.slips()).sum::<f32>() / count;
        let side = |(seat, player): (Seat, &Player)| {
            let (at, left) = (seat.index(), share_left(game, seat));
            let [easy, medium, person] =
                [player.is_bot(Easy), player.is_bot(Medium), player.is_person()].map(f32::from);
            let habits = log(by_habits[at]) - log(by_experts[at]);
            let mut signs =
                products(&[easy, medium, person, player.slips()], &[left, left / count]);
            signs.extend(products(&[habits], &[1.0, everyones_slips]));
            signs.extend(products(&[log(best_play[at])], &[1.0, left]));
            Side { chance: best_play[at], signs }
        };
        seated().map(side).collect()
    }

    fn by_seat(chances: &[f32]) -> WinChances {
        std::array::from_fn(|seat| chances.get(seat).copied().unwrap_or(0.0))
    }
}

/// How much of a standard game a diver still has in which to play well or badly.
fn share_left(game: &DeepSea, seat: Seat) -> f32 {
    let is_done =
        game.diver(seat).is_aboard() || matches!(game.phase(), Phase::Reveal(_) | Phase::Sink);
    let air = f32::from(game.air()) / f32::from(game.variants().air());
    let of_this_dive = if is_done { 0.0 } else { 0.3 + 0.7 * air };
    (f32::from(game.variants().dives() - game.dive()) + of_this_dive) / 3.0
}
