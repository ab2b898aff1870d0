//! The features of the face-up cards: how much of each power is how near to being paid for.

use tidetable_rules::spill::{Power, PowerKind};

use super::Features;
use crate::spill::outlook::Outlook;

/// No line counts for more than this many cubes usually buy.
const MOST_WORTH: f32 = 5.0;

/// Where a line stands. Each stage has a feature for every power.
#[derive(Clone, Copy)]
enum Stage {
    Open,
    PartPaid,
    Ready,
    /// Besides being open or part paid.
    OneCubeShort,
}

const STAGES: u8 = 4;
const POWERS: u8 = PowerKind::ALL.len() as u8;

/// How much of a power one cube usually buys.
pub(in crate::spill) fn usual_amount(kind: PowerKind) -> f32 {
    match kind {
        PowerKind::Remove | PowerKind::Heal | PowerKind::Clear => 1.0,
        PowerKind::Rescue => 1.4,
        PowerKind::Points | PowerKind::Return => 2.2,
        PowerKind::Stem => 2.4,
        PowerKind::Travel | PowerKind::Boom | PowerKind::Rewind => 3.0,
    }
}

impl Features {
    pub(super) fn cards(&mut self, outlook: &Outlook) {
        let mut lacking = 0;
        for face_up in outlook.game.cards().iter().flatten() {
            let bound = face_up.offer();
            let open = if bound.is_some() { bound.as_slice() } else { face_up.offers() };
            for offer in open {
                let (price, short) = (f32::from(offer.cubes), offer.cubes - face_up.cubes);
                let (stage, share) = match (bound, short) {
                    (None, _) => (Stage::Open, 0.5 / price),
                    (_, 0) => (Stage::Ready, 1.0),
                    _ => (Stage::PartPaid, f32::from(face_up.cubes) / price),
                };
                self.power(stage, offer.power, share);
                self.power(Stage::OneCubeShort, offer.power, if short == 1 { 0.5 } else { 0.0 });
            }
            lacking += bound.map_or(0, |offer| offer.cubes - face_up.cubes);
        }
        self.next += STAGES * POWERS;
        self.count(lacking, 0.5);
    }

    fn power(&mut self, stage: Stage, Power { kind, amount }: Power, share: f32) {
        let worth = (f32::from(amount) / usual_amount(kind)).min(MOST_WORTH);
        self.at(stage as u8 * POWERS + kind as u8, share * worth);
    }
}
