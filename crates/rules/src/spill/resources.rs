//! Cubes, and the resource cards that they pay for.

use super::{Card, CubeSource, Depth, Effect, FaceUp, Phase, Power, PowerKind, Quadrant, Spill};
use crate::{Seat, Sink};

/// Adds to the points, the stem or a boom.
#[inline]
pub(super) fn top_up(held: &mut u8, more: u8) {
    *held = held.saturating_add(more).min(super::limits::IN_HAND);
}

impl Spill {
    #[inline]
    pub(super) fn earn_cube(&mut self, source: CubeSource, effects: &mut impl Sink<Effect>) {
        self.cubes += 1;
        effects.push(Effect::CubeEarned { source });
    }

    /// Moves on after an action: to a power's next target, a cube to place, or more of the turn.
    #[inline]
    pub(super) fn carry_on(&mut self, effects: &mut impl Sink<Effect>) {
        match self.phase {
            Phase::Target(Power { kind, amount }) => self.aim(kind, amount - 1, effects),
            Phase::Steer { left, .. } => self.aim(PowerKind::Travel, left, effects),
            _ if self.cubes == 0 => self.phase = Phase::Act,
            _ => self.offer_cubes(effects),
        }
    }

    fn offer_cubes(&mut self, effects: &mut impl Sink<Effect>) {
        self.phase = Phase::Act;
        while self.cubes > 0 {
            let choices = {
                let mut places = self.cube_places();
                (places.next(), places.next())
            };
            match choices {
                (None, _) => {
                    self.cubes -= 1;
                    effects.push(Effect::CubeLost);
                }
                (Some((slot, line)), None) => self.place_cube(slot, line, effects),
                _ => return self.phase = Phase::PlaceCube,
            }
        }
    }

    pub(super) fn place_cube(&mut self, slot: u8, line: u8, effects: &mut impl Sink<Effect>) {
        let Some(face_up) = &mut self.cards[usize::from(slot)] else { return };
        self.cubes -= 1;
        face_up.cubes += 1;
        face_up.line = line;
        let (card, ready) = (face_up.card, face_up.ready().is_some());
        effects.push(Effect::CubePlaced { seat: self.seat, slot, card, line, ready });
    }

    pub(super) fn use_card(&mut self, slot: u8, effects: &mut impl Sink<Effect>) {
        let Some(face_up) = self.cards[usize::from(slot)].take() else { return };
        let Some(power @ Power { kind, amount }) = face_up.ready() else { return };
        let seat = self.seat;
        self.in_use = Some((slot, face_up));
        effects.push(Effect::CardUsed { seat, slot, card: face_up.card, power });
        match kind {
            PowerKind::Points => {
                top_up(&mut self.points, amount);
                effects.push(Effect::PointsGained { seat, points: amount });
            }
            PowerKind::Stem => self.add_stem(amount, 0, effects),
            PowerKind::Rewind => self.move_track(self.track.saturating_sub(amount), effects),
            PowerKind::Clear => {
                self.team.iter_mut().for_each(|member| member.sky = member.sky.cleared());
                effects.push(Effect::Cleared { seat, pool: std::mem::take(&mut self.pool) });
            }
            _ => return self.aim(kind, amount, effects),
        }
        self.finish_card(effects);
    }

    /// Whether a power would change anything if it were used now.
    pub fn has_use_for(&self, kind: PowerKind) -> bool {
        match kind {
            PowerKind::Return | PowerKind::Remove => !self.sea.oiled(Depth::Inner).is_empty(),
            PowerKind::Rescue => self.sea.free_animals().next().is_some(),
            PowerKind::Heal => self.sick_bay.total() > 0,
            PowerKind::Rewind => self.track > 0,
            PowerKind::Clear => {
                self.pool > 0 || self.team.iter().any(|member| member.sky != member.sky.cleared())
            }
            PowerKind::Points | PowerKind::Travel | PowerKind::Stem | PowerKind::Boom => true,
        }
    }

    fn aim(&mut self, kind: PowerKind, amount: u8, effects: &mut impl Sink<Effect>) {
        if amount > 0 && self.has_use_for(kind) {
            self.phase = Phase::Target(Power { kind, amount });
        } else {
            self.finish_card(effects);
        }
    }

    pub(super) fn pick_ship(&mut self, ship: Seat) {
        if let Phase::Target(power) = self.phase {
            self.phase = Phase::Steer { ship, left: power.amount - 1 };
        }
    }

    pub(super) fn lay_boom(&mut self, quadrant: Quadrant, effects: &mut impl Sink<Effect>) {
        let Phase::Target(Power { amount: catches, .. }) = self.phase else { return };
        top_up(&mut self.booms[quadrant.index()], catches);
        effects.push(Effect::BoomLaid { seat: self.seat, quadrant, catches });
        self.finish_card(effects);
    }

    pub(super) fn finish_card(&mut self, effects: &mut impl Sink<Effect>) {
        if self.deck.len() > 0 {
            self.phase = Phase::TurnUp;
        } else {
            self.in_use = None;
            self.offer_cubes(effects);
        }
    }

    pub(super) fn turn_up(&mut self, card: Card, effects: &mut impl Sink<Effect>) {
        let Some((slot, _)) = self.in_use.take() else { return };
        self.deck.take(card);
        self.cards[usize::from(slot)] = Some(FaceUp::new(card, &self.pack));
        effects.push(Effect::CardTurnedUp { slot, card });
        self.offer_cubes(effects);
    }
}
