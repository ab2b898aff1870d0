//! The Spill: the chance that the next spill leaves the game lost.
//!
//! Where dice come to rest does not depend on the order that they fall in, so it is enough to try
//! every way of sharing them out between the sectors. A spill too large for that is sampled.

use tidetable_rules::spill::{Danger, Depth, Quadrant, Sea, Sector, Sectors, Species, Spill};

use crate::Luck;

const FACES: usize = Sector::COUNT / Quadrant::ALL.len();
/// Seven dice can be shared out in two million ways, and fourteen in six thousand million.
const MOST_DICE_COUNTED: u8 = 7;
/// Enough to be within half a point.
const SAMPLES: u32 = 40_000;

/// What the next spill may bring if the turn ends now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Risk {
    /// The chance that it leaves a loss on the board, which ends the game unless the next
    /// specialist mends it. 1 if the game is lost as it stands, and 0 if it is won.
    pub loss: f32,
    /// By sector, the chance of a loss that a spill-out or a struck animal there is part of.
    pub sectors: [f32; Sector::COUNT],
    /// By species, the chance of a loss that a newly struck animal of it is part of.
    pub species: [f32; Species::ALL.len()],
}

pub fn spill_risk(game: &Spill) -> Risk {
    if let Some(ending) = game.verdict() {
        return Risk { loss: if ending.is_win() { 0.0 } else { 1.0 }, ..Risk::default() };
    }
    let before = Board { oiled: Depth::ALL.map(|at| game.sea().oiled(at)), danger: game.danger() };
    let mut count = Count { game, before, loss: 0.0, risk: Risk::default() };
    let weather = game.pack().bag.weather - game.weather_spent();
    let oil = game.pack().bag.oil - game.removed() - game.sea().dice();
    let dice = game.next_spill().dice();
    for oily in dice.saturating_sub(weather)..=dice.min(oil) {
        let ways = choose(oil, oily) * choose(weather, dice - oily);
        let chance = ways / choose(oil + weather, dice);
        if oily <= MOST_DICE_COUNTED {
            count.quadrants(0, oily, before, chance);
        } else {
            count.sample(oily, chance);
        }
    }
    Risk { loss: count.loss as f32, ..count.risk }
}

#[derive(Clone, Copy)]
struct Board {
    /// By depth.
    oiled: [Sectors; 3],
    danger: Danger,
}

impl Board {
    fn land(&mut self, sea: &Sea, mut sector: Sector) {
        while self.oiled[Depth::Outer as usize].contains(sector) {
            sector = sector.offset(1);
        }
        let depth = self.oiled.iter().filter(|layer| layer.contains(sector)).count();
        self.oiled[depth].set(sector, true);
        self.danger.spill_outs += u8::from(Depth::ALL[depth] == Depth::Outer);
        if let Some(animal) = sea.animal(sector.space(Depth::ALL[depth])) {
            self.danger.sick_bay[animal.species] += 1;
        }
    }

    /// A die makes at most one spill-out and strikes at most one animal.
    fn can_be_lost_to(&self, dice: u8) -> bool {
        let Danger { spill_outs, sick_bay } = self.danger;
        spill_outs + dice >= Danger::SPILL_OUTS
            || sick_bay.most() + dice >= Danger::SICK_OF_A_KIND
            || sick_bay.kinds() + dice >= Danger::SICK_KINDS
    }
}

struct Count<'a> {
    game: &'a Spill,
    before: Board,
    loss: f64,
    risk: Risk,
}

