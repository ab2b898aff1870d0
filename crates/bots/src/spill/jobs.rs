//! The ways in which the search grows a line.

use tidetable_rules::spill::{Action, Depth, EXTRAS_A_TURN, Phase, PowerKind, Sailor};
use tidetable_rules::spill::{Sector, TEAM};
use tidetable_rules::{Game, Seat};

use super::search::{Line, Search, admit};

/// How many places for a cube are followed up.
const CUBE_CHOICES: usize = 2;

/// How far so many moves go, up to once round the ring.
fn sailed(sailor: Sailor, moves: u8) -> u8 {
    moves.saturating_mul(sailor.reach()).min(Sector::COUNT as u8)
}

impl Search<'_> {
    pub(super) fn try_jobs(&mut self, line: &Line) {
        self.try_work(line, true);
        self.try_job(line, Action::Stem, None);
        // For its own sake, an extra action can only empty the bag.
        if line.game.bag() <= EXTRAS_A_TURN {
            self.try_job(line, Action::Extra, None);
        }
        (0..TEAM as u8).for_each(|slot| self.try_card(line, slot));
    }

    /// Tries the oil and animals that the points left can reach, or only those at hand.
    fn try_work(&mut self, line: &Line, may_sail: bool) {
        let (game, member) = (&line.game, line.game.active_sailor());
        let ability = member.ability;
        let points = game.points() + game.extras_left();
        let dispatch = if game.ability_used() { 0 } else { ability.dispatch };
        let in_reach = |cost: u8, range: u8| {
            let sail = points.checked_sub(cost).map(|moves| sailed(member, moves) + dispatch);
            sail.map(|sail| member.ship.within(sail * u8::from(may_sail) + range))
                .unwrap_or_default()
        };
        let oiled = game.sea().oiled(Depth::Inner);
        for sector in (oiled & in_reach(ability.remove_cost, 0)).iter() {
            self.try_job(line, Action::Remove(sector), Some((sector, 0)));
        }
        for sector in (oiled & in_reach(1, ability.return_range)).iter() {
            self.try_job(line, Action::Return(sector), Some((sector, ability.return_range)));
        }
        let near = in_reach(member.rescue_cost(false), ability.rescue_range);
        for space in game.sea().free_animals().filter(|space| near.contains(space.sector)) {
            self.try_job(line, Action::Rescue(space), Some((space.sector, ability.rescue_range)));
        }
    }

    /// `place` is where the job is, and from how far it can be done.
    fn try_job(&mut self, line: &Line, job: Action, place: Option<(Sector, u8)>) -> Option<()> {
        if !(self.allows)(job) || place.is_none() && line.game.cost(job).is_err() {
            return None;
        }
        let mut line = line.clone();
        if let Some((sector, range)) = place {
            self.sail(&mut line, sector, range)?;
        }
        self.buy(&mut line, job)?;
        self.settle(line)
    }

    #[inline(never)]
    fn sail(&mut self, line: &mut Line, to: Sector, range: u8) -> Option<()> {
        loop {
            let member = line.game.active_sailor();
            if member.ship.distance(to) <= range {
                return Some(());
            }
            let leg = |reach: u8| member.ship.way_to(to).max(-(reach as i8)).min(reach as i8);
            let by = leg(member.ability.dispatch);
            if by == 0
                || self.extend(line, Action::Dispatch { ship: line.game.seat(), by }).is_none()
            {
                self.buy(line, Action::Move(member.ship.offset(leg(member.reach()))))?;
            }
        }
    }

    /// Plays an action, after the extra actions that it needs.
    fn buy(&mut self, line: &mut Line, action: Action) -> Option<()> {
        while self.extend(line, action).is_none() {
            self.extend(line, Action::Extra)?;
        }
        Some(())
    }

    /// Answers whatever a job has left open (targets, a new card, cubes), and keeps the result.
    pub(super) fn settle(&mut self, mut line: Line) -> Option<()> {
        self.guess_card(&mut line)?;
        match line.game.phase() {
            Phase::Act => self.keep(&self.judged(line)),
            Phase::Target(power) if power.kind == PowerKind::Travel => {
                self.travel(line, power.amount)?
            }
            Phase::PlaceCube => self.place_cube(&line),
            _ => {
                let answer = self.best_answer(&line)?;
                self.settle(answer)?;
            }
        }
        Some(())
    }

    /// Follows up the best places for a cube, and any other where it buys a power at once.
    fn place_cube(&mut self, line: &Line) {
        let mut best = Vec::new();
        for action in line.game.actions() {
            let mut next = line.clone();
            if let (Action::PlaceCube { slot, .. }, Some(())) =
                (action, self.extend(&mut next, action))
            {
                let choices = if self.is_spent() { 1 } else { CUBE_CHOICES };
                if choices > 1 {
                    self.try_card(&next, slot);
                }
                admit(&mut best, &self.judged(next), choices);
            }
        }
        for next in best {
            self.settle(next);
        }
    }

    #[inline(never)]
    fn try_card(&mut self, line: &Line, slot: u8) {
        if line.guessed >> slot & 1 == 0 {
            self.try_job(line, Action::Use { slot }, None);
        }
    }

    fn best_answer(&mut self, line: &Line) -> Option<Line> {
        let mut best = Vec::new();
        for action in line.game.actions() {
            let mut next = line.clone();
            self.extend(&mut next, action)?;
            admit(&mut best, &self.judged(next), 1);
        }
        best.pop()
    }

    /// Sends the next specialists' ships where they are best placed, and this one's to any job.
    fn travel(&mut self, mut line: Line, ships: u8) -> Option<()> {
        let own = line.game.seat();
        let mut ship = own;
        for _ in 1..ships.min(TEAM as u8) {
            ship = ship.after(TEAM);
            let mut picked = line.clone();
            self.extend(&mut picked, Action::PickShip(ship))?;
            let moved = self.best_answer(&picked)?;
            line = self.judged(line);
            if moved.score > line.score {
                line = moved;
            }
        }
        for to in Sector::all() {
            let mut next = line.clone();
            if to != next.game.active().ship {
                self.extend(&mut next, Action::PickShip(own))?;
                self.extend(&mut next, Action::Move(to))?;
            }
            // Refused, and not needed, where that was the last ship.
            self.extend(&mut next, Action::Done);
            self.guess_card(&mut next)?;
            if next.game.phase() == Phase::Act {
                self.try_work(&next, false);
            }
            self.settle(next);
        }
        Some(())
    }

    /// Tries spending what is left of a turn on where the ships wait for their next.
    pub(super) fn try_berths(&mut self, line: &Line) {
        let member = line.game.active_sailor();
        for to in member.ship.within(sailed(member, line.game.points())).iter() {
            let mut next = line.clone();
            if to != member.ship && self.sail(&mut next, to, 0).is_some() {
                self.nominate(&self.judged(next));
            }
        }
        let dispatch = member.ability.dispatch as i8;
        for ship in Seat::all(TEAM) {
            for by in (-dispatch..=dispatch).filter(|&by| by != 0) {
                let mut next = line.clone();
                if self.extend(&mut next, Action::Dispatch { ship, by }).is_some() {
                    self.nominate(&self.judged(next));
                }
            }
        }
    }
}
