//! The few passages that mattered most.

use tidetable_rules::Seat;

use super::Passage;

const MOMENTS: usize = 3;
/// Dice swing a game further than choices do, but a person learns more from their own mistake.
const OWN_MISTAKE_WEIGHT: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    Mistake,
    GoodLuck,
    BadLuck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub passage: Passage,
    pub kind: MomentKind,
    /// Whose chance moved.
    pub seat: Seat,
    /// Their chance after the best choice, or with average luck.
    pub expected: f32,
    pub actual: f32,
}

impl Moment {
    fn new(passage: &Passage, kind: MomentKind, seat: Seat, change: f32) -> Self {
        let actual = passage.after[seat.index()];
        Self { passage: *passage, kind, seat, expected: (actual - change).clamp(0.0, 1.0), actual }
    }

    /// Set-ups are passed over: their rating is too rough to point at.
    fn of(passage: &Passage, noise: f32) -> Option<Self> {
        let touched = passage.most_touched();
        let luck = passage.luck[touched.index()];
        if passage.chapter == 0 {
            None
        } else if passage.cost() > noise {
            Some(Self::new(passage, MomentKind::Mistake, passage.seat, -passage.cost()))
        } else {
            let kind = if luck > 0.0 { MomentKind::GoodLuck } else { MomentKind::BadLuck };
            (luck.abs() > noise).then(|| Self::new(passage, kind, touched, luck))
        }
    }

    /// A diver who goes too deep three turns running has made one mistake.
    fn repeats(&self, other: &Self) -> bool {
        let theme = |moment: &Self| (moment.kind, moment.passage.seat, moment.passage.chapter);
        theme(self) == theme(other)
    }
}

/// Up to three, the weightiest first. The worst mistake that a person made always leads.
/// Nothing that moved a chance by `noise` or less is among them.
pub fn moments(passages: &[Passage], noise: f32, is_person: &dyn Fn(Seat) -> bool) -> Vec<Moment> {
    let is_own = |moment: &Moment| moment.kind == MomentKind::Mistake && is_person(moment.seat);
    let weight = |moment: &Moment| {
        let size = (moment.actual - moment.expected).abs();
        if is_own(moment) { size * OWN_MISTAKE_WEIGHT } else { size }
    };
    let mut candidates: Vec<_> = passages.iter().filter_map(|it| Moment::of(it, noise)).collect();
    candidates.sort_by(|one, other| weight(other).total_cmp(&weight(one)));

    let mut chosen: Vec<Moment> = Vec::new();
    for moment in candidates.iter().find(|moment| is_own(moment)).into_iter().chain(&candidates) {
        if chosen.len() < MOMENTS && !chosen.iter().any(|known| known.repeats(moment)) {
            chosen.push(*moment);
        }
    }
    chosen
}
