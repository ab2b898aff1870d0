//! The finished games that count, boiled down to what the record shows.

use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::{Controller, Packed};
use tidetable_rules::spill::{Difficulty, Spill, WinCard};
use tidetable_rules::{GameKind, Record, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opposition {
    /// How many rivals, and the toughest. A person is tougher than any bot.
    Divers(usize, Controller),
    /// `None` is a custom game.
    Rig(Option<Difficulty>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Finished {
    pub(super) game: Packed,
    pub(super) opposition: Opposition,
    pub(super) is_won: bool,
    /// Points banked, or turns taken.
    pub(super) score: u16,
    pub(super) win_card: Option<WinCard>,
}

/// The seats whose results and choices are the player's: in a crew every person's, and among
/// rivals the first person's.
pub(super) fn own_seats(game: &Packed) -> Vec<Seat> {
    let seats = Seat::all(Seat::MAX).zip(&game.header.players);
    let people = seats.filter(|(_, player)| player.controller == Controller::Person);
    people
        .map(|(seat, _)| seat)
        .take(if game.kind == GameKind::Spill { Seat::MAX } else { 1 })
        .collect()
}

impl Finished {
    /// `None` for a game that no person played from its start to its end.
    pub(super) fn of(game: Packed) -> Option<Self> {
        let you = *own_seats(&game).first().filter(|_| !game.header.taken_over)?;
        let (opposition, is_won, score, win_card) = match game.kind {
            GameKind::DeepSea => {
                let record = Record::<DeepSea>::unpack(&game).ok()?;
                let end = record.state();
                let rivals = end.seats().zip(&game.header.players).filter(|&(seat, _)| seat != you);
                let toughest =
                    rivals.map(|(_, rival)| rival.controller).max_by_key(|&it| toughness(it))?;
                let opposition = Opposition::Divers(end.divers().len() - 1, toughest);
                (opposition, end.rank(you) == 1, end.score(you), None)
            }
            GameKind::Spill => {
                let record = Record::<Spill>::unpack(&game).ok()?;
                let end = record.state();
                let opposition = Opposition::Rig(record.setup().difficulty());
                (opposition, end.ending()?.is_win(), end.turn(), end.win_card())
            }
        };
        Some(Self { game, opposition, is_won, score, win_card })
    }

    /// Higher is better: most points, or a win in fewest turns.
    fn merit(&self) -> Option<i32> {
        match self.opposition {
            Opposition::Divers(..) => (self.score > 0).then_some(self.score.into()),
            Opposition::Rig(_) => self.is_won.then_some(-i32::from(self.score)),
        }
    }
}

fn toughness(controller: Controller) -> usize {
    match controller {
        Controller::Bot(strength) => strength as usize,
        Controller::Person => usize::from(u8::MAX),
    }
}

impl Opposition {
    fn rank(self) -> (usize, usize) {
        match self {
            Self::Divers(count, toughest) => (toughness(toughest), count),
            Self::Rig(difficulty) => (difficulty.map_or(usize::MAX, |it| it as usize), 0),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Divers(count, Controller::Person) => t!("tally-people", count = count),
            Self::Divers(count, Controller::Bot(strength)) => {
                t!("tally-bots", count = count, strength = crate::keyed::Keyed::key(strength))
            }
            Self::Rig(Some(difficulty)) => t!(format!("strength-{}", difficulty.key())),
            Self::Rig(None) => t!("tally-custom"),
        }
    }
}

/// Games played and won against each opposition, the gentlest first.
pub(super) fn wins(games: &[Finished]) -> Vec<(Opposition, u32, u32)> {
    let mut rows: Vec<(Opposition, u32, u32)> = Vec::new();
    for &Finished { opposition, is_won, .. } in games {
        let place = rows.partition_point(|row| row.0.rank() < opposition.rank());
        if rows.get(place).is_none_or(|row| row.0 != opposition) {
            rows.insert(place, (opposition, 0, 0));
        }
        rows[place].1 += 1;
        rows[place].2 += u32::from(is_won);
    }
    rows
}

/// The best `count` games. Of two that are level, the earlier in `games` leads.
pub(super) fn best(games: &[Finished], count: usize) -> Vec<&Finished> {
    let mut best: Vec<&Finished> = Vec::new();
    for game in games.iter().filter(|game| game.merit().is_some()) {
        best.insert(best.partition_point(|known| known.merit() >= game.merit()), game);
        best.truncate(count);
    }
    best
}