impl Count<'_> {
    /// Shares `dice` out between this quadrant and those after it.
    #[inline(never)]
    fn quadrants(&mut self, index: usize, dice: u8, board: Board, chance: f64) {
        match Quadrant::new(index) {
            _ if !board.can_be_lost_to(dice) => {}
            Some(quadrant) if dice > 0 => {
                for (sent, share) in shares(dice, Quadrant::ALL.len() - index) {
                    let landing = sent.saturating_sub(self.game.boom(quadrant));
                    self.sectors(index * FACES, landing, dice - sent, board, chance * share);
                }
            }
            _ => self.add_loss(board, chance),
        }
    }

    /// Shares `dice` out between this sector and the rest of its quadrant, with `later` to follow.
    #[inline(never)]
    fn sectors(&mut self, index: usize, dice: u8, later: u8, mut board: Board, chance: f64) {
        let (Some(sector), 1..) = (Sector::new(index), dice) else {
            return self.quadrants(index / FACES + 1, later, board, chance);
        };
        let mut landed = 0;
        for (here, share) in shares(dice, FACES - index % FACES) {
            (landed..here).for_each(|_| board.land(self.game.sea(), sector));
            landed = here;
            if !board.can_be_lost_to(dice - here + later) {
                continue;
            }
            let next = if here == dice { index } else { index + 1 };
            self.sectors(next, dice - here, later, board, chance * share);
        }
    }

    fn sample(&mut self, dice: u8, chance: f64) {
        let mut luck = Luck::new(dice.into());
        let samples = (chance * f64::from(SAMPLES)) as u32 + 1;
        for _ in 0..samples {
            let (mut board, mut sent) = (self.before, [0; Quadrant::ALL.len()]);
            let ways = (0..dice).map(|_| luck.below(Sector::COUNT as u32) as usize);
            for sector in ways.filter_map(Sector::new) {
                let here = &mut sent[sector.quadrant().index()];
                *here += 1;
                if *here > self.game.boom(sector.quadrant()) {
                    board.land(self.game.sea(), sector);
                }
            }
            if board.danger.loss().is_some() {
                self.add_loss(board, chance / f64::from(samples));
            }
        }
    }

    fn add_loss(&mut self, Board { oiled, danger }: Board, chance: f64) {
        self.loss += chance;
        let fresh = |depth: Depth| oiled[depth as usize] - self.before.oiled[depth as usize];
        let is_flooded = danger.spill_outs >= Danger::SPILL_OUTS;
        let mut sectors = if is_flooded { fresh(Depth::Outer) } else { Sectors::NONE };
        let mut is_to_blame = [false; Species::ALL.len()];
        for depth in Depth::HABITAT {
            for sector in fresh(depth).iter() {
                let Some(animal) = self.game.sea().animal(sector.space(depth)) else { continue };
                let is_new_kind = self.before.danger.sick_bay[animal.species] == 0;
                if danger.sick_bay[animal.species] >= Danger::SICK_OF_A_KIND
                    || is_new_kind && danger.sick_bay.kinds() >= Danger::SICK_KINDS
                {
                    sectors.set(sector, true);
                    is_to_blame[animal.species as usize] = true;
                }
            }
        }
        sectors.iter().for_each(|sector| self.risk.sectors[sector.index()] += chance as f32);
        for (risk, is_to_blame) in self.risk.species.iter_mut().zip(is_to_blame) {
            *risk += if is_to_blame { chance as f32 } else { 0.0 };
        }
    }
}

/// How many of `dice` fall in the first of `places` equally likely ones, with the chance of that.
fn shares(dice: u8, places: usize) -> impl Iterator<Item = (u8, f64)> {
    let elsewhere = (places - 1) as f64;
    let none = (0..dice).fold(1.0, |chance, _| chance * elsewhere / places as f64);
    let (least, first) = if places == 1 { (dice, 1.0) } else { (0, none) };
    (least..=dice).scan(first, move |chance, here| {
        let next = *chance * f64::from(dice - here) / (f64::from(here + 1) * elsewhere.max(1.0));
        Some((here, std::mem::replace(chance, next)))
    })
}

fn choose(from: u8, count: u8) -> f64 {
    (0..count).fold(1.0, |ways, taken| ways * f64::from(from - taken) / f64::from(taken + 1))
}
